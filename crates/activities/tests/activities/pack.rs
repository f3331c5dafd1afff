//! A lesson's pack: its numbers of copies, and its keys against brute force.

use std::collections::HashMap;

use parity_activities::{
    material::script::{LESSONS, Script},
    model::{Activity, dice::Dice, link::Params},
    questions::{LETTERS, Question, exam::Exam, unpack},
    teach::{
        lesson::{Action, Choice, Lesson},
        pack::{
            MOST_PUPILS, Meeting, Pack, Printout, answers, right_letter,
            sheet::{Problem, Sheet},
        },
    },
};
use parity_core::{Bits, Board, Parity, grundy::nim_sum};

use crate::check_questions::by_hand;

const ANY: [u16; 7] = [1, 2, 3, 4, 5, 6, 7];

fn open<A: Activity>(link: &str) -> Option<A> {
    A::open(&Params::parse(link), &mut Dice::new(1)).ok()
}

fn meetings() -> impl Iterator<Item = Meeting> {
    LESSONS.iter().flat_map(Meeting::all_of)
}

fn after(piles: &[u16], pile: usize, take: u16) -> Vec<u16> {
    let mut left = piles.to_vec();
    left[pile] -= take;
    left.sort();
    left
}

/// Searches the whole game. The last token wins.
fn wins(piles: &[u16], takes: &[u16]) -> bool {
    search(piles, takes, &mut HashMap::new())
}

fn search(piles: &[u16], takes: &[u16], known: &mut HashMap<Vec<u16>, bool>) -> bool {
    if let Some(&wins) = known.get(piles) {
        return wins;
    }
    let moves = (0..piles.len()).flat_map(|pile| takes.iter().map(move |&take| (pile, take)));
    let mut legal = moves.filter(|&(pile, take)| take <= piles[pile]);
    let wins = legal.any(|(pile, take)| !search(&after(piles, pile, take), takes, known));
    known.insert(piles.to_vec(), wins);
    wins
}

fn says(board: &Board) -> u16 {
    board.heads().fold(0, |total, head| total ^ head.number())
}

/// The same search for Turning Turtles. Bit n of `row` is turtle n.
fn turtles_win(row: u16) -> bool {
    let moves =
        (1..8).filter(|high| row >> high & 1 == 1).flat_map(|high| (0..high).map(move |low| (high, low)));
    moves.into_iter().any(|(high, low)| !turtles_win((row ^ 1 << high ^ 1 << low) & !1))
}

fn row_of(turtles: &[u16]) -> u16 {
    turtles.iter().map(|turtle| 1 << turtle).sum()
}

fn check_question(question: Question) {
    let (answer, is_even) = (question.solution(), |bits: Bits| bits.ones().is_multiple_of(2));
    let is_right = match question {
        Question::Checksum(board) => says(&board) == answer,
        Question::Flip(board, key) => {
            says(&board.turned(board.size().square(answer).unwrap())) == key.number()
        }
        Question::Xor(first, second) => first.number() ^ second.number() == answer,
        Question::Binary { number, .. } => number == answer,
        Question::NimSum(position) => !wins(&[position.piles(), &[answer]].concat(), &ANY),
        Question::Verdict(position, _) => wins(position.piles(), &ANY) == (answer == 1),
        Question::Move(position, _) => {
            !wins(&after(position.piles(), unpack(answer).pile, unpack(answer).take), &ANY)
        }
        Question::Exam(Exam::ParityBit(data, parity)) => {
            is_even(data.followed_by(answer == 1)) == (parity == Parity::Even)
        }
        Question::Exam(Exam::Block(block, _)) => {
            let mended = block.turned(usize::from(answer / 10 - 1), usize::from(answer % 10 - 1));
            (0..block.rows()).all(|row| is_even(mended.row(row)))
                && (0..block.columns()).all(|column| is_even(mended.column(column)))
        }
        Question::Exam(Exam::Vote(bits)) => {
            let ones = |three| bits.iter().skip(three * 3).take(3).filter(|&is_one| is_one).count();
            (0..bits.count() / 3).fold(0, |message, three| message * 2 + u16::from(ones(three) > 1)) == answer
        }
        Question::Exam(Exam::Check(data)) => by_hand(&data).0 == answer,
        _ => panic!("no lesson teaches {question:?}"),
    };
    assert!(is_right, "{question:?}");
}

