//! The three characters, who tell the story and reply to answers.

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
    html!(<div class="drawings" ~innerHTML={include_str!("../../../../web/art/cast.svg")} />)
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

#[derive(Properties, PartialEq)]
pub struct SpeechProps {
    #[prop_or(Character::Flipper)]
    pub by: Character,
    /// Given when it is the reply to an answer.
    #[prop_or_default]
    pub is_right: Option<bool>,
    pub children: Html,
}

/// A character with a speech bubble.
#[component]
pub fn Speech(SpeechProps { by, is_right, children }: &SpeechProps) -> Html {
    let feedback = is_right.map(|is_right| if is_right { "right" } else { "wrong" });
    html! {
        <div class="speech" data-feedback={feedback}>
            {portrait(*by)}
            <div class="bubble">{children.clone()}</div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct StoryProps {
    pub class: &'static str,
    #[prop_or_default]
    pub playing: Option<Role>,
}

/// The puzzle, told by its three characters. While it is being played, the guesser may not watch the others.
#[component]
pub fn Story(&StoryProps { class, playing }: &StoryProps) -> Html {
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
