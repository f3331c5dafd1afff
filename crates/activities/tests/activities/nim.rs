use std::collections::{HashMap, HashSet};

use parity_activities::{
    games::nim::{Action, Limit, Nim, Pairs, Refusal, harder, link_from_board},
    model::{
        Direction, DynActivity, Named, Undoable,
        dice::Dice,
        game::{Command, Opponent, Player},
    },
    teachable::{Cue, Show, Teachable},
};
use parity_core::{
    Group, Size,
    grundy::Takes,
    nim::{IllegalMove, Move, Position, Rule},
};

use crate::support::{can_win, opened, refusal, reloaded};

fn take(nim: &mut Undoable<Nim>, pile: usize, take: u16) {
    nim.reduce(Action::Pick(Move { pile, take }));
    nim.reduce(Action::Take);
}

#[test]
fn perfect_never_lets_a_win_go_and_every_level_moves_legally() {
    let mut dice = Dice::new(7);
    for _ in 0..3000 {
        let piles: Vec<u16> = (0..dice.between(1, 5)).map(|_| dice.between(1, 6)).collect();
        let (position, rule) = (Position::new(&piles).unwrap(), dice.pick(Rule::ALL).unwrap());
        for &level in &Opponent::ALL[1..] {
            let after =
                position.after(level.choose(&Limit::None, &position, rule, &mut dice).unwrap()).unwrap();
            assert!(level != Opponent::Perfect || after.mover_wins(rule) != position.mover_wins(rule));
        }
    }
}

#[test]
fn perfect_varies_small_moves_when_lost() {
    let (lost, mut dice) = (Position::new(&[1, 3, 5, 7]).unwrap(), Dice::new(8));
    let moves: HashSet<Move> = (0..100)
        .filter_map(|_| Opponent::Perfect.choose(&Limit::None, &lost, Rule::LastWins, &mut dice))
        .collect();
    assert_eq!(moves.len(), 6);
    assert!(moves.iter().all(|small| small.take <= 2));
}

#[test]
fn a_delayed_move_is_dropped_unless_it_is_still_the_computers_turn() {
    let interruptions: [fn(&mut Undoable<Nim>); 3] = [
        |nim| nim.undo_or_redo(Direction::Undo),
        |nim| nim.reduce(Action::Game(Command::Rewind(0))),
        |nim| nim.reduce(Action::Game(Command::ComputerMoves)),
    ];
    for interrupt in interruptions {
        let mut nim = opened!(Nim, "show=nim&opponent=perfect");
        take(&mut nim, 0, 1);
        interrupt(&mut nim);
        let game = nim.game().clone();
        nim.reduce(Action::Game(Command::ComputerMoves));
        assert_eq!(*nim.game(), game);
    }
}

#[test]
fn a_delayed_move_follows_the_rule_that_was_chosen_meanwhile() {
    let mut nim = opened!(Nim, "show=nim&piles=1,3&opponent=perfect");
    take(&mut nim, 1, 1);
    nim.reduce(Action::Rule(Rule::LastLoses));
    nim.reduce(Action::Game(Command::ComputerMoves));
    assert_eq!(nim.game().position().piles(), [1, 0]);
}

#[test]
fn undo_returns_to_the_persons_turn_even_after_a_reload() {
    let mut nim = opened!(Nim, "show=nim&opponent=easy&first=computer&moves=A1,B1,C1,B1,C1");
    for moves in [3, 1, 1] {
        nim.undo_or_redo(Direction::Undo);
        assert_eq!((nim.game().moves.len(), nim.game().mover()), (moves, Player::You));
    }
}

#[test]
fn taking_twice_moves_once() {
    let mut nim = opened!(Nim, "show=nim");
    take(&mut nim, 2, 1);
    nim.reduce(Action::Take);
    assert_eq!(nim.game().position().piles(), [3, 5, 6]);
}

#[test]
fn illegal_moves_are_refused_with_their_reason() {
    let mut nim = opened!(Nim, "show=nim");
    for (count, refusal) in [
        ("", Refusal::NoCount),
        ("1.5", Refusal::NotWhole),
        ("-2", Refusal::Illegal(IllegalMove::TakesNothing)),
        ("4", Refusal::Illegal(IllegalMove::TakesTooMany)),
        ("65537", Refusal::Illegal(IllegalMove::TakesTooMany)),
    ] {
        nim.reduce(Action::TypeCount(count.into()));
        nim.reduce(Action::Take);
        assert_eq!((nim.refusal, nim.count.as_str(), nim.game().moves.len()), (Some(refusal), count, 0));
    }
}

#[test]
fn a_count_may_be_typed_in_any_script() {
    let mut nim = opened!(Nim, "show=nim&piles=20");
    nim.reduce(Action::TypeCount(" ١٢".into()));
    assert_eq!(nim.picked(), Ok(Move { pile: 0, take: 12 }));
}

#[test]
fn missed_wins_follow_the_rule() {
    let missed =
        |link| opened!(Nim, link).game().turns().iter().map(|turn| turn.missed_win).collect::<Vec<_>>();
    assert_eq!(missed("show=nim&moves=A1,C2,B1"), [false, false, true]);
    assert_eq!(missed("show=nim&piles=1,2&moves=B1"), [false]);
    assert_eq!(missed("show=nim&piles=1,2&moves=B1&rule=last-loses"), [true]);
}

#[test]
fn new_terms_leave_past_moves_as_they_were() {
    let mut nim = opened!(Nim, "show=nim&piles=1,2,1&moves=C1,B1");
    let turns = nim.game().turns();
    nim.reduce(Action::Rule(Rule::LastLoses));
    nim.reduce(Action::Game(Command::Opponent(Opponent::Perfect)));
    assert_eq!(
        nim.link(),
        "show=nim&piles=1,2,1&moves=C1,B1&rule=last-loses&opponent=perfect&earlier=2.last-wins.none&reveal=none"
    );
    assert_eq!((nim.game().turns(), nim.game().mover()), (turns, Player::You));
}

