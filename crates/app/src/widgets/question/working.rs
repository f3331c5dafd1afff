use parity_activities::questions::{Question, attempt::Attempt, unpack};
use parity_core::Group;

use super::blamed_column;
use crate::{
    text::questions as words,
    widgets::{
        nim,
        table::{Row, Table},
    },
};

/// The working so far, with the pupil's own answer under it.
pub fn table(attempt: &Attempt) -> Option<Table> {
    let (question, finished) = (attempt.question, attempt.is_finished());
    let (columns, begun) = (question.columns(), attempt.hints >= 2 || finished);
    let result = |label| Row::digits(label, question.solution()).result().once(finished);
    let mut rows = match question {
        Question::Parity(..) => return None,
        Question::Xor(first, second) => {
            vec![Row::digits("First", first.number()), Row::digits("Second", second.number()), result("XOR")]
        }
        Question::Checksum(board) | Question::Turned(board) => {
            vec![Row::heads(&board, None).once(begun), result("Checksum")]
        }
        Question::Flip(board, key) => vec![
            Row::heads(&board, None).once(begun),
            Row::digits("Checksum", board.checksum().number()).once(begun),
            Row::digits("Key", key.number()),
            result("Flip"),
        ],
        Question::Move(position, _) => {
            let tried = attempt.given.map(unpack).filter(|&tried| position.after(tried).is_ok());
            return Some(nim::table(&position, tried, columns, true));
        }
        Question::NimSum(position) | Question::Verdict(position, _) => {
            nim::table(&position, None, columns, finished).rows
        }
    };
    let wrong =
        attempt.given.filter(|&given| given != question.solution() && words::choices(&question).is_none());
    // A number with more digits than the table would be drawn cut short.
    rows.extend(
        wrong
            .filter(|given| given >> columns == 0)
            .map(|given| Row::digits("Your answer", given).class("previewed")),
    );
    Some(Table {
        board: question.board().map(|board| board.size()),
        marked: blamed_column(attempt).map_or(0, Group::value),
        ..Table::new(columns, rows)
    })
}
