//! A bit as a cell of the grid.

use parity_activities::model::typed::coins;

use super::{Bit, Face, Ring};
use crate::{
    widgets::grid::{Attributes, Cell},
    words::t,
};

#[derive(PartialEq, Eq)]
pub struct Look {
    pub bit: Bit,
    pub face: Face,
    pub row: usize,
    pub column: usize,
    pub caption: String,
    pub place: String,
}

impl Ring {
    /// Its `data-ring`, and its word.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Turned => ("turned", t!(squares::turned)),
            Self::Error => ("error", t!(squares::error)),
            Self::Chosen => ("chosen", t!(squares::answer)),
            Self::Right => ("right", t!(squares::right)),
            Self::Wrong => ("wrong", t!(squares::wrong)),
        }
    }
}

impl Cell for Look {
    fn attributes(&self) -> Attributes {
        let Bit { is_one, is_check, is_lit, ring } = self.bit;
        let digit = is_one.map_or("?", |is_one| if is_one { "1" } else { "0" });
        let value = match (is_one, self.face) {
            (None, _) => t!(bits::blank).into(),
            (_, Face::Digit | Face::Square) => digit.into(),
            (Some(is_one), Face::Card | Face::Pixel) => t!(bits::shade, is_one),
        };
        let mut spoken = self.place.clone();
        let details = [Some(&*value), is_check.then_some(t!(bits::added)), ring.map(|ring| ring.names().1)];
        for detail in details.into_iter().flatten() {
            spoken = t!(squares::with_detail, description = &spoken, detail);
        }
        let mut attributes = vec![
            ("data-cell", format!("{},{}", self.row, self.column)),
            ("data-bit", digit.into()),
            ("aria-label", spoken),
        ];
        if self.face == Face::Square {
            let face = coins::letter(is_one == Some(true));
            attributes.extend([("data-square", self.caption.clone()), ("data-face", face.into())]);
        }
        attributes.extend(ring.map(|ring| ("data-ring", ring.names().0.into())));
        for (name, is_set) in
            [("data-check", is_check), ("data-shaded", is_lit), ("data-error", ring == Some(Ring::Error))]
        {
            attributes.extend(is_set.then(|| (name, String::new())));
        }
        attributes
    }

    fn caption(&self) -> String {
        self.caption.clone()
    }

    fn is_stop(&self) -> bool {
        self.bit.is_lit
    }

    fn is_gap(&self) -> bool {
        false
    }
}
