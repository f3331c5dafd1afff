//! Nim, with or without limited takes: play it, and see why a move wins.

mod lesson;
pub(crate) mod link;
mod next_game;
mod pairs;
mod picking;
mod rules;
mod strip;

use parity_core::{
    Board,
    nim::{Move, Position, Rule},
};
use serde::{Deserialize, Serialize};

use self::link::param;
pub use self::{
    link::{link_from_board, link_to_test},
    next_game::{Harder, LIMITED, PRESETS, harder},
    pairs::Pairs,
    picking::Refusal,
    rules::Limit,
    strip::Strip,
};
use crate::model::{
    Activity, Change, Direction, Memory, Reversible,
    dice::Dice,
    game::{self, Command, Rules, Terms},
    link::{LinkError, Params},
    named,
    piles::{read_move, write_move},
    typed::Reading,
};

pub type Game = game::Game<Limit>;
pub type Turn = game::Turn<Limit>;

named! {
    /// With limited takes, `Bundles` shows the piles' Grundy values.
    pub enum Reveal { Tokens = "none", Bundles = "bundles", Sum = "sum", Moves = "all" }
}

named! {
    pub enum Panel { Table = "table", Why = "why", Review = "review", Chart = "chart" }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Selects a move. No token is removed until [`Action::Take`].
    Pick(Move),
    TypeCount(String),
    ChoosePile(usize),
    Take,
    Game(Command),
    SetUp(Position, Limit),
    /// Sets up the piles and the limit that were typed.
    Load(Reading<Position>, Limit),
    SetUpAtRandom,
    PlayHarder(Harder),
    Rule(Rule),
    /// Answers the strip's question.
    GiveValue(u16),
    Reveal(Reveal),
    Panel(Panel),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Nim {
    game: Game,
    pub reveal: Reveal,
    pub panel: Panel,
    pub strip: Strip,
    /// Whether the game tests a claim from the pupil's chart.
    pub is_testing: bool,
    /// Whether a lesson has joined the pairs of bundles. It is no part of the link.
    pub shows_pairs: bool,
    /// The selected move: a pile, and a count as typed.
    pub pile: usize,
    pub count: String,
    pub refusal: Option<Refusal>,
    /// The piles that were typed, until a person does something else.
    pub loaded: Option<Reading<Position>>,
    /// The chessboard whose heads gave the piles.
    source: Option<Board>,
}

impl Nim {
    pub fn new(game: Game, reveal: Reveal) -> Self {
        Self {
            game,
            reveal,
            panel: Panel::Table,
            strip: Strip::default(),
            is_testing: false,
            shows_pairs: false,
            pile: 0,
            count: String::new(),
            refusal: None,
            loaded: None,
            source: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The chessboard that the piles came from, while they still match it.
    pub fn source(&self) -> Option<Board> {
        let is_plain = self.game.rules == Limit::None;
        self.source.filter(|board| is_plain && link::playable_piles(board) == Some(self.game.position()))
    }

    fn set(&mut self, game: Game) {
        if game.rules.solves(&game.start, game.rule) {
            self.game = game;
        } else {
            self.refusal = Some(Refusal::Unsolved);
        }
    }

    /// Clears whatever belonged only to the game as it was `before`.
    fn reset_view_after(&mut self, before: &Game) {
        if self.game != *before {
            self.count.clear();
            self.pile = self.pile.min(self.game.start.piles().len() - 1);
        }
        // An open review would give away the moves of the next game.
        if self.panel == Panel::Review && !self.game.continues(before) {
            self.panel = Panel::Table;
        }
        if self.game.rules != before.rules {
            self.strip = Strip::default();
        }
    }

    fn random_piles(&self, dice: &mut Dice) -> Position {
        let is_lone = self.game.rules != Limit::None && self.game.start.piles().len() == 1;
        let piles: Vec<u16> = if is_lone {
            vec![dice.between(12, 30)]
        } else {
            (0..dice.between(3, 4)).map(|_| dice.between(1, 9)).collect()
        };
        Position::new(&piles).expect("a few small piles")
    }
}

#[derive(Serialize, Deserialize)]
struct TabMemory {
    picked: Option<String>,
    shows_pairs: bool,
}

impl Activity for Nim {
    const NAME: &'static str = "nim";
    const START: Option<&'static str> = Some("show=nim&reveal=all");
    const PARAMETERS: &'static [&'static [&'static str]] = &[param::ALL, game::link::param::ALL];
    type Action = Action;

    fn reduce(&mut self, action: Action, dice: &mut Dice) {
        let before = self.game.clone();
        self.refusal = None;
        self.loaded.take_if(|_| !matches!(action, Action::Game(Command::ComputerMoves)));
        match action {
            Action::Pick(Move { pile, take }) => {
                self.pile = pile;
                self.count = if take == 0 { String::new() } else { take.to_string() };
                self.refusal = self.picked().err().filter(|&refusal| refusal == Refusal::NotAllowed);
            }
            Action::TypeCount(count) => self.count = count,
            Action::ChoosePile(pile) => self.pile = pile,
            Action::Take => match self.picked() {
                Ok(chosen) => self.game.moves.push(chosen),
                Err(refusal) => self.refusal = Some(refusal),
            },
            Action::Game(command) => {
                self.game = before.after_command(command, dice);
                if command.restarts_play() {
                    self.panel = Panel::Table;
                }
                // The working would play the game for the pupil.
                if self.game.has_gained_computer(&before) {
                    self.reveal = Reveal::Tokens;
                    if self.panel == Panel::Why {
                        self.panel = Panel::Table;
                    }
                }
            }
            Action::SetUp(start, _) if start.is_over() => {}
            Action::SetUp(start, limit) => self.set(Game { start, rules: limit, ..before.rewound(0) }),
            Action::Load(reading, limit) => {
                self.set(before.set_up(limit, reading.value));
                self.loaded = self.refusal.is_none().then_some(reading);
            }
            Action::SetUpAtRandom => {
                let start = self.random_piles(dice);
                self.set(Game { start, ..before.rewound(0) });
            }
            Action::PlayHarder(harder) => {
                self.set(next_game::harder_game(&before, harder));
                self.panel = Panel::Table;
            }
            Action::Rule(rule) => self.set(before.under(Terms { rule, ..before.terms() })),
            Action::GiveValue(value) => self.give_value(value),
            Action::Reveal(reveal) => {
                self.reveal = reveal;
                if self.panel != Panel::Chart || reveal >= Reveal::Sum {
                    self.panel = Panel::Table;
                }
            }
            Action::Panel(panel) => {
                self.panel = if panel == self.panel { Panel::Table } else { panel };
                if self.panel == Panel::Why {
                    self.reveal = Reveal::Moves;
                }
            }
        }
        self.reset_view_after(&before);
    }

    fn open(params: &Params, _: &mut Dice) -> Result<Self, LinkError> {
        Self::read_link(params)
    }

    fn link(&self) -> String {
        self.write_link()
    }

    fn memory(&self) -> Memory {
        Memory::of(&TabMemory { picked: self.picked().ok().map(write_move), shows_pairs: self.shows_pairs })
    }

    fn recall(&mut self, memory: &Memory) -> bool {
        let Some(TabMemory { picked, shows_pairs }) = memory.read() else { return false };
        self.shows_pairs |= shows_pairs;
        if let Some(Move { pile, take }) = picked.as_deref().and_then(read_move) {
            (self.pile, self.count) = (pile, take.to_string());
        }
        true
    }
}

impl Reversible for Nim {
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
        self.game.earlier_turns().into_iter().map(|game| Self::new(game, self.reveal)).collect()
    }
}
