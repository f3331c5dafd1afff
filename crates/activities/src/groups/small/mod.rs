//! Small boards: choose the key that each board stands for, and test that strategy.

mod preset;
mod progress;
mod search;

use std::rc::Rc;

use parity_core::strategy::{Rule, Strategy};

pub use self::{
    preset::Preset,
    progress::{Progress, Suggestion},
    search::Search,
};
use crate::{
    model::{
        Activity, Direction, Reversible,
        dice::Dice,
        link::{Link, LinkError, Params, Shown, parameters},
        meanings, named,
    },
    teachable::{Cue, Fact, Show, Teachable},
};

parameters! {
    SQUARES: u8 = "squares",
    RULE: Rule = "rule",
    MEANINGS: String = "meanings",
    REVEAL: Shown = "reveal",
    VIEW: View = "view",
    N: u8 = "n",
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
    /// Gives a board, which is a corner of the cube, the next key as its meaning.
    Cycle(u8),
    /// Gives a board this key as its meaning, or no meaning if it had that one.
    Toggle(u8, u8),
    Squares(u8),
    Preset(Preset),
    Clear,
    /// Loads the working strategy with this index.
    ShowFound(usize),
    SearchOn,
    Rule(Rule),
    View(View),
    Reveal(Shown),
    ArgumentSquares(u8),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Small {
    strategy: Strategy,
    pub rule: Rule,
    pub view: View,
    /// The number of squares in the counting argument.
    pub argument_squares: u8,
    /// The search for working strategies, once their count is revealed.
    pub search: Option<Rc<Search>>,
    pub changed: Option<u8>,
}

impl Small {
    pub fn strategy(&self) -> &Strategy {
        &self.strategy
    }

    /// Cases won, and cases in all: one for each board and key.
    pub fn score(&self) -> (usize, usize) {
        let strategy = self.strategy();
        let cases = strategy.corners().len() * usize::from(strategy.squares());
        (cases - strategy.defeats(self.rule).count(), cases)
    }

    fn new_search(&self) -> Rc<Search> {
        let mut search = Search::new(self.strategy.squares(), self.rule);
        search.find_more();
        search.into()
    }

    /// Starts the search again if the size or the rule has changed.
    fn update_search(&mut self) {
        if self
            .search
            .as_ref()
            .is_some_and(|search| search.squares_and_rule != (self.strategy.squares(), self.rule))
        {
            self.search = Some(self.new_search());
        }
    }

    /// A board and a key that defeat the strategy. It prefers a pair that no filling of the blanks could fix.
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
    const PARAMETERS: &'static [&'static [&'static str]] = &[param::ALL];
    type Action = Action;

    fn open(params: &Params, dice: &mut Dice) -> Result<Self, LinkError> {
        let squares = params.number(param::SQUARES, 2..=4)?.unwrap_or(2);
        let strategy = params.read(param::MEANINGS, |text| meanings::read(text, squares))?;
        let mut small = Self {
            strategy: strategy.unwrap_or(blank(squares)),
            rule: params.choice(param::RULE)?.unwrap_or(Rule::MustFlip),
            view: params.choice(param::VIEW)?.unwrap_or(View::Cube),
            argument_squares: params.number(param::N, 2..=64)?.unwrap_or(3),
            search: None,
            changed: None,
        };
        small.reduce(Action::Reveal(params.choice(param::REVEAL)?.unwrap_or(Shown::None)), dice);
        Ok(small)
    }

    fn link(&self) -> String {
        let strategy = self.strategy();
        Link::to(Self::NAME)
            .set(param::SQUARES, strategy.squares())
            .set(param::RULE, self.rule)
            .text(param::MEANINGS, &meanings::write(strategy))
            .set(param::REVEAL, if self.search.is_some() { Shown::All } else { Shown::None })
            .unusual(param::VIEW, self.view, View::Cube)
            .optional(param::N, (self.view == View::Counting).then_some(self.argument_squares))
            .finish()
    }

    fn reduce(&mut self, action: Action, _: &mut Dice) {
        let now = self.strategy;
        self.changed = None;
        match action {
            Action::Cycle(corner) => {
                self.changed = Some(corner);
                self.strategy = now.with(corner, Some(now.meaning(corner).map_or(0, |key| key + 1)));
            }
            Action::Toggle(corner, key) => {
                self.changed = Some(corner);
                self.strategy = now.with(corner, (now.meaning(corner) != Some(key)).then_some(key));
            }
            Action::Squares(squares) if squares == now.squares() => {}
            Action::Squares(squares) => self.strategy = blank(squares),
            Action::Preset(preset) => self.strategy = preset.strategy(now.squares()),
            Action::Clear => self.strategy = blank(now.squares()),
            Action::ShowFound(index) => {
                let found = self.search.as_ref().and_then(|search| search.found.get(index));
                self.strategy = found.copied().unwrap_or(now);
            }
            Action::SearchOn => {
                if let Some(search) = &mut self.search {
                    Rc::make_mut(search).find_more();
                }
            }
            Action::Rule(rule) => self.rule = rule,
            Action::View(view) => self.view = view,
            Action::Reveal(reveal) => self.search = (reveal == Shown::All).then(|| self.new_search()),
            Action::ArgumentSquares(squares) => self.argument_squares = squares.clamp(2, 64),
        }
        self.update_search();
    }
}

impl Reversible for Small {
    fn position(&self) -> impl Eq {
        self.strategy
    }

    fn restore(&mut self, target: &Self, _: Direction) {
        (self.strategy, self.changed) = (target.strategy, None);
        self.update_search();
    }
}

impl Teachable for Small {
    fn give_cue(&mut self, cue: Cue, dice: &mut Dice) -> Option<()> {
        let action = match cue {
            Cue::Rule(rule) => Action::Rule(rule),
            Cue::Show(Show::All) => Action::Reveal(Shown::All),
            _ => return None,
        };
        self.reduce(action, dice);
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
