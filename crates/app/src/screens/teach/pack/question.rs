//! A question on paper, with a table and a working in the words that its lesson taught.

use parity_activities::{
    questions::{Question, check::Data, exam::Exam, unpack},
    teach::pack::Subject,
};
use parity_core::Group;
use yew::prelude::*;

use super::{
    drawing::{self, Row, empty_row, ruled, texts},
    plan::block,
};
use crate::words::{check, exam, group_name, piles::letter, questions, sentences, t};

/// Whether the lesson finds the flip by naming groups, and not by XOR.
fn names_groups(subject: Subject) -> bool {
    matches!(subject, Subject::Taster | Subject::Trick)
}

pub fn ask(question: &Question) -> String {
    match *question {
        Question::Binary { number, .. } => t!(sheets::ask_binary, number),
        Question::Exam(exam) => sentences(&[exam::given(&exam), exam::ask(&exam)]),
        Question::Move(..) | Question::Verdict(..) => {
            sentences(&[questions::given(question), &questions::ask(question)])
        }
        _ => questions::ask(question),
    }
}

pub fn picture(question: &Question) -> Html {
    match *question {
        Question::Flip(board, key) => drawing::coins(&board, Some(key)),
        Question::Exam(Exam::Block(bits, _)) => drawing::bits(&bits, true),
        Question::Exam(Exam::ParityBit(data, _)) => {
            ruled("", &texts(1..=data.count() + 1), &[(String::new(), texts(data.iter().map(u8::from)))])
        }
        Question::Exam(Exam::Vote(received)) => {
            ruled("leaf-threes", &exam::threes(received), &[empty_row("")])
        }
        Question::Exam(Exam::Check(data)) => check_table(&data, false),
        _ => {
            let coins = question.board().map(|board| drawing::coins(board, None));
            coins.or(question.position().map(drawing::piles)).unwrap_or_default()
        }
    }
}

fn check_table(data: &Data, is_filled: bool) -> Html {
    if data.is_sum() {
        let bytes = texts(data.values());
        return ruled("leaf-bytes", &vec![String::new(); bytes.len()], &[(String::new(), bytes)]);
    }
    let products = if is_filled { check::products(data) } else { Vec::new() };
    ruled(
        "leaf-digits",
        &texts(data.values()),
        &[(String::new(), check::weights(data)), (String::new(), products)],
    )
}

pub fn with_table(subject: Subject, question: &Question, is_filled: bool) -> Html {
    match question {
        Question::Exam(Exam::Check(data)) => block("leaf-row", [check_table(data, is_filled)]),
        _ => block("leaf-row", [picture(question), table(subject, question, is_filled)]),
    }
}

pub fn columns(count: u8) -> Vec<String> {
    Group::lowest(count).map(group_name).collect()
}

/// The headings of the rows in which a flip is worked out.
pub fn flip_rows(subject: Subject) -> [&'static str; 4] {
    if names_groups(subject) {
        [t!(sheets::row_heads), t!(sheets::row_board), t!(sheets::row_key), t!(pack::row_change)]
    } else {
        [t!(sheets::row_heads), t!(sheets::row_board), t!(sheets::row_key), t!(questions::xor)]
    }
}

pub fn table(subject: Subject, question: &Question, is_filled: bool) -> Html {
    let groups = Group::lowest(question.columns());
    let marks = if names_groups(subject) { ["–", "✓"] } else { ["0", "1"] };
    let digits = |name: &str, number: u16| -> Row {
        (name.into(), texts(groups.clone().map(|group| marks[usize::from(group.contains(number))])))
    };
    let ([heads, says, needed, change], mut rows) = (flip_rows(subject), Vec::new());
    if let Some(board) = question.board() {
        rows.push((heads.into(), texts(groups.clone().map(|group| board.heads_in(group)))));
        rows.push(digits(says, board.checksum().number()));
    }
    if let Some(position) = question.position() {
        rows.extend(position.piles().iter().enumerate().map(|(pile, &size)| digits(letter(pile), size)));
        rows.push(digits(t!(sheets::row_odd), position.nim_sum().number()));
    }
    match *question {
        Question::Exam(_) => return Html::default(),
        Question::Flip(_, key) => {
            rows.extend([digits(needed, key.number()), digits(change, question.solution())])
        }
        Question::Binary { number, .. } => rows.push(digits(&number.to_string(), number)),
        Question::Xor(first, second) => {
            rows.extend([first, second].map(|term| digits(&term.to_string(), term.number())));
            rows.push(digits(t!(questions::xor), question.solution()));
        }
        _ => {}
    }
    if !is_filled {
        rows.iter_mut().for_each(|(_, cells)| cells.clear());
    }
    ruled("", &columns(question.columns()), &rows)
}

/// The steps to the answer, and then the answer.
pub fn working(subject: Subject, question: &Question) -> Vec<String> {
    let solution = question.solution();
    let mut steps = match (*question, question.position()) {
        (Question::Flip(board, key), _) if !names_groups(subject) => {
            let steps = [Question::Checksum(board), Question::Xor(board.checksum(), key)];
            steps.iter().flat_map(questions::working_steps).collect()
        }
        (_, Some(position)) => {
            let sum = position.nim_sum().number();
            let mut steps = vec![t!(pack::odd_columns, sum)];
            match question {
                Question::Move(..) => {
                    let chosen = unpack(solution);
                    let left = position.piles()[chosen.pile] - chosen.take;
                    steps.push(t!(pack::leave, pile = letter(chosen.pile), count = left));
                }
                Question::Verdict(..) if sum == 0 => steps.push(t!(questions::from_zero).into()),
                Question::Verdict(..) => steps.push(t!(questions::not_zero).into()),
                _ => {}
            }
            steps
        }
        _ => questions::working_steps(question),
    };
    steps.push(t!(questions::the_answer_is, answers = &questions::right_answers(question)));
    steps
}
