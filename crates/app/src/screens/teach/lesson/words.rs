//! A lesson's own words, filled in from its position.

use parity_activities::{
    exhibit::Exhibit,
    material::script::{LESSONS, Route, Script},
    teachable::Fact,
};
use parity_core::nim::Move;

use crate::{
    platform::locale::Joined,
    screens::{Sentences, registry::sentences},
    words::{
        Message,
        argument::{Flag, Value},
        piles::letter,
        questions, t,
    },
};

pub struct LessonWords {
    /// The markup of its SVG picture.
    pub picture: &'static str,
    pub title: Message,
    /// One line, for its card.
    pub summary: Message,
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
    pub answers: &'static [WordedAnswers],
    /// The teacher's notes. A title and an ending have only the first.
    pub ask: Option<Message>,
    pub expect: Option<Message>,
    pub mistake: Option<Message>,
    /// For support and stretch: the line that stands beside the pair work.
    pub beside: Option<Message>,
}

/// The lettered answers to a question that has no topic.
pub struct WordedAnswers {
    /// Counted from 1.
    pub part: usize,
    pub right: Message,
    /// Each has the mistake behind it.
    pub wrong: &'static [(Message, Message)],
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
    // A puzzle draws its whole scene to find its sentences.
    let is_quoted = ["headline", "sentence", "last-move"].iter().any(|name| message.may_quote(name));
    fill_with(message, position, &if is_quoted { sentences(position) } else { Sentences::default() })
}

/// The same, where `own` stands for what the position says on its own screen.
pub fn fill_with(message: Message, position: &Exhibit, own: &Sentences) -> String {
    let facts = position.teachable().facts();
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

/// A step that is out of the slide order has no number.
pub fn outline_entry(script: &Script, index: usize) -> String {
    let title = &of(script).steps[index].title.text(&[]);
    let step = script.steps[..=index].iter().filter(|step| step.is_on(Route::Full)).count();
    match script.steps[index].route {
        Route::Short => t!(lesson::short_entry, step, title),
        Route::Full => t!(lesson::entry, step, title),
        Route::Extension => title.clone(),
    }
}

#[cfg(test)]
mod tests {
    use parity_activities::{model::link::Faces, questions::Question, teach::lesson::Lesson};

    use super::*;
    use crate::words::{
        faces,
        testing::{assert_complete, heads, numbers_in, open, xor},
    };

    #[test]
    fn every_part_and_note_of_every_lesson_is_complete() {
        for shown in [Faces::Coins, Faces::Bits] {
            faces::set(shown);
            for script in LESSONS.iter() {
                let words = of(script);
                for message in
                    [words.title, words.summary, words.topics, words.aims, words.needs, words.routes]
                {
                    assert_complete(&about(script, message));
                }
                for (index, (step, words)) in script.steps.iter().zip(words.steps).enumerate() {
                    assert_complete(&outline_entry(script, index));
                    assert_eq!(words.parts.len(), step.reveals.len() + 1);
                    for (beat, &part) in words.parts.iter().enumerate() {
                        for message in [Some(part), words.ask, words.expect, words.mistake, words.beside]
                            .into_iter()
                            .flatten()
                        {
                            assert_complete(&fill(message, &step.position(beat)));
                        }
                    }
                }
            }
        }
    }

    #[test]
    fn a_slide_asks_one_question_at_most_and_never_opens_on_a_verdict() {
        for script in LESSONS.iter() {
            for (step, words) in script.steps.iter().zip(of(script).steps) {
                for (beat, &part) in words.parts.iter().enumerate() {
                    let text = words.title.text(&[]) + &fill(part, &step.position(beat));
                    assert!(text.matches('?').count() <= 1, "{}: {text}", script.id);
                    assert!(beat > 0 || !text.contains(['✓', '✕']), "{}: {text}", script.id);
                }
            }
        }
    }

    #[test]
    fn the_worded_answers_to_a_question_all_differ() {
        let mut checked = 0;
        for script in LESSONS.iter() {
            for (step, words) in script.steps.iter().zip(of(script).steps) {
                for &WordedAnswers { part, right, wrong } in words.answers {
                    let position = step.position(part - 1);
                    let answers = wrong.iter().map(|&(answer, _)| answer).chain([right]);
                    let texts: std::collections::HashSet<_> =
                        answers.map(|answer| fill(answer, &position)).collect();
                    assert_eq!(texts.len(), wrong.len() + 1, "{}.{}", script.id, step.id);
                    checked += 1;
                }
            }
        }
        assert!(checked > 20);
    }

    #[test]
    fn the_answer_to_a_question_about_a_board_is_in_a_later_part() {
        let (script, mut checked) = (Script::usual(), 0);
        for (step, words) in script.steps.iter().zip(of(script).steps) {
            for beat in 0..step.reveals.len() {
                let answer = match step.question(beat) {
                    Some(Question::Checksum(board) | Question::Turned(board)) => xor(heads(&board)),
                    Some(Question::Flip(board, key)) => xor(heads(&board)) ^ usize::from(key.number()),
                    _ => continue,
                };
                let later: String = (beat + 1..words.parts.len())
                    .map(|beat| fill(words.parts[beat], &step.position(beat)) + " ")
                    .collect();
                assert!(numbers_in(&later).contains(&answer), "step {} lacks {answer}: {later}", step.id);
                checked += 1;
            }
        }
        assert!(checked >= 12);
    }

    #[test]
    fn the_words_describe_a_position_that_a_link_has_changed() {
        let lesson: Lesson = open("step=9&beat=1&coins=TTTHTTTT&key=6");
        let text = fill(of(Script::usual()).steps[lesson.index].parts[1], &lesson.position);
        assert!(numbers_in(&text).contains(&(3 ^ 6)), "{text}");
    }
}
