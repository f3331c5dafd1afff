//! Why typed text or a link was refused, and what was read from it. These quote the user, so they are shown without markup.

use parity_activities::{
    codes::send::MOST_BYTES,
    material::set::MOST_STEPS,
    model::{
        link::{BadParameter, OwnProblem, Problem, SetError},
        typed::{
            LENGTH_LIMIT, Reading, bits::BitsError, coins::CoinsError, piles::PilesError, takes::TakesError,
        },
    },
};
use parity_core::{Bits, grundy::Takes, nim::Position};

use super::{quoted, sentences, t};

/// The sentence about lines that were skipped as titles, if any were.
pub fn skipped(titles: &[String]) -> String {
    const MOST_SHOWN: usize = 3;
    let mut shown: Vec<String> = titles.iter().take(MOST_SHOWN).map(|title| quoted(title)).collect();
    if titles.len() > MOST_SHOWN {
        shown.push(t!(typing::more_lines, count = titles.len() - MOST_SHOWN));
    }
    if shown.is_empty() { String::new() } else { t!(typing::skipped, titles = &shown) }
}

pub fn coins(error: &CoinsError) -> String {
    match *error {
        CoinsError::Empty => t!(typing::no_coins).into(),
        CoinsError::TooLong => t!(typing::too_long, limit = LENGTH_LIMIT),
        CoinsError::Unreadable { ref found, row, coin } => {
            t!(typing::not_a_coin, found = &quoted(found), row, place = coin)
        }
        CoinsError::Mixed { ref found, row, coin } => {
            t!(typing::mixed_coins, found = &quoted(found), row, place = coin)
        }
        CoinsError::EmptyCell { row, coin } => t!(typing::empty_square, row, place = coin),
        CoinsError::UnevenRow { row, has, expected } if has < expected => {
            t!(typing::short_row, row, count = has, expected)
        }
        CoinsError::UnevenRow { row, has, expected } => t!(typing::long_row, row, count = has, expected),
        CoinsError::DecimalComma(ref found) => t!(typing::one_coin_or_two, found = &quoted(found)),
        CoinsError::WhichIsHeads(first, second) => {
            t!(typing::which_is_heads, first = &first.to_string(), second = &second.to_string())
        }
        CoinsError::Count { count, below: Some(below), above: Some(above) } => {
            t!(typing::between_sizes, count, below, above)
        }
        CoinsError::Count { count, below: Some(below), above: None } => {
            t!(typing::too_many_coins, count, below)
        }
        CoinsError::Count { count, below: None, above } => {
            t!(typing::too_few_coins, count, above = above.expect("some size is allowed"))
        }
    }
}

pub fn bits(error: &BitsError) -> String {
    match *error {
        BitsError::Unreadable(CoinsError::Empty) => t!(typing::no_bits).into(),
        BitsError::Unreadable(CoinsError::Unreadable { ref found, row, coin }) => {
            t!(typing::not_a_bit, found = &quoted(found), row, place = coin)
        }
        BitsError::Unreadable(CoinsError::UnevenRow { row, has, expected }) => {
            t!(typing::uneven_bits, row, count = has, expected)
        }
        BitsError::Unreadable(CoinsError::EmptyCell { row, coin }) => {
            t!(typing::empty_bit, row, place = coin)
        }
        BitsError::Unreadable(CoinsError::WhichIsHeads(..) | CoinsError::DecimalComma(_)) => {
            t!(typing::only_bits).into()
        }
        BitsError::Unreadable(ref error) => coins(error),
        BitsError::Count { count, fewest, most } if fewest == most => {
            t!(typing::not_so_many_bits, count, expected = most)
        }
        BitsError::Count { count, fewest, most } => {
            t!(typing::bits_between, count, lowest = fewest, highest = most)
        }
        BitsError::SeveralRows(rows) => t!(typing::several_rows, rows),
        BitsError::Numbering { count, lowest } => t!(typing::other_numbering, count, lowest),
        BitsError::NotInThrees(count) => t!(typing::not_in_threes, count),
        BitsError::Shape { rows, columns } => t!(typing::not_a_block, rows, columns),
    }
}

/// What was read as a row of bits.
pub fn bits_read(reading: &Reading<Bits>) -> String {
    sentences(&[&t!(typing::read_bits, count = reading.value.count()), &skipped(&reading.titles)])
}

