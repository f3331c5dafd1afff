//! The two endings: the escape, and the win at Nim.

use parity_activities::learn::path::{Path, Place, Progress, Stop, View};
use yew::prelude::*;

use crate::{
    platform::dom,
    widgets::{
        cast::{self, Character, portrait},
        controls::link,
        link_card::LinkCard,
        prose::say,
    },
    words::t,
};

pub fn escaped() -> Html {
    let nim = Path::link_to(Place { stop: Stop::TwoPiles, index: 0 });
    let lines = [t!(path::escaped_how), t!(path::escaped_tip)];
    html! {
        <Ending name="escaped" art={include_str!("../../../../../../web/art/escape.svg")} title={t!(path::escaped)} {lines}>
            {perform_card("primary")}
            <LinkCard name={t!(path::on_to_nim)} about={t!(path::on_to_nim_about)} to={nim}>
                {portrait(Character::Warden)}
            </LinkCard>
        </Ending>
    }
}

pub fn winner(progress: &Progress) -> Html {
    html! {
        <Ending name="winner" art={include_str!("../../../../../../web/art/podium.svg")} title={t!(path::winner)} lines={[t!(path::winner_how), t!(path::winner_names)]}>
            <LinkCard
                class="primary"
                name={t!(path::play_nim)}
                about={t!(path::play_nim_about)}
                to="show=nim"
            >
                {portrait(Character::Flipper)}
            </LinkCard>
            if let Some(place) = progress.first_open(Stop::Chessboard) {
                <LinkCard
                    name={t!(path::chessboard)}
                    about={t!(path::chessboard_about)}
                    to={Path::link_to(place)}
                >
                    {cast::key()}
                </LinkCard>
            } else {
                {perform_card("")}
            }
        </Ending>
    }
}

/// A friend is the warden, the computer is the flipper, and the pupil is the guesser.
fn perform_card(class: &'static str) -> Html {
    let to = "show=trick&guesser=person&squares=16&click=key";
    html! {
        <LinkCard {class} name={t!(path::perform)} about={t!(path::perform_about)} {to}>
            {portrait(Character::Blindfolded)}
        </LinkCard>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    name: &'static str,
    /// An SVG drawing.
    art: &'static str,
    title: &'static str,
    lines: [&'static str; 2],
    /// Links to what can be done next.
    children: Html,
}

#[component]
fn Ending(props: &Props) -> Html {
    let heading = use_node_ref();
    let to_focus = heading.clone();
    use_effect_with(props.name, move |_| {
        dom::focus(&to_focus);
        dom::scroll_to_top();
    });
    html! {
        <div class="finale" data-ending={props.name}>
            <h1 tabindex="-1" ref={heading}>{say(props.title)}</h1>
            <div class="finale-art" ~innerHTML={props.art} />
            <div class="stack">{for props.lines.iter().map(|line| html!(<p>{say(line)}</p>))}</div>
            <div class="doors">{props.children.clone()}</div>
            {link("button quiet", t!(path::back_to_map), &Path::link_to_view(View::Map))}
        </div>
    }
}
