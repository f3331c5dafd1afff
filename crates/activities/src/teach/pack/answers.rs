//! The answers to a sheet's longer problems.

use parity_core::{
    Bits, Board, Size, Square,
    grundy::{Takes, nim_sum},
    nim::{Move, Position, Rule},
    turtles::{Coins, Turtles},
};

/// How many turtles are in the mat's row.
pub const TURTLES: u16 = 7;
/// The largest pile in a sheet's strip.
pub const LAST_PILE: u16 = 11;
/// The pile that is too large to work out one by one.
pub const FAR_PILE: u16 = 100;

pub fn game(amounts: &[u16]) -> Takes {
    Takes::new(amounts).expect("a few rising amounts")
}

pub fn losing_piles(amounts: &[u16]) -> Vec<u16> {
    let game = game(amounts);
    (0..=LAST_PILE).filter(|&size| game.value(size) == 0).collect()
}

pub fn winning_moves(amounts: &[u16], position: &Position) -> Vec<Move> {
    let game = game(amounts);
    let loses = |left: Position| game.mover_wins(&left, Rule::LastWins) == Some(false);
    game.moves(position).filter(|&chosen| position.after(chosen).is_ok_and(loses)).collect()
}

/// Every three piles from 1 to `largest` that lose, each in rising order.
pub fn traps(largest: u16) -> Vec<[u16; 3]> {
    let pairs = (1..=largest).flat_map(|first| (first..=largest).map(move |second| (first, second)));
    let triples = pairs.map(|(first, second)| [first, second, nim_sum([first, second])]);
    triples.filter(|&[_, second, third]| (second..=largest).contains(&third)).collect()
}

/// How many boards there are of this many squares, and how many of them say any one key.
pub fn boards_already_right(squares: usize) -> (usize, usize) {
    let size = Size::new(squares).expect("a power of two");
    let board = |faces: usize| Board::from_fn(size, |square| faces >> square.number() & 1 == 1);
    let boards = 1 << squares;
    (boards, (0..boards).filter(|&faces| board(faces).checksum() == Square::ZERO).count())
}

/// The turtles that a winning move flips, largest first.
pub fn turtle_move(standing: &[u16]) -> Vec<u16> {
    let row: Bits = (1..=TURTLES).map(|turtle| standing.contains(&turtle)).collect();
    let flipped = Turtles::Turning.winning_moves(row).next().expect("the row is a win");
    flipped.iter().rev().map(u16::from).collect()
}

pub fn losing_rows() -> Vec<Bits> {
    let rows = (0..1 << TURTLES).map(|number| Bits::of_number(number, TURTLES.into()));
    rows.filter(|&row| Turtles::Turning.nim_sum(Coins::heads_of(row)) == 0).collect()
}

/// The fewest turtles in which two losing rows differ.
pub fn rows_apart() -> u32 {
    let rows = losing_rows();
    let apart = |one: Bits| rows.iter().map(move |other| (one.number() ^ other.number()).count_ones());
    rows.iter().copied().flat_map(apart).filter(|&count| count > 0).min().expect("several rows lose")
}
