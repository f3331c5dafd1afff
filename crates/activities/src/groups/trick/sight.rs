//! What the person at the screen may see of a round.

use parity_core::{Board, Square};

use super::{HINTS, Role, Round, Stage};
use crate::model::working::{Line, Working};

/// The hint that names the groups to toggle.
const GROUPS_HINT: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sight {
    pub board: Board,
    pub key: Option<Square>,
    pub turned: Option<Square>,
    /// The coin to turn, after the last hint.
    pub hinted: Option<Square>,
    pub guess: Option<Square>,
    /// Whether it is a person's turn to click.
    pub is_playable: bool,
    /// A bit for each group to highlight. It is `None` if no groups are drawn.
    pub groups: Option<u16>,
}

impl Round {
    /// Returns `None` while the board is covered.
    pub fn sight(&self) -> Option<Sight> {
        let (key, right_flip) = (Some(self.key), self.start.flip_for(self.key));
        let coins = Sight {
            board: self.coins(),
            key: None,
            turned: None,
            hinted: None,
            guess: None,
            is_playable: false,
            groups: None,
        };
        let counting = |role, groups| Sight {
            is_playable: self.is_person(role),
            groups: self.is_person(role).then_some(groups),
            ..coins
        };
        Some(match (self.stage, self.replay) {
            (Stage::CoverForFlipper | Stage::CoverForGuesser, _) => return None,
            (Stage::Warden, _) if self.is_person(Role::Warden) => Sight { key, is_playable: true, ..coins },
            (Stage::Warden, _) => coins,
            (Stage::Flipper, _) => Sight {
                key,
                turned: self.flip,
                hinted: (self.hints == HINTS && self.flip != Some(right_flip)).then_some(right_flip),
                ..counting(Role::Flipper, if self.hints >= GROUPS_HINT { right_flip.number() } else { 0 })
            },
            (Stage::Guesser | Stage::Remote, _) => Sight { guess: self.guess, ..counting(Role::Guesser, 0) },
            (Stage::Debrief, Role::Warden) => Sight { board: self.start, key, ..coins },
            (Stage::Debrief, Role::Flipper) => Sight { key, turned: self.flip, ..coins },
            (Stage::Debrief, Role::Guesser) => {
                let groups = self.is_explained.then(|| self.coins().checksum().number());
                Sight { key, guess: self.guess, groups, ..coins }
            }
        })
    }

    /// The flipper's hints or the debrief's working, with a bit for each group to highlight.
    pub fn working(&self) -> Option<(Working, u16)> {
        let key = Some(self.key);
        let planning = |hints: u8| {
            let (checksum, flip) = (Line::blank_until(hints >= 2), Line::blank_until(hints >= HINTS));
            let marked = if hints >= GROUPS_HINT { self.start.flip_for(self.key).number() } else { 0 };
            (Working { checksum, key, flip, ..Working::of(self.start) }, marked)
        };
        let reading = Working { key, ..Working::of(self.coins()) };
        match (self.stage, self.replay) {
            (Stage::Flipper, _) => (self.hints > 0).then(|| planning(self.hints)),
            (Stage::Debrief, _) if !self.is_explained => None,
            (Stage::Debrief, Role::Warden) => Some(planning(HINTS)),
            (Stage::Debrief, Role::Flipper) => {
                Some((Working { before: Some(self.start), ..reading }, self.flipper_error()))
            }
            (Stage::Debrief, Role::Guesser) => Some((reading, self.flipper_error() | self.guesser_error())),
            (
                Stage::Warden
                | Stage::CoverForFlipper
                | Stage::CoverForGuesser
                | Stage::Guesser
                | Stage::Remote,
                _,
            ) => None,
        }
    }
}
