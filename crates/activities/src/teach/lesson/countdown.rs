//! The time that is left for pair work.

use serde::{Deserialize, Serialize};

use super::Lesson;

/// Times are in seconds, and moments in seconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Countdown {
    Running { ends: u32 },
    Paused { left: u32 },
}

impl Countdown {
    pub fn left(self, now: u32) -> u32 {
        match self {
            Self::Running { ends } => ends.saturating_sub(now),
            Self::Paused { left } => left,
        }
    }

    pub fn paused_or_resumed(self, now: u32) -> Self {
        match self {
            Self::Running { .. } => Self::Paused { left: self.left(now) },
            Self::Paused { left } => Self::Running { ends: now + left },
        }
    }

    pub fn with_another_minute(self, now: u32) -> Self {
        match self {
            Self::Running { ends } => Self::Running { ends: ends.max(now) + 60 },
            Self::Paused { left } => Self::Paused { left: left + 60 },
        }
    }
}

impl Lesson {
    /// This step's countdown, once it has been started.
    pub fn countdown(&self) -> Option<Countdown> {
        self.countdown.filter(|&(index, _)| index == self.index).map(|(_, countdown)| countdown)
    }
}
