use parity_activities::{model::Activity, questions::Question};
use parity_core::nim::Rule;

use crate::support::opened;

#[test]
fn one_rule_replaces_only_the_other_rules_questions() {
    assert_eq!(opened!(Worksheet, "show=worksheet").rule, Some(Rule::LastWins));
    for (name, rule) in [("last-wins", Rule::LastWins), ("last-loses", Rule::LastLoses)] {
        let link = "show=worksheet&seed=3&topics=xor,verdict,move&questions=30";
        let (mixed, single) = (opened!(Worksheet, link), opened!(Worksheet, &format!("{link}&rule={name}")));
        let breaks = |question| matches!(question, Question::Verdict(_, other) | Question::Move(_, other) if other != rule);
        for (old, new) in mixed.questions(1).into_iter().zip(single.questions(1)) {
            assert!(!breaks(new) && old.topic() == new.topic() && (breaks(old) || old == new));
        }
    }
}

#[test]
fn the_example_is_never_asked() {
    for topic in ["parity", "xor", "binary", "flip", "verdict", "move", "block", "vote"] {
        for level in 0..4 {
            let sheet = opened!(
                Worksheet,
                &format!("show=worksheet&seed=5&topics={topic}&level={level}&questions=20")
            );
            assert!(!sheet.questions(1).contains(&sheet.example(1).unwrap()), "{topic} {level}");
        }
    }
}

#[test]
fn a_pupils_link_has_the_same_questions_and_no_key() {
    let sheet = opened!(Worksheet, "show=worksheet&variants=3&print=all");
    let pupils = opened!(Worksheet, &opened!(Worksheet, &sheet.link_to_variant(2, false)).link());
    assert_eq!((pupils.to_print(), pupils.questions(2)), ((vec![2], vec![]), sheet.questions(2)));
}
