//! All text reaches the page through here.
//!
//! A browser's translator swaps text nodes for its own, after which Yew's updates go stale or
//! panic. So prose is set as a property, which replaces it whole, and the rest is never translated.

use std::fmt::Display;

use yew::prelude::*;

/// Our own prose, in which `*stars*` mark bold.
pub fn say(text: impl AsRef<str>) -> Html {
    fn with_bold(text: &str) -> Html {
        if !text.contains('*') {
            return quote(text);
        }
        html! { <><span key="markup" ~innerHTML={markup(text)} /></> }
    }
    with_bold(text.as_ref())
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
    html! { <><span key="text" ~textContent={text} /></> }
}

/// A paragraph that a teacher wrote, if it is not empty. It may be in any direction.
pub fn own_words(text: &str) -> Html {
    when(!text.trim().is_empty(), || html! { <p class="own-words" dir="auto">{quote(text)}</p> })
}

/// Numbers, names and coin letters.
pub fn verbatim(text: impl Display) -> Html {
    fn untranslated(text: String) -> Html {
        html! { <span translate="no" dir="auto">{text}</span> }
    }
    untranslated(text.to_string())
}

pub fn paragraph(class: &'static str, text: impl AsRef<str>) -> Html {
    fn wrap(class: &'static str, content: Html) -> Html {
        html! { <p {class}>{content}</p> }
    }
    wrap(class, say(text))
}

pub fn heading(text: impl AsRef<str>) -> Html {
    fn wrap(content: Html) -> Html {
        html! { <h2>{content}</h2> }
    }
    wrap(say(text))
}

pub fn block(class: &'static str, children: impl IntoIterator<Item = Html>) -> Html {
    fn wrap(class: &'static str, children: Vec<Html>) -> Html {
        html! { <div {class}>{children}</div> }
    }
    wrap(class, children.into_iter().collect())
}

/// `content()` if `shown`, and otherwise nothing.
pub fn when(shown: bool, content: impl FnOnce() -> Html) -> Html {
    if shown { content() } else { Html::default() }
}

/// Why an input was refused. Empty while none is.
pub fn alert(message: Option<&str>) -> Html {
    html! { <p class="alert" role="alert">{message.map(quote)}</p> }
}

/// The outcome of a press, which screen readers speak when it appears.
pub fn status(class: &'static str, message: Option<&str>) -> Html {
    html! { <span {class} role="status">{message.map(say)}</span> }
}

/// A numbered list.
pub fn steps(items: Vec<String>) -> Html {
    html! { <ol class="steps">{for items.into_iter().map(|item| html!(<li>{say(item)}</li>))}</ol> }
}

/// A number with its `data-value`, which outside programs rely on.
pub fn value(name: &'static str, number: usize) -> Html {
    html! { <b class="figure" translate="no" data-value={name}>{number}</b> }
}

pub fn title(text: &str) -> Html {
    html! { <h1>{say(text)}</h1> }
}

/// A heading that quotes the user.
pub fn quoting_heading(text: &str) -> Html {
    html! { <h2 class="own-words">{quote(text)}</h2> }
}
