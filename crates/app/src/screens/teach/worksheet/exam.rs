//! An exam-style question as printed: plain digits in a ruled table.

use parity_activities::questions::exam::Exam;
use yew::prelude::*;

use crate::{
    widgets::{
        bit_grid::BitGrid,
        prose::say,
        question::{
            check::{self, Filled},
            exam::{grid, votes},
        },
    },
    words::{exam, sentences, t},
};

pub fn posed(exam: &Exam, is_example: bool) -> Html {
    let blank = |label| html!(<p class="blank">{say(label)}</p>);
    let (bits, blanks) = match *exam {
        Exam::Vote(received) => (votes(received, 0, ""), blank(t!(questions::answer))),
        Exam::Check(data) => {
            (check::printed(&data, if is_example { Filled::All } else { Filled::Nothing }), Html::default())
        }
        Exam::Block(..) => (
            table(&grid(exam)),
            html!(<div class="blanks">{for [t!(exam::byte), t!(exam::bit)].map(blank)}</div>),
        ),
        Exam::ParityBit(..) | Exam::WhichParity(_) => (table(&grid(exam)), blank(t!(questions::answer))),
    };
    html! {
        <div class="posed">
            <p>{say(sentences(&[exam::given(exam), exam::ask(exam)]))}</p>
            <div class="room">{bits}{blanks}</div>
        </div>
    }
}

fn table(grid: &BitGrid) -> Html {
    let digit = |is_one| if is_one { "1" } else { "0" };
    html! {
        <table class="paper-bits" dir="ltr">
            <tbody>
                <tr>
                    <th>{say(t!(exam::bit))}</th>
                    for name in &grid.columns { <th>{say(&name.shown)}</th> }
                </tr>
                for (name, bits) in grid.rows.iter().zip(grid.bits.chunks(grid.columns.len())) {
                    <tr>
                        <th>{say(&name.shown)}</th>
                        for bit in bits { <td>{bit.is_one.map_or("", digit)}</td> }
                    </tr>
                }
            </tbody>
        </table>
    }
}
