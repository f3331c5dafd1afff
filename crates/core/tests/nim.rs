use std::collections::HashMap;

use parity_core::nim::{
    IllegalMove, Move, Position,
    Rule::{self, LastLoses, LastWins},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

fn position(piles: &[u16]) -> Position {
    Position::new(piles).unwrap()
}

fn winning_leaves(piles: &[u16], rule: Rule) -> Vec<Vec<u16>> {
    let start = position(piles);
    start.winning_moves(rule).map(|chosen| start.after(chosen).unwrap().piles().to_vec()).collect()
}

fn successors(piles: &[u16]) -> Vec<Vec<u16>> {
    let leaving = |pile: usize, left| [&piles[..pile], &[left], &piles[pile + 1..]].concat();
    (0..piles.len()).flat_map(|pile| (0..piles[pile]).map(move |left| leaving(pile, left))).collect()
}

fn minimax(piles: &[u16], rule: Rule, known: &mut HashMap<Vec<u16>, bool>) -> bool {
    if let Some(&wins) = known.get(piles) {
        return wins;
    }
    let next = successors(piles);
    let wins =
        if next.is_empty() { rule == LastLoses } else { next.iter().any(|next| !minimax(next, rule, known)) };
    known.insert(piles.to_vec(), wins);
    wins
}

#[test]
fn agrees_with_minimax_up_to_4_piles_of_9() {
    for rule in [LastWins, LastLoses] {
        let mut known = HashMap::new();
        for count in 1..=4 {
            for digits in 0..10u16.pow(count) {
                let piles: Vec<u16> = (0..count).map(|place| digits / 10u16.pow(place) % 10).collect();
                assert_eq!(position(&piles).mover_wins(rule), minimax(&piles, rule, &mut known), "{piles:?}");
                let mut winning = successors(&piles);
                winning.retain(|next| !minimax(next, rule, &mut known));
                assert_eq!(winning_leaves(&piles, rule), winning, "{piles:?} {rule:?}");
            }
        }
    }
}

/// A verdict that passes this everywhere is the true one, by induction on the tokens left.
#[test]
fn large_positions_are_won_exactly_when_some_move_leaves_a_lost_one() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for round in 0..400 {
        let (largest, rule) = ([1, 2, 40, 1023][round % 4], [LastWins, LastLoses][round / 4 % 2]);
        let mut piles: Vec<u16> =
            (0..random.random_range(0..16)).map(|_| random.random_range(0..=largest)).collect();
        let balancing = position(&piles).nim_sum().number();
        piles.push(if round % 3 == 0 && balancing > 0 { balancing } else { random.random_range(1..=1023) });
        let start = position(&piles);
        let winning: Vec<Move> =
            start.moves().filter(|&chosen| !start.after(chosen).unwrap().mover_wins(rule)).collect();
        assert_eq!(start.winning_moves(rule).collect::<Vec<_>>(), winning);
        assert_eq!(start.mover_wins(rule), !winning.is_empty());
    }
}

#[test]
fn well_known_positions() {
    let nim_sum = |piles: &[u16]| position(piles).nim_sum().number();
    assert_eq!((nim_sum(&[3, 5, 7]), position(&[3, 5, 7]).moves().count()), (1, 15));
    assert_eq!(winning_leaves(&[3, 5, 7], LastWins), [[2, 5, 7], [3, 4, 7], [3, 5, 6]]);
    assert_eq!((nim_sum(&[2, 5, 5]), winning_leaves(&[2, 5, 5], LastWins)), (2, vec![vec![0, 5, 5]]));
    assert!(!position(&[1, 3, 5, 7]).mover_wins(LastWins) && !position(&[1, 3, 5, 7]).mover_wins(LastLoses));
    assert_eq!(winning_leaves(&[0, 1, 2], LastLoses), [[0, 1, 0]]);
    assert_eq!(winning_leaves(&[0, 1, 2], LastWins), [[0, 1, 1]]);
    assert_eq!((nim_sum(&[1; 3]), position(&[1; 3]).mover_wins(LastLoses)), (1, false));
    assert_eq!((nim_sum(&[1; 4]), position(&[1; 4]).mover_wins(LastLoses)), (0, true));
}

#[test]
fn limits_and_illegal_moves() {
    assert_eq!([Position::new(&[1; 17]), Position::new(&[1024])], [None, None]);
    let refusal = |pile, take| position(&[3, 0]).after(Move { pile, take }).unwrap_err();
    assert_eq!(refusal(2, 1), IllegalMove::NoSuchPile);
    assert_eq!(refusal(0, 0), IllegalMove::TakesNothing);
    assert_eq!([refusal(0, 4), refusal(1, 1)], [IllegalMove::TakesTooMany; 2]);
}

#[test]
fn an_illegal_move_is_an_error_that_says_why() {
    for (fault, reason) in [
        (IllegalMove::NoSuchPile, "the position has no such pile"),
        (IllegalMove::TakesNothing, "a move must take at least one token"),
        (IllegalMove::TakesTooMany, "the pile has fewer tokens than the move takes"),
    ] {
        let error: Box<dyn core::error::Error> = fault.into();
        assert_eq!(error.to_string(), reason);
    }
}
