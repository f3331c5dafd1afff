//! The mat on which a pair works with real coins.

use parity_activities::teach::pack::{Meeting, Subject, answers::TURTLES};
use parity_core::check_digit::Scheme;
use yew::prelude::*;

use super::{
    drawing::{board, cube, empty_row, ruled, texts},
    plan::{self, block, heading, paragraph},
    question::{self, columns, flip_rows},
};
use crate::words::{piles::letter, t};

/// The largest pile in the circle's strips, and in its grids.
const LAST_IN_STRIP: u16 = 21;
const LAST_IN_GRID: u16 = 7;

pub fn mat(meeting: Meeting) -> Vec<Html> {
    let subject = meeting.subject();
    let flips = |class, groups| ruled(class, &columns(groups), &flip_rows(subject).map(empty_row));
    let strip = |names: &[&str]| {
        ruled("leaf-strip", &texts(0..=LAST_IN_STRIP), &names.iter().map(empty_row).collect::<Vec<_>>())
    };
    let turtles = || titled(t!(pack::turtles), ruled("leaf-turtles", &texts(1..=TURTLES), &[empty_row("")]));
    let mut parts = match subject {
        Subject::Taster => vec![row([board(8, 42)]), row([flips("leaf-large", 3), flips("leaf-large", 3)])],
        Subject::Trick => vec![row([board(8, 40)]), row([board(4, 34), flips("leaf-large", 3)])],
        Subject::Why => vec![row([board(16, 30), flips("", 4)]), row([board(8, 30), flips("", 3)])],
        Subject::Nim => {
            let piles = [0, 1, 2].map(letter).map(empty_row);
            let table = ruled("", &columns(3), &[&piles[..], &[empty_row(t!(sheets::row_odd))]].concat());
            vec![titled(t!(pack::bundles), ruled("leaf-bundles", &columns(3), &piles)), row(vec![table; 3])]
        }
        Subject::Errors => {
            let names = [texts(1..=4), vec![t!(pack::added).into()]].concat();
            let rows: Vec<_> = names.iter().map(empty_row).collect();
            vec![titled(t!(pack::block), ruled("leaf-block leaf-coins", &names, &rows))]
        }
        Subject::CheckDigits => {
            let places = 0..Scheme::Ean13.data_length().unwrap_or_default();
            let weights = texts(places.clone().map(|place| Scheme::Ean13.weight(place)));
            let rows = [
                empty_row(t!(pack::digit)),
                (t!(pack::weight).into(), weights),
                empty_row(t!(pack::product)),
            ];
            let table = block(
                "",
                [
                    ruled("leaf-barcode", &vec![String::new(); places.count()], &rows),
                    block(
                        "leaf-results",
                        [t!(pack::sum), t!(check::topic_digit)].map(|name| paragraph("leaf-blank", name)),
                    ),
                ],
            );
            [paragraph("", t!(pack::barcodes))].into_iter().chain(vec![table; 4]).collect()
        }
        Subject::CircleGames => {
            let grid = |third: &str| {
                let rows: Vec<_> = (0..=LAST_IN_GRID).map(empty_row).collect();
                let name = paragraph("leaf-name", &format!("{} = {third}", letter(2)));
                block("", [name, ruled("leaf-grid", &texts(0..=LAST_IN_GRID), &rows)])
            };
            let grids = block("leaf-grids", ["0", "1", "2", "3", "…", "…"].map(grid));
            vec![
                titled(t!(pack::strip), strip(&["1, 3, 4", "1, 2"])),
                titled(t!(pack::grids), grids),
                turtles(),
            ]
        }
        Subject::CircleCodes => vec![
            titled(t!(pack::values), strip(&["1, 3, 4"])),
            turtles(),
            titled(t!(pack::losing_rows), block("leaf-boxes", vec![block("", []); 16])),
            row([board(8, 30), cube()]),
            paragraph("leaf-end", t!(pack::cube)),
        ],
    };
    parts.push(method(meeting));
    parts
}

fn row(children: impl IntoIterator<Item = Html>) -> Html {
    block("leaf-row leaf-spread", children)
}

fn titled(title: &str, content: Html) -> Html {
    block("", [paragraph("", title), content])
}

/// It is at the foot. A first meeting's is under a fold, since its mat is given out before the class has found the method.
fn method(meeting: Meeting) -> Html {
    let (script, index) = (meeting.script, meeting.method());
    let fold = if meeting.number == 1 { t!(pack::fold_method) } else { "" };
    let lines = block("", [heading(&plan::title(script, index)), plan::method(meeting)]);
    let example = question::picture(&meeting.method_example());
    block("leaf-method", [paragraph("leaf-fold", fold), block("leaf-row", [lines, example])])
}
