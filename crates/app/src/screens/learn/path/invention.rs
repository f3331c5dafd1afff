//! The opening: the four boards of two coins, on each of which the pupil says where the guesser is to look.

use parity_activities::learn::path::{
    Action,
    invention::{self, Corner, Invention, Verdict},
};
use yew::prelude::*;

use super::{
    drawings::coin,
    frame::{Frame, Props, quiet_button, skip_button, use_parts},
};
use crate::{
    platform::dom,
    screens::Shared,
    widgets::{
        cast::{self, Character, portrait},
        controls::{Button, check_button, flag, next_button, sending},
        prose::{say, verbatim},
        scene::Shape,
    },
    words::{faces, sentences, t},
};

#[component]
pub fn InventionScreen(Props { path: Shared(path), send, homework }: &Props) -> Html {
    faces::use_faces();
    let (invention, parts) = (&path.invention, use_parts());
    let (verdict, is_done) = (invention.verdict(), invention.is_done());
    let moved = parts.clone();
    use_effect_with((), move |()| dom::focus_first(&moved.whole, "h1"));
    let moved = parts.clone();
    use_effect_with(verdict, move |verdict| match verdict {
        Some(Verdict::Told) => dom::focus_first(&moved.whole, ".primary"),
        Some(_) => dom::bring_into_view(&moved.voice),
        None => {}
    });

    let (speaker, is_right, speech) = reply(invention);
    let frame = Frame {
        shape: Shape::Square,
        question: (!is_done).then_some("invent"),
        headline: t!(path::ask_code).into(),
        play: html! {
            <div class="code-boards" dir="ltr">
                {for invention.code.corners().map(|corner| board(invention, corner, send))}
                for _ in 0..4 { <p aria-hidden="true">{say(t!(path::one_flip))}</p> }
            </div>
        },
        working: Some(html! {
            <div class="code-goal card">
                {portrait(Character::Flipper)}
                <h2>{say(t!(path::code_goal))}</h2>
                <p>{say(t!(path::code_tick))}</p>
            </div>
        }),
        speaker,
        is_right,
        news: if verdict.is_some() { speech.clone() } else { String::new() },
        speech,
        answers: match is_done {
            true => next_button(t!(common::next), sending(send, Action::Next)),
            false => {
                check_button(t!(path::test_code), sending(send, Action::Invent(invention::Action::Test)))
            }
        },
        ways_out: html! {
            if !is_done {
                {quiet_button("hint", t!(path::tell_me), send, Action::Invent(invention::Action::Tell))}
                {skip_button(send, homework.is_some())}
            }
        },
    };
    frame.html(path, homework, &parts)
}

fn written(corner: Corner) -> String {
    faces::written(&invention::faces(corner).map(|is_heads| if is_heads { "H" } else { "T" }).concat())
}

fn reply(invention: &Invention) -> (Character, Option<bool>, String) {
    match invention.verdict() {
        None => (Character::Guesser, None, t!(path::invent_how).into()),
        Some(Verdict::Unfinished) => (Character::Guesser, None, t!(path::code_unfinished).into()),
        Some(Verdict::Told) => (Character::Flipper, None, t!(path::code_told).into()),
        Some(Verdict::Beaten { corner, key }) => {
            let [coins, left, right] = [corner, corner ^ 1, corner ^ 2].map(written);
            let how =
                t!(path::code_beaten, coins = &coins, key, left = &left, right = &right, square = 1 - key);
            (Character::Warden, Some(false), how)
        }
        Some(Verdict::Works { reads }) => (
            Character::Warden,
            Some(true),
            sentences(&[t!(path::code_works), &t!(path::code_reads, square = reads)]),
        ),
    }
}

fn tick(invention: &Invention, corner: Corner) -> &'static str {
    invention.wins_from(corner).map_or("", |wins| if wins { "✓" } else { "✕" })
}

/// The boards lie in a square, so that each is beside the two that one flip can make.
fn board(invention: &Invention, corner: Corner, send: &Callback<Action>) -> Html {
    let (verdict, meaning) = (invention.verdict(), invention.code.meaning(corner));
    let (state, key) = match verdict {
        Some(Verdict::Beaten { corner: set, key }) if set == corner => ("set", Some(key)),
        Some(Verdict::Beaten { corner: set, .. }) if (set ^ corner).is_power_of_two() => ("wrong", None),

        Some(Verdict::Unfinished) if meaning.is_none() => ("blank", None),
        _ => ("", None),
    };
    let tick = tick(invention, corner);
    let square = |square: u8| {
        let is_chosen = meaning == Some(square);
        html! {
            <Button
                pressed={is_chosen}
                onclick={sending(send, Action::Invent(invention::Action::Choose(corner, square)))}
            >
                <span class="unseen">{say(t!(path::look_under, coins = &written(corner), square))}</span>
                <span class="code-square" aria-hidden="true" data-hides={flag(key == Some(square))}>
                    {verbatim(square)}
                    {coin(invention::faces(corner)[usize::from(square)])}
                    if key == Some(square) { {cast::key()} }
                </span>
                <span class="seat">{cast::key()}</span>
            </Button>
        }
    };
    html! {
        <div data-state={state} data-tick={tick}>
            {square(0)}
            {square(1)}
            <span class="unseen">{verbatim(tick)}</span>
            if key.is_some() { {portrait(Character::Warden)} }
        </div>
    }
}

#[cfg(test)]
mod tests {
    use parity_activities::learn::path::Path;

    use super::*;
    use crate::words::testing::{assert_each, open};

    #[test]
    fn a_board_is_ticked_once_its_two_flips_mean_different_squares() {
        assert_each(
            |meanings| {
                let path: Path = open(&format!("view=invent&meanings={meanings}"));
                [0, 1, 2, 3].map(|corner| tick(&path.invention, corner)).join(",")
            },
            &[("xxxx", ",,,"), ("x01x", "✓,,,✓"), ("0010", "✓,✕,✕,✓"), ("0011", "✓,✓,✓,✓")],
        );
    }

    #[test]
    fn the_warden_names_the_board_that_beats_a_code_or_the_coin_that_it_reads() {
        assert_each(
            |meanings| {
                reply(&open::<Path>(&format!("view=invent&tested=yes&meanings={meanings}")).invention).2
            },
            &[
                (
                    "0110",
                    "*✕ I win!* I set *TT* and hide the key under square *0*. One flip makes HT or TH, and both send the rabbit to square 1. Change your code.",
                ),
                (
                    "0010",
                    "*✕ I win!* I set *HT* and hide the key under square *1*. One flip makes TT or HH, and both send the rabbit to square 0. Change your code.",
                ),
                (
                    "1010",
                    "*✓ I cannot beat your code!* It reads only the *left-hand coin*. The other is a spare to flip.",
                ),
                (
                    "0011",
                    "*✓ I cannot beat your code!* It reads only the *right-hand coin*. The other is a spare to flip.",
                ),
                ("001x", "Some boards have no key yet. Tap a square on each of them."),
            ],
        );
    }
}
