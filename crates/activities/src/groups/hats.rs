//! The line of hats: stand in it and call your own colour, first by guessing and then with a plan.

use parity_core::{Bits, hats};

use crate::{
    model::{
        Activity, Reversible,
        dice::Dice,
        link::{Link, LinkError, Params, Problem, Shown, parameters},
    },
    teachable::{Cue, Show, Teachable},
};

parameters! {
    HATS: Bits = "hats",
    YOU: usize = "you",
    GUESSES: Bits = "guesses",
    ANSWER: u8 = "answer",
    SLIP: usize = "slip",
    HINT: bool = "hint",
    REVEAL: Shown = "reveal",
}

pub const MOST_PEOPLE: usize = 16;
const USUAL_PEOPLE: usize = 5;
/// The second place, where the plan is easiest to follow.
const USUAL_PLACE: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Call(bool),
    Hint,
    /// New hats for this many people, and a new place in the line.
    NewLine(usize),
    /// Starts a new line that follows the plan, or one that guesses.
    Plan(bool),
    Slip(Option<usize>),
    Reveal(Shown),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hats {
    hats: Bits,
    /// The pupil's place, from 0 at the back.
    pub you: usize,
    /// What everyone calls while there is no plan. The pupil's own call replaces theirs.
    guesses: Option<Bits>,
    pub call: Option<bool>,
    /// Who says the opposite of what the rule gives, besides the pupil.
    pub slip: Option<usize>,
    pub has_hint: bool,
    pub reveal: Shown,
}

impl Hats {
    fn new(hats: Bits, you: usize, has_plan: bool, dice: &mut Dice) -> Self {
        let guesses = (!has_plan).then(|| typical_guesses(hats, you, dice));
        Self { hats, you, guesses, call: None, slip: None, has_hint: false, reveal: Shown::None }
    }

    pub fn has_plan(&self) -> bool {
        self.guesses.is_none()
    }

    pub fn count(&self) -> usize {
        self.hats.count()
    }

    pub fn is_over(&self) -> bool {
        self.call.is_some() || self.reveal == Shown::All
    }

    /// Whether a hat is dark, if the pupil may see it.
    pub fn hat(&self, wearer: usize) -> Option<bool> {
        (self.is_over() || wearer > self.you).then(|| self.hats.is_one(wearer))
    }

    /// Whether a call was "dark", if it has been made.
    pub fn called(&self, wearer: usize) -> Option<bool> {
        (self.is_over() || wearer < self.you).then(|| self.calls().is_one(wearer))
    }

    /// The dark calls that someone heard, and the dark hats that they saw.
    pub fn evidence(&self, wearer: usize) -> (usize, usize) {
        hats::evidence(self.hats, self.calls(), wearer)
    }

    /// Whether the rule tells the pupil to call "dark".
    pub fn rule_for_you(&self) -> bool {
        hats::calls(self.hats, |wearer| Some(wearer) == self.slip && wearer != self.you).is_one(self.you)
    }

    pub fn slips(&self, wearer: usize) -> bool {
        let is_yours = wearer == self.you && self.call.is_some_and(|call| call != self.rule_for_you());
        is_yours != (Some(wearer) == self.slip)
    }

    fn calls(&self) -> Bits {
        match self.guesses {
            Some(guesses) if self.call == Some(!guesses.is_one(self.you)) => guesses.turned(self.you),
            Some(guesses) => guesses,
            None => hats::calls(self.hats, |wearer| self.slips(wearer)),
        }
    }
}

/// Half of the others guess wrongly, as nearly as can be, so that one round shows what guessing is worth.
fn typical_guesses(hats: Bits, you: usize, dice: &mut Dice) -> Bits {
    loop {
        let guesses = dice.bits(hats.count());
        let is_wrong = |&wearer: &usize| wearer != you && guesses.is_one(wearer) != hats.is_one(wearer);
        if (2 * (0..hats.count()).filter(is_wrong).count()).abs_diff(hats.count() - 1) <= 1 {
            return guesses;
        }
    }
}

