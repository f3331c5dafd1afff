use std::collections::HashMap;

use parity_activities::model::Memory;
use parity_activities::{
    model::{
        Activity, DynActivity, Named, Undoable,
        dice::Dice,
        link::{LinkError, Params},
    },
    session::{self, Page, Screen},
    teach::marking::{self, PasteError, Report},
};
use parity_core::nim::Rule;
use serde_json::Value;

/// Each screen's activity, under the name that `Screen` gives it.
#[allow(dead_code, reason = "not every screen is opened by name")]
pub mod screens {
    macro_rules! aliases {
        ($($screen:ident: $activity:ty,)+) => { $(pub type $screen = $activity;)+ };
    }
    parity_activities::with_screens!(aliases);
}

pub fn open(link: &str) -> Result<Page, LinkError> {
    session::open(Screen::open, &Params::parse(link), 7)
}

/// Why a bad link is refused.
pub fn refusal(link: &str) -> LinkError {
    open(link).err().unwrap_or_else(|| panic!("{link} was opened"))
}

/// The activity that a link opens.
macro_rules! opened {
    ($screen:ident, $link:expr) => {
        $crate::support::open($link).unwrap().get::<$crate::support::screens::$screen>().unwrap().clone()
    };
}
pub(crate) use opened;

pub fn samples(file: &str) -> Value {
    let path = format!("{}/../../tests/samples/{file}", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

pub fn jumble(dice: &mut Dice, pieces: &[&str], most: usize) -> String {
    (0..dice.below(most)).map(|_| dice.pick(pieces).unwrap()).collect()
}

/// Opens a good link as `A`, whatever its `show` says.
pub fn reopen<A: Activity>(link: &str, seed: u64) -> Undoable<A> {
    Undoable::open(&Params::parse(link), seed).unwrap_or_else(|error| panic!("{link}: {error:?}"))
}

/// The activity as a reload finds it: opened from its link, and given its memory and its undo steps.
pub fn reloaded<A: Activity>(activity: &Undoable<A>) -> Undoable<A> {
    let text = Memory::of(&activity.timeline()).to_text();
    let mut reloaded = reopen::<A>(&activity.link(), 7);
    assert!(reloaded.resume(&Memory::from_text(&text).read().unwrap()), "{}", activity.link());
    reloaded
}

pub fn any<T: Named>(dice: &mut Dice) -> T {
    T::ALL[dice.below(T::ALL.len())]
}

/// Every position one move away. With no `amounts`, a move may take any number.
pub fn piles_reached(piles: &[u16], amounts: Option<&[u16]>) -> Vec<Vec<u16>> {
    let mut reached = Vec::new();
    for pile in 0..piles.len() {
        for take in (1..=piles[pile]).filter(|take| amounts.is_none_or(|amounts| amounts.contains(take))) {
            reached.push([&piles[..pile], &[piles[pile] - take], &piles[pile + 1..]].concat());
        }
    }
    reached
}

/// Whether the player to move can force a win, by trying every move.
pub fn can_win(
    piles: &[u16],
    amounts: Option<&[u16]>,
    rule: Rule,
    known: &mut HashMap<Vec<u16>, bool>,
) -> bool {
    let mut piles = piles.to_vec();
    piles.sort_unstable();
    if let Some(&wins) = known.get(&piles) {
        return wins;
    }
    let reached = piles_reached(&piles, amounts);
    let wins = reached.is_empty() && rule == Rule::LastLoses
        || reached.iter().any(|left| !can_win(left, amounts, rule, known));
    known.insert(piles, wins);
    wins
}

/// The report after pasting `text` on the marking page at `link`, on a device that has nothing stored.
pub fn marked_at(link: &str, text: &str) -> Result<Report, PasteError> {
    let mut state = opened!(Marking, link);
    state.reduce(marking::Action::Paste(text.into()));
    state.reduce(marking::Action::Mark);
    state.refusal.map_or(Ok(state.report.clone()), Err)
}

pub fn marked(text: &str) -> Result<Report, PasteError> {
    marked_at("show=marking", text)
}
