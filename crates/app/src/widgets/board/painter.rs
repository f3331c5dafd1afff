//! Writes a board's changes straight to its elements: a click has no time for a virtual DOM.

use parity_activities::layout;
use parity_core::Square;
use yew::NodeRef;

use super::{
    Props,
    squares::{self, Look},
};
use crate::{platform::live::Live, widgets::controls::flag};

#[derive(Default)]
pub struct Painter {
    cells: Vec<Live>,
    rails: Vec<Live>,
    fillings: Vec<Live>,
    rings: Vec<Live>,
    /// What the elements show. Empty until the first painting.
    looks: Vec<Look>,
    filled_and_pointed: Option<(u16, u16)>,
    ring_places: Vec<(Square, bool)>,
}

impl Painter {
    pub fn new(frame: &NodeRef) -> Self {
        let all = |selector| Live::all(frame, selector);
        Self {
            cells: all("[role=gridcell]"),
            rails: all(".rail"),
            fillings: all(".solid"),
            rings: all(".marks > *"),
            ..Self::default()
        }
    }

    /// Takes over what `earlier` knew, when its squares are still the ones on the page.
    pub fn keeping_squares_of(self, earlier: Self) -> Self {
        Self { looks: earlier.looks, ..self }
    }

    pub fn paint(&mut self, props: &Props, tab_stop: u16, pointed_at: Option<Square>) {
        self.paint_squares(props, tab_stop);
        self.paint_rails(props, pointed_at.map_or(0, Square::number));
        self.place_rings(props);
    }

    fn paint_squares(&mut self, props: &Props, tab_stop: u16) {
        let looks = squares::looks(props, tab_stop);
        for square in props.board.size().squares().skip(props.without_zero.into()) {
            let index = usize::from(square.number());
            if self.looks.get(index) != Some(&looks[index]) {
                looks[index].paint(self.looks.get(index), &self.cells[index], square, props);
            }
        }
        self.looks = looks;
    }

    fn paint_rails(&mut self, props: &Props, pointed: u16) {
        let filled = props.rails.unwrap_or(0);
        let was = self.filled_and_pointed.replace((filled, pointed));
        for (group, (rail, filling)) in props.board.size().groups().zip(self.rails.iter().zip(&self.fillings))
        {
            filling.update(
                "data-filled",
                was.map(|was| flag(group.contains(was.0))),
                flag(group.contains(filled)),
            );
            rail.update(
                "data-pointed",
                was.map(|was| flag(group.contains(was.1))),
                flag(group.contains(pointed)),
            );
        }
    }

    fn place_rings(&mut self, props: &Props) {
        let columns = layout::columns(props.board.size());
        let is_shared = |square| props.marks.iter().filter(|(marked, _)| *marked == square).count() > 1;
        let places: Vec<(Square, bool)> =
            props.marks.iter().map(|&(square, _)| (square, is_shared(square))).collect();
        for (index, (ring, &(square, shared))) in self.rings.iter().zip(&places).enumerate() {
            let was = self.ring_places.get(index);
            ring.update("data-shared", was.map(|was| flag(was.1)), flag(shared));
            if was.map(|was| was.0) != Some(square) {
                ring.set_style(
                    "transform",
                    &format!("translate({}00%,{}00%)", square.number() % columns, square.number() / columns),
                );
            }
        }
        self.ring_places = places;
    }
}
