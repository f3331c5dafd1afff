//! A lesson's pack: a preview of each different page, and all of the copies for the printer.

mod drawing;
mod mat;
mod pages;
pub(super) mod plan;
mod problem;
mod question;

use std::rc::Rc;

use parity_activities::{
    session::Screen,
    teach::pack::{Action, MOST_PUPILS, Meeting, Pack, Printout},
};
use yew::prelude::*;

use super::lesson::{card, words};
use crate::{
    screens::{ScreenView, Visit},
    widgets::{
        controls::{Button, print_button, sending},
        fields::select_by_index,
        prose::say,
    },
    words::t,
};

impl ScreenView for Pack {
    const TAB: Option<Screen> = Some(Screen::Teachers);
    const HAS_FACES: bool = true;

    fn name() -> &'static str {
        t!(teachers::pack)
    }

    fn view(self: &Rc<Self>, send: &Callback<Action>, _: &Visit) -> Html {
        let numbers: Vec<String> = (1..=MOST_PUPILS).map(|number| number.to_string()).collect();
        let choose = send.reform(|index| Action::Pupils(index + 1));
        let pages = (1..).zip(self.pages());
        html! {
            <div class="page pack">
                <div class="pack-form screen-only">
                    {card::picture(self.script)}
                    <h1>{say(t!(pack::headline, title = &words::about(self.script, words::of(self.script).title)))}</h1>
                    {select_by_index(t!(pack::pupils), Some("pupils"), &numbers, self.pupils - 1, &choose)}
                    <p role="status" data-pages={self.page_count().to_string()}>
                        {say(t!(pack::total, count = self.page_count()))}
                    </p>
                    {print_button()}
                    <div class="row">{card::actions(self.script, "button")}</div>
                </div>
                <div class="pack-pages">
                    for (number, (meeting, printout)) in pages { {copies(self, number, meeting, printout, send)} }
                </div>
            </div>
        }
    }
}

/// The screen shows the first copy alone.
fn copies(pack: &Pack, number: usize, meeting: Meeting, printout: Printout, send: &Callback<Action>) -> Html {
    let (count, is_enlarged) = (printout.copies(pack.pupils), pack.enlarged == Some(number));
    let page = pages::page(meeting, printout, pack.pupils);
    let name = card::in_period(meeting.script, pages::name(printout), meeting.period());
    html! {
        <div class={classes!("pack-page", is_enlarged.then_some("enlarged"))}>
            <Button class="screen-only" pressed={is_enlarged} onclick={sending(send, Action::Enlarge(number))}>
                {say(t!(pack::copies, name = &name, count))}
            </Button>
            <div class="pack-copies" inert={!is_enlarged}>{for std::iter::repeat_n(page, count)}</div>
        </div>
    }
}
