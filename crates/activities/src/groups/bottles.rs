//! The poisoned bottle: plan the test strips for eight bottles, and then read them for many.

use parity_core::{Bits, Group, bottles};

use crate::{
    model::{
        Activity, Direction, Reversible,
        dice::Dice,
        link::{Link, LinkError, Params, Shown, parameters},
        named,
        typed::plain,
    },
    teachable::{Cue, Show, Teachable},
};

parameters! {
    PART: Part = "part",
    PLAN: Bits = "plan",
    CHECKED: bool = "checked",
    BOTTLES: u16 = "bottles",
    POISONED: u16 = "poisoned",
    ANSWER: u16 = "answer",
    REVEAL: Shown = "reveal",
}

/// How many bottles and strips the pupil's own plan has.
pub const PLANNED: usize = 8;
pub const STRIPS: usize = 3;
/// The bottle that shows how a plan works.
pub const EXAMPLE: u16 = 5;
pub const MOST_BOTTLES: u16 = 1024;
/// The number of bottles in each round. A right answer leads to the next.
pub const BOTTLE_COUNTS: [u16; 4] = [8, 16, 64, 1000];

named! {
    pub enum Part { Plan = "plan", Read = "read" }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Adds or removes a drop. It holds the strip and then the bottle.
    Drop(usize, usize),
    Type(String),
    Check,
    /// Answers with this bottle or, while planning, tries the plan on it.
    Choose(u16),
    Part(Part),
    /// Poisons one of this many bottles.
    Poison(u16),
    Reveal(Shown),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bottles {
    pub part: Part,
    /// Strip by strip, a 1 for each bottle that it samples.
    drops: Bits,
    pub is_checked: bool,
    pub count: u16,
    pub poisoned: u16,
    pub typed: String,
    /// What was typed is no bottle's number.
    pub is_refused: bool,
    pub answer: Option<u16>,
    /// The bottle on which the pupil has just tried their plan.
    pub tried: Option<u16>,
    pub reveal: Shown,
}

impl Bottles {
    /// The pupil's plan, or the groups once they are revealed.
    pub fn plan(&self) -> Vec<Bits> {
        let own = |strip: usize| self.drops.iter().skip(strip * PLANNED).take(PLANNED).collect();
        match (self.part, self.reveal) {
            (Part::Plan, Shown::None) => (0..STRIPS).map(own).collect(),
            (Part::Plan, Shown::All) => groups(PLANNED as u16),
            (Part::Read, _) => groups(self.count),
        }
    }

    pub fn confused(&self) -> Option<(usize, usize)> {
        bottles::confused(&self.plan(), PLANNED)
    }

    /// The bottles that are shown as poisoned. They all change the same strips.
    pub fn suspects(&self) -> Vec<u16> {
        match (self.part, self.tried, self.confused()) {
            (Part::Read, ..) => self.is_found().then_some(self.poisoned).into_iter().collect(),
            (Part::Plan, Some(bottle), _) => vec![bottle],
            (Part::Plan, ..) if !self.is_checked && self.reveal == Shown::None => Vec::new(),
            (Part::Plan, _, Some((first, second))) => vec![first as u16, second as u16],
            (Part::Plan, _, None) => vec![EXAMPLE],
        }
    }

    pub fn is_found(&self) -> bool {
        self.answer == Some(self.poisoned) || self.reveal == Shown::All
    }
}

/// The plan that always works, for the first [`Bits::MOST`] bottles.
fn groups(count: u16) -> Vec<Bits> {
    let sampled = |strip: Group| (0..count).take(Bits::MOST).map(|bottle| strip.contains(bottle)).collect();
    bottles::strips_for(count).map(sampled).collect()
}

impl Activity for Bottles {
    const NAME: &'static str = "bottles";
    const PARAMETERS: &'static [&'static [&'static str]] = &[param::ALL];
    type Action = Action;

    fn open(params: &Params, dice: &mut Dice) -> Result<Self, LinkError> {
        let count = params.number(param::BOTTLES, 2..=MOST_BOTTLES)?.unwrap_or(BOTTLE_COUNTS[0]);
        let bottle = |param| params.number(param, 0..=count - 1);
        let is_to_read = params.has(param::BOTTLES) || params.has(param::POISONED);
        Ok(Self {
            part: params.choice(param::PART)?.unwrap_or(if is_to_read { Part::Read } else { Part::Plan }),
            drops: params
                .bits(param::PLAN, STRIPS * PLANNED, STRIPS * PLANNED)?
                .unwrap_or(Bits::of_number(0, STRIPS * PLANNED)),
            is_checked: params.switch(param::CHECKED)?,
            count,
            poisoned: bottle(param::POISONED)?.unwrap_or_else(|| dice.between(1, count - 1)),
            typed: String::new(),
            is_refused: false,
            answer: bottle(param::ANSWER)?,
            tried: None,
            reveal: params.choice(param::REVEAL)?.unwrap_or(Shown::None),
        })
    }

    fn link(&self) -> String {
        Link::to(Self::NAME)
            .unusual(param::PART, self.part, Part::Read)
            .optional(param::PLAN, (self.drops.ones() > 0).then_some(self.drops))
            .switch(param::CHECKED, self.is_checked)
            .set(param::BOTTLES, self.count)
            .set(param::POISONED, self.poisoned)
            .optional(param::ANSWER, self.answer)
            .set(param::REVEAL, self.reveal)
            .finish()
    }

    fn reduce(&mut self, action: Action, dice: &mut Dice) {
        (self.is_refused, self.tried) = (false, None);
        match (self.part, action) {
            (Part::Plan, Action::Drop(strip, bottle)) if self.reveal == Shown::None && bottle < PLANNED => {
                (self.drops, self.is_checked) = (self.drops.turned(strip * PLANNED + bottle), false);
            }
            (Part::Plan, Action::Check) => self.is_checked = true,
            (Part::Plan, Action::Choose(bottle)) if usize::from(bottle) < PLANNED => {
                self.tried = Some(bottle)
            }
            (Part::Read, Action::Check) => match plain(&self.typed).trim().trim_end_matches('.').parse() {
                Ok(bottle) if bottle < self.count => self.reduce(Action::Choose(bottle), dice),
                _ => self.is_refused = true,
            },
            (Part::Read, Action::Choose(bottle)) if bottle < self.count && !self.is_found() => {
                self.answer = Some(bottle)
            }
            (_, Action::Type(typed)) => self.typed = typed,
            (shown, Action::Part(part)) if part == shown => {}
            (_, Action::Part(part)) => (self.part, self.reveal) = (part, Shown::None),
            (_, Action::Poison(count)) => {
                let before = self.poisoned;
                self.count = count.clamp(2, MOST_BOTTLES);
                while self.poisoned == before || self.poisoned >= self.count {
                    self.poisoned = dice.between(0, self.count - 1);
                }
                (self.part, self.answer, self.reveal, self.typed) =
                    (Part::Read, None, Shown::None, String::new());
            }
            (_, Action::Reveal(reveal)) => self.reveal = reveal,
            (_, Action::Drop(..) | Action::Choose(_)) => {}
        }
    }
}

impl Reversible for Bottles {
    fn position(&self) -> impl Eq {
        (self.drops, self.is_checked, self.count, self.poisoned, self.answer)
    }

    fn restore(&mut self, target: &Self, _: Direction) {
        *self = Self { typed: String::new(), is_refused: false, tried: None, ..target.clone() };
    }
}

impl Teachable for Bottles {
    fn give_cue(&mut self, cue: Cue, _: &mut Dice) -> Option<()> {
        (cue == Cue::Show(Show::All)).then(|| self.reveal = Shown::All)
    }
}
