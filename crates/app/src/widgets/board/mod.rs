//! A board of coins: the grid, with rails along its edges and marks above it.

mod marks;
mod rails;
mod squares;

use parity_activities::model::{
    Named, layout,
    layout::{Labels, binary},
};
use parity_core::{Board, Group, Size, Square};
use yew::prelude::*;

pub use self::marks::Mark;
use self::squares::Look;
use super::{colour, controls::flag, grid::Grid, prose::say};
use crate::words::{faces, t};

/// Which heads are numbered for a class to count along.
#[derive(Clone, Copy, PartialEq)]
pub enum Counting {
    None,
    Group(Group),
    /// Lights a group, and leaves the counting to the pupil.
    Lit(Group),
    /// The first so many heads.
    Heads(u16),
}

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub board: Board,
    /// The first mark is the one that is scrolled to.
    pub marks: Vec<(Square, Mark)>,
    pub labels: Labels,
    /// Draws the rails, with those of this number's groups filled.
    pub rails: Option<u16>,
    pub counting: Counting,
    /// Shows the groups of the square being pointed at.
    pub probe: bool,
    /// Leaves square 0 empty, as the plain Hamming code does.
    pub without_zero: bool,
    /// Speaks its coins as bits, whatever the faces.
    pub are_bits: bool,
    /// Without it the board is only to be looked at.
    pub on_square: Option<Callback<Square>>,
}

impl Props {
    pub fn new(board: Board) -> Self {
        Self {
            board,
            marks: Vec::new(),
            labels: Labels::Decimal,
            rails: None,
            counting: Counting::None,
            probe: false,
            without_zero: false,
            are_bits: false,
            on_square: None,
        }
    }

    fn lit_group(&self) -> Option<Group> {
        match self.counting {
            Counting::Group(group) | Counting::Lit(group) => Some(group),
            Counting::None | Counting::Heads(_) => None,
        }
    }

    /// The group that the G key steps through: the one that is lit, or the only one whose rail is filled.
    fn stepped_group(&self) -> Option<Group> {
        self.lit_group().or(self.rails.and_then(Group::new))
    }

    pub fn html(self) -> Html {
        html!(<CoinBoard ..self />)
    }
}

#[component]
fn CoinBoard(props: &Props) -> Html {
    let (frame, pointed) = (use_node_ref(), use_state_eq(|| None::<usize>));
    let (size, probe) = (props.board.size(), props.probe);
    let probed = pointed.filter(|_| probe).and_then(|index| size.square(index as u16));
    let on_press = props.on_square.as_ref().map(|on_square| {
        on_square.reform(move |index: usize| size.square(index as u16).expect("each cell is a square"))
    });
    // Up to a chessboard, the whole board fits its frame.
    let followed = props.marks.first().filter(|_| size > Size::CHESSBOARD);
    let faces = faces::use_faces();
    // Pointing at a square changes neither of these.
    let cells = use_memo((Props { on_square: None, ..props.clone() }, faces), |(props, faces)| {
        squares::looks(props, *faces)
    });
    let marks = use_memo((props.marks.clone(), size), |(marks, size)| marks::draw(marks, *size));
    // The key is part of the name, since Orca does not speak a grid's description.
    let name = props
        .stepped_group()
        .map_or(t!(common::board).into(), |group| AttrValue::from(t!(squares::stepping, group)));
    let lit = props.lit_group().map_or("", colour);
    html! {
        <div class="board-widget">
            <div
                class={format!("board-space {lit}")}
                dir="ltr"
                data-digits={size.digits().to_string()}
                data-labels={props.labels.name()}
                data-rails={flag(props.rails.is_some())}
            >
                <div class="board-frame" ref={&frame}>
                    <div class="board-layout">
                        if let Some(filled) = props.rails {
                            {rails::draw(size, filled, probed.map_or(0, Square::number))}
                        }
                        <Grid<Look>
                            class="board"
                            {name}
                            columns={usize::from(layout::columns(size))}
                            {cells}
                            {on_press}
                            on_point={move |index: Option<usize>| pointed.set(index.filter(|_| probe))}
                            follow={followed.map(|(square, _)| (usize::from(square.number()), frame.clone()))}
                        />
                        {(*marks).clone()}
                    </div>
                </div>
            </div>
            if probe { <p class="probe">{say(explanation(probed, size))}</p> }
        </div>
    }
}

fn explanation(probed: Option<Square>, size: Size) -> String {
    match probed {
        Some(square) => t!(
            squares::pointed,
            square,
            binary = &binary(square.number(), size.digits()),
            groups = square.number()
        ),
        None => String::new(),
    }
}

/// The sentence for a group that the class is counting.
pub fn group_count(board: &Board, group: Group) -> String {
    t!(
        squares::group_count,
        group,
        heads = board.heads_in(group),
        is_odd = group.contains(board.checksum().number())
    )
}

/// The sentence that lists a group's squares, for someone who cannot see its bars.
pub fn group_squares(board: &Board, group: Group) -> String {
    let run = |first: u16| match group.value() {
        1 | 2 => (first..first + group.value()).map(|square| square.to_string()).collect(),
        length => vec![t!(squares::run, first, last = first + length - 1)],
    };
    let firsts = (group.value()..board.size().count()).step_by(usize::from(group.value()) * 2);
    let runs: Vec<String> = firsts.flat_map(run).collect();
    t!(squares::group_squares, group, count = board.size().count() / 2, squares = &runs)
}

/// The sentence that reads a board's number from its groups.
pub fn spelling(board: &Board) -> String {
    t!(squares::board_says, groups = board.checksum().number(), sum = board.checksum().number())
}
