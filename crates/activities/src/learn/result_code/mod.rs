//! Result codes. `docs/formats.md` gives the layout.

pub mod finder;
mod paper_numbers;
pub(super) mod symbols;

use self::{
    finder::Unreadable,
    symbols::{ALPHABET, from_symbols, is_gap, push_number, symbol_value, take_number, to_symbols},
};
use crate::{
    material::{
        any_paper::{AnyPaper, PaperId},
        path_paper::PASSED,
    },
    model::{Named, dice::fingerprint, named},
    questions::{Answer, Question, Version, mark},
};

/// A code starts with this, and then the number of its format.
const PREFIX: &str = "PL";
const CHECK_SYMBOLS: usize = 4;
/// The most characters that a code may be spread over, with its gaps.
const LONGEST_SPAN: usize = 4000;
pub const LONGEST_NAME: usize = 40;
/// Stands between the name and a variant. UTF-8 never has this byte.
const BEFORE_VARIANT: u8 = 0xFF;

named! {
    /// Formats 1 and 2 are for those versions of the generator. Format 3 is for a teacher's own set or an
    /// exit ticket. Format 4 is for version 3, and format 5 for the path.
    pub enum Format { One = "1", Two = "2", Three = "3", Four = "4", Five = "5" }
}

impl Format {
    fn of(paper: &PaperId) -> Self {
        match paper {
            PaperId::Seeded(paper) => match paper.version {
                Version::One => Self::One,
                Version::Two => Self::Two,
                Version::Three => Self::Four,
            },
            PaperId::Own { .. } | PaperId::Ticket(_) => Self::Three,
            PaperId::Path(_) => Self::Five,
        }
    }
}

/// One pupil's answers. It holds no marks: the teacher's page works those out afresh.
#[derive(Clone, Debug, PartialEq)]
pub struct Submission {
    pub paper: PaperId,
    pub name: String,
    /// Each attempt in a learning platform has a random one, and so other questions. Elsewhere it is 0.
    pub variant: u16,
    /// Fewer than the paper's questions while the pupil is still at work.
    pub answers: Vec<Answer>,
}

/// It differs between formats, so that a code which has lost its prefix is still read rightly.
fn check_symbols(format: Format, symbols: &[u8]) -> [u8; CHECK_SYMBOLS] {
    const A_BIT_OF_EACH_SYMBOL: u64 = 0b00001_00001_00001_00001;
    let hash = fingerprint(symbols) ^ (format as u64 * A_BIT_OF_EACH_SYMBOL);
    std::array::from_fn(|index| ((hash ^ hash >> 32) >> (5 * index)) as u8 % 32)
}

fn read_name_and_variant(bytes: &[u8]) -> Option<(String, u16)> {
    let mut parts = bytes.splitn(2, |&byte| byte == BEFORE_VARIANT);
    let name = str::from_utf8(parts.next()?).ok()?;
    let variant = parts.next().map_or(Ok([0; 2]), TryInto::try_into).ok()?;
    Some((name.to_owned(), u16::from_be_bytes(variant)))
}

impl Submission {
    /// The code with which a teacher tries her form. No pupil's has both no name and no answers.
    pub fn sample(paper: PaperId) -> Self {
        Self { paper, name: String::new(), variant: 0, answers: Vec::new() }
    }

    pub fn is_sample(&self) -> bool {
        self.name.is_empty() && self.answers.is_empty()
    }

    /// The questions that `paper` gives this pupil.
    pub fn questions(&self, paper: &AnyPaper) -> Vec<Question> {
        match self.variant {
            0 => paper.questions(&self.name),
            variant => paper.questions(&format!("{}\n{variant}", self.name)),
        }
    }

