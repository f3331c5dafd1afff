//! A lesson's own words, filled in from its position.

use parity_activities::{
    exhibit::Exhibit,
    material::script::{LESSONS, Route, Script},
    teachable::Fact,
};
use parity_core::nim::Move;

use crate::{
    platform::locale::Joined,
    screens::registry::sentences,
    words::{
        Message,
        argument::{Flag, Value},
        piles::letter,
        questions, t,
    },
};

pub struct LessonWords {
    pub title: Message,
    pub topics: Message,
    pub aims: Message,
    pub needs: Message,
    pub routes: Message,
    pub steps: &'static [StepWords],
}

pub struct StepWords {
    pub title: Message,
    /// The opening text, and then one for each reveal. A line break starts a paragraph.
    pub parts: &'static [Message],
    pub ask: Message,
    pub expect: Message,
    pub mistake: Message,
}

/// In the order of [`LESSONS`]. `build.rs` writes it.
static WORDS: &[LessonWords] = &include!(concat!(env!("OUT_DIR"), "/lesson-words.rs"));

pub fn of(script: &Script) -> &'static LessonWords {
    &WORDS[LESSONS.iter().position(|known| known.id == script.id).expect("every script is listed")]
}

/// A message about the lesson as a whole.
pub fn about(script: &Script, message: Message) -> String {
    let minutes = |route| Value::Number(script.minutes(route) as usize);
    message.text(&[("minutes", minutes(Route::Full)), ("short-minutes", minutes(Route::Short))])
}

/// A message about `position`.
pub fn fill(message: Message, position: &Exhibit) -> String {
    let (facts, own) = (position.teachable().facts(), sentences(position));
    let lists: Vec<Vec<String>> = facts.iter().map(|(_, fact)| items(fact)).collect();
    let solution = match position {
        Exhibit::Question(asked) => {
            questions::answer(&asked.attempt.question, asked.attempt.question.solution())
        }
        _ => String::new(),
    };
    let mut values = vec![
        ("solution", Value::Text(&solution)),
        ("headline", Value::Text(&own.headline)),
        ("sentence", Value::Text(&own.sentence)),
        ("last-move", Value::Text(&own.last_move)),
    ];
    for ((name, fact), items) in facts.iter().zip(&lists) {
        let value = match *fact {
            Fact::Number(number) => Value::Number(number.into()),
            Fact::Count(count) => Value::Count(count),
            Fact::Flag(flag) => Flag::from(flag).0,
            Fact::Groups(number) => Value::Groups(number),
            Fact::Sum(number) => Value::Sum(number),
            Fact::Notation(ref text) => Value::Text(text),
            Fact::Numbers(_) => Value::List(items, Joined::And),
            Fact::Moves(_) => Value::List(items, Joined::Or),
        };
        values.push((name, value));
    }
    message.text(&values)
}

/// The items of a fact that is a list.
fn items(fact: &Fact) -> Vec<String> {
    let name = |chosen: &Move| t!(piles::a_move_within, count = chosen.take, pile = letter(chosen.pile));
    match fact {
        Fact::Numbers(numbers) => numbers.iter().map(u16::to_string).collect(),
        Fact::Moves(moves) => moves.iter().map(name).collect(),
        Fact::Number(_)
        | Fact::Count(_)
        | Fact::Flag(_)
        | Fact::Groups(_)
        | Fact::Sum(_)
        | Fact::Notation(_) => Vec::new(),
    }
}

pub fn outline_entry(script: &Script, index: usize) -> String {
    let (step, title) = (index + 1, &of(script).steps[index].title.text(&[]));
    if script.steps[index].route == Route::Short {
        t!(lesson::short_entry, step, title)
    } else {
        t!(lesson::entry, step, title)
    }
}