pub fn piles(error: &PilesError) -> String {
    match error {
        PilesError::Empty => t!(typing::no_piles).into(),
        PilesError::TooLong => t!(typing::too_long, limit = LENGTH_LIMIT),
        PilesError::Unreadable(found) => t!(typing::not_a_pile, found = &quoted(found)),
        PilesError::NotWhole(found) => t!(typing::not_whole, found = &quoted(found)),
        PilesError::Negative(found) => t!(typing::negative, found = &quoted(found)),
        PilesError::Thousands(first, second) => {
            t!(typing::thousands, found = &quoted(&format!("{first}{second}")))
        }
        PilesError::DecimalComma(found) => t!(typing::one_pile_or_two, found = &quoted(found)),
        PilesError::EmptyCell { pile } => t!(typing::empty_pile, place = *pile),
        PilesError::WhichColumn => t!(typing::which_column).into(),
        PilesError::OddLabel(found) => t!(typing::odd_label, found = &quoted(found)),
        PilesError::TooLarge(found) => {
            t!(typing::pile_too_large, found = &quoted(found), limit = Position::LARGEST_PILE)
        }
        PilesError::TooMany(count) => {
            t!(typing::too_many_piles, count = *count, limit = Position::MOST_PILES)
        }
        PilesError::NoTokens => t!(typing::no_tokens).into(),
    }
}

pub fn takes(error: &TakesError) -> String {
    match error {
        TakesError::Empty => t!(takes::none_given).into(),
        TakesError::Unreadable(found) => {
            t!(takes::unreadable, found = &quoted(found), limit = Position::LARGEST_PILE)
        }
        TakesError::TooMany(count) => t!(takes::too_many, count = *count, limit = Takes::MOST),
    }
}

pub fn set(error: SetError) -> String {
    match error {
        SetError::NotASet => t!(set::not_a_set).into(),
        SetError::Newer => t!(set::newer).into(),
        SetError::TooLarge => t!(set::too_large).into(),
        SetError::CutShort => t!(set::cut_short).into(),
        SetError::TooManySteps => t!(set::too_many_steps, limit = MOST_STEPS),
        SetError::BadLine(number) => t!(set::bad_line, number),
        SetError::LongLine(number) => t!(set::long_line, number),
        SetError::BadStep(number) => t!(set::bad_step, number),
        SetError::NoSteps => t!(set::no_steps).into(),
        SetError::NoQuestions => t!(set::no_questions).into(),
    }
}

/// `explain` asks the screens for the words of a cause that is their own.
pub fn link(error: &BadParameter, explain: fn(&OwnProblem) -> Option<String>) -> String {
    let cause = match &error.problem {
        Problem::Damaged => return t!(typing::damaged_link).into(),
        &Problem::Set(error) => return set(error),
        Problem::NotAQuestion => t!(set::not_a_question).into(),
        Problem::NotOneOf(names) => {
            t!(typing::not_one_of, values = &names.iter().map(|&name| name.into()).collect::<Vec<String>>())
        }
        &Problem::NotBetween(lowest, highest) => t!(typing::not_between, lowest, highest),
        Problem::NotAGroup => t!(typing::not_a_group).into(),
        Problem::Meanings => t!(typing::not_meanings).into(),
        Problem::UnknownVersion => t!(typing::newer_version).into(),
        &Problem::Marks(limit) => t!(pattern::not_marks, limit),
        &Problem::NotSoManyCoins(count) => t!(turtles::needs_turtles, count),
        Problem::Takes(error) => takes(error),
        Problem::Unsolved => t!(takes::unsolved).into(),
        Problem::LastWinsOnly => t!(turtles::last_wins_only).into(),
        Problem::Repeated => t!(typing::repeated).into(),
        Problem::Contradiction if matches!(error.name, "topic" | "topics" | "level") => {
            t!(typing::not_in_first_version).into()
        }
        Problem::Contradiction => t!(typing::contradiction).into(),
        Problem::Coins(error) => coins(error),
        Problem::Bits(error) => bits(error),
        &Problem::Bytes(bytes) => t!(send::does_not_fit, bytes, limit = MOST_BYTES),
        Problem::Piles(error) => piles(error),
        &Problem::BadMove(turn) => t!(typing::bad_move, turn),
        Problem::Own(problem) => explain(problem).unwrap_or_default(),
    };
    sentences(&[&t!(typing::bad_link, name = error.name, found = &quoted(&error.value)), &cause])
}
