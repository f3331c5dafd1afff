use parity_activities::{
    games::nim::Nim,
    groups::board::Chessboard,
    learn::practice::Practice,
    model::{
        Activity, Named,
        dice::Dice,
        link::{Faces, Params, SetError},
        typed,
    },
    questions::{
        Question, Topic,
        attempt::{Action, Attempt, HINTS},
        exam::{Exam, pack_place},
        mark, pack, usual_mistakes,
    },
};
use parity_core::{Board, nim::Move};

use super::{
    faces, feedback, piles, questions, quoted, refusals, sentences, t, testing,
    testing::{assert_complete, assert_each, heads, heads_in, numbers_in, xor},
};

fn question(written: &str) -> Question {
    Question::read(written).unwrap_or_else(|| panic!("{written} is no question"))
}

/// The reply to typing `entry` and pressing Check.
fn reply_to(question: Question, entry: &str) -> String {
    let mut attempt = Attempt::new(question);
    attempt.reduce(Action::Type(entry.into()));
    attempt.reduce(Action::Check);
    match attempt.refusal {
        Some(refusal) => feedback::refusal(&attempt, refusal),
        None => feedback::lines(&attempt).join("\n"),
    }
}

/// Everything that can be entered as an answer, and the usual mistakes.
fn answers(question: &Question) -> Vec<u16> {
    let mut answers: Vec<u16> = match question {
        Question::Move(position, _) => (position.piles().iter().enumerate())
            .flat_map(|(pile, &size)| (1..=size).map(move |take| pack(Move { pile, take })))
            .collect(),
        Question::Exam(Exam::Block(block, _)) => (1..=block.rows())
            .flat_map(|byte| (1..=block.columns()).map(move |bit| pack_place(byte, bit)))
            .collect(),
        _ if questions::choices(question).is_some() => vec![0, 1],
        _ => (0..=question.largest_answer()).collect(),
    };
    answers.extend(usual_mistakes(question).iter().map(|&(_, answer)| answer));
    answers
}

#[test]
fn plurals_and_lists_are_english() {
    let position = typed::piles::read("1 5 21").unwrap();
    let spoken = [0, 1, 2].map(|pile| piles::spoken(&position, pile, false, false));
    assert_eq!(spoken, ["Pile A, 1 token.", "Pile B, 5 tokens.", "Pile C, 21 tokens."]);
    assert_eq!(t!(path::left_odd, groups = 7), "That leaves the *4s, 2s and 1s* odd, so the warden can win.");
}

#[test]
fn sentences_are_spaced_except_after_chinese_punctuation() {
    assert_eq!(sentences(&["", "One.", "", "Two."]), "One. Two.");
    assert_eq!(sentences(&["*对。*", "好。"]), "*对。*好。");
}

#[test]
fn a_long_quotation_is_cut_between_characters() {
    assert_eq!(quoted(&"é".repeat(24)), format!("“{}”", "é".repeat(24)));
    assert_eq!(quoted(&"é".repeat(25)), format!("“{}…”", "é".repeat(24)));
}

#[test]
fn every_question_is_asked_hinted_and_solved_with_coins_and_with_bits() {
    for &topic in Topic::ALL {
        assert_complete(questions::topic(topic));
    }
    for shown in [Faces::Coins, Faces::Bits] {
        faces::set(shown);
        for question in testing::questions() {
            let mut attempt = Attempt::new(question);
            let mut said = vec![
                questions::ask(&question),
                questions::given(&question).into(),
                questions::instruction(&question),
            ];
            assert!(feedback::lines(&attempt).is_empty());
            for hint in 1..=HINTS {
                attempt.reduce(Action::Hint);
                let help = feedback::lines(&attempt).concat();
                assert_eq!(help.contains("The answer is"), hint == HINTS, "{help}");
                said.push(help);
            }
            for text in said {
                assert_complete(&text);
                assert!(shown == Faces::Coins || !text.to_lowercase().contains("head"), "{text}");
            }
        }
    }
}

#[test]
fn every_answer_gets_its_verdict_and_every_mistake_a_diagnosis() {
    for question in testing::questions() {
        for given in answers(&question) {
            let lines = feedback::lines(&Attempt { given: Some(given), ..Attempt::new(question) });
            lines.iter().for_each(|line| assert_complete(line));
            match mark(&question, given) {
                Ok(()) => assert!(lines[0].starts_with("*✓") && lines.len() == 2, "{lines:?}"),
                Err(mistake) => {
                    assert!(lines[0].starts_with('✕') && lines.len() == 1, "{lines:?}");
                    assert_complete(feedback::mistake_name(mistake));
                }
            }
        }
    }
}

#[test]
fn a_tip_is_said_once_when_a_hint_follows_a_wrong_answer() {
    for question in testing::questions() {
        for (given, hints) in [(0, 1), (1, 1), (0, 2), (1, 2)] {
            let attempt = Attempt { given: Some(given), hints, ..Attempt::new(question) };
            if answers(&question).contains(&given) && !attempt.is_finished() {
                let said = feedback::lines(&attempt).concat();
                assert_eq!(said.matches(feedback::nudge(&question)).count(), 1, "{said}");
            }
        }
    }
}

