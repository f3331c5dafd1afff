//! The three characters, who carry the story and the replies.

use parity_activities::groups::trick::Role;
use yew::prelude::*;

use super::prose::say;
use crate::words::t;

#[derive(Clone, Copy, PartialEq)]
pub enum Character {
    Warden,
    Flipper,
    Guesser,
    /// The guesser, while the others play.
    Blindfolded,
}

/// The drawings that every picture here refers to. The page needs them once.
pub fn drawings() -> Html {
    html! {
        <div class="drawings" ~innerHTML={include_str!("../../../../web/art/cast.svg")} />
    }
}

fn drawing(class: &'static str, href: &'static str) -> Html {
    html!(<svg {class} viewBox="0 0 100 100" aria-hidden="true"><use {href} /></svg>)
}

pub fn key() -> Html {
    drawing("drawn-key", "#art-key")
}

pub fn portrait(character: Character) -> Html {
    let href = match character {
        Character::Warden => "#art-warden",
        Character::Flipper => "#art-flipper",
        Character::Guesser => "#art-guesser",
        Character::Blindfolded => "#art-blindfolded",
    };
    drawing("portrait", href)
}

/// `content` in a bubble. With `is_right` it is the reply to an answer.
pub fn bubble(character: Character, is_right: Option<bool>, content: Html) -> Html {
    let feedback = is_right.map(|is_right| if is_right { "right" } else { "wrong" });
    html! {
        <div class="speech" data-feedback={feedback}>
            {portrait(character)}
            <div class="bubble">{content}</div>
        </div>
    }
}

pub fn speech(character: Character, content: Html) -> Html {
    bubble(character, None, content)
}

pub fn reply(is_right: bool, content: Html) -> Html {
    bubble(Character::Flipper, Some(is_right), content)
}

/// The puzzle, told by its three characters. While it is being played, the guesser may not watch the others.
pub fn story(class: &'static str, playing: Option<Role>) -> Html {
    html!(<Story {class} {playing} />)
}

#[derive(Properties, PartialEq)]
struct StoryProps {
    class: &'static str,
    playing: Option<Role>,
}

#[component]
fn Story(&StoryProps { class, playing }: &StoryProps) -> Html {
    let guesser = match playing {
        Some(Role::Warden | Role::Flipper) => Character::Blindfolded,
        Some(Role::Guesser) | None => Character::Guesser,
    };
    let part = |role, character, text: &str| {
        html! {
            <li aria-current={(playing == Some(role)).then_some("step")}>{portrait(character)}{say(text)}</li>
        }
    };
    html! {
        <ol {class}>
            {part(Role::Warden, Character::Warden, t!(common::warden_does))}
            {part(Role::Flipper, Character::Flipper, t!(common::flipper_does))}
            {part(Role::Guesser, guesser, t!(common::guesser_does))}
        </ol>
    }
}

/// A large link with a picture, which leads on to another screen.
pub fn door(class: &'static str, picture: Html, name: &str, about: &str, target: &str) -> Html {
    html! {
        <a class={classes!("door", class)} href={format!("#{target}")}>
            {picture}
            <span><b>{say(name)}</b>{" "}<small>{say(about)}</small></span>
        </a>
    }
}
