//! The layout that the opening and every task share.

use parity_activities::learn::path::{Action, Path, Place, View};
use yew::prelude::*;

use crate::{
    screens::Shared,
    widgets::{
        announcer::Announcer,
        cast::{Character, Speech},
        controls::{Button, flag, link, sending},
        prose::say,
        scene::Shape,
    },
    words::{questions::stop_name, t},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub path: Shared<Path>,
    pub send: Callback<Action>,
    /// In homework, what stands in place of the way to the map.
    #[prop_or_default]
    pub homework: Option<Html>,
}

/// The parts that take the focus or are scrolled to.
#[derive(Clone)]
pub struct Parts {
    pub whole: NodeRef,
    pub play: NodeRef,
    pub voice: NodeRef,
}

#[hook]
pub fn use_parts() -> Parts {
    Parts { whole: use_node_ref(), play: use_node_ref(), voice: use_node_ref() }
}

pub struct Frame {
    pub shape: Shape,
    /// The topic, while the question waits for its answer.
    pub question: Option<&'static str>,
    pub headline: String,
    pub play: Html,
    /// What stands beside the picture, which is usually the table.
    pub working: Option<Html>,
    pub speaker: Character,
    pub is_right: Option<bool>,
    pub speech: String,
    /// The large buttons.
    pub answers: Html,
    /// The quiet buttons.
    pub ways_out: Html,
    /// What screen readers are told.
    pub news: String,
}

impl Frame {
    pub fn html(self, path: &Path, homework: &Option<Html>, parts: &Parts) -> Html {
        html! {
            <div
                class="path"
                ref={&parts.whole}
                data-shape={if self.shape == Shape::Wide { "wide" } else { "square" }}
                data-working={flag(self.working.is_some())}
                data-question={self.question}
            >
                {bar(path, homework)}
                <h1 tabindex="-1" aria-describedby="coaching">{say(&self.headline)}</h1>
                <div class="play" ref={&parts.play}>{self.play}</div>
                <div class="path-working">{self.working.unwrap_or_default()}</div>
                <div id="coaching" class="voice" ref={&parts.voice}>
                    <Speech by={self.speaker} is_right={self.is_right}><p>{say(&self.speech)}</p></Speech>
                </div>
                <div class="path-buttons">
                    <div class="row path-answers">{self.answers}</div>
                    <div class="row ways-out">{self.ways_out}</div>
                </div>
                <Announcer text={self.news} />
            </div>
        }
    }
}

fn bar(path: &Path, homework: &Option<Html>) -> Html {
    let here = path.challenge.place;
    html! {
        <div class="path-bar">
            {homework.clone().unwrap_or_else(|| link("to-map", t!(path::map), &Path::link_to_view(View::Map)))}
            if path.view() == View::Challenge {
                <p>{say(stop_name(here.stop))}</p>
                <div
                    class="tasks"
                    role="img"
                    aria-label={t!(path::task_count, task = here.index + 1, tasks = here.stop.tasks().len())}
                >
                    for place in Place::all_of(here.stop) {
                        <i data-passed={flag(path.progress.has_passed(place))} data-here={flag(place == here)} />
                    }
                </div>
            }
        </div>
    }
}

pub fn quiet_button(
    name: &'static str,
    label: &'static str,
    send: &Callback<Action>,
    action: Action,
) -> Html {
    html!(<Button class="quiet" action={name} {label} single=true onclick={sending(send, action)} />)
}

/// In homework a task cannot be taken up again.
pub fn skip_button(send: &Callback<Action>, is_final: bool) -> Html {
    quiet_button("skip", if is_final { t!(path::skip_for_good) } else { t!(path::skip) }, send, Action::Skip)
}
