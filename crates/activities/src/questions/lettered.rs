//! A question as lettered answers: the right one, and those that the usual mistakes give.

use std::cmp::Reverse;

use parity_core::{Group, nim::Rule};

use super::{
    Answer, Mistake, Question, Topic,
    exam::{Exam, cell, pack_place, unpack_place},
    mark, pack, unpack, usual_mistakes,
};
use crate::model::dice::{Dice, fingerprint};

pub const LETTERS: [char; 4] = ['A', 'B', 'C', 'D'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lettered {
    pub answer: Answer,
    /// The mistake that gives it. Only the right answer has none.
    pub mistake: Option<Mistake>,
}

/// Up to four different answers, of which one is right. Their order depends only on the question, so that
/// both windows and the printed key agree.
pub fn lettered(question: &Question) -> Vec<Lettered> {
    let mut dice = Dice::new(fingerprint(question.write().as_bytes()));
    let mut usual: Vec<_> =
        usual_mistakes(question).into_iter().filter(|&(mistake, _)| suits(question, mistake)).collect();
    // A mistake that several moves fit is shown on the largest pile.
    if let Question::Move(position, _) = question {
        usual.sort_by_key(|&(mistake, chosen)| {
            (mistake == Mistake::TookNimSum, Reverse(position.piles()[unpack(chosen).pile]))
        });
    }
    usual.dedup_by_key(|&mut (mistake, _)| mistake);
    let mut near = near_misses(question);
    dice.shuffle(&mut near);
    let slips = near.into_iter().filter_map(|answer| Some((slip(question, answer)?, answer)));

    let mut answers = vec![Lettered { answer: question.solution(), mistake: None }];
    for (mistake, answer) in usual.into_iter().chain(slips) {
        let is_new = answers.iter().all(|known| known.answer != answer);
        if is_new && is_possible(question, answer) && mark(question, answer).is_err() {
            answers.push(Lettered { answer, mistake: Some(mistake) });
        }
    }
    answers.truncate(LETTERS.len());
    dice.shuffle(&mut answers);
    answers
}

/// Leaves out the mistakes of methods and rules that a class has not been shown.
fn suits(question: &Question, mistake: Mistake) -> bool {
    match (mistake, question) {
        (Mistake::Modulo, _) | (Mistake::Carries, Question::Checksum(_) | Question::Turned(_)) => false,
        (Mistake::HeadCount | Mistake::CountedFromOne, Question::Turned(_)) => false,
        // A total is plainly no digit.
        (Mistake::Total, _) => question.topic() == Topic::Sum,
        (Mistake::OtherRule, Question::Verdict(_, rule) | Question::Move(_, rule)) => {
            *rule == Rule::LastLoses
        }
        _ => true,
    }
}

/// An answer that is off the board or the block would be ruled out at a glance.
fn is_possible(question: &Question, answer: Answer) -> bool {
    match question {
        Question::Exam(Exam::Block(block, _)) => cell(block, answer).is_some(),
        Question::Xor(..) | Question::NimSum(_) | Question::Move(..) | Question::Exam(Exam::Check(_)) => true,
        _ => answer <= question.largest_answer(),
    }
}

/// The answers that one slip in the working gives.
fn near_misses(question: &Question) -> Vec<Answer> {
    let solution = question.solution();
    match question {
        Question::Parity(..) | Question::Verdict(..) => vec![solution ^ 1],
        Question::Move(position, _) => position.moves().map(pack).collect(),
        Question::Exam(Exam::Block(block, _)) => {
            let (byte, bit) = unpack_place(solution);
            let in_its_byte = (1..=block.columns()).map(|other| pack_place(byte, other));
            in_its_byte.chain((1..block.rows()).map(|other| pack_place(other, bit))).collect()
        }
        Question::Exam(Exam::Check(data)) => {
            let (modulus, larger) = (data.modulus(), if data.is_sum() { 10 } else { 3 });
            [1, larger, modulus - 1, modulus - larger].map(|slip| (solution + slip) % modulus).into()
        }
        _ => Group::lowest(question.columns()).map(|group| solution ^ group.value()).collect(),
    }
}

fn slip(question: &Question, answer: Answer) -> Option<Mistake> {
    let group = Group::new(answer ^ question.solution());
    match question {
        Question::Checksum(_) | Question::Flip(..) | Question::Turned(_) | Question::NimSum(_) => {
            group.map(Mistake::Miscounted)
        }
        Question::Xor(..) | Question::Binary { .. } => group.map(Mistake::Column),
        _ => mark(question, answer)
            .err()
            .map(|found| if suits(question, found) { found } else { Mistake::Unexplained }),
    }
}
