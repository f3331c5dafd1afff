//! One pupil at one question.

use parity_core::nim::{IllegalMove, Move};

use super::{Answer, Mistake, Question, Topic, mark, pack};
use crate::{layout::binary, typed::plain};

/// A nudge, the table begun, and the worked solution.
pub const HINTS: u8 = 3;
pub const LARGEST_ANSWER: Answer = 9999;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Type(String),
    ChoosePile(usize),
    Pick(Move),
    Check,
    /// Answers a question that has two choices.
    Choose(bool),
    Hint,
}

/// An entry that is not an answer at all. It is not marked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Empty,
    NotANumber,
    /// The right digits, not yet turned into a number.
    Binary,
    Illegal(IllegalMove),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub question: Question,
    pub typed: String,
    pub pile: usize,
    /// The latest answer.
    pub given: Option<Answer>,
    pub hints: u8,
    pub refusal: Option<Refusal>,
}

impl Attempt {
    pub fn new(question: Question) -> Self {
        Self { question, typed: String::new(), pile: 0, given: None, hints: 0, refusal: None }
    }

    pub fn result(&self) -> Option<Result<(), Mistake>> {
        self.given.map(|answer| mark(&self.question, answer))
    }

    /// Whether the solution is showing.
    pub fn is_finished(&self) -> bool {
        self.hints == HINTS || self.result() == Some(Ok(()))
    }

    pub fn entered(&self) -> Result<Answer, Refusal> {
        let typed = plain(&self.typed);
        let typed = typed.trim().trim_end_matches('.');
        let columns = self.question.columns();
        match (typed.parse().ok().filter(|&number| number <= LARGEST_ANSWER), self.question) {
            _ if typed.is_empty() => Err(Refusal::Empty),
            (Some(take), Question::Move(position, _)) => {
                let chosen = Move { pile: self.pile, take };
                position.after(chosen).map(|_| pack(chosen)).map_err(Refusal::Illegal)
            }
            (number, question)
                if columns > 2
                    && number != Some(question.solution())
                    && question.topic() != Topic::Move
                    && typed == binary(question.solution(), columns) =>
            {
                Err(Refusal::Binary)
            }
            (number, _) => number.ok_or(Refusal::NotANumber),
        }
    }

    pub fn reduce(&mut self, action: Action) {
        if self.is_finished() {
            return;
        }
        self.refusal = None;
        match action {
            Action::Type(typed) => self.typed = typed,
            Action::ChoosePile(pile) => self.pile = pile,
            Action::Pick(Move { pile, take }) => (self.pile, self.typed) = (pile, take.to_string()),
            Action::Check => match self.entered() {
                Ok(answer) => self.given = Some(answer),
                Err(refusal) => self.refusal = Some(refusal),
            },
            Action::Choose(yes) => self.given = Some(yes.into()),
            Action::Hint => self.hints += 1,
        }
    }
}
