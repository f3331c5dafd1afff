//! Everything to print for one of our lessons, in the numbers that a class needs.

pub mod answers;
mod meeting;
pub mod sheet;

pub use self::meeting::{Meeting, Printout, Subject, right_letter};
use super::lesson::Origin;
use crate::{
    material::script::{self, Script},
    model::{
        Activity, Reversible,
        dice::Dice,
        link::{LinkError, Params, parameters},
    },
};

parameters! {
    PUPILS: usize = "pupils",
    PAGE: usize = "page",
}

pub const USUAL_PUPILS: usize = 30;
pub const MOST_PUPILS: usize = 120;

#[derive(Clone, Debug)]
pub struct Pack {
    pub script: &'static Script,
    pub pupils: usize,
    /// The preview that is shown at full size, counted from 1.
    pub enlarged: Option<usize>,
}

#[derive(Clone, Debug)]
pub enum Action {
    Pupils(usize),
    /// Enlarges this preview, or shrinks it again.
    Enlarge(usize),
}

impl Pack {
    /// Each different page, in the order of printing.
    pub fn pages(&self) -> Vec<(Meeting, Printout)> {
        let pages = |meeting: Meeting| meeting.printouts().map(move |printout| (meeting, printout));
        Meeting::all_of(self.script).flat_map(pages).collect()
    }

    /// How many pages the printer uses.
    pub fn page_count(&self) -> usize {
        self.pages().iter().map(|(_, printout)| printout.copies(self.pupils)).sum()
    }
}

impl Activity for Pack {
    const NAME: &'static str = "pack";
    const PARAMETERS: &'static [&'static [&'static str]] = &[param::ALL, script::param::ALL];
    type Action = Action;

    fn open(params: &Params, _: &mut Dice) -> Result<Self, LinkError> {
        let pupils = params.number(param::PUPILS, 1..=MOST_PUPILS)?.unwrap_or(USUAL_PUPILS);
        let pack = Self { script: script::read_script(params)?, pupils, enlarged: None };
        Ok(Self { enlarged: params.number(param::PAGE, 1..=pack.pages().len())?, ..pack })
    }

    fn link(&self) -> String {
        let mut link = Origin::Ours(self.script).link_to(Self::NAME);
        link.unusual(param::PUPILS, self.pupils, USUAL_PUPILS).optional(param::PAGE, self.enlarged).finish()
    }

    fn reduce(&mut self, action: Action, _: &mut Dice) {
        match action {
            Action::Pupils(pupils) => self.pupils = pupils.clamp(1, MOST_PUPILS),
            Action::Enlarge(page) => {
                let exists = (1..=self.pages().len()).contains(&page);
                self.enlarged = (exists && self.enlarged != Some(page)).then_some(page);
            }
        }
    }
}

impl Reversible for Pack {}
