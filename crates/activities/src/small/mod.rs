//! Small boards: give every board a meaning, and let the warden test the strategy.

mod preset;
mod progress;
mod search;

use parity_core::strategy::{Rule, Strategy};

use crate::kit::{
    Activity, Fact,
    dice::Dice,
    history::History,
    link::{Link, LinkError, Named, Params, Problem, Shown, named},
};

pub use self::{
    preset::Preset,
    progress::{Progress, Suggestion},
    search::Search,
};

impl Named for Rule {
    const ALL: &'static [Self] = &[Self::MustFlip, Self::MayPass];
    const NAMES: &'static [&'static str] = &["must-flip", "may-pass"];
}

named! {
    pub enum View { Cube = "cube", Table = "table", Counting = "counting" }
}

fn blank(squares: u8) -> Strategy {
    Strategy::blank(squares.clamp(2, 4)).expect("clamped to a small board")
}

/// How many strategies there are, whether or not they work.
pub fn all_strategies(squares: u8) -> u64 {
    u64::from(squares).pow(1 << squares)
}

/// Whether a strategy exists when passing is allowed, where that is known (OEIS A157887).
pub fn works_with_passing(squares: u8) -> Option<bool> {
    match squares {
        5 | 6 | 9 | 10 => Some(false),
        _ => (squares.is_power_of_two() || (squares + 1).is_power_of_two()).then_some(true),
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Moves a corner on to its next meaning.
    Cycle(u8),
    Squares(u8),
    Preset(Preset),
    Clear,
    /// Loads the working strategy with this index.
    ShowFound(usize),
    SearchOn,
    Undo,
    Redo,
    Rule(Rule),
    View(View),
    Reveal(Shown),
    Argue(u8),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Small {
    pub history: History<Strategy>,
    pub rule: Rule,
    pub view: View,
    /// The size in the counting argument.
    pub argued: u8,
    /// The search for working strategies, once their count is revealed.
    pub search: Option<Search>,
    pub cycled: Option<u8>,
}

impl Small {
    pub fn strategy(&self) -> &Strategy {
        self.history.now()
    }

    /// Cases won, and cases in all: one for each board and key.
    pub fn score(&self) -> (usize, usize) {
        let strategy = self.strategy();
        let cases = strategy.corners().len() * usize::from(strategy.squares());
        (cases - strategy.defeats(self.rule).count(), cases)
    }

    /// The warden's board and key: if possible, one that filling in blanks cannot mend.
    pub fn challenge(&self) -> Option<(u8, u8)> {
        let strategy = self.strategy();
        let blanks_near = |corner| {
            strategy.options(corner, self.rule).filter(|&(_, near)| strategy.meaning(near).is_none()).count()
        };
        strategy
            .defeats(self.rule)
            .min_by_key(|&(corner, _)| (strategy.can_still_win_from(corner, self.rule), blanks_near(corner)))
    }
}

impl Activity for Small {
    const NAME: &'static str = "small";
    const PARAMETERS: &'static str = "squares rule meanings reveal view n";
    type Action = Action;

    fn open(params: &Params, _: Dice) -> Result<Self, LinkError> {
        let squares = params.number("squares", 2, 4)?.unwrap_or(2) as u8;
        let strategy =
            params.read("meanings", |text| read_meanings(text, squares).ok_or(Problem::Meanings))?;
        let mut small = Self {
            history: History::new(strategy.unwrap_or(blank(squares))),
            rule: params.choice("rule")?.unwrap_or(Rule::MustFlip),
            view: params.choice("view")?.unwrap_or(View::Cube),
            argued: params.number("n", 2, 64)?.unwrap_or(3) as u8,
            search: None,
            cycled: None,
        };
        small.reduce(Action::Reveal(params.choice("reveal")?.unwrap_or(Shown::None)));
        Ok(small)
    }

    fn link(&self) -> String {
        let strategy = self.strategy();
        Link::to(Self::NAME)
            .number("squares", strategy.squares())
            .choice("rule", self.rule)
            .text("meanings", &write_meanings(strategy))
            .choice("reveal", if self.search.is_some() { Shown::All } else { Shown::None })
            .unusual("view", self.view, View::Cube)
            .optional("n", (self.view == View::Counting).then_some(self.argued))
            .finish()
    }

    fn reduce(&mut self, action: Action) {
        let now = *self.strategy();
        self.cycled = None;
        match action {
            Action::Cycle(corner) => {
                self.cycled = Some(corner);
                self.history.push(now.with(corner, Some(now.meaning(corner).map_or(0, |key| key + 1))));
            }
            Action::Squares(squares) if squares == now.squares() => {}
            Action::Squares(squares) => self.history.push(blank(squares)),
            Action::Preset(preset) => self.history.push(preset.strategy(now.squares())),
            Action::Clear => self.history.push(blank(now.squares())),
            Action::ShowFound(index) => {
                let found = self.search.as_ref().and_then(|search| search.found.get(index));
                self.history.push(found.copied().unwrap_or(now));
            }
            Action::SearchOn => {
                if let Some(search) = &mut self.search {
                    search.go_on();
                }
            }
            Action::Undo => self.history.undo(),
            Action::Redo => self.history.redo(),
            Action::Rule(rule) => self.rule = rule,
            Action::View(view) => self.view = view,
            Action::Reveal(reveal) => {
                self.search = (reveal == Shown::All).then(|| Search::new(now.squares(), self.rule))
            }
            Action::Argue(squares) => self.argued = squares.clamp(2, 64),
        }
        let subject = (self.history.now().squares(), self.rule);
        if let Some(search) = self
            .search
            .as_mut()
            .filter(|search| search.subject != subject || matches!(action, Action::Reveal(_)))
        {
            *search = Search::new(subject.0, subject.1);
            search.go_on();
        }
    }

    fn memory(&self) -> String {
        self.history.write(write_meanings)
    }

    fn recall(&mut self, memory: &str) -> bool {
        self.history.recall(memory, |meanings| (2..=4).find_map(|squares| read_meanings(meanings, squares)))
    }

    fn give_cue(&mut self, verb: &str, object: &str) -> Option<()> {
        self.reduce(match verb {
            "rule" => Action::Rule(Rule::from_name(object)?),
            "show" => Action::Reveal(Shown::from_name(object)?),
            _ => return None,
        });
        Some(())
    }

    fn facts(&self) -> Vec<(&'static str, Fact)> {
        let strategy = self.strategy();
        let found = self.search.as_ref().filter(|search| search.is_done()).map(|search| search.found.len());
        vec![
            ("squares", Fact::Number(strategy.squares().into())),
            ("boards", Fact::Number(strategy.corners().end.into())),
            ("strategies", Fact::Count(all_strategies(strategy.squares()))),
            ("working", found.map_or(Fact::Notation("…".into()), |found| Fact::Count(found as u64))),
        ]
    }
}

fn write_meanings(strategy: &Strategy) -> String {
    strategy
        .corners()
        .map(|corner| strategy.meaning(corner).map_or('x', |key| char::from(b'0' + key)))
        .collect()
}

fn read_meanings(text: &str, squares: u8) -> Option<Strategy> {
    let mut strategy = Some(blank(squares)).filter(|blank| blank.corners().len() == text.len())?;
    for (corner, symbol) in (0..).zip(text.chars()).filter(|(_, symbol)| !symbol.eq_ignore_ascii_case(&'x')) {
        strategy = strategy.with(corner, Some(symbol.to_digit(squares.into())? as u8));
    }
    Some(strategy)
}
