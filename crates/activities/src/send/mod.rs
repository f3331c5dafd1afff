//! Send a word or a picture down a noisy line, bare and under each code.

mod trials;

use parity_core::Bits;

pub use self::trials::{Arrival, CODES, TRIALS, arrival, successes};
use crate::kit::{
    dice::Dice,
    link::{Link, LinkError, Params, Problem, Shown, named},
    typed::bits,
    undoable::Puzzle,
};

pub const MOST_BYTES: usize = 32;
/// In percent.
pub const MOST_NOISE: u8 = 20;
/// The picture's side, in pixels. A row is a byte.
pub const SIDE: usize = 8;
const SMILE: u64 = 0x3C42_A581_A599_423C;

named! {
    pub enum Kind { Word = "word", Picture = "picture" }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Type(String),
    TurnPixel(usize),
    ClearPicture,
    Kind(Kind),
    Noise(u8),
    Send,
    SendMany,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sending {
    pub kind: Kind,
    /// The last text that fitted.
    pub word: String,
    /// What is in the field, which may be too long or empty.
    pub typed: String,
    pub picture: Bits,
    /// The chance that each bit is turned, in percent.
    pub noise: u8,
    /// Settles where the noise strikes.
    pub seed: u32,
    /// Whether the message has been sent.
    pub reveal: Shown,
    pub is_plotted: bool,
}

impl Sending {
    pub fn bytes(&self) -> Vec<u8> {
        match self.kind {
            Kind::Word => self.word.clone().into_bytes(),
            Kind::Picture => self.picture.number().to_be_bytes().to_vec(),
        }
    }

    /// How many bytes were typed, if that is none or too many.
    pub fn refusal(&self) -> Option<usize> {
        Some(self.typed.trim().len())
            .filter(|bytes| self.kind == Kind::Word && !(1..=MOST_BYTES).contains(bytes))
    }
}

impl Puzzle for Sending {
    const NAME: &'static str = "send";
    const PARAMETERS: &'static str = "what text picture noise seed plot reveal";
    type Action = Action;

    fn read(params: &Params, _: &mut Dice) -> Result<Self, LinkError> {
        let word = params.read("text", |text| match text.len() {
            1..=MOST_BYTES => Ok(text.to_owned()),
            bytes => Err(Problem::Bytes(bytes)),
        })?;
        let (word, picture) =
            (word.unwrap_or("Parity".into()), params.bits("picture", SIDE * SIDE, SIDE * SIDE)?);
        Ok(Self {
            kind: params.choice("what")?.unwrap_or(if picture.is_some() {
                Kind::Picture
            } else {
                Kind::Word
            }),
            typed: word.clone(),
            word,
            picture: picture.unwrap_or(Bits::of_number(SMILE, SIDE * SIDE)),
            noise: params.number("noise", 0, MOST_NOISE.into())?.unwrap_or(5) as u8,
            seed: params.number("seed", 0, u32::MAX)?.unwrap_or(0),
            reveal: params.reveal()?,
            is_plotted: params.switch("plot")?,
        })
    }

    fn write(&self, link: &mut Link) {
        link.choice("what", self.kind)
            .text("text", &self.word)
            .optional("picture", (self.picture.number() != SMILE).then(|| bits::write(self.picture)))
            .number("noise", self.noise)
            .number("seed", self.seed)
            .switch("plot", self.is_plotted)
            .choice("reveal", self.reveal);
    }

    fn reduce(&mut self, action: Action, dice: &mut Dice) {
        match action {
            Action::Type(typed) => {
                self.typed = typed;
                if (1..=MOST_BYTES).contains(&self.typed.trim().len()) {
                    self.word = self.typed.trim().to_owned();
                }
            }
            Action::TurnPixel(index) => self.picture = self.picture.turned(index),
            Action::ClearPicture => self.picture = Bits::of_number(0, SIDE * SIDE),
            Action::Kind(kind) if kind == self.kind => return,
            Action::Kind(kind) => self.kind = kind,
            Action::Noise(noise) => return self.noise = noise.min(MOST_NOISE),
            Action::Send | Action::SendMany if self.refusal().is_some() => {}
            Action::Send | Action::SendMany => {
                (self.seed, self.is_plotted) = (dice.seed() as u32, action == Action::SendMany);
                return self.reveal = Shown::All;
            }
        }
        // A changed message has not been sent yet.
        self.reveal = Shown::None;
    }

    fn is_view(action: &Action) -> bool {
        !matches!(action, Action::TurnPixel(_) | Action::ClearPicture)
    }

    /// Only the picture has undo steps.
    fn keep_from(&mut self, shown: &Self) {
        *self = Self { picture: self.picture, reveal: self.reveal, ..shown.clone() };
    }

    fn show_all(&mut self) {
        self.reveal = Shown::All;
    }
}
