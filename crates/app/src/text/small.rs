use parity_activities::{
    small::{Preset, Small, works_with_passing},
    typed::coins::letter,
};
use parity_core::strategy::{Reply, Rule, Strategy, boards_per_key};

use super::{list, thousands};

pub const INTRO: &str = "Each corner is a board, and each line is one flip. Click a board to choose what it *means*: the square that the guesser will name. From every board, the flipper must be able to reach every meaning.";

pub fn coins(corner: u8, squares: u8) -> String {
    (0..squares).map(|square| letter(corner >> square & 1 == 1)).collect()
}

fn corner(strategy: &Strategy, corner: u8) -> String {
    let board = coins(corner, strategy.squares());
    strategy
        .meaning(corner)
        .map_or_else(|| format!("{board} has no meaning"), |key| format!("{board} means {key}"))
}

pub fn shape(squares: u8) -> &'static str {
    ["Square", "Cube", "4-cube"][usize::from(squares) - 2]
}

pub fn key_heading(key: u8) -> String {
    format!("Key {key}")
}

pub fn reply(reply: Option<Reply>) -> String {
    match reply {
        Some(Reply::Turn(square)) => format!("turn {square}"),
        Some(Reply::Pass) => "pass".into(),
        None => "*✕ lost*".into(),
    }
}

pub fn preset(preset: Preset) -> &'static str {
    match preset {
        Preset::Xor => "XOR",
        Preset::SameOrDifferent => "Same or different",
        Preset::OddOneOut => "Odd one out",
        Preset::Modulo => "Add modulo n",
    }
}

pub fn about(preset: Preset, squares: u8) -> &'static str {
    match preset {
        Preset::Xor if squares == 3 => {
            "Number the squares 1, 2, 3 and XOR the heads. Totals 1, 2, 3 mean squares 0, 1, 2. The spare total, 0, also means square 0."
        }
        Preset::Xor => "XOR the heads’ square numbers, as on the chessboard.",
        Preset::SameOrDifferent => {
            "Matching coins mean 0, and different coins mean 1. Try it with and without passing."
        }
        Preset::OddOneOut => {
            "All the same means 0. The odd one out in the middle means 1, and at an end means 2. Try it with and without passing."
        }
        Preset::Modulo => {
            "Add the heads’ square numbers, and keep the remainder on dividing by the number of squares. But a flip may subtract instead of add."
        }
    }
}

pub fn headline(state: &Small) -> String {
    match state.score() {
        (won, cases) if won == cases => format!("This strategy wins all {cases} cases"),
        (won, cases) => format!("This strategy wins {won} of {cases} cases"),
    }
}

pub fn sentence(state: &Small) -> String {
    let strategy = state.strategy();
    let Some((corner, key)) = state.challenge() else {
        return "Whatever board and key the warden chooses, the flipper has a reply.".into();
    };
    let name = |corner| coins(corner, strategy.squares());
    let reached = list(strategy.options(corner, state.rule).map(|(_, left)| name(left)).collect(), "or");
    let board = name(corner);
    if strategy.can_still_win_from(corner, state.rule) {
        format!(
            "The warden lays out *{board}* with the key under square *{key}*. The flipper can leave {reached}. None of those means {key} yet."
        )
    } else {
        format!(
            "The warden wins with *{board}* and the key under square *{key}*. The flipper can only leave {reached}, and none means {key}."
        )
    }
}

pub fn news(state: &Small) -> String {
    let changed = state.cycled.map(|cycled| corner(state.strategy(), cycled) + ". ").unwrap_or_default();
    let search = state.search.as_ref().filter(|search| search.is_done());
    let found =
        search.map(|search| format!(" Working strategies: {}.", search.found.len())).unwrap_or_default();
    changed + &sentence(state) + &found
}

pub fn searching(found: usize) -> String {
    format!("Searching… {} so far.", thousands(found as u64))
}

pub fn out_of(squares: u8, rule: Rule) -> String {
    let all = thousands(u64::from(squares).pow(1 << squares));
    if rule == Rule::MustFlip {
        format!("of all {all}, when the flipper must flip.")
    } else {
        format!("of all {all}, when the flipper may pass.")
    }
}

pub fn showing(index: usize, count: usize) -> String {
    format!("Showing {} of {}.", thousands(index as u64 + 1), thousands(count as u64))
}

pub fn argument(n: u8) -> Vec<String> {
    let (each, left_over) = boards_per_key(n).unwrap_or_default();
    let each = thousands(each);
    let raised: String = n
        .to_string()
        .chars()
        .filter_map(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize))
        .collect();
    vec![
        format!(
            "There are 2{raised} boards. From each, the flipper can reach {n} others, and there are {n} keys. So each key must be the meaning of *exactly one* neighbour."
        ),
        format!(
            "Pick one key. Every board is next to exactly one board with that meaning, and each of those is next to {n} boards. So *2{raised} ÷ {n}* boards have that meaning."
        ),
        match left_over {
            0 => {
                format!("2{raised} ÷ {n} = *{each}*, a whole number. A strategy is possible, and XOR is one.")
            }
            _ => format!(
                "2{raised} ÷ {n} = {each}, *remainder {left_over}*. That is no whole number of boards, so *no strategy works*. Only a power of two divides a power of two."
            ),
        },
    ]
}

pub fn with_passing(squares: u8) -> String {
    match works_with_passing(squares) {
        Some(true) if squares.is_power_of_two() => {
            format!("If the flipper may pass, {squares} squares still work.")
        }
        Some(true) => format!(
            "If the flipper may pass, {squares} squares do work: number them from 1, and let passing stand for square 0."
        ),
        Some(false) => {
            format!("Even if the flipper may pass, {squares} squares are known to fail (OEIS A157887).")
        }
        None => format!(
            "If the flipper may pass, this argument says nothing, and we make no claim about {squares} squares."
        ),
    }
}
