//! A link's short code, shown beside its QR code.

use parity_activities::{
    learn::{handout::Handout, short_code::ShortCode},
    model::link::Params,
    teach::lesson::joining::code_of_slide,
};
use yew::prelude::*;

use super::prose::{say, verbatim};
use crate::{platform::address, words::t};

/// `known` is the code for a link that does not itself say which step of a lesson it came from.
pub fn short_code(link: &str, known: Option<ShortCode>) -> Html {
    let params = Params::parse(link);
    let Some(code) = known.or_else(|| ShortCode::of_link(&params)).or_else(|| code_of_slide(&params)) else {
        // A link that only names a screen needs no code.
        let note = link.contains('&').then(|| say(t!(short_code::too_much)));
        return html!(<p class="note no-short-code">{note.unwrap_or_default()}</p>);
    };
    html! {
        <div class="short-code">
            if let Some(site) = address::to_type() { <p class="site">{verbatim(site)}</p> }
            <p>{say(t!(short_code::where_to_type, learn = t!(path::name)))}</p>
            <b data-value="short-code" translate="no" dir="ltr">{code.to_string()}</b>
            if Handout::read(&params).form.is_some() { <p class="note">{say(t!(short_code::no_form))}</p> }
        </div>
    }
}
