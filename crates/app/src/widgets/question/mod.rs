//! A question being answered, for practice and homework.

mod picture;
mod working;

use parity_activities::course::questions::{
    Mistake, Question,
    attempt::{Action, Attempt},
};
use parity_core::Group;
use yew::prelude::*;

use self::{picture::picture, working::table};
use super::{
    controls::{button, row},
    fields::{Entry, entry, select_by_index},
    prose::{alert, block, paragraph, when},
    scene::Scene,
    sender::Sender,
};
use crate::words::{feedback, piles, questions as words, t};

/// `next` stands beside the answer, and `rest` fills the panel under the working.
pub fn scene(attempt: &Attempt, send: &Sender<Action>, next: Html, rest: Html) -> Html {
    let feedback = feedback::lines(attempt);
    let tone =
        if attempt.result() == Some(Ok(())) { "card stack feedback right" } else { "card stack feedback" };
    let shows_table = attempt.given.is_some() || attempt.hints >= 2;
    Scene {
        class: "question",
        headline: words::ask(&attempt.question),
        sentence: words::given(&attempt.question).into(),
        news: feedback.join(" "),
        play: picture(attempt, send),
        panel: block(
            "stack",
            [
                row([answer_form(attempt, send), next]),
                alert(attempt.refusal.map(|refusal| feedback::refusal(attempt, refusal)).as_deref()),
                when(!feedback.is_empty(), || block(tone, feedback.iter().map(|line| paragraph("", line)))),
                table(attempt)
                    .filter(|_| shows_table)
                    .map(|table| block("compact", [table.html()]))
                    .unwrap_or_default(),
                rest,
            ],
        ),
        ..Scene::default()
    }
    .html()
}

/// Its controls stay when it is finished, so that the focus is not lost.
fn answer_form(attempt: &Attempt, send: &Callback<Action>) -> Html {
    let open = !attempt.is_finished();
    if let Some([yes, no]) = words::choices(&attempt.question) {
        let choice = |label, answer| {
            button(label, send, Action::Choose(answer)).primary().single().enabled(open).html()
        };
        return row([choice(yes, true), choice(no, false)]);
    }
    let piles = match attempt.question {
        Question::Move(position, _) => piles::names(&position),
        _ => Vec::new(),
    };
    row([
        when(!matches!(attempt.question, Question::Binary { .. }), || {
            entry(
                Entry::Digits,
                if piles.is_empty() { t!(questions::answer) } else { t!(questions::take) },
                "answer",
                &attempt.typed,
                send.reform(Action::Type),
                send.reform(|()| Action::Check),
            )
        }),
        when(!piles.is_empty(), || {
            select_by_index(
                t!(piles::from),
                Some("take-pile"),
                &piles,
                attempt.pile,
                &send.reform(Action::ChoosePile),
            )
        }),
        button(t!(questions::check), send, Action::Check)
            .primary()
            .single()
            .action("check")
            .enabled(open)
            .html(),
    ])
}

fn blamed_column(attempt: &Attempt) -> Option<Group> {
    match attempt.result()? {
        Err(Mistake::Miscounted(column) | Mistake::Column(column)) => Some(column),
        _ => None,
    }
}
