//! Keeps names, numbers and formulas in their own order, inside a sentence that runs from right to left.

use super::language::is_right_to_left;

/// Unicode's isolates. The first takes its direction from what is inside it.
const OWN_DIRECTION: char = '\u{2068}';
const LEFT_TO_RIGHT: char = '\u{2066}';
const END: char = '\u{2069}';
/// In letters. It still fits a speech bubble on a phone.
const LONGEST_UNBROKEN: usize = 26;

/// Plain digits and signs are taken for a formula.
pub(super) fn isolated(text: String) -> String {
    let start = if text.is_ascii() { LEFT_TO_RIGHT } else { OWN_DIRECTION };
    if is_right_to_left() { format!("{start}{text}{END}") } else { text }
}

/// The halves of a formula that is broken across two lines would seem to be in the wrong order.
pub(super) fn with_whole_formulas(mut text: String) -> String {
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
    fn only_a_short_formula_is_kept_on_one_line() {
        let marked = |text: &str| {
            text.replace('<', "\u{2066}").replace('(', "\u{2068}").replace(['>', ')'], "\u{2069}")
        };
        for (text, expected) in [
            ("a b <(4) + (1) = *5*> c (d e) <1 + 1>", "a b <(4)~+~(1)~=~*5*> c (d e) <1~+~1>"),
            ("<512 + 256 + 128 + 64 + 32 + 16>", "<512 + 256 + 128 + 64 + 32 + 16>"),
            ("<1 + 1", "<1 + 1"),
        ] {
            assert_eq!(with_whole_formulas(marked(text)), marked(expected).replace('~', "\u{A0}"));
        }
    }
}
