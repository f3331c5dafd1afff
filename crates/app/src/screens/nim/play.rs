//! A Nim activity as piles, a move form and a table, for its own screen and for the lesson.

pub mod piles;

use parity_activities::{
    nim::{self, Action, Nim, Refusal, Reveal},
    typed,
};
use parity_core::{
    Group,
    nim::{Move, Position},
};
use yew::prelude::*;

use self::piles::{Events, Piles};
use super::{
    controls::{button, row, undo_redo},
    delay::delay,
    fields::{Entry, entry, select_by_index},
    prose::{alert, paragraph, say, verbatim, when},
    table::{Row, Table},
    transient::Transient,
};
use crate::text::nim as text;

/// Long enough to see one's own move before the reply.
const COMPUTER_PAUSE_MS: u32 = 900;

pub struct Senders {
    pub action: Callback<Action>,
    /// With the ticket of the game in which it was pointed at.
    pointed: Transient<Option<(u64, Move)>>,
}

impl Senders {
    pub fn new(action: Callback<Action>, redraw: &Callback<()>) -> Self {
        Self { action, pointed: Transient::new(redraw) }
    }

    fn point(&self, state: &Nim) -> Callback<Option<Move>> {
        let ticket = state.ticket;
        self.pointed.set.reform(move |pointed: Option<Move>| pointed.map(|pointed| (ticket, pointed)))
    }

    /// The move that is lined up, since Enter makes that one. Until there is one, the move pointed at.
    pub fn previewed(&self, state: &Nim) -> Option<Move> {
        let pointed = self.pointed.get().filter(|(ticket, _)| *ticket == state.ticket);
        match state.picked() {
            Err(Refusal::NoCount) => pointed.map(|(_, pointed)| pointed),
            picked => picked.ok(),
        }
    }
}

pub fn play(state: &Nim, senders: &Senders) -> Html {
    let (game, send, ticket) = (state.game(), &senders.action, state.ticket);
    let position = game.position();
    let piles = Piles {
        position,
        start: game.start,
        bundles: state.reveal >= Reveal::Bundles,
        going: senders.previewed(state),
        picked: state.picked().ok(),
        gone: game.moves.last().copied(),
        winning: position.winning_moves(game.rule).filter(|_| state.reveal == Reveal::Moves).collect(),
        events: Some(Events {
            point: senders.point(state),
            pick: send.reform(Action::Pick),
            confirm: send.reform(|()| Action::Take),
        }),
    };
    html! {
        <>
            {row([paragraph("turn", text::turn(game)), paragraph("rule", text::rule(game.rule))])}
            {piles.html()}
            {alert(state.refusal.map(|refusal| text::refusal(refusal, &position, state.pile)).as_deref())}
            {row([
                move_form(state, send),
                undo_redo(send, state.history.can_step(), Action::Undo, Action::Redo),
            ])}
            {when(game.awaits_computer(), || delay(COMPUTER_PAUSE_MS, ticket, send.reform(move |()| Action::ComputerMoves(ticket))))}
        </>
    }
}

fn move_form(state: &Nim, send: &Callback<Action>) -> Html {
    let names: Vec<String> = (0..state.game().start.piles().len()).map(text::pile).collect();
    row([
        entry(
            Entry::Digits,
            "Tokens",
            "take-count",
            &state.count,
            send.reform(Action::TypeCount),
            send.reform(|()| Action::Take),
        ),
        select_by_index("from", Some("take-pile"), &names, state.pile, &send.reform(Action::ChoosePile)),
        button("Take", send, Action::Take)
            .single()
            .action("take")
            .class(if state.picked().is_ok() { "flip" } else { "" })
            .html(),
    ])
}

/// The binary table of `position`, or of what `previewed` would leave.
pub fn table(position: &Position, previewed: Option<Move>, columns: u8, with_sum: bool) -> Table {
    let shown = previewed.and_then(|chosen| position.after(chosen).ok()).unwrap_or(*position);
    let pile_row = |(pile, &size): (usize, &u16)| match previewed {
        Some(chosen) if chosen.pile == pile => Row::digits(text::pile_after(chosen), size).class("previewed"),
        _ => Row::digits(text::pile(pile), size),
    };
    let ones = |column| {
        (shown.ones_in(column), Some(position.ones_in(column)).filter(|&was| was != shown.ones_in(column)))
    };
    let mut rows: Vec<Row> = shown.piles().iter().enumerate().map(pile_row).collect();
    rows.extend([
        Row::counts("Ones in it", Group::lowest(columns).map(ones).collect()).result().once(with_sum),
        Row::digits("Nim-sum", shown.nim_sum().number())
            .note(if previewed.is_some() { "after the move" } else { "odd is 1" })
            .value("nim-sum")
            .class("answer")
            .once(with_sum),
    ]);
    Table { marked: if with_sum { shown.nim_sum().number() } else { 0 }, ..Table::new(columns, rows) }
}

pub fn live_table(state: &Nim, senders: &Senders) -> Html {
    let game = state.game();
    table(&game.position(), senders.previewed(state), nim::columns(&game.start), state.reveal >= Reveal::Sum)
        .html()
}

/// A button for each winning move. Pointing previews it, and pressing lines it up.
pub fn winning_moves(state: &Nim, senders: &Senders) -> Html {
    let (position, point) = (state.game().position(), senders.point(state));
    let names_piles = position.piles().len() <= 5;
    let option = |winning: Move| {
        let left = position.after(winning).unwrap_or(position);
        let label = if names_piles {
            verbatim(typed::piles::write(&left, " · "))
        } else {
            say(text::short_move(winning))
        };
        html! {
            <button
                type="button"
                data-winning-move={typed::piles::write(&left, ",")}
                title={text::short_move(winning)}
                onclick={senders.action.reform(move |_| Action::Pick(winning))}
                onmousemove={point.reform(move |_| Some(winning))}
                onmouseleave={point.reform(|_| None)}
                onfocus={point.reform(move |_| Some(winning))}
                onblur={point.reform(|_| None)}
            >{label}</button>
        }
    };
    let entries: Vec<Html> = position.winning_moves(state.game().rule).map(option).collect();
    let title = if entries.is_empty() {
        "No move wins"
    } else if names_piles {
        "To win, leave"
    } else {
        "To win"
    };
    when(!position.is_over(), || row([paragraph("title", title)].into_iter().chain(entries)))
}
