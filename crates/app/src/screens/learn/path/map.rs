//! The Learn page: every stop of the path, of which none is locked, and the way to practice.

use parity_activities::{
    learn::path::{Action, Path, Place, Stop, View},
    model::Named,
    session::Screen,
};
use yew::prelude::*;

use super::{code_field::CodeField, frame::quiet_button};
use crate::{
    screens::Visit,
    widgets::{
        cast::{self, Character, portrait},
        controls::{flag, link},
        link_card::LinkCard,
        prose::say,
        stop::stop_picture,
    },
    words::{questions::stop_name, t},
};

/// The road through three rows of three stops, each in a cell 100 across and 100 down.
const ROAD: &str = "M50 36C85 14 115 58 150 36S215 18 250 36C304 46 304 126 250 136C215 158 185 114 150 136\
    S85 154 50 136C-4 146-4 226 50 236C85 214 115 258 150 236S215 218 250 236";

/// What is learned at a stop.
fn about(stop: Stop) -> &'static str {
    match stop {
        Stop::Two => t!(path::two_about),
        Stop::Four => t!(path::four_about),
        Stop::Cards => t!(path::cards_about),
        Stop::Eight => t!(path::eight_about),
        Stop::Sixteen => t!(path::sixteen_about),
        Stop::Chessboard => t!(path::chessboard_about),
        Stop::TwoPiles => t!(path::two_piles_about),
        Stop::ThreePiles => t!(path::three_piles_about),
    }
}

pub fn view(path: &Path, visit: &Visit, send: &Callback<Action>) -> Html {
    let (progress, opening) = (&path.progress, Path::link_to_view(View::Invention));
    let carry_on = match progress.at {
        None => opening.clone(),
        Some(at) if at.next().is_none() && progress.has_done(at.stop) => Path::link_to_view(View::Winner),
        Some(at) => Path::link_to(at),
    };
    let label = if progress.is_empty() { t!(path::start) } else { t!(path::carry_on) };
    let first = Marker {
        id: "invent",
        words: [t!(path::invent), t!(path::invent_about)],
        picture: cast::key(),
        link: opening,
        is_done: progress.has_done_opening(),
        is_here: progress.at.is_none(),
    };
    html! {
        <div class="map">
            <div class="map-head">
                <h1>{say(t!(path::title))}</h1>
                <p>{say(t!(path::title_about))}</p>
                <a class="button primary" data-action="resume" href={format!("#{carry_on}")}>{say(label)}</a>
            </div>
            <div class="trail">
                <svg viewBox="0 0 300 300" preserveAspectRatio="none" aria-hidden="true">
                    for class in ["verge", "road", "road-line"] { <path {class} d={ROAD} /> }
                </svg>
                <ol>
                    {first.html()}
                    <>{for Stop::ALL.iter().map(|&stop| Marker::of(stop, path).html())}</>
                </ol>
            </div>
            <div class="beside-trail">
                <CodeField />
                <LinkCard
                    name={t!(path::practice)}
                    about={t!(path::practice_about)}
                    to={visit.back_to(Screen::Practice).to_owned()}
                >
                    {portrait(Character::Guesser)}
                </LinkCard>
                {link("button quiet", t!(path::glossary), "show=glossary")}
            </div>
            <div class="row map-foot">
                <p class="note">{say(if visit.is_kept { t!(path::kept) } else { t!(path::not_kept) })}</p>
                if progress.has_done(Stop::Chessboard) {
                    {link("button quiet", t!(path::see_escape), &Path::link_to_view(View::Escaped))}
                }
                if path.can_restore() { {quiet_button("undo", t!(path::restore), send, Action::RestoreProgress)} }
                if !progress.is_empty() {
                    {quiet_button("start-afresh", t!(path::start_afresh), send, Action::StartAfresh)}
                }
            </div>
        </div>
    }
}

/// A place on the road.
struct Marker {
    id: &'static str,
    words: [&'static str; 2],
    picture: Html,
    link: String,
    is_done: bool,
    is_here: bool,
}

impl Marker {
    fn of(stop: Stop, Path { progress, .. }: &Path) -> Self {
        let is_done = progress.has_done(stop);
        let here = progress.at.filter(|at| at.stop == stop && !is_done);
        let open = progress.first_open(stop).filter(|_| !is_done);
        Self {
            id: stop.name(),
            words: [stop_name(stop), about(stop)],
            picture: stop_picture(stop),
            link: Path::link_to(here.or(open).unwrap_or(Place { stop, index: 0 })),
            is_done,
            is_here: here.is_some(),
        }
    }

    fn html(self) -> Html {
        let [name, about] = self.words;
        html! {
            <li>
                <a
                    href={format!("#{}", self.link)}
                    data-stop={self.id}
                    data-done={flag(self.is_done)}
                    aria-current={self.is_here.then_some("step")}
                >
                    <i aria-hidden="true">
                        {self.picture}
                        if self.is_here {
                            {portrait(Character::Flipper)}
                        } else if self.id == Stop::Chessboard.name() {
                            {portrait(Character::Warden)}
                        }
                    </i>
                    <b>{say(name)}</b>{" "}<small>{say(about)}</small>
                    if self.is_done { <span class="unseen">{say(t!(path::done))}</span> }
                </a>
            </li>
        }
    }
}
