//! One question of the path: what is asked, its picture, the table and the buttons.

use parity_activities::{
    learn::path::{Action, Challenge, Help, Kind, Outcome, Path, Phase, Stop, cells::Cell, challenge},
    model::Named,
};
use yew::prelude::*;

use super::{
    frame::{Frame, Parts, Props, skip_button, use_parts},
    picture, prompts, replies, table,
};
use crate::{
    platform::{dom, pointer},
    screens::Shared,
    widgets::{
        cast::Character,
        controls::{Button, check_button, next_button, sending},
        prose::say,
        scene::Shape,
    },
    words::{faces, sentences, t},
};

#[component]
pub fn ChallengeScreen(Props { path: Shared(path), send, homework }: &Props) -> Html {
    faces::use_faces();
    let (challenge, attempt, parts) = (&path.challenge, send.reform(Action::Try), use_parts());
    use_guided_focus(challenge, parts.clone());

    let (is_right, reply) = replies::reply(challenge);
    // Homework does not go back to a role that was skipped.
    let coaching = if homework.is_some() { prompts::coaching(challenge) } else { coaching(path) };
    let (headline, speech) = (prompts::headline(challenge), sentences(&[&reply, &coaching]));
    let is_done = matches!(challenge.phase(), Phase::Done(_));
    let is_square = matches!(challenge.place.stop, Stop::Four | Stop::Sixteen | Stop::Chessboard);
    let frame = Frame {
        shape: if is_square { Shape::Square } else { Shape::Wide },
        question: (!is_done).then(|| challenge.question.topic().name()),
        news: when_begun(challenge, sentences(&[&speech, if is_done { "" } else { &headline }])),
        headline,
        play: picture::view(challenge, &attempt),
        working: table::view(challenge, &attempt),
        speaker: speaker(challenge),
        is_right,
        speech,
        answers: answers(challenge, send),
        ways_out: ways_out(challenge, send, homework.is_some()),
    };
    frame.html(path, homework, &parts)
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
fn use_guided_focus(challenge: &Challenge, parts: Parts) {
    let Parts { whole, play, voice } = parts;
    let (phase, is_untouched) = (challenge.phase(), challenge.is_untouched());
    let kind_of_phase = std::mem::discriminant(&phase);

    use_effect_with((challenge.place, challenge.question, kind_of_phase), move |_| match phase {
        _ if is_untouched => {
            dom::focus_first(&whole, "h1");
            dom::scroll_to_top();
        }
        Phase::Fill(_) => dom::focus_first(&whole, ".path-answers button"),
        Phase::Answer if !dom::has_focus_in(&play) => dom::focus_first(&play, "[tabindex='0']"),
        Phase::Done(_) => dom::focus_first(&whole, ".primary"),
        Phase::Answer | Phase::Wait => {}
    });
    let written = (challenge.help() != Help::Alone).then(|| challenge.written.clone());
    use_effect_with((written, challenge.has_hint, challenge.was_early, kind_of_phase), move |_| {
        dom::bring_into_view(&voice)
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
        <>
            <span class="note" role="status">{is_notes.then(|| say(prompts::note(cell)))}</span>
            {digit(one, true)}
            {digit(zero, false)}
        </>
    }
}

fn answers(challenge: &Challenge, send: &Callback<Action>) -> Html {
    let label = match (challenge.phase(), challenge.cursor()) {
        (Phase::Done(_), _) if challenge.is_passed() => t!(common::next),
        (Phase::Done(Outcome::Right), _) => t!(path::one_more),
        (Phase::Done(_), _) => t!(path::try_another),
        (_, Some(cell)) => return digits(challenge, cell, &send.reform(Action::Try)),
        // Where there are notes, their buttons take this row, and Check is in the next.
        (_, None) if challenge.place.stop == Stop::Cards => return check(send),
        (_, None) => return Html::default(),
    };
    next_button(label, sending(send, Action::Next))
}

fn ways_out(challenge: &Challenge, send: &Callback<Action>, is_homework: bool) -> Html {
    if let Phase::Done(_) = challenge.phase() {
        return html!(if !challenge.is_passed() {
            { skip_button(send, is_homework) }
        });
    }
    let shows_answer = challenge.has_hint && challenge.phase() == Phase::Answer;
    let has_notes = challenge.help() == Help::Alone && !challenge.written.is_empty();
    html! {
        <>
            <Button
                class="quiet"
                action="hint"
                label={if shows_answer { t!(path::show_me) } else { t!(common::hint) }}
                enabled={shows_answer || !challenge.has_hint && challenge.phase() != Phase::Wait}
                single=true
                onclick={sending(send, Action::Try(challenge::Action::Hint))}
            />
            {skip_button(send, is_homework)}
            if has_notes {
                <Button
                    class="quiet"
                    action="rub-out"
                    label={t!(path::rub_out)}
                    onclick={sending(send, Action::Try(challenge::Action::RubOut))}
                />
            }
            if challenge.needs_check() && challenge.place.stop != Stop::Cards { {check(send)} }
        </>
    }
}

fn check(send: &Callback<Action>) -> Html {
    check_button(t!(questions::check), sending(send, Action::Try(challenge::Action::Check)))
}
