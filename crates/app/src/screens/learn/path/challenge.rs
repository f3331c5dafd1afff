//! One question of the path: what is asked, its picture, the table and the buttons.

use parity_activities::{
    learn::path::{
        Action, Challenge, Help, Kind, Outcome, Path, Phase, Place, Stop, View, cells::Cell, challenge,
    },
    model::Named,
};
use yew::prelude::*;

use super::{map, picture, prompts, replies, table};
use crate::{
    platform::{dom, pointer},
    screens::Shared,
    widgets::{
        announcer::Announcer,
        cast::{Character, Speech},
        controls::{Button, check_button, flag, link, next_button, sending},
        prose::say,
    },
    words::{faces, sentences, t},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub path: Shared<Path>,
    pub send: Callback<Action>,
}

#[component]
pub fn ChallengeScreen(Props { path: Shared(path), send }: &Props) -> Html {
    faces::use_faces();
    let (challenge, attempt) = (&path.challenge, send.reform(Action::Try));
    let [head, play, actions] = [use_node_ref(), use_node_ref(), use_node_ref()];
    use_guided_focus(challenge, head.clone(), play.clone(), actions.clone());

    let (panel, notes) =
        (use_node_ref(), (challenge.help() == Help::Alone).then_some(challenge.written.len()));
    let table_panel = panel.clone();
    use_effect_with(notes, move |notes| {
        if notes.is_some_and(|notes| notes > 0) {
            dom::bring_into_view(&table_panel);
        }
    });

    let (is_right, reply) = replies::reply(challenge);
    let (headline, coaching) = (prompts::headline(challenge), coaching(path));
    let is_done = matches!(challenge.phase(), Phase::Done(_));
    let news = when_begun(challenge, sentences(&[&reply, &coaching, if is_done { "" } else { &headline }]));
    html! {
        <div
            class="stage path"
            data-simple={flag(challenge.help() == Help::Plain || challenge.place.stop == Stop::Cards)}
            data-question={(!is_done).then(|| challenge.question.topic().name())}
        >
            {bar(path)}
            <div class="head" ref={head}>
                <h1 tabindex="-1" aria-describedby="coaching">{say(&headline)}</h1>
                <div id="coaching">
                    <Speech by={speaker(challenge)} {is_right}>
                        if !reply.is_empty() { <p>{say(&reply)}</p> }
                        if !coaching.is_empty() { <p>{say(&coaching)}</p> }
                    </Speech>
                </div>
            </div>
            <div class="play" ref={play}>{picture::view(challenge, &attempt)}</div>
            <div class="panel" ref={panel}>{table::view(challenge, &attempt)}</div>
            <div class="actions" ref={actions}>
                if let Some(cell) = challenge.cursor().filter(|_| !is_done) {
                    {digits(challenge, cell, &attempt)}
                }
                {buttons(challenge, send)}
            </div>
            <Announcer text={news} />
        </div>
    }
}

fn coaching(path: &Path) -> String {
    let (challenge, stop) = (&path.challenge, path.challenge.place.stop);
    let is_half_way = stop == Stop::Chessboard && challenge.is_passed() && !path.progress.has_done(stop);
    match is_half_way {
        true => t!(path::other_role, was_guesser = challenge.place.task().kind == Kind::Guess),
        false => prompts::coaching(challenge),
    }
}

/// A new question is spoken through its heading, which takes the focus. Only what follows is announced.
fn when_begun(challenge: &Challenge, news: String) -> String {
    // The same slip again must change the text, or it would get no reply.
    let padding = if challenge.slips % 2 == 1 { "\u{A0}" } else { "" };
    if challenge.is_untouched() { String::new() } else { news + padding }
}

