//! A round of questions, as a link holds it: `solved,shown,skipped`.

use crate::{
    model::{Named, link::Problem, named},
    questions::attempt::{Attempt, HINTS},
};

/// How many questions a round has.
pub const ROUND: usize = 5;

named! {
    /// How a question was left. A second try at a question with two choices counts as shown.
    pub enum Outcome { Solved = "solved", Shown = "shown", Skipped = "skipped" }
}

impl Outcome {
    pub fn of(attempt: &Attempt) -> Self {
        match attempt.result() {
            Some(Ok(())) if attempt.hints < HINTS => Self::Solved,
            _ if attempt.is_finished() => Self::Shown,
            _ => Self::Skipped,
        }
    }
}

pub(super) fn read(text: &str) -> Result<Vec<Outcome>, Problem> {
    let outcome = |name| Outcome::from_name(name).ok_or_else(|| Problem::NotOneOf(Outcome::NAMES.to_vec()));
    let round: Vec<Outcome> = text.split(',').map(outcome).collect::<Result<_, _>>()?;
    if round.len() > ROUND { Err(Problem::Contradiction) } else { Ok(round) }
}

pub(super) fn write(round: &[Outcome]) -> String {
    round.iter().map(|outcome| outcome.name()).collect::<Vec<_>>().join(",")
}
