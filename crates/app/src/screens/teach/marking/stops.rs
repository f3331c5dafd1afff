//! The path's cells in the table of marks.

use parity_activities::{
    material::path_paper::{AtStop, PASSED, PathPaper},
    questions::Answer,
};
use yew::prelude::*;

use crate::{widgets::prose::verbatim, words::t};

/// For each stop, a mark for each task and then how many were passed.
pub fn cells(path: PathPaper, answers: &[Answer]) -> Vec<Html> {
    let mut answers_left = answers.iter();
    let cell = |AtStop { tasks, passed, skipped, .. }| {
        let marks = (0..tasks).map(|_| {
            let class =
                answers_left.next().map(|&answer| if answer == PASSED { "passed" } else { "skipped" });
            html!(<i {class} />)
        });
        html! {
            <>
                <span class="each-task" role="img" aria-label={t!(marking::at_stop, passed, skipped)}>{for marks}</span>
                {verbatim(passed)}
            </>
        }
    };
    path.by_stop(answers).into_iter().map(cell).collect()
}
