use super::{Origin, Script, link};
use crate::kit::{
    Activity,
    dice::Dice,
    link::{LinkError, Params},
};

/// A lesson's notes, to print.
#[derive(Clone, Debug)]
pub struct Plan(pub &'static Script);

impl Activity for Plan {
    const NAME: &'static str = "plan";
    const PARAMETERS: &'static str = "lesson";
    type Action = ();

    fn open(params: &Params, _: Dice) -> Result<Self, LinkError> {
        link::read_script(params).map(Self)
    }

    fn link(&self) -> String {
        Origin::Ours(self.0).link_to(Self::NAME).finish()
    }

    fn reduce(&mut self, (): ()) {}

    fn memory(&self) -> String {
        String::new()
    }

    fn recall(&mut self, _: &str) -> bool {
        true
    }
}
