//! Limited takes, the strip of values, the chart and the turtles.

use std::collections::HashMap;

use parity_activities::{
    games::{
        nim::{self, Limit, Nim, Refusal},
        pattern::{self, Check, SIDE},
        turtles::{self, TurtleGame},
    },
    model::{
        Direction, DynActivity,
        dice::Dice,
        game::{Command, Opponent, Player, Rules},
        link::Problem,
        typed::takes::{self, TakesError},
    },
};
use parity_core::{
    Bits,
    nim::{Move, Position, Rule},
    turtles::Coins,
};

use crate::{
    actions::{any_command, any_limit},
    support::{any, can_win, opened, piles_reached, refusal, reopen},
};

#[test]
fn every_winning_move_agrees_with_minimax_and_the_perfect_computer_makes_one() {
    let mut dice = Dice::new(1);
    for set in 1..32 {
        let amounts: Vec<u16> = (1..=5).filter(|take| set >> (take - 1) & 1 == 1).collect();
        let (limit, amounts) = (Limit::to(&amounts), Some(&amounts[..]));
        for (rule, positions) in [(Rule::LastWins, 1000), (Rule::LastLoses, 10)] {
            let mut known = HashMap::new();
            for piles in (0..positions).map(|number| [number % 10, number / 10 % 10, number / 100]) {
                let (position, mut expected) =
                    (Position::new(&piles).unwrap(), piles_reached(&piles, amounts));
                assert_eq!(limit.is_over(&position), expected.is_empty());
                expected.retain(|left| !can_win(left, amounts, rule, &mut known));
                let left = |made| position.after(made).unwrap().piles().to_vec();
                assert_eq!(
                    limit.winning_moves(&position, rule).into_iter().map(left).collect::<Vec<_>>(),
                    expected
                );
                let chosen = Opponent::Perfect.choose(&limit, &position, rule, &mut dice).map(left);
                assert!(expected.is_empty() || expected.contains(&chosen.unwrap()));
            }
        }
    }
}

#[test]
fn takes_are_read_as_people_write_them() {
    for typed in [
        "1,2,3",
        "1 2 3",
        "1-3",
        "1 – 3",
        "1 to 3",
        "1..3",
        "Take 1, 2 or 3.",
        "{3, 2, 1, 1}",
        "１、２、３",
        "1\t2\t3\r\n",
        "1; 2-3",
    ] {
        assert_eq!(takes::read(typed).unwrap().amounts(), [1, 2, 3], "{typed}");
    }
    for bad in ["0", "-1", "1.5", "3-1", "1-3-4", "1024", "two", "1/2", "+1"] {
        assert_eq!(takes::read(bad), Err(TakesError::Unreadable(bad.into())));
    }
    assert_eq!(takes::read("1,000"), Err(TakesError::Unreadable("000".into())));
    assert_eq!(takes::read("1-13"), Err(TakesError::TooMany(13)));
}

#[test]
fn a_game_can_end_with_tokens_left() {
    for (rule, winner) in [("last-wins", Player::One), ("last-loses", Player::Two)] {
        let state = opened!(Nim, &format!("show=nim&piles=6&take=2,5&moves=A5&rule={rule}"));
        assert_eq!((state.game().favourite(), state.picked()), (winner, Err(Refusal::GameOver)));
    }
}

#[test]
fn an_unsolved_game_is_refused_however_it_is_asked_for() {
    for (link, problem) in [
        ("show=nim&piles=3,4&take=1,2&rule=last-loses", Problem::Unsolved),
        ("show=nim&piles=3,4&take=1,2&moves=A1&earlier=1.last-loses.none", Problem::Unsolved),
        ("show=pattern&count=2&take=1,2&rule=last-loses", Problem::Unsolved),
        ("show=turtles&rule=last-loses", Problem::LastWinsOnly),
        ("show=nim&piles=9&take=1,3&moves=A2", Problem::BadMove(1)),
        ("show=turtles&coins=HH&moves=2,2", Problem::BadMove(2)),
        ("show=turtles&coins=HH&moves=1-1-2", Problem::BadMove(1)),
    ] {
        assert_eq!(refusal(link).problem, problem, "{link}");
    }
    for (link, action) in [
        ("piles=3,4&take=1,2", nim::Action::Rule(Rule::LastLoses)),
        (
            "piles=3,4&rule=last-loses",
            nim::Action::SetUp(Position::new(&[3, 4]).unwrap(), Limit::to(&[1, 2])),
        ),
        (
            "piles=3&take=1,2&rule=last-loses",
            nim::Action::SetUp(Position::new(&[3, 1]).unwrap(), Limit::to(&[1, 2])),
        ),
    ] {
        let mut state = reopen::<Nim>(link, 0);
        let before = state.link();
        state.reduce(action);
        assert_eq!((state.link(), state.refusal), (before, Some(Refusal::Unsolved)));
    }
}

