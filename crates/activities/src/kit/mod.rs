//! What every activity is made from.

mod activity;
pub mod dice;
mod fact;
pub mod game;
pub mod history;
pub mod layout;
pub mod link;
pub(crate) mod symbols;
pub mod text_file;
pub mod typed;
pub mod undoable;
pub mod working;

pub use self::{
    activity::{Activity, AnyActivity, Keeps, Saved},
    fact::Fact,
};
