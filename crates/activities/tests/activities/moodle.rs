//! A test double of Moodle's SCORM runtime, and the server behind it.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
};

use parity_activities::session::gradebook::Platform;

use crate::device::Storage;

pub const STATUS: &str = "cmi.core.lesson_status";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Network {
    #[default]
    Up,
    /// The server answers 503.
    Failing,
    Offline,
    /// The browser believes that it is online, and nothing arrives.
    Silent,
}

/// One pupil's attempt.
#[derive(Default)]
pub struct Moodle {
    pub server: Storage,
    pub network: Cell<Network>,
    values: RefCell<BTreeMap<String, String>>,
    last_committed: RefCell<BTreeMap<String, String>>,
    was_written_to: Cell<bool>,
}

impl Moodle {
    pub fn new(id: &str, name: &str) -> Self {
        let moodle = Self::default();
        moodle.server.set("cmi.core.student_id", id);
        moodle.server.set("cmi.core.student_name", name);
        moodle.server.set(STATUS, "not attempted");
        moodle
    }

    pub fn load_page(&self) {
        self.values.replace(self.server.texts.borrow().clone());
        self.last_committed.replace(self.server.texts.borrow().clone());
        self.was_written_to.set(false);
    }

    pub fn marks(&self) -> [String; 3] {
        ["score.raw", "lesson_status", "exit"].map(|element| self.server.get(&format!("cmi.core.{element}")))
    }
}

impl Platform for &Moodle {
    fn get(&self, element: &str) -> Option<String> {
        Some(self.values.borrow().get(element).cloned().unwrap_or_default())
    }

    fn set(&self, element: &str, value: &str) -> bool {
        self.was_written_to.set(true);
        self.values.borrow_mut().insert(element.into(), value.into());
        true
    }

    /// Posts only what has changed, and counts it as sent whatever becomes of it.
    fn commit(&self) -> bool {
        let values = self.values.borrow();
        let before = self.last_committed.replace(values.clone());
        if self.network.get() == Network::Up {
            let changed = values.iter().filter(|&(element, value)| before.get(element) != Some(value));
            changed.for_each(|(element, value)| self.server.set(element, value));
        }
        self.network.get() != Network::Failing
    }

    fn finish(&self) {
        if self.get(STATUS).unwrap() == "not attempted" {
            self.set(STATUS, "completed");
        }
        self.commit();
    }

    fn was_written_to(&self) -> bool {
        self.was_written_to.get()
    }

    fn is_online(&self) -> bool {
        self.network.get() != Network::Offline
    }

    fn seconds_since_launch(&self) -> u32 {
        3725
    }
}
