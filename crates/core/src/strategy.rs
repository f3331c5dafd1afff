//! Every strategy for boards of 2, 3 and 4 squares.
//!
//! A board is a *corner* of a cube: a number whose bit `s` is set when square `s` shows heads.
//! A strategy gives each corner a meaning, the square that the guesser will name.
//!
//! ```
//! use parity_core::strategy::{Rule, Strategy};
//!
//! let blank = Strategy::blank(2).unwrap();
//! assert_eq!(blank.completions(Rule::MustFlip).count(), 4);
//! ```

/// Whether the flipper may leave the board alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    /// The real puzzle: exactly one coin is turned.
    MustFlip,
    /// At most one coin is turned.
    MayPass,
}

/// What the flipper does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// Turns this square's coin.
    Turn(u8),
    /// Leaves the board alone.
    Pass,
}

/// A meaning for some or all of the corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Strategy {
    squares: u8,
    meanings: [Option<u8>; 16],
}

impl Strategy {
    /// A strategy with no meanings yet, if `squares` is 2, 3 or 4.
    pub fn blank(squares: u8) -> Option<Self> {
        (2..=4).contains(&squares).then_some(Self { squares, meanings: [None; 16] })
    }

    /// The number of squares, and so of keys.
    pub const fn squares(&self) -> u8 {
        self.squares
    }

    /// Every corner.
    pub fn corners(&self) -> core::ops::Range<u8> {
        0..1 << self.squares
    }

    /// What `corner` means, if it has been given a meaning.
    pub fn meaning(&self, corner: u8) -> Option<u8> {
        *self.meanings.get(usize::from(corner))?
    }

    /// This strategy with one meaning changed. A meaning that is no square clears the corner.
    #[must_use]
    pub fn with(mut self, corner: u8, meaning: Option<u8>) -> Self {
        if self.corners().contains(&corner) {
            self.meanings[usize::from(corner)] = meaning.filter(|&key| key < self.squares);
        }
        self
    }

    /// What the flipper can do from `corner`, and the corner that each reply leaves.
    pub fn options(&self, corner: u8, rule: Rule) -> impl Iterator<Item = (Reply, u8)> + use<> {
        let turns = (0..self.squares).map(move |square| (Reply::Turn(square), corner ^ 1 << square));
        turns.chain((rule == Rule::MayPass).then_some((Reply::Pass, corner)))
    }

    /// A reply that makes the guesser name `key`, if there is one.
    pub fn reply(&self, corner: u8, key: u8, rule: Rule) -> Option<Reply> {
        self.options(corner, rule).find(|&(_, left)| self.meaning(left) == Some(key)).map(|(reply, _)| reply)
    }

    /// Every corner and key with which the warden wins.
    pub fn defeats(&self, rule: Rule) -> impl Iterator<Item = (u8, u8)> + '_ {
        let cases = self.corners().flat_map(|corner| (0..self.squares).map(move |key| (corner, key)));
        cases.filter(move |&(corner, key)| self.reply(corner, key, rule).is_none())
    }

    /// Whether the blank corners within reach of `corner` could still supply its missing keys.
    pub fn can_still_win_from(&self, corner: u8, rule: Rule) -> bool {
        let (mut keys, mut blanks) = (0u8, 0);
        for (_, left) in self.options(corner, rule) {
            match self.meaning(left) {
                Some(key) => keys |= 1 << key,
                None => blanks += 1,
            }
        }
        keys.count_ones() + blanks >= u32::from(self.squares)
    }

    /// Every way to fill in the blank corners so that the warden never wins, by backtracking.
    pub fn completions(&self, rule: Rule) -> Completions {
        let hopeful = self.corners().all(|corner| self.can_still_win_from(corner, rule));
        Completions { given: *self, trial: *self, rule, at: hopeful.then_some(0), fresh: true }
    }
}

/// The search behind [`Strategy::completions`]. It can be put down and taken up between results.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completions {
    given: Strategy,
    trial: Strategy,
    rule: Rule,
    /// The corner being decided, or `None` when the search is over.
    at: Option<u8>,
    /// Whether the search came to `at` going forwards.
    fresh: bool,
}

impl Iterator for Completions {
    type Item = Strategy;

    fn next(&mut self) -> Option<Strategy> {
        loop {
            let corner = self.at?;
            if corner == self.trial.corners().end {
                (self.at, self.fresh) = (Some(corner - 1), false);
                return Some(self.trial);
            }
            if self.given.meaning(corner).is_none() {
                self.fresh = self.try_next_meaning(corner);
            }
            self.at = if self.fresh { Some(corner + 1) } else { corner.checked_sub(1) };
        }
    }
}

impl Completions {
    /// Leaves the corner blank when its meanings run out.
    fn try_next_meaning(&mut self, corner: u8) -> bool {
        loop {
            let next = self.trial.meaning(corner).map_or(0, |key| key + 1);
            self.trial = self.trial.with(corner, Some(next));
            if self.trial.meaning(corner).is_none() {
                return false;
            }
            if self
                .trial
                .options(corner, self.rule)
                .all(|(_, near)| self.trial.can_still_win_from(near, self.rule))
            {
                return true;
            }
        }
    }
}

/// The counting argument for the real puzzle: how many boards each key must have, and how many
/// are left over. A strategy needs none left over. `None` unless `squares` is from 1 to 64.
///
/// ```
/// assert_eq!(parity_core::strategy::boards_per_key(3), Some((2, 2)));
/// ```
pub fn boards_per_key(squares: u8) -> Option<(u64, u8)> {
    // 2^64 itself does not fit, so share out half of the boards and double that.
    let half = 1u64.checked_shl(u32::from(squares).checked_sub(1)?)?;
    let keys = u64::from(squares);
    let spare = half % keys * 2;
    Some((half / keys * 2 + spare / keys, (spare % keys) as u8))
}
