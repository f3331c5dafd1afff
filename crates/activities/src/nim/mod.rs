//! Nim: play it, and see why a move wins.

mod game;
mod insight;
mod lesson;
mod link;
mod next_game;
mod opponent;
mod pairs;
mod picking;

use parity_core::{
    Board,
    nim::{Move, Position, Rule},
};

use crate::kit::{
    Activity, Fact,
    dice::Dice,
    history::History,
    link::{LinkError, Params, named},
    typed::Reading,
};

pub use self::{
    game::{First, Game, Player, Terms, Turn, pile_letter, read_move, write_move},
    insight::{Insight, columns},
    link::{heads_as_piles, link_from_board},
    next_game::Harder,
    opponent::Opponent,
    pairs::Pairs,
    picking::Refusal,
};

pub const PRESETS: [&[u16]; 4] = [&[3, 5, 7], &[3, 4, 5], &[1, 3, 5, 7], &[5, 5]];

/// Starts the memory, so that a played lesson keeps its pairs over a reload.
const SHOWS_PAIRS: &str = "pairs\n";

named! {
    pub enum Reveal { Tokens = "none", Bundles = "bundles", Sum = "sum", Moves = "all" }
}

named! {
    pub enum Panel { Table = "table", Why = "why", Review = "review" }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Lines a move up. Nothing goes until [`Action::Take`].
    Pick(Move),
    TypeCount(String),
    ChoosePile(usize),
    Take,
    /// Carries the ticket of the game that the computer was looking at.
    ComputerMoves(u64),
    SetUp(Position),
    /// Sets up piles that were typed.
    Load(Reading<Position>),
    SetUpAtRandom,
    /// Replays the game up to this many moves. 0 restarts it.
    Rewind(usize),
    /// Starts the game again, so that the person can win it.
    Rematch,
    PlayHarder(Harder),
    Rule(Rule),
    Opponent(Opponent),
    First(First),
    Undo,
    Redo,
    Reveal(Reveal),
    Panel(Panel),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Nim {
    pub history: History<Game>,
    pub reveal: Reveal,
    pub panel: Panel,
    /// Whether a lesson has joined the pairs of bundles. It is no part of the link.
    pub shows_pairs: bool,
    /// The move being lined up: a pile, and a count as typed.
    pub pile: usize,
    pub count: String,
    pub refusal: Option<Refusal>,
    /// The piles that were typed, until a person does something else.
    pub loaded: Option<Reading<Position>>,
    /// Changes whenever the game does, so that a delayed move cannot land on another game.
    pub ticket: u64,
    /// The chessboard whose heads gave the piles.
    source: Option<Board>,
    dice: Dice,
}

impl Nim {
    /// The game's moves can be undone, back to each turn of a person.
    pub fn new(game: &Game, reveal: Reveal, mut dice: Dice) -> Self {
        let mut history = History::new(
            game.as_it_stood(game.moves.len().saturating_sub(2 * crate::kit::history::UNDO_LIMIT)),
        );
        for moves in history.now().moves.len() + 1..=game.moves.len() {
            if history.now().awaits_computer() {
                history.amend(game.as_it_stood(moves))
            } else {
                history.push(game.as_it_stood(moves))
            }
        }
        let ticket = dice.seed();
        Self {
            history,
            reveal,
            panel: Panel::Table,
            shows_pairs: false,
            pile: 0,
            count: String::new(),
            refusal: None,
            loaded: None,
            ticket,
            source: None,
            dice,
        }
    }

    pub fn game(&self) -> &Game {
        self.history.now()
    }

    fn play_on(&mut self, game: Game) {
        self.history.push(game);
        self.panel = Panel::Table;
    }

    /// The chessboard that the piles came from, while they still match it.
    pub fn source(&self) -> Option<Board> {
        self.source.filter(|board| link::playable_piles(board) == Some(self.game().position()))
    }
}

impl Activity for Nim {
    const NAME: &'static str = "nim";
    const PARAMETERS: &'static str = "piles moves rule opponent first earlier reveal panel from";
    const IMPLIED_BY: Option<&'static str> = Some("piles");
    type Action = Action;

    fn reduce(&mut self, action: Action) {
        let before = self.game().clone();
        let played = |chosen: Move| Game { moves: [&before.moves[..], &[chosen]].concat(), ..before.clone() };
        self.refusal = None;
        self.loaded.take_if(|_| !matches!(action, Action::ComputerMoves(_)));
        match action {
            Action::Pick(Move { pile, take }) => {
                self.pile = pile;
                self.count = if take == 0 { String::new() } else { take.to_string() };
            }
            Action::TypeCount(count) => self.count = count,
            Action::ChoosePile(pile) => self.pile = pile,
            Action::Take => match self.picked() {
                Ok(chosen) => self.history.push(played(chosen)),
                Err(refusal) => self.refusal = Some(refusal),
            },
            Action::ComputerMoves(ticket) if ticket == self.ticket && before.awaits_computer() => {
                if let Some(chosen) = before.opponent.choose(&before.position(), before.rule, &mut self.dice)
                {
                    // One undo takes back the reply together with the move that it answered.
                    self.history.amend(played(chosen));
                }
            }
            Action::ComputerMoves(_) => {}
            Action::SetUp(start) if start.is_over() => {}
            Action::SetUp(start) => self.history.push(Game { start, ..before.rewound(0) }),
            Action::Load(reading) => {
                self.history.push(Game { start: reading.value, ..before.rewound(0) });
                self.loaded = Some(reading);
            }
            Action::SetUpAtRandom => {
                let piles: Vec<u16> = (0..self.dice.between(3, 4)).map(|_| self.dice.between(1, 9)).collect();
                self.history.push(Game {
                    start: Position::new(&piles).expect("a few small piles"),
                    ..before.rewound(0)
                });
            }
            Action::Rewind(moves) => self.play_on(before.rewound(moves)),
            Action::Rematch => self.play_on(before.rematch()),
            Action::PlayHarder(harder) => self.play_on(before.made(harder)),
            Action::Rule(rule) => self.history.push(before.under(Terms { rule, ..before.terms() })),
            Action::Opponent(opponent) => {
                self.history.push(before.under(Terms { opponent, ..before.terms() }))
            }
            Action::First(first) => self.history.push(Game { first, ..before.rewound(0) }),
            Action::Undo => self.history.undo(),
            Action::Redo => self.history.redo(),
            Action::Reveal(reveal) => (self.reveal, self.panel) = (reveal, Panel::Table),
            Action::Panel(panel) => {
                self.panel = if panel == self.panel { Panel::Table } else { panel };
                if self.panel == Panel::Why {
                    self.reveal = Reveal::Moves;
                }
            }
        }
        if *self.game() != before {
            self.ticket = self.dice.seed();
            self.count.clear();
            self.pile = self.pile.min(self.game().start.piles().len() - 1);
        }
    }

    fn open(params: &Params, dice: Dice) -> Result<Self, LinkError> {
        Self::read_link(params, dice)
    }

    fn link(&self) -> String {
        self.write_link()
    }

    fn memory(&self) -> String {
        [if self.shows_pairs { SHOWS_PAIRS } else { "" }, &self.history.write(link::write_step)].concat()
    }

    fn recall(&mut self, memory: &str) -> bool {
        let trail = memory.strip_prefix(SHOWS_PAIRS);
        let is_recalled = self.history.recall(trail.unwrap_or(memory), link::read_step);
        self.shows_pairs |= is_recalled && trail.is_some();
        is_recalled
    }

    fn give_cue(&mut self, verb: &str, object: &str) -> Option<()> {
        lesson::give_cue(self, verb, object)
    }

    fn facts(&self) -> Vec<(&'static str, Fact)> {
        lesson::facts(self)
    }
}
