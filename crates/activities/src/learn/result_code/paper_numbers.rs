//! The numbers by which a result code names its paper.

use super::{Format, finder::Unreadable};
use crate::{
    material::{any_paper::PaperId, path_paper::PathPaper, route::Stop},
    model::Named,
    questions::{
        Level, Question, Topic, Version,
        paper::{MOST_QUESTIONS, Paper},
        parts::Parts,
    },
};

/// In format 3, the first number is this for a teacher's own set, or an exit ticket's topic counted from 1.
const OWN_SET: u32 = 0;
/// A set's check has this many bits. The number of its class, from 0, stands above them.
const CHECK_BITS: u32 = 20;
/// How many of an exit ticket's bits are packed into each number.
const BITS_A_NUMBER: usize = 4;

type Numbers<'a> = &'a mut dyn FnMut() -> Option<u32>;

/// Result codes count levels from their version's lowest.
fn lowest_level(version: Version) -> u32 {
    (if version == Version::One { Level::One } else { Level::Zero }) as u32
}

pub(super) fn write(paper: &PaperId) -> Vec<u32> {
    match *paper {
        PaperId::Seeded(Paper { version, seed, topics, level, count }) => {
            vec![seed, topics, level as u32 - lowest_level(version), count.into()]
        }
        PaperId::Own { check, count, class } => {
            vec![OWN_SET, u32::from(class - 1) << CHECK_BITS | check, count.into()]
        }
        PaperId::Path(PathPaper { seed, last }) => vec![seed, last as u32],
        PaperId::Ticket(ref question) => {
            let Parts { topic, bits, numbers } = question.parts();
            let packed = bits
                .chunks(BITS_A_NUMBER)
                .map(|bits| bits.iter().rfold(0, |number, &bit| number * 2 + u32::from(bit)));
            let counts = [topic as u32 + 1, bits.len() as u32, numbers.len() as u32];
            counts.into_iter().chain(packed).chain(numbers.iter().map(|&number| number.into())).collect()
        }
    }
}

/// Returns `None` if the code is corrupt.
pub(super) fn read(format: Format, number: Numbers) -> Option<Result<PaperId, Unreadable>> {
    match format {
        Format::One => read_seeded(Version::One, number),
        Format::Two => read_seeded(Version::Two, number),
        Format::Four => read_seeded(Version::Three, number),
        Format::Five => {
            let (seed, last) = (number()?, Stop::ALL.get(number()? as usize));
            Some(last.map(|&last| PaperId::Path(PathPaper { seed, last })).ok_or(Unreadable::NewerVersion))
        }
        Format::Three => match number()? {
            OWN_SET => {
                let (both, count) = (number()?, number()?.try_into().ok()?);
                let class = ((both >> CHECK_BITS) + 1).try_into().ok()?;
                Some(Ok(PaperId::Own { check: both % (1 << CHECK_BITS), count, class }))
            }
            topic => match Topic::ALL.get(topic as usize - 1) {
                Some(&topic) => Some(Ok(PaperId::Ticket(read_ticket(topic, number)?.into()))),
                None => Some(Err(Unreadable::NewerVersion)),
            },
        },
    }
}

fn read_seeded(version: Version, number: Numbers) -> Option<Result<PaperId, Unreadable>> {
    let paper = Paper {
        version,
        seed: number()?,
        topics: number().filter(|&topics| topics != 0)?,
        level: *Level::ALL.get(number()?.checked_add(lowest_level(version))? as usize)?,
        count: number()?.try_into().ok().filter(|count| (1..=MOST_QUESTIONS).contains(count))?,
    };
    if paper.topics.ilog2() as usize >= Topic::ALL.len() || !paper.fits_its_version() {
        return (version != Version::One).then_some(Err(Unreadable::NewerVersion));
    }
    Some(Ok(PaperId::Seeded(paper)))
}

fn read_ticket(topic: Topic, number: Numbers) -> Option<Question> {
    let (length, count) = (number()? as usize, number()?);
    let mut bits = Vec::new();
    while bits.len() < length {
        let packed = number()?;
        bits.extend((0..BITS_A_NUMBER.min(length - bits.len())).map(|place| packed >> place & 1 == 1));
    }
    Question::from_parts(&Parts {
        topic,
        bits,
        numbers: (0..count).map(|_| number()?.try_into().ok()).collect::<Option<_>>()?,
    })
}
