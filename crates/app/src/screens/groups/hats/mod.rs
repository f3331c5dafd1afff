mod line;
mod words;

use parity_activities::groups::hats::{Action, Hats, MOST_PEOPLE};
use yew::prelude::*;

use crate::{
    screens::{Card, Section, puzzle_view::PuzzleView},
    widgets::{
        cast::Character,
        controls::{Button, next_button, sending, switch_by_index},
        fields::select_by_index,
        menu::PopUpMenu,
        puzzle::{Actions, around_reply, tools},
        scene::{Scene, Shape},
        undo::UndoRedo,
    },
    words::t,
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
            picture: line::figure(),
        })
    }

    fn scene(&self, send: &Callback<Action>) -> Scene {
        let reply = words::reply(self);
        Scene {
            shape: Shape::Wide,
            class: "hats",
            headline: words::headline(self),
            sentence: words::sentence(self).into(),
            news: reply.text.clone(),
            play: line::view(self),
            panel: around_reply(self.is_over(), buttons(self, send), reply.html(Character::Flipper)),
            tools: tools_row(self, send),
            ..Scene::default()
        }
    }

    fn settings(&self, send: &Callback<Action>) -> Html {
        let (ways, choose) =
            ([t!(hats::guesses), t!(hats::has_plan)], send.reform(|way| Action::Plan(way == 1)));
        html! {
            <PopUpMenu label={t!(common::set_up)}>
                {switch_by_index(t!(hats::everyone), &ways, self.has_plan().into(), &choose)}
                {people_select(self, send)}
                if self.has_plan() { {slip_select(self, send)} }
            </PopUpMenu>
        }
    }
}

fn buttons(state: &Hats, send: &Callback<Action>) -> Html {
    let (label, next) = if state.has_plan() {
        (t!(hats::new_line), Action::NewLine(state.count()))
    } else {
        (t!(hats::try_plan), Action::Plan(true))
    };
    html! {
        if state.is_over() {
            <Actions>{next_button(label, sending(send, next))}</Actions>
        } else {
            <Actions question="hats">
                for (label, is_dark) in [(t!(hats::dark), true), (t!(hats::light), false)] {
                    <Button {label} single=true onclick={sending(send, Action::Call(is_dark))}>{line::hat()}</Button>
                }
            </Actions>
        }
    }
}

fn tools_row(state: &Hats, send: &Callback<Action>) -> Html {
    let (label, action) = match (state.has_plan(), state.is_over()) {
        (true, _) => (t!(common::hint), Action::Hint),
        (false, false) => (t!(hats::try_plan), Action::Plan(true)),
        (false, true) => (t!(hats::guess_again), Action::NewLine(state.count())),
    };

    html! {
        <>
            <Button
                class={state.has_plan().then_some("quiet")}
                action={state.has_plan().then_some("hint")}
                {label}
                enabled={!state.has_plan() || !(state.has_hint || state.is_over())}
                onclick={sending(send, action)}
            />
            if state.has_plan() {
                {tools(send, state.call.is_none().then_some(state.reveal), Action::Reveal)}
            } else {
                <UndoRedo />
            }
        </>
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
