//! All text reaches the page through here.
//!
//! A browser's translator swaps text nodes for its own, after which Yew's updates go stale or
//! panic. So prose is set as a property, which replaces it whole, and the rest is never translated.

use std::fmt::Display;

use yew::prelude::*;

/// Our own prose, in which `*stars*` mark bold and `[a hard word](#id)` opens its glossary entry.
pub fn say(text: impl AsRef<str>) -> Html {
    match text.as_ref() {
        text if text.contains(['*', '[']) => html!(<><span key="markup" ~innerHTML={markup(text)} /></>),
        text => quote(text),
    }
}

fn markup(text: &str) -> String {
    let mut markup = String::new();
    let escaped = text.replace('&', "&amp;").replace('<', "&lt;");
    for (index, part) in escaped.split('*').enumerate() {
        markup.extend(if index % 2 == 1 { ["<b>", part, "</b>"] } else { ["", part, ""] });
    }
    replace_terms(&markup, |words, id| {
        format!(r#"<button type="button" aria-haspopup="dialog" data-term="{id}">{words}</button>"#)
    })
}

/// Our own prose without its markup, for a screen reader or an attribute.
pub fn plain(text: &str) -> String {
    replace_terms(&text.replace('*', ""), |words, _| words.to_owned())
}

/// Replaces each `[words](#id)`.
fn replace_terms(text: &str, replacement: fn(&str, &str) -> String) -> String {
    let is_id = |id: &str| id.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-');
    let replace = |piece: &str| {
        let (words, rest) = piece.split_once("](#")?;
        let (id, rest) = rest.split_once(')').filter(|(id, _)| is_id(id))?;
        Some(replacement(words, id) + rest)
    };
    let mut pieces = text.split('[');
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |text, piece| text + &replace(piece).unwrap_or_else(|| format!("[{piece}")))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hard_word_becomes_a_button_or_plain_text() {
        let text = "*Odd* [parity groups](#group) change.";
        assert_eq!(plain(text), "Odd parity groups change.");
        assert_eq!(
            markup(text),
            r#"<b>Odd</b> <button type="button" aria-haspopup="dialog" data-term="group">parity groups</button> change."#
        );
    }

    #[test]
    fn other_brackets_stay_text() {
        for text in ["[1, 2]", "a [b](#\" onclick=\"c)", "[[", "[a](#b"] {
            assert_eq!(markup(text), text);
        }
    }
}
