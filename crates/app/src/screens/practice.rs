use parity_activities::{
    practice::{Action, Practice, Progress},
    questions::attempt::{self, HINTS},
};
use yew::prelude::*;

use crate::{
    text::{practice as text, questions::TOPICS},
    widgets::{
        controls::{button, fold, row, switch},
        fields::select,
        prose::{block, paragraph, when},
        question,
    },
};

pub fn view(state: &Practice, is_kept: bool, send: &Callback<Action>) -> Html {
    let (attempt, finished) = (&state.attempt, state.attempt.is_finished());
    let hint = if attempt.hints + 1 >= HINTS { "Solution" } else { "Hint" };
    let next = row([
        button(hint, send, Action::Attempt(attempt::Action::Hint)).enabled(!finished).html(),
        button(if finished { "Next question" } else { "Skip" }, send, Action::Next)
            .class(if finished { "primary" } else { "" })
            .action("next")
            .single()
            .html(),
    ]);
    let rest = block(
        "stack card",
        [
            row([
                select("Topic", &TOPICS, state.topic(), send, Action::Topic),
                switch("Level", &["1", "2", "3"], state.level, send, Action::Level),
            ]),
            if is_kept { progress(state, send) } else { paragraph("note", text::NOT_KEPT) },
        ],
    );
    question::stage(attempt, &send.reform(Action::Attempt), next, rest)
}

fn progress(state: &Practice, send: &Callback<Action>) -> Html {
    let line = |(topic, &progress): (&&str, &Progress)| {
        block("progress-line", [paragraph("", topic), paragraph("note", text::progress(progress))])
    };
    let clear = row([
        button("Clear my progress", send, Action::ClearProgress)
            .enabled(state.progress.iter().any(|topic| topic.solved > 0))
            .html(),
        when(state.can_restore(), || {
            button("Bring it back", send, Action::RestoreProgress).action("undo").single().html()
        }),
    ]);
    fold(
        &text::progress_title(state.progress[state.topic() as usize]),
        block("", TOPICS.iter().zip(&state.progress).map(line).chain([clear])),
    )
}
