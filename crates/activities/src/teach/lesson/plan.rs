//! A lesson's printed plan.

use super::Origin;
use crate::{
    material::script::{self, Script},
    model::{
        Activity, Reversible,
        dice::Dice,
        link::{LinkError, Params},
    },
};

/// A lesson's notes, to print.
#[derive(Clone, Debug)]
pub struct Plan(pub &'static Script);

impl Activity for Plan {
    const NAME: &'static str = "plan";
    const PARAMETERS: &'static [&'static [&'static str]] = &[script::param::ALL];
    type Action = ();

    fn open(params: &Params, _: &mut Dice) -> Result<Self, LinkError> {
        script::read_script(params).map(Self)
    }

    fn link(&self) -> String {
        Origin::Ours(self.0).link_to(Self::NAME).finish()
    }

    fn reduce(&mut self, (): (), _: &mut Dice) {}
}

impl Reversible for Plan {}
