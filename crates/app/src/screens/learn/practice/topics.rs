//! Choosing a topic and a level, with the progress in each topic.

use parity_activities::{
    learn::practice::{Action, Practice, Progress},
    model::Named,
    questions::{Level, Topic},
};
use yew::prelude::*;

use super::way_back;
use crate::{
    widgets::{
        cast::{Character, portrait},
        controls::{Button, sending, switch},
        prose::say,
        topic::pictured_topic,
    },
    words::t,
};

pub fn view(state: &Practice, is_kept: bool, send: &Callback<Action>) -> Html {
    let tile = |topic: Topic| {
        let Progress { solved, first_time } = state.progress[topic as usize];
        html! {
            <button
                type="button"
                data-topic={topic.name()}
                aria-current={(topic == state.topic()).then_some("true")}
                onclick={sending(send, Action::Topic(topic))}
            >
                {pictured_topic(topic)}
                if is_kept && solved > 0 { <small>{say(t!(practice::topic_progress, solved, first_time))}</small> }
            </button>
        }
    };
    html! {
        <div class="page practice-topics">
            <div class="row">
                {portrait(Character::Flipper)}
                <div>
                    <h1>{say(t!(practice::which_topic))}</h1>
                    <p class="lead">{say(t!(practice::how_it_goes))}</p>
                </div>
                {switch(t!(common::level), Level::NAMES, state.level, send, Action::Level)}
            </div>
            <div class="topic-tiles">{for Topic::IN_TEACHING_ORDER.map(tile)}</div>
            <div class="row">
                {way_back()}
                if is_kept {
                    if state.can_restore() {
                        <Button
                            action="undo"
                            label={t!(practice::restore)}
                            single=true
                            onclick={sending(send, Action::RestoreProgress)}
                        />
                    }
                    <Button
                        class="quiet end"
                        label={t!(practice::clear)}
                        enabled={state.progress.iter().any(|topic| topic.solved > 0)}
                        onclick={sending(send, Action::ClearProgress)}
                    />
                } else {
                    <p class="note end">{say(t!(practice::not_kept))}</p>
                }
            </div>
        </div>
    }
}
