//! Marks an answer, and finds the mistake behind a wrong one.

use parity_core::{
    Group, Square,
    nim::{Position, Rule},
};

use super::{Answer, Question, pack, unpack};
use crate::model::insight::Insight;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    KeysCoin,
    ChecksumsSquare,
    Carries,
    Modulo,
    HeadCount,
    Backwards,
    CountedFromOne,
    OtherRule,
    TookNimSum,
    Swapped,
    CountedFromZero,
    CountedFromRight,
    FirstCopy,
    OddOneOut,
    /// The total itself, for a check digit or a checksum.
    Total,
    /// The total's remainder, where a check digit is what the total lacks.
    Remainder,
    WeightsReversed,
    NoWeights,
    /// 10, or for an ISBN-10 11, where the check digit is 0.
    ModulusForZero,
    /// For an ISBN-10, which needs a multiple of 11.
    MultipleOfTen,
    DividedBy255,
    Quotient,
    /// What the total lacks, where a checksum is its remainder.
    Shortfall,
    Xored,
    SubtractedOnce,
    Miscounted(Group),
    /// No usual mistake fits, or several do. This is the first column that is wrong.
    Column(Group),
    /// No usual mistake fits alone, and the number has more digits than the table.
    TooLarge,
    /// No usual mistake fits alone, and no column explains the answer.
    Unexplained,
}

impl Mistake {
    /// Whether one usual mistake, and no other, gives the answer.
    pub fn is_named(self) -> bool {
        !matches!(self, Self::Column(_) | Self::TooLarge | Self::Unexplained)
    }
}

/// The answer that each usual mistake would give. It may happen to be right.
pub fn usual_mistakes(question: &Question) -> Vec<(Mistake, Answer)> {
    let (solution, columns) = (question.solution(), question.columns());
    let backwards = solution.reverse_bits() >> (16 - columns);
    let arithmetic = |sum: u16| {
        vec![
            (Mistake::Carries, sum),
            (Mistake::Modulo, sum % (1 << columns)),
            (Mistake::Backwards, backwards),
        ]
    };
    match *question {
        Question::Parity(..) => Vec::new(),
        Question::Exam(exam) => exam.usual_mistakes(),
        Question::Binary { .. } => vec![(Mistake::Backwards, backwards)],
        Question::Xor(first, second) => arithmetic(first.number() + second.number()),
        Question::NimSum(position) => arithmetic(position.piles().iter().sum()),
        Question::Checksum(board) | Question::Turned(board) => {
            let heads = || board.heads().map(Square::number);
            let mut mistakes = arithmetic(heads().sum());
            mistakes.extend([
                (Mistake::HeadCount, heads().count() as u16),
                (Mistake::CountedFromOne, solution + 1),
                (Mistake::CountedFromOne, heads().fold(0, |total, head| total ^ (head + 1))),
            ]);
            mistakes
        }
        Question::Flip(board, key) => {
            let (checksum, key) = (board.checksum().number(), key.number());
            let mut mistakes = vec![(Mistake::KeysCoin, key), (Mistake::ChecksumsSquare, checksum)];
            mistakes.append(&mut arithmetic(checksum + key));
            mistakes.push((Mistake::CountedFromOne, solution + 1));
            mistakes
        }
        Question::Verdict(position, rule) => {
            vec![(Mistake::OtherRule, position.mover_wins(other(rule)).into())]
        }
        Question::Move(position, rule) => {
            let by_other_rule =
                position.winning_moves(other(rule)).map(|chosen| (Mistake::OtherRule, pack(chosen)));
            let taking_the_sum = position.moves().filter(|chosen| chosen.take == position.nim_sum().number());
            by_other_rule.chain(taking_the_sum.map(|chosen| (Mistake::TookNimSum, pack(chosen)))).collect()
        }
    }
}

fn other(rule: Rule) -> Rule {
    if rule == Rule::LastWins { Rule::LastLoses } else { Rule::LastWins }
}

fn is_right(question: &Question, answer: Answer) -> bool {
    match *question {
        Question::Move(position, rule) => position.winning_moves(rule).any(|winning| pack(winning) == answer),
        _ => answer == question.solution(),
    }
}

/// A usual mistake is named only if no other gives the same answer.
pub fn mark(question: &Question, answer: Answer) -> Result<(), Mistake> {
    if is_right(question, answer) {
        return Ok(());
    }
    Err(match fitting_mistakes(question, answer)[..] {
        [only] => only,
        _ => first_wrong_column(question, answer),
    })
}

/// Each different mistake that would give this answer. A right answer has none.
pub fn fitting_mistakes(question: &Question, answer: Answer) -> Vec<Mistake> {
    if is_right(question, answer) {
        return Vec::new();
    }
    let usual = usual_mistakes(question).into_iter().filter(|&(_, given)| given == answer);
    let mut fitting: Vec<Mistake> =
        usual.map(|(mistake, _)| mistake).chain(miscount(question, answer)).collect();
    // Where the remainder is the whole sum, the two ways of adding are one mistake.
    fitting.dedup_by(|later, earlier| {
        later == earlier || (*earlier, *later) == (Mistake::Carries, Mistake::Modulo)
    });
    fitting
}

/// Miscounting one group changes that digit and no other.
fn miscount(question: &Question, answer: Answer) -> Option<Mistake> {
    match *question {
        Question::Parity(_, group) => Some(group),
        Question::Xor(..)
        | Question::Verdict(..)
        | Question::Move(..)
        | Question::Binary { .. }
        | Question::Exam(_) => None,
        _ => Group::new(answer ^ question.solution()).filter(|_| answer >> question.columns() == 0),
    }
    .map(Mistake::Miscounted)
}

fn first_wrong_column(question: &Question, answer: Answer) -> Mistake {
    let highest =
        |number: u16| Group::containing(number).next().map_or(Mistake::Unexplained, Mistake::Column);
    let odd_column = |position: Position, rule: Rule| {
        if Insight::of(&position, rule).is_endgame() {
            Mistake::Unexplained
        } else {
            highest(position.nim_sum().number())
        }
    };
    match *question {
        Question::Verdict(position, rule) => odd_column(position, rule),
        Question::Move(position, rule) => {
            position.after(unpack(answer)).map_or(Mistake::Unexplained, |left| odd_column(left, rule))
        }
        Question::Exam(_) => Mistake::Unexplained,
        _ if answer >> question.columns() != 0 => Mistake::TooLarge,
        _ => highest(answer ^ question.solution()),
    }
}
