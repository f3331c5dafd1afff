//! Choosing the path in place of questions, and how far along it pupils go.

use parity_activities::{
    material::{any_paper::AnyPaper, route::Stop},
    model::Named,
};
use yew::prelude::*;

use crate::{
    widgets::{
        controls::{Button, sending, switch_by_index},
        prose::say,
        stop::pictured_stop,
    },
    words::t,
};

/// `choose` gets the last stop, or `None` for questions. A teacher's own set has no choices.
pub fn choices(paper: &AnyPaper, choose: &Callback<Option<Stop>>) -> Html {
    let path = paper.path();
    let last = path.map_or(Stop::Chessboard, |path| path.last);
    let switch = choose.reform(move |index| (index == 1).then_some(last));
    let labels = [t!(paper::questions), t!(path::title)];
    html! {
        <>
            if paper.seed().is_some() {
                <div class="homework-kind">
                    {switch_by_index(t!(homework::name), &labels, usize::from(path.is_some()), &switch)}
                </div>
            }
            if let Some(path) = path {
                <h2>{say(t!(homework::path_how_far))}</h2>
                <div class="row ticks last-stop">
                    for &stop in Stop::ALL {
                        <Button
                            class={(stop < last).then_some("on-the-way")}
                            pressed={stop == last}
                            onclick={sending(choose, Some(stop))}
                        >
                            {pictured_stop(stop)}
                        </Button>
                    }
                </div>
                <p>{say(t!(homework::path_about, count = path.tasks().len()))}</p>
            }
        </>
    }
}
