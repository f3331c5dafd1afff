//! A page that is only read, and so has no state.

use crate::{
    dice::Dice,
    link::{Link, LinkError, Named, Params},
    page::Screen,
};

/// `SCREEN` is its index in [`Screen::ALL`].
#[derive(Clone, Debug, PartialEq)]
pub struct Leaflet<const SCREEN: usize>;

impl<const SCREEN: usize> Leaflet<SCREEN> {
    pub fn open(_: &Params, _: Dice) -> Result<Self, LinkError> {
        Ok(Self)
    }

    pub fn link(&self) -> String {
        Link::to(Screen::ALL[SCREEN]).finish()
    }

    pub fn reduce(&mut self, (): ()) {}
}
