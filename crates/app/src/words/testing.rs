//! What the tests of sentences share. They run without a browser, in English.

use intl_pluralrules::{PluralRuleType, PluralRules};
use parity_activities::{
    model::{Activity, Named, dice::Dice, link::Params},
    questions::{Level, Question, Topic, generate},
};
use parity_core::Board;
use unic_langid::LanguageIdentifier;

use crate::platform::locale::{Grammar, Joined};

/// Stands in for the browser's `Intl`. Its lists and numbers are British English.
pub struct NativeLocale(PluralRules);

impl NativeLocale {
    pub fn new(tag: &str) -> Self {
        let language = tag.parse::<LanguageIdentifier>().unwrap().language;
        Self(
            PluralRules::create(
                LanguageIdentifier::from_parts(language, None, None, &[]),
                PluralRuleType::CARDINAL,
            )
            .unwrap(),
        )
    }
}

impl Grammar for NativeLocale {
    fn plural_form(&self, count: u64) -> String {
        format!("{:?}", self.0.select(count).unwrap()).to_lowercase()
    }

    fn list(&self, items: &[String], joined: Joined) -> String {
        match (items, joined) {
            ([] | [_], _) => items.concat(),
            ([rest @ .., last], Joined::And) => format!("{} and {last}", rest.join(", ")),
            ([rest @ .., last], Joined::Or) => format!("{} or {last}", rest.join(", ")),
        }
    }

    fn whole_number(&self, number: u64) -> String {
        match number {
            ..1000 => number.to_string(),
            _ => format!("{},{:03}", self.whole_number(number / 1000), number % 1000),
        }
    }
}

pub fn open<A: Activity>(link: &str) -> A {
    A::open(&Params::parse(link), &mut Dice::new(1)).unwrap_or_else(|error| panic!("{link}: {error:?}"))
}

/// Asserts what `say` gives for each input, and reports every one that differs.
#[track_caller]
pub fn assert_each(say: impl Fn(&str) -> String, cases: &[(&str, &str)]) {
    let differences: Vec<String> = cases
        .iter()
        .map(|&(input, expected)| (input, expected, say(input)))
        .filter(|(_, expected, said)| expected != said)
        .map(|(input, expected, said)| format!("{input:?}\n  gives {said:?}\n  not   {expected:?}"))
        .collect();
    assert!(differences.is_empty(), "\n{}", differences.join("\n"));
}

/// Asserts that `text` has words, no placeholder, no missing value and no unpaired `*`.
#[track_caller]
pub fn assert_complete(text: &str) {
    let has_placeholder =
        text.contains(['{', '}', '$']) || text.contains(|symbol: char| symbol.is_control() && symbol != '\n');
    // A lesson writes "?" for a fact that its position lacks.
    let lacks_a_value = [" ?", "(?", "  ", " .", " ,", "**"].iter().any(|gap| text.contains(gap))
        || text.replace('*', "").contains(" ?");
    assert!(!text.trim().is_empty() && !has_placeholder && !lacks_a_value, "{text:?}");
    assert!(text.matches('*').count().is_multiple_of(2), "{text:?}");
}

pub fn numbers_in(text: &str) -> Vec<usize> {
    text.split(|symbol: char| !symbol.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

/// The squares that show heads.
pub fn heads(board: &Board) -> Vec<usize> {
    board.heads().map(|square| square.number().into()).collect()
}

/// Counted here, so that a sentence is checked against something other than the core.
pub fn heads_in(board: &Board, group: usize) -> usize {
    heads(board).iter().filter(|&square| square & group != 0).count()
}

pub fn xor(numbers: impl IntoIterator<Item = usize>) -> usize {
    numbers.into_iter().fold(0, |total, number| total ^ number)
}

/// Several questions of every topic at every level.
pub fn questions() -> Vec<Question> {
    let (mut dice, mut questions) = (Dice::new(1), Vec::new());
    for &topic in Topic::ALL {
        for &level in Level::ALL {
            questions.extend((0..8).map(|_| generate(topic, level, &mut dice)));
        }
    }
    questions
}
