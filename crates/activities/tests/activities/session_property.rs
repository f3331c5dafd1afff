//! Whatever happens to two tabs, no saved answer disappears unless the page says so.

use parity_activities::{
    learn::{
        assignment::{Action::*, Assignment},
        practice::{self, Practice},
        result_code::Submission,
    },
    model::dice::Dice,
    questions::attempt,
    session::Arrival,
};

use crate::device::{Browser, HOMEWORK_KEY, PRACTICE_KEY, Tab};

const LINKS: [&str; 10] = [
    "show=assignment&seed=7&topics=xor&level=1",
    "show=assignment&seed=7&topics=xor&level=1",
    "show=assignment&seed=9&topics=xor&level=1&questions=2.",
    "show=assignment&seed=9&questions=99",
    "check=00000&show=assignment&seed=7",
    "show=practice&topic=xor",
    "show=practice&v=99",
    "show=homework",
    "show=chess",
    "show=board",
];
const LATER_CODE: &str = "PL9-FROM-A-LATER-RELEASE";
const LATER_TOPIC: &str = "later=3,1";

fn signed_in(tab: &Tab) -> Option<Submission> {
    tab.session.page().get::<Assignment>()?.submission.clone()
}

fn use_the_page(tab: &mut Tab, dice: &mut Dice) {
    if let Some(state) = tab.session.page().get::<Assignment>() {
        match (state.submission.is_some(), state.offered().first(), dice.below(6)) {
            (true, _, 0) => tab.pupil(ChangePupil),
            (true, ..) => tab.answer(dice.toss()),
            (false, Some(offered), ..3) => tab.pupil(Resume((*offered).clone())),
            (false, ..) => tab.start_as(dice.pick(&["Ann", "ann", "Ben", "Łukasz", "łukasz"]).unwrap()),
        }
    } else if let Some(state) = tab.session.page().get::<Practice>() {
        let typed = attempt::Action::Type(state.attempt.question.solution().to_string());
        let answer = [typed, attempt::Action::Check].map(practice::Action::Attempt);
        for action in answer.into_iter().chain([practice::Action::Next]) {
            tab.session.reduce::<Practice>(action);
        }
    }
}

/// Read without the app's own reader.
fn solved(stored: &str) -> u32 {
    let counts = stored
        .split('&')
        .filter(|pair| *pair != LATER_TOPIC && !pair.starts_with("at=") && !pair.starts_with("tried="))
        .filter_map(|pair| pair.split_once('='));
    counts.map(|(_, counts)| counts.split(',').next().unwrap().parse::<u32>().unwrap()).sum()
}

#[test]
fn no_saved_answer_disappears_unless_the_page_says_so() {
    let (mut promises, mut warnings) = (0, 0);
    for seed in 0..150 {
        let (mut dice, browser) = (Dice::new(seed), Browser::default());
        browser.device.set(HOMEWORK_KEY, LATER_CODE);
        browser.device.set(PRACTICE_KEY, LATER_TOPIC);
        let mut tabs = [browser.new_tab(LINKS[0]), browser.new_tab(LINKS[0])];
        let (mut promised, mut promised_solved): (Vec<Submission>, u32) = (Vec::new(), 0);
        for step in 0..120 {
            let (tab, link) = (&mut tabs[dice.below(2)], dice.pick(&LINKS).unwrap());
            match dice.below(16) {
                0 => tab.follow(link),
                1 => tab.load(link, Arrival::Link),
                2 => *tab = browser.new_tab(link),
                3 => browser.device.is_full.set(dice.toss()),
                4 | 5 => {
                    let before = signed_in(tab);
                    tab.reload();
                    let after = signed_in(tab);
                    let is_same_pupil = match (&before, &after) {
                        (Some(before), Some(after)) => after.continues(before),
                        _ => before == after,
                    };
                    assert!(is_same_pupil, "seed {seed}, step {step}: {before:?} became {after:?}");
                }
                _ => use_the_page(tab, &mut dice),
            }
            match (tab.session.is_kept(), tab.session.page().get::<Practice>()) {
                (true, Some(state)) => {
                    promised_solved =
                        promised_solved.max(state.progress.iter().map(|topic| topic.solved).sum());
                }
                (true, _) => {
                    promised.extend(signed_in(tab).filter(|submission| !promised.contains(submission)))
                }
                (false, _) => warnings += 1,
            }

            let (codes, progress) = (browser.device.get(HOMEWORK_KEY), browser.device.get(PRACTICE_KEY));
            let stored: Vec<Submission> = codes.lines().filter_map(Submission::from_code).collect();
            for submission in &promised {
                assert!(
                    stored.iter().any(|kept| kept.continues(submission)),
                    "seed {seed}, step {step}: {submission:?}"
                );
            }
            assert!(solved(&progress) >= promised_solved, "seed {seed}, step {step}: {progress}");
            assert!(codes.contains(LATER_CODE) && progress.contains(LATER_TOPIC), "seed {seed}, step {step}");
        }
        promises += promised.len();
    }
    assert!(promises > 1000 && warnings > 1000, "{promises} promises and {warnings} warnings");
}
