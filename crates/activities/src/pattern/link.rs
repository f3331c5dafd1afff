use parity_core::nim::Rule;

use super::{MOST_PILES, Outcome, Pattern, SIDE, STRIP};
use crate::{
    kit::{
        link::{Link, LinkError, Params, Problem},
        typed::takes,
    },
    nim::{LIMITED, Limit},
};

const NO_LIMIT: &str = "any";
const LETTERS: [(char, Option<Outcome>); 3] =
    [('x', None), ('l', Some(Outcome::Lose)), ('w', Some(Outcome::Win))];

fn read_marks(params: &Params, name: &'static str, length: usize) -> Result<Vec<Option<Outcome>>, LinkError> {
    let mark = |found: char| {
        LETTERS.iter().find(|(letter, _)| letter.eq_ignore_ascii_case(&found)).map(|&(_, mark)| mark)
    };
    let read =
        |text: &str| text.chars().map(mark).collect::<Option<Vec<_>>>().filter(|marks| marks.len() <= length);
    let mut marks = params.read(name, |text| read(text).ok_or(Problem::Marks(length)))?.unwrap_or_default();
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

/// One pile with no limit has nothing to find.
fn usual_limit(is_strip: bool) -> Limit {
    if is_strip { Limit::to(LIMITED[0].1) } else { Limit::None }
}

fn read_other_limit(params: &Params, is_strip: bool) -> Result<Limit, LinkError> {
    match params.text("other-take")? {
        None => Ok(usual_limit(is_strip)),
        Some(NO_LIMIT) => Ok(Limit::None),
        Some(_) => Limit::read(params, "other-take"),
    }
}

pub(super) fn read(params: &Params) -> Result<Pattern, LinkError> {
    let piles = params.number("count", 1, MOST_PILES as u32)?.unwrap_or(1) as usize;
    let is_bare = !params.has("count") && !params.has("take");
    let mut state = Pattern {
        piles,
        limit: if is_bare { usual_limit(true) } else { Limit::read(params, "take")? },
        other: (
            read_other_limit(params, piles != 1)?,
            params.choice("other-rule")?.unwrap_or(Rule::LastWins),
        ),
        rule: params.choice("rule")?.unwrap_or(Rule::LastWins),
        third: params.number("third", 0, if piles == MOST_PILES { SIDE as u32 - 1 } else { 0 })?.unwrap_or(0)
            as usize,
        marks: [read_marks(params, "strip", STRIP)?, read_marks(params, "grids", SIDE.pow(3))?].concat(),
        brush: params.choice("brush")?.unwrap_or(Outcome::Lose),
        claim: None,
        is_checked: params.switch("checked")?,
        is_refused: false,
        reveal: params.reveal()?,
    };
    state.claim = params.number("claim", 0, state.marks(0).len() as u32 - 1)?.map(|cell| cell as usize);
    let mut other = state.clone();
    other.set_piles(if piles == 1 { 2 } else { 1 });
    if !other.is_solved() {
        return Err(params.refuse("other-rule", Problem::Unsolved));
    }
    if state.is_solved() { Ok(state) } else { Err(params.refuse("rule", Problem::Unsolved)) }
}

pub(super) fn write(state: &Pattern, link: &mut Link) {
    link.number("count", state.piles);
    state.limit.write(link);
    let other_take = state.other.0.takes().map_or(NO_LIMIT.into(), |other| takes::write(other, ","));
    link.unusual("rule", state.rule, Rule::LastWins)
        .optional("other-take", (state.other.0 != usual_limit(state.piles != 1)).then_some(other_take))
        .unusual("other-rule", state.other.1, Rule::LastWins)
        .optional("third", Some(state.third).filter(|&third| third > 0))
        .optional("strip", write_marks(&state.marks[..STRIP]))
        .optional("grids", write_marks(&state.marks[STRIP..]))
        .unusual("brush", state.brush, Outcome::Lose)
        .optional("claim", state.claim)
        .switch("checked", state.is_checked)
        .choice("reveal", state.reveal);
}
