//! The piles, the fields for typing a move, and what previews that move.

use parity_activities::{
    games::nim::{Action, Limit, Nim, Refusal, Reveal},
    model::{game::Command, piles::columns, typed},
};
use parity_core::nim::Move;
use yew::prelude::*;

use super::{limited, words};
use crate::{
    widgets::{
        controls::{Button, sending},
        fields::{Entry, entry, select_by_index},
        game::{
            self,
            markup::{block, paragraph},
        },
        piles::{Events, Piles},
        prose::say,
        table::piles_table,
        undo::UndoRedo,
    },
    words::{faces::use_faces, piles, sentences, t},
};

pub struct Play<'a> {
    pub state: &'a Nim,
    pub send: &'a Callback<Action>,
    pub command: Callback<Command>,
    pub previewed: Option<Move>,
    events: Events,
}

/// Holds the move that is being pointed at, which the piles and the table both preview.
#[hook]
pub fn use_play<'a>(state: &'a Nim, send: &'a Callback<Action>) -> Play<'a> {
    use_faces();
    // With the position in which it was pointed at.
    let pointed = use_state_eq(|| None);
    let position = state.game().position();
    let previewed =
        state.previewed(pointed.filter(|&(then, _)| then == position).map(|(_, pointed)| pointed));
    // A move that has been picked stays previewed, so pointing then draws nothing.
    let is_free = state.picked().is_err();
    let events = use_memo((position, is_free, send.clone()), |&(position, is_free, ref send)| Events {
        point: Callback::from(move |at: Option<_>| {
            pointed.set(at.filter(|_| is_free).map(|at| (position, at)))
        }),
        pick: send.reform(Action::Pick),
        confirm: send.reform(|()| Action::Take),
    });
    Play { state, send, command: send.reform(Action::Game), previewed, events: Events::clone(&events) }
}

impl Play<'_> {
    /// `ending` takes the room of piles that are empty.
    pub fn piles(&self, paired: bool, ending: Html) -> Html {
        let (state, game) = (self.state, self.state.game());
        let position = game.position();
        let piles = Piles {
            position,
            start: game.start,
            limit: game.rules.clone(),
            bundles: state.reveal >= Reveal::Bundles && game.rules == Limit::None,
            going: self.previewed,
            picked: state.picked().ok(),
            gone: game.moves.last().copied(),
            winning: if state.reveal == Reveal::Moves { game.winning_moves() } else { Vec::new() },
            events: Some(self.events.clone()),
        };
        let rule = sentences(&[&piles::allowed(&game.rules), piles::ending(&game.rules, game.rule)]);
        let refusal = state.refusal.filter(|&refusal| refusal != Refusal::Unsolved);
        let refusal = refusal.map(|refusal| words::refusal(refusal, state));
        html! {
            <>
                {game::terms(game, &rule, refusal.as_deref())}
                {piles.html_with_pairs(paired)}
                {ending}

                {self.move_form()}
                {game::computer(state.game(), &self.command)}
            </>
        }
    }

    pub fn is_lone_and_limited(&self) -> bool {
        let game = self.state.game();
        game.rules != Limit::None && game.start.piles().len() == 1
    }

    /// A button for each amount, which makes its move at once.
    pub fn take_buttons(&self) -> Html {
        let game = self.state.game();
        let button = |take: u16| {
            let send = self.send.clone();
            let onclick = move |_| {
                send.emit(Action::Pick(Move { pile: 0, take }));
                send.emit(Action::Take);
            };
            let (label, enabled) = (t!(piles::confirm, count = take), take <= game.position().piles()[0]);
            html!(<Button class="primary" {label} {enabled} single=true {onclick} />)
        };
        block("row take-buttons", game.rules.amounts(game.start.piles()[0]).map(button).collect())
    }

    fn move_form(&self) -> Html {
        let (state, send) = (self.state, self.send);
        let (on_input, on_enter) = (send.reform(Action::TypeCount), send.reform(|()| Action::Take));
        let (names, choose_pile) = (piles::names(&state.game().start), send.reform(Action::ChoosePile));
        let choice_of_pile =
            select_by_index(t!(piles::from), Some("take-pile"), &names, state.pile, &choose_pile);
        html! {
            <div class="row typing">
                {entry(Entry::Digits, t!(nim::or_type), "take-count", &state.count, on_input, on_enter)}
                {block(if names.len() == 1 { "unseen" } else { "" }, vec![choice_of_pile])}
                <Button action="take" label={t!(nim::take)} single=true onclick={sending(send, Action::Take)} />
                <UndoRedo />
            </div>
        }
    }

    pub fn table(&self) -> Html {
        let game = self.state.game();
        match game.rules {
            Limit::None => piles_table(&game.position(), self.previewed, columns(&game.start), true).html(),
            Limit::Only(_) => limited::table(game, self.previewed, true),
        }
    }

    /// A button for each winning move. Pointing previews it, and pressing lines it up.
    pub fn winning_moves(&self) -> Html {
        let (game, point) = (self.state.game(), &self.events.point);
        let position = game.position();

        let option = |winning: Move| {
            let left = position.after(winning).expect("a winning move is legal");
            html! {
                <button
                    type="button"
                    data-winning-move={typed::piles::write(&left, ",")}

                    onclick={self.send.reform(move |_| Action::Pick(winning))}
                    onmousemove={point.reform(move |_| Some(winning))}
                    onmouseleave={point.reform(|_| None)}
                    onfocus={point.reform(move |_| Some(winning))}
                    onblur={point.reform(|_| None)}
                >
                    {say(piles::a_move(winning))}
                </button>
            }
        };
        let title = if game.mover_wins() { t!(nim::pick_a_winner) } else { t!(games::no_move_wins) };
        let options = game.winning_moves().into_iter().map(option);
        block("row winning", std::iter::once(paragraph("title", title)).chain(options).collect())
    }
}
