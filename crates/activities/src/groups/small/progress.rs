//! How far a pupil has come with a strategy, and what to try next.

use parity_core::strategy::Rule;

use super::Small;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    /// No board has a meaning yet.
    Blank,
    /// Some boards have none.
    Unfinished,
    /// Every board has one, and the warden still wins.
    Beaten,
    /// The search has shown that no strategy works.
    Impossible,
    Works,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Suggestion {
    Search,
    AllowPassing,
    ForbidPassing,
    Squares(u8),
    WhichSizes,
}

impl Small {
    fn blanks(&self) -> usize {
        self.strategy.corners().filter(|&corner| self.strategy.meaning(corner).is_none()).count()
    }

    pub fn is_blank(&self) -> bool {
        self.blanks() == self.strategy.corners().len()
    }

    /// How many boards mean `key`.
    pub fn tally(&self, key: u8) -> usize {
        self.strategy.corners().filter(|&corner| self.strategy.meaning(corner) == Some(key)).count()
    }

    /// How many of the boards that the flipper can leave from `corner` mean `key`.
    pub fn ways_to(&self, corner: u8, key: u8) -> usize {
        let options = self.strategy.options(corner, self.rule);
        options.filter(|&(_, left)| self.strategy.meaning(left) == Some(key)).count()
    }

    /// Whether the flipper can signal every key from `corner`. It is `None` while that depends on the blanks.
    pub fn verdict(&self, corner: u8) -> Option<bool> {
        let wins = (0..self.strategy.squares()).all(|key| self.ways_to(corner, key) > 0);
        (wins || !self.strategy.can_still_win_from(corner, self.rule)).then_some(wins)
    }

    /// A board and a key that defeat the strategy, however its blanks are filled.
    pub fn certain_defeat(&self) -> Option<(u8, u8)> {
        self.challenge().filter(|&(corner, _)| self.verdict(corner).is_some())
    }

    pub fn progress(&self) -> Progress {
        let none_works =
            self.search.as_ref().is_some_and(|search| search.is_done() && search.found.is_empty());
        match self.blanks() {
            _ if self.challenge().is_none() => Progress::Works,
            _ if none_works => Progress::Impossible,
            _ if self.is_blank() => Progress::Blank,
            0 => Progress::Beaten,
            _ => Progress::Unfinished,
        }
    }

    pub fn suggestion(&self) -> Option<Suggestion> {
        let (strategy, squares) = (self.strategy(), self.strategy.squares());
        let needs_passing = strategy.defeats(Rule::MustFlip).next().is_some();
        match self.progress() {
            Progress::Works if needs_passing && squares.is_power_of_two() => Some(Suggestion::ForbidPassing),
            Progress::Works if squares < 4 => Some(Suggestion::Squares(squares + 1)),
            Progress::Works => Some(Suggestion::WhichSizes),
            Progress::Impossible => Some(Suggestion::AllowPassing),
            Progress::Beaten if squares > 2 && self.search.is_none() => Some(Suggestion::Search),
            _ => None,
        }
    }
}
