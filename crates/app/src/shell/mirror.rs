//! What a lesson's two windows share besides the lesson: the language, the coins' faces and the Share dialog.

use parity_activities::model::{Memory, link::Faces};
use serde::{Deserialize, Serialize};

use crate::{platform::windows::Channel, screens::Sharing};

#[derive(Serialize, Deserialize)]
pub enum Change {
    Language(String),
    Faces(Faces),
    /// Opens the Share dialog, or closes it.
    Share(Option<Sharing>),
}

pub struct Mirror {
    pub pair: u32,
    channel: Channel,
}

impl Mirror {
    pub fn open(pair: u32, apply: impl Fn(Change) + 'static) -> Option<Self> {
        let hear = move |message: String| Memory::from_text(&message).read().into_iter().for_each(&apply);
        Some(Self { pair, channel: Channel::open(&format!("parity-lab.{pair}.visit"), hear)? })
    }

    pub fn send(&self, change: &Change) {
        self.channel.tell(&Memory::of(change).to_text());
    }
}
