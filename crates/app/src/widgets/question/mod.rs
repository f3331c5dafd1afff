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

pub use self::{controls::Onward, picture::picture};
use self::{controls::controls, working::table};
use super::{
    board::group_squares,
    cast,
    cast::Character,
    controls::fold,
    prose::{alert, say},
    scene::Scene,
};
use crate::words::{feedback, questions as words, sentences, t};

/// What a screen puts around its question.
#[derive(Default)]
pub struct Setting {
    pub onward: Option<Onward>,
    /// Stands in the place of `onward` until the question is finished.
    pub skip: Option<Html>,
    /// Lesser buttons, after the way to answer.
    pub aside: Html,
    /// The reply's last line.
    pub advice: Option<String>,
    /// Ends the panel.
    pub foot: Html,
}

pub fn scene(attempt: &Attempt, send: &Callback<Action>, setting: Setting) -> Scene {
    let mut lines = feedback::lines(attempt);
    lines.extend(squares_to_count(attempt).into_iter().chain(setting.advice));
    let shows_table = attempt.given.is_some() || attempt.hints >= 2;
    Scene {
        class: "question",
        headline: words::ask(&attempt.question),
        sentence: words::given(&attempt.question).into(),
        news: lines.join(" "),
        play: picture(attempt, send),
        panel: html! {
            <>
                {controls(attempt, send, setting.onward, setting.skip, setting.aside)}
                {alert(attempt.refusal.map(|refusal| feedback::refusal(attempt, refusal)).as_deref())}
                if !lines.is_empty() { {reply(attempt, &lines)} }
                {every_groups_squares(attempt)}
                if let Some(table) = table(attempt).filter(|_| shows_table) {
                    <div class="compact">{table.html()}</div>
                }
                <div class="stack question-foot">{setting.foot}</div>
            </>
        },
        ..Scene::default()
    }
}

fn reply(attempt: &Attempt, lines: &[String]) -> Html {
    let content = html! {
        <div class="stack feedback">{for lines.iter().map(|line| html!(<p>{say(line)}</p>))}</div>
    };
    match attempt.result() {
        Some(result) => cast::reply(result.is_ok(), content),
        None => cast::speech(Character::Flipper, content),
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
            let sentences = board
                .size()
                .groups()
                .map(|group| html!(<p class="note">{say(group_squares(&board, group))}</p>));
            fold(t!(questions::every_group), html!(<div>{for sentences}</div>))
        }
        _ => Html::default(),
    }
}
