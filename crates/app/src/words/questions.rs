//! Questions and their worked solutions.

use parity_activities::{
    material::route::Stop,
    material::{any_paper::AnyPaper, set::PupilsSet},
    model::{Named, insight::Insight, layout::binary},
    questions::{Answer, Question, Topic, paper::Paper, unpack},
};
use parity_core::{Board, nim::Position};

use super::{exam, piles, sentences, t};

pub fn topic(topic: Topic) -> &'static str {
    match topic {
        Topic::Parity => t!(questions::topic_parity),
        Topic::Xor => t!(questions::topic_xor),
        Topic::Checksum => t!(questions::topic_board_number),
        Topic::Flip => t!(questions::topic_flip),
        Topic::NimSum => t!(questions::topic_nim_sum),
        Topic::Verdict => t!(questions::topic_verdict),
        Topic::Move => t!(questions::topic_move),
        Topic::Turned => t!(questions::topic_flipped),
        Topic::Binary => t!(questions::topic_binary),
        Topic::ParityBit => t!(exam::topic_parity_bit),
        Topic::Block => t!(exam::topic_block),
        Topic::Vote => t!(exam::topic_vote),
        Topic::CheckDigit => t!(check::topic_digit),
        Topic::Sum => t!(check::topic_sum),
    }
}

pub fn summary(paper: &Paper) -> String {
    t!(paper::summary, count = paper.count, level = paper.level.name(), seed = paper.seed)
}

pub fn title_of(set: &PupilsSet) -> &str {
    if set.title.trim().is_empty() { t!(set::untitled) } else { &set.title }
}

/// What homework is called until the teacher gives it a title. It may quote her, so it has no markup.
pub fn usual_title(paper: &AnyPaper) -> String {
    match paper {
        AnyPaper::Seeded(paper) => {
            let mut topics = paper.plan();
            topics.dedup();
            let names: Vec<String> = topics.iter().map(|&asked| topic(asked).into()).collect();
            match &names[..] {
                [first, rest @ ..] if rest.len() > 1 => t!(homework::many_topics, first, count = rest.len()),
                _ => t!(homework::few_topics, topics = &names),
            }
        }
        AnyPaper::Own(set) if set.class > 1 => {
            t!(homework::for_class, title = title_of(set), number = set.class)
        }
        AnyPaper::Own(set) => title_of(set).into(),
        AnyPaper::Ticket(_) | AnyPaper::Path(_) => name_of(paper),
    }
}

/// It may quote the teacher, so it has no markup.
pub fn name_of(paper: &AnyPaper) -> String {
    match paper {
        AnyPaper::Seeded(seeded) => {
            t!(homework::own_summary, title = &usual_title(paper), count = seeded.count)
        }
        AnyPaper::Path(path) => t!(homework::path_summary, stop = stop_name(path.last)),
        AnyPaper::Own(set) => {
            t!(homework::own_summary, title = &usual_title(paper), count = set.asked().count())
        }
        AnyPaper::Ticket(question) => {
            t!(homework::ticket_summary, question = &crate::widgets::prose::plain(&ask(question)))
        }
    }
}

pub fn stop_name(stop: Stop) -> &'static str {
    match stop {
        Stop::Two => t!(path::two),
        Stop::Four => t!(path::four),
        Stop::Cards => t!(path::cards),
        Stop::Eight => t!(path::eight),
        Stop::Sixteen => t!(path::sixteen),
        Stop::Chessboard => t!(path::chessboard),
        Stop::TwoPiles => t!(path::two_piles),
        Stop::ThreePiles => t!(path::three_piles),
    }
}

/// The labels for 1 and 0, where a question has two choices.
pub fn choices(question: &Question) -> Option<[&'static str; 2]> {
    match question {
        Question::Parity(..) => Some([t!(questions::odd), t!(questions::even)]),
        Question::Verdict(..) => Some([t!(questions::win), t!(questions::lose)]),
        Question::Exam(exam) => exam::choices(exam),
        Question::Xor(..)
        | Question::Checksum(_)
        | Question::Flip(..)
        | Question::NimSum(_)
        | Question::Move(..)
        | Question::Turned(_)
        | Question::Binary { .. } => None,
    }
}

pub fn ask(question: &Question) -> String {
    match *question {
        Question::Parity(_, group) => t!(questions::ask_parity, group),
        Question::Xor(first, second) => t!(questions::ask_xor, first, second),
        Question::Checksum(_) => t!(questions::ask_board_number).into(),
        Question::Flip(_, key) => t!(questions::ask_flip, key),
        Question::NimSum(_) => t!(questions::ask_nim_sum).into(),
        Question::Verdict(..) => t!(questions::ask_verdict).into(),
        Question::Move(..) => t!(questions::ask_move).into(),
        Question::Turned(_) => t!(questions::ask_flipped).into(),
        Question::Binary { number, .. } => t!(questions::ask_binary, number),
        Question::Exam(exam) => exam::ask(&exam).into(),
    }
}