/// A line in which the pupil sees hats of both colours.
fn first_line(dice: &mut Dice) -> Bits {
    loop {
        let hats = dice.bits(USUAL_PEOPLE);
        let in_view: Bits = hats.iter().skip(USUAL_PLACE + 1).collect();
        if (1..in_view.count()).contains(&in_view.ones()) {
            return hats;
        }
    }
}

impl Activity for Hats {
    const NAME: &'static str = "hats";
    const PARAMETERS: &'static [&'static [&'static str]] = &[param::ALL];
    type Action = Action;

    fn open(params: &Params, dice: &mut Dice) -> Result<Self, LinkError> {
        let hats = params.bits(param::HATS, 2, MOST_PEOPLE)?.unwrap_or_else(|| first_line(dice));
        let wearer = |param| params.number(param, 0..=hats.count() - 1);
        let mut state = Self {
            hats,
            you: wearer(param::YOU)?.unwrap_or(USUAL_PLACE),
            guesses: params.bits(param::GUESSES, hats.count(), hats.count())?,
            call: params.number(param::ANSWER, 0..=1)?.map(|call| call == 1),
            slip: wearer(param::SLIP)?,
            has_hint: params.switch(param::HINT)?,
            reveal: params.choice(param::REVEAL)?.unwrap_or(Shown::None),
        };
        if state.slip.is_some_and(|slip| !state.has_plan() || state.call.is_some() && slip == state.you) {
            return Err(params.refuse(param::SLIP, Problem::Contradiction));
        }
        let is_bare = !(params.has(param::HATS) || state.is_over() || state.has_hint || state.slip.is_some());
        if is_bare && state.has_plan() {
            state = Self::new(hats, state.you, false, dice);
        }
        Ok(state)
    }

    fn link(&self) -> String {
        Link::to(Self::NAME)
            .set(param::HATS, self.hats)
            .set(param::YOU, self.you)
            .optional(param::GUESSES, self.guesses)
            .optional(param::ANSWER, self.call.map(u8::from))
            .optional(param::SLIP, self.slip)
            .switch(param::HINT, self.has_hint)
            .set(param::REVEAL, self.reveal)
            .finish()
    }

    fn reduce(&mut self, action: Action, dice: &mut Dice) {
        match action {
            Action::Call(is_dark) if !self.is_over() => {
                // The pupil's own call overrides a link that says that they call wrongly.
                (self.call, self.slip) = (Some(is_dark), self.slip.filter(|&slip| slip != self.you));
            }
            Action::Call(_) => {}
            Action::Hint => self.has_hint = self.has_plan(),
            Action::NewLine(count) => {
                let count = count.clamp(2, MOST_PEOPLE);
                // Each round is one place further on, and the back of the line comes last.
                let you = (self.you + 1) % count;
                *self = Self::new(dice.bits(count), you, self.has_plan(), dice);
            }
            Action::Plan(has_plan) if has_plan == self.has_plan() => {}
            Action::Plan(has_plan) => *self = Self::new(dice.bits(self.count()), USUAL_PLACE, has_plan, dice),
            Action::Slip(_) if !self.has_plan() => {}
            Action::Slip(slip) => {
                // From here on the pupil watches, and their place follows the rule like any other.
                (self.slip, self.call, self.reveal) =
                    (slip.filter(|&slip| slip < self.count()), None, Shown::All);
            }
            Action::Reveal(reveal) => self.reveal = reveal,
        }
    }
}

impl Reversible for Hats {
    fn position(&self) -> impl Eq {
        (self.hats, self.you, self.guesses, self.call, self.slip)
    }
}

impl Teachable for Hats {
    fn give_cue(&mut self, cue: Cue, _: &mut Dice) -> Option<()> {
        (cue == Cue::Show(Show::All)).then(|| self.reveal = Shown::All)
    }
}