#[test]
fn the_strip_takes_only_the_right_value_and_shows_its_repeat_the_second_time() {
    let mut state = opened!(Nim, "show=nim&piles=9&take=1,3,4&panel=chart");
    for (size, value) in (0..14).zip([0, 1, 0, 1, 2, 3, 2].repeat(2)) {
        state.reduce(nim::Action::GiveValue(value + 1));
        assert_eq!((state.strip_question(), state.seen_cycle()), (Some(size), None));
        state.reduce(nim::Action::GiveValue(value));
    }
    assert_eq!(reopen::<Nim>(&state.link(), 0).seen_cycle().map(|cycle| cycle.length), Some(7));
}

#[test]
fn a_chart_of_the_minimax_losses_is_right_and_adds_up_to_the_xor_table() {
    let (mut state, mut known) = (opened!(Pattern, "show=pattern&count=3"), HashMap::new());
    for third in 0..SIDE {
        assert_eq!((state.third, state.losing_thirds()), (third, None));
        let loses = |&cell: &usize| {
            !can_win(
                &[cell / SIDE, cell % SIDE, third].map(|size| size as u16),
                None,
                Rule::LastWins,
                &mut known,
            )
        };
        for action in
            (0..SIDE * SIDE).filter(loses).map(pattern::Action::Paint).chain([pattern::Action::FillWins])
        {
            state.reduce(action);
        }
        assert_eq!(state.check(), Check::Finished);
        state.reduce(pattern::Action::Next);
    }
    assert_eq!(
        state.losing_thirds(),
        Some((0..SIDE * SIDE).map(|cell| Some((cell / SIDE) ^ (cell % SIDE))).collect())
    );
}

#[test]
fn a_wrong_claim_gets_the_move_that_refutes_it() {
    let check = |rest: &str| opened!(Pattern, &format!("show=pattern&{rest}")).check();
    let take = |pile, take| Move { pile, take };
    assert_eq!(check("strip=w"), Check::Ended(0));
    assert_eq!(check("strip=lwwwlwl"), Check::CanWin(6, take(0, 2)));
    assert_eq!(check("strip=lwwww"), Check::CannotWin(4, take(0, 1), Some(take(0, 3))));
    assert_eq!(check("strip=ww&rule=last-loses"), Check::CannotWin(1, take(0, 1), None));
    assert_eq!(check("count=2&grids=lxl"), Check::CanWin(2, take(1, 2)));
    assert_eq!(check("strip=lw"), Check::RightSoFar { coloured: 2, blank: 20 });
}

#[test]
fn any_play_of_either_game_has_a_link_that_opens_it() {
    let mut dice = Dice::new(3);
    let (mut piles, mut coins) = (opened!(Nim, "show=nim"), opened!(Turtles, "show=turtles"));
    for _ in 0..4000 {
        let made = Move { pile: dice.below(piles.game().start.piles().len()), take: dice.between(1, 4) };
        let turned =
            dice.pick(&Rules::moves(&coins.game().rules, &coins.game().position())).unwrap_or(Coins::NONE);
        let (for_piles, for_coins) = match dice.below(13) {
            0 => (
                vec![nim::Action::SetUp(piles.game().start, any_limit(&mut dice))],
                vec![turtles::Action::Rules(any(&mut dice))],
            ),
            1 => (vec![nim::Action::Rule(any(&mut dice))], vec![turtles::Action::NewRow(dice.below(40))]),
            2 => (
                vec![{
                    let (sizes, amounts) = nim::LIMITED[dice.below(4)];
                    nim::Action::SetUp(Position::new(sizes).unwrap(), Limit::to(amounts))
                }],
                vec![turtles::Action::Press(dice.below(40) as u8)],
            ),
            3 => (
                vec![nim::Action::SetUpAtRandom, nim::Action::GiveValue(dice.between(0, 1))],
                vec![turtles::Action::Review(dice.toss())],
            ),
            12 => {
                let direction = if dice.toss() { Direction::Undo } else { Direction::Redo };
                piles.undo_or_redo(direction);
                coins.undo_or_redo(direction);
                (Vec::new(), Vec::new())
            }
            4..7 => (
                vec![nim::Action::Game(any_command(&mut dice))],
                vec![turtles::Action::Game(any_command(&mut dice))],
            ),
            _ => (
                vec![nim::Action::Pick(made), nim::Action::Take],
                vec![turtles::Action::Pick(turned), turtles::Action::Turn],
            ),
        };
        for_piles.into_iter().for_each(|action| piles.reduce(action));
        for_coins.into_iter().for_each(|action| coins.reduce(action));
        assert_eq!(reopen::<Nim>(&piles.link(), 0).game(), piles.game());
        assert_eq!(reopen::<TurtleGame>(&coins.link(), 0).game(), coins.game());
    }
}

