//! What is said about an answer: hints, diagnoses and refusals.

use parity_activities::{
    nim::{self, Insight},
    questions::{
        Mistake, Question,
        attempt::{Attempt, LARGEST_ANSWER, Refusal},
    },
};
use parity_core::nim::Rule;

use super::{
    group,
    questions::{answer, every_right_answer, working},
};

fn nudge(question: &Question) -> &'static str {
    match question {
        Question::Parity(..) => {
            "Follow that group’s bars along the edge of the board, and count only the heads there."
        }
        Question::Xor(..) => {
            "Split each number into 1, 2, 4, 8 and so on, as in 5 = 4 + 1. Keep the parts that only one of them has."
        }
        Question::Checksum(_) | Question::Turned(_) => {
            "Count the heads in each group. Then add up the values of the odd groups."
        }
        Question::Flip(..) => "Find the checksum first. Then see in which groups it differs from the key.",
        Question::NimSum(_) => {
            "Write each pile in binary. Add up the values of the columns with an odd number of 1s."
        }
        Question::Verdict(position, in_force) | Question::Move(position, in_force)
            if Insight::of(position, *in_force).is_endgame() =>
        {
            "When only single tokens are left, whoever faces an odd number of them takes the last one."
        }
        Question::Verdict(..) => "Work out the nim-sum. If it is 0, every move helps the other player.",
        Question::Move(..) => {
            "Find the highest odd column, and a pile with a 1 there. Change that pile to make every column even."
        }
    }
}

fn diagnosis(question: &Question, mistake: Mistake) -> String {
    match (mistake, question) {
        (Mistake::KeysCoin, _) => "*You turned the key’s own coin.* Turn the square whose groups are where the checksum and the key differ.",
        (Mistake::ChecksumsSquare, _) => "*That is the checksum.* Now compare it with the key, digit by digit.",
        (Mistake::Carries, _) => "*You added with carries.* In each column, keep only whether the count is odd or even.",
        (Mistake::Modulo, _) => "*You added and kept the remainder.* That still carries between columns. Treat each column by itself.",
        (Mistake::HeadCount, _) => "*That is the number of heads.* Count them group by group instead.",
        (Mistake::Backwards, _) => "*You read the digits backwards.* The 1s are on the right.",
        (Mistake::CountedFromOne, _) => "*You counted the squares from 1.* The top left square is 0.",
        (Mistake::OtherRule, Question::Verdict(_, Rule::LastWins) | Question::Move(_, Rule::LastWins)) => "*That fits the other rule.* Here the last token wins.",
        (Mistake::OtherRule, _) => "*That fits the other rule.* Here the last token loses.",
        (Mistake::TookNimSum, _) => "*You took as many tokens as the nim-sum.* The pile must become its size XOR the nim-sum.",
        (Mistake::Miscounted(column), Question::NimSum(_)) => return format!("*Count the {} column again.* The others are right.", group(column)),
        (Mistake::Miscounted(column), _) => return format!("*Count the {} group again.* It is lit on the board.", group(column)),
        (Mistake::Column(column), Question::Move(..)) => return format!("That move leaves the *{} column* odd.", group(column)),
        (Mistake::Column(column), Question::Verdict(..)) => return format!("Look at the *{} column*. Is it odd or even?", group(column)),
        (Mistake::Column(column), _) if question.board().is_some() => return format!("The first group that your answer gets wrong is the *{}*.", group(column)),
        (Mistake::Column(column), _) => return format!("The first column that is wrong is the *{}*.", group(column)),
        (Mistake::TooLarge, _) => "That number is too large: it needs more columns than the table has.",
        (Mistake::Unexplained, _) => nudge(question),
    }
    .into()
}

/// For the teacher's list of the class's mistakes.
pub fn mistake_name(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::KeysCoin => "Turning the key’s own coin",
        Mistake::ChecksumsSquare => "Turning the checksum’s square",
        Mistake::Carries => "Adding with carries",
        Mistake::Modulo => "Adding and keeping the remainder",
        Mistake::HeadCount => "Giving the number of heads",
        Mistake::Backwards => "Reading the digits backwards",
        Mistake::CountedFromOne => "Counting squares from 1",
        Mistake::OtherRule => "Playing the other last-token rule",
        Mistake::TookNimSum => "Taking as many tokens as the nim-sum",
        Mistake::Miscounted(_) => "Miscounting one group or column",
        Mistake::Column(_) | Mistake::TooLarge | Mistake::Unexplained => "Other slips",
    }
}

/// What is said under the question: a verdict, a hint, the solution, or several of these.
pub fn lines(attempt: &Attempt) -> Vec<String> {
    let question = &attempt.question;
    let verdict = attempt.given.zip(attempt.result()).map(|(given, result)| match result {
        Ok(()) => format!("*✓ {} is right.*", answer(question, given)),
        Err(mistake) => {
            format!("✕ {} is not right. {}", answer(question, given), diagnosis(question, mistake))
        }
    });
    let help = match attempt.hints {
        _ if attempt.result() == Some(Ok(())) => Some(working(question)),
        _ if attempt.is_finished() => {
            Some(format!("{} The answer is: *{}*.", working(question), every_right_answer(question)))
        }
        0 => None,
        1 => Some(format!("*Hint.* {}", nudge(question))),
        _ => Some(format!("*Hint.* {} The working is now started for you.", nudge(question))),
    };
    verdict.into_iter().chain(help).collect()
}

pub fn refusal(attempt: &Attempt, refusal: Refusal) -> String {
    match (refusal, attempt.question.position()) {
        (Refusal::Empty, _) => "Enter an answer first.".into(),
        (Refusal::Binary, _) => {
            "Is that binary? Write it as an ordinary number. If it already is one, press Check again.".into()
        }
        (Refusal::Illegal(illegal), Some(position)) => {
            super::nim::refusal(nim::Refusal::Illegal(illegal), position, attempt.pile)
        }
        _ => format!(
            "{} is not a whole number from 0 to {LARGEST_ANSWER}.",
            super::refusals::quoted(&attempt.typed)
        ),
    }
}
