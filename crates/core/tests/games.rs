//! Nim's relatives against a minimax that knows only their rules.

use std::collections::{BTreeSet, HashMap};

use parity_core::{
    Bits, Board, Size,
    grundy::{Cycle, Takes},
    hamming::{Block, Verdict},
    nim::{Position, Rule},
    turtles::{Coins, IllegalTurn, Turtles},
};

type Piles = [u16; 3];

fn piles_reached(piles: Piles, amounts: &[u16]) -> Vec<Piles> {
    let mut reached = Vec::new();
    for pile in 0..3 {
        for take in amounts.iter().filter(|&&take| take <= piles[pile]) {
            let mut left = piles;
            left[pile] -= take;
            reached.push(left);
        }
    }
    reached
}

fn minimax(piles: Piles, amounts: &[u16], rule: Rule, known: &mut HashMap<Piles, bool>) -> bool {
    if let Some(&wins) = known.get(&piles) {
        return wins;
    }
    let reached = piles_reached(piles, amounts);
    let wins = match reached.is_empty() {
        true => rule == Rule::LastLoses,
        false => reached.into_iter().any(|left| !minimax(left, amounts, rule, known)),
    };
    known.insert(piles, wins);
    wins
}

fn take_sets() -> impl Iterator<Item = Vec<u16>> {
    (1..32).map(|set| (1..=5).filter(|take| set >> (take - 1) & 1 == 1).collect())
}

#[test]
fn limited_takes_agree_with_minimax_on_verdicts_and_moves() {
    for amounts in take_sets() {
        let takes = Takes::new(&amounts).unwrap();
        for rule in [Rule::LastWins, Rule::LastLoses] {
            let mut known = HashMap::new();
            for piles in (0..1000).map(|number| [number % 10, number / 10 % 10, number / 100]) {
                let position = Position::new(&piles).unwrap();
                let is_solved = rule == Rule::LastWins || piles.iter().filter(|&&size| size > 0).count() < 2;
                let expected = is_solved.then(|| minimax(piles, &amounts, rule, &mut known));
                assert_eq!(takes.mover_wins(&position, rule), expected, "{piles:?} taking {amounts:?}");
                let reached =
                    takes.moves(&position).map(|made| position.after(made).unwrap().piles().to_vec());
                assert!(reached.eq(piles_reached(piles, &amounts)));
            }
        }
    }
}

#[test]
fn takes_must_be_few_rising_and_within_a_pile() {
    let thirteen: Vec<u16> = (1..=13).collect();
    for bad in [&[][..], &[0, 1], &[2, 1], &[2, 2], &[1024], &thirteen] {
        assert_eq!(Takes::new(bad), None);
    }
    assert_eq!(Takes::new(&thirteen[..12]).unwrap().value(12), 12);
}

#[test]
fn a_cycle_is_the_shortest_and_holds_far_beyond_the_largest_pile() {
    let cycle = |amounts: &[u16]| Takes::new(amounts).unwrap().cycle();
    assert_eq!(cycle(&[1, 2, 3]), Some(Cycle { start: 0, length: 4 }));
    assert_eq!(cycle(&[1, 3, 4]), Some(Cycle { start: 0, length: 7 }));
    assert_eq!(cycle(&[2, 4, 7]), Some(Cycle { start: 8, length: 3 }));
    assert_eq!(cycle(&[1, 1000]), None);
    for amounts in take_sets().chain([vec![2, 5, 7], vec![3, 8, 12], vec![4, 9, 100]]) {
        let mut values: Vec<u16> = Vec::new();
        for size in 0..5000usize {
            let reached: Vec<u16> =
                amounts.iter().filter_map(|&take| Some(values[size.checked_sub(take.into())?])).collect();
            values.push((0..).find(|value| !reached.contains(value)).unwrap());
        }
        let Cycle { start, length } = cycle(&amounts).unwrap();
        let (start, length) = (usize::from(start), usize::from(length));
        let repeats = |length: usize| (start..4000).all(|size| values[size] == values[size + length]);
        assert_eq!((1..=length).find(|&length| repeats(length)), Some(length), "{amounts:?}");
    }
}

