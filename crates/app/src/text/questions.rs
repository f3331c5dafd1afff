//! Questions and their worked solutions.

use parity_activities::{
    layout::binary,
    nim::{self, Insight},
    questions::{Answer, Question, Topic, unpack},
};
use parity_core::Board;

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

/// The picture for a question that has neither coins nor piles.
pub fn sum(question: &Question) -> String {
    match question {
        Question::Xor(first, second) => format!("{first} XOR {second}"),
        _ => String::new(),
    }
}
