use parity_activities::{
    groups::bottles::{Bottles, EXAMPLE, Part},
    model::link::Shown,
    questions::{Mistake, Question, mark},
};
use parity_core::bottles::strips_for;

use super::picture::MOST_DRAWN;
use crate::{
    widgets::puzzle::Reply,
    words::{sentences, t},
};

pub fn headline(state: &Bottles) -> String {
    match state.part {
        Part::Plan => t!(bottles::plan_headline).into(),
        Part::Read if state.is_found() => t!(bottles::is_poisoned, bottle = state.poisoned),
        Part::Read => t!(bottles::which_bottle, count = state.count),
    }
}

pub fn sentence(state: &Bottles) -> String {
    // The example must not be the answer, unless there is no other bottle with a drop.
    let others = (1..=EXAMPLE.min(state.count - 1)).filter(|&bottle| bottle != state.poisoned);
    let bottle = others.max_by_key(|bottle| (bottle.count_ones(), *bottle)).unwrap_or(1);
    match state.part {
        Part::Plan => t!(bottles::plan_rule).into(),
        Part::Read => t!(bottles::read_rule, bottle, groups = bottle),
    }
}

pub fn reply(state: &Bottles) -> Reply {
    if let Some(bottle) = state.tried {
        return Reply::remark(t!(bottles::tried, bottle, strips = strips_with(state, bottle.into())));
    }
    match (state.part, state.confused()) {
        (Part::Plan, _) if state.reveal == Shown::All => {
            Reply::remark(t!(bottles::the_groups, bottle = EXAMPLE, sum = EXAMPLE))
        }
        (Part::Plan, _) if !state.is_checked => Reply::remark(t!(bottles::how_to_plan)),
        (Part::Plan, None) => Reply::to_answer(true, t!(bottles::plan_works)),
        (Part::Plan, Some((first, second))) => {
            let strips = strips_with(state, first);
            Reply::to_answer(false, t!(bottles::confused, first, second, strips))
        }
        (Part::Read, _) => reading(state),
    }
}

fn strips_with(state: &Bottles, bottle: usize) -> usize {
    state.plan().iter().filter(|strip| strip.is_one(bottle)).count()
}

fn reading(state: &Bottles) -> Reply {
    let why = t!(bottles::strips_say, groups = state.poisoned, sum = state.poisoned);
    let question = Question::Binary { number: state.poisoned, digits: strips_for(state.count).count() as u8 };
    match state.answer.map(|bottle| (bottle, mark(&question, bottle))) {
        Some((_, Ok(()))) => Reply::to_answer(true, sentences(&[t!(path::right), &why])),
        _ if state.is_found() => Reply::remark(why),
        None if state.count <= MOST_DRAWN => Reply::remark(t!(bottles::ask_few)),
        None => Reply::remark(t!(bottles::ask_many, last = state.count - 1)),
        Some((bottle, Err(mistake))) => {
            let would = t!(bottles::would_change, bottle, groups = bottle);
            // Only upright strips have the 1s on the right.
            let is_backwards = mistake == Mistake::Backwards && state.count > MOST_DRAWN;
            let help = if is_backwards { t!(path::backwards) } else { t!(bottles::add_them) };
            Reply::to_answer(false, sentences(&[t!(path::wrong), &would, help]))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::testing::{assert_each, open};

    #[test]
    fn the_example_is_never_the_poisoned_bottle() {
        for (count, poisoned) in (3..=9).flat_map(|count| (0..count).map(move |poisoned| (count, poisoned))) {
            let text = sentence(&open(&format!("bottles={count}&poisoned={poisoned}")));
            assert!(
                text.starts_with("Bottle ") && !text.starts_with(&format!("Bottle {poisoned} ")),
                "{text}"
            );
        }
    }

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
                    "Bottle 3 is poisoned | *✓ Right.* The 2s and 1s are dark, so the bottle is 2 + 1 = *3*.",
                ),
                (
                    "plan=000011110011001101010100&checked=yes",
                    "Can 3 strips find the poison? | *✕ Not yet.* Is it bottle *6* or bottle *7*? Both turn the same strips dark.",
                ),
                (
                    "bottles=64&poisoned=3&answer=48",
                    "64 bottles. Which is poisoned? | *✕ Not quite.* Bottle 48 would have changed the 32s and 16s. Did you read the digits backwards? The 1s are on the right.",
                ),
                (
                    "bottles=8&poisoned=3&answer=7",
                    "8 bottles. Which is poisoned? | *✕ Not quite.* Bottle 7 would have changed the 4s, 2s and 1s. Add up the dark strips.",
                ),
            ],
        );
    }
}
