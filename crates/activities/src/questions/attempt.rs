//! One pupil at one question.

use parity_core::{
    Group,
    block::ParityBlock,
    check_digit::Scheme,
    nim::{IllegalMove, Move},
};
use serde::{Deserialize, Serialize};

use super::{
    Answer, Mistake, Question,
    check::{Data, TEN},
    exam::{Exam, cell, pack_place},
    mark, pack, usual_mistakes,
};
use crate::model::typed::plain;

/// The hints are a short tip, the start of the table, and the worked solution.
pub const HINTS: u8 = 3;
pub const LARGEST_ANSWER: Answer = 9999;
/// Enough for any total of digits or bytes.
pub const LONGEST_NOTE: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Type(String),
    TypeBit(String),
    /// A row and a column of a block, from 0.
    PickBit(usize, usize),
    ChoosePile(usize),
    Pick(Move),
    TurnCard(Group),
    /// Writes in a box of the pupil's own working.
    Note(u8, String),
    Check,
    /// Answers a question that has two choices.
    Choose(bool),
    Hint,
}

/// An entry that is not an answer at all. It is not marked, and says nothing about the solution.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Empty,
    /// It is not a whole number up to [`Question::largest_answer`].
    NotANumber,
    /// It can only be binary, where an ordinary number is wanted.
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
    /// The pupil's own working, by the number of its box. It is never marked.
    pub notes: Vec<String>,
    /// The latest answer.
    pub given: Option<Answer>,
    pub hints: u8,
    pub refusal: Option<Refusal>,
}

/// What has been typed or picked, checked or not.
#[derive(Serialize, Deserialize)]
pub struct Entry {
    /// The question, its latest answer and its hints.
    made_for: (String, Option<Answer>, u8),
    typed: String,
    typed_bit: String,
    pile: usize,
    cards: Answer,
    notes: Vec<String>,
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

/// The modulus itself, and a usual mistake of any size, are wrong answers and so are not refused.
fn read_check(typed: &str, number: Option<Answer>, data: &Data) -> Result<Answer, Refusal> {
    // A Cyrillic keyboard has its own letter of this shape.
    if data.scheme == Scheme::Isbn10 && matches!(typed, "X" | "x" | "Х" | "х" | "×") {
        return Ok(TEN);
    }
    let is_usual = |number| data.usual_mistakes().iter().any(|&(_, given)| given == number);
    number.filter(|&number| number <= data.modulus() || is_usual(number)).ok_or(Refusal::NotANumber)
}

impl Attempt {
    pub fn new(question: Question) -> Self {
        Self {
            question,
            typed: String::new(),
            typed_bit: String::new(),
            pile: 0,
            cards: 0,
            notes: Vec::new(),
            given: None,
            hints: 0,
            refusal: None,
        }
    }

    fn stage(&self) -> (String, Option<Answer>, u8) {
        (self.question.write(), self.given, self.hints)
    }

    pub fn entry(&self) -> Entry {
        let Self { typed, typed_bit, pile, cards, notes, .. } = self.clone();
        Entry { made_for: self.stage(), typed, typed_bit, pile, cards, notes }
    }

    /// Does nothing if the entry was made for another question, or for this one at another stage. The next pupil
    /// may have opened it afresh.
    pub fn restore(&mut self, Entry { made_for, typed, typed_bit, pile, cards, notes }: Entry) {
        if made_for == self.stage() {
            *self = Self { typed, typed_bit, pile, cards, notes, ..*self };
        }
    }

    /// Whether the pupil has rough work that no hint or solution has replaced.
    pub fn has_notes(&self) -> bool {
        self.hints < 2 && !self.is_finished() && self.notes.iter().any(|note| !note.is_empty())
    }

    pub fn note(&self, place: u8) -> &str {
        self.notes.get(usize::from(place)).map_or("", String::as_str)
    }

    pub fn result(&self) -> Option<Result<(), Mistake>> {
        self.given.map(|answer| mark(&self.question, answer))
    }

    /// Whether the solution is showing.
    pub fn is_finished(&self) -> bool {
        self.hints == HINTS || self.result() == Some(Ok(()))
    }

    fn entered_place(&self, block: &ParityBlock) -> Result<Answer, Refusal> {
        let digit = |typed| cleaned(typed).parse::<u16>().ok().filter(|&number| number < 10).map(usize::from);
        let place = digit(&self.typed).zip(digit(&self.typed_bit)).map(|(byte, bit)| pack_place(byte, bit));
        place
            .filter(|&answer| cell(block, answer).is_some())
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
            (number, Question::Exam(Exam::Check(data))) => read_check(&typed, number, &data),
            (Some(take), Question::Move(position, _)) => {
                let chosen = Move { pile: self.pile, take };
                position.after(chosen).map(|_| pack(chosen)).map_err(Refusal::Illegal)
            }
            (None, Question::Move(..)) => Err(Refusal::NotANumber),
            (number, _) => self.entered_number(&typed, number),
        }
    }

    fn entered_number(&self, typed: &str, number: Option<Answer>) -> Result<Answer, Refusal> {
        let possible = number.filter(|&number| number <= self.question.largest_answer());
        let has_only_bits = typed.bytes().all(|symbol| b"01 ".contains(&symbol));
        let is_padded = typed.starts_with('0') && number > Some(1);
        if has_only_bits && (possible.is_none() || is_padded) {
            return Err(Refusal::Binary);
        }
        // A sum with carries is a wrong answer to "What is…?", however large. It is no answer to "Which
        // square?".
        let asks_for_square = matches!(self.question, Question::Flip(..) | Question::Turned(_));
        let is_usual =
            |number: &Answer| usual_mistakes(&self.question).iter().any(|(_, given)| given == number);
        possible.or(number.filter(|number| !asks_for_square && is_usual(number))).ok_or(Refusal::NotANumber)
    }

    pub fn reduce(&mut self, action: Action) {
        if self.is_finished() {
            return;
        }
        self.refusal = None;
        match action {
            Action::Type(typed) => self.typed = typed,
            Action::TypeBit(typed) => self.typed_bit = typed,
            Action::PickBit(row, column) => {
                (self.typed, self.typed_bit) = ((row + 1).to_string(), (column + 1).to_string())
            }
            Action::ChoosePile(pile) => self.pile = pile,
            Action::Pick(Move { pile, take }) => (self.pile, self.typed) = (pile, take.to_string()),
            Action::TurnCard(card) => self.cards ^= card.value(),
            Action::Note(place, text) => {
                self.notes.resize(self.notes.len().max(usize::from(place) + 1), String::new());
                self.notes[usize::from(place)] = text.chars().take(LONGEST_NOTE).collect();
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