#[test]
fn the_hunts_rows_are_grouped_by_how_many_turtles_stand() {
    let nim_sum =
        |row: &u8| (1..=7).filter(|turtle| row >> (turtle - 1) & 1 == 1).fold(0, |sum, turtle| sum ^ turtle);
    let losing = |standing| (0..128).filter(|row| nim_sum(row) == 0 && row.count_ones() == standing).count();
    let shelves = opened!(LosingRows, "show=losing-rows&found=HHHHHHH,HHHTTTT").shelves();
    assert_eq!(
        shelves.iter().map(|shelf| (shelf.standing, shelf.rows.len(), shelf.total)).collect::<Vec<_>>(),
        [(0, 0, losing(0)), (3, 1, losing(3)), (4, 0, losing(4)), (7, 1, losing(7))]
    );
    assert_eq!(shelves.iter().map(|shelf| shelf.total).sum::<usize>(), (0..8).map(losing).sum::<usize>());
}

#[test]
fn the_hunt_has_sixteen_rows_and_all_are_hamming_blocks() {
    for (game, closest) in [("turning", 3), ("mock", 4)] {
        let hunt = opened!(LosingRows, &format!("show=losing-rows&game={game}&reveal=all"));
        assert_eq!((hunt.shown_rows().len(), hunt.intact_blocks(), hunt.closest()), (16, 16, Some(closest)));
    }
    assert_eq!(
        opened!(LosingRows, "show=losing-rows&found=HHHTTTT").shown_rows(),
        [Bits::of_number(0b1110000, 7)]
    );
    assert_eq!(refusal("show=losing-rows&found=HHTTTTT").name, "found");
}

#[test]
fn playing_the_computer_hides_the_working_once() {
    let opponent = Command::Opponent;
    let mut nim = opened!(Nim, "show=nim&reveal=all&panel=why");
    nim.reduce(nim::Action::Game(opponent(Opponent::Easy)));
    assert_eq!((nim.reveal, nim.panel), (nim::Reveal::Tokens, nim::Panel::Table));
    nim.reduce(nim::Action::Reveal(nim::Reveal::Sum));
    nim.reduce(nim::Action::Game(opponent(Opponent::Perfect)));
    assert_eq!(nim.reveal, nim::Reveal::Sum);
    assert_eq!(opened!(Nim, "show=nim&reveal=all&opponent=easy").reveal, nim::Reveal::Moves);

    let mut row = opened!(Turtles, "show=turtles&reveal=all");
    row.reduce(turtles::Action::Game(opponent(Opponent::Easy)));
    assert_eq!(row.reveal, turtles::Reveal::Coins);
}

#[test]
fn the_chart_draws_the_moves_from_an_example_a_claim_or_a_mistake() {
    for (link, from, reached) in [
        ("count=1&take=1,2,3", 3, &[2, 1, 0][..]),
        ("count=1&take=2,30", 21, &[19]),
        ("count=1&take=1,3,4&strip=lwlw&claim=3", 3, &[2, 0]),
        ("count=1&take=1,2,3&strip=lwl&checked=yes", 2, &[0]),
        ("count=2&take=2", 29, &[13, 27]),
        ("count=3&third=1&claim=8", 8, &[0]),
    ] {
        let chart = opened!(Pattern, &format!("show=pattern&{link}"));
        let check = chart.last_check();
        assert_eq!(
            (chart.chosen_cell(check), &chart.cells_reached(from, check)[..]),
            (from, reached),
            "{link}"
        );
    }
}
