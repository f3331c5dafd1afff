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
        controls::{Button, fold, sending, switch, switch_by_index},
        delay::Delay,
        prose::{say, value},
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
        frame.emit(Slide { play: html!(<>{cube(self, send)}<UndoRedo /></>), working: Html::default() })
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
        View::Counting => argument::view(state.argument_squares, send),
    };
    let shape = [t!(small::square), t!(small::cube), t!(small::four_cube)][size];
    let tools = html! {
        <div class="row">
            {switch(
                t!(small::view),
                &[shape, t!(small::table), t!(small::which_sizes)],
                state.view,
                send,
                Action::View,
            )}
            <UndoRedo />
        </div>
    };
    let resize = send.reform(|index| Action::Squares(index as u8 + 2));
    let rules = [t!(small::must_flip), t!(small::may_pass)];
    let loaded = Preset::ALL.iter().find(|&&preset| is_loaded(state, preset));
    Scene {
        class: "small",
        headline: words::headline(state),
        sentence: words::sentence(state),
        news: words::news(state),
        play: html!(<>{picture}{tools}</>),
        panel: html! {
            <>
                if state.view != View::Counting { {coach::view(state, send)} }
                <div class="row rules">
                    {switch_by_index(t!(small::squares), &["2", "3", "4"], size, &resize)}
                    {switch(t!(small::flipper), &rules, state.rule, send, Action::Rule)}
                </div>
                <div class="row">
                    <Button
                        class="quiet"
                        expanded={state.search.is_some()}
                        onclick={sending(
                            send,
                            Action::Reveal(if state.search.is_some() {
                                Shown::None
                            } else {
                                Shown::All
                            }),
                        )}
                    >
                        {say(t!(small::how_many))}
                    </Button>
                    <Button class="quiet" enabled={!state.is_blank()} onclick={sending(send, Action::Clear)}>
                        {say(t!(small::clear))}
                    </Button>
                </div>
                {state
                    .search
                    .as_ref()
                    .map(|search| html!(<div class="card">{search_result(state, search, send)}</div>))}
                {fold(
                    t!(small::known),
                    html! {
                        <div class="stack">
                            {presets(state, send)}
                            if let Some(&preset) = loaded {
                                <p class="note">{say(words::about(preset, state.strategy().squares()))}</p>
                            }
                        </div>
                    },
                )}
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
    html! {
        <div class="row">
            {for Preset::ALL.iter().map(|&preset| {
                html! {
                    <Button
                        pressed={is_loaded(state, preset)}
                        onclick={sending(send, Action::Preset(preset))}
                    >
                        {say(words::preset(preset))}
                    </Button>
                }
            })}
        </div>
    }
}

fn search_result(state: &Small, search: &Search, send: &Callback<Action>) -> Html {
    let count = search.found.len();
    if !search.is_done() {
        return html! {
            <div class="row">
                {say(t!(small::searching, count))}
                <><Delay key={count} milliseconds=0 then={send.reform(|()| Action::SearchOn)} /></>
            </div>
        };
    }
    let shown = search.found.iter().position(|found| found == state.strategy());
    let (previous, next) = shown
        .map_or((count.saturating_sub(1), 0), |index| ((index + count - 1) % count, (index + 1) % count));
    html! {
        <div class="stack">
            <div class="row">{value("strategies", count)}{say(words::out_of(state))}</div>
            <div class="row">
                if count > 0 {
                    <Button onclick={sending(send, Action::ShowFound(previous))}>
                        {say(t!(small::previous))}
                    </Button>
                }
                if count > 0 {
                    <Button onclick={sending(send, Action::ShowFound(next))}>{say(t!(common::next))}</Button>
                }
                if let Some(index) = shown {
                    <p class="note">{say(t!(small::showing, index = index + 1, count))}</p>
                }
            </div>
        </div>
    }
}