#[test]
fn every_answer_in_a_key_agrees_with_a_search() {
    for meeting in meetings() {
        let sheet = Sheet::of(meeting.subject());
        [sheet.example, meeting.exit().1, meeting.method_example()].into_iter().for_each(check_question);
        for problem in sheet.problems() {
            match problem {
                Problem::Ask(question) => {
                    assert!(![sheet.example, meeting.exit().1].contains(&question));
                    check_question(question);
                }
                Problem::TryEachCoin(board, key) => check_question(Question::Flip(board, key)),
                Problem::FlipFromNumbers(number, key) => check_question(Question::Xor(number, key)),
                Problem::ThirdPile(first, second) | Problem::OnlyThirdPile(first, second) => {
                    let losing: Vec<u16> =
                        (0..8).filter(|&third| !wins(&[first, second, third], &ANY)).collect();
                    assert_eq!(losing, [nim_sum([first, second])]);
                }
                Problem::Traps(largest) => {
                    let all = (1..=largest)
                        .flat_map(|a| (a..=largest).flat_map(move |b| (b..=largest).map(move |c| [a, b, c])));
                    assert_eq!(
                        answers::traps(largest),
                        all.filter(|piles| !wins(piles, &ANY)).collect::<Vec<_>>()
                    );
                }
                Problem::LosingPiles(takes) => {
                    let mut lone = Vec::<bool>::new();
                    for size in 0..=answers::FAR_PILE {
                        lone.push(takes.iter().any(|&take| take <= size && !lone[usize::from(size - take)]));
                        assert_eq!(answers::game(takes).value(size) > 0, lone[usize::from(size)]);
                    }
                    let losing = (0..=answers::LAST_PILE).filter(|&size| !lone[usize::from(size)]);
                    assert_eq!(answers::losing_piles(takes), losing.collect::<Vec<_>>());
                }
                Problem::MoveWithTakes(takes, position) => {
                    let (game, piles) = (answers::game(takes), position.piles());
                    let found = game
                        .moves(&position)
                        .filter(|chosen| !wins(&after(piles, chosen.pile, chosen.take), takes));
                    let moves = answers::winning_moves(takes, &position);
                    assert!(!moves.is_empty() && found.eq(moves));
                }
                Problem::TurtleMove(standing) => {
                    let flipped = answers::turtle_move(standing);
                    assert!(flipped.len() == 2 && standing.contains(&flipped[0]));
                    assert!(!turtles_win(row_of(standing) ^ row_of(&flipped)));
                }
                Problem::FlippedTurtle(standing) => {
                    let mending: Vec<u16> =
                        (1..8).filter(|turtle| !turtles_win(row_of(standing) ^ 1 << turtle)).collect();
                    assert_eq!(mending, [nim_sum(standing.to_vec())]);
                }
                Problem::ThirdTurtle(first, second) => {
                    assert!(!turtles_win(row_of(&[first, second, nim_sum([first, second])])))
                }
                Problem::BoardsAlreadyRight(squares) => {
                    assert_eq!(
                        answers::boards_already_right(squares),
                        (1 << squares, (1 << squares) / squares)
                    );
                }
                Problem::NoCode(squares) => assert_ne!((1 << squares) % u32::from(squares), 0),
                _ => {}
            }
        }
    }
}

#[test]
fn the_losing_rows_are_counted_and_compared_rightly() {
    let losing: Vec<u16> = (0..128).map(|row| row * 2).filter(|&row| !turtles_win(row)).collect();
    let apart = losing.iter().flat_map(|one| losing.iter().map(move |other| (one ^ other).count_ones()));
    assert_eq!(answers::losing_rows().len(), losing.len());
    assert_eq!(Some(answers::rows_apart()), apart.filter(|&count| count > 0).min());
}

#[test]
fn the_printed_letters_are_those_that_a_clicker_meets() {
    let mut asked = 0;
    for meeting in meetings() {
        for index in meeting.slides() {
            let mut lesson: Lesson = open(&Lesson::link_to_step(meeting.script, index)).unwrap();
            for beat in 0..=lesson.step().reveals.len() {
                assert_eq!((lesson.index, lesson.beat), (index, beat));
                let shown = lesson.choices().iter().position(Choice::is_right).map(|place| LETTERS[place]);
                assert_eq!(right_letter(lesson.step(), beat), shown, "{} {beat}", lesson.step().id);
                asked += usize::from(shown.is_some());
                lesson.reduce(Action::Forward, &mut Dice::new(7));
            }
        }
    }
    assert!(asked > 40);
}

#[test]
fn every_pupil_is_provided_for_with_no_page_to_spare() {
    for pupils in 1..=MOST_PUPILS {
        for (printout, served) in
            [(Printout::Mat, 2), (Printout::Sheet, 1), (Printout::Slips, 4), (Printout::Cards, 2)]
        {
            assert!((pupils..pupils + served).contains(&(printout.copies(pupils) * served)));
        }
    }
    let pages = |link| open::<Pack>(link).map(|pack| pack.page_count());
    assert_eq!(pages("lesson=trick"), Some(4 + 15 + 30 + 8 + 15));
    assert_eq!(pages("lesson=circle&pupils=5"), Some(2 * (4 + 3 + 5 + 2) + 3));
    assert_eq!([pages("pupils=0"), pages("pupils=121")], [None, None]);
}

#[test]
fn the_tasters_pack_is_for_twenty_minutes() {
    let script = Script::usual();
    let slides = Meeting::all_of(script).flat_map(Meeting::slides);
    assert_eq!(slides.map(|index| script.steps[index].minutes).sum::<u8>(), 20);
}
