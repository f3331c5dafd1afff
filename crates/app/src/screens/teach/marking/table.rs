//! Every pupil's marks, with totals. A mark opens that answer, and a name opens whose the code is.

use parity_activities::{
    learn::result_code::Submission,
    teach::marking::{
        Action,
        marks::{Column, Marks, Pupil},
    },
};
use yew::prelude::*;

use super::{card, stops};
use crate::{
    platform::dom,
    screens::Shared,
    widgets::{
        controls::{Button, sending},
        data_table::data_table,
        prose::{quote, say, verbatim},
    },
    words::{language::readers_locale, questions, t},
};

/// A try, and the index of its question if one was picked. It holds the code and not the row, since more codes
/// move the rows.
type Opened = Option<(Submission, Option<usize>)>;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub marks: Shared<Marks>,
    pub title: String,
    pub hides_names: bool,
    pub send: Callback<Action>,
}

/// In the class list's order, and then the alphabet's.
pub fn in_order(marks: &Marks) -> Vec<&Pupil> {
    let (locale, mut sorted) = (readers_locale(), marks.pupils.iter().collect::<Vec<_>>());
    let place = |pupil: &Pupil| pupil.listed.unwrap_or(usize::MAX);
    sorted.sort_by(|one, other| {
        place(one).cmp(&place(other)).then_with(|| locale.alphabetical_order(&one.name, &other.name))
    });
    sorted
}

/// "3/4" would turn into a date in a spreadsheet, so each heading holds the most.
pub fn headings(marks: &Marks) -> Vec<String> {
    let heading = |&(column, asked): &(Column, usize)| {
        let topic = match column {
            Column::Topic(topic) => questions::topic(topic),
            Column::Stop(stop) => stop.map_or(t!(path::invent), questions::stop_name),
        };
        t!(marking::topic, topic, asked)
    };
    let total = t!(marking::total, asked = marks.paper.id().count());
    [t!(marking::pupil).into(), total].into_iter().chain(marks.columns.iter().map(heading)).collect()
}

/// The share of right answers: in all, and then by column.
fn class_row(marks: &Marks) -> Vec<Html> {
    let share = |right: usize, asked: usize| {
        let answers = asked * marks.pupils.len();
        say(t!(marking::percent, percent = (right * 200 + answers) / (answers * 2)))
    };
    let total = share(marks.pupils.iter().map(Pupil::total).sum(), marks.paper.id().count());
    let mut row = vec![say(t!(marking::whole_class)), total];
    for (column, &(_, asked)) in marks.columns.iter().enumerate() {
        row.push(share(marks.pupils.iter().map(|pupil| pupil.right[column]).sum(), asked));
    }
    row
}

/// One row of the table.
struct Line<'a> {
    pupil: &'a Pupil,
    name: String,
    /// Why it is not simply a pupil on the list.
    remark: Option<&'static str>,
}

fn lines(marks: &Marks, hides_names: bool) -> Vec<Line<'_>> {
    let mut pupils = in_order(marks);
    if hides_names {
        // A class knows the order of its register.
        pupils.sort_by_key(|pupil| (std::cmp::Reverse(pupil.total()), pupil.code.answers.clone()));
    }
    let mut lines = Vec::new();
    for (number, pupil) in (1_usize..).zip(pupils) {
        let name =
            |pupil: &Pupil| if hides_names { t!(marking::nameless, number) } else { pupil.name.clone() };
        let remark = (marks.list.is_some() && pupil.listed.is_none()).then(|| {
            let waits = marks.doubts.iter().any(|doubt| doubt.code.name == pupil.code.name);
            if waits { t!(marking::name_to_check) } else { t!(marking::unlisted) }
        });
        lines.push(Line { pupil, name: name(pupil), remark });
        for pupil in &pupil.other_tries {
            lines.push(Line { pupil, name: name(pupil), remark: Some(t!(marking::other_try)) });
        }
    }
    lines
}

#[component]
pub fn Table(Props { marks: Shared(marks), title, hides_names, send }: &Props) -> Html {
    let (opened, card) = (use_state(Opened::default), use_node_ref());
    let shown = card.clone();
    use_effect_with((*opened).clone(), move |opened| {
        opened.iter().for_each(|_| dom::bring_into_view(&shown))
    });
    let lines = lines(marks, *hides_names);
    let place = opened
        .as_ref()
        .filter(|(_, index)| index.is_some() || !hides_names)
        .and_then(|(code, index)| Some((lines.iter().position(|line| line.pupil.code == *code)?, *index)));
    let codes: Vec<Submission> = lines.iter().map(|line| line.pupil.code.clone()).collect();
    let open = Callback::from(move |place: Option<(usize, Option<usize>)>| {
        opened.set(place.map(|(row, index)| (codes[row].clone(), index)));
    });
    let toggle = |own| sending(&open, Some(own).filter(|_| place != Some(own)));
    let row = |(row, Line { pupil, name, remark }): (usize, &Line)| {
        let mark = |index: usize| {
            let class = match pupil.work[index].result() {
                Some(Ok(())) => "right",
                Some(Err(_)) => "wrong",
                None => "none",
            };
            let (name, own) =
                (t!(marking::cell, name, number = index + 1, result = class), (row, Some(index)));
            html!(<Button {class} {name} expanded={place == Some(own)} onclick={toggle(own)} />)
        };
        let cell = |(&(column, _), right): (&(Column, usize), &usize)| {
            let asked = (0..pupil.work.len())
                .filter(|&index| Column::Topic(pupil.work[index].question.topic()) == column);
            html!(<><span class="each-answer">{for asked.map(mark)}</span>{verbatim(right)}</>)
        };
        let heading = html! {
            <>
                <Button class="whose" enabled={!hides_names} expanded={place == Some((row, None))} onclick={toggle((row, None))}>
                    {verbatim(name)}
                </Button>
                if let Some(remark) = remark { <small>{say(remark)}</small> }
            </>
        };
        let cells = match marks.paper.path() {
            Some(path) => stops::cells(path, &pupil.code.answers),
            None => marks.columns.iter().zip(&pupil.right).map(cell).collect(),
        };
        [heading, verbatim(pupil.total())].into_iter().chain(cells).collect()
    };
    let rows = [class_row(marks)].into_iter().chain(lines.iter().enumerate().map(row));
    let open_card = place.map(|(row, index)| {
        let Line { pupil, name, .. } = &lines[row];
        match index {
            Some(index) => (
                t!(marking::whose_question, name, number = index + 1),
                card::work(pupil.work[index], marks.paper.words(index)),
            ),
            None => (name.clone(), card::identity(marks, pupil, send)),
        }
    });
    let has_other_tries = lines.len() > marks.pupils.len();
    html! {
        <>
            <p class="note">
                {say(if marks.paper.path().is_some() { t!(marking::task_marks) } else { t!(marking::pick_a_cell) })}
                if has_other_tries { {" "}{say(t!(marking::first_counts))} }
            </p>
            <div class="by-question">
                {data_table("scores", t!(marking::table, set = title), headings(marks), rows)}
                <div ref={card} role="status">
                    if let Some((heading, content)) = open_card {
                        <div class="card stack pupils-work">
                            <div class="row">
                                <h3>{quote(&heading)}</h3>
                                <Button class="quiet end" label={t!(common::close)} onclick={sending(&open, None)} />
                            </div>
                            {content}
                        </div>
                    }
                </div>
            </div>
        </>
    }
}
