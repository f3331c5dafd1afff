use parity_activities::{
    link::Named,
    trick::{Action, Actor, Role, Round, Stage, Trick},
};
use parity_core::Size;
use yew::prelude::*;

use crate::{
    text::{self, trick as words},
    widgets::{
        controls::{button, row, switch_by_index, undo_redo},
        fields::select_by_index,
        prose::{block, steps, when},
        stage,
        table::Table,
        trick,
    },
};

pub fn view(state: &Trick, send: &Callback<Action>) -> Html {
    let (round, can_step) = (state.round(), state.can_step());
    let sentence = words::sentence(round);
    stage::Stage {
        class: "trick",
        intro: (round.stage == Stage::Warden).then_some(text::board::PUZZLE),
        headline: words::headline(round),
        news: sentence.clone(),
        sentence,
        play: trick::play(state, send),
        panel: block(
            "stack",
            [
                trick::table(round).map(Table::html).unwrap_or_default(),
                if matches!(round.stage, Stage::Warden | Stage::Debrief) {
                    casting(round, send)
                } else {
                    order_of_play(round, send)
                },
                when(round.stage == Stage::Warden || can_step.1, || {
                    undo_redo(send, can_step, Action::Undo, Action::Redo)
                }),
            ],
        ),
        ..stage::Stage::default()
    }
    .html()
}

fn casting(round: &Round, send: &Callback<Action>) -> Html {
    let actor = |&role: &Role| {
        let cast = send.reform(move |index: usize| Action::Cast(role, Actor::ALL[index]));
        switch_by_index(
            words::role(role),
            &["A person", "The computer"],
            round.cast[role.index()].index(),
            &cast,
        )
    };
    let sizes: Vec<String> =
        Size::all().filter(|&size| size <= Size::CHESSBOARD).map(text::board::size).collect();
    let resize = send.reform(|index| Action::Resize(Size::all().nth(index).unwrap_or(Size::CHESSBOARD)));
    let board = row([
        select_by_index("Board", None, &sizes, usize::from(round.start.size().digits()) - 1, &resize),
        when(round.stage == Stage::Warden, || button("Shuffle", send, Action::Shuffle).html()),
    ]);
    block("stack card casting", Role::ALL.iter().map(actor).chain([board]))
}

fn order_of_play(round: &Round, send: &Callback<Action>) -> Html {
    let start_again = button("Start again", send, Action::Resize(round.start.size())).single();
    block(
        "stack card",
        [
            steps(words::order_of_play(round.stage)),
            when(round.stage != Stage::Remote, || row([start_again.html()])),
        ],
    )
}
