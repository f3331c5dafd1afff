//! What the path says to an answer.

use parity_activities::{
    games::nim::Turn,
    learn::path::{
        Challenge, Help, Kind, Outcome, Phase, Stop,
        cells::{Cell, Line},
    },
    model::layout::binary,
    questions::{Mistake, Question, unpack},
};

use super::picture::miscounted;
use crate::words::{piles::letter, sentences, t};

/// Whether the latest answer was right, if there is one to reply to, and the reply.
pub fn reply(challenge: &Challenge) -> (Option<bool>, String) {
    let last_cell = challenge.latest.map(|index| challenge.cells()[index]);
    let last_turn = challenge.game.as_ref().and_then(|nim| nim.game().turns().pop());
    match (challenge.phase(), challenge.slip(), last_turn) {
        (Phase::Done(Outcome::Right), ..) => {
            let again = if challenge.was_helped { t!(path::now_without_help) } else { "" };
            (Some(true), sentences(&[t!(path::right), &explanation(challenge), again]))
        }
        (Phase::Done(Outcome::Wrong(mistake)), ..) => (
            Some(false),
            sentences(&[t!(path::wrong), &diagnosis(challenge, mistake), &explanation(challenge)]),
        ),
        (Phase::Done(Outcome::Shown), ..) => (None, explanation(challenge)),
        (Phase::Fill(_), ..) if challenge.was_early => (None, t!(path::buttons_first).into()),
        _ if challenge.was_early && challenge.place.stop == Stop::Cards => {
            (None, t!(path::card_first).into())
        }
        _ if challenge.was_early => (None, t!(path::square_first).into()),
        (_, Some(cell), _) if last_cell == Some(cell) => {
            (Some(false), sentences(&[t!(path::wrong), &about_slip(challenge, cell)]))
        }
        (Phase::Wait, ..) => ((challenge.help() != Help::Alone).then_some(true), t!(path::move_made).into()),
        _ if challenge.has_hint => (None, String::new()),
        (.., Some(Turn { made, .. })) => {
            (None, t!(path::warden_took, count = made.take, pile = letter(made.pile)))
        }
        _ => match last_cell.filter(|_| challenge.help() != Help::Alone) {
            Some(cell) => (Some(true), about_right_cell(challenge, cell)),
            None => (None, String::new()),
        },
    }
}

/// The next question is already showing, so this must say nothing that could be taken for its answer.
fn about_right_cell(challenge: &Challenge, Cell { group, .. }: Cell) -> String {
    if challenge.help() == Help::Plain { t!(path::right).into() } else { t!(path::right_group, group) }
}

fn about_slip(challenge: &Challenge, Cell { line, group, is_one }: Cell) -> String {
    match (line, challenge.question) {
        (Line::Key, Question::Flip(_, key)) => t!(path::slip_key, key, group, is_in = is_one),
        (Line::Change, _) => t!(path::slip_change, group, differ = is_one),
        (_, Question::Move(position, _)) => {
            t!(path::slip_bundles, value = group.value(), count = position.ones_in(group))
        }
        (_, question) => {
            t!(path::slip_heads, count = question.board().map_or(0, |board| board.heads_in(group)))
        }
    }
}

/// What went wrong, where that can be told. The explanation follows it.
fn diagnosis(challenge: &Challenge, mistake: Mistake) -> String {
    let (stop, given) = (challenge.place.stop, challenge.chosen.unwrap_or(0));
    if let Some(turn) = challenge.deciding_turn() {
        return match (stop, mistake) {
            (Stop::TwoPiles, _) if turn.after.piles().contains(&0) => t!(path::left_one_pile).into(),
            (Stop::TwoPiles, _) => t!(path::left_unequal).into(),
            _ => t!(path::left_odd, groups = turn.after.nim_sum().number()),
        };
    }
    if let Some(group) = miscounted(challenge) {
        let count = challenge.question.board().map_or(0, |board| board.heads_in(group));
        return t!(path::miscounted, group, count, is_odd = count % 2 == 1);
    }
    // On the smallest boards nearly any wrong square fits some usual mistake by chance.
    let can_tell = stop >= Stop::Cards;
    match (mistake, challenge.question) {
        (_, Question::Flip(..)) if stop == Stop::Two => String::new(),
        (_, Question::Flip(_, key)) if key.number() == given && !can_tell => t!(path::keys_coin).into(),
        (Mistake::KeysCoin, _) => t!(path::keys_coin).into(),
        (Mistake::ChecksumsSquare, _) if can_tell => t!(path::said_square).into(),
        (Mistake::HeadCount, _) if can_tell => t!(path::head_count).into(),
        (Mistake::Backwards, Question::Binary { .. }) => t!(path::cards_backwards, number = given),
        (_, Question::Binary { .. }) => t!(path::cards_make, number = given),
        (Mistake::Backwards, _) if can_tell => t!(path::backwards).into(),
        (Mistake::CountedFromOne, _) if can_tell => t!(questions::from_one).into(),
        (Mistake::Carries | Mistake::Modulo, Question::Flip(..)) if can_tell => t!(path::added_rows).into(),
        (Mistake::Carries | Mistake::Modulo, _) if can_tell => t!(path::added_squares).into(),
        (_, Question::Flip(board, _)) => {
            t!(path::would_say, square = given, says = board.checksum().number() ^ given)
        }
        _ => String::new(),
    }
}

