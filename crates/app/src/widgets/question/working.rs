use parity_activities::questions::{Question, attempt::Attempt, unpack};
use parity_core::Group;

use super::blamed_column;
use crate::{
    widgets::table::{Row, Table, board_rows, piles_table},
    words::{questions as words, t},
};

/// The working so far, with the pupil's own answer under it.
pub fn table(attempt: &Attempt) -> Option<Table> {
    let (question, finished) = (attempt.question, attempt.is_finished());
    let (columns, begun) = (question.columns(), attempt.hints >= 2 || finished);
    let mut rows = match question {
        Question::Parity(..) | Question::Binary { .. } | Question::Exam(_) => return None,
        Question::Xor(first, second) => vec![
            Row::digits(t!(questions::row_first), first.number()),
            Row::digits(t!(questions::row_second), second.number()),
            Row::digits(t!(questions::xor), question.solution()).result().once(finished),
        ],
        Question::Checksum(_) | Question::Turned(_) | Question::Flip(..) => {
            let rows = board_rows(&question.working(begun, finished)?, t!(table::checksum));
            // The hints say what the notes would, and there is no room for both.
            let mut rows: Vec<Row> = rows.into_iter().map(|row| row.note("")).collect();
            let last = rows.pop()?.result();
            rows.push(last);
            rows
        }
        Question::Move(position, _) => {
            let tried = attempt.given.map(unpack).filter(|&tried| position.after(tried).is_ok());
            return Some(piles_table(&position, tried, columns, true));
        }
        Question::NimSum(position) | Question::Verdict(position, _) => {
            piles_table(&position, None, columns, finished).rows
        }
    };
    let wrong =
        attempt.given.filter(|&given| given != question.solution() && words::choices(&question).is_none());
    // A number with more digits than the table would be drawn cut short.
    rows.extend(
        wrong
            .filter(|given| given >> columns == 0)
            .map(|given| Row::digits(t!(questions::your_answer), given).class("previewed")),
    );
    Some(Table {
        board: question.board().map(|board| board.size()),
        marked: blamed_column(attempt).map_or(0, Group::value),
        ..Table::new(columns, rows)
    })
}
