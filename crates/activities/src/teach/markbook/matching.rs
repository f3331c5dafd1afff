//! Whether the name that a pupil typed is a name on the class list.

use strsim::osa_distance;

use crate::learn::names::folded;

/// How well two names agree, short of being the same. The better comes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    /// "Bill Gray" and "William Gray".
    SharedWord,
    /// A slip, a missing accent, an initial, or a part left out.
    Near,
}

/// Chinese, Japanese and Korean names are written without spaces.
pub(super) fn is_unspaced(symbol: char) -> bool {
    matches!(symbol, '\u{2E80}'..='\u{D7FF}' | '\u{20000}'..='\u{3FFFF}')
}

/// Equal for two ways of writing one name: in any case, and with its words in any order.
pub(super) fn exact_form(name: &str) -> String {
    let name = folded(name);
    let mut words: Vec<&str> = name.split([' ', ',', '"']).filter(|word| !word.is_empty()).collect();
    if words.iter().all(|word| word.chars().all(is_unspaced)) {
        return words.concat();
    }
    words.sort();
    words.join(" ")
}

/// "Ann Lee" for "Ann Lee (SEN)" or "Ann Lee*".
pub(super) fn without_notes(name: &str) -> String {
    let mut is_in_note = false;
    let is_kept = |symbol: &char| {
        let was_in_note = is_in_note;
        is_in_note = "([（".contains(*symbol) || is_in_note && !")]）".contains(*symbol);
        !was_in_note && !is_in_note && !"*†#^+".contains(*symbol)
    };
    name.chars().filter(is_kept).collect()
}

/// The words of `text` in lower case, without accents or punctuation.
pub(super) fn bare_words(text: &str) -> Vec<String> {
    let bare = |symbol| match symbol {
        '\u{300}'..='\u{36F}' | '\'' => None,
        'ł' => Some('l'),
        'ø' => Some('o'),
        'đ' => Some('d'),
        _ => Some(symbol),
    };
    let text: String = folded(text).chars().filter_map(bare).collect();
    let words = text.split(|symbol: char| symbol.is_ascii() && !symbol.is_ascii_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

struct Word {
    text: String,
    length: usize,
    /// A bit for each letter, which rules out most pairs of words at once.
    letters: u64,
}

impl Word {
    fn new(text: String) -> Self {
        let letters = text.chars().fold(0, |letters, symbol| letters | 1 << (u32::from(symbol) % 64));
        Self { length: text.chars().count(), letters, text }
    }

    fn is_slip_for(&self, other: &Self) -> bool {
        let slips = match self.length.max(other.length) {
            _ if self.text.starts_with(is_unspaced) => 1,
            ..=2 => 0,
            3..=6 => 1,
            _ => 2,
        };
        self.length.abs_diff(other.length) <= slips
            && (self.letters ^ other.letters).count_ones() as usize <= 2 * slips
            && osa_distance(&self.text, &other.text) <= slips
    }

    /// Whether it is `other`, misspelt or shortened.
    fn stands_for(&self, other: &Self) -> bool {
        let is_given_name = self.text.starts_with(is_unspaced) && other.text.ends_with(&self.text);
        is_given_name || other.text.starts_with(&self.text) || self.is_slip_for(other)
    }
}

pub(super) struct Spelling {
    words: Vec<Word>,
    /// The words run together, starting from each in turn.
    joined: Vec<Word>,
}

impl Spelling {
    pub(super) fn of(name: &str) -> Self {
        let words = bare_words(name);
        let from = |first: usize| Word::new(words[first..].concat() + &words[..first].concat());
        let joined = (0..words.len()).map(from).collect();
        Self { words: words.into_iter().map(Word::new).collect(), joined }
    }

    fn is_within(&self, other: &Self) -> bool {
        self.words.iter().all(|word| other.words.iter().any(|whole| word.stands_for(whole)))
    }

    /// `self` is what the pupil typed.
    pub(super) fn likeness(&self, listed: &Self) -> Option<Likeness> {
        let typed = self.joined.first()?;
        let shares_word = || {
            self.words
                .iter()
                .any(|word| word.length > 2 && listed.words.iter().any(|own| own.text == word.text))
        };
        if self.is_within(listed)
            || listed.is_within(self)
            || listed.joined.iter().any(|own| typed.is_slip_for(own))
        {
            Some(Likeness::Near)
        } else {
            shares_word().then_some(Likeness::SharedWord)
        }
    }
}
