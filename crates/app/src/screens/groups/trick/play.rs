//! A round's board or its cover, and its table. The round decides what each role may see.

use parity_activities::groups::trick::{Action, HINTS, Role, Round, Sight, Stage, Trick};
use yew::prelude::*;

use super::words;
use crate::{
    platform::address,
    widgets::{
        board::{Mark, Props},
        cast::{Character, portrait},
        controls::{Button, sending, switch, tool_switch},
        prose::{alert, say},
        qr::{Qr, local_warning},
        table::{Row, Table, board_rows},
    },
    words::t,
};

/// A lesson's `buttons` follow the stage's own tools.
pub fn view(trick: &Trick, send: &Callback<Action>, buttons: Html) -> Html {
    let round = trick.round();
    let content = round.sight().map_or_else(
        || cover(round),
        |sight| {
            let groups = sight.groups.filter(|_| !trick.hides_working).or(trick.shows_rails.then_some(0));
            board(Sight { groups, ..sight }, send)
        },
    );
    let class = if round.stage == Stage::Debrief { "act uncovered" } else { "act" };
    let refusal = if round.stage == Stage::Flipper { t!(trick::must_flip) } else { t!(trick::must_guess) };
    let tool = match round.stage {
        Stage::Warden => html! {
            if round.is_person(Role::Warden) { {tool_switch(round.tool, send, Action::Tool)} }
        },
        Stage::Flipper => html! {
            if round.is_person(Role::Flipper) {
                <Button
                    action="hint"
                    label={t!(common::hint)}
                    enabled={round.hints < HINTS}
                    onclick={sending(send, Action::Hint)}
                />
            }
        },
        Stage::Debrief if trick.hides_working || !round.is_explained => Html::default(),
        Stage::Debrief => switch(t!(trick::replay), &words::roles(), round.replay, send, Action::Replay),
        Stage::CoverForFlipper | Stage::CoverForGuesser | Stage::Guesser | Stage::Remote => Html::default(),
    };
    html! {
        <>
            // A new board for each stage: the old one's tab stop would point at the flip.
            <><div key={round.stage as u8} {class}>{content}</div></>
            {alert(trick.refused.then_some(refusal))}
            if trick.replaces_lost_round { <p class="warning">{say(t!(trick::round_lost))}</p> }
            <div class="row turn-tools">{tool}{buttons}</div>
        </>
    }
}

/// The button that ends the stage.
pub fn next(round: &Round, label: &'static str, send: &Callback<Action>) -> Html {
    html! {
        <Button
            class="primary end"
            action="next"
            {label}
            single=true
            onclick={sending(send, Action::Finish(round.stage))}
        />
    }
}

/// Asks for the working, while that is waiting to be asked for.
pub fn explain(trick: &Trick, send: &Callback<Action>) -> Html {
    html! {
        if !trick.round().is_explained {
            <Button label={t!(trick::how)} single=true onclick={sending(send, Action::Explain)} />
        }
    }
}

fn cover(round: &Round) -> Html {
    if round.stage == Stage::CoverForFlipper {
        return html!(<div class="cover">{portrait(Character::Flipper)}<p>{say(t!(trick::pass_to_flipper))}</p></div>);
    }
    html! {
        <div class="cover">
            <p>{say(t!(trick::pass_to_guesser))}</p>
            <Qr address={address::shareable(&round.guesser_link())} />
            <p class="note">{say(t!(trick::second_device))}</p>
            {local_warning()}
        </div>
    }
}

fn board(sight: Sight, send: &Callback<Action>) -> Html {
    let marks = [
        (sight.key, Mark::Key),
        (sight.turned, Mark::Turned),
        (sight.hinted, Mark::Flip),
        (sight.guess, Mark::Guess),
    ];
    Props {
        marks: marks.into_iter().filter_map(|(square, mark)| Some((square?, mark))).collect(),
        rails: sight.groups,
        on_square: sight.is_playable.then(|| send.reform(Action::Click)),
        ..Props::new(sight.board)
    }
    .html()
}

pub fn table(trick: &Trick) -> Option<Html> {
    let round = trick.round();
    let (working, marked) = round.working().filter(|_| !trick.hides_working)?;
    let mut rows = board_rows(&working, t!(table::checksum));
    if let Some(guess) = round.sight()?.guess {
        rows.push(Row::digits(t!(trick::row_guess), guess.number()));
    }
    Some(Table { marked, ..Table::for_board(round.start.size(), rows) }.html())
}
