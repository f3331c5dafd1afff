mod play;
mod words;

use std::rc::Rc;

use parity_activities::{
    kit::link::Named,
    trick::{Action, Actor, Role, Round, Stage, Trick},
};
use parity_core::Size;
use yew::prelude::*;

use super::{Exhibit, Invitation, Menu, ScreenView, Sentences, Visit};
use crate::{
    widgets::{
        controls::{button, row, switch_by_index, undo_redo},
        fields::size_select,
        prose::{block, steps, when},
        scene::Scene,
        sender::Sender,
    },
    words::t,
};

impl ScreenView for Trick {
    const MENU: Menu = Menu::Further;

    fn name() -> &'static str {
        t!(trick::name)
    }

    fn view(self: &Rc<Self>, send: &Sender<Action>, _: &Visit) -> Html {
        let (round, can_step) = (self.round(), self.can_step());
        let is_between_rounds = matches!(round.stage, Stage::Warden | Stage::Debrief);
        let undo = when(round.stage == Stage::Warden || can_step.1, || {
            undo_redo(send, can_step, Action::Undo, Action::Redo)
        });
        Scene {
            class: "trick",
            intro: (round.stage == Stage::Warden).then_some(t!(common::puzzle)),
            headline: words::headline(round),
            sentence: words::sentence(round),
            news: words::sentence(round),
            verdict: None,
            play: play::view(self, send, undo),
            panel: block(
                "stack",
                [
                    play::table(self).unwrap_or_default(),
                    if is_between_rounds { casting(round, send) } else { order_of_play(round, send) },
                ],
            ),
        }
        .html()
    }

    fn invitation(&self) -> Option<Invitation> {
        match self.round().stage {
            Stage::Debrief => None,
            Stage::Remote => {
                Some(Invitation { title: t!(trick::invite_guesser), opens: t!(trick::invite_guesser_opens) })
            }
            _ => Some(Invitation { title: t!(trick::invite_to_try), opens: t!(trick::invite_to_try_opens) }),
        }
    }

    fn in_lesson(self: &Rc<Self>, send: &Sender<Action>, frame: Callback<Exhibit, Html>) -> Html {
        let working = play::table(self).map(|table| block("compact", [table])).unwrap_or_default();
        frame.emit(Exhibit { play: play::view(self, send, Html::default()), working })
    }

    fn sentences(&self) -> Sentences {
        Sentences {
            headline: words::headline(self.round()),
            sentence: words::sentence(self.round()),
            ..Sentences::default()
        }
    }
}

fn casting(round: &Round, send: &Callback<Action>) -> Html {
    let actor = |&role: &Role| {
        let cast = send.reform(move |index: usize| Action::Cast(role, Actor::ALL[index]));
        let (title, actors) = (words::roles()[role.index()], [t!(trick::person), t!(trick::computer)]);
        switch_by_index(title, &actors, round.cast[role.index()].index(), &cast)
    };
    let board = row([
        size_select(round.start.size(), Size::CHESSBOARD, &send.reform(Action::Resize)),
        when(round.stage == Stage::Warden, || button(t!(common::shuffle), send, Action::Shuffle).html()),
    ]);
    block("stack card casting", [Role::ALL.iter().map(actor).collect(), board])
}

fn order_of_play(round: &Round, send: &Callback<Action>) -> Html {
    let mut turns =
        [t!(trick::wardens_turn), t!(trick::flippers_turn), t!(trick::guessers_turn)].map(String::from);
    let now = if round.stage <= Stage::Flipper { Role::Flipper } else { Role::Guesser };
    turns[now.index()] = format!("*{}*", turns[now.index()]);
    let start_again = button(t!(trick::start_again), send, Action::Resize(round.start.size())).single();
    block(
        "stack card",
        [steps(turns.into()), when(round.stage != Stage::Remote, || row([start_again.html()]))],
    )
}
