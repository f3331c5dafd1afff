use parity_core::strategy::{
    Rule::{self, MayPass, MustFlip},
    Strategy, boards_per_key,
};

fn naive_wins(colours: &[u8], squares: u8, rule: Rule) -> usize {
    let reaches = |board: usize, key| {
        (0..squares).any(|square| colours[board ^ 1 << square] == key)
            || rule == MayPass && colours[board] == key
    };
    (0..colours.len()).map(|board| (0..squares).filter(|&key| reaches(board, key)).count()).sum()
}

fn from_colours(colours: &[u8], squares: u8) -> Strategy {
    (0..).zip(colours).fold(Strategy::blank(squares).unwrap(), |strategy, (corner, &colour)| {
        strategy.with(corner, Some(colour))
    })
}

#[test]
fn the_search_agrees_with_naive_enumeration() {
    for (squares, rule, expected, best) in
        [(2u8, MustFlip, 4, 8), (2, MayPass, 6, 8), (3, MustFlip, 0, 20), (3, MayPass, 180, 24)]
    {
        let (boards, base) = (1u32 << squares, u32::from(squares));
        let cases = (boards * base) as usize;
        let (mut working, mut most_wins) = (Vec::new(), 0);
        for code in 0..base.pow(boards) {
            let colours: Vec<u8> =
                (0..boards).rev().map(|place| (code / base.pow(place) % base) as u8).collect();
            let (strategy, wins) = (from_colours(&colours, squares), naive_wins(&colours, squares, rule));
            assert_eq!(cases - strategy.defeats(rule).count(), wins);
            most_wins = most_wins.max(wins);
            working.extend((wins == cases).then_some(strategy));
        }
        assert_eq!((working.len(), most_wins), (expected, best));
        assert_eq!(Strategy::blank(squares).unwrap().completions(rule).collect::<Vec<_>>(), working);
    }
}

/// Meets in the middle: the even corners and the odd corners each have 4^8 colourings.
fn count_for_four_squares(rule: Rule) -> u64 {
    let half = |parity| (0..16usize).filter(|corner| corner.count_ones() % 2 == parity).collect::<Vec<_>>();
    // For one half's colouring: the colours that each corner of the other half cannot reach by a flip.
    let missing = |own: &[usize], other: &[usize], code: u32| -> Vec<u32> {
        let seen_from = |corner: usize| {
            (0..8)
                .filter(|&at| (own[at] ^ corner).count_ones() == 1)
                .fold(0, |seen, at| seen | 1 << (code >> (2 * at) & 3))
        };
        other.iter().map(|&corner| 15 ^ seen_from(corner)).collect()
    };
    let allowed = u32::from(rule == MayPass);
    let candidates = |own: &[usize], other: &[usize]| -> Vec<(u32, Vec<u32>)> {
        let all = (0..1 << 16).map(|code| (code, missing(own, other, code)));
        all.filter(|(_, missing)| missing.iter().all(|colours| colours.count_ones() <= allowed)).collect()
    };
    let supplies =
        |code: u32, missing: &[u32]| (0..8).all(|at| missing[at] & !(1 << (code >> (2 * at) & 3)) == 0);
    let (evens, odds) = (candidates(&half(0), &half(1)), candidates(&half(1), &half(0)));
    evens
        .iter()
        .map(|even| {
            odds.iter().filter(|odd| supplies(odd.0, &even.1) && supplies(even.0, &odd.1)).count() as u64
        })
        .sum()
}

#[test]
fn four_squares_agree_with_a_different_search() {
    for (rule, expected) in [(MustFlip, 576), (MayPass, 2640)] {
        assert_eq!(count_for_four_squares(rule), expected);
        assert_eq!(Strategy::blank(4).unwrap().completions(rule).count() as u64, expected);
    }
}

#[test]
fn completions_keep_the_meanings_already_given() {
    let begun = Strategy::blank(3).unwrap().with(0, Some(1)).with(7, Some(1));
    let expected = Strategy::blank(3)
        .unwrap()
        .completions(MayPass)
        .filter(|found| [0, 7].map(|corner| found.meaning(corner)) == [Some(1); 2]);
    assert!(begun.completions(MayPass).eq(expected));
}

#[test]
fn boards_share_out_evenly_only_for_powers_of_two() {
    for squares in 2..=64u8 {
        let (each, left_over) = boards_per_key(squares).unwrap();
        assert_eq!(u128::from(each) * u128::from(squares) + u128::from(left_over), 1 << squares);
        assert!(left_over < squares && (left_over == 0) == squares.is_power_of_two());
    }
    assert_eq!([boards_per_key(0), boards_per_key(65)], [None; 2]);
}
