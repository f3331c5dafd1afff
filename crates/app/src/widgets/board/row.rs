use parity_activities::layout::{self, Labels};
use parity_core::{Size, Square};
use yew::prelude::*;

use super::{Counting, Mark, Props, square::Cell};
use crate::widgets::memo::memo;

pub fn rows(props: &Props, tab_stop: u16) -> Html {
    let size = props.board.size();
    let width = layout::columns(size);
    let mut heads = vec![0; layout::rows(size).into()];
    for head in props.board.heads() {
        heads[usize::from(head.number() / width)] |= 1 << (head.number() % width);
    }
    let mut counted = 0;
    let row = |(index, heads)| {
        let first = index * width;
        let within = |number: u16| (first..first + width).contains(&number);
        let row = Row {
            size,
            first,
            heads,
            marks: props.marks.iter().filter(|(square, _)| within(square.number())).copied().collect(),
            labels: props.labels,
            counting: props.counting,
            counted,
            tab_stop: Some(tab_stop).filter(|&number| within(number)),
            without_zero: props.without_zero,
        };
        if props.counting != Counting::None {
            counted = row.cells().filter_map(|cell| cell.count).last().unwrap_or(counted);
        }
        memo(row, Row::view)
    };
    (0..).zip(heads).map(row).collect()
}

/// Cheap to compare, so that a click redraws only the rows that it changes.
#[derive(PartialEq)]
struct Row {
    size: Size,
    first: u16,
    /// One bit a square.
    heads: u32,
    marks: Vec<(Square, Mark)>,
    labels: Labels,
    counting: Counting,
    /// Heads numbered in the rows above.
    counted: u16,
    tab_stop: Option<u16>,
    without_zero: bool,
}

impl Row {
    fn cells(&self) -> impl Iterator<Item = Cell> {
        let mut counted = self.counted;
        (0..layout::columns(self.size)).filter_map(move |column| {
            let square = self.size.square(self.first + column)?;
            let heads = self.heads >> column & 1 == 1;
            let (lit, counts) = match self.counting {
                Counting::None => (None, false),
                Counting::Group(group) => {
                    (Some(group.contains(square.number())), group.contains(square.number()))
                }
                Counting::Heads(limit) => (None, counted < limit),
            };
            counted += u16::from(heads && counts);
            Some(Cell {
                square,
                size: self.size,
                heads,
                marks: self
                    .marks
                    .iter()
                    .filter(|(marked, _)| *marked == square)
                    .map(|&(_, mark)| mark)
                    .collect(),
                labels: self.labels,
                lit,
                count: (heads && counts).then_some(counted),
                tab_stop: self.tab_stop == Some(square.number()),
                absent: self.without_zero && square == Square::ZERO,
            })
        })
    }

    fn view(&self) -> Html {
        html! { <div role="row">{for self.cells().map(|cell| memo(cell, Cell::view))}</div> }
    }
}
