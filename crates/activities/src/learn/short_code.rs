//! Nine characters that stand for a link, for devices that cannot scan. docs/formats.md has the layout.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    assignment::Assignment,
    result_code::symbols::{ALPHABET, is_gap, symbol_value},
};
use crate::{
    material::{
        path_paper::{self, PathPaper},
        route::Stop,
    },
    model::{
        Activity, Named,
        dice::{Dice, check_of},
        link::Params,
        typed,
    },
    questions::{
        Level, Topic, Version,
        paper::{self, Paper},
    },
};

pub const LENGTH: usize = 9;
/// Read as a number in base 32, every code leaves 1 when divided by this prime. A wrong character changes the
/// number by d × 32ⁿ, and a swap of neighbours by d × 31 × 32ⁿ, with d below 32. The prime divides neither.
const MODULUS: u64 = 113;

const FIRST_SEED: u32 = 1000;
/// How many values there is room for: of the seed, the topics, the level, the count and the version.
const PAPER_FIELDS: [u64; 5] = [9000, 1 << 16, 4, 30, 4];
/// The numbers below this are papers. Each other kind of work has [`KIND_SIZE`] numbers after them.
const PAPERS: u64 = 9000 * (1 << 16) * 4 * 30 * 4;
const KIND_SIZE: u64 = 1 << 30;
const SLIDE: u64 = 0;
const JOINING: u64 = 1;
const PATH: u64 = 2;
const BEATS: u64 = 64;
/// How many stops there is room for.
const STOPS: u64 = 16;

/// A step of one of our lessons, after some of its reveals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepKey {
    /// Made from the names that links use, which stay the same when steps move.
    pub names: u32,
    pub beat: usize,
}

impl StepKey {
    pub fn new(lesson: &str, step: &str, beat: usize) -> Self {
        Self { names: check_of(&format!("{lesson}.{step}")), beat }
    }
}

/// What a code opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    Homework(Paper),
    /// The lesson itself, at this step.
    Slide(StepKey),
    /// What Join in offers at this step.
    Joining(StepKey),
    Path(PathPaper),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// It has this many characters.
    Length(usize),
    /// No code has this character.
    Character(char),
    Check,
    /// The check fits, but this release has no such work.
    Unknown,
}

/// The number that a code holds, without its check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShortCode(u64);

impl ShortCode {
    /// Returns `None` if the work does not fit in a code.
    pub fn of(work: Work) -> Option<Self> {
        let of_step = |kind, StepKey { names, beat }| {
            let beat = Some(beat as u64).filter(|&beat| beat < BEATS)?;
            Some(Self::of_kind(kind, u64::from(names) * BEATS + beat))
        };
        match work {
            Work::Homework(paper) => paper_number(paper).map(Self),
            Work::Slide(step) => of_step(SLIDE, step),
            Work::Joining(step) => of_step(JOINING, step),
            Work::Path(PathPaper { seed, last }) => {
                let number = u64::from(seed) * STOPS + last.index() as u64;
                (number < KIND_SIZE).then(|| Self::of_kind(PATH, number))
            }
        }
    }

    fn of_kind(kind: u64, number: u64) -> Self {
        Self(PAPERS + kind * KIND_SIZE + number)
    }

    /// The code for a link that sets a pupil work, without its title and its form.
    pub fn of_link(params: &Params) -> Option<Self> {
        if params.text(Params::SHOW) != Ok(Some(Assignment::NAME)) || !params.has(paper::param::SEED) {
            return None;
        }
        if params.has(path_paper::param::UP_TO) {
            return Self::of(Work::Path(PathPaper::read(params, &mut Dice::new(0)).ok()?));
        }
        Self::of(Work::Homework(Paper::read(params, &mut Dice::new(0)).ok()?))
    }

    pub fn read(text: &str) -> Result<Self, Slip> {
        let text = typed::plain(text);
        let symbols = text.chars().filter(|&symbol| !is_gap(symbol));
        let values: Vec<u8> = symbols
            .map(|symbol| symbol_value(symbol).ok_or(Slip::Character(symbol)))
            .collect::<Result<_, _>>()?;
        if values.len() != LENGTH {
            return Err(Slip::Length(values.len()));
        }
        let number = values.iter().fold(0, |number, &value| number * 32 + u64::from(value));
        if number % MODULUS == 1 { Ok(Self(number / MODULUS)) } else { Err(Slip::Check) }
    }

    pub fn work(self) -> Result<Work, Slip> {
        let Some(other) = self.0.checked_sub(PAPERS) else {
            return numbered_paper(self.0).map(Work::Homework).ok_or(Slip::Unknown);
        };
        let number = other % KIND_SIZE;
        let step = StepKey { names: (number / BEATS) as u32, beat: (number % BEATS) as usize };
        match other / KIND_SIZE {
            SLIDE => Ok(Work::Slide(step)),
            JOINING => Ok(Work::Joining(step)),
            PATH => {
                let last = *Stop::ALL.get((number % STOPS) as usize).ok_or(Slip::Unknown)?;
                Ok(Work::Path(PathPaper { seed: (number / STOPS) as u32, last }))
            }
            _ => Err(Slip::Unknown),
        }
    }
}

/// In threes, between hyphens.
impl fmt::Display for ShortCode {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let number = self.0 * MODULUS + 1;
        (0..LENGTH).rev().try_for_each(|place| {
            let symbol = char::from(ALPHABET[(number >> (5 * place)) as usize % 32]);
            write!(out, "{symbol}{}", if place % 3 == 0 && place > 0 { "-" } else { "" })
        })
    }
}

fn paper_number(Paper { version, seed, topics, level, count }: Paper) -> Option<u64> {
    let seed = seed.checked_sub(FIRST_SEED)?;
    let fields = [seed, topics, level.index() as u32, u32::from(count) - 1, version.index() as u32];
    fields
        .into_iter()
        .map(u64::from)
        .zip(PAPER_FIELDS)
        .try_fold(0, |number, (field, room)| (field < room).then_some(number * room + field))
}

fn numbered_paper(mut number: u64) -> Option<Paper> {
    let mut fields = [0; 5];
    for (field, room) in fields.iter_mut().zip(PAPER_FIELDS).rev() {
        (*field, number) = ((number % room) as usize, number / room);
    }
    let [seed, topics, level, count, version] = fields;
    let paper = Paper {
        version: *Version::ALL.get(version)?,
        seed: seed as u32 + FIRST_SEED,
        topics: topics as u32,
        level: *Level::ALL.get(level)?,
        count: count as u8 + 1,
    };
    (topics != 0 && topics >> Topic::ALL.len() == 0 && paper.fits_its_version()).then_some(paper)
}
