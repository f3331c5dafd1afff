mod controls;
mod in_lesson;
mod picture;
mod words;

use std::rc::Rc;

use parity_activities::{
    games::nim,
    groups::board::{Action, Chessboard, Method, Reveal, XorLine},
};
use yew::prelude::*;

use self::controls::{SetUp, Steps, Tools};
use crate::{
    platform::address::Pace,
    screens::{ExhibitView, Menu, ScreenView, Shared, Slide, Visit},
    widgets::{
        cast,
        cast::{Character, door},
        controls::{Button, link, sending},
        editor::receipt,
        prose::say,
        scene::Scene,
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

    fn view(self: &Rc<Self>, send: &Callback<Action>, _: &Visit) -> Html {
        html!(<BoardScreen state={Shared(self.clone())} send={send.clone()} />)
    }
}

impl ExhibitView for Chessboard {
    fn in_lesson(self: &Rc<Self>, send: &Callback<Action>, frame: Callback<Slide, Html>) -> Html {
        frame.emit(in_lesson::slide(self, send))
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    state: Shared<Chessboard>,
    send: Callback<Action>,
}

#[component]
fn BoardScreen(Props { state: Shared(state), send }: &Props) -> Html {
    faces::use_faces();
    let is_editing = use_state(|| false);
    let (view, position) = (state.view, state.position);
    let working = view.reveal >= Reveal::Groups;
    let footnote = match (words::loaded(state), nim::link_from_board(&position.board)) {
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
                <Tools send={send.clone()} tool={Some(view.tool)} can_shuffle=true />
            </>
        },
        panel: html! {
            <>
                <Steps send={send.clone()} reveal={view.reveal} can_flip={position.flipped.is_none()} />
                if working { {picture::table(state, send, picture::rows(state)).html()} }
                if working && view.method == Method::Xor { {xor_buttons(state.xor_line(), send)} }
                <SetUp
                    send={send.clone()}
                    {view}
                    size={position.board.size()}
                    edited={is_editing.then_some(position.board)}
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
    html! {
        <div class="doors">
            {door("", guesser, t!(board::fool_us), t!(board::fool_us_about), "show=trick&click=key")}
            {door("primary", cast::key(), t!(board::learn), t!(board::learn_about), "show=path")}
        </div>
    }
}

fn xor_buttons(step: XorLine, send: &Callback<Action>) -> Html {
    let more = step.done < step.heads;
    html! {
        <div class="row">
            <Button class="primary" enabled={more} onclick={sending(send, Action::XorUpTo(step.done + 1))}>
                {say(t!(board::next_head))}
            </Button>
            <Button
                enabled={step.done > 0}
                onclick={sending(send, Action::XorUpTo(step.done.saturating_sub(1)))}
            >
                {say(t!(common::back))}
            </Button>
            <Button enabled={more} onclick={sending(send, Action::XorUpTo(step.heads))}>
                {say(t!(board::to_the_end))}
            </Button>
        </div>
    }
}
