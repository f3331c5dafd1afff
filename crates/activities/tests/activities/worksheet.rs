use parity_activities::{
    material::script::LESSONS,
    model::{Activity, Named, dice::Dice},
    questions::{Level, Question, Topic, paper},
    teach::{
        homework::{self, Homework},
        worksheet::Worksheet,
    },
};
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
    for topic in ["parity", "xor", "binary", "flip", "verdict", "move", "block", "vote", "check-digit", "sum"]
    {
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

#[test]
fn no_page_is_nearly_blank_or_overfull_and_every_sheet_has_its_example() {
    let mut dice = Dice::new(1);
    for seed in 0..3000 {
        let topics: Vec<&str> = (0..=dice.below(6)).map(|_| dice.pick(Topic::NAMES).unwrap()).collect();
        let (topics, level, text) = (topics.join(","), seed % 4, ["normal", "large"][seed / 4 % 2]);
        let count = dice.between(1, [6, 30][seed / 8 % 2]);
        let link =
            format!("show=worksheet&seed={seed}&topics={topics}&level={level}&questions={count}&text={text}");
        let sheet = opened!(Worksheet, &link);
        for key in [false, true] {
            let printed = sheet.printed(1, key);
            let entries: Vec<_> = printed.pages.iter().flat_map(|page| page.entries.clone()).collect();
            assert_eq!(entries, sheet.entries(1), "{link}");
            for page in &printed.pages {
                assert!(
                    !page.entries.is_empty() && (30..=100).contains(&page.filled),
                    "{link} {key} {}",
                    page.filled
                );
            }
            assert!(printed.has_code && printed.example.is_some() != key, "{link}");
        }
    }
}

fn last_token_loses(question: &Question) -> bool {
    matches!(question, Question::Verdict(_, Rule::LastLoses) | Question::Move(_, Rule::LastLoses))
}

#[test]
fn the_last_token_loses_only_at_level_3_from_version_3() {
    for (version, level, is_asked) in [(2, 2, true), (3, 2, false), (3, 3, true)] {
        let link =
            format!("show=assignment&v={version}&seed=1&topics=verdict,move&level={level}&questions=30");
        assert_eq!(opened!(Assignment, &link).paper.questions("Kim").iter().any(last_token_loses), is_asked);
    }
}

#[test]
fn a_lesson_chooses_the_topics_and_level_of_both_outputs() {
    for (script, seed) in LESSONS.iter().flat_map(|script| [(script, ""), (script, "&seed=5")]) {
        let homework = opened!(Homework, &format!("show=homework&lesson={}{seed}", script.id));
        let paper = homework.paper().seeded().unwrap();
        assert_eq!(
            (paper.level, paper.topics().len()),
            (script.homework.level, script.homework.topics.len())
        );
        assert!(script.homework.topics.iter().all(|topic| paper.plan().contains(topic)));
        assert!(
            !(0..40)
                .flat_map(|pupil| paper.questions(&pupil.to_string()))
                .any(|asked| last_token_loses(&asked))
        );
        let direct = opened!(Worksheet, &format!("show=worksheet&lesson={}&seed={}", script.id, paper.seed));
        let switched = opened!(Worksheet, &Worksheet::link_to(paper, homework.lesson(), "show=worksheet"));
        for sheet in [direct, switched] {
            assert_eq!(sheet.lesson().unwrap().script.id, script.id);
            assert_eq!(Homework::link_to(sheet.paper(), sheet.lesson()), homework.link());
        }
    }
}

#[test]
fn other_topics_or_another_level_are_no_longer_the_lessons() {
    use paper::Action::{Count, Level as SetLevel, Reseed, Toggle};
    for (action, is_kept) in
        [(Count(3), true), (Reseed, true), (Toggle(Topic::Xor), false), (SetLevel(Level::Three), false)]
    {
        let mut state = opened!(Homework, "show=homework&lesson=trick");
        state.reduce(homework::Action::Paper(action));
        assert_eq!(state.link().contains("lesson=trick"), is_kept);
    }
}
