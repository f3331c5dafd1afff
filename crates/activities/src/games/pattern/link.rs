//! The chart's link.

use parity_core::nim::Rule;

use super::{MOST_PILES, Outcome, Pattern, SIDE, STRIP};
use crate::{
    games::nim::{LIMITED, Limit},
    model::{
        link::{Link, LinkError, Param, Params, Problem, Shown, parameters},
        typed::takes,
    },
};

parameters! {
    COUNT: usize = "count",
    TAKE: String = "take",
    RULE: Rule = "rule",
    OTHER_TAKE: String = "other-take",
    OTHER_RULE: Rule = "other-rule",
    THIRD: usize = "third",
    STRIP: String = "strip",
    GRIDS: String = "grids",
    BRUSH: Outcome = "brush",
    CLAIM: usize = "claim",
    CHECKED: bool = "checked",
    REVEAL: Shown = "reveal",
}

const NO_LIMIT: &str = "any";
const LETTERS: [(char, Option<Outcome>); 3] =
    [('x', None), ('l', Some(Outcome::Lose)), ('w', Some(Outcome::Win))];

fn read_marks(
    params: &Params,
    param: Param<String>,
    length: usize,
) -> Result<Vec<Option<Outcome>>, LinkError> {
    let mark = |found: char| {
        LETTERS.iter().find(|(letter, _)| letter.eq_ignore_ascii_case(&found)).map(|&(_, mark)| mark)
    };
    let read =
        |text: &str| text.chars().map(mark).collect::<Option<Vec<_>>>().filter(|marks| marks.len() <= length);
    let mut marks = params.read(param, |text| read(text).ok_or(Problem::Marks(length)))?.unwrap_or_default();
    marks.resize(length, None);
    Ok(marks)
}

/// Blank cells at the end are left out.
fn write_marks(marks: &[Option<Outcome>]) -> Option<String> {
    let last = marks.iter().rposition(Option::is_some)?;
    marks[..=last]
        .iter()
        .map(|mark| LETTERS.iter().find(|(_, known)| known == mark).map(|&(letter, _)| letter))
        .collect()
}

/// One pile with no limit has no pattern to find, so the strip starts with a limit.
fn usual_limit(is_strip: bool) -> Limit {
    if is_strip { Limit::to(LIMITED[0].1) } else { Limit::None }
}

fn read_other_limit(params: &Params, is_strip: bool) -> Result<Limit, LinkError> {
    match params.text(param::OTHER_TAKE)? {
        None => Ok(usual_limit(is_strip)),
        Some(NO_LIMIT) => Ok(Limit::None),
        Some(_) => Limit::read(params, param::OTHER_TAKE),
    }
}

pub(super) fn read(params: &Params) -> Result<Pattern, LinkError> {
    let piles = params.number(param::COUNT, 1..=MOST_PILES)?.unwrap_or(1);
    let is_bare = !params.has(param::COUNT) && !params.has(param::TAKE);
    let mut state = Pattern {
        piles,
        limit: if is_bare { usual_limit(true) } else { Limit::read(params, param::TAKE)? },
        other: (
            read_other_limit(params, piles != 1)?,
            params.choice(param::OTHER_RULE)?.unwrap_or(Rule::LastWins),
        ),
        rule: params.choice(param::RULE)?.unwrap_or(Rule::LastWins),
        third: params.number(param::THIRD, 0..=if piles == MOST_PILES { SIDE - 1 } else { 0 })?.unwrap_or(0),
        marks: [read_marks(params, param::STRIP, STRIP)?, read_marks(params, param::GRIDS, SIDE.pow(3))?]
            .concat(),
        brush: params.choice(param::BRUSH)?.unwrap_or(Outcome::Lose),
        claim: None,
        is_checked: params.switch(param::CHECKED)?,
        is_refused: false,
        reveal: params.choice(param::REVEAL)?.unwrap_or(Shown::None),
    };
    state.claim = params.number(param::CLAIM, 0..=state.marks(0).len() - 1)?;
    let mut other = state.clone();
    other.set_piles(if piles == 1 { 2 } else { 1 });
    if !other.is_solved() {
        return Err(params.refuse(param::OTHER_RULE, Problem::Unsolved));
    }
    if state.is_solved() { Ok(state) } else { Err(params.refuse(param::RULE, Problem::Unsolved)) }
}

pub(super) fn write(state: &Pattern, link: &mut Link) {
    link.set(param::COUNT, state.piles);
    state.limit.write(link, param::TAKE);
    let other_take = state.other.0.takes().map_or(NO_LIMIT.into(), |other| takes::write(other, ","));
    link.unusual(param::RULE, state.rule, Rule::LastWins)
        .optional(param::OTHER_TAKE, (state.other.0 != usual_limit(state.piles != 1)).then_some(other_take))
        .unusual(param::OTHER_RULE, state.other.1, Rule::LastWins)
        .optional(param::THIRD, Some(state.third).filter(|&third| third > 0))
        .optional(param::STRIP, write_marks(&state.marks[..STRIP]))
        .optional(param::GRIDS, write_marks(&state.marks[STRIP..]))
        .unusual(param::BRUSH, state.brush, Outcome::Lose)
        .optional(param::CLAIM, state.claim)
        .switch(param::CHECKED, state.is_checked)
        .set(param::REVEAL, state.reveal);
}
