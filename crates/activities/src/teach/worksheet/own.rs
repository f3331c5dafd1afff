//! A step of a teacher's own set, as a task on paper.

use parity_core::{Bits, Parity, Size, block::Verdict};

use super::{Task, layout::lines_of_tokens};
use crate::{
    codes::block::Stage,
    exhibit::Exhibit,
    material::set::{Item, Source},
    questions::{Question, exam::Exam},
};

/// The most lines of tokens that there is room to draw.
const MOST_LINES_OF_TOKENS: usize = 24;

/// What a code's checks say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    NoError,
    /// A row and a column, from 1.
    ErrorAt(usize, usize),
    ErrorSomewhere,
}

/// What is asked about rows of bits that no marked question fits, with its answer.
#[derive(Clone, Debug, PartialEq)]
pub enum BitsTask {
    Check(Parity, Finding),
    /// The answer is the block with its parity row and column.
    Complete(Parity, Vec<Bits>),
    /// It has too many bits for the usual picture.
    Long(Exam),
}

/// A long row of bits as rows of `width`.
fn wrapped(bits: impl Iterator<Item = bool>, width: usize) -> Vec<Bits> {
    bits.collect::<Vec<_>>().chunks(width).map(|row| row.iter().copied().collect()).collect()
}

impl Task {
    /// Returns `None` for a step that has nothing to print.
    pub(super) fn of(item: &Item) -> Option<Self> {
        let (position, lettered) = (item.source.position(), item.lettered());
        if !lettered.is_empty() {
            return Some(Self::Lettered {
                picture: position.map(|position| Self::drawing(&position).into()),
                answers: lettered.iter().map(|&index| item.answers[index].clone()).collect(),
                right: lettered.iter().position(|&index| item.right == Some(index)),
            });
        }
        if let Source::Ask(question) = item.source {
            return Some(Self::Ask(question));
        }
        let position = position?;
        let question = position.main_question().filter(Question::can_be_handed_out);
        Some(question.map_or_else(|| Self::drawing(&position), Self::Ask))
    }

    fn drawing(position: &Exhibit) -> Self {
        match position {
            Exhibit::Board(state) if state.position.board.size() <= Size::CHESSBOARD => {
                Self::Board(state.position.board, state.visible_key())
            }
            Exhibit::Nim(nim) if lines_of_tokens(&nim.game().position()) <= MOST_LINES_OF_TOKENS => {
                Self::Piles(nim.game().clone())
            }
            Exhibit::Hamming(state) if state.is_row() => Self::Word(state.now().received, state.order()),
            Exhibit::Hamming(state) if state.now().received.board().size() <= Size::CHESSBOARD => {
                Self::Hamming(state.now().received)
            }
            Exhibit::ParityBit(state) if state.errors.ones() > 0 => {
                let received = state.received();
                let finding =
                    if state.parity.holds(received) { Finding::NoError } else { Finding::ErrorSomewhere };
                Self::Bits(wrapped(received.iter(), 16), BitsTask::Check(state.parity, finding))
            }
            Exhibit::ParityBit(state) => Self::Bits(
                wrapped(state.data.iter(), 16),
                BitsTask::Long(Exam::ParityBit(state.data, state.parity)),
            ),
            Exhibit::Vote(state) => {
                Self::Bits(wrapped(state.received.iter(), 12), BitsTask::Long(Exam::Vote(state.received)))
            }
            Exhibit::CardTrick(state) => {
                let (block, parity) = (state.block, state.parity);
                let rows = 0..block.rows();
                if matches!(state.stage, Stage::Lay | Stage::Add) {
                    let first = usize::from(state.layout.parity_column(&block) == 0);
                    let data = (0..block.rows() - 1)
                        .map(|row| block.row(row).iter().skip(first).take(block.columns() - 1).collect());
                    let whole = rows.map(|row| state.layout.completed(block, parity).row(row)).collect();
                    return Self::Bits(data.collect(), BitsTask::Complete(parity, whole));
                }
                let finding = match block.verdict(parity) {
                    Verdict::Intact => Finding::NoError,
                    Verdict::OneError { row, column } => Finding::ErrorAt(row + 1, column + 1),
                    Verdict::SeveralErrors => Finding::ErrorSomewhere,
                };
                Self::Bits(rows.map(|row| block.row(row)).collect(), BitsTask::Check(parity, finding))
            }
            _ => Self::Link(position.activity().link_to_share()),
        }
    }
}
