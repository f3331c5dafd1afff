//! All text reaches the page through here.
//!
//! A browser's translator swaps text nodes for its own, after which Yew's updates go stale or
//! panic. So prose is set as a property, which replaces it whole, and the rest is never translated.

use std::fmt::Display;

use yew::prelude::*;

/// Our own prose, in which `*stars*` mark bold.
pub fn say(text: impl AsRef<str>) -> Html {
    match text.as_ref() {
        text if text.contains('*') => html!(<><span key="markup" ~innerHTML={markup(text)} /></>),
        text => quote(text),
    }
}

fn markup(text: &str) -> String {
    let mut markup = String::new();
    for (index, part) in text.replace('&', "&amp;").replace('<', "&lt;").split('*').enumerate() {
        markup.extend(if index % 2 == 1 { ["<b>", part, "</b>"] } else { ["", part, ""] });
    }
    markup
}

/// Prose that quotes the user, and so has no markup.
pub fn quote(text: &str) -> Html {
    // The key keeps Yew from reusing another kind of span, and the fragment keeps it from its siblings.
    html!(<><span key="text" ~textContent={text} /></>)
}

/// A paragraph that a teacher wrote, if it is not empty. It may be in any direction.
pub fn own_words(text: &str) -> Html {
    html! {
        if !text.trim().is_empty() { <p class="own-words" dir="auto">{quote(text)}</p> }
    }
}

/// Numbers, names and coin letters.
pub fn verbatim(text: impl Display) -> Html {
    html!(<span translate="no" dir="auto">{text.to_string()}</span>)
}

/// Why an input was refused. Empty while none is.
pub fn alert(message: Option<&str>) -> Html {
    html!(<p class="alert" role="alert">{message.map(quote)}</p>)
}

/// The outcome of a press, which screen readers speak when it appears.
pub fn status(class: &'static str, message: Option<&str>) -> Html {
    html!(<span {class} role="status">{message.map(say)}</span>)
}

pub fn numbered_list(items: impl IntoIterator<Item = impl AsRef<str>>) -> Html {
    html!(<ol class="steps">{for items.into_iter().map(|item| html!(<li>{say(item)}</li>))}</ol>)
}

/// A number with its `data-value`, which outside programs rely on.
pub fn value(name: &'static str, number: usize) -> Html {
    html!(<b class="figure" translate="no" data-value={name}>{number}</b>)
}

/// A heading that quotes the user.
pub fn quoting_heading(text: &str) -> Html {
    html!(<h2 class="own-words">{quote(text)}</h2>)
}