#[test]
fn a_finished_game_gets_no_new_winner() {
    let mut nim = opened!(Nim, "show=nim&piles=2&moves=A2");
    nim.reduce(Action::Game(Command::Opponent(Opponent::Perfect)));
    assert_eq!(nim.game().position().piles(), [2]);
    nim.undo_or_redo(Direction::Undo);
    assert_eq!((nim.game().moves.len(), nim.game().favourite()), (1, Player::One));
}

#[test]
fn earlier_terms_must_fit_the_moves() {
    for rest in ["A1&earlier=2.last-wins.easy", "A2&earlier=1.last-wins.easy", "A1&earlier=1.last-wins"] {
        assert_eq!(refusal(&format!("show=nim&piles=2&moves={rest}")).name, "earlier");
    }
}

#[test]
fn no_run_of_actions_rewrites_a_move_and_the_link_restores_every_step() {
    let mut dice = Dice::new(11);
    let mut nim = opened!(Nim, "show=nim");
    for _ in 0..5000 {
        let before = nim.game().turns();
        match dice.below(8) {
            0 => nim.reduce(Action::Rule(dice.pick(Rule::ALL).unwrap())),
            1 => nim.reduce(Action::Game(Command::Opponent(dice.pick(Opponent::ALL).unwrap()))),
            2 => nim.reduce(Action::Game(Command::Rewind(dice.below(20)))),
            3 => nim.reduce(Action::Game(Command::ComputerMoves)),
            _ => take(&mut nim, dice.below(3), 1),
        }
        assert!(before.iter().zip(nim.game().turns()).all(|(was, is)| *was == is), "{}", nim.link());
        assert_eq!(opened!(Nim, &nim.link()).game(), nim.game());
    }
}

#[test]
fn a_boards_checksum_is_the_nim_sum_of_its_heads() {
    let mut dice = Dice::new(9);
    for _ in 0..200 {
        let board = dice.board(Size::new(16).unwrap());
        let nim = opened!(Nim, &link_from_board(&board).unwrap());
        assert_eq!(
            (nim.game().position().nim_sum().number(), nim.source()),
            (board.checksum().number(), Some(board))
        );
    }
}

#[test]
fn every_bundle_has_one_partner_or_is_the_leftover_of_an_odd_column() {
    for number in 0..4096 {
        let piles = [number % 8, number / 8 % 8, number / 64 % 8, number / 512];
        let (position, odd) = (Position::new(&piles).unwrap(), piles.iter().fold(0, |sum, size| sum ^ size));
        for value in [1, 2, 4] {
            let pairs = Pairs::of(&position, Group::new(value).unwrap());
            assert_eq!(pairs.leftover.is_some(), odd & value != 0);
            for (pile, size) in piles.iter().enumerate() {
                let partner = pairs.partner(pile);
                let places = u8::from(partner.is_some()) + u8::from(pairs.leftover == Some(pile));
                assert_eq!(places, u8::from(size & value != 0));
                assert!(partner.is_none_or(|other| other != pile && pairs.partner(other) == Some(pile)));
            }
        }
    }
}

#[test]
fn showing_pairs_changes_neither_link_nor_facts_and_outlasts_a_reload() {
    let mut nim = opened!(Nim, "show=nim&reveal=bundles");
    let before = (nim.link(), nim.facts());
    nim.update(|nim, dice| nim.give_cue(Cue::Show(Show::Pairs), dice)).unwrap();
    assert_eq!((nim.link(), nim.facts()), before);
    take(&mut nim, 0, 1);
    assert!(!opened!(Nim, &nim.link()).shows_pairs);
    assert!(reloaded(&nim).shows_pairs);
}

fn person_can_win(nim: &Nim) -> bool {
    let game = nim.game();
    can_win(game.position().piles(), game.rules.takes().map(Takes::amounts), game.rule, &mut HashMap::new())
        == (game.mover() == Player::You)
}

#[test]
fn harder_games_lead_from_the_easy_computer_to_the_other_rule_and_each_can_be_won() {
    for (start, games) in [("piles=5,5", 5), ("piles=21&take=1,2,3", 3), ("piles=9&take=2,3", 1)] {
        let (mut nim, mut offered) = (opened!(Nim, &format!("show=nim&{start}&opponent=easy")), 0);
        for level in [Opponent::Medium, Opponent::Perfect] {
            nim.reduce(Action::Game(Command::MoveUp));
            assert!(nim.game().opponent == level && person_can_win(&nim));
        }
        while let Some(harder) = harder(nim.game()) {
            nim.reduce(Action::PlayHarder(harder));
            assert!(nim.game().moves.is_empty() && person_can_win(&nim), "{}", nim.link());
            offered += 1;
        }
        assert_eq!((offered, nim.game().rule == Rule::LastLoses), (games, games != 3), "{start}");
    }
}

#[test]
fn a_rematch_swaps_the_first_move_only_if_the_game_could_not_be_won() {
    for (game, mover) in [
        ("piles=1,1&moves=A1,B1", Player::Computer),
        ("piles=2&moves=A1,A1", Player::You),
        ("piles=2&moves=A2&first=computer", Player::You),
        ("piles=1&moves=A1&rule=last-loses", Player::Computer),
    ] {
        let mut nim = opened!(Nim, &format!("show=nim&opponent=perfect&{game}"));
        nim.reduce(Action::Game(Command::Rematch));
        assert!(nim.game().mover() == mover && person_can_win(&nim), "{game}");
    }
}
