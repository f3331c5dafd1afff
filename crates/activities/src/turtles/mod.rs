//! Turning Turtles and Mock Turtles: Nim played by turning coins.

pub mod hunt;
mod rules;

use parity_core::{
    Bits,
    turtles::{Coins, IllegalTurn, LONGEST_ROW, Turtles},
};

pub use self::rules::{read_row, write_coins, write_row};
use crate::kit::{
    Activity, Fact,
    dice::Dice,
    game::{self, Command, First, Play},
    link::{Link, LinkError, Named, Params, Problem, named},
    typed::Reading,
};

pub type Game = game::Game<Turtles>;

/// Heads on 3, 5 and 7, as in the usual game of Nim.
const USUAL_ROW: u64 = 0b0010101;
/// Each harder game has the next of these lengths.
pub const LENGTHS: [usize; 5] = [7, 8, 12, 16, LONGEST_ROW as usize];

named! {
    pub enum Reveal { Coins = "none", Piles = "piles", Sum = "sum", Moves = "all" }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Adds a coin to the move that is lined up, or takes it out.
    Press(u8),
    Pick(Coins),
    Turn,
    Game(Command),
    Load(Reading<Bits>),
    /// Sets up this many coins at random, so that a person who plays the computer can win.
    NewRow(usize),
    Rules(Turtles),
    Reveal(Reveal),
    Review(bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    GameOver,
    ComputersTurn,
    Illegal(IllegalTurn),
}

#[derive(Clone, Debug, PartialEq)]
pub struct TurtleGame {
    pub play: Play<Turtles>,
    pub picked: Coins,
    pub refusal: Option<Refusal>,
    pub reveal: Reveal,
    pub is_reviewing: bool,
    /// The row that was typed, until a person does something else.
    pub loaded: Option<Reading<Bits>>,
}

impl TurtleGame {
    pub fn game(&self) -> &Game {
        self.play.game()
    }

    /// The row that turning `coins` would leave, or why they cannot be turned.
    pub fn after(&self, coins: Coins) -> Result<Bits, Refusal> {
        match self.game() {
            game if game.is_over() => Err(Refusal::GameOver),
            game if game.awaits_computer() => Err(Refusal::ComputersTurn),
            game => game.rules.after(game.position(), coins).map_err(Refusal::Illegal),
        }
    }

    fn pick(&mut self, coins: Coins) {
        match self.after(coins) {
            // The head may be picked after the coins to its left.
            Ok(_) | Err(Refusal::Illegal(IllegalTurn::NoCoin | IllegalTurn::NotHeads(_)))
                if coins.iter().count() <= self.game().rules.most_turned() =>
            {
                self.picked = coins
            }
            other => self.refusal = other.err(),
        }
    }

    fn new_row(&mut self, count: usize) {
        let count = count.clamp(3, LONGEST_ROW.into());
        let mut start = Bits::default();
        while start.ones() < 3 {
            start = self.play.dice.bits(count);
        }
        self.play.set(Game { start, first: First::You, ..self.game().rewound(0) }.rematch());
    }
}

fn read_game(params: &Params) -> Result<Game, LinkError> {
    let row = params.read("coins", |text| read_row(text).map_err(Problem::Coins))?;
    let start = row.map_or(Bits::of_number(USUAL_ROW, LENGTHS[0]), |reading| reading.value);
    Game::read(params, params.choice("game")?.unwrap_or(Turtles::Turning), start)
}

pub fn link_to(game: &Game) -> Link {
    let mut link = Link::to(TurtleGame::NAME);
    link.text("coins", &write_row(game.start, "")).choice("game", game.rules);
    game.write(&mut link);
    link
}

impl Activity for TurtleGame {
    const NAME: &'static str = "turtles";
    const PARAMETERS: &'static str = "coins game moves rule opponent first earlier reveal review";
    type Action = Action;

    fn open(params: &Params, dice: Dice) -> Result<Self, LinkError> {
        Ok(Self {
            play: Play::new(&read_game(params)?, dice),
            picked: Coins::NONE,
            refusal: None,
            reveal: params.choice("reveal")?.unwrap_or(Reveal::Piles),
            is_reviewing: params.switch("review")?,
            loaded: None,
        })
    }

    fn link(&self) -> String {
        link_to(self.game()).choice("reveal", self.reveal).switch("review", self.is_reviewing).finish()
    }

    fn reduce(&mut self, action: Action) {
        let before = self.game().clone();
        self.refusal = None;
        self.loaded.take_if(|_| !matches!(action, Action::Game(Command::ComputerMoves(_))));
        match action {
            Action::Press(coin) => self.pick(self.picked.toggled(coin)),
            Action::Pick(coins) => self.pick(coins),
            Action::Turn => match self.after(self.picked) {
                Ok(_) => self.play.set(before.clone().with_move(self.picked)),
                Err(refusal) => self.refusal = Some(refusal),
            },
            Action::Game(command) => {
                self.play.obey(command);
                self.is_reviewing &= !command.plays_on();
            }
            Action::Load(reading) => {
                self.play.set(before.set_up(before.rules, reading.value));
                self.loaded = Some(reading);
            }
            Action::NewRow(count) => self.new_row(count),
            Action::Rules(rules) if rules == before.rules => {}
            Action::Rules(rules) => self.play.set(Game { rules, ..before.rewound(0) }),
            Action::Reveal(reveal) => (self.reveal, self.is_reviewing) = (reveal, false),
            Action::Review(is_open) => self.is_reviewing = is_open,
        }
        // An open review would give away the moves of the next game.
        self.is_reviewing &= self.game().continues(&before);
        if *self.game() != before {
            self.picked = Coins::NONE;
        }
    }

    /// The coins that are picked, and then the undo steps.
    fn memory(&self) -> String {
        format!(
            "{}\n{}",
            write_coins(self.picked, "-"),
            self.play.history.write(|game| link_to(game).finish())
        )
    }

    fn recall(&mut self, memory: &str) -> bool {
        let (picked, trail) = memory.split_once('\n').unwrap_or_default();
        let is_recalled = self.play.history.recall(trail, |link| read_game(&Params::parse(link)).ok());
        if let Some(picked) = <Turtles as game::Rules>::read_move(picked).filter(|_| is_recalled) {
            self.pick(picked);
        }
        is_recalled
    }

    fn give_cue(&mut self, verb: &str, object: &str) -> Option<()> {
        let reveal = Reveal::from_name(object).filter(|_| verb == "show")?;
        self.reduce(Action::Reveal(reveal));
        Some(())
    }

    fn facts(&self) -> Vec<(&'static str, Fact)> {
        let (rules, heads) = (self.game().rules, Coins::heads_of(self.game().position()));
        vec![
            ("nim-sum", Fact::Number(rules.nim_sum(heads))),
            ("heads-xor", Fact::Number(Turtles::Turning.nim_sum(heads))),
        ]
    }
}
