//! One pupil at one question.

use parity_core::{
    Group,
    block::ParityBlock,
    nim::{IllegalMove, Move},
};

use super::{
    Answer, Mistake, Question,
    exam::{Exam, cell, pack_place},
    mark, pack, usual_mistakes,
};
use crate::kit::typed::plain;

/// A nudge, the table begun, and the worked solution.
pub const HINTS: u8 = 3;
pub const LARGEST_ANSWER: Answer = 9999;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Type(String),
    TypeBit(String),
    /// A row and a column of a block, from 0.
    PickBit(usize, usize),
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
    NoSuchPlace {
        rows: usize,
        columns: usize,
    },
    /// It is not a row of this many bits.
    NotBits(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub question: Question,
    pub typed: String,
    /// For a block, `typed` is the byte's number and this is the bit's.
    pub typed_bit: String,
    pub pile: usize,
    /// What the face-up cards add up to.
    pub cards: Answer,
    /// The latest answer.
    pub given: Option<Answer>,
    pub hints: u8,
    pub refusal: Option<Refusal>,
}

fn cleaned(typed: &str) -> String {
    plain(typed).trim().trim_end_matches('.').to_owned()
}

fn read_message(typed: &str, count: usize) -> Result<Answer, Refusal> {
    let digits: Vec<u8> = typed.bytes().filter(|symbol| !b" ,".contains(symbol)).collect();
    if digits.len() != count || !digits.iter().all(|digit| b"01".contains(digit)) {
        return Err(Refusal::NotBits(count));
    }
    Ok(digits.iter().fold(0, |number, digit| number * 2 + Answer::from(digit - b'0')))
}

impl Attempt {
    pub fn new(question: Question) -> Self {
        Self {
            question,
            typed: String::new(),
            typed_bit: String::new(),
            pile: 0,
            cards: 0,
            given: None,
            hints: 0,
            refusal: None,
        }
    }

    pub fn result(&self) -> Option<Result<(), Mistake>> {
        self.given.map(|answer| mark(&self.question, answer))
    }

    /// Whether the solution is showing.
    pub fn is_finished(&self) -> bool {
        self.hints == HINTS || self.result() == Some(Ok(()))
    }

    /// A usual mistake may name a place beyond the block. That is marked, so that it can be explained.
    fn entered_place(&self, block: &ParityBlock) -> Result<Answer, Refusal> {
        let digit = |typed| cleaned(typed).parse::<u16>().ok().filter(|&number| number < 10).map(usize::from);
        let is_usual = |answer| usual_mistakes(&self.question).iter().any(|&(_, given)| given == answer);
        let place = digit(&self.typed).zip(digit(&self.typed_bit)).map(|(byte, bit)| pack_place(byte, bit));
        place
            .filter(|&answer| cell(block, answer).is_some() || is_usual(answer))
            .ok_or(Refusal::NoSuchPlace { rows: block.rows(), columns: block.columns() })
    }

    pub fn entered(&self) -> Result<Answer, Refusal> {
        let typed = cleaned(&self.typed);
        match (typed.parse().ok().filter(|&number| number <= LARGEST_ANSWER), self.question) {
            (_, Question::Binary { number, .. }) if self.cards == 0 && number != 0 => Err(Refusal::Empty),
            (_, Question::Binary { .. }) => Ok(self.cards),
            (_, Question::Exam(Exam::Block(block, _))) => self.entered_place(&block),
            _ if typed.is_empty() => Err(Refusal::Empty),
            (_, Question::Exam(Exam::Vote(received))) => read_message(&typed, received.voted().count()),
            (Some(take), Question::Move(position, _)) => {
                let chosen = Move { pile: self.pile, take };
                position.after(chosen).map(|_| pack(chosen)).map_err(Refusal::Illegal)
            }
            (number, _) => number.ok_or(Refusal::NotANumber),
        }
    }

    fn is_right_only_in_binary(&self) -> bool {
        let solution = self.question.solution();
        !matches!(self.question, Question::Move(..) | Question::Binary { .. } | Question::Exam(_))
            && self.entered() != Ok(solution)
            && Answer::from_str_radix(&cleaned(&self.typed), 2) == Ok(solution)
    }

    pub fn reduce(&mut self, action: Action) {
        if self.is_finished() {
            return;
        }
        let asked_about_binary = self.refusal.take() == Some(Refusal::Binary);
        match action {
            Action::Type(typed) => self.typed = typed,
            Action::TypeBit(typed) => self.typed_bit = typed,
            Action::PickBit(row, column) => {
                (self.typed, self.typed_bit) = ((row + 1).to_string(), (column + 1).to_string())
            }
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
