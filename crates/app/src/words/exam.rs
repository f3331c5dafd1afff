//! What is said in the questions on parity bits, blocks and voting. `check` has the words for check digits.

use parity_activities::{
    model::{layout::binary, typed::bits},
    questions::{
        Answer, Question,
        exam::{Exam, cell, unpack_place},
        fitting_mistakes,
    },
};
use parity_core::{Bits, Parity};

use super::{check, feedback::mistake_name, t};

pub fn ask(exam: &Exam) -> &'static str {
    match exam {
        Exam::ParityBit(..) => t!(parity::which_bit),
        Exam::WhichParity(_) => t!(exam::ask_which_parity),
        Exam::Block(..) => t!(exam::ask_block),
        Exam::Vote(_) => t!(exam::ask_vote),
        Exam::Check(data) => check::ask(data),
    }
}

pub fn given(exam: &Exam) -> &'static str {
    match exam {
        Exam::ParityBit(_, Parity::Even) => t!(exam::given_bits_even),
        Exam::ParityBit(_, Parity::Odd) => t!(exam::given_bits_odd),
        Exam::WhichParity(_) => t!(exam::given_byte),
        Exam::Block(_, Parity::Even) => t!(exam::given_block_even),
        Exam::Block(_, Parity::Odd) => t!(exam::given_block_odd),
        Exam::Vote(_) => t!(exam::given_vote),
        Exam::Check(data) => check::rule(data),
    }
}

pub fn instruction(exam: &Exam) -> &'static str {
    match exam {
        Exam::ParityBit(..) => t!(exam::how_parity_bit),
        Exam::WhichParity(_) => t!(exam::how_which_parity),
        Exam::Block(..) => t!(exam::how_block),
        Exam::Vote(_) => t!(exam::how_vote),
        Exam::Check(data) => check::instruction(data),
    }
}

pub fn choices(exam: &Exam) -> Option<[&'static str; 2]> {
    match exam {
        Exam::ParityBit(..) => Some(["1", "0"]),
        Exam::WhichParity(_) => Some([t!(bits::odd), t!(bits::even)]),
        Exam::Block(..) | Exam::Vote(_) | Exam::Check(_) => None,
    }
}

pub fn answer(exam: &Exam, answer: Answer) -> String {
    let (byte, bit) = unpack_place(answer);
    match exam {
        Exam::Block(block, _) if byte == block.rows() => t!(exam::in_parity_byte, bit),
        Exam::Block(..) => t!(exam::place, byte, bit),
        Exam::Check(data) => check::answer(data, answer),
        _ => binary(answer, Question::Exam(*exam).columns()),
    }
}

/// Each group of three bits, as text.
pub fn threes(received: Bits) -> Vec<String> {
    let three = |index: usize| bits::write(received.iter().skip(index * 3).take(3).collect());
    (0..received.count() / 3).map(three).collect()
}

pub fn working(exam: &Exam) -> Vec<String> {
    let solution = exam.solution();
    let step = match *exam {
        Exam::Check(data) => return check::working(&data),
        Exam::ParityBit(data, parity) => {
            t!(parity::working, ones = data.ones(), bit = solution, is_odd = parity == Parity::Odd)
        }
        Exam::WhichParity(byte) => t!(exam::byte_holds, ones = byte.ones(), is_odd = solution == 1),
        Exam::Block(block, parity) => {
            let (byte, bit) = unpack_place(solution);
            let (across, down) = (block.row(byte - 1).ones(), block.column(bit - 1).ones());
            t!(exam::they_cross, byte, bit, across, down, is_odd = parity == Parity::Odd)
        }
        Exam::Vote(received) => {
            let vote = |(three, is_one): (&String, bool)| t!(exam::gives, three, bit = u16::from(is_one));
            let votes: Vec<String> = threes(received).iter().zip(received.voted().iter()).map(vote).collect();
            t!(exam::votes, votes = &votes)
        }
    };
    vec![step]
}

pub fn nudge(exam: &Exam) -> &'static str {
    match exam {
        Exam::ParityBit(..) => t!(exam::nudge_parity_bit),
        Exam::WhichParity(_) => t!(exam::nudge_which_parity),
        Exam::Block(..) => t!(exam::nudge_block),
        Exam::Vote(_) => t!(exam::nudge_vote),
        Exam::Check(data) => check::nudge(data),
    }
}

/// The reply to a wrong answer that fits no usual mistake, or several.
pub fn slip(exam: &Exam, given: Answer) -> Option<String> {
    match *exam {
        Exam::Block(block, parity) => {
            let (row, column) = cell(&block, given)?;
            let reply = match (block.row_fails(row, parity), block.column_fails(column, parity)) {
                (true, _) => t!(block::only_row_fails),
                (_, true) => t!(block::only_column_fails),
                _ => t!(block::neither_fails),
            };
            Some(reply.into())
        }
        Exam::Vote(received) => {
            let threes = threes(received);
            let index = threes.len().checked_sub((given ^ exam.solution()).ilog2() as usize + 1)?;
            Some(t!(exam::look_again, number = index + 1, three = &threes[index]))
        }
        Exam::Check(_) => {
            let fitting = fitting_mistakes(&Question::Exam(*exam), given);
            let mistakes: Vec<String> =
                fitting.into_iter().map(|mistake| format!("*{}*", mistake_name(mistake))).collect();
            (!mistakes.is_empty()).then(|| t!(check::several_fit, mistakes = &mistakes))
        }
        Exam::ParityBit(..) | Exam::WhichParity(_) => None,
    }
}
