//! Result codes. `docs/formats.md` gives the layout.

use super::finder::Unreadable;
use crate::{
    course::questions::{
        Answer, Level, Topic, Version,
        paper::{MOST_QUESTIONS, Paper},
    },
    kit::{dice::fingerprint, link::Named},
};

/// Crockford's base 32: no I, L, O or U, so no code holds the prefix or is easily misread.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// The paper's version follows it.
const PREFIX: &str = "PL";
const CHECK_SYMBOLS: usize = 4;
pub const LONGEST_NAME: usize = 40;

/// One pupil's answers. It holds no marks: the teacher's page works those out afresh.
#[derive(Clone, Debug, PartialEq)]
pub struct Submission {
    pub paper: Paper,
    pub name: String,
    /// Fewer than the paper's questions while the pupil is still at work.
    pub answers: Vec<Answer>,
}

/// Four bits a symbol, lowest first. The fifth bit says that more follow.
fn push_number(symbols: &mut Vec<u8>, mut number: u32) {
    while number >= 16 {
        symbols.push(16 | (number % 16) as u8);
        number /= 16;
    }
    symbols.push(number as u8);
}

fn take_number(symbols: &mut impl Iterator<Item = u8>) -> Option<u32> {
    let mut number = 0;
    for shift in (0..32).step_by(4) {
        let symbol = symbols.next()?;
        number |= u32::from(symbol % 16) << shift;
        if symbol < 16 {
            return Some(number);
        }
    }
    None
}

/// Cuts a run of `from`-bit pieces into `to`-bit ones.
fn regroup(pieces: impl Iterator<Item = u8>, from: u32, to: u32, pad: bool) -> Vec<u8> {
    let (mut cut, mut held, mut bits) = (Vec::new(), 0u32, 0);
    for piece in pieces {
        (held, bits) = (held << from | u32::from(piece), bits + from);
        while bits >= to {
            bits -= to;
            cut.push((held >> bits) as u8);
            held %= 1 << bits;
        }
    }
    cut.extend((pad && bits > 0).then(|| (held << (to - bits)) as u8));
    cut
}

/// Result codes count levels from their version's lowest.
fn lowest_level(version: Version) -> u32 {
    (if version == Version::One { Level::One } else { Level::Zero }) as u32
}

/// It differs between versions, so that a code which has lost its prefix is still read rightly.
fn check_symbols(version: Version, symbols: &[u8]) -> [u8; CHECK_SYMBOLS] {
    const A_BIT_OF_EACH_SYMBOL: u64 = 0b00001_00001_00001_00001;
    let hash = fingerprint(symbols) ^ (version as u64 * A_BIT_OF_EACH_SYMBOL);
    std::array::from_fn(|index| ((hash ^ hash >> 32) >> (5 * index)) as u8 % 32)
}

impl Submission {
    /// Whether this holds every answer of `earlier`, to the same questions.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.paper == earlier.paper
            && self.name.eq_ignore_ascii_case(&earlier.name)
            && self.answers.starts_with(&earlier.answers)
    }

    pub fn is_finished(&self) -> bool {
        self.answers.len() == usize::from(self.paper.count)
    }

    /// Reads a code that is exactly as [`Submission::code`] writes it.
    pub fn from_code(code: &str) -> Option<Self> {
        let (version, body) = code.strip_prefix(PREFIX)?.split_at_checked(1)?;
        Self::read(Version::from_name(version)?, body)?.0.ok().filter(|submission| submission.code() == code)
    }

    pub fn code(&self) -> String {
        let Paper { version, seed, topics, level, count } = self.paper;
        let mut symbols = vec![0, 0];
        let numbers =
            [seed, topics, level as u32 - lowest_level(version), count.into(), self.answers.len() as u32];
        for number in numbers.into_iter().chain(self.answers.iter().map(|&answer| answer.into())) {
            push_number(&mut symbols, number);
        }
        symbols.append(&mut regroup(self.name.bytes(), 8, 5, true));
        let length = symbols.len() + CHECK_SYMBOLS;
        (symbols[0], symbols[1]) = ((length / 32) as u8, (length % 32) as u8);
        symbols.extend(check_symbols(version, &symbols));

        let mut code = String::from(PREFIX) + version.name();
        for group in symbols.chunks(5) {
            code.push('-');
            code.extend(group.iter().map(|&symbol| char::from(ALPHABET[usize::from(symbol)])));
        }
        code
    }

    /// Reads from just after the prefix, and gives the bytes used. The code knows its length, so any
    /// text may follow it.
    pub(super) fn read(version: Version, text: &str) -> Option<(Result<Self, Unreadable>, usize)> {
        let mut used = 0;
        let mut symbols =
            text.char_indices().filter(|&(_, symbol)| !is_gap(symbol)).map_while(|(at, symbol)| {
                used = at + symbol.len_utf8();
                symbol_value(symbol)
            });
        let mut all = vec![symbols.next()?, symbols.next()?];
        let length = usize::from(all[0]) * 32 + usize::from(all[1]);
        all.extend(symbols.take(length.checked_sub(2)?));
        let (body, check) = all.split_at_checked(length.checked_sub(CHECK_SYMBOLS)?)?;
        if check != check_symbols(version, body) {
            return None;
        }
        let mut rest = body.iter().copied().skip(2);
        let mut number = || take_number(&mut rest);
        let paper = Paper {
            version,
            seed: number()?,
            topics: number().filter(|&topics| topics != 0)?,
            level: *Level::ALL.get(number()?.checked_add(lowest_level(version))? as usize)?,
            count: number()?.try_into().ok().filter(|count| (1..=MOST_QUESTIONS).contains(count))?,
        };
        if paper.topics.ilog2() as usize >= Topic::ALL.len() || !paper.fits_its_version() {
            return (version != Version::One).then_some((Err(Unreadable::NewerVersion), used));
        }
        let answered = number().filter(|&answered| answered <= paper.count.into())?;
        let answers = (0..answered).map(|_| number()?.try_into().ok()).collect::<Option<_>>()?;
        Some((Ok(Self { paper, answers, name: String::from_utf8(regroup(rest, 5, 8, false)).ok()? }), used))
    }
}

/// What may stand between symbols. E-mail wraps lines with "=", and quotes them with ">".
pub(super) fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || "->=._".contains(symbol)
}

fn symbol_value(symbol: char) -> Option<u8> {
    let symbol = match symbol.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    ALPHABET.iter().position(|&known| char::from(known) == symbol).map(|value| value as u8)
}
