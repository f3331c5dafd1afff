use parity_activities::{
    link::Named,
    trick::{Action, Actor, Role, Stage, Trick},
};
use parity_core::Size;
use yew::prelude::*;

use crate::{
    text::{self, trick as words},
    widgets::{
        controls::{button, row, switch_by_index},
        fields::select_by_index,
        prose::{block, steps, when},
        stage,
        table::Table,
        trick,
    },
};

pub fn view(state: &Trick, send: &Callback<Action>) -> Html {
    let sentence = words::sentence(state);
    stage::Stage {
        class: "trick",
        intro: (state.stage == Stage::Warden).then_some(text::board::PUZZLE),
        headline: words::headline(state),
        news: sentence.clone(),
        sentence,
        play: trick::play(state, send),
        panel: block(
            "stack",
            [
                trick::table(state).map(Table::html).unwrap_or_default(),
                if matches!(state.stage, Stage::Warden | Stage::Debrief) {
                    casting(state, send)
                } else {
                    order_of_play(state, send)
                },
            ],
        ),
        ..stage::Stage::default()
    }
    .html()
}

fn casting(state: &Trick, send: &Callback<Action>) -> Html {
    let actor = |&role: &Role| {
        let cast = send.reform(move |index: usize| Action::Cast(role, Actor::ALL[index]));
        switch_by_index(
            words::role(role),
            &["A person", "The computer"],
            state.cast[role.index()].index(),
            &cast,
        )
    };
    let sizes: Vec<String> =
        Size::all().filter(|&size| size <= Size::CHESSBOARD).map(text::board::size).collect();
    let resize = send.reform(|index| Action::Resize(Size::all().nth(index).unwrap_or(Size::CHESSBOARD)));
    let board = row([
        select_by_index("Board", None, &sizes, usize::from(state.start.size().digits()) - 1, &resize),
        when(state.stage == Stage::Warden, || button("Shuffle", send, Action::Shuffle).html()),
    ]);
    block("stack card casting", Role::ALL.iter().map(actor).chain([board]))
}

fn order_of_play(state: &Trick, send: &Callback<Action>) -> Html {
    let start_again = button("Start again", send, Action::Resize(state.start.size()));
    block(
        "stack card",
        [
            steps(words::order_of_play(state.stage)),
            when(state.stage != Stage::Remote, || row([start_again.html()])),
        ],
    )
}
