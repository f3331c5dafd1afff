use parity_activities::{
    link::{Named, Shown},
    small::{Action, Preset, Search, Small, View},
};
use yew::prelude::*;

use crate::{
    text::{self, small as words},
    widgets::{
        controls::{button, row, switch, switch_by_index, undo_redo},
        cube::{cube, flip_table},
        delay::delay,
        fields::select_by_index,
        prose::{block, heading, paragraph, say, steps, value, when},
        stage::Stage,
    },
};

pub fn view(state: &Small, send: &Callback<Action>) -> Html {
    let strategy = state.strategy();
    let picture = match state.view {
        View::Cube => cube(state, send),
        View::Table => flip_table(state, send),
        View::Counting => counting_argument(state.argued, send),
    };
    let tools = row([
        switch(
            "View",
            &[words::shape(strategy.squares()), "Table", "Which sizes?"],
            state.view,
            send,
            Action::View,
        ),
        undo_redo(send, state.history.can_step(), Action::Undo, Action::Redo),
    ]);
    let loaded = |preset: &&Preset| preset.strategy(strategy.squares()) == *strategy;
    let preset = |preset: &Preset| {
        button(words::preset(*preset), send, Action::Preset(*preset)).pressed(loaded(&preset)).html()
    };
    let resize = send.reform(|index| Action::Squares(index as u8 + 2));
    Stage {
        class: "small",
        intro: Some(words::INTRO),
        headline: words::headline(state),
        sentence: words::sentence(state),
        news: words::news(state),
        play: [picture, tools].into_iter().collect(),
        panel: block(
            "stack",
            [
                row([
                    switch_by_index(
                        "Squares",
                        &["2", "3", "4"],
                        usize::from(strategy.squares()) - 2,
                        &resize,
                    ),
                    switch("Flipper", &["Must flip", "May pass"], state.rule, send, Action::Rule),
                ]),
                block(
                    "card stack",
                    [
                        heading("Try a known strategy"),
                        row(Preset::ALL
                            .iter()
                            .map(preset)
                            .chain([button("Clear", send, Action::Clear).html()])),
                        Preset::ALL
                            .iter()
                            .find(loaded)
                            .map(|&preset| paragraph("note", words::about(preset, strategy.squares())))
                            .unwrap_or_default(),
                    ],
                ),
                block(
                    "card stack",
                    [
                        heading("How many strategies work?"),
                        state.search.as_ref().map_or_else(
                            || row([button("Search them all", send, Action::Reveal(Shown::All)).html()]),
                            |search| search_result(state, search, send),
                        ),
                    ],
                ),
            ],
        ),
        ..Stage::default()
    }
    .html()
}

fn search_result(state: &Small, search: &Search, send: &Callback<Action>) -> Html {
    let count = search.found.len();
    if !search.is_done() {
        return row([
            say(words::searching(count)),
            delay(0, count as u64, send.reform(|()| Action::SearchOn)),
        ]);
    }
    let shown = search.found.iter().position(|found| found == state.strategy());
    let (previous, next) = shown
        .map_or((count.saturating_sub(1), 0), |index| ((index + count - 1) % count, (index + 1) % count));
    block(
        "stack",
        [
            row([value("strategies", count), say(words::out_of(state.strategy().squares(), state.rule))]),
            row([
                when(count > 0, || button("Previous", send, Action::ShowFound(previous)).html()),
                when(count > 0, || button("Next", send, Action::ShowFound(next)).html()),
                button("Hide", send, Action::Reveal(Shown::None)).html(),
                shown.map(|index| paragraph("note", words::showing(index, count))).unwrap_or_default(),
            ]),
        ],
    )
}

fn counting_argument(squares: u8, send: &Callback<Action>) -> Html {
    let sizes: Vec<String> = (2..=64u8).map(|size| text::counted(size, "square")).collect();
    block(
        "argument card stack",
        [
            heading("Why only powers of two work"),
            select_by_index(
                "Size",
                None,
                &sizes,
                usize::from(squares) - 2,
                &send.reform(|index| Action::Argue(index as u8 + 2)),
            ),
            steps(words::argument(squares)),
            paragraph("note", words::with_passing(squares)),
        ],
    )
}
