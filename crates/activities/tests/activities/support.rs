use parity_activities::{
    kit::{
        Activity, AnyActivity,
        dice::Dice,
        link::{LinkError, Named, Params},
    },
    registry::Page,
};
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
