//! Nim, with or without limited takes: play it, and see why a move wins.

mod insight;
mod lesson;
mod link;
mod next_game;
mod pairs;
mod picking;
mod rules;
mod strip;

use parity_core::{
    Board,
    nim::{Move, Position, Rule},
};

pub use self::{
    insight::{Insight, columns},
    link::{heads_as_piles, link_from_board, link_to},
    next_game::{Harder, LIMITED, PRESETS, harder},
    pairs::Pairs,
    picking::Refusal,
    rules::{Limit, pile_letter, read_move, write_move},
    strip::Strip,
};
use crate::kit::{
    Activity, Fact,
    dice::Dice,
    game::{self, Command, Play, Rules, Terms},
    link::{LinkError, Params, named},
    typed::Reading,
};

pub type Game = game::Game<Limit>;
pub type Turn = game::Turn<Limit>;

/// Starts the memory, so that a played lesson keeps its pairs over a reload.
const SHOWS_PAIRS: &str = "pairs\n";
/// Starts the memory's line for a move that is lined up.
const PICKED: &str = "picked ";

named! {
    /// With limited takes, the piles' values stand in place of their bundles.
    pub enum Reveal { Tokens = "none", Bundles = "bundles", Sum = "sum", Moves = "all" }
}

named! {
    pub enum Panel { Table = "table", Why = "why", Review = "review", Chart = "chart" }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Lines a move up. Nothing goes until [`Action::Take`].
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
    pub play: Play<Limit>,
    pub reveal: Reveal,
    pub panel: Panel,
    pub strip: Strip,
    /// Whether the game tests a claim from the pupil's chart.
    pub is_testing: bool,
    /// Whether a lesson has joined the pairs of bundles. It is no part of the link.
    pub shows_pairs: bool,
    /// The move being lined up: a pile, and a count as typed.
    pub pile: usize,
    pub count: String,
    pub refusal: Option<Refusal>,
    /// The piles that were typed, until a person does something else.
    pub loaded: Option<Reading<Position>>,
    /// The chessboard whose heads gave the piles.
    source: Option<Board>,
}

impl Nim {
    pub fn new(game: &Game, reveal: Reveal, dice: Dice) -> Self {
        Self {
            play: Play::new(game, dice),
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
        self.play.game()
    }

    /// The chessboard that the piles came from, while they still match it.
    pub fn source(&self) -> Option<Board> {
        let is_plain = self.game().rules == Limit::None;
        self.source.filter(|board| is_plain && link::playable_piles(board) == Some(self.game().position()))
    }

    fn set(&mut self, game: Game) {
        if game.rules.solves(&game.start, game.rule) {
            self.play.set(game);
        } else {
            self.refusal = Some(Refusal::Unsolved);
        }
    }

    fn random_piles(&mut self) -> Position {
        let is_lone = self.game().rules != Limit::None && self.game().start.piles().len() == 1;
        let dice = &mut self.play.dice;
        let piles: Vec<u16> = match is_lone {
            true => vec![dice.between(12, 30)],
            false => (0..dice.between(3, 4)).map(|_| dice.between(1, 9)).collect(),
        };
        Position::new(&piles).expect("a few small piles")
    }
}

impl Activity for Nim {
    const NAME: &'static str = "nim";
    const PARAMETERS: &'static str =
        "piles take moves rule opponent first earlier reveal panel built value testing from";
    const IMPLIED_BY: Option<&'static str> = Some("piles");
    type Action = Action;

    fn reduce(&mut self, action: Action) {
        let before = self.game().clone();
        self.refusal = None;
        self.loaded.take_if(|_| !matches!(action, Action::Game(Command::ComputerMoves(_))));
        match action {
            Action::Pick(Move { pile, take }) => {
                self.pile = pile;
                self.count = if take == 0 { String::new() } else { take.to_string() };
                self.refusal = self.picked().err().filter(|&refusal| refusal == Refusal::NotAllowed);
            }
            Action::TypeCount(count) => self.count = count,
            Action::ChoosePile(pile) => self.pile = pile,
            Action::Take => match self.picked() {
                Ok(chosen) => self.play.set(before.clone().with_move(chosen)),
                Err(refusal) => self.refusal = Some(refusal),
            },
            Action::Game(command) => {
                self.play.obey(command);
                if command.plays_on() {
                    self.panel = Panel::Table;
                }
            }
            Action::SetUp(start, _) if start.is_over() => {}
            Action::SetUp(start, limit) => self.set(Game { start, rules: limit, ..before.rewound(0) }),
            Action::Load(reading, limit) => {
                self.set(before.set_up(limit, reading.value));
                self.loaded = self.refusal.is_none().then_some(reading);
            }
            Action::SetUpAtRandom => {
                let start = self.random_piles();
                self.set(Game { start, ..before.rewound(0) });
            }

            Action::PlayHarder(harder) => {
                self.set(next_game::made(&before, harder));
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
        if *self.game() != before {
            self.count.clear();
            self.pile = self.pile.min(self.game().start.piles().len() - 1);
        }
        // An open review would give away the moves of the next game.
        if self.panel == Panel::Review && !self.game().continues(&before) {
            self.panel = Panel::Table;
        }
        if self.game().rules != before.rules {
            self.strip = Strip::default();
        }
    }

    fn open(params: &Params, dice: Dice) -> Result<Self, LinkError> {
        Self::read_link(params, dice)
    }

    fn link(&self) -> String {
        self.write_link()
    }

    fn memory(&self) -> String {
        let picked =
            self.picked().map(|picked| format!("{PICKED}{}\n", write_move(picked))).unwrap_or_default();
        let pairs = if self.shows_pairs { SHOWS_PAIRS } else { "" };
        [&picked, pairs, &self.play.history.write(link::write_step)].concat()
    }

    fn recall(&mut self, memory: &str) -> bool {
        let (picked, memory) =
            memory.strip_prefix(PICKED).and_then(|rest| rest.split_once('\n')).unwrap_or(("", memory));
        let trail = memory.strip_prefix(SHOWS_PAIRS);
        let is_recalled = self.play.history.recall(trail.unwrap_or(memory), link::read_step);
        self.shows_pairs |= is_recalled && trail.is_some();
        if let Some(picked) = read_move(picked).filter(|_| is_recalled) {
            self.reduce(Action::Pick(picked));
        }
        is_recalled
    }

    fn give_cue(&mut self, verb: &str, object: &str) -> Option<()> {
        lesson::give_cue(self, verb, object)
    }

    fn facts(&self) -> Vec<(&'static str, Fact)> {
        lesson::facts(self)
    }
}
