//! The two endings: the escape, and the win at Nim.

use parity_activities::learn::path::{Path, Place, Progress, Stop, View};
use yew::prelude::*;

use crate::{
    platform::dom,
    widgets::{
        cast,
        cast::{Character, door, portrait},
        controls::link,
        prose::say,
    },
    words::t,
};

pub fn escaped() -> Html {
    let nim = Path::link_to(Place { stop: Stop::TwoPiles, index: 0 });
    html! {
        <Ending
            name="escaped"
            title={t!(path::escaped)}
            lines={[t!(path::escaped_how), t!(path::escaped_tip)]}
            doors={html! {
                <div class="doors">
                    {door(
                        "primary",
                        portrait(Character::Blindfolded),
                        t!(path::perform),
                        t!(path::perform_about),
                        PERFORM,
                    )}
                    {door("", portrait(Character::Warden), t!(path::on_to_nim), t!(path::on_to_nim_about), &nim)}
                </div>
            }}
        />
    }
}

pub fn winner(progress: &Progress) -> Html {
    let trick = match progress.first_open(Stop::Chessboard) {
        Some(place) => {
            door("", cast::key(), t!(path::chessboard), t!(path::chessboard_about), &Path::link_to(place))
        }
        None => {
            door("", portrait(Character::Blindfolded), t!(path::perform), t!(path::perform_about), PERFORM)
        }
    };
    html! {
        <Ending
            name="winner"
            title={t!(path::winner)}
            lines={[t!(path::winner_how), t!(path::winner_names)]}
            doors={html! {
                <div class="doors">
                    {door(
                        "primary",
                        portrait(Character::Flipper),
                        t!(path::play_nim),
                        t!(path::play_nim_about),
                        "show=nim",
                    )}
                    {trick}
                </div>
            }}
        />
    }
}

/// A friend is the warden, the computer is the flipper, and the pupil is the guesser.
const PERFORM: &str = "show=trick&guesser=person&squares=16&click=key";

#[derive(Properties, PartialEq)]
struct Props {
    name: &'static str,
    title: &'static str,
    lines: [&'static str; 2],
    doors: Html,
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
        <div class="page finale" data-ending={props.name}>
            <div class="cheering">
                {portrait(Character::Flipper)}
                {cast::key()}
                {portrait(Character::Guesser)}
            </div>
            <h1 tabindex="-1" ref={heading}>{say(props.title)}</h1>
            {for props.lines.iter().map(|line| html!(<p>{say(line)}</p>))}
            {props.doors.clone()}
            {link("", t!(path::back_to_map), &Path::link_to_view(View::Map))}
        </div>
    }
}
