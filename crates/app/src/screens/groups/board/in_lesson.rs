//! The chessboard in a lesson, with only the rows and words that the class has met.

use crate::widgets::scene::Shape;
use parity_activities::{
    groups::board::{Action, Chessboard, Reveal},
    model::{
        layout::Labels,
        piles::heads_as_piles,
        working::{Line, Working},
    },
    teachable::LessonTable,
};
use parity_core::Group;
use yew::prelude::*;

use super::{controls::Tools, picture};
use crate::{
    screens::Slide,
    widgets::{
        board::{Counting, Mark, Props},
        table::{Row, Table, board_rows, piles_table},
    },
    words::t,
};

pub fn slide(state: &Chessboard, send: &Callback<Action>) -> Slide {
    let tool = state.visible_key().filter(|_| !state.lesson_view.is_asked).map(|_| state.view.tool);
    Slide {
        answering: Html::default(),
        shape: if state.position.board.size().digits().is_multiple_of(2) {
            Shape::Square
        } else {
            Shape::Wide
        },
        play: html! {
            <>
                {board(state, send).html()}
                <Tools {send} {tool} />
            </>
        },
        working: html! {
            if state.view.reveal >= Reveal::Groups { {table(state, send)} }
        },
    }
}

/// The groups that the words name, as a number.
fn named_groups(state: &Chessboard) -> Option<u16> {
    let keys = state.visible_key().filter(|_| state.lesson_view.lights_keys_groups).map(|key| key.number());
    state.lesson_view.blamed.map(Group::value).or(keys.filter(|_| state.view.group.is_none()))
}

fn board(state: &Chessboard, send: &Callback<Action>) -> Props {
    let mut props = picture::board(state, send);
    props.rails = props.rails.or(state.lesson_view.shows_rails.then_some(0));
    if let Some((square, is_right)) = state.lesson_view.answer {
        props.marks.insert(0, (square, if is_right { Mark::Right } else { Mark::Wrong }));
    }
    if let Some(groups) = named_groups(state) {
        // Rails that were not there would move the squares from under the pointer.
        props.rails = props.rails.map(|_| groups);
        props.counting = state.lesson_view.blamed.map_or(Counting::None, Counting::Group);
    }
    props
}

fn table(state: &Chessboard, send: &Callback<Action>) -> Html {
    let (board, working) = (state.position.board, state.working_so_far());
    let label = t!(table::checksum);
    let rows = match (state.lesson_view.table, heads_as_piles(&board)) {
        (LessonTable::HeadsAsPiles, Some(piles)) if working.checksum == Line::Filled => {
            let mut table = piles_table(&piles, None, board.size().digits(), true);
            let checksum = Row::digits(label, board.checksum().number());
            table.rows.push(checksum.value("checksum").class("answer"));
            return html!(<div class="compact">{Table { board: Some(board.size()), ..table }.html()}</div>);
        }
        (LessonTable::KeyInBinary, _) => {
            let mut rows = board_rows(&Working { counts: Line::Absent, ..working }, label);
            if let Some(key) = state.visible_key().filter(|_| state.view.labels == Labels::Binary) {
                rows.push(Row::digits(t!(board::keys_square), key.number()));
            }
            rows
        }
        (LessonTable::Working | LessonTable::HeadsAsPiles, _) => board_rows(&working, label),
    };
    let table = picture::table(state, send, rows);
    match named_groups(state) {
        Some(marked) => Table { marked, toggled: false, ..table },
        None => table,
    }
    .html()
}
