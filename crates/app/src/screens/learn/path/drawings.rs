//! A coin that is only looked at.

use yew::prelude::*;

use crate::{widgets::prose::verbatim, words::faces};

pub fn coin(is_heads: bool) -> Html {
    html!(<i class={if is_heads { "lone-coin heads" } else { "lone-coin" }}>{verbatim(faces::mark(is_heads))}</i>)
}
