//! Small boards: give every board a meaning, and let the warden test the strategy.

use parity_core::strategy::{Completions, Rule, Strategy};

use crate::{
    dice::Dice,
    history::History,
    link::{Link, LinkError, Named, Params, Problem, Shown, named},
    page::Screen,
};

/// Strategies found between two redraws, so that the page never freezes.
const SEARCH_SLICE: usize = 300;

impl Named for Rule {
    const ALL: &'static [Self] = &[Self::MustFlip, Self::MayPass];
    const NAMES: &'static [&'static str] = &["must-flip", "may-pass"];
}

named! {
    pub enum View { Cube = "cube", Table = "table", Counting = "counting" }
}

named! {
    pub enum Preset { Xor = "xor", SameOrDifferent = "same", OddOneOut = "odd-one-out", Modulo = "modulo" }
}

impl Preset {
    /// The two folk strategies bring their own size.
    pub fn strategy(self, squares: u8) -> Strategy {
        let squares = match self {
            Self::SameOrDifferent => 2,
            Self::OddOneOut => 3,
            _ => squares,
        };
        let meaning = |corner: u8| {
            let heads = (0..squares).filter(|square| corner >> square & 1 == 1);
            match (self, corner) {
                // Three squares are numbered from 1, and passing stands for 0.
                (Self::Xor, _) if squares == 3 => {
                    heads.fold(0, |total, head| total ^ (head + 1)).saturating_sub(1)
                }
                (Self::Xor, _) => heads.fold(0, |total, head| total ^ head),
                (Self::Modulo, _) => heads.sum::<u8>() % squares,
                (Self::SameOrDifferent, _) => u8::from(heads.count() == 1),
                (Self::OddOneOut, 0b000 | 0b111) => 0,
                (Self::OddOneOut, 0b010 | 0b101) => 1,
                (Self::OddOneOut, _) => 2,
            }
        };
        blank(squares)
            .corners()
            .fold(blank(squares), |strategy, corner| strategy.with(corner, Some(meaning(corner))))
    }
}

fn blank(squares: u8) -> Strategy {
    Strategy::blank(squares.clamp(2, 4)).expect("clamped to a small board")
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

/// The search for every working strategy, for one size and rule.
#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    subject: (u8, Rule),
    remaining: Option<Completions>,
    pub found: Vec<Strategy>,
}

impl Search {
    fn new(squares: u8, rule: Rule) -> Self {
        Self {
            subject: (squares, rule),
            remaining: Some(blank(squares).completions(rule)),
            found: Vec::new(),
        }
    }

    fn go_on(&mut self) {
        let goal = self.found.len() + SEARCH_SLICE;
        self.found.extend(self.remaining.iter_mut().flatten().take(SEARCH_SLICE));
        if self.found.len() < goal {
            self.remaining = None;
        }
    }

    pub fn is_done(&self) -> bool {
        self.remaining.is_none()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Small {
    pub history: History<Strategy>,
    pub rule: Rule,
    pub view: View,
    /// The size in the counting argument.
    pub argued: u8,
    /// Present once the count is revealed.
    pub search: Option<Search>,
    pub cycled: Option<u8>,
}

impl Small {
    pub fn strategy(&self) -> &Strategy {
        self.history.now()
    }

    pub fn open(params: &Params, _: Dice) -> Result<Self, LinkError> {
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

    pub fn write(&self, link: &mut Link) {
        let strategy = self.strategy();
        let symbol = |corner| strategy.meaning(corner).map_or('x', |key| char::from(b'0' + key));
        link.number("squares", strategy.squares())
            .choice("rule", self.rule)
            .text("meanings", &strategy.corners().map(symbol).collect::<String>())
            .choice("reveal", if self.search.is_some() { Shown::All } else { Shown::None })
            .unusual("view", self.view, View::Cube)
            .optional("n", (self.view == View::Counting).then_some(self.argued));
    }

    pub fn link(&self) -> String {
        Link::written(Screen::Small, |link| self.write(link))
    }

    pub fn reduce(&mut self, action: Action) {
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
            Action::SearchOn => self.search.iter_mut().for_each(Search::go_on),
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

fn read_meanings(text: &str, squares: u8) -> Option<Strategy> {
    let mut strategy = Some(blank(squares)).filter(|blank| blank.corners().len() == text.len())?;
    for (corner, symbol) in (0..).zip(text.chars()).filter(|(_, symbol)| !symbol.eq_ignore_ascii_case(&'x')) {
        strategy = strategy.with(corner, Some(symbol.to_digit(squares.into())? as u8));
    }
    Some(strategy)
}
