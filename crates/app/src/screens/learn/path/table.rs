//! What stands beside the picture: the table that the pupil fills in, the code for two coins, or the players.

use parity_activities::learn::path::{
    Challenge, Help, Outcome, Phase, Stop,
    cells::{self, Line},
    challenge::Action,
};
use parity_core::Group;
use yew::prelude::*;

use super::{drawings, picture};
use crate::{
    widgets::{
        cast::{Character, portrait},
        prose::{say, verbatim},
        table::{Row, Table, piles_table},
    },
    words::{faces, t},
};

pub fn view(challenge: &Challenge, send: &Callback<Action>) -> Option<Html> {
    let table = match challenge.question.board() {
        // Coins that show 1 and 0 need no key to their meaning.
        _ if challenge.place.stop == Stop::Two => return (!faces::are_bits()).then(code),
        Some(board) if challenge.help() != Help::Plain => {
            let rows = cells::lines(&challenge.question)
                .into_iter()
                .map(|(line, number)| row(challenge, line, number));
            let can_light = challenge.help() >= Help::Checked && !matches!(challenge.phase(), Phase::Done(_));
            Table {
                marked: marked(challenge),
                chosen: challenge.lit,
                on_group: can_light.then(|| send.reform(Action::Light)),
                ..Table::for_board(board.size(), rows.collect())
            }
        }
        None if picture::shows_bundles(challenge) => bundles(challenge),
        _ => return challenge.game.is_some().then(|| players(challenge.phase())),
    };
    Some(table.html())
}

/// The two sides of a game, with the one to move marked.
fn players(phase: Phase) -> Html {
    let sides = [
        (
            Character::Guesser,
            if phase == Phase::Answer { t!(path::your_turn) } else { t!(path::you) },
            Phase::Answer,
        ),
        (Character::Warden, t!(path::warden), Phase::Wait),
    ];
    html! {
        <div class="path-players">
            for (character, name, turn) in sides {
                <p aria-current={(phase == turn).then_some("true")}>{portrait(character)}{say(name)}</p>
            }
        </div>
    }
}

/// What the right-hand coin's two faces say.
fn code() -> Html {
    html! {
        <div class="card our-code">
            <p>{say(t!(path::our_code))}</p>
            for is_heads in [true, false] {
                <p dir="ltr">{drawings::coin(is_heads)}{verbatim(format!("→ {}", u8::from(is_heads)))}</p>
            }
        </div>
    }
}

/// The columns to tint, as a number.
fn marked(challenge: &Challenge) -> u16 {
    match challenge.phase() {
        Phase::Done(_) => challenge.question.solution(),
        _ => challenge.cursor().map_or(0, |cell| cell.group.value()),
    }
}

/// The piles' bundles, and then which columns are odd: first by the pupil, and then as a move would leave them.
fn bundles(challenge: &Challenge) -> Table {
    let nim = challenge.game.as_ref().expect("only a game has bundles");
    let (position, columns) = (nim.game().position(), challenge.question.columns());
    let mut table = piles_table(&position, nim.picked().ok(), columns, true);
    // The nim-sum is not named until the ending.
    table.rows.pop();
    if let Phase::Fill(cell) = challenge.phase() {
        table.rows.pop();
        table.rows.push(row(challenge, Line::Bundles, position.nim_sum().number()).result());
        table.marked = cell.group.value();
    }
    table
}

fn row(challenge: &Challenge, line: Line, number: u16) -> Row {
    let (cells, phase, cursor) = (challenge.cells(), challenge.phase(), challenge.cursor());
    let (is_done, is_notes) = (matches!(phase, Phase::Done(_)), challenge.help() == Help::Alone);
    let entry = |group: Group| {
        let (is_one, index) =
            (group.contains(number), cells.iter().position(|cell| (cell.line, cell.group) == (line, group)));
        let is_current = !is_done && cursor.is_some_and(|cell| (cell.line, cell.group) == (line, group));
        let (digit, state) = match index.map(|index| challenge.written.get(index).copied()) {
            None => (Some(is_one), ""),
            Some(None) => (is_done.then_some(is_one), ""),
            Some(Some(written)) if is_notes && !is_done => (Some(written), "noted"),
            Some(Some(written)) => (Some(written), if written == is_one { "right" } else { "wrong" }),
        };
        cell(line, digit, state, is_current)
    };
    let is_read = !is_notes && cursor.is_none_or(|cell| cell.line != Line::Heads);
    let is_answer = line == Line::Change || cells::lines(&challenge.question).len() == 1;
    let has_total = line == Line::Key || line != Line::Bundles && (is_done || is_read && !is_answer);
    let label = match line {
        Line::Heads if phase == Phase::Done(Outcome::Right) && !is_answer => t!(path::row_board_before),
        Line::Heads => t!(path::row_board),
        Line::Key => t!(table::key),
        Line::Change => t!(table::flip),
        Line::Bundles => t!(table::ones),
    };
    let row = Row::own(
        label,
        Group::lowest(challenge.question.columns()).map(entry).collect(),
        has_total.then_some(number),
    );
    if line == Line::Change { row.result() } else { row }
}

fn cell(line: Line, digit: Option<bool>, state: &'static str, is_current: bool) -> Html {
    let parity = |is_odd| say(if is_odd { t!(common::odd) } else { t!(common::even) });
    let content = match (digit, line) {
        (None, _) => verbatim("?"),
        (Some(is_odd), Line::Bundles) => parity(is_odd),
        (Some(is_one), _) => verbatim(u8::from(is_one)),
    };
    let verdict = match state {
        "right" => Some(("✓", t!(squares::right))),
        "wrong" => Some(("✕", t!(squares::wrong))),
        _ => None,
    };
    html! {
        <td class="entry" data-entry={state} aria-current={is_current.then_some("true")}>
            <div>
                {content}
                if let Some((sign, name)) = verdict {
                    <i role="img" aria-label={name} translate="no">{sign}</i>
                }
            </div>
        </td>
    }
}
