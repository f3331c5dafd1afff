//! An exam-style question as printed: plain digits in a ruled table.

use parity_activities::questions::exam::Exam;
use yew::prelude::*;

use crate::{
    widgets::{
        bit_grid::{BitGrid, Name},
        prose::say,
        question::exam::{grid, votes},
    },
    words::{exam, sentences, t},
};

pub fn posed(exam: &Exam) -> Html {
    let blank = |label| html!(<p class="blank">{say(label)}</p>);
    let (bits, blanks) = match *exam {
        Exam::Vote(received) => (votes(received, 0), blank(t!(questions::answer))),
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
    let heading = |name: &Name| html!(<th>{say(&name.shown)}</th>);
    let cell =
        |is_one: Option<bool>| html!(<td>{is_one.map_or("", |is_one| if is_one { "1" } else { "0" })}</td>);
    let row = |first: Html, rest: Html| html!(<tr>{first}{rest}</tr>);
    let mut rows = vec![row(heading(&Name::new(t!(exam::bit))), grid.columns.iter().map(heading).collect())];
    for (name, bits) in grid.rows.iter().zip(grid.bits.chunks(grid.columns.len())) {
        rows.push(row(heading(name), bits.iter().map(|bit| cell(bit.is_one)).collect()));
    }
    html!(<table class="paper-bits" dir="ltr"><tbody>{rows}</tbody></table>)
}
