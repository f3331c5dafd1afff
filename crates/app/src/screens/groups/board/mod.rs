mod controls;
mod in_lesson;
mod picture;
mod words;

use std::rc::Rc;

use parity_activities::{
    groups::board::{Action, Chessboard, Method, Reveal, XorLine},
    session::Screen,
};
use yew::prelude::*;

use crate::{
    platform::address::Pace,
    screens::{ExhibitView, ScreenView, Shared, Slide, Visit},
    widgets::{
        cast::{self, Character, Story},
        controls::{Button, sending},
        editor::what_was_read,
        prose::say,
        scene::Scene,
    },
    words::{faces, sentences, t},
};
use controls::{FlipAndStages, SetUp, Tools};

impl ScreenView for Chessboard {
    const HAS_FACES: bool = true;
    const TAB: Option<Screen> = Some(Screen::Board);
    const PACE: Pace = Pace::Slow;

    fn name() -> &'static str {
        t!(board::name)
    }

    fn view(self: &Rc<Self>, send: &Callback<Action>, _: &Visit) -> Html {
        html!(<BoardScreen state={Shared(self.clone())} {send} />)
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
    let is_flipped = position.flipped.is_some();
    Scene {
        class: if is_flipped { "chessboard flipped" } else { "chessboard" },
        headline: t!(board::title).into(),
        sentence: t!(board::puzzle).into(),
        news: sentences(&[&words::news(state), &words::headline(state)]),
        has_fixed_headline: true,
        play: html! {
            <>
                {picture::board(state, send).html()}
                <Tools {send} tool={Some(view.tool)} can_shuffle=true />
            </>
        },
        panel: html! {
            <>
                <div class="answer">
                    {cast::portrait(if is_flipped { Character::Guesser } else { Character::Flipper })}
                    <div>
                        <h2>{say(words::headline(state))}</h2>
                        <p>{say(words::sentence(state))}</p>
                    </div>
                </div>
                <div class="working">
                    if view.reveal >= Reveal::Groups {
                        {picture::table(state, send, picture::rows(state)).html()}
                        if view.method == Method::Xor { {xor_buttons(state.xor_line(), send)} }
                    } else {
                        <Story class="card roles" />
                    }
                </div>
                <FlipAndStages {send} reveal={view.reveal} can_flip={!is_flipped} />
            </>
        },
        tools: html! {
            <>
                <NextLinks />
                <SetUp
                    {send}
                    {view}
                    size={position.board.size()}
                    edited={is_editing.then_some(position.board)}
                    set_editing={is_editing.setter()}
                />
                if let Some(loaded) = words::loaded(state) { {what_was_read(&loaded)} }
            </>
        },
        ..Scene::default()
    }
    .html()
}

#[component]
fn NextLinks() -> Html {
    html! {
        <>
            <a class="card exit next-puzzle" href="#show=trick&click=key">
                {cast::portrait(Character::Blindfolded)}
                {say(t!(board::fool_us))}
            </a>
            <a class="card exit next-puzzle" href="#show=path">{cast::key()}{say(t!(board::learn))}</a>
        </>
    }
}

fn xor_buttons(step: XorLine, send: &Callback<Action>) -> Html {
    let more = step.done < step.heads;
    html! {
        <div class="row">
            <Button
                class="primary"
                label={t!(board::next_head)}
                enabled={more}
                onclick={sending(send, Action::XorUpTo(step.done + 1))}
            />
            <Button
                label={t!(common::back)}
                enabled={step.done > 0}
                onclick={sending(send, Action::XorUpTo(step.done.saturating_sub(1)))}
            />
            <Button
                label={t!(board::to_the_end)}
                enabled={more}
                onclick={sending(send, Action::XorUpTo(step.heads))}
            />
        </div>
    }
}
