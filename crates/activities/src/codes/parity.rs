//! One parity bit: set it, and see which errors it notices.

use parity_core::{Bits, Parity};

use crate::{
    model::{
        Activity, Direction, Reversible,
        dice::Dice,
        link::{Link, LinkError, Params, Shown, parameters},
        typed::{Reading, bits::ParityAt},
    },
    questions::{Question, exam::Exam},
    teachable::{Cue, Fact, Show, Teachable},
};

parameters! {
    BITS: Bits = "bits",
    PARITY: Parity = "parity",
    PARITY_AT: ParityAt = "parity-at",
    ANSWER: u8 = "answer",
    GIVEN: bool = "given",
    ERRORS: Bits = "errors",
    REVEAL: Shown = "reveal",
}

pub const MOST_BITS: usize = 32;
/// An ASCII character, which makes a byte with its parity bit.
const USUAL_BITS: usize = 7;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    FlipData(usize),
    Answer(bool),
    /// Flips a bit in transit, or flips it back.
    Damage(usize),

    NewData,
    Load(Reading<Bits>),
    Parity(Parity),
    ParityAt(ParityAt),
    Reveal(Shown),
}

#[derive(Clone, Debug, PartialEq)]
pub struct ParityBit {
    pub data: Bits,
    pub parity: Parity,
    pub parity_at: ParityAt,
    pub answer: Option<bool>,
    /// Whether the parity bit was added for the pupil.
    pub is_given: bool,
    /// A 1 for each bit that was flipped in transit, in the order that they are sent.
    pub errors: Bits,
    pub reveal: Shown,
    /// What was typed, until the next action.
    pub loaded: Option<Reading<Bits>>,
}

/// Random bits with enough ones to pair off, and some zeros between them.
fn mixed_bits(dice: &mut Dice) -> Bits {
    loop {
        let bits = dice.bits(USUAL_BITS);
        if (3..=5).contains(&bits.ones()) {
            return bits;
        }
    }
}

impl ParityBit {
    fn new(data: Bits, parity: Parity, parity_at: ParityAt, reveal: Shown) -> Self {
        Self {
            data,
            parity,
            parity_at,
            answer: None,
            is_given: false,
            errors: Bits::of_number(0, data.count() + 1),
            reveal,
            loaded: None,
        }
    }

    /// Once it has been set, the parity bit follows the data and the rule. The errors stay.
    fn change(&mut self, data: Bits, parity: Parity) {
        let was_right = self.answer == Some(self.bit());
        (self.data, self.parity) = (data, parity);
        self.answer = was_right.then(|| self.bit());
    }

    pub fn bit(&self) -> bool {
        self.parity.bit_for(self.data)
    }

    /// Whether the parity bit has been given, answered rightly or revealed, so that the bits can be sent.
    pub fn is_set(&self) -> bool {
        self.is_given || self.answer == Some(self.bit()) || self.reveal == Shown::All
    }

    /// Whether errors have got past the receiver.
    pub fn is_fooled(&self) -> bool {
        self.is_set() && self.errors.ones() > 0 && self.parity.holds(self.received())
    }

    /// Where the parity bit is in what is sent.
    pub fn parity_index(&self) -> usize {
        if self.parity_at == ParityAt::First { 0 } else { self.data.count() }
    }

    /// `data`, with `bit` in the parity bit's place.
    pub fn joined(&self, data: Bits, bit: bool) -> Bits {
        match self.parity_at {
            ParityAt::First => [bit].into_iter().chain(data.iter()).collect(),
            ParityAt::Last => data.followed_by(bit),
        }
    }

    /// Each error stays on its own bit.
    fn move_parity_bit(&mut self, parity_at: ParityAt) {
        let (errors, at) = (self.errors, self.parity_index());
        let in_data =
            (0..errors.count()).filter(|&index| index != at).map(|index| errors.is_one(index)).collect();
        self.parity_at = parity_at;
        self.errors = self.joined(in_data, errors.is_one(at));
    }

