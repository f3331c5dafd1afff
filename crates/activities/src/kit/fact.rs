use parity_core::nim::Move;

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
