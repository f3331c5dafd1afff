//! What a lesson needs from an activity that it shows.

use std::str::FromStr;

use parity_core::{nim::Move, strategy};

use crate::{
    model::{Named, dice::Dice, layout::Labels, named},
    questions::Question,
};

pub trait Teachable {
    /// Does what a lesson's script asks. Returns `None` if the cue does not fit this activity.
    fn give_cue(&mut self, cue: Cue, dice: &mut Dice) -> Option<()>;

    /// The values that a lesson's words may quote, by their names in the Fluent files.
    fn facts(&self) -> Vec<(&'static str, Fact)> {
        Vec::new()
    }

    /// The questions that can be asked about the position.
    fn questions(&self) -> Vec<Question> {
        Vec::new()
    }
}

/// Something true of a position. A lesson's words quote these, so that no number is written by hand.
#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    Number(u16),
    /// A number that may run to thousands.
    Count(u64),
    Flag(bool),
    /// The groups that contain this number.
    Groups(u16),
    /// This number as a sum of place values.
    Sum(u16),
    /// Written the same way in every language, as binary is.
    Notation(String),
    Numbers(Vec<u16>),
    /// Any one of which would do.
    Moves(Vec<Move>),
}

/// One instruction in a lesson's script, such as "turn 9". `docs/lessons.md` lists them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// Changes only the lesson's words.
    Talk,
    Show(Show),
    Hide(Hide),
    Turn(u16),
    /// Lights the group with this place value.
    Light(u16),
    LightKeysGroups,
    Labels(Labels),
    Table(LessonTable),
    MakeFlip,
    /// Makes the game's nth move, unless the class has.
    Move(usize),
    NextRole,
    Rule(strategy::Rule),
    /// Turns this many coins in secret.
    Noise(u8),
    Repair,
    /// Swaps the nth digit or byte with the next, if the check misses that.
    Swap(usize),
    /// Makes a random position of the same kind and size. Scripts do not give it.
    Renew,
}

named! {
    /// How much of the working is revealed.
    pub enum Show {
        /// The groups on the board, without their table.
        Rails = "rails",
        Groups = "groups",
        Checksum = "checksum",
        Bundles = "bundles",
        Pairs = "pairs",
        Piles = "piles",
        Sum = "sum",
        All = "all",
    }
}

named! {
    /// Something that the class has not met yet.
    pub enum Hide { Key = "key", Checksum = "checksum", Binary = "binary", Counts = "counts", Working = "working", Hamming = "hamming" }
}

named! {
    pub enum LessonTable { Working = "working", KeyInBinary = "key-in-binary", HeadsAsPiles = "piles" }
}

impl Named for strategy::Rule {
    const ALL: &'static [Self] = &[Self::MustFlip, Self::MayPass];
    const NAMES: &'static [&'static str] = &["must-flip", "may-pass"];
}

impl TryFrom<String> for Cue {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        fn number<T: FromStr>(text: &str) -> Option<T> {
            text.parse().ok()
        }
        let cue = match text.split_once(' ').unwrap_or((&text, "")) {
            ("talk", "") => Some(Self::Talk),
            ("show", what) => Show::from_name(what).map(Self::Show),
            ("hide", what) => Hide::from_name(what).map(Self::Hide),
            ("turn", square) => number(square).map(Self::Turn),
            ("light", "key") => Some(Self::LightKeysGroups),
            ("light", group) => number(group).map(Self::Light),
            ("labels", labels) => Labels::from_name(labels).map(Self::Labels),
            ("table", table) => LessonTable::from_name(table).map(Self::Table),
            ("make", "flip") => Some(Self::MakeFlip),
            ("move", nth) => number(nth).map(Self::Move),
            ("next", "role") => Some(Self::NextRole),
            ("rule", rule) => strategy::Rule::from_name(rule).map(Self::Rule),
            ("noise", count) => number(count).map(Self::Noise),
            ("repair", "") => Some(Self::Repair),
            ("swap", nth) => number(nth).map(Self::Swap),
            _ => None,
        };
        cue.ok_or_else(|| format!("there is no cue \"{text}\""))
    }
}