    pub fn sent(&self) -> Bits {
        self.joined(self.data, self.bit())
    }

    pub fn received(&self) -> Bits {
        Bits::of_number(self.sent().number() ^ self.errors.number(), self.errors.count())
    }
}

impl Activity for ParityBit {
    const NAME: &'static str = "parity";
    const PARAMETERS: &'static [&'static [&'static str]] = &[param::ALL];
    type Action = Action;

    fn open(params: &Params, dice: &mut Dice) -> Result<Self, LinkError> {
        let data = params.bits(param::BITS, 1, MOST_BITS)?.unwrap_or_else(|| mixed_bits(dice));
        let mut state = Self::new(
            data,
            params.choice(param::PARITY)?.unwrap_or(Parity::Even),
            params.choice(param::PARITY_AT)?.unwrap_or(ParityAt::Last),
            params.choice(param::REVEAL)?.unwrap_or(Shown::None),
        );
        state.answer = params.number(param::ANSWER, 0..=1)?.map(|bit| bit == 1);
        state.is_given = params.switch(param::GIVEN)? || !params.has_any(param::ALL);
        state.errors =
            params.bits(param::ERRORS, data.count() + 1, data.count() + 1)?.unwrap_or(state.errors);
        Ok(state)
    }

    fn link(&self) -> String {
        Link::to(Self::NAME)
            .set(param::BITS, self.data)
            .set(param::PARITY, self.parity)
            .unusual(param::PARITY_AT, self.parity_at, ParityAt::Last)
            .optional(param::ANSWER, self.answer.map(u8::from))
            .switch(param::GIVEN, self.is_given)
            .optional(param::ERRORS, (self.errors.ones() > 0).then_some(self.errors))
            .set(param::REVEAL, self.reveal)
            .finish()
    }

    fn reduce(&mut self, action: Action, dice: &mut Dice) {
        self.loaded = None;
        match action {
            Action::FlipData(index) => self.change(self.data.turned(index), self.parity),
            Action::Answer(bit) if !self.is_set() => self.answer = Some(bit),
            Action::Damage(index) if self.is_set() => self.errors = self.errors.turned(index),
            Action::Answer(_) | Action::Damage(_) => {}
            Action::NewData => {
                *self = Self::new(dice.bits(self.data.count()), self.parity, self.parity_at, Shown::None)
            }
            Action::Load(reading) => {
                if reading.value != self.data {
                    *self = Self::new(reading.value, self.parity, self.parity_at, self.reveal);
                }
                self.loaded = Some(reading);
            }
            Action::Parity(parity) if parity == self.parity => {}
            Action::Parity(parity) => self.change(self.data, parity),
            Action::ParityAt(parity_at) => self.move_parity_bit(parity_at),
            Action::Reveal(reveal) => self.reveal = reveal,
        }
    }
}

impl Reversible for ParityBit {
    fn position(&self) -> impl Eq {
        (self.data, self.parity, self.parity_at, self.answer, self.is_given, self.errors)
    }

    fn restore(&mut self, target: &Self, _: Direction) {
        *self = Self { loaded: None, ..*target };
    }
}

impl Teachable for ParityBit {
    fn give_cue(&mut self, cue: Cue, dice: &mut Dice) -> Option<()> {
        match cue {
            Cue::Show(Show::All) => self.reveal = Shown::All,
            Cue::Renew => self.reduce(Action::NewData, dice),
            _ => return None,
        }
        Some(())
    }

    fn facts(&self) -> Vec<(&'static str, Fact)> {
        vec![
            ("ones", Fact::Number(self.data.ones() as u16)),
            ("parity-bit", Fact::Number(self.bit().into())),
            ("wrong-bit", Fact::Number((!self.bit()).into())),
            ("is-fooled", Fact::Flag(self.is_fooled())),
        ]
    }

    fn questions(&self) -> Vec<Question> {
        vec![Question::Exam(Exam::ParityBit(self.data, self.parity))]
    }
}
