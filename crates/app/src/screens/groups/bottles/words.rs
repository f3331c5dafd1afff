use parity_activities::{
    groups::bottles::{Bottles, PLANNED, Part},
    model::{link::Shown, piles::pile_letter},
    questions::{Mistake, Question, mark},
};
use parity_core::bottles::strips_for;

use crate::{
    widgets::puzzle::Reply,
    words::{group_name, sentences, t},
};

/// The pupil's own strips have letters. The groups have their place values.
pub fn strip_name(state: &Bottles, strip: usize) -> String {
    let count = if state.part == Part::Plan { PLANNED as u16 } else { state.count };
    match strips_for(count).nth(strip).filter(|_| state.part == Part::Read || state.reveal == Shown::All) {
        Some(group) => t!(bottles::strip, name = &group_name(group)),
        None => t!(bottles::strip, name = pile_letter(strip)),
    }
}

pub fn headline(state: &Bottles) -> String {
    match state.part {
        Part::Plan => t!(bottles::plan_headline).into(),
        Part::Read if state.is_found() => t!(bottles::is_poisoned, bottle = state.poisoned),
        Part::Read => t!(bottles::which_bottle, count = state.count),
    }
}

pub fn reply(state: &Bottles) -> Reply {
    match (state.part, state.confused()) {
        (Part::Plan, _) if state.reveal == Shown::All => Reply::remark(t!(bottles::the_groups)),
        (Part::Plan, _) if !state.is_checked => Reply::remark(t!(bottles::how_to_plan)),
        (Part::Plan, None) => Reply::to_answer(true, t!(bottles::plan_works)),
        (Part::Plan, Some((first, second))) => {
            let strips = state.plan().iter().filter(|strip| strip.is_one(first)).count();
            Reply::to_answer(false, t!(bottles::confused, first, second, strips))
        }
        (Part::Read, _) => reading(state),
    }
}

fn reading(state: &Bottles) -> Reply {
    let why = t!(bottles::strips_spell, groups = state.poisoned, sum = state.poisoned);
    let question = Question::Binary { number: state.poisoned, digits: strips_for(state.count).count() as u8 };
    match state.answer.map(|bottle| (bottle, mark(&question, bottle))) {
        Some((_, Ok(()))) => Reply::to_answer(true, sentences(&[t!(path::right), &why])),
        _ if state.is_found() => Reply::remark(why),
        None if usize::from(state.count) <= PLANNED => Reply::remark(t!(bottles::an_easy_plan)),
        None => Reply::default(),
        Some((bottle, Err(mistake))) => {
            let would = t!(bottles::would_change, bottle, groups = bottle);
            let help =
                if mistake == Mistake::Backwards { t!(path::backwards) } else { t!(bottles::add_them) };
            Reply::to_answer(false, sentences(&[t!(path::wrong), &would, help]))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::testing::{assert_each, open};

    #[test]
    fn each_link_gets_its_sentences() {
        let say = |link: &str| {
            let state: Bottles = open(link);
            [headline(&state), reply(&state).text].join(" | ")
        };
        assert_each(
            say,
            &[
                (
                    "bottles=8&poisoned=3&answer=3",
                    "Bottle 3 is poisoned | *✓ Right.* The 2s and 1s changed colour, so the bottle is 2 + 1 = *3*.",
                ),
                (
                    "bottles=8&poisoned=3&answer=6",
                    "Which of the 8 bottles is it? | *✕ Not quite.* Bottle 6 would have changed the 4s and 2s. Did you read the digits backwards? The 1s are on the right.",
                ),
                (
                    "bottles=8&poisoned=3&answer=7",
                    "Which of the 8 bottles is it? | *✕ Not quite.* Bottle 7 would have changed the 4s, 2s and 1s. Add up the values of the dark strips.",
                ),
            ],
        );
    }
}
