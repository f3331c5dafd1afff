//! The digits or bytes of a question, over their working.

use parity_activities::questions::{
    Question,
    attempt::{Action, Attempt},
    check::Data,
    exam::Exam,
};
use yew::prelude::*;

use super::notes;
use crate::{
    widgets::{
        barcode::{self, Check},
        controls::flag,
        prose::{say, verbatim},
    },
    words::{check, t},
};

/// How much of the working is filled in.
#[derive(Clone, Copy, PartialEq)]
pub enum Filled {
    Nothing,
    /// The products, or the total of a sum.
    FirstStep,
    All,
}

/// Returns `None` unless the question is about a barcode.
pub fn barcode(attempt: &Attempt) -> Option<Html> {
    let Question::Exam(Exam::Check(data)) = attempt.question else { return None };
    let digits = [data.values(), &[data.solution() as u8]].concat().try_into().ok()?;
    Some(barcode::label(&digits, if attempt.is_finished() { Check::Marked } else { Check::Unknown }))
}

/// For paper.
pub fn printed(data: &Data, filled: Filled) -> Html {
    table(data, filled, "", |_, _| Html::default())
}

/// For the screen, where the pupil can type in whatever is not filled in.
pub fn picture(data: &Data, attempt: &Attempt, filled: Filled, send: &Callback<Action>) -> Html {
    table(data, filled, "?", |place, name| notes::number(attempt, place as u8, name, send))
}

/// `unknown` stands for the answer. `blank` draws a box of the working, from its number and its name.
fn table(data: &Data, filled: Filled, unknown: &str, blank: impl Fn(usize, String) -> Html) -> Html {
    let (is_begun, is_solved) = (filled != Filled::Nothing, filled == Filled::All);
    let mut values: Vec<Html> = data.values().iter().map(verbatim).collect();
    values.push(if is_solved { verbatim(check::answer(data, data.solution())) } else { verbatim(unknown) });
    let mut rows = vec![("given", if data.is_sum() { t!(check::bytes) } else { t!(check::digits) }, values)];
    if !data.is_sum() {
        let product = |(place, product)| {
            if is_begun { verbatim(product) } else { blank(place, t!(check::product_box, place = place + 1)) }
        };
        rows.push(("weights", t!(check::weights), check::weights(data).into_iter().map(verbatim).collect()));
        rows.push((
            "products",
            t!(check::products),
            check::products(data).into_iter().enumerate().map(product).collect(),
        ));
    }
    let total = if is_solved || is_begun && data.is_sum() {
        verbatim(data.total())
    } else {
        blank(data.values().len(), t!(check::row_total).into())
    };
    html! {
        <div class="check-working" data-bytes={flag(data.is_sum())} data-solved={flag(is_solved)}>
            <table dir="ltr">
                for (kind, name, cells) in rows {
                    <tr data-line={kind}>
                        <th scope="row"><span class="unseen">{say(name)}</span></th>
                        for cell in cells { <td>{cell}</td> }
                    </tr>
                }
            </table>
            <p>{say(t!(check::row_total))}{" "}<b>{total}</b></p>
        </div>
    }
}
