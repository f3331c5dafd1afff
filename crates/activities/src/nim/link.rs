use parity_core::{
    Board, Square,
    nim::{Position, Rule},
};

use super::{First, Game, Nim, Opponent, PRESETS, Panel, Reveal, Terms, game::read_moves, write_move};
use crate::kit::{
    Activity,
    dice::Dice,
    history::History,
    link::{Link, LinkError, Named, Params, Problem},
    typed::{coins, piles},
};

impl Nim {
    pub(super) fn read_link(params: &Params, dice: Dice) -> Result<Self, LinkError> {
        let typed = params.read("piles", |text| piles::read(text).map_err(Problem::Piles))?;
        let start = typed.or(Position::new(PRESETS[0])).expect("the first preset is a position");
        let mut game = Game {
            start,
            moves: params.read("moves", |text| read_moves(text, start))?.unwrap_or_default(),
            rule: params.choice("rule")?.unwrap_or(Rule::LastWins),
            opponent: params.choice("opponent")?.unwrap_or(Opponent::None),
            first: params.choice("first")?.unwrap_or(First::You),
            earlier: Vec::new(),
        };
        // The last move of a finished game was made under the present terms.
        let most = game.moves.len().saturating_sub(game.position().is_over().into());
        let earlier =
            params.read("earlier", |text| read_earlier(text, most).ok_or(Problem::Contradiction))?;
        game.earlier = earlier.unwrap_or_default();
        Ok(Self {
            panel: params.choice("panel")?.unwrap_or(Panel::Table),
            source: params.board("from")?,
            ..Self::new(&game, params.choice("reveal")?.unwrap_or(Reveal::Tokens), dice)
        })
    }

    pub(super) fn write_link(&self) -> String {
        let game = self.game();
        let moves: Vec<String> = game.moves.iter().copied().map(write_move).collect();
        Link::to(Self::NAME)
            .text("piles", &piles::write(&game.start, ","))
            .optional("moves", (!moves.is_empty()).then(|| moves.join(",")))
            .choice("rule", game.rule)
            .unusual("opponent", game.opponent, Opponent::None)
            .unusual("first", game.first, First::You)
            .optional("earlier", (!game.earlier.is_empty()).then(|| write_earlier(&game.earlier)))
            .choice("reveal", self.reveal)
            .unusual("panel", self.panel, Panel::Table)
            .optional("from", self.source().as_ref().map(coins::write_line))
            .finish()
    }
}

/// "2.last-wins.none": two moves in a row were made under that rule, with that opponent.
fn write_earlier(earlier: &[Terms]) -> String {
    let write = |run: &[Terms]| format!("{}.{}.{}", run.len(), run[0].rule.name(), run[0].opponent.name());
    earlier.chunk_by(PartialEq::eq).map(write).collect::<Vec<_>>().join(",")
}

fn read_earlier(text: &str, most: usize) -> Option<Vec<Terms>> {
    let mut earlier = Vec::new();
    for run in text.split(',') {
        let (count, names) = run.split_once('.')?;
        let (rule, opponent) = names.split_once('.')?;
        let count = count.parse().ok().filter(|&count| count <= most - earlier.len())?;
        earlier.extend(std::iter::repeat_n(
            Terms { rule: Rule::from_name(rule)?, opponent: Opponent::from_name(opponent)? },
            count,
        ));
    }
    Some(earlier)
}

/// A pile for each head, as large as its square's number.
pub fn heads_as_piles(board: &Board) -> Option<Position> {
    Position::new(&board.heads().map(Square::number).collect::<Vec<_>>())
}

pub(super) fn playable_piles(board: &Board) -> Option<Position> {
    let is_small = usize::from(board.size().count()) <= Position::MOST_PILES;
    is_small.then(|| heads_as_piles(board))?.filter(|position| !position.is_over())
}

/// The bridge from a chessboard to Nim.
pub fn link_from_board(board: &Board) -> Option<String> {
    let game = Game::new(playable_piles(board)?);
    Some(Nim { source: Some(*board), ..Nim::new(&game, Reveal::Sum, Dice::new(0)) }.link())
}

/// An undo step is written as the link that opens it.
pub(super) fn write_step(game: &Game) -> String {
    let unplayed = Nim::new(&Game::new(game.start), Reveal::Tokens, Dice::new(0));
    Nim { history: History::new(game.clone()), ..unplayed }.link()
}

pub(super) fn read_step(link: &str) -> Option<Game> {
    Some(Nim::open(&Params::parse(link), Dice::new(0)).ok()?.game().clone())
}