    /// Whether this holds every answer of `earlier`, to the same questions.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.paper == earlier.paper
            && self.name.eq_ignore_ascii_case(&earlier.name)
            && self.variant == earlier.variant
            && self.answers.starts_with(&earlier.answers)
    }

    /// For each answer, whether it is right. On the path, whether the task was passed.
    pub fn results(&self, paper: &AnyPaper) -> Vec<bool> {
        if paper.path().is_some() {
            return self.answers.iter().map(|&answer| answer == PASSED).collect();
        }
        let is_right = |(question, &answer)| mark(question, answer).is_ok();
        self.questions(paper).iter().zip(&self.answers).map(is_right).collect()
    }

    pub fn right_answers(&self, paper: &AnyPaper) -> usize {
        self.results(paper).into_iter().filter(|&is_right| is_right).count()
    }

    pub fn is_finished(&self) -> bool {
        self.answers.len() == self.paper.count()
    }

    /// Reads a code that is exactly as [`Submission::code`] writes it.
    pub fn from_code(code: &str) -> Option<Self> {
        let (format, body) = code.strip_prefix(PREFIX)?.split_at_checked(1)?;
        Self::read(Format::from_name(format)?, body)?.0.ok().filter(|submission| submission.code() == code)
    }

    pub fn code(&self) -> String {
        let (format, mut symbols) = (Format::of(&self.paper), vec![0, 0]);
        let answers =
            [self.answers.len() as u32].into_iter().chain(self.answers.iter().map(|&answer| answer.into()));
        for number in paper_numbers::write(&self.paper).into_iter().chain(answers) {
            push_number(&mut symbols, number);
        }
        let variant = [BEFORE_VARIANT].into_iter().chain(self.variant.to_be_bytes());
        let bytes = self.name.bytes().chain(variant.filter(|_| self.variant != 0));
        symbols.extend(to_symbols(&bytes.collect::<Vec<_>>()));
        let length = symbols.len() + CHECK_SYMBOLS;
        (symbols[0], symbols[1]) = ((length / 32) as u8, (length % 32) as u8);
        symbols.extend(check_symbols(format, &symbols));

        let mut code = String::from(PREFIX) + format.name();
        for group in symbols.chunks(5) {
            code.push('-');
            code.extend(group.iter().map(|&symbol| char::from(ALPHABET[usize::from(symbol)])));
        }
        code
    }

    /// Reads from just after the prefix, and also returns how many bytes it used. A code holds its own
    /// length, so any text may follow it. Returns `None` if the code is corrupt.
    pub(super) fn read(format: Format, text: &str) -> Option<(Result<Self, Unreadable>, usize)> {
        let mut used = 0;
        let mut symbols =
            text.char_indices().take(LONGEST_SPAN).filter(|&(_, symbol)| !is_gap(symbol)).map_while(
                |(at, symbol)| {
                    used = at + symbol.len_utf8();
                    symbol_value(symbol)
                },
            );
        let mut all = vec![symbols.next()?, symbols.next()?];
        let length = usize::from(all[0]) * 32 + usize::from(all[1]);
        // The numbers are read before the check, since text that is no code fails within a few symbols.
        let mut body =
            symbols.by_ref().take(length.checked_sub(2 + CHECK_SYMBOLS)?).inspect(|&symbol| all.push(symbol));
        let mut number = || take_number(&mut body);
        let paper = paper_numbers::read(format, &mut number)?;
        let answered = match &paper {
            Ok(paper) => number().filter(|&answered| answered as usize <= paper.count())?,
            Err(_) => 0,
        };
        let answers = (0..answered).map(|_| number()?.try_into().ok()).collect::<Option<_>>()?;
        let name: Vec<u8> = body.collect();
        if !symbols.take(CHECK_SYMBOLS).eq(check_symbols(format, &all)) {
            return None;
        }
        let paper = match paper {
            Ok(paper) => paper,
            Err(unreadable) => return Some((Err(unreadable), used)),
        };
        let (name, variant) = read_name_and_variant(&from_symbols(&name)?)?;
        Some((Ok(Self { paper, name, variant, answers }), used))
    }
}
