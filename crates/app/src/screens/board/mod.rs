mod controls;
mod in_lesson;
mod picture;
mod words;

use std::rc::Rc;

use parity_activities::{
    board::{Action, Chessboard, Method, Reveal, XorStep},
    nim,
};
use yew::prelude::*;

use self::controls::{SetUp, Steps, Tools};
use super::{Exhibit, Menu, ScreenView, Shared, Visit};
use crate::{
    platform::address::Pace,
    widgets::{
        cast::{self, Character, door},
        controls::{button, link, row},
        editor::receipt,
        prose::{block, when},
        scene::Scene,
        sender::Sender,
    },
    words::{faces, t},
};

impl ScreenView for Chessboard {
    const HAS_FACES: bool = true;
    const MENU: Menu = Menu::Puzzles;
    const PACE: Pace = Pace::Slow;

    fn name() -> &'static str {
        t!(board::name)
    }

    fn view(self: &Rc<Self>, send: &Sender<Action>, _: &Visit) -> Html {
        html! { <BoardScreen state={Shared(self.clone())} send={send.clone()} /> }
    }

    fn in_lesson(self: &Rc<Self>, send: &Sender<Action>, frame: Callback<Exhibit, Html>) -> Html {
        frame.emit(in_lesson::exhibit(self, send))
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    state: Shared<Chessboard>,
    send: Sender<Action>,
}

#[component]
fn BoardScreen(Props { state: Shared(state), send }: &Props) -> Html {
    faces::use_faces();
    let is_editing = use_state(|| false);
    let (view, puzzle) = (state.view, state.puzzle());
    let working = view.reveal >= Reveal::Groups;
    let footnote = match (words::loaded(state), nim::link_from_board(&puzzle.board)) {
        (Some(loaded), _) => receipt(&loaded),
        (None, Some(piles)) => link("bridge", t!(board::to_nim), &piles),
        (None, None) => Html::default(),
    };
    Scene {
        class: "chessboard",
        intro: None,
        headline: words::headline(state),
        sentence: words::sentence(state),
        news: words::news(state),
        verdict: None,
        play: html! {
            <>
                {picture::board(state, send).html()}
                <Tools send={send.clone()} tool={Some(view.tool)} can_step={state.history.can_step()} can_shuffle=true />
            </>
        },
        panel: html! {
            <>
                <Steps send={send.clone()} reveal={view.reveal} can_flip={puzzle.flipped.is_none()} />
                {when(working, || picture::table(state, send, picture::rows(state)).html())}
                {when(working && view.method == Method::Xor, || xor_buttons(state.xor_step(), send))}
                <SetUp
                    send={send.clone()}
                    {view}
                    size={puzzle.board.size()}
                    edited={is_editing.then_some(puzzle.board)}
                    set_editing={is_editing.setter()}
                />
                {footnote}
                <Doors />
            </>
        },
    }
    .after(cast::story("intro story", None))
}

#[component]
fn Doors() -> Html {
    let guesser = cast::portrait(Character::Blindfolded);
    block(
        "doors",
        [
            door("", guesser, t!(board::fool_us), t!(board::fool_us_about), "show=trick&click=key"),
            door("primary", cast::key(), t!(board::learn), t!(board::learn_about), "show=path"),
        ],
    )
}

fn xor_buttons(step: XorStep, send: &Callback<Action>) -> Html {
    let more = step.done < step.heads;
    row([
        button(t!(board::next_head), send, Action::XorUpTo(step.done + 1)).primary().enabled(more).html(),
        button(t!(common::back), send, Action::XorUpTo(step.done.saturating_sub(1)))
            .enabled(step.done > 0)
            .html(),
        button(t!(board::to_the_end), send, Action::XorUpTo(step.heads)).enabled(more).html(),
    ])
}
