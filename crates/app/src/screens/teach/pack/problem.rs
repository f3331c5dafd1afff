//! The words and the picture of each problem on a sheet, and its solution for the key.

use parity_activities::{
    questions::Question,
    teach::pack::{
        Subject,
        answers::{self, FAR_PILE, LAST_PILE, TURTLES},
        sheet::{Claim, Problem},
    },
};
use parity_core::{
    grundy::nim_sum,
    nim::{Move, Rule},
};
use yew::prelude::*;

use super::{
    drawing::{self, empty_row, ruled, texts},
    plan::block,
    question,
};
use crate::words::{numbers, piles, sentences, t};

pub struct Wording {
    pub ask: String,
    /// Only the circle's problems have one.
    pub hint: &'static str,
    pub solution: String,
}

fn moves(moves: impl IntoIterator<Item = Move>) -> Vec<String> {
    let name =
        |chosen: Move| t!(piles::a_move_within, count = chosen.take, pile = piles::letter(chosen.pile));
    moves.into_iter().map(name).collect()
}

pub fn wording(subject: Subject, problem: Problem) -> Wording {
    let worked = |question| {
        let steps = question::working(subject, &question);
        sentences(&steps.iter().map(String::as_str).collect::<Vec<_>>())
    };
    let (ask, hint, solution) = match problem {
        Problem::Ask(question) => (question::ask(&question), "", worked(question)),
        Problem::TryEachCoin(board, key) => {
            let said = texts(board.size().squares().map(|square| board.turned(square).checksum()));
            let solution = t!(problems::try_each_solution, numbers = &said, number = board.flip_for(key));
            (t!(problems::try_each, key), "", solution)
        }
        Problem::FlipFromNumbers(number, key) => {
            (t!(problems::from_numbers, number, key), "", worked(Question::Xor(number, key)))
        }
        Problem::BoardsAlreadyRight(squares) => {
            let (boards, count) = answers::boards_already_right(squares);
            let solution = t!(problems::already_right_solution, boards, squares, count);
            (t!(problems::already_right, squares, boards), "", solution)
        }
        Problem::ThirdPile(first, second) => {
            let solution = t!(problems::third_pile_solution, sum = nim_sum([first, second]));
            (t!(problems::third_pile, first, second), "", solution)
        }
        Problem::OnlyThirdPile(first, second) => (
            t!(problems::only_third, first, second),
            t!(problems::only_third_hint),
            t!(problems::only_third_solution, number = nim_sum([first, second])),
        ),
        Problem::Traps(largest) => {
            let name = |trap: &[u16; 3]| format!("({})", texts(trap).join(", "));
            let traps: Vec<String> = answers::traps(largest).iter().map(name).collect();
            let solution = t!(problems::traps_solution, count = traps.len(), numbers = &traps);
            (t!(problems::traps, number = largest), "", solution)
        }
        Problem::CompleteBlock(block) => {
            let rows = (0..block.rows()).map(|row| texts(block.row(row).iter().map(u8::from)).concat());
            let solution = t!(problems::complete_solution, numbers = &rows.collect::<Vec<_>>());
            (t!(problems::complete).into(), "", solution)
        }
        Problem::LosingPiles(amounts) => {
            let (game, losses) = (answers::game(amounts), numbers(&answers::losing_piles(amounts)));
            let (count, wins) =
                (game.cycle().expect("a small game repeats").length, game.value(FAR_PILE) > 0);
            (
                t!(problems::losing, takes = &numbers(amounts), number = FAR_PILE),
                t!(problems::losing_hint),
                t!(problems::losing_solution, numbers = &losses, count, number = FAR_PILE, wins),
            )
        }
        Problem::Values(amounts) => {
            let game = answers::game(amounts);
            let values = texts((0..=LAST_PILE).map(|size| game.value(size)));
            let solution = t!(problems::values_solution, numbers = &values);
            (t!(problems::values, takes = &numbers(amounts)), t!(problems::values_hint), solution)
        }
        Problem::MoveWithTakes(amounts, position) => {
            let game = answers::game(amounts);
            let values: Vec<u16> = position.piles().iter().map(|&size| game.value(size)).collect();
            let (number, moves) =
                (nim_sum(values.clone()), moves(answers::winning_moves(amounts, &position)));
            (
                t!(problems::with_takes, takes = &numbers(amounts)),
                t!(problems::with_takes_hint),
                t!(problems::with_takes_solution, numbers = &numbers(&values), number, moves = &moves),
            )
        }
        Problem::EveryWinningMove(position) => {
            let moves = moves(position.winning_moves(Rule::LastWins));
            let solution = t!(problems::every_move_solution, number = position.nim_sum(), moves = &moves);
            (t!(problems::every_move).into(), t!(problems::every_move_hint), solution)
        }
        Problem::TurtleMove(standing) => {
            let (number, flipped) = (nim_sum(standing.to_vec()), numbers(&answers::turtle_move(standing)));
            (
                t!(problems::turtle_move, numbers = &numbers(standing)),
                t!(problems::turtle_move_hint),
                t!(problems::turtle_move_solution, number, numbers = &flipped),
            )
        }
        Problem::FlippedTurtle(standing) => (
            t!(problems::flipped, numbers = &numbers(standing)),
            t!(problems::flipped_hint),
            t!(problems::flipped_solution, number = nim_sum(standing.to_vec())),
        ),
        Problem::ThirdTurtle(first, second) => (
            t!(problems::third_turtle, first, second),
            t!(problems::only_third_hint),
            t!(problems::third_turtle_solution, first, second, number = nim_sum([first, second])),
        ),
        Problem::CountLosingRows => {
            let count = answers::losing_rows().len();
            let solution = t!(problems::count_rows_solution, count);
            (t!(problems::count_rows, number = TURTLES, count), t!(problems::count_rows_hint), solution)
        }
        Problem::RowsApart => {
            let solution = t!(problems::apart_solution, count = answers::rows_apart());
            (t!(problems::apart).into(), t!(problems::apart_hint), solution)
        }
        Problem::NoCode(squares) => {
            let solution = t!(problems::no_code_solution, squares, boards = 1usize << squares);
            (t!(problems::no_code, squares), t!(problems::no_code_hint), solution)
        }
        Problem::Explain(claim) => {
            let (ask, hint, solution) = explanation(claim);
            (ask.into(), hint, solution.into())
        }
    };
    Wording { ask, hint, solution }
}

