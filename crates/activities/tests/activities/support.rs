use parity_activities::{
    kit::{
        AnyActivity,
        dice::Dice,
        link::{LinkError, Params},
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
