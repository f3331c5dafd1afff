//! A question being answered, for practice and homework.

mod controls;
pub mod exam;
mod picture;
mod working;

use parity_activities::questions::{
    Mistake, Question,
    attempt::{Action, Attempt},
};
use parity_core::Group;
use yew::prelude::*;

pub use self::{controls::NextButton, picture::picture};
use super::{
    board::group_squares,
    cast::Speech,
    controls::Fold,
    prose::{alert, say},
    scene::Scene,
};
use crate::words::{feedback, questions as words, sentences, t};
use controls::{Controls, answer_form};
use working::table;

/// What a screen puts around its question.
#[derive(Default)]
pub struct Extras {
    pub next: Option<NextButton>,
    /// Replaces `next` until the question is finished.
    pub skip: Option<Html>,
    /// Other buttons, after the answer form.
    pub aside: Html,
    /// The reply's last line.
    pub advice: Option<String>,
    /// Ends the panel.
    pub footer: Html,
}

pub fn scene(attempt: &Attempt, send: &Callback<Action>, extras: Extras) -> Scene {
    let mut lines = feedback::lines(attempt);
    lines.extend(squares_to_count(attempt).into_iter().chain(extras.advice));
    let shows_table = attempt.given.is_some() || attempt.hints >= 2;
    let waiting = (!attempt.is_finished()).then(|| (attempt.question.topic(), answer_form(attempt, send)));
    Scene {
        class: "question",
        headline: words::ask(&attempt.question),
        sentence: words::given(&attempt.question).into(),
        news: lines.join(" "),
        play: picture(attempt, send),
        panel: html! {
            <>
                <Controls {waiting} next={extras.next} skip={extras.skip} aside={extras.aside} />
                {alert(attempt.refusal.map(|refusal| feedback::refusal(attempt, refusal)).as_deref())}
                if !lines.is_empty() {
                    <Speech is_right={attempt.result().map(|result| result.is_ok())}>
                        <div class="stack feedback">for line in &lines { <p>{say(line)}</p> }</div>
                    </Speech>
                }
                {every_groups_squares(attempt)}
                if let Some(table) = table(attempt).filter(|_| shows_table) {
                    <div class="compact">{table.html()}</div>
                }
                <div class="stack question-foot">{extras.footer}</div>
            </>
        },
        ..Scene::default()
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

fn squares_to_count(attempt: &Attempt) -> Option<String> {
    let group = hinted_group(attempt)?;
    let squares = group_squares(attempt.question.board()?, group);
    let is_named = matches!(attempt.question, Question::Parity(..)) || blamed_column(attempt).is_some();
    Some(if is_named { squares } else { sentences(&[&t!(questions::start_with, group), &squares]) })
}

fn every_groups_squares(attempt: &Attempt) -> Html {
    match attempt.question {
        Question::Checksum(board) | Question::Flip(board, _) | Question::Turned(board)
            if is_hinted(attempt) =>
        {
            html! {
                <Fold title={t!(questions::every_group)}>
                    <div>
                        for group in board.size().groups() {
                            <p class="note">{say(group_squares(&board, group))}</p>
                        }
                    </div>
                </Fold>
            }
        }
        _ => Html::default(),
    }
}
