//! A lesson's plan on screen, with a picture of each slide.

use std::rc::Rc;

use parity_activities::{
    session::Screen,
    teach::{
        lesson::{Lesson, Plan},
        pack::{Meeting, USUAL_PUPILS},
    },
};
use yew::prelude::*;

use super::{card, thumbnail, words};
use crate::{
    screens::{ScreenView, Visit, teach::pack::plan},
    widgets::{
        controls::{link, print_button},
        prose::say,
    },
    words::t,
};

impl ScreenView for Plan {
    const TAB: Option<Screen> = Some(Screen::Teachers);

    fn name() -> &'static str {
        t!(lesson::plan)
    }

    fn view(self: &Rc<Self>, _: &Callback<()>, _: &Visit) -> Html {
        let (script, own) = (self.0, words::of(self.0));
        let about = |message| words::about(script, message);
        let stops = |meeting: Meeting| meeting.slides().into_iter().map(move |index| stop(meeting, index));
        html! {
            <div class="page numbered lesson-plan">
                <div class="plan-top">
                    <div>
                        <h1>{say(t!(lesson::plan_title, title = &about(own.title)))}</h1>
                        {card::ages_and_time(script)}
                        <div class="row">{print_button()}{card::actions(script, "button")}</div>
                    </div>
                    <p>{say(about(own.aims))}</p>
                </div>
                <ol class="timeline screen-only">{for Meeting::all_of(script).flat_map(stops)}</ol>
                {plan::facts(script)}
                for meeting in Meeting::all_of(script) {
                    {plan::preparation(meeting, USUAL_PUPILS)}
                    {plan::slides(meeting, &meeting.slides())}
                    {plan::other_steps(meeting, &meeting.other_steps())}
                }
                <p class="note">{say(t!(plan::other_name))}</p>
            </div>
        }
    }
}

/// A step on the timeline, which opens its slide.
fn stop(meeting: Meeting, index: usize) -> Html {
    let step = &meeting.script.steps[index];
    html! {
        <li>
            <p>{say(t!(plan::minutes, minutes = step.minutes))}</p>
            {thumbnail(&step.position(0))}
            {link("", &plan::numbered_title(meeting, index), &Lesson::link_to_step(meeting.script, index))}
            <small>{say(plan::fill(meeting.script, index, 0, words::of(meeting.script).steps[index].ask))}</small>
        </li>
    }
}