/// Rows and moves as masks, with coin 1 lowest. A move's highest coin is a head, so it lowers the row.
fn turns(row: u32, most: u32) -> impl Iterator<Item = u32> {
    (1..1024u32).filter(move |turn| turn.count_ones() <= most && row >> turn.ilog2() & 1 == 1)
}

fn bits(row: u32, count: usize) -> Bits {
    (0..count).map(|coin| row >> coin & 1 == 1).collect()
}

#[test]
fn turtles_agree_with_minimax_on_verdicts_and_on_every_winning_move() {
    let masks = |moves: &mut dyn Iterator<Item = Coins>| -> Vec<u32> {
        let mut masks: Vec<u32> = moves.map(|coins| coins.iter().map(|coin| 1 << (coin - 1)).sum()).collect();
        masks.sort_unstable();
        masks
    };
    for (game, most) in [(Turtles::Turning, 2), (Turtles::Mock, 3)] {
        let mut wins: Vec<bool> = Vec::new();
        for row in 0..1024u32 {
            let winning: Vec<u32> = turns(row, most).filter(|turn| !wins[(row ^ turn) as usize]).collect();
            wins.push(!winning.is_empty());
            for count in (1..=10).filter(|count| row >> count == 0) {
                let coins = bits(row, count);
                assert_eq!(game.nim_sum(Coins::heads_of(coins)) != 0, wins[row as usize]);
                assert_eq!(masks(&mut game.winning_moves(coins)), winning);
            }
            assert!(masks(&mut game.moves(bits(row, 10))).into_iter().eq(turns(row, most)));
        }
    }
}

#[test]
fn a_lone_heads_value_is_the_smallest_that_no_move_reaches() {
    assert!((1..=8).map(|coin| Turtles::Mock.value(coin)).eq([1, 2, 4, 7, 8, 11, 13, 14]));
    for game in [Turtles::Turning, Turtles::Mock] {
        for coin in 1..=32 {
            let row = bits(1 << (coin - 1), 32);
            let left = |made| game.nim_sum(Coins::heads_of(game.after(row, made).unwrap()));
            let reached: BTreeSet<u16> = game.moves(row).map(left).collect();
            assert_eq!((0..).find(|value| !reached.contains(value)), Some(game.value(coin)));
        }
    }
}

#[test]
fn an_illegal_turn_has_its_reason() {
    let after = |coins: &[u8]| {
        Turtles::Turning.after(bits(0b101, 3), coins.iter().copied().fold(Coins::NONE, Coins::toggled))
    };
    assert_eq!(after(&[2, 3]), Ok(bits(0b011, 3)));
    assert_eq!(after(&[]), Err(IllegalTurn::NoCoin));
    assert_eq!(after(&[1, 2, 3]), Err(IllegalTurn::TooMany));
    assert_eq!(after(&[1, 2]), Err(IllegalTurn::NotHeads(2)));
    assert_eq!(after(&[4]), Err(IllegalTurn::NotHeads(4)));
}

#[test]
fn the_losing_rows_are_the_hamming_blocks() {
    for (game, count) in [(Turtles::Turning, 7), (Turtles::Mock, 8)] {
        let mut losing = 0;
        for row in 0..1u32 << count {
            let board = Board::from_fn(Size::new(8).unwrap(), |square| {
                (row << (8 - count)) >> square.number() & 1 == 1
            });
            let loses = game.winning_moves(bits(row, count)).next().is_none();
            assert_eq!(Block::new(board, count == 8).verdict() == Verdict::Intact, loses);
            losing += usize::from(loses);
        }
        assert_eq!(losing, 16);
    }
}
