//! Keeps names, numbers and formulas in their own order, and keeps them from reordering the sentence around them.

use super::language::is_right_to_left;

/// Unicode's isolates. The first takes its direction from what is inside it.
const OWN_DIRECTION: char = '\u{2068}';
const LEFT_TO_RIGHT: char = '\u{2066}';
const RIGHT_TO_LEFT: char = '\u{2067}';
const END: char = '\u{2069}';
/// The most characters in a formula that is kept on one line. That many fit a speech bubble on a phone.
const LONGEST_UNBROKEN: usize = 26;

/// Wraps `text` in an isolate where directions mix. ASCII text is treated as a left-to-right formula.
pub(super) fn isolated(text: String) -> String {
    let text = without_unbalanced_controls(&text);
    let start = if text.is_ascii() { LEFT_TO_RIGHT } else { OWN_DIRECTION };
    if is_right_to_left() || text.contains(runs_right_to_left) { format!("{start}{text}{END}") } else { text }
}

/// Unicode's blocks for scripts that run from right to left, and its mark for that direction.
fn runs_right_to_left(symbol: char) -> bool {
    matches!(symbol, '\u{590}'..='\u{8FF}' | '\u{200F}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}')
        || matches!(symbol, '\u{10800}'..='\u{10FFF}' | '\u{1E800}'..='\u{1EFFF}')
}

/// Drops Unicode's embeddings and overrides, and pairs up its isolates, so that none reaches past the text.
fn without_unbalanced_controls(text: &str) -> String {
    let (mut kept, mut open) = (String::new(), 0);
    for symbol in text.chars() {
        match symbol {
            '\u{202A}'..='\u{202E}' => continue,
            END if open == 0 => continue,
            END => open -= 1,
            LEFT_TO_RIGHT | RIGHT_TO_LEFT | OWN_DIRECTION => open += 1,
            _ => {}
        }
        kept.push(symbol);
    }
    kept.extend(std::iter::repeat_n(END, open));
    kept
}

/// Gives short formulas no-break spaces. In right-to-left text, the halves of a broken one seem out of order.
pub(super) fn with_unbroken_formulas(mut text: String) -> String {
    let mut from = 0;
    while let Some(start) = text[from..].find(LEFT_TO_RIGHT).map(|offset| from + offset) {
        let mut depth = 0;
        let is_end = |symbol| {
            depth += i32::from(matches!(symbol, OWN_DIRECTION | LEFT_TO_RIGHT)) - i32::from(symbol == END);
            depth == 0
        };
        let Some(length) = text[start..].find(is_end) else { break };
        let formula = &text[start..start + length];
        if formula.matches(|symbol| !matches!(symbol, OWN_DIRECTION | LEFT_TO_RIGHT | END | '*')).count()
            <= LONGEST_UNBROKEN
        {
            text = [&text[..start], &formula.replace(' ', "\u{A0}"), &text[start + length..]].concat();
        }
        from = start + LEFT_TO_RIGHT.len_utf8();
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_users_text_cannot_reorder_the_words_after_it() {
        for (text, expected) in [
            ("Year 9", "Year 9"),
            ("Year \u{202E}9", "Year 9"),
            ("\u{2069}\u{202B}9", "9"),
            ("\u{2067}9", "\u{2067}9\u{2069}"),
            ("الصف", "\u{2068}الصف\u{2069}"),
        ] {
            assert_eq!(isolated(text.into()), expected);
        }
    }

    #[test]
    fn only_a_short_formula_is_kept_on_one_line() {
        let marked = |text: &str| {
            text.replace('<', "\u{2066}").replace('(', "\u{2068}").replace(['>', ')'], "\u{2069}")
        };
        for (text, expected) in [
            ("a b <(4) + (1) = *5*> c (d e) <1 + 1>", "a b <(4)~+~(1)~=~*5*> c (d e) <1~+~1>"),
            ("<512 + 256 + 128 + 64 + 32 + 16>", "<512 + 256 + 128 + 64 + 32 + 16>"),
            ("<1 + 1", "<1 + 1"),
        ] {
            assert_eq!(with_unbroken_formulas(marked(text)), marked(expected).replace('~', "\u{A0}"));
        }
    }
}
