//! Majority voting: read a message that was sent three times over, and then try to fool the vote.

use parity_core::Bits;

use crate::{
    model::{
        Activity, Direction, Reversible,
        dice::Dice,
        link::{Link, LinkError, Params, Problem, Shown, parameters},
        typed::{
            Reading,
            bits::{self, BitsError},
        },
    },
    questions::{Question, exam::Exam},
    teachable::{Cue, Fact, Show, Teachable},
};

parameters! {
    BITS: Bits = "bits",
    SENT: Bits = "sent",
    ANSWER: Bits = "answer",
    REVEAL: Shown = "reveal",
}

pub const MOST_BITS: usize = 48;
const USUAL_MESSAGE: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Answers that the next three bits stand for this one.
    Answer(bool),
    /// Turns one of the received bits, once the message has been read.
    Damage(usize),
    NewMessage,
    Load(Reading<Bits>),
    Reveal(Shown),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Vote {
    pub received: Bits,
    /// The message that the vote gave before the pupil damaged any bit.
    pub message: Bits,
    /// The pupil's reading so far. Only its last bit can be wrong.
    pub answer: Bits,
    pub reveal: Shown,
    /// What was typed, until the next action.
    pub loaded: Option<Reading<Bits>>,
}

pub fn read_threes(text: &str) -> Result<Reading<Bits>, BitsError> {
    let reading = bits::read(text, 3, MOST_BITS)?;
    match reading.value.count() {
        count if count.is_multiple_of(3) => Ok(reading),
        count => Err(BitsError::NotInThrees(count)),
    }
}

/// A tripled message, with one error in each triple but the first.
fn noisy(length: usize, dice: &mut Dice) -> Bits {
    (1..length)
        .fold(dice.bits(length).tripled(), |received, three| received.turned(three * 3 + dice.below(3)))
}

impl Vote {
    fn new(received: Bits, reveal: Shown) -> Self {
        Self { received, message: received.voted(), answer: Bits::default(), reveal, loaded: None }
    }

    /// How many bits the pupil has read rightly.
    pub fn read_so_far(&self) -> usize {
        self.answer.iter().zip(self.message.iter()).take_while(|(given, right)| given == right).count()
    }

    pub fn has_slipped(&self) -> bool {
        self.read_so_far() < self.answer.count()
    }

    pub fn is_read(&self) -> bool {
        self.answer == self.message || self.reveal == Shown::All || self.is_fooled()
    }

    pub fn is_fooled(&self) -> bool {
        self.received.voted() != self.message
    }
}

impl Activity for Vote {
    const NAME: &'static str = "vote";
    const PARAMETERS: &'static [&'static [&'static str]] = &[param::ALL];
    type Action = Action;

    fn open(params: &Params, dice: &mut Dice) -> Result<Self, LinkError> {
        let given = params.read(param::BITS, |text| read_threes(text).map_err(Problem::Bits))?;
        let received = given.map_or_else(|| noisy(USUAL_MESSAGE, dice), |reading| reading.value);
        let (mut state, length) =
            (Self::new(received, params.choice(param::REVEAL)?.unwrap_or(Shown::None)), received.count() / 3);
        state.message = params.bits(param::SENT, length, length)?.unwrap_or(state.message);
        state.answer = params.bits(param::ANSWER, 1, length)?.unwrap_or_default();
        if state.read_so_far() + 1 < state.answer.count() {
            return Err(params.refuse(param::ANSWER, Problem::Contradiction));
        }
        Ok(state)
    }

    fn link(&self) -> String {
        Link::to(Self::NAME)
            .set(param::BITS, self.received)
            .optional(param::SENT, self.is_fooled().then_some(self.message))
            .optional(param::ANSWER, (self.answer.count() > 0).then_some(self.answer))
            .set(param::REVEAL, self.reveal)
            .finish()
    }

    fn reduce(&mut self, action: Action, dice: &mut Dice) {
        self.loaded = None;
        match action {
            Action::Answer(bit) if !self.is_read() => {
                self.answer = self.answer.iter().take(self.read_so_far()).chain([bit]).collect();
            }
            Action::Damage(index) if self.is_read() => self.received = self.received.turned(index),
            Action::Answer(_) | Action::Damage(_) => {}
            Action::NewMessage => *self = Self::new(noisy(self.message.count(), dice), Shown::None),
            Action::Load(reading) if reading.value == self.received => self.loaded = Some(reading),
            Action::Load(reading) => {
                *self = Self::new(reading.value, self.reveal);
                self.loaded = Some(reading);
            }
            Action::Reveal(reveal) => self.reveal = reveal,
        }
    }
}

impl Reversible for Vote {
    fn position(&self) -> impl Eq {
        (self.received, self.message, self.answer)
    }

    fn restore(&mut self, target: &Self, _: Direction) {
        *self = Self { loaded: None, ..*target };
    }
}

impl Teachable for Vote {
    fn give_cue(&mut self, cue: Cue, dice: &mut Dice) -> Option<()> {
        match cue {
            Cue::Show(Show::All) => self.reveal = Shown::All,
            Cue::Renew => self.reduce(Action::NewMessage, dice),
            _ => return None,
        }
        Some(())
    }

    fn facts(&self) -> Vec<(&'static str, Fact)> {
        vec![("message", Fact::Notation(bits::write(self.message)))]
    }

    fn questions(&self) -> Vec<Question> {
        vec![Question::Exam(Exam::Vote(self.received))]
    }
}
