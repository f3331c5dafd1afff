//! The questions that can be asked about a position.

use parity_core::{
    Group,
    hamming::{Block, Verdict},
};

use super::{Question, Topic, asked::Asked, exam::Exam};
use crate::{
    block::CardTrick,
    board::Chessboard,
    hamming::Hamming,
    kit::{Activity, dice::Dice, link::Params, undoable::Undoable},
    nim::Nim,
    parity::ParityBit,
    vote::Vote,
};

/// The activity that `link` opens, if it is an `A`.
pub(crate) fn opened_as<A: Activity>(link: &str) -> Option<A> {
    let params = Params::parse(link);
    (params.text("show") == Ok(Some(A::NAME))).then(|| A::open(&params, Dice::new(0)).ok())?
}

impl Question {
    /// Every question that fits the position at `link` and is small enough to be handed out.
    pub fn fitting(link: &str) -> Vec<Self> {
        let about = |topics: &[Topic]| {
            topics.iter().filter_map(|&topic| Self::about(topic, link)).collect::<Vec<_>>()
        };
        let mut questions = Vec::new();
        if let Some(state) = opened_as::<Chessboard>(link) {
            let board = state.puzzle().board;
            let group = state.view.group.or(Group::lowest(board.size().digits()).next());
            questions = about(&[Topic::Flip, Topic::Checksum]);
            questions.extend(group.map(|group| Self::Parity(board, group)));
        }
        if opened_as::<Nim>(link).is_some() {
            questions = about(&[Topic::Move, Topic::Verdict, Topic::NimSum]);
        }
        let received = opened_as::<Hamming>(link).map(|state| state.now().received);
        let has_one_error = |block: &Block| matches!(block.verdict(), Verdict::OneError(_));
        questions.extend(received.filter(has_one_error).map(|block| Self::Turned(*block.board())));
        let exams = [
            opened_as::<Undoable<ParityBit>>(link)
                .map(|state| Exam::ParityBit(state.now.data, state.now.parity)),
            opened_as::<Undoable<CardTrick>>(link)
                .map(|state| Exam::Block(state.now.block, state.now.parity)),
            opened_as::<Undoable<Vote>>(link).map(|state| Exam::Vote(state.now.received)),
        ];
        questions.extend(exams.into_iter().flatten().map(Self::Exam));
        questions.extend(opened_as::<Asked>(link).map(|state| state.attempt.question));
        questions.retain(Self::can_be_handed_out);
        questions
    }

    pub fn can_be_handed_out(&self) -> bool {
        Self::from_parts(&self.parts()).is_some()
    }
}
