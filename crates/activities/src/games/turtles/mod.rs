//! Turning Turtles and Mock Turtles: Nim played by turning coins.

pub mod hunt;
mod rules;

use parity_core::{
    Bits,
    turtles::{Coins, IllegalTurn, LONGEST_ROW, Turtles},
};

pub use self::rules::{read_row, write_coins, write_row};
use crate::{
    model::{
        Activity, Change, Direction, Memory, Reversible,
        dice::Dice,
        game::{self, Command, First},
        link::{Link, LinkError, Params, Problem, parameters},
        named,
        typed::Reading,
    },
    teachable::{Cue, Fact, Show, Teachable},
};

parameters! {
    COINS: String = "coins",
    GAME: Turtles = "game",
    REVEAL: Reveal = "reveal",
    REVIEW: bool = "review",
}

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
    /// Adds a coin to the selected move, or removes it.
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
    game: Game,
    pub picked: Coins,
    pub refusal: Option<Refusal>,
    pub reveal: Reveal,
    pub is_reviewing: bool,
    /// The row that was typed, until a person does something else.
    pub loaded: Option<Reading<Bits>>,
}

impl TurtleGame {
    pub fn game(&self) -> &Game {
        &self.game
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
                if coins.iter().count() <= self.game.rules.most_turned() =>
            {
                self.picked = coins
            }
            other => self.refusal = other.err(),
        }
    }

    /// Clears whatever belonged only to the game as it was `before`.
    fn reset_view_after(&mut self, before: &Game) {
        // An open review would give away the moves of the next game.
        self.is_reviewing &= self.game.continues(before);
        if self.game != *before {
            self.picked = Coins::NONE;
        }
    }

    fn new_row(&mut self, count: usize, dice: &mut Dice) {
        let count = count.clamp(3, LONGEST_ROW.into());
        let mut start = Bits::default();
        while start.ones() < 3 {
            start = dice.bits(count);
        }
        self.game = Game { start, first: First::You, ..self.game.rewound(0) }.rematch();
    }
}

fn read_game(params: &Params) -> Result<Game, LinkError> {
    let row = params.read(param::COINS, |text| read_row(text).map_err(Problem::Coins))?;
    let start = row.map_or(Bits::of_number(USUAL_ROW, LENGTHS[0]), |reading| reading.value);
    Game::read(params, params.choice(param::GAME)?.unwrap_or(Turtles::Turning), start)
}

fn link_to(game: &Game) -> Link {
    let mut link = Link::to(TurtleGame::NAME);
    link.text(param::COINS, &write_row(game.start, "")).set(param::GAME, game.rules);
    game.write(&mut link);
    link
}

impl Activity for TurtleGame {
    const NAME: &'static str = "turtles";
    const START: Option<&'static str> = Some("show=turtles&reveal=none");
    const PARAMETERS: &'static [&'static [&'static str]] = &[param::ALL, game::link::param::ALL];
    type Action = Action;

    fn open(params: &Params, _: &mut Dice) -> Result<Self, LinkError> {
        Ok(Self {
            game: read_game(params)?,
            picked: Coins::NONE,
            refusal: None,
            reveal: params.choice(param::REVEAL)?.unwrap_or(Reveal::Piles),
            is_reviewing: params.switch(param::REVIEW)?,
            loaded: None,
        })
    }

    fn link(&self) -> String {
        link_to(self.game()).set(param::REVEAL, self.reveal).switch(param::REVIEW, self.is_reviewing).finish()
    }

    fn reduce(&mut self, action: Action, dice: &mut Dice) {
        let before = self.game.clone();
        self.refusal = None;
        self.loaded.take_if(|_| !matches!(action, Action::Game(Command::ComputerMoves)));
        match action {
            Action::Press(coin) => self.pick(self.picked.toggled(coin)),
            Action::Pick(coins) => self.pick(coins),
            Action::Turn => match self.after(self.picked) {
                Ok(_) => self.game.moves.push(self.picked),
                Err(refusal) => self.refusal = Some(refusal),
            },
            Action::Game(command) => {
                self.game = before.after_command(command, dice);
                self.is_reviewing &= !command.restarts_play();
                // The working would play the game for the pupil.
                if self.game.has_gained_computer(&before) {
                    self.reveal = Reveal::Coins;
                }
            }
            Action::Load(reading) => {
                self.game = before.set_up(before.rules, reading.value);
                self.loaded = Some(reading);
            }
            Action::NewRow(count) => self.new_row(count, dice),
            Action::Rules(rules) if rules == before.rules => {}
            Action::Rules(rules) => self.game = Game { rules, ..before.rewound(0) },
            Action::Reveal(reveal) => (self.reveal, self.is_reviewing) = (reveal, false),
            Action::Review(is_open) => self.is_reviewing = is_open,
        }
        self.reset_view_after(&before);
    }

    fn memory(&self) -> Memory {
        Memory::of(&self.picked.iter().collect::<Vec<u8>>())
    }

    fn recall(&mut self, memory: &Memory) -> bool {
        let picked: Vec<u8> = memory.read().unwrap_or_default();
        self.picked = picked.into_iter().fold(Coins::NONE, Coins::toggled);
        true
    }
}

impl Reversible for TurtleGame {
    fn position(&self) -> impl Eq {
        &self.game
    }

    fn change_since(&self, before: &Self) -> Change {
        self.game.change_since(&before.game)
    }

    fn restore(&mut self, target: &Self, _: Direction) {
        let before = std::mem::replace(&mut self.game, target.game.clone());
        (self.refusal, self.loaded) = (None, None);
        self.reset_view_after(&before);
    }

    fn earlier_states(&self) -> Vec<Self> {
        self.game.earlier_turns().into_iter().map(|game| Self { game, ..self.clone() }).collect()
    }
}

impl Teachable for TurtleGame {
    fn give_cue(&mut self, cue: Cue, dice: &mut Dice) -> Option<()> {
        let reveal = match cue {
            Cue::Show(Show::Piles) => Reveal::Piles,
            Cue::Show(Show::Sum) => Reveal::Sum,
            Cue::Show(Show::All) => Reveal::Moves,
            _ => return None,
        };
        self.reduce(Action::Reveal(reveal), dice);
        Some(())
    }

    fn facts(&self) -> Vec<(&'static str, Fact)> {
        let (rules, heads) = (self.game.rules, Coins::heads_of(self.game.position()));
        vec![
            ("nim-sum", Fact::Number(rules.nim_sum(heads))),
            ("heads-xor", Fact::Number(Turtles::Turning.nim_sum(heads))),
        ]
    }
}