/// What else one must know to answer it.
pub fn given(question: &Question) -> &'static str {
    match question {
        Question::Verdict(_, rule) | Question::Move(_, rule) => piles::rule(*rule),
        Question::Xor(..) => t!(questions::given_xor),
        Question::NimSum(_) => t!(questions::given_nim_sum),
        Question::Checksum(_) => t!(questions::given_board_number),
        Question::Binary { .. } => t!(questions::given_binary),
        Question::Exam(exam) => exam::given(exam),
        Question::Parity(..) | Question::Flip(..) | Question::Turned(_) => t!(questions::given_board),
    }
}

/// The same for a question that stands alone on a screen, where Nim's moves need saying too.
pub fn given_in_full(question: &Question) -> String {
    let is_game = matches!(question, Question::Verdict(..) | Question::Move(..));
    super::sentences(&[if is_game { t!(piles::any_amount) } else { "" }, given(question)])
}

/// How to give the answer on a screen.
pub fn instruction(question: &Question) -> String {
    match *question {
        Question::Parity(..) => t!(questions::how_parity),
        Question::Xor(..) | Question::NimSum(_) => t!(questions::how_number),
        Question::Checksum(_) => t!(questions::how_board_number),
        Question::Flip(_, key) => return t!(questions::how_flip, key),
        Question::Verdict(..) => t!(questions::how_verdict),
        Question::Move(..) => t!(questions::how_move),
        Question::Turned(_) => t!(questions::how_flipped),
        Question::Binary { .. } => t!(questions::how_binary),
        Question::Exam(exam) => exam::instruction(&exam),
    }
    .into()
}

/// The answer as a pupil would write it.
pub fn answer(question: &Question, answer: Answer) -> String {
    match (question, choices(question)) {
        (_, Some([yes, no])) => if answer == 1 { yes } else { no }.into(),
        (Question::Move(..), _) => piles::a_move(unpack(answer)),
        (Question::Binary { digits, .. }, _) => binary(answer, *digits),
        (Question::Exam(exam), _) => exam::answer(exam, answer),
        _ => answer.to_string(),
    }
}

pub fn right_answers(question: &Question) -> Vec<String> {
    match question {
        Question::Move(position, rule) => position.winning_moves(*rule).map(piles::a_move).collect(),
        _ => vec![answer(question, question.solution())],
    }
}

fn board_says(board: &Board) -> String {
    t!(questions::board_says, parts = board.checksum().number(), total = board.checksum())
}

/// The whole worked solution, for where there is no table.
pub fn working(question: &Question) -> String {
    joined(&working_steps(question))
}

/// The same, a step at a time.
pub fn working_steps(question: &Question) -> Vec<String> {
    let mut steps = reasons(question);
    if let Some(board) = question.board().filter(|_| question.topic() != Topic::Parity) {
        let heads_in = |group| t!(questions::heads_in, heads = board.heads_in(group), group);
        let counts: Vec<String> = board.size().groups().map(heads_in).collect();
        steps.insert(0, t!(questions::group_counts, counts = &counts));
    }
    steps
}

/// The worked solution, without the counts that a board's table shows.
pub fn reasoning(question: &Question) -> String {
    joined(&reasons(question))
}

fn joined(steps: &[String]) -> String {
    steps.iter().fold(String::new(), |text, step| sentences(&[&text, step]))
}

fn reasons(question: &Question) -> Vec<String> {
    let (digits, solution) = (|number| binary(number, question.columns()), question.solution());
    let odd_columns = |position: &Position| {
        let piles: Vec<String> = position.piles().iter().map(|&size| digits(size)).collect();
        t!(questions::odd_columns, piles = &piles, total = position.nim_sum().number())
    };
    let reason = match question {
        &Question::Parity(board, group) => {
            t!(questions::group_holds, group, heads = board.heads_in(group), is_odd = solution == 1)
        }
        Question::Xor(first, second) => {
            // Like the sign in any formula, XOR is the same in every language.
            let sum = [&digits(first.number()), " XOR ", &digits(second.number()), " = ", &digits(solution)]
                .concat();
            t!(questions::in_binary, sum = &sum, total = solution)
        }
        Question::Checksum(board) | Question::Turned(board) => board_says(board),
        Question::Flip(board, key) => {
            let change = t!(questions::must_change, key = *key, groups = solution, parts = solution);
            return vec![board_says(board), change];
        }
        &Question::Binary { number, .. } => {
            t!(questions::cards_make, parts = number, number, binary = &digits(number))
        }
        Question::Exam(exam) => return exam::working(exam),
        Question::NimSum(position) => odd_columns(position),
        Question::Verdict(position, rule) | Question::Move(position, rule)
            if Insight::of(position, *rule).is_endgame() =>
        {
            if position.mover_wins(*rule) { t!(questions::can_leave_odd) } else { t!(questions::face_odd) }
                .into()
        }
        Question::Verdict(position, _) => {
            let conclusion = if solution == 1 { t!(questions::not_zero) } else { t!(questions::from_zero) };
            return vec![odd_columns(position), conclusion.into()];
        }
        Question::Move(position, _) => {
            let chosen = unpack(solution);
            let (pile, size) = (piles::letter(chosen.pile), position.piles()[chosen.pile]);
            let conclusion = t!(questions::must_become, pile, left = size - chosen.take);
            return vec![odd_columns(position), conclusion];
        }
    };
    vec![reason]
}
