//! One pupil at one question.

use parity_core::{
    Group,
    nim::{IllegalMove, Move},
};

use super::{Answer, Mistake, Question, Topic, mark, pack};
use crate::kit::typed::plain;

/// A nudge, the table begun, and the worked solution.
pub const HINTS: u8 = 3;
pub const LARGEST_ANSWER: Answer = 9999;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Type(String),
    ChoosePile(usize),
    Pick(Move),
    TurnCard(Group),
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
    /// Right if read as binary. Checking it again means that it was an ordinary number.
    Binary,
    Illegal(IllegalMove),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub question: Question,
    pub typed: String,
    pub pile: usize,
    /// What the face-up cards add up to.
    pub cards: Answer,
    /// The latest answer.
    pub given: Option<Answer>,
    pub hints: u8,
    pub refusal: Option<Refusal>,
}

impl Attempt {
    pub fn new(question: Question) -> Self {
        Self { question, typed: String::new(), pile: 0, cards: 0, given: None, hints: 0, refusal: None }
    }

    pub fn result(&self) -> Option<Result<(), Mistake>> {
        self.given.map(|answer| mark(&self.question, answer))
    }

    /// Whether the solution is showing.
    pub fn is_finished(&self) -> bool {
        self.hints == HINTS || self.result() == Some(Ok(()))
    }

    fn cleaned(&self) -> String {
        plain(&self.typed).trim().trim_end_matches('.').to_owned()
    }

    pub fn entered(&self) -> Result<Answer, Refusal> {
        let typed = self.cleaned();
        match (typed.parse().ok().filter(|&number| number <= LARGEST_ANSWER), self.question) {
            (_, Question::Binary { number, .. }) if self.cards == 0 && number != 0 => Err(Refusal::Empty),
            (_, Question::Binary { .. }) => Ok(self.cards),
            _ if typed.is_empty() => Err(Refusal::Empty),
            (Some(take), Question::Move(position, _)) => {
                let chosen = Move { pile: self.pile, take };
                position.after(chosen).map(|_| pack(chosen)).map_err(Refusal::Illegal)
            }
            (number, _) => number.ok_or(Refusal::NotANumber),
        }
    }

    fn is_right_only_in_binary(&self) -> bool {
        let solution = self.question.solution();
        !matches!(self.question.topic(), Topic::Move | Topic::Binary)
            && self.entered() != Ok(solution)
            && Answer::from_str_radix(&self.cleaned(), 2) == Ok(solution)
    }

    pub fn reduce(&mut self, action: Action) {
        if self.is_finished() {
            return;
        }
        let asked_about_binary = self.refusal.take() == Some(Refusal::Binary);
        match action {
            Action::Type(typed) => self.typed = typed,
            Action::ChoosePile(pile) => self.pile = pile,
            Action::Pick(Move { pile, take }) => (self.pile, self.typed) = (pile, take.to_string()),
            Action::TurnCard(card) => self.cards ^= card.value(),
            Action::Check if self.is_right_only_in_binary() && !asked_about_binary => {
                self.refusal = Some(Refusal::Binary)
            }
            Action::Check => match self.entered() {
                Ok(answer) => self.given = Some(answer),
                Err(refusal) => self.refusal = Some(refusal),
            },
            Action::Choose(yes) => self.given = Some(yes.into()),
            Action::Hint => self.hints += 1,
        }
    }
}
