//! Send a word or a picture down a noisy line, with no code and with each code.

mod trials;

use parity_core::{Bits, line::Code};

pub use self::trials::{Arrival, CODES, Line, Piece, TRIALS};
use crate::{
    model::{
        Activity, Direction, Reversible,
        dice::Dice,
        link::{Link, LinkError, Params, Problem, Shown, Switch, parameters},
        named,
    },
    teachable::{Cue, Hide, Show, Teachable},
};

parameters! {
    WHAT: Kind = "what",
    TEXT: String = "text",
    PICTURE: Bits = "picture",
    NOISE: u8 = "noise",
    SEED: u32 = "seed",
    RESEND: Switch = "resend",
    PLOT: bool = "plot",
    REVEAL: Shown = "reveal",
}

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
    Resend(bool),
    Send,
    SendMany,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sending {
    pub kind: Kind,
    /// The latest text of an allowed length.
    pub word: String,
    /// What is in the field, which may be too long or empty.
    pub typed: String,
    pub picture: Bits,
    pub line: Line,
    /// Whether the message has been sent.
    pub reveal: Shown,
    pub is_plotted: bool,
    /// For a lesson that has not met the Hamming code.
    hides_hamming: bool,
}

impl Sending {
    /// The codes that race.
    pub fn codes(&self) -> Vec<Code> {
        CODES.into_iter().filter(|&code| !(self.hides_hamming && code == Code::Hamming)).collect()
    }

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

impl Activity for Sending {
    const NAME: &'static str = "send";
    const PARAMETERS: &'static [&'static [&'static str]] = &[param::ALL];
    type Action = Action;

    fn open(params: &Params, _: &mut Dice) -> Result<Self, LinkError> {
        let word = params.read(param::TEXT, |text| match text.len() {
            1..=MOST_BYTES => Ok(text.to_owned()),
            bytes => Err(Problem::Bytes(bytes)),
        })?;
        let (word, picture) =
            (word.unwrap_or("Parity".into()), params.bits(param::PICTURE, SIDE * SIDE, SIDE * SIDE)?);
        let is_bare = param::ALL.iter().all(|&name| name == param::RESEND.name || !params.has_name(name));
        Ok(Self {
            kind: params.choice(param::WHAT)?.unwrap_or(if picture.is_some() || is_bare {
                Kind::Picture
            } else {
                Kind::Word
            }),
            typed: word.clone(),
            word,
            picture: picture.unwrap_or(Bits::of_number(SMILE, SIDE * SIDE)),
            line: Line {
                noise: params.number(param::NOISE, 0..=MOST_NOISE)?.unwrap_or(5),
                seed: params.number(param::SEED, 0..=u32::MAX)?.unwrap_or(0),
                // A link with a seed stands for particular results, which resending would change.
                resends: params
                    .choice(param::RESEND)?
                    .map_or(!params.has(param::SEED), |switch| switch == Switch::On),
            },
            reveal: params.choice(param::REVEAL)?.unwrap_or(Shown::None),
            is_plotted: params.switch(param::PLOT)?,
            hides_hamming: false,
        })
    }

    fn link(&self) -> String {
        Link::to(Self::NAME)
            .set(param::WHAT, self.kind)
            .text(param::TEXT, &self.word)
            .optional(param::PICTURE, (self.picture.number() != SMILE).then_some(self.picture))
            .set(param::NOISE, self.line.noise)
            .set(param::SEED, self.line.seed)
            .optional(param::RESEND, self.line.resends.then_some(Switch::On))
            .switch(param::PLOT, self.is_plotted)
            .set(param::REVEAL, self.reveal)
            .finish()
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
            Action::Noise(noise) => {
                self.line.noise = noise.min(MOST_NOISE);
                return;
            }
            Action::Resend(resends) => {
                self.line.resends = resends;
                return;
            }
            Action::Send | Action::SendMany if self.refusal().is_some() => {}
            Action::Send | Action::SendMany => {
                (self.line.seed, self.is_plotted) = (dice.seed() as u32, action == Action::SendMany);
                self.reveal = Shown::All;
                return;
            }
        }
        // A changed message has not been sent yet.
        self.reveal = Shown::None;
    }
}

impl Reversible for Sending {
    fn position(&self) -> impl Eq {
        self.picture
    }

    fn restore(&mut self, target: &Self, _: Direction) {
        (self.picture, self.reveal) = (target.picture, target.reveal);
    }
}

impl Teachable for Sending {
    fn give_cue(&mut self, cue: Cue, _: &mut Dice) -> Option<()> {
        match cue {
            Cue::Show(Show::All) => self.reveal = Shown::All,
            Cue::Hide(Hide::Hamming) => self.hides_hamming = true,
            _ => return None,
        }
        Some(())
    }
}