/// Takes the focus to where the next thing is to be done, and keeps the reply in sight.
#[hook]
fn use_guided_focus(challenge: &Challenge, head: NodeRef, play: NodeRef, actions: NodeRef) {
    let (phase, is_untouched) = (challenge.phase(), challenge.is_untouched());
    let kind_of_phase = std::mem::discriminant(&phase);
    let heading = head.clone();
    use_effect_with((challenge.place, challenge.question, kind_of_phase), move |_| match phase {
        _ if is_untouched => {
            dom::focus_first(&heading, "h1");
            dom::scroll_to_top();
        }
        Phase::Fill(_) => dom::focus_first(&actions, "button"),
        Phase::Answer if !dom::has_focus_in(&play) => dom::focus_first(&play, "[tabindex='0']"),
        Phase::Done(_) => dom::focus_first(&actions, ".primary"),
        Phase::Answer | Phase::Wait => {}
    });
    let written = (challenge.help() != Help::Alone).then(|| challenge.written.clone());
    use_effect_with((written, challenge.has_hint, challenge.was_early, kind_of_phase), move |_| {
        dom::bring_into_view(&head)
    });
}

fn speaker(challenge: &Challenge) -> Character {
    match challenge.place.task().kind {
        _ if challenge.help() == Help::Alone
            && challenge.place.stop.ends_a_part()
            && challenge.phase() == Phase::Answer =>
        {
            Character::Warden
        }
        Kind::Guess | Kind::Cards => Character::Guesser,
        Kind::Flip | Kind::FlipAfterReading | Kind::Move | Kind::Game => Character::Flipper,
    }
}

fn bar(path: &Path) -> Html {
    let here = path.challenge.place;
    let count = t!(path::task_count, task = here.index + 1, tasks = here.stop.tasks().len());
    html! {
        <div class="path-bar">
            {link("to-map", t!(path::map), &Path::link_to_view(View::Map))}
            <p>{say(map::name(here.stop))}</p>
            <div class="tasks" role="img" aria-label={count}>
                for place in Place::all_of(here.stop) {
                    <i data-passed={flag(path.progress.has_passed(place))} data-here={flag(place == here)} />
                }
            </div>
        </div>
    }
}

/// The two things that can go in the next cell.
fn digits(challenge: &Challenge, cell: Cell, send: &Callback<challenge::Action>) -> Html {
    let [zero, one] = prompts::choices(challenge, cell);
    let is_notes = challenge.help() == Help::Alone;
    let digit = |label: &'static str, is_one| {
        // Two cells in a row may have the same digit, so two quick taps both count.
        let send = send.clone();
        let onclick = move |event| {
            if !pointer::is_mouse_double_click(&event) {
                send.emit(challenge::Action::Fill(is_one));
            }
        };
        html! {
            <Button
                class={if is_notes { "" } else { "primary" }}
                action={if is_one { "one" } else { "zero" }}
                {label}
                {onclick}
            />
        }
    };
    html! {
        <div class="row digits">
            <span class="note" role="status">{is_notes.then(|| say(prompts::note(cell)))}</span>
            {digit(one, true)}
            {digit(zero, false)}
        </div>
    }
}

fn buttons(challenge: &Challenge, send: &Callback<Action>) -> Html {
    let skip = html! {
        <Button
            class="quiet"
            action="skip"
            label={t!(path::skip)}
            single=true
            onclick={sending(send, Action::Skip)}
        />
    };
    if let Phase::Done(outcome) = challenge.phase() {
        let label = match outcome {
            _ if challenge.is_passed() => t!(common::next),
            Outcome::Right => t!(path::one_more),
            Outcome::Wrong(_) | Outcome::Shown => t!(path::try_another),
        };
        return html! {
            <div class="row ways-on">
                if !challenge.is_passed() { {skip} }
                {next_button(label, sending(send, Action::Next))}
            </div>
        };
    }
    let shows_answer = challenge.has_hint && challenge.phase() == Phase::Answer;
    let has_notes = challenge.help() == Help::Alone && !challenge.written.is_empty();
    html! {
        <div class="row ways-on">
            <Button
                class="quiet"
                action="hint"
                label={if shows_answer { t!(path::show_me) } else { t!(common::hint) }}
                enabled={shows_answer || !challenge.has_hint && challenge.phase() != Phase::Wait}
                single=true
                onclick={sending(send, Action::Try(challenge::Action::Hint))}
            />
            {skip}
            if has_notes {
                <Button
                    class="quiet"
                    action="rub-out"
                    label={t!(path::rub_out)}
                    onclick={sending(send, Action::Try(challenge::Action::RubOut))}
                />
            }
            if challenge.needs_check() {
                {check_button(t!(questions::check), sending(send, Action::Try(challenge::Action::Check)))}
            }
        </div>
    }
}
