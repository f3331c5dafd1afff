mod controls;
mod in_lesson;
mod picture;
mod words;

use std::rc::Rc;

use parity_activities::{
    games::nim,
    groups::board::{Action, Chessboard, Method, Reveal, XorLine},
    session::Screen,
};
use yew::prelude::*;

use crate::{
    platform::address::Pace,
    screens::{ExhibitView, ScreenView, Shared, Slide, Visit},
    widgets::{
        cast::{self, Character, Story},
        controls::{Button, link, sending},
        editor::what_was_read,
        link_card::LinkCard,
        scene::Scene,
    },
    words::{faces, t},
};
use controls::{RevealAndFlip, SetUp, Tools};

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
    let working = view.reveal >= Reveal::Groups;
    let footnote = match (words::loaded(state), nim::link_from_board(&position.board)) {
        (Some(loaded), _) => what_was_read(&loaded),
        (None, Some(piles)) => link("bridge", t!(board::to_nim), &piles),
        (None, None) => Html::default(),
    };
    Scene {
        class: "chessboard",
        shape: Default::default(),
        tools: Html::default(),
        headline: words::headline(state),
        sentence: words::sentence(state),
        news: words::news(state),
        verdict: None,
        play: html! {
            <>
                {picture::board(state, send).html()}
                <Tools {send} tool={Some(view.tool)} can_shuffle=true />
            </>
        },
        panel: html! {
            <>
                <RevealAndFlip {send} reveal={view.reveal} can_flip={position.flipped.is_none()} />
                if working { {picture::table(state, send, picture::rows(state)).html()} }
                if working && view.method == Method::Xor { {xor_buttons(state.xor_line(), send)} }
                <SetUp
                    {send}
                    {view}
                    size={position.board.size()}
                    edited={is_editing.then_some(position.board)}
                    set_editing={is_editing.setter()}
                />
                {footnote}
                <NextLinks />
            </>
        },
    }
    .html_with_opening(html!(<Story class="intro story" />))
}

#[component]
fn NextLinks() -> Html {
    html! {
        <div class="doors">
            <LinkCard name={t!(board::fool_us)} about={t!(board::fool_us_about)} to="show=trick&click=key">
                {cast::portrait(Character::Blindfolded)}
            </LinkCard>
            <LinkCard class="primary" name={t!(board::learn)} about={t!(board::learn_about)} to="show=path">
                {cast::key()}
            </LinkCard>
        </div>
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
