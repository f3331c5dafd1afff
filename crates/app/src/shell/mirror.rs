//! What a lesson's two windows share besides the lesson: the language, the coins' faces and the Share dialog.

use parity_activities::kit::link::{Faces, Named};

use crate::platform::windows::Channel;

#[derive(Clone)]
pub enum Change {
    Language(String),
    Faces(Faces),
    /// The link in the Share dialog, or `None` to close it.
    Share(Option<String>),
}

impl Change {
    fn write(&self) -> String {
        match self {
            Self::Language(tag) => format!("language {tag}"),
            Self::Faces(faces) => format!("faces {}", faces.name()),
            Self::Share(link) => format!("share {}", link.as_deref().unwrap_or_default()),
        }
    }

    fn read(message: &str) -> Option<Self> {
        match message.split_once(' ')? {
            ("language", tag) => Some(Self::Language(tag.into())),
            ("faces", name) => Faces::from_name(name).map(Self::Faces),
            ("share", link) => Some(Self::Share((!link.is_empty()).then(|| link.into()))),
            _ => None,
        }
    }
}

pub struct Mirror {
    pub pair: u32,
    channel: Channel,
}

impl Mirror {
    pub fn open(pair: u32, apply: impl Fn(Change) + 'static) -> Option<Self> {
        let hear = move |message: String| Change::read(&message).into_iter().for_each(&apply);
        Some(Self { pair, channel: Channel::open(&format!("parity-lab.{pair}.visit"), hear)? })
    }

    pub fn send(&self, change: &Change) {
        self.channel.tell(&change.write());
    }
}
