mod line;

use parity_activities::groups::hats::{Action, Hats, MOST_PEOPLE};
use yew::prelude::*;

use crate::{
    screens::{Card, Section, puzzle_view::PuzzleView},
    widgets::{
        cast::Character,
        controls::{Button, answer_button, next_button, sending},
        fields::select_by_index,
        menu::PopUpMenu,
        prose::say,
        puzzle::{Actions, Reply, around_reply, tools},
        scene::Scene,
    },
    words::{sentences, t},
};

impl PuzzleView for Hats {
    fn name() -> &'static str {
        t!(hats::name)
    }

    fn card() -> Option<Card> {
        Some(Card {
            section: Section::Groups,
            youngest: 11,
            minutes: 10,
            about: t!(hats::about),
            picture: line::figure(Some(true)),
        })
    }

    fn scene(&self, send: &Callback<Action>) -> Scene {
        let (reply, is_over) = (reply(self), self.is_over());
        let right = (0..self.count()).filter(|&wearer| self.called(wearer) == self.hat(wearer)).count();
        Scene {
            class: "hats",
            headline: match (is_over, self.you) {
                (true, _) => t!(hats::score, right, count = self.count()),
                (false, 0) => t!(hats::what_do_you_call).into(),
                (false, _) => t!(hats::your_colour).into(),
            },
            sentence: if is_over { t!(hats::rule) } else { t!(hats::puzzle) }.into(),
            news: reply.text.clone(),
            play: html! {
                <>
                    {line::view(self)}
                    {tools(send, self.call.is_none().then_some(self.reveal), Action::Reveal)}
                </>
            },
            panel: html! {
                <>
                    {around_reply(is_over, buttons(self, send), reply.html(Character::Flipper))}
                    if self.call.is_some() && !self.slips(0) && self.called(0) != self.hat(0) {
                        <p class="note">{say(t!(hats::only_a_signal))}</p>
                    }
                    if is_over { {line::debrief(self)} }
                    <div class="row">
                        if is_over {
                            {slip_select(self, send)}
                        } else {
                            <Button
                                class="quiet"
                                action="hint"
                                label={t!(common::hint)}
                                enabled={!self.has_hint}
                                onclick={sending(send, Action::Hint)}
                            />
                        }
                        <PopUpMenu label={t!(common::set_up)}>{people_select(self, send)}</PopUpMenu>
                    </div>
                </>
            },
            ..Scene::default()
        }
    }
}

fn buttons(state: &Hats, send: &Callback<Action>) -> Html {
    html! {
        if state.is_over() {
            <Actions>
                {next_button(t!(hats::new_line), sending(send, Action::NewLine(state.count())))}
            </Actions>
        } else {
            <Actions question="hats">
                {answer_button(t!(hats::dark), sending(send, Action::Call(true)))}
                {answer_button(t!(hats::light), sending(send, Action::Call(false)))}
            </Actions>
        }
    }
}

fn reply(state: &Hats) -> Reply {
    let (heard, seen) = state.evidence(state.you);
    let is_dark = state.rule_for_you();
    let why = if state.you == 0 {
        t!(hats::why_first, seen, is_dark)
    } else {
        t!(hats::why, heard, seen, total = heard + seen, is_dark)
    };
    match (state.call, state.slip) {
        (Some(call), _) if call != is_dark => {
            Reply::to_answer(false, sentences(&[t!(path::wrong), &why, effect(state, state.you)]))
        }
        (Some(_), _) => {
            let was_misled = state.you > 0 && state.hat(state.you) != Some(is_dark);
            Reply::to_answer(
                true,
                sentences(&[t!(path::right), &why, if was_misled { t!(hats::misled) } else { "" }]),
            )
        }
        (None, Some(slip)) if state.is_over() => Reply::remark(effect(state, slip)),
        _ if state.is_over() => Reply::remark(t!(hats::only_the_first)),
        _ if state.has_hint => Reply::remark(t!(hats::hint, heard, seen)),
        _ if state.you == 0 => Reply::remark(t!(hats::plan_for_first)),
        _ if state.you == 1 => Reply::remark(t!(hats::plan_for_second)),
        _ => Reply::remark(t!(hats::plan)),
    }
}

/// What a slip by `wearer` does to the line, if it is the only one.
fn effect(state: &Hats, wearer: usize) -> &'static str {
    match wearer {
        _ if (0..state.count()).any(|other| other != wearer && state.slips(other)) => "",
        0 => t!(hats::first_slips),
        _ if wearer + 1 == state.count() => t!(hats::last_slips),
        _ => t!(hats::one_slips),
    }
}

fn slip_select(state: &Hats, send: &Callback<Action>) -> Html {
    let people = (1..=state.count()).map(|place| t!(hats::person, place));
    let labels: Vec<String> = [t!(hats::nobody).into()].into_iter().chain(people).collect();
    let chosen = (0..state.count()).position(|wearer| state.slips(wearer)).map_or(0, |slip| slip + 1);
    let choose = send.reform(|index: usize| Action::Slip(index.checked_sub(1)));
    select_by_index(t!(hats::who_slips), None, &labels, chosen, &choose)
}

fn people_select(state: &Hats, send: &Callback<Action>) -> Html {
    let counts: Vec<String> = (2..=MOST_PEOPLE).map(|count| count.to_string()).collect();
    let choose = send.reform(|index| Action::NewLine(index + 2));
    select_by_index(t!(hats::people), None, &counts, state.count() - 2, &choose)
}
