//! Lists of records on the device, and the work that an action does to keep them.

use std::{cell::Cell, rc::Rc};

use parity_activities::{
    learn::assignment::{self, Assignment},
    model::{
        Activity, Reversible, Separator, Stored,
        dice::Dice,
        link::{LinkError, Params},
    },
    session::{Arrival, Page, Session},
};

use crate::device::{Browser, HOMEWORK_KEY};

#[test]
fn a_merge_puts_new_records_first_and_keeps_those_that_are_not_replaced() {
    let new = ["a=2".to_owned(), "b=1".to_owned()];
    for (separator, stored, merged) in [
        (Separator::Line, "later one\r\n\na=1\n \nlater&two", "a=2\nb=1\nlater one\nlater&two\n"),
        (Separator::Ampersand, "later=1&&a=1&later=2&", "a=2&b=1&later=1&later=2"),
    ] {
        let is_replaced = |record: &str| record.starts_with("a=");
        assert_eq!(separator.merge(&new, &separator.split(stored), is_replaced), merged);
        assert_eq!(separator.merge(&[], &separator.split(merged), |_| false), merged);
        assert_eq!(separator.merge(&[], &separator.split(merged), |_| true), "");
    }
}

/// Counts how often it is cloned, and how often it is given the stored records.
#[derive(Default)]
struct Counter {
    clones: Rc<Cell<usize>>,
    reloads: usize,
}

impl Clone for Counter {
    fn clone(&self) -> Self {
        self.clones.set(self.clones.get() + 1);
        Self { clones: self.clones.clone(), reloads: self.reloads }
    }
}

impl Activity for Counter {
    const NAME: &'static str = Assignment::NAME;
    const PARAMETERS: &'static [&'static [&'static str]] = &[];
    type Action = ();

    fn open(_: &Params, _: &mut Dice) -> Result<Self, LinkError> {
        Ok(Self::default())
    }

    fn link(&self) -> String {
        String::new()
    }

    fn reduce(&mut self, (): (), _: &mut Dice) {}

    fn as_stored(&mut self) -> Option<&mut dyn Stored> {
        Some(self)
    }
}

impl Reversible for Counter {}

impl Stored for Counter {
    fn owner(&self) -> &'static str {
        Self::NAME
    }

    fn reload_saved(&mut self, _: &[&str]) -> bool {
        self.reloads += 1;
        false
    }
}

#[test]
fn an_action_clones_the_state_once_and_reloads_only_a_list_that_has_changed() {
    let browser = Browser::default();
    let opener = |_, params: &Params, seed| Page::open_as::<Counter>(params, seed);
    let mut session = Session::start(browser.clone(), opener, &Params::default(), Arrival::Link);
    let state = |session: &Session<Browser>| session.page().get::<Counter>().unwrap().state().clone();
    for actions in 1..=3 {
        let on_screen = state(&session);
        session.reduce::<Counter>(());
        assert_eq!((on_screen.clones.get(), state(&session).reloads), (actions, 1));
    }
    browser.device.set(HOMEWORK_KEY, "from another tab");
    session.reduce::<Counter>(());
    assert_eq!(state(&session).reloads, 2);
}

/// Stored codes are decoded only by `reload_saved`, and by `replaces` when there is something to save.
#[test]
fn a_keystroke_in_homework_has_nothing_to_save() {
    let mut tab = Browser::default().new_tab("show=assignment&seed=7");
    for name in ["Ann", "Ben"] {
        tab.start_as(name);
        tab.answer(true);
        tab.pupil(assignment::Action::ChangePupil);
    }
    let mut homework = tab.homework().clone();
    homework.reduce(assignment::Action::TypeName("C".into()), &mut Dice::new(0));
    assert_eq!(homework.to_save(&[], ""), None);
    homework.reduce(assignment::Action::Start("Cy".into()), &mut Dice::new(0));
    assert_eq!(homework.to_save(&[], "").map(|codes| codes.len()), Some(1));
}