/// Why the right answer is right.
fn explanation(challenge: &Challenge) -> String {
    let (question, is_right) = (challenge.asked(), challenge.phase() == Phase::Done(Outcome::Right));
    let solution = question.solution();
    match (challenge.place.stop, question) {
        (Stop::Two, Question::Flip(..)) if solution == 0 => t!(path::two_spare).into(),
        (Stop::Two, Question::Flip(_, key)) => t!(path::two_flipped, key),
        (Stop::Two, _) => t!(path::two_reads, says = solution),
        (_, Question::Binary { number, digits }) => {
            t!(path::cards_sum, sum = number, binary = &binary(number, digits))
        }
        (stop, Question::Move(..)) if is_right => match (challenge.place.task().kind, stop) {
            (Kind::Move, _) => t!(path::all_even),
            (_, Stop::TwoPiles) => t!(path::won_by_copying),
            _ => t!(path::won_by_columns),
        }
        .into(),
        (_, Question::Move(..)) => {
            t!(path::winning_move, count = unpack(solution).take, pile = letter(unpack(solution).pile))
        }
        (_, Question::Flip(_, key)) if is_right => {
            t!(path::flipped, square = solution, groups = solution, key)
        }
        (_, Question::Flip(..)) => t!(path::to_change, groups = solution, sum = solution, square = solution),
        _ if challenge.help() == Help::Plain && is_right => t!(path::four_found).into(),
        _ if challenge.help() == Help::Plain => t!(path::four_where, square = solution),
        _ => t!(path::board_says, groups = solution, sum = solution, says = solution),
    }
}

#[cfg(test)]
mod tests {
    use parity_activities::{
        learn::path::{Action, Path, Place, challenge::Action as Try},
        model::{Activity, Named, dice::Dice},
    };
    use parity_core::Group;

    use super::{super::prompts, *};
    use crate::words::testing::{assert_complete, assert_each, heads_in, numbers_in, open};

    fn after(path: &Path, action: Try) -> Path {
        let mut path = path.clone();
        path.reduce(Action::Try(action), &mut Dice::new(1));
        path
    }

    fn assert_words_complete(path: &Path) {
        let challenge = &path.challenge;
        assert_complete(&prompts::headline(challenge));
        assert_complete(&sentences(&[&reply(challenge).1, &prompts::coaching(challenge)]));
    }

    #[test]
    fn every_task_has_words_for_each_cell_slip_hint_and_answer() {
        for place in Stop::ALL.iter().flat_map(|&stop| Place::all_of(stop)) {
            let mut path: Path = open(&Path::link_to(place));
            while let Phase::Fill(cell) = path.challenge.phase() {
                let slipped = after(&path, Try::Fill(!cell.is_one));
                let (is_right, text) = reply(&slipped.challenge);
                assert!(is_right == Some(false) && text.ends_with("Try again."), "{text}");
                if let (Line::Heads, Some(board)) = (cell.line, path.challenge.question.board()) {
                    let said = numbers_in(&text).first().copied().unwrap_or(0);
                    assert_eq!(said, heads_in(board, cell.group.value().into()), "{text}");
                }
                [&path, &slipped, &after(&path, Try::Hint)].into_iter().for_each(assert_words_complete);
                path = after(&path, Try::Fill(cell.is_one));
            }
            let hinted = after(&path, Try::Hint);
            [&path, &hinted, &after(&hinted, Try::Hint)].into_iter().for_each(assert_words_complete);

            let question = path.challenge.question;
            for given in 1..=question.largest_answer() {
                let chosen = match (question, question.board()) {
                    (Question::Binary { .. }, _) => Group::containing(given)
                        .fold(path.clone(), |path, card| after(&path, Try::TurnCard(card))),
                    (_, Some(board)) => after(&path, Try::Click(board.size().square(given).unwrap())),
                    _ => break,
                };
                let answered = after(&chosen, Try::Check);
                assert_eq!(reply(&answered.challenge).0, Some(given == question.solution()));
                assert_words_complete(&answered);
            }
        }
    }

    #[test]
    fn a_right_cell_is_named_and_its_answer_is_not_repeated() {
        assert_each(
            |link| reply(&open::<Path>(&format!("stop=eight&task=3&key=5&{link}")).challenge).1,
            &[
                ("coins=HTTHTHHT&cells=0", "*✓ You got the 4s.*"),
                ("coins=HTTHTHHH&cells=1", "*✓ You got the 4s.*"),
            ],
        );
    }

    #[test]
    fn each_usual_mistake_is_named() {
        // Its heads are on 1, 3, 6, 7, 8, 9, 14 and 15, so it says 3.
        let board = "stop=sixteen&coins=THTHTTHHHHTTTTHH";
        let first_sentences = |link: &str| {
            let challenge = open::<Path>(link).challenge;
            let Phase::Done(Outcome::Wrong(mistake)) = challenge.phase() else {
                panic!("{link} is not wrong")
            };
            diagnosis(&challenge, mistake)
        };
        assert_each(
            |answer| first_sentences(&format!("{board}&task=2&answer={answer}")),
            &[
                ("8", "That is the number of heads on the whole board. Count group by group instead."),
                ("15", "Did you add up the heads’ squares? Add up the odd groups instead."),
                ("12", "Did you read the digits backwards? The 1s are on the right."),
                ("4", "*You counted the squares from 1.* The top left square is 0."),
                ("7", "I have numbered the heads in the 4s group: *4* is even."),
            ],
        );
        assert_each(
            |answer| first_sentences(&format!("{board}&task=3&key=5&answer={answer}")),
            &[
                ("5", "That is the key’s own coin, but the rabbit cannot see which coin you flip."),
                ("3", "That is the square that the board says now."),
                ("8", "Did you add the two numbers? Compare their digits instead."),
            ],
        );
        assert_each(
            first_sentences,
            &[
                (
                    "stop=cards&task=1&number=11&answer=13",
                    "Your cards are the wrong way round, so they make *13*.",
                ),
                (
                    "stop=three-piles&task=3&piles=2,5,4&moves=B3",
                    "That leaves the *4s* odd, so the warden can win.",
                ),
            ],
        );
    }
}
