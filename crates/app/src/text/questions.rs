//! Questions, hints, diagnoses and worked solutions.

use parity_activities::{
    layout::binary,
    nim::{self, Insight},
    questions::{
        Answer, Mistake, Question, Topic,
        attempt::{Attempt, LARGEST_ANSWER, Refusal},
        unpack,
    },
};
use parity_core::{Board, nim::Rule};

use super::{
    counted, group, list,
    nim::{rule, short_move},
    parity,
};

/// In the order of [`Topic`].
pub const TOPICS: [&str; 8] = [
    "Odd or even group",
    "XOR two numbers",
    "Read the checksum",
    "Choose the flip",
    "Nim-sum",
    "Win or lose",
    "Winning move",
    "Find the turned coin",
];

pub fn topic(topic: Topic) -> &'static str {
    TOPICS[topic as usize]
}

/// The labels for 1 and 0, where a question has two choices.
pub fn choices(question: &Question) -> Option<[&'static str; 2]> {
    match question {
        Question::Parity(..) => Some(["Odd", "Even"]),
        Question::Verdict(..) => Some(["Win", "Lose"]),
        _ => None,
    }
}

pub fn ask(question: &Question) -> String {
    match question {
        Question::Parity(_, chosen) => {
            format!("Is the number of heads in the {} group odd or even?", group(*chosen))
        }
        Question::Xor(first, second) => format!("What is {first} XOR {second}?"),
        Question::Checksum(_) => "What is this board’s checksum?".into(),
        Question::Flip(_, key) => format!("The key is under square {key}. Which square do you turn?"),
        Question::NimSum(_) => "What is the nim-sum of these piles?".into(),
        Question::Verdict(..) => "It is your move. With best play, do you win or lose?".into(),
        Question::Move(..) => "Find a winning move.".into(),
        Question::Turned(_) => {
            "Every group was even until one coin was turned. Which square is it on?".into()
        }
    }
}

/// What else one must know to answer it.
pub fn given(question: &Question) -> &'static str {
    match question {
        Question::Verdict(_, in_force) | Question::Move(_, in_force) => rule(*in_force),
        Question::Xor(..) => "XOR has a 1 wherever two binary digits differ. Answer with an ordinary number.",
        Question::NimSum(_) => "The nim-sum is the XOR of the pile sizes. Answer with an ordinary number.",
        Question::Checksum(_) => {
            "Add up the groups that hold an odd number of heads. The bars show each group."
        }
        _ => "Only heads count. The bars show each group.",
    }
}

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

/// The answer as a pupil would write it.
pub fn answer(question: &Question, answer: Answer) -> String {
    match (question, choices(question)) {
        (_, Some([yes, no])) => if answer == 1 { yes } else { no }.into(),
        (Question::Move(..), _) => short_move(unpack(answer)),
        _ => answer.to_string(),
    }
}

pub fn every_right_answer(question: &Question) -> String {
    match question {
        Question::Move(position, rule) => list(position.winning_moves(*rule).map(short_move).collect(), "or"),
        _ => answer(question, question.solution()),
    }
}

fn group_counts(board: &Board) -> String {
    let counts: Vec<String> = board
        .size()
        .groups()
        .map(|each| format!("{} in the {}", board.heads_in(each), group(each)))
        .collect();
    let checksum = board.checksum().number();
    format!(
        "Heads: {}. Writing 1 for odd gives {}, which is {checksum}.",
        list(counts, "and"),
        binary(checksum, board.size().digits())
    )
}

pub fn working(question: &Question) -> String {
    let (digits, solution) = (|number| binary(number, question.columns()), question.solution());
    let xor = |numbers: &[u16], total| {
        let terms: Vec<String> = numbers.iter().map(|&number| digits(number)).collect();
        format!("In binary, {} = {}, which is {total}.", terms.join(" XOR "), digits(total))
    };
    match question {
        Question::Parity(board, chosen) => {
            format!(
                "The {} group holds {}, which is {}.",
                group(*chosen),
                counted(board.heads_in(*chosen), "head"),
                parity(solution)
            )
        }
        Question::Xor(first, second) => xor(&[first.number(), second.number()], solution),
        Question::Checksum(board) | Question::Turned(board) => group_counts(board),
        Question::Flip(board, key) => {
            format!("{} {}", group_counts(board), xor(&[board.checksum().number(), key.number()], solution))
        }
        Question::NimSum(position) => xor(position.piles(), solution),
        Question::Verdict(position, rule) | Question::Move(position, rule)
            if Insight::of(position, *rule).is_endgame() =>
        {
            if position.mover_wins(*rule) {
                "The last token loses, and you can leave an odd number of single tokens and nothing else."
                    .into()
            } else {
                "The last token loses, and you face an odd number of single tokens.".into()
            }
        }
        Question::Verdict(position, _) if solution == 1 => {
            xor(position.piles(), position.nim_sum().number()) + " That is not 0, so you can win."
        }
        Question::Verdict(position, _) => xor(position.piles(), 0) + " From nim-sum 0, every move loses.",
        Question::Move(position, _) => {
            let (chosen, sum) = (unpack(solution), position.nim_sum().number());
            let size = position.piles()[chosen.pile];
            format!(
                "{} Pile {} must become {size} XOR {sum} = {}.",
                xor(position.piles(), sum),
                nim::pile_letter(chosen.pile),
                size - chosen.take
            )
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
pub fn feedback(attempt: &Attempt) -> Vec<String> {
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

/// The picture for a question that has neither coins nor piles.
pub fn sum(question: &Question) -> String {
    match question {
        Question::Xor(first, second) => format!("{first} XOR {second}"),
        _ => String::new(),
    }
}
