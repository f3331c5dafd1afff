//! What every activity is made from.

mod activity;
mod device;
pub mod dice;
mod enums;
pub mod game;
pub mod insight;
pub mod layout;
pub mod link;
pub(crate) mod meanings;
mod memory;
pub mod piles;
mod stored;
pub mod text_file;
pub mod typed;
mod undo;
pub mod unicode;
pub mod working;

pub(crate) use self::{activity::static_page, enums::named};
pub use self::{
    activity::{Activity, DynActivity},
    device::{Device, Store},
    enums::Named,
    memory::{Memory, Snapshot, Timeline},
    stored::{Separator, Stored},
    undo::{Change, Direction, Reversible, UNDO_LIMIT, Undoable},
};