#[test]
fn the_numbers_in_a_worked_solution_agree_with_a_count() {
    let binary = |number: usize| format!("{number:b}").parse::<usize>().unwrap();
    let xor_of = |terms: &[usize]| {
        let total = xor(terms.iter().copied());
        terms.iter().map(|&term| binary(term)).chain([binary(total), total]).collect::<Vec<_>>()
    };
    let counts = |board: &Board| {
        let groups = (0..board.size().digits()).rev().map(|bit| 1 << bit);
        let total = xor(heads(board));
        let odd = groups.clone().filter(|&group| heads_in(board, group) % 2 == 1);
        let sum = odd.chain([total]).filter(|_| total.count_ones() > 1);
        groups.flat_map(|group| [heads_in(board, group), group]).chain(sum).chain([total]).collect::<Vec<_>>()
    };
    for question in testing::questions() {
        let expected = match &question {
            Question::Parity(board, group) => {
                vec![group.value().into(), heads_in(board, group.value().into())]
            }
            Question::Xor(first, second) => xor_of(&[first.number().into(), second.number().into()]),
            Question::Checksum(board) | Question::Turned(board) => counts(board),
            Question::Flip(board, key) => {
                let (key, flip) = (key.number().into(), xor(heads(board)) ^ usize::from(key.number()));
                // Several groups are named, and then added.
                let groups =
                    (0..6).rev().map(|bit| 1 << bit).filter(|group| flip & group != 0 && flip != *group);
                [counts(board), vec![key], groups.clone().chain(groups).collect(), vec![flip]].concat()
            }
            Question::NimSum(position) => {
                let sizes = || position.piles().iter().map(|&size| usize::from(size));
                sizes().map(binary).chain([xor(sizes())]).collect()
            }
            _ => continue,
        };
        let working = questions::working(&question);
        assert_eq!(numbers_in(&working), expected, "{working}");
    }
}

#[test]
fn worked_solutions_read_exactly() {
    assert_each(
        |written| questions::working(&question(written)),
        &[
            (
                "flip.01011100.5",
                "Heads: 2 in the 4s, 1 in the 2s and 3 in the 1s. Add the odd groups: 2 + 1 = *3*, so the board says 3. The key is 5. The 4s and 2s must change. 4 + 2 = *6*.",
            ),
            (
                "move..0.3.5.7",
                "In binary: 011, 101 and 111. The odd columns add up to 1. Leave 2 in pile A to make every column even.",
            ),
        ],
    );
    assert_eq!(
        questions::working(&Question::Binary { number: 6, digits: 6 }),
        "4 + 2 = *6*, so 6 is 000110 in binary."
    );
    assert_eq!(
        questions::right_answers(&question("move..0.3.5.7")),
        ["Take 1 from A", "Take 1 from B", "Take 1 from C"]
    );
}

#[test]
fn an_entry_that_is_no_square_is_refused_with_its_cause() {
    assert_each(
        |entry| reply_to(question("flip.01011100.5"), entry),
        &[
            ("", "Enter an answer first."),
            ("110", "Is that binary? Write it as an ordinary number, from 0 to 7."),
            ("101", "Is that binary? Write it as an ordinary number, from 0 to 7."),
            ("8", "“8” is not a whole number from 0 to 7."),
            ("<b>", "“<b>” is not a whole number from 0 to 7."),
        ],
    );
    assert_each(
        |entry| reply_to(question("move..0.3.5.7"), entry),
        &[("0", "A move must take at least one token."), ("4", "Pile A has only 3 tokens.")],
    );
}

#[test]
fn check_digits_and_sums_are_worked_and_diagnosed() {
    const BARCODE: &str = "check-digit..9.7.8.0.3.0.6.4.0.6.1.5";
    const ISBN: &str = "check-digit..0.8.0.4.4.2.9.5.7";
    assert_each(
        |written| questions::working(&question(written)),
        &[
            (
                BARCODE,
                "Multiply and add: 9 + 21 + 8 + 0 + 3 + 0 + 6 + 12 + 0 + 18 + 1 + 15 = 93. 93 + *7* = 100, which is a multiple of 10.",
            ),
            (
                ISBN,
                "Multiply and add: 0 + 72 + 0 + 28 + 24 + 10 + 36 + 15 + 14 = 199. 199 + *10* = 209, which is a multiple of 11. Ten is written X.",
            ),
            (
                "check-digit..1.0.0.0.0.0.0.0.6",
                "Multiply and add: 10 + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 12 = 22. That is already a multiple of 11, so add 0.",
            ),
            (
                "sum..200.100.7",
                "Add the bytes: 200 + 100 + 7 = 307. 307 = 1 × 256 + 51, so the remainder is 51.",
            ),
        ],
    );
    assert!(reply_to(question(ISBN), "10").starts_with("*✓ X is right.*"));
    assert_eq!(reply_to(question(ISBN), "y"), "“y” is not a digit from 0 to 9, or X.");
    assert_each(
        |entry| reply_to(question("check-digit..5.1.0.0.0.0.0.0.0.0.0.0"), entry),
        &[
            (
                "8",
                "✕ 8 is not right. Look for one of these slips: *Giving the total* or *Giving the remainder*.",
            ),
            ("4", "✕ 4 is not right. Look for one of these slips: *Reversed weights* or *No weights*."),
            ("x", "“x” is not a whole number from 0 to 9."),
        ],
    );
}

