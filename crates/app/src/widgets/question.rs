//! A question being answered, for practice and homework.

use parity_activities::questions::{
    Mistake, Question,
    attempt::{Action, Attempt},
    unpack,
};
use parity_core::{Group, Square};
use yew::prelude::*;

use super::{
    board::{self, Counting, Mark},
    controls::{button, row},
    fields::{Entry, entry, select_by_index},
    nim::{
        self,
        piles::{Events, Piles},
    },
    prose::{alert, block, paragraph, verbatim, when},
    stage::Stage,
    table::{Row, Table},
};
use crate::text::{self, questions as words};

/// `next` stands beside the answer, and `rest` fills the panel under the working.
pub fn stage(attempt: &Attempt, send: &Callback<Action>, next: Html, rest: Html) -> Html {
    let feedback = words::feedback(attempt);
    let tone =
        if attempt.result() == Some(Ok(())) { "card stack feedback right" } else { "card stack feedback" };
    let shows_table = attempt.given.is_some() || attempt.hints >= 2;
    Stage {
        class: "question",
        headline: words::ask(&attempt.question),
        sentence: words::given(&attempt.question).into(),
        news: feedback.join(" "),
        play: picture(attempt, send),
        panel: block(
            "stack",
            [
                row([answer_form(attempt, send), next]),
                alert(attempt.refusal.map(|refusal| words::refusal(attempt, refusal)).as_deref()),
                when(!feedback.is_empty(), || block(tone, feedback.iter().map(|line| paragraph("", line)))),
                table(attempt)
                    .filter(|_| shows_table)
                    .map(|table| block("compact", [table.html()]))
                    .unwrap_or_default(),
                rest,
            ],
        ),
        ..Stage::default()
    }
    .html()
}

/// Its controls stay when it is finished, so that the focus is not lost.
fn answer_form(attempt: &Attempt, send: &Callback<Action>) -> Html {
    let open = !attempt.is_finished();
    if let Some([yes, no]) = words::choices(&attempt.question) {
        let choice =
            |label, answer| button(label, send, Action::Choose(answer)).primary().enabled(open).html();
        return row([choice(yes, true), choice(no, false)]);
    }
    let piles = match attempt.question {
        Question::Move(position, _) => (0..position.piles().len()).map(text::nim::pile).collect(),
        _ => Vec::new(),
    };
    row([
        entry(
            Entry::Digits,
            if piles.is_empty() { "Answer" } else { "Take" },
            "answer",
            &attempt.typed,
            send.reform(Action::Type),
            send.reform(|()| Action::Check),
        ),
        when(!piles.is_empty(), || {
            select_by_index("from", Some("take-pile"), &piles, attempt.pile, &send.reform(Action::ChoosePile))
        }),
        button("Check", send, Action::Check).primary().enabled(open).html(),
    ])
}

fn blamed_column(attempt: &Attempt) -> Option<Group> {
    match attempt.result()? {
        Err(Mistake::Miscounted(column) | Mistake::Column(column)) => Some(column),
        _ => None,
    }
}

fn picture(attempt: &Attempt, send: &Callback<Action>) -> Html {
    let (question, finished) = (attempt.question, attempt.is_finished());
    if let Some(&position) = question.position() {
        let asks_for_move = matches!(question, Question::Move(..));
        let picked = attempt.entered().ok().filter(|_| asks_for_move).map(unpack);
        let events = Events {
            point: Callback::noop(),
            pick: send.reform(Action::Pick),
            confirm: send.reform(|()| Action::Check),
        };
        return Piles {
            position,
            start: position,
            bundles: attempt.hints > 0 || attempt.given.is_some(),
            going: picked,
            picked,
            gone: None,
            winning: Vec::new(),
            events: (asks_for_move && !finished).then_some(events),
        }
        .html();
    }
    let Some(&coins) = question.board() else {
        return block("sum", [verbatim(words::sum(&question))]);
    };
    let square = |number| coins.size().square(number);
    let (key, lit, answered_by_square) = match question {
        Question::Parity(_, group) => {
            (None, Some(group).filter(|_| attempt.hints >= 2 || attempt.given.is_some()), false)
        }
        Question::Flip(_, key) => (Some(key), blamed_column(attempt), true),
        _ => (None, blamed_column(attempt), true),
    };
    let chosen = if finished { Some(question.solution()) } else { attempt.entered().ok() };
    let chosen = chosen.filter(|_| answered_by_square).and_then(square).map(|square| (square, Mark::Answer));
    board::Props {
        marks: key.map(|key| (key, Mark::Key)).into_iter().chain(chosen).collect(),
        rails: Some(lit.map_or(0, Group::value)),
        counting: lit.map_or(Counting::None, Counting::Group),
        on_square: (answered_by_square && !finished)
            .then(|| send.reform(|square: Square| Action::Type(square.to_string()))),
        ..board::Props::new(coins)
    }
    .html()
}

/// The working so far, with the pupil's own answer under it.
fn table(attempt: &Attempt) -> Option<Table> {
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