fn explanation(claim: Claim) -> (&'static str, &'static str, &'static str) {
    match claim {
        Claim::OneCoinIsEnough => (t!(problems::one_coin), "", t!(problems::one_coin_solution)),
        Claim::OnlyOneFlipWorks => (t!(problems::only_flip), "", t!(problems::only_flip_solution)),
        Claim::TwoErrorsHide => (t!(problems::two_errors), "", t!(problems::two_errors_solution)),
        Claim::BlockLocates => (t!(problems::locates), "", t!(problems::locates_solution)),
        Claim::VotingCosts => (t!(problems::voting), "", t!(problems::voting_solution)),
        Claim::VotingFails => (t!(problems::outvoted), "", t!(problems::outvoted_solution)),
        Claim::BlockCanBeFooled => (t!(problems::fool), "", t!(problems::fool_solution)),
        Claim::MistypingShows => (t!(problems::mistyped), "", t!(problems::mistyped_solution)),
        Claim::WeightsDiffer => (t!(problems::weights), "", t!(problems::weights_solution)),
        Claim::SumMisses => (t!(problems::sum_misses), "", t!(problems::sum_misses_solution)),
        Claim::ResendingWorks => (t!(problems::resending), "", t!(problems::resending_solution)),
        Claim::OneDigitShows => (t!(problems::one_digit), "", t!(problems::one_digit_solution)),
        Claim::OddlyManyMoves => {
            (t!(problems::odd_moves), t!(problems::every_move_hint), t!(problems::odd_moves_solution))
        }
    }
}

/// What the pupil works on. A problem that has nothing gets lines to write on.
pub fn picture(subject: Subject, problem: Problem) -> Option<Html> {
    let strip = || ruled("leaf-strip", &texts(0..=LAST_PILE), &[empty_row("")]);
    Some(match problem {
        Problem::Ask(question) => question::with_table(subject, &question, false),
        Problem::TryEachCoin(board, key) => {
            let tries = ruled("", &texts(board.size().squares()), &[empty_row(t!(sheets::row_board))]);
            block("leaf-row", [drawing::coins(&board, Some(key)), tries])
        }
        Problem::FlipFromNumbers(number, key) => question::table(subject, &Question::Xor(number, key), false),
        Problem::ThirdPile(first, second) => {
            ruled("", &question::columns(3), &[empty_row(first), empty_row(second), empty_row("?")])
        }
        Problem::CompleteBlock(block) => drawing::bits(&block, false),
        Problem::LosingPiles(_) | Problem::Values(_) => strip(),
        Problem::MoveWithTakes(_, position) | Problem::EveryWinningMove(position) => {
            drawing::piles(&position)
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use parity_activities::teach::pack::sheet::Sheet;

    use super::*;
    use crate::words::testing::assert_complete;

    fn all_words(subject: Subject) -> String {
        let sheet = Sheet::of(subject);
        let problems = sheet.problems().into_iter().chain([Problem::Ask(sheet.example)]);
        let words =
            problems.map(|problem| wording(subject, problem)).flat_map(|words| [words.ask, words.solution]);
        words.inspect(|text| assert_complete(text)).collect::<Vec<_>>().join(" ").to_lowercase()
    }

    #[test]
    fn a_sheet_and_its_key_use_no_word_that_its_lesson_did_not_teach() {
        for (subject, untaught) in [
            (Subject::Trick, &["xor", "binary", "checksum", "nim"][..]),
            (Subject::Why, &["checksum", "nim"]),
            (Subject::Nim, &["xor", "token loses", "board"]),
            (Subject::Errors, &["xor", "hamming", "checksum"]),
            (Subject::CheckDigits, &["xor", "hamming", "board"]),
            (Subject::CircleGames, &["grundy", "hamming", "board"]),
            (Subject::CircleCodes, &["checksum"]),
        ] {
            let words = all_words(subject);
            assert_eq!(untaught.iter().find(|&word| words.contains(word)), None, "{subject:?}");
        }
    }

    #[test]
    fn every_problem_of_the_circle_has_a_hint() {
        for subject in [Subject::CircleGames, Subject::CircleCodes] {
            assert!(
                Sheet::of(subject)
                    .problems()
                    .iter()
                    .all(|&problem| !wording(subject, problem).hint.is_empty())
            );
        }
    }
}
