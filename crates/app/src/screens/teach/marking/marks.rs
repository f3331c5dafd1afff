//! The marks for one set: on the page, and for a spreadsheet.

use parity_activities::{
    questions::Mistake,
    teach::marking::{
        csv,
        marks::{CommonMistake, Marks, Pupil},
    },
};
use yew::prelude::*;

use super::grid::NameGrid;
use crate::{
    platform::{files, locale::Locale},
    widgets::{
        controls::{download, link},
        copy_button::copy_button,
        data_table::data_table,
        prose::{own_words, quoting_heading, say, verbatim},
    },
    words::{feedback::mistake_name, language::readers_locale, questions, t},
};

const MISTAKES_SHOWN: usize = 10;

pub fn view(marks: &Marks) -> Html {
    let (locale, set) = (readers_locale(), &questions::name_of(&marks.paper));
    let pupils = in_order(marks, &locale);
    let mut table = table(marks, &pupils);
    let file = files::address_of("text/csv", &csv::write(&table, locale.decimal_mark()));
    let to_paste = csv::write_for_pasting(&table);
    let headings = table.remove(0);
    let mut rows = vec![class_row(marks)];
    rows.extend(table.iter().map(|row| row.iter().map(verbatim).collect()));
    let mistakes = marks.mistakes.iter().take(MISTAKES_SHOWN).map(|mistake| common_mistake(marks, mistake));
    let name = marks.paper.seeded().map_or_else(|| marks.paper.check(), |paper| paper.seed.to_string());
    let content = html! {
        <div class="stack set-marks">
            {quoting_heading(set)}
            <div class="row">
                {download(t!(marking::download), format!("parity-lab-marks-{name}.csv"), file)}
                {copy_button("", t!(marking::copy), to_paste)}
            </div>
            <NameGrid {pupils} paper={marks.paper.clone()} set={set.clone()}>
                if !marks.mistakes.is_empty() {
                    <div class="card stack mistakes">
                        <h2>{say(t!(marking::mistakes))}</h2>
                        <ol class="steps">{for mistakes}</ol>
                    </div>
                }
            </NameGrid>
            {data_table("scores", t!(marking::table, set), headings, rows)}
        </div>
    };
    // More codes can change the order of the sets. The key keeps an open card with its own set.
    html!(<div key={marks.paper.link_to("")}>{content}</div>)
}

fn common_mistake(marks: &Marks, mistake: &CommonMistake) -> Html {
    let names: Vec<String> = marks.who_made(mistake).iter().map(|pupil| pupil.name.clone()).collect();
    let fitting = if mistake.fitting.is_empty() { &[Mistake::Unexplained] } else { &mistake.fitting[..] };
    let kinds: Vec<String> = fitting.iter().map(|&kind| mistake_name(kind).into()).collect();
    let shared = mistake
        .shared
        .and_then(|(index, marked)| Some((index + 1, questions::answer(&marked.question, marked.answer?))));
    html! {
        <li>
            <p>{say(t!(marking::mistake, mistake = &kinds, count = mistake.made.len()))}</p>
            if let Some((number, answer)) = shared {
                <p>{say(t!(marking::shared_answer, number, answer = &answer))}</p>
            }
            {own_words(&t!(marking::made_by, names = &names))}
            if let Some((topic, target)) = marks.practice_for(mistake) {
                {link("", &t!(marking::practise, topic = questions::topic(topic)), &target)}
            }
        </li>
    }
}

fn in_order(marks: &Marks, locale: &Locale) -> Vec<Pupil> {
    let mut sorted = marks.pupils.clone();
    sorted.sort_by(|one, other| locale.alphabetical_order(&one.name, &other.name));
    sorted
}

/// Headings, and then a row a pupil. "3/4" would turn into a date, so each heading holds the most.
fn table(marks: &Marks, pupils: &[Pupil]) -> Vec<Vec<String>> {
    let mut headings = vec![t!(marking::pupil).into(), t!(marking::total, asked = marks.paper.plan().len())];
    for &(topic, asked) in &marks.topics {
        headings.push(t!(marking::topic, topic = questions::topic(topic), asked));
    }
    let mut rows = vec![headings];
    for Pupil { name, right, .. } in pupils {
        let mut row = vec![name.clone(), right.iter().sum::<usize>().to_string()];
        row.extend(right.iter().map(usize::to_string));
        rows.push(row);
    }
    rows
}

/// The share of right answers: in all, and then by topic.
fn class_row(marks: &Marks) -> Vec<Html> {
    let share = |right: usize, asked: usize| {
        let answers = asked * marks.pupils.len();
        say(t!(marking::percent, percent = (right * 200 + answers) / (answers * 2)))
    };
    let right_in = |column: usize| marks.pupils.iter().map(|pupil| pupil.right[column]).sum::<usize>();
    let right_in_all = (0..marks.topics.len()).map(right_in).sum();
    let mut row = vec![say(t!(marking::whole_class)), share(right_in_all, marks.paper.plan().len())];
    for (column, &(_, asked)) in marks.topics.iter().enumerate() {
        row.push(share(right_in(column), asked));
    }
    row
}
