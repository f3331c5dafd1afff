//! A question being answered, for practice and homework.

pub mod check;
mod controls;
pub mod cover;
pub mod exam;
mod notes;
mod picture;
mod working;

use parity_activities::questions::{
    Mistake, Question,
    attempt::{Action, Attempt},
    exam::Exam,
};
use parity_core::Group;
use yew::prelude::*;

pub use self::{controls::NextButton, picture::picture};
use super::{
    board::group_squares,
    cast::{Character, Speech, portrait},
    controls::flag,
    piles::MOST_TOKENS,
    prose::{alert, say},
    scene::{Scene, Shape},
};
use crate::words::{feedback, questions as words, sentences, t};
use controls::{Controls, answer_form};

/// What a screen puts around its question.
#[derive(Default)]
pub struct Extras {
    pub next: Option<NextButton>,
    /// Replaces `next` until the question is finished.
    pub skip: Option<Html>,
    /// Other buttons, after the answer form.
    pub aside: Html,
    /// Said after the instruction, until there is a reply.
    pub note: Option<&'static str>,
    pub tools: Html,
}

pub fn scene(attempt: &Attempt, send: &Callback<Action>, mut extras: Extras) -> Scene {
    let (question, tools) = (&attempt.question, std::mem::take(&mut extras.tools));
    // Rough work stays for a second try.
    let working = table(attempt).filter(|_| !attempt.has_notes());
    let (shape, table) = (shape(question), working.or_else(|| notes::table(attempt, send)));
    let (beside, below) = if shape == Shape::Wide { (table, None) } else { (None, table) };
    let setting = match check::barcode(attempt) {
        Some(barcode) => html!(<div class="setting scanned">{barcode}{picture(attempt, send)}</div>),
        None => setting(attempt, send, beside.is_some()),
    };
    Scene {
        shape,
        class: "question",
        headline: words::ask(question),
        sentence: words::given_in_full(question),
        news: sentences(&[&reply(attempt).join(" "), &squares_to_count(attempt).unwrap_or_default()]),
        play: html!(<>{setting}{beside.unwrap_or_default()}</>),
        panel: panel(attempt, send, extras, below),
        tools,
        ..Scene::default()
    }
}

/// The picture and the panel, for a lesson.
pub fn in_lesson(attempt: &Attempt, send: &Callback<Action>) -> (Html, Html) {
    (setting(attempt, send, false), panel(attempt, send, Extras::default(), table(attempt)))
}

/// The picture with its characters. `is_shared` is whether the working stands beside it.
fn setting(attempt: &Attempt, send: &Callback<Action>, is_shared: bool) -> Html {
    let question = &attempt.question;
    let (class, first) = match question {
        Question::Exam(Exam::Block(..) | Exam::Vote(_)) => ("setting journey noisy", Character::Flipper),
        Question::Exam(Exam::Check(_)) => ("setting journey checked", Character::Flipper),
        Question::Exam(_) => ("setting journey", Character::Flipper),
        Question::Xor(..) | Question::Binary { digits: 5.., .. } => ("setting", Character::Warden),
        _ if question.position().is_some() => ("setting", Character::Warden),
        _ => ("setting watched", Character::Warden),
    };
    // The guesser may not watch the flip.
    let second =
        if matches!(question, Question::Flip(..)) { Character::Blindfolded } else { Character::Guesser };
    html! {
        <div {class} data-shared={flag(is_shared)}>
            {portrait(first)}
            if matches!(question, Question::Exam(_)) { <i /> }
            {picture(attempt, send)}
            {portrait(second)}
        </div>
    }
}

pub fn shape(question: &Question) -> Shape {
    // Only a long line of tokens needs the whole width.
    let is_long = |size: &u16| (11..=MOST_TOKENS).contains(size);
    let is_square = question.board().is_some_and(|board| board.size().digits().is_multiple_of(2))
        || question.position().is_some_and(|position| !position.piles().iter().any(is_long));
    if is_square || matches!(question, Question::Exam(Exam::Block(..))) { Shape::Square } else { Shape::Wide }
}

fn table(attempt: &Attempt) -> Option<Html> {
    let table = working::table(attempt).filter(|_| attempt.given.is_some() || attempt.hints >= 2)?;
    let style = format!("--table-rows:{}", table.rows.len() + 1);
    Some(html!(<div class="compact question-table" ~style={style}>{table.html()}</div>))
}

fn reply(attempt: &Attempt) -> Vec<String> {
    let mut lines = feedback::lines(attempt);
    let is_named = matches!(attempt.question, Question::Parity(..)) || blamed_column(attempt).is_some();
    lines.extend(hinted_group(attempt).filter(|_| !is_named).map(|group| t!(questions::start_with, group)));
    lines
}

fn panel(attempt: &Attempt, send: &Callback<Action>, extras: Extras, table: Option<Html>) -> Html {
    let question = &attempt.question;
    let waiting = (!attempt.is_finished()).then(|| (question.topic(), answer_form(attempt, send)));
    // The flipper is already in the picture of a message.
    let by = if matches!(question, Question::Exam(_)) { Character::Warden } else { Character::Flipper };
    let (class, lines) = match reply(attempt) {
        lines if lines.is_empty() => (
            "instruction",
            [words::instruction(question)].into_iter().chain(extras.note.map(String::from)).collect(),
        ),
        lines => ("feedback", lines),
    };
    html! {
        <>
            <Controls {waiting} next={extras.next} skip={extras.skip} aside={extras.aside} />
            <div
                class="question-reply"
                data-alone={flag(table.is_none())}
                data-waiting={flag(class == "instruction" && attempt.refusal.is_none())}
            >
                <Speech {by} is_right={attempt.result().map(|result| result.is_ok())}>
                    {alert(attempt.refusal.map(|refusal| feedback::refusal(attempt, refusal)).as_deref())}
                    <div {class}>for line in &lines { <p>{say(line)}</p> }</div>
                </Speech>
                {every_groups_squares(attempt)}
            </div>
            {table.unwrap_or_default()}
        </>
    }
}

fn blamed_column(attempt: &Attempt) -> Option<Group> {
    match attempt.result()? {
        Err(Mistake::Miscounted(column) | Mistake::Column(column)) => Some(column),
        _ => None,
    }
}

fn is_hinted(attempt: &Attempt) -> bool {
    attempt.hints > 0 && !attempt.is_finished()
}

/// The group that a hint asks the pupil to count. The second hint counts them all in the table.
fn hinted_group(attempt: &Attempt) -> Option<Group> {
    let board = attempt.question.board().filter(|_| is_hinted(attempt))?;
    match attempt.question {
        Question::Parity(_, group) => Some(group),
        _ => blamed_column(attempt).or(board.size().groups().next().filter(|_| attempt.hints == 1)),
    }
}

/// For a screen reader. The board shows the same by lighting them.
fn squares_to_count(attempt: &Attempt) -> Option<String> {
    Some(group_squares(attempt.question.board()?, hinted_group(attempt)?))
}

/// For a screen reader, in place of the bars.
fn every_groups_squares(attempt: &Attempt) -> Html {
    html! {
        if let Some(board) = attempt.question.board().filter(|_| is_hinted(attempt)) {
            <div class="unseen">
                for group in board.size().groups() { <p>{say(group_squares(board, group))}</p> }
            </div>
        }
    }
}
