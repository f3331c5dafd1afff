//! Other languages' names for the two faces of a coin.

use super::{coins::letter, is_too_long, plain};

#[derive(Default)]
pub struct FaceNames {
    /// Each with whether it means heads.
    names: Vec<(String, bool)>,
}

impl FaceNames {
    pub fn add(&mut self, names: impl IntoIterator<Item = String>, is_heads: bool) {
        self.names.extend(names.into_iter().filter(|name| !name.is_empty()).map(|name| (name, is_heads)));
    }

    /// `text` with H and T in place of these names. Any other word, such as a title, is left as it is.
    pub fn in_letters(&self, text: &str) -> String {
        if is_too_long(text) {
            return text.to_owned();
        }
        let (text, mut rewritten) = (plain(text), String::new());
        for piece in text.split_inclusive(|symbol: char| !symbol.is_alphabetic()) {
            let (word, gap) =
                piece.split_at(piece.trim_end_matches(|symbol: char| !symbol.is_alphabetic()).len());
            rewritten.extend([self.coins_in(word).as_deref().unwrap_or(word), gap]);
        }
        rewritten
    }

    /// A word may be several coins, such as "正反正". One with a typo is rewritten too, so that the error names
    /// it.
    fn coins_in(&self, word: &str) -> Option<String> {
        let (mut rest, mut letters, mut coins, mut typos) = (word, String::new(), 0, 0);
        while let Some(symbol) = rest.chars().next() {
            let known = self.names.iter().filter(|(name, _)| rest.starts_with(name));
            if let Some((name, is_heads)) = known.max_by_key(|(name, _)| name.len()) {
                letters.push_str(letter(*is_heads));
                (rest, coins) = (&rest[name.len()..], coins + 1);
            } else {
                letters.push(symbol);
                (rest, typos) = (&rest[symbol.len_utf8()..], typos + 1);
            }
        }
        (coins > typos).then_some(letters)
    }
}

#[cfg(test)]
mod tests {
    use super::{
        super::coins::{CoinsError, read_board, write_line},
        *,
    };

    fn read(text: &str) -> Result<String, CoinsError> {
        let mut names = FaceNames::default();
        names.add(["C", "cara", "герб", "صورة", "正", "正面"].map(String::from), true);
        names.add(["X", "cruz", "решка", "كتابة", "反", "反面"].map(String::from), false);
        read_board(&names.in_letters(text)).map(|board| write_line(&board))
    }

    #[test]
    fn words_and_marks_are_read_in_the_order_typed() {
        for text in [
            "cara cruz cruz cruz",
            "CX\nXX",
            "Caso 1\nC;X\nX;X",
            "Tablero: CXXX",
            "герб, решка, решка, решка.",
            "صورة، كتابة، كتابة، كتابة",
            "正反反反",
            "正面、反面、反面、反面。",
            "ＣＸ tails T",
        ] {
            assert_eq!(read(text).as_deref(), Ok("HTTT"), "{text}");
        }
    }

    #[test]
    fn a_typo_is_named_and_never_skipped() {
        for (text, found, row, coin) in
            [("CXQX\nXXXX", "Q", 1, 3), ("正反\n反 方", "方", 2, 2), ("cara cras", "cras", 1, 2)]
        {
            assert_eq!(read(text), Err(CoinsError::Unreadable { found: found.into(), row, coin }), "{text}");
        }
        // This is no "cara" with an H after it.
        assert!(read("carah cruz cruz").is_err());
    }
}
