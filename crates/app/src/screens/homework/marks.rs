//! The marks for one set: on the page, and for a spreadsheet.

use parity_activities::course::homework::{
    csv,
    marking::{Marks, Pupil},
};
use yew::prelude::*;

use crate::{
    platform::{self, locale::Locale},
    widgets::{
        controls::{download, row},
        copy_button::copy_button,
        data_table::data_table,
        prose::{block, heading, say, steps, verbatim, when},
    },
    words::{feedback::mistake_name, language::readers_locale, questions, t},
};

const MISTAKES_SHOWN: usize = 5;

pub fn view(marks: &Marks) -> Html {
    let (locale, set) = (readers_locale(), &questions::summary(&marks.paper));
    let mut table = table(marks, &locale);
    let file = platform::csv_address(&csv::write(&table, locale.decimal_mark()));
    let to_paste = csv::write_for_pasting(&table);
    let headings = table.remove(0);
    let mut rows = vec![class_row(marks)];
    rows.extend(table.iter().map(|row| row.iter().map(verbatim).collect()));
    let mistakes = marks.mistakes.iter().take(MISTAKES_SHOWN);
    let mistakes =
        mistakes.map(|&(mistake, count)| t!(marking::mistake, mistake = mistake_name(mistake), count));
    block(
        "stack set-marks",
        [
            heading(set),
            row([
                download(t!(marking::download), format!("parity-lab-marks-{}.csv", marks.paper.seed), file),
                copy_button("", t!(marking::copy), to_paste),
            ]),
            data_table("scores", t!(marking::table, set), headings, rows),
            when(!marks.mistakes.is_empty(), || {
                block("card stack mistakes", [heading(t!(marking::mistakes)), steps(mistakes.collect())])
            }),
        ],
    )
}

/// Headings, and then a row a pupil. "3/4" would turn into a date, so each heading holds the most.
fn table(marks: &Marks, locale: &Locale) -> Vec<Vec<String>> {
    let mut headings = vec![t!(marking::pupil).into(), t!(marking::total, asked = marks.paper.count)];
    for &(topic, asked) in &marks.topics {
        headings.push(t!(marking::topic, topic = questions::topic(topic), asked));
    }
    let mut rows = vec![headings];
    for Pupil { name, right } in &marks.pupils {
        let mut row = vec![name.clone(), right.iter().sum::<usize>().to_string()];
        for mark in right {
            row.push(mark.to_string());
        }
        let before = rows[1..].partition_point(|other| locale.alphabetical_order(&other[0], name).is_le());
        rows.insert(1 + before, row);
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
    let mut row = vec![say(t!(marking::whole_class)), share(right_in_all, marks.paper.count.into())];
    for (column, &(_, asked)) in marks.topics.iter().enumerate() {
        row.push(share(right_in(column), asked));
    }
    row
}
