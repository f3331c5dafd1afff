//! The bits that an exam-style question is about.

use parity_activities::questions::{
    attempt::{Action, Attempt},
    exam::{Exam, cell},
};
use parity_core::{Bits, Parity, block::ParityBlock};
use yew::prelude::*;

use super::check::{self, Filled};
use crate::{
    widgets::{
        bit_grid::{Bit, BitGrid, Face, Name, Ring},
        controls::flag,
        prose::verbatim,
    },
    words::{exam::threes, t},
};

/// The bits before any working, for the screen and for paper. Threes and digits are not drawn as a grid.
pub fn grid(exam: &Exam) -> BitGrid {
    let bits = match *exam {
        Exam::Block(block, _) => return BitGrid::of_block(&block, Face::Digit),
        Exam::ParityBit(bits, _) | Exam::WhichParity(bits) | Exam::Vote(bits) => bits,
        Exam::Check(_) => return BitGrid::default(),
    };
    let lacks_its_bit = matches!(exam, Exam::ParityBit(..));
    let mut grid = BitGrid {
        name: t!(parity::bits),
        rows: vec![Name::new(if lacks_its_bit { t!(parity::sent) } else { t!(parity::received) })],
        columns: Name::of_bits(bits.count()),
        bits: bits.iter().map(Bit::new).collect(),
        ..BitGrid::default()
    };
    if lacks_its_bit {
        grid.columns.push(Name::parity_bit());
        grid.bits.push(Bit { is_check: true, ..Bit::default() });
    }
    grid
}

/// The threes as they arrived, with their votes under the first `decided` of them, and `blank` under the rest.
pub fn votes(received: Bits, decided: usize, blank: &str) -> Html {
    let vote = |index| if received.voted().is_one(index) { "1" } else { "0" };
    html! {
        <div class="threes">
            for (index, three) in threes(received).iter().enumerate() {
                <div data-decided={flag(index < decided)}>
                    {verbatim(three)}{verbatim(if index < decided { vote(index) } else { blank })}
                </div>
            }
        </div>
    }
}

pub fn picture(exam: &Exam, attempt: &Attempt, send: &Callback<Action>) -> Html {
    let (is_finished, is_begun) = (attempt.is_finished(), attempt.hints >= 2);
    let mut grid = grid(exam);
    match *exam {
        Exam::Vote(received) => {
            return votes(received, if is_finished { usize::MAX } else { is_begun.into() }, "?");
        }
        Exam::Check(data) => {
            let filled = match (is_finished, is_begun) {
                (true, _) => Filled::All,
                (_, true) => Filled::FirstStep,
                _ => Filled::Nothing,
            };
            return check::picture(&data, attempt, filled, send);
        }
        Exam::Block(block, parity) => {
            mark_block(&mut grid, &block, parity, attempt);
            grid.on_press = (!is_finished).then(|| send.reform(|(row, column)| Action::PickBit(row, column)));
        }
        Exam::ParityBit(..) | Exam::WhichParity(_) => {
            for bit in &mut grid.bits {
                bit.is_lit = bit.is_one == Some(true) && (is_begun || is_finished || attempt.given.is_some());
                if bit.is_check && is_finished {
                    (bit.is_one, bit.ring) = (Some(exam.solution() == 1), Some(Ring::Right));
                }
            }
        }
    }
    grid.html()
}

/// The second hint counts the rows, and leaves the columns to the pupil.
fn mark_block(grid: &mut BitGrid, block: &ParityBlock, parity: Parity, attempt: &Attempt) {
    let is_finished = attempt.is_finished();
    if is_finished {
        grid.count_all(block, parity);
    } else if attempt.hints >= 2 {
        (0..block.rows()).for_each(|row| grid.count_row(block, row, parity));
    }
    let rings = [
        (attempt.entered().ok(), Ring::Chosen),
        (attempt.given, Ring::Wrong),
        (is_finished.then(|| attempt.question.solution()), Ring::Right),
    ];
    for (answer, ring) in rings {
        if let Some((row, column)) = answer.and_then(|answer| cell(block, answer)) {
            grid.at(row, column).ring = Some(ring);
        }
    }
}
