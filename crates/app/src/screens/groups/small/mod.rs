mod argument;
mod coach;
mod cube;
mod ticks;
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
        controls::{Button, sending, switch, switch_by_index},
        delay::Delay,
        menu::PopUpMenu,
        prose::{say, value},
        puzzle::tools,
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
            picture: cube::icon(),
        })
    }

    fn view(self: &Rc<Self>, send: &Callback<Action>, _: &Visit) -> Html {
        if self.view == View::Counting {
            return Scene {
                class: "small",
                headline: t!(small::argument).into(),
                sentence: t!(small::which_work).into(),
                play: argument::sizes(self.argument_squares, send),
                panel: argument::view(self.argument_squares, send),
                tools: set_up(self, send),
                ..Scene::default()
            }
            .html();
        }
        let n = self.strategy().squares();
        let resize = send.reform(|index| Action::Squares(index as u8 + 2));
        let reveal = if self.search.is_some() { Shown::All } else { Shown::None };
        Scene {
            class: "small",
            headline: words::headline(self),
            sentence: words::task(self).into(),
            news: words::news(self),
            play: if self.view == View::Cube { cube(self, send) } else { flip_table(self, send) },
            panel: html! {
                <>
                    {coach::view(self, send)}
                    {ticks::view(self)}
                    if let Some(search) = &self.search { {search_result(self, search, send)} }
                </>
            },
            tools: html! {
                <>
                    {switch_by_index(t!(small::coins), &["2", "3", "4"], usize::from(n) - 2, &resize)}
                    {tools(send, Some(reveal), Action::Reveal)}
                    {set_up(self, send)}
                </>
            },
            ..Scene::default()
        }
        .html()
    }
}

impl ExhibitView for Small {
    fn in_lesson(self: &Rc<Self>, send: &Callback<Action>, frame: Callback<Slide, Html>) -> Html {
        let answering = if self.search.is_some() { ticks::view(self) } else { Html::default() };
        frame.emit(Slide { play: html!(<>{cube(self, send)}<UndoRedo /></>), answering, ..Slide::default() })
    }

    fn sentences(&self) -> Sentences {
        Sentences { headline: words::headline(self), sentence: words::sentence(self), ..Sentences::default() }
    }
}

fn set_up(state: &Small, send: &Callback<Action>) -> Html {
    let shapes = [t!(small::square), t!(small::cube), t!(small::four_cube)];
    let views =
        [shapes[usize::from(state.strategy().squares()) - 2], t!(small::table), t!(small::which_sizes)];
    let rules = [t!(small::must_flip), t!(small::may_pass)];
    html! {
        <PopUpMenu label={t!(common::set_up)}>
            {switch(t!(small::view), &views, state.view, send, Action::View)}
            {switch(t!(small::flipper), &rules, state.rule, send, Action::Rule)}
            {presets(state, send)}
        </PopUpMenu>
    }
}

fn presets(state: &Small, send: &Callback<Action>) -> Html {
    let squares = state.strategy().squares();
    let is_loaded = |preset: Preset| preset.strategy(squares) == *state.strategy();
    html! {
        <div class="stack">
            <p class="title">{say(t!(small::known))}</p>
            <div class="row">
                for &preset in Preset::ALL {
                    <Button
                        label={words::preset(preset)}
                        pressed={is_loaded(preset)}
                        onclick={sending(send, Action::Preset(preset))}
                    />
                }
                <Button
                    label={t!(small::clear)}
                    enabled={!state.is_blank()}
                    onclick={sending(send, Action::Clear)}
                />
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
        <div class="row strategies">
            <p>{value("strategies", count)}{say(words::out_of(state))}</p>
            if count > 0 {
                <Button label={t!(small::previous)} onclick={sending(send, Action::ShowFound(previous))} />
                <Button label={t!(common::next)} onclick={sending(send, Action::ShowFound(next))} />
            }
            if let Some(index) = shown {
                <p class="note">{say(t!(small::showing, index = index + 1, count))}</p>
            }
        </div>
    }
}
