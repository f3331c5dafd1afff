//! The piles, the fields for typing a move, and what previews that move.

use parity_activities::{
    kit::typed,
    nim::{self, Action, Nim, Reveal},
};
use parity_core::nim::Move;
use yew::prelude::*;

use super::words;
use crate::{
    widgets::{
        controls::{button, row, undo_redo},
        delay::Delay,
        fields::{Entry, entry, select_by_index},
        piles::{Events, Piles},
        prose::{alert, block, paragraph, say, verbatim, when},
        table::piles_table,
    },
    words::{piles, t},
};

/// Long enough to see one's own move before the reply.
const COMPUTER_PAUSE_MS: u32 = 900;

pub struct Play<'a> {
    pub state: &'a Nim,
    pub send: &'a Callback<Action>,
    pub previewed: Option<Move>,
    pub point: Callback<Option<Move>>,
}

impl Play<'_> {
    /// `ending` takes the room of piles that are empty.
    pub fn piles(&self, paired: bool, ending: Html) -> Html {
        let (state, send, game, ticket) = (self.state, self.send, self.state.game(), self.state.ticket);
        let position = game.position();
        let piles = Piles {
            position,
            start: game.start,
            bundles: state.reveal >= Reveal::Bundles,
            going: self.previewed,
            picked: state.picked().ok(),
            gone: game.moves.last().copied(),
            winning: position.winning_moves(game.rule).filter(|_| state.reveal == Reveal::Moves).collect(),
            events: Some(Events {
                point: self.point.clone(),
                pick: send.reform(Action::Pick),
                confirm: send.reform(|()| Action::Take),
            }),
        };
        let terms = [piles::rule(game.rule), words::opponent(game.opponent)].map(|term| paragraph("", term));
        html! {
            <>
                {block("row terms", [paragraph("turn", words::turn(game)), block("", terms)])}
                {piles.html_with_pairs(paired)}
                {ending}
                {alert(state.refusal.map(|refusal| words::refusal(refusal, &position, state.pile)).as_deref())}
                {block("row typing", [self.move_form(), undo_redo(send, state.history.can_step(), Action::Undo, Action::Redo)])}
                if game.awaits_computer() {
                    <Delay milliseconds={COMPUTER_PAUSE_MS} {ticket} then={send.reform(move |()| Action::ComputerMoves(ticket))} />
                }
            </>
        }
    }

    fn move_form(&self) -> Html {
        let (state, send) = (self.state, self.send);
        let (on_input, on_enter) = (send.reform(Action::TypeCount), send.reform(|()| Action::Take));
        let names = piles::names(&state.game().start);
        row([
            entry(Entry::Digits, t!(nim::or_type), "take-count", &state.count, on_input, on_enter),
            select_by_index(
                t!(piles::from),
                Some("take-pile"),
                &names,
                state.pile,
                &send.reform(Action::ChoosePile),
            ),
            button(t!(nim::take), send, Action::Take).single().action("take").class("quiet").html(),
        ])
    }

    pub fn table(&self) -> Html {
        let game = self.state.game();
        piles_table(&game.position(), self.previewed, nim::columns(&game.start), true).html()
    }

    /// A button for each winning move. Pointing previews it, and pressing lines it up.
    pub fn winning_moves(&self) -> Html {
        let (game, point) = (self.state.game(), &self.point);
        let position = game.position();
        let names_piles = position.piles().len() <= 5;
        let option = |winning: Move| {
            let left = position.after(winning).expect("a winning move is legal");
            let label = if names_piles {
                verbatim(typed::piles::write(&left, " · "))
            } else {
                say(piles::a_move(winning))
            };
            html! {
                <button
                    type="button"
                    data-winning-move={typed::piles::write(&left, ",")}
                    title={piles::a_move(winning)}
                    onclick={self.send.reform(move |_| Action::Pick(winning))}
                    onmousemove={point.reform(move |_| Some(winning))}
                    onmouseleave={point.reform(|_| None)}
                    onfocus={point.reform(move |_| Some(winning))}
                    onblur={point.reform(|_| None)}
                >{label}</button>
            }
        };
        let title = match (position.mover_wins(game.rule), names_piles) {
            (false, _) => t!(nim::no_move_wins),
            (true, true) => t!(nim::to_win_leave),
            (true, false) => t!(nim::to_win),
        };
        let options = position.winning_moves(game.rule).map(option).collect();
        when(!position.is_over(), || row([paragraph("title", title), options]))
    }
}
