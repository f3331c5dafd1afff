mod argument;
mod coach;
mod cube;
mod words;

use std::rc::Rc;

use parity_activities::{
    groups::small::{Action, Preset, Search, Small, View},
    model::{Named, link::Shown},
    session::Screen,
};
use yew::prelude::*;

use crate::{
    screens::{Card, ExhibitView, ScreenView, Section, Sentences, Slide, Visit},
    widgets::{
        bit_grid::mosaic,
        controls::{Button, Fold, sending, switch, switch_by_index},
        delay::Delay,
        prose::{say, value},
        scene::Scene,
        undo::UndoRedo,
    },
    words::t,
};
use cube::{cube, flip_table};

impl ScreenView for Small {
    const HAS_FACES: bool = true;
    const TAB: Option<Screen> = Some(Screen::Puzzles);

    fn name() -> &'static str {
        t!(small::name)
    }

    fn card() -> Option<Card> {
        Some(Card {
            section: Section::Groups,
            youngest: 13,
            minutes: 20,
            about: t!(small::about),
            picture: mosaic("01/10"),
        })
    }

    fn view(self: &Rc<Self>, send: &Callback<Action>, _: &Visit) -> Html {
        let size = usize::from(self.strategy().squares()) - 2;
        let picture = match self.view {
            View::Cube => cube(self, send),
            View::Table => flip_table(self, send),
            View::Counting => argument::view(self.argument_squares, send),
        };
        let shape = [t!(small::square), t!(small::cube), t!(small::four_cube)][size];
        let views = [shape, t!(small::table), t!(small::which_sizes)];
        let resize = send.reform(|index| Action::Squares(index as u8 + 2));
        let rules = [t!(small::must_flip), t!(small::may_pass)];
        let reveal = if self.search.is_some() { Shown::None } else { Shown::All };
        Scene {
            class: "small",
            headline: words::headline(self),
            sentence: words::sentence(self),
            news: words::news(self),
            play: html! {
                <>
                    {picture}
                    <div class="row">
                        {switch(t!(small::view), &views, self.view, send, Action::View)}<UndoRedo />
                    </div>
                </>
            },
            panel: html! {
                <>
                    if self.view != View::Counting { {coach::view(self, send)} }
                    <div class="row rules">
                        {switch_by_index(t!(small::squares), &["2", "3", "4"], size, &resize)}
                        {switch(t!(small::flipper), &rules, self.rule, send, Action::Rule)}
                    </div>
                    <div class="row">
                        <Button
                            class="quiet"
                            label={t!(small::how_many)}
                            expanded={self.search.is_some()}
                            onclick={sending(send, Action::Reveal(reveal))}
                        />
                        <Button
                            class="quiet"
                            label={t!(small::clear)}
                            enabled={!self.is_blank()}
                            onclick={sending(send, Action::Clear)}
                        />
                    </div>
                    if let Some(search) = &self.search {
                        <div class="card">{search_result(self, search, send)}</div>
                    }
                    <Fold title={t!(small::known)}>{presets(self, send)}</Fold>
                </>
            },
            ..Scene::default()
        }
        .html()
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

fn presets(state: &Small, send: &Callback<Action>) -> Html {
    let squares = state.strategy().squares();
    let is_loaded = |preset: Preset| preset.strategy(squares) == *state.strategy();
    html! {
        <div class="stack">
            <div class="row">
                for &preset in Preset::ALL {
                    <Button
                        label={words::preset(preset)}
                        pressed={is_loaded(preset)}
                        onclick={sending(send, Action::Preset(preset))}
                    />
                }
            </div>
            if let Some(&preset) = Preset::ALL.iter().find(|&&preset| is_loaded(preset)) {
                <p class="note">{say(words::about(preset, squares))}</p>
            }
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
                    <Button
                        label={t!(small::previous)}
                        onclick={sending(send, Action::ShowFound(previous))}
                    />
                    <Button label={t!(common::next)} onclick={sending(send, Action::ShowFound(next))} />
                }
                if let Some(index) = shown {
                    <p class="note">{say(t!(small::showing, index = index + 1, count))}</p>
                }
            </div>
        </div>
    }
}
