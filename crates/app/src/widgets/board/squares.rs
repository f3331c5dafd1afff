//! A square as a cell of the grid. Its coin is drawn by CSS, out of a translator's reach.

use parity_activities::model::{layout::Labels, link::Faces, typed::coins::letter};
use parity_core::{Size, Square};

use super::{Counting, Mark, Props};
use crate::{
    widgets::{
        controls::aria_bool,
        grid::{Attributes, Cell},
    },
    words::t,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Look {
    square: Square,
    size: Size,
    labels: Labels,
    /// Its spoken name changes with these.
    faces: Faces,
    is_bit: bool,
    /// Whether its coin shows heads, if it has one.
    heads: Option<bool>,
    marks: [Option<Mark>; 3],
    /// Whether it is in the group being counted, if one is.
    lit: Option<bool>,
    /// Whether it is in the group that the G key steps through.
    is_stop: bool,
    /// Whether the board shows its groups, so that it may name them.
    names_groups: bool,
    /// Its place among the heads being counted.
    count: Option<u16>,
}

pub fn looks(props: &Props, faces: Faces) -> Vec<Look> {
    let (size, stepped, mut counted) = (props.board.size(), props.stepped_group(), 0);
    let look = |square: Square| {
        let heads = props.board.is_heads(square);
        let (lit, is_counted) = match props.counting {
            Counting::None => (None, false),
            Counting::Group(group) => {
                (Some(group.contains(square.number())), heads && group.contains(square.number()))
            }
            Counting::Lit(group) => (Some(group.contains(square.number())), false),
            Counting::Heads(limit) => (None, heads && counted < limit),
        };
        counted += u16::from(is_counted);
        let has_coin = !props.without_zero || square != Square::ZERO;
        Look {
            square,
            size,
            labels: props.labels,
            faces,
            is_bit: props.are_bits,
            heads: has_coin.then_some(heads),
            marks: [None; 3],
            lit,
            is_stop: stepped.is_some_and(|group| group.contains(square.number())),
            names_groups: props.rails.is_some(),
            count: is_counted.then_some(counted),
        }
    };
    let mut looks: Vec<Look> = size.squares().map(look).collect();
    for &(square, mark) in &props.marks {
        if let Some(free) = looks[usize::from(square.number())].marks.iter_mut().find(|slot| slot.is_none()) {
            *free = Some(mark);
        }
    }
    looks
}

impl Look {
    fn spoken(&self, is_heads: bool) -> String {
        let mut spoken = match self.labels {
            _ if self.is_bit => t!(bits::bit_shows, number = self.square, is_one = is_heads),

            Labels::Decimal | Labels::None => t!(squares::square, square = self.square, is_heads),
            Labels::Binary | Labels::Chess => {
                t!(squares::labelled_square, square = self.square, label = &self.caption(), is_heads)
            }
        };
        let place = self.count.map(|place| t!(squares::head_number, place));
        let groups = match self.names_groups {
            true => Some(t!(squares::in_groups, groups = self.square.number())),
            false => (self.lit == Some(true)).then(|| t!(squares::lit).into()),
        };
        let tags = self.marks.iter().flatten().map(|mark| mark.tag());
        for detail in tags.chain(place.as_deref()).chain(groups.as_deref()) {
            spoken = t!(squares::with_detail, description = &spoken, detail);
        }
        spoken
    }
}

impl Cell for Look {
    fn attributes(&self) -> Attributes {
        let Some(is_heads) = self.heads else {
            return vec![("class", "absent".into()), ("aria-label", t!(squares::no_coin).into())];
        };
        let mut attributes = vec![
            ("data-square", self.square.to_string()),
            ("data-face", letter(is_heads).into()),
            ("aria-label", self.spoken(is_heads)),
        ];
        for (name, mark) in
            [("data-key", Mark::Key), ("data-flip", Mark::Flip), ("data-turned", Mark::Turned)]
        {
            if self.marks.contains(&Some(mark)) {
                attributes.push((name, String::new()));
            }
        }
        if let Some(lit) = self.lit {
            attributes.push(("data-lit", aria_bool(lit).into()));
        }
        if let Some(count) = self.count {
            attributes.push(("data-count", count.to_string()));
        }
        attributes
    }

    fn caption(&self) -> String {
        self.labels.of(self.square, self.size).filter(|_| !self.is_gap()).unwrap_or_default()
    }

    fn is_stop(&self) -> bool {
        self.is_stop
    }

    fn is_gap(&self) -> bool {
        self.heads.is_none()
    }
}
