use std::collections::HashMap;

use parity_activities::{
    model::{
        Activity, Named, Undoable,
        dice::Dice,
        link::{LinkError, Params},
    },
    session::Page,
};
use parity_core::nim::Rule;
use serde_json::Value;

pub fn open(link: &str) -> Result<Page, LinkError> {
    Page::open(&Params::parse(link), 7)
}

/// The activity that a link opens.
macro_rules! opened {
    ($screen:ident, $link:expr) => {
        match $crate::support::open($link).unwrap() {
            parity_activities::registry::Page::$screen(activity) => std::rc::Rc::unwrap_or_clone(activity),
            other => panic!("opened {:?}", other.screen()),
        }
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

/// Opens a link that must be good, with other dice than before.
pub fn reopen<A: Activity>(link: &str, seed: u64) -> A {
    A::open(&Params::parse(link), Dice::new(seed)).unwrap_or_else(|error| panic!("{link}: {error:?}"))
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

/// Whatever is done, the link opens what is on the screen, and Undo and Redo cancel out.
pub fn walk<P: Puzzle>(action: impl Fn(&P, &mut Dice) -> P::Action) {
    for seed in 0..60 {
        let (mut dice, mut state) = (Dice::new(seed), reopen::<Undoable<P>>("", seed));
        for _ in 0..60 {
            let next = action(&state.now, &mut dice);
            state.reduce(Action::Do(next));
            let link = state.link();
            assert_eq!(reopen::<Undoable<P>>(&link, seed + 1).link(), link);
            if state.history.can_step().0 && !state.history.can_step().1 {
                state.reduce(Action::Undo);
                state.reduce(Action::Redo);
                assert_eq!(state.link(), link);
            }
        }
    }
}
