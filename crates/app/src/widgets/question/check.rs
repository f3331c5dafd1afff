//! The digits or bytes of a question, over their working.

use parity_activities::questions::check::Data;
use yew::prelude::*;

use crate::{
    widgets::{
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

/// For the screen and for paper. `blank` stands for the total and the answer until they are filled in.
pub fn table(data: &Data, filled: Filled, blank: &str) -> Html {
    let (is_begun, is_solved) = (filled != Filled::Nothing, filled == Filled::All);
    let shown = |is_shown, text| if is_shown { text } else { blank.to_owned() };
    let mut values: Vec<String> = data.values().iter().map(u8::to_string).collect();
    values.push(shown(is_solved, check::answer(data, data.solution())));
    let mut rows = vec![("given", if data.is_sum() { t!(check::bytes) } else { t!(check::digits) }, values)];
    if !data.is_sum() {
        let mut products = check::products(data);
        if !is_begun {
            products.fill(String::new());
        }
        rows.push(("weights", t!(check::weights), check::weights(data)));
        rows.push(("products", t!(check::products), products));
    }
    let total = shown(is_solved || is_begun && data.is_sum(), data.total().to_string());
    html! {
        <div class="check-working" data-bytes={flag(data.is_sum())} data-solved={flag(is_solved)}>
            <table dir="ltr">
                for (kind, name, cells) in rows {
                    <tr data-line={kind}>
                        <th scope="row"><span class="unseen">{say(name)}</span></th>
                        for cell in cells { <td>{verbatim(cell)}</td> }
                    </tr>
                }
            </table>
            <p>{say(t!(check::row_total))}{" "}<b>{verbatim(total)}</b></p>
        </div>
    }
}
