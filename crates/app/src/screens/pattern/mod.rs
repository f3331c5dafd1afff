mod chart;
mod words;

use std::rc::Rc;

use parity_activities::{
    kit::{
        link::Shown,
        undoable::{self, Undoable},
    },
    pattern::{Action, Check, MOST_PILES, Pattern},
};
use yew::prelude::*;

use super::{Card, Exhibit, Idea, Menu, ScreenView, Visit};
use crate::{
    widgets::{
        bit_grid::mosaic,
        cast::Character,
        controls::{button, link, row, switch, switch_by_index},
        limit::{TakesField, rule_choice},
        menu::menu,
        prose::{alert, paragraph, when},
        puzzle::{tools, ways_on},
        scene::Scene,
        sender::Sender,
    },
    words::{piles, sentences, t},
};

impl ScreenView for Undoable<Pattern> {
    const MENU: Menu = Menu::Further(Idea::Games);

    fn name() -> &'static str {
        t!(pattern::name)
    }

    fn card() -> Card {
        Card { about: t!(pattern::about), picture: mosaic("0100/1000/0001/00x0") }
    }

    fn view(self: &Rc<Self>, undoable: &Sender<undoable::Action<Action>>, _: &Visit) -> Html {
        let (state, send) = (&self.now, &undoable.reform(undoable::Action::Do));
        let Exhibit { play, working } = exhibit(self, undoable);
        let sample = state.position(0, state.marks(0).len() - 1);
        let set_up = html! {
            <>
                <TakesField limit={state.limit.clone()} set={send.reform(Action::Limit)} />
                {rule_choice(&state.limit, &sample, state.rule, &send.reform(Action::Rule))}
                {paragraph("note", t!(pattern::fresh_chart))}
            </>
        };
        let counts = switch_by_index(
            t!(pattern::piles),
            &["1", "2", "3"],
            state.piles - 1,
            &send.reform(|index| Action::Piles(index + 1)),
        );
        Scene {
            class: if state.piles == 1 { "pattern one-pile" } else { "pattern" },
            headline: t!(pattern::headline).into(),
            sentence: sentences(&[
                &piles::allowed(&state.limit),
                piles::ending(&state.limit, state.rule),
                t!(pattern::for_the_mover),
            ]),
            news: words::reply(state).text,
            play,
            panel: html! {
                <>
                    {working}
                    {row([counts, menu(t!(common::set_up), set_up)])}
                    {alert(state.is_refused.then_some(t!(takes::unsolved)))}
                </>
            },
            ..Scene::default()
        }
        .html()
    }

    fn in_lesson(
        self: &Rc<Self>,
        send: &Sender<undoable::Action<Action>>,
        frame: Callback<Exhibit, Html>,
    ) -> Html {
        frame.emit(exhibit(self, send))
    }
}

fn exhibit(pattern: &Undoable<Pattern>, undoable: &Callback<undoable::Action<Action>>) -> Exhibit {
    let (state, send) = (&pattern.now, &undoable.reform(undoable::Action::Do));
    let brush = || {
        switch(
            t!(pattern::colour_as),
            &[t!(pattern::a_loss), t!(pattern::a_win)],
            state.brush,
            send,
            Action::Brush,
        )
    };
    let summary = state.losing_thirds();
    let tested = state.is_checked.then(|| state.check().wrong_cell()).flatten().or(state.claim);
    let test = tested
        .and_then(|cell| state.link_to_test(cell))
        .map(|target| link("bridge", t!(pattern::test_it), &target));
    Exhibit {
        play: html! {
            <>
                {when(state.reveal == Shown::None, brush)}
                {chart::view(state, send)}
                {tools(pattern, undoable, Some(state.reveal), Action::Reveal)}
            </>
        },
        working: html! {
            <>
                {when(summary.is_none(), || buttons(state, send))}
                {words::reply(state).html(Character::Flipper)}
                {test}
                {when(state.piles == MOST_PILES, || chart::sheets(state, send))}
                {summary.as_deref().map(chart::summary)}
            </>
        },
    }
}

fn buttons(state: &Pattern, send: &Callback<Action>) -> Html {
    if state.reveal == Shown::All || state.is_checked && state.check() == Check::Finished {
        let label = [t!(pattern::try_two), t!(pattern::try_three), t!(pattern::next_grid)][state.piles - 1];
        return ways_on(
            None,
            vec![button(label, send, Action::Next).primary().action("next").single().html()],
        );
    }
    ways_on(
        Some("pattern"),
        vec![
            button(t!(questions::check), send, Action::Check).primary().action("check").single().html(),
            button(t!(pattern::rest_are_wins), send, Action::FillWins).single().html(),
        ],
    )
}
