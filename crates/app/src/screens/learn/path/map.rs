//! Every stop of the path. None is locked.

use parity_activities::{
    learn::path::{Action, Path, Place, Stop, View},
    model::Named,
};
use yew::prelude::*;

use crate::{
    widgets::{
        cast::{self, Character},
        controls::{Button, flag, link, sending},
        prose::{say, verbatim},
    },
    words::t,
};

pub fn name(stop: Stop) -> &'static str {
    words(stop)[0]
}

/// A stop's name, and what is learned there.
fn words(stop: Stop) -> [&'static str; 2] {
    match stop {
        Stop::Two => [t!(path::two), t!(path::two_about)],
        Stop::Four => [t!(path::four), t!(path::four_about)],
        Stop::Cards => [t!(path::cards), t!(path::cards_about)],
        Stop::Eight => [t!(path::eight), t!(path::eight_about)],
        Stop::Sixteen => [t!(path::sixteen), t!(path::sixteen_about)],
        Stop::Chessboard => [t!(path::chessboard), t!(path::chessboard_about)],
        Stop::TwoPiles => [t!(path::two_piles), t!(path::two_piles_about)],
        Stop::ThreePiles => [t!(path::three_piles), t!(path::three_piles_about)],
    }
}

pub fn view(path: &Path, is_kept: bool, send: &Callback<Action>) -> Html {
    let (progress, at) = (&path.progress, path.progress.at.unwrap_or(Place::START));
    let carry_on = match progress.has_done(Stop::ThreePiles) && at.next().is_none() {
        true => Path::link_to_view(View::Winner),
        false => Path::link_to(at),
    };
    let label = if progress.is_empty() { t!(path::start) } else { t!(path::carry_on) };
    html! {
        <div class="page map">
            <div class="row">
                <h1>{say(t!(path::title))}</h1>
                <a class="button primary end" data-action="resume" href={format!("#{carry_on}")}>
                    {say(label)}
                </a>
            </div>
            <div class="row">
                if progress.has_done(Stop::Chessboard) {
                    {link("note", t!(path::see_escape), &Path::link_to_view(View::Escaped))}
                }
                if path.can_restore() {
                    <Button
                        action="undo"
                        label={t!(path::restore)}
                        single=true
                        onclick={sending(send, Action::RestoreProgress)}
                    />
                }
                if !progress.is_empty() {
                    <Button
                        class="quiet end"
                        label={t!(path::start_afresh)}
                        single=true
                        onclick={sending(send, Action::StartAfresh)}
                    />
                }
            </div>
            <ol>{for Stop::ALL.iter().map(|&one| stop(path, one, at))}</ol>
            <p class="note">{say(if is_kept { t!(path::kept) } else { t!(path::not_kept) })}</p>
        </div>
    }
}

fn stop(path: &Path, stop: Stop, at: Place) -> Html {
    let ([name, about], is_done) = (words(stop), path.progress.has_done(stop));
    let is_here = at.stop == stop && !is_done;
    let sign = match (stop, stop.board()) {
        _ if is_done => verbatim("✓"),
        _ if is_here => cast::portrait(Character::Flipper),
        (Stop::Chessboard, _) => cast::portrait(Character::Warden),
        (_, Some(size)) => verbatim(size.count()),
        (Stop::TwoPiles, _) => verbatim("5·3"),
        (Stop::ThreePiles, _) => verbatim("3·5·7"),
        _ => verbatim("101"),
    };
    let open = path.progress.first_open(stop).filter(|_| !is_done);
    let target = if is_here { at } else { open.unwrap_or(Place { stop, index: 0 }) };
    html! {
        <li>
            <a
                href={format!("#{}", Path::link_to(target))}
                data-stop={stop.name()}
                data-done={flag(is_done)}
                aria-current={is_here.then_some("step")}
            >
                <i aria-hidden="true">{sign}</i>
                <span><b>{say(name)}</b>{" "}<small>{say(about)}</small></span>
                if is_done { <span class="unseen">{say(t!(path::done))}</span> }
            </a>
        </li>
    }
}
