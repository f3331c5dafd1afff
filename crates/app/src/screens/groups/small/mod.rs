mod argument;
mod coach;
mod cube;
mod words;

use std::rc::Rc;

use parity_activities::{
    groups::small::{Action, Preset, Search, Small, View},
    model::{Named, link::Shown},
};
use yew::prelude::*;

use self::cube::{cube, flip_table};
use crate::{
    screens::{Card, ExhibitView, Idea, Menu, ScreenView, Sentences, Slide, Visit},
    widgets::{
        bit_grid::mosaic,
        controls::{button, fold, row, switch, switch_by_index},
        delay::Delay,
        prose::{block, paragraph, say, value, when},
        scene::Scene,
        undo::UndoRedo,
    },
    words::t,
};

impl ScreenView for Small {
    const HAS_FACES: bool = true;
    const MENU: Menu = Menu::Further(Idea::Groups);

    fn name() -> &'static str {
        t!(small::name)
    }

    fn card() -> Card {
        Card { about: t!(small::about), picture: mosaic("01/10") }
    }

    fn view(self: &Rc<Self>, send: &Callback<Action>, _: &Visit) -> Html {
        view(self, send)
    }
}

impl ExhibitView for Small {
    fn in_lesson(self: &Rc<Self>, send: &Callback<Action>, frame: Callback<Slide, Html>) -> Html {
        let undo = html!(<UndoRedo />);
        frame.emit(Slide { play: html! { <>{cube(self, send)}{undo}</> }, working: Html::default() })
    }

    fn sentences(&self) -> Sentences {
        Sentences { headline: words::headline(self), sentence: words::sentence(self), ..Sentences::default() }
    }
}

fn view(state: &Small, send: &Callback<Action>) -> Html {
    let size = usize::from(state.strategy().squares()) - 2;
    let picture = match state.view {
        View::Cube => cube(state, send),
        View::Table => flip_table(state, send),
        View::Counting => argument::view(state.argued, send),
    };
    let shape = [t!(small::square), t!(small::cube), t!(small::four_cube)][size];
    let tools = row([
        switch(
            t!(small::view),
            &[shape, t!(small::table), t!(small::which_sizes)],
            state.view,
            send,
            Action::View,
        ),
        html!(<UndoRedo />),
    ]);
    let resize = send.reform(|index| Action::Squares(index as u8 + 2));
    let rules = [t!(small::must_flip), t!(small::may_pass)];
    let loaded = Preset::ALL.iter().find(|&&preset| is_loaded(state, preset));
    Scene {
        class: "small",
        headline: words::headline(state),
        sentence: words::sentence(state),
        news: words::news(state),
        play: [picture, tools].into_iter().collect(),
        panel: html! {
            <>
                {when(state.view != View::Counting, || coach::view(state, send))}
                {block("row rules", [
                    switch_by_index(t!(small::squares), &["2", "3", "4"], size, &resize),
                    switch(t!(small::flipper), &rules, state.rule, send, Action::Rule),
                ])}
                {row([
                    button(t!(small::how_many), send, Action::Reveal(if state.search.is_some() { Shown::None } else { Shown::All }))
                        .class("quiet").expanded(state.search.is_some()).html(),
                    button(t!(small::clear), send, Action::Clear).class("quiet").enabled(!state.is_blank()).html(),
                ])}
                {state.search.as_ref().map(|search| block("card", [search_result(state, search, send)]))}
                {fold(t!(small::known), block("stack", [
                    presets(state, send),
                    loaded.map(|&preset| paragraph("note", words::about(preset, state.strategy().squares()))).unwrap_or_default(),
                ]))}
            </>
        },
        ..Scene::default()
    }
    .html()
}

fn is_loaded(state: &Small, preset: Preset) -> bool {
    preset.strategy(state.strategy().squares()) == *state.strategy()
}

fn presets(state: &Small, send: &Callback<Action>) -> Html {
    row(Preset::ALL.iter().map(|&preset| {
        button(words::preset(preset), send, Action::Preset(preset)).pressed(is_loaded(state, preset)).html()
    }))
}

fn search_result(state: &Small, search: &Search, send: &Callback<Action>) -> Html {
    let count = search.found.len();
    if !search.is_done() {
        return row([
            say(t!(small::searching, count)),
            html! { <><Delay key={count} milliseconds=0 then={send.reform(|()| Action::SearchOn)} /></> },
        ]);
    }
    let shown = search.found.iter().position(|found| found == state.strategy());
    let (previous, next) = shown
        .map_or((count.saturating_sub(1), 0), |index| ((index + count - 1) % count, (index + 1) % count));
    block(
        "stack",
        [
            row([value("strategies", count), say(words::out_of(state))]),
            row([
                when(count > 0, || button(t!(small::previous), send, Action::ShowFound(previous)).html()),
                when(count > 0, || button(t!(common::next), send, Action::ShowFound(next)).html()),
                shown
                    .map(|index| paragraph("note", t!(small::showing, index = index + 1, count)))
                    .unwrap_or_default(),
            ]),
        ],
    )
}