#[test]
fn every_kind_of_question_refuses_nonsense() {
    for question in testing::questions() {
        for entry in ["", "q", "99999", "1111111111111"] {
            let reply = reply_to(question, entry);
            assert_complete(&reply);
            assert!(question.topic() == Topic::Binary || !reply.contains(['✓', '✕']), "{reply}");
        }
    }
}

#[test]
fn an_answer_that_two_mistakes_would_give_is_blamed_on_neither() {
    let practice: Practice = testing::open("seed=1234&topic=checksum&level=2&question=1");
    assert_eq!(
        reply_to(practice.attempt.question, "٥"),
        "✕ 5 is not right. The first group that your answer gets wrong is the *1s*."
    );
}

#[test]
fn refused_text_is_told_its_cause() {
    assert_each(
        |text| refusals::coins(&typed::coins::read_board(text).unwrap_err()),
        &[
            ("", "Nothing was entered. Write H for heads and T for tails."),
            ("H", "That is 1 coin. The smallest size is 2."),
            ("HTHTH", "That is 5 coins. The nearest sizes are 4 and 8."),
            ("HTHT\nHTH\nHTHT\nHTHT", "Row 2 is short: it has 3 coins, not 4."),
            ("H T Q T", "“Q” in row 1, position 3, is not a coin. Use H and T, or 1 and 0."),
        ],
    );
    assert_each(
        |text| refusals::piles(&typed::piles::read(text).unwrap_err()),
        &[
            ("", "Nothing was entered. Write the pile sizes, such as 3, 5, 7."),
            ("3 -5", "A pile cannot be negative: “-5”."),
            ("3 2.5", "“2.5” is not a whole number."),
            ("0 0", "There are no tokens. At least one pile needs one."),
        ],
    );
    let titles = ["a", "b", "c", "d"].map(String::from);
    assert_eq!(refusals::skipped(&titles), "Skipped “a”, “b”, “c” and 1 more line as titles.");
    assert_eq!(refusals::skipped(&titles[..1]), "Skipped “a” as a title.");
}

#[test]
fn every_sample_of_refused_text_gets_a_whole_sentence() {
    let samples: serde_json::Value =
        serde_json::from_str(include_str!("../../../../tests/samples/inputs.json")).unwrap();
    let texts = (samples.as_object().unwrap().values().filter_map(|kind| kind.as_array()).flatten())
        .filter_map(|sample| sample["typed"].as_str());
    let mut refused = 0;
    for text in texts {
        let coins = typed::coins::read_board(text).err().map(|error| refusals::coins(&error));
        let piles = typed::piles::read(text).err().map(|error| refusals::piles(&error));
        for message in coins.into_iter().chain(piles) {
            assert!(message.ends_with(['.', '?']) && !message.contains(char::is_control), "{message:?}");
            refused += 1;
        }
    }
    assert!(refused > 20);
}

#[test]
fn every_fault_in_a_lesson_file_has_its_own_sentence() {
    use SetError::*;
    let errors = [
        NotASet,
        Newer,
        TooLarge,
        CutShort,
        TooManySteps,
        BadLine(7),
        LongLine(7),
        BadStep(7),
        NoSteps,
        NoQuestions,
    ];
    let messages = std::collections::BTreeSet::from(errors.map(refusals::set));
    messages.iter().for_each(|message| assert_complete(message));
    assert_eq!(messages.len(), errors.len());
}

#[test]
fn a_refused_link_names_its_parameter() {
    fn refusal<A: Activity>(link: &str) -> String {
        refusals::link(&A::open(&Params::parse(link), &mut Dice::new(1)).err().expect(link), |_| None)
    }
    assert_each(
        refusal::<Chessboard>,
        &[
            (
                "coins=HTTH&key=9",
                "This link was not opened: key cannot be “9”. It must be a whole number from 0 to 3.",
            ),
            (
                "coins=HTTH&reveal=x",
                "This link was not opened: reveal cannot be “x”. It must be none, groups, checksum or all.",
            ),
            (
                "coins=HTTH&group=3",
                "This link was not opened: group cannot be “3”. It must be a power of two, less than the number of squares.",
            ),
            (
                "coins=HTT",
                "This link was not opened: coins cannot be “HTT”. That is 3 coins. The nearest sizes are 2 and 4.",
            ),
        ],
    );
    assert_eq!(
        refusal::<Nim>("piles=1,2&moves=A2"),
        "This link was not opened: moves cannot be “A2”. Move 1 is not a legal move. A1 means one token from the first pile."
    );
    assert_eq!(
        refusal::<Practice>("v=1&seed=7&topic=binary"),
        "This link was not opened: topic cannot be “binary”. The link also says v=1, and that version has only the first eight topics and levels 1 to 3. Change it to v=2."
    );
}
