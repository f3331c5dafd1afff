//! The list of everything for teachers, with the homework that was set on this device.

use super::{homework::Homework, markbook::Markbook};
use crate::model::{
    Activity, Reversible, Stored,
    dice::Dice,
    link::{Link, LinkError, Params},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Teachers {
    pub book: Markbook,
}

impl Activity for Teachers {
    const NAME: &'static str = "teachers";
    const PARAMETERS: &'static [&'static [&'static str]] = &[];
    type Action = ();

    fn open(_: &Params, _: &mut Dice) -> Result<Self, LinkError> {
        Ok(Self { book: Markbook::default() })
    }

    fn link(&self) -> String {
        Link::to(Self::NAME).finish()
    }

    fn reduce(&mut self, (): (), _: &mut Dice) {}

    fn as_stored(&mut self) -> Option<&mut dyn Stored> {
        Some(self)
    }
}

impl Reversible for Teachers {}

impl Stored for Teachers {
    fn owner(&self) -> &'static str {
        Homework::NAME
    }

    fn reload_saved(&mut self, records: &[&str]) -> bool {
        self.book = Markbook::read(records);
        false
    }
}
