use parity_activities::{
    learn::practice::{self, Outcome, Practice, ROUND, View},
    model::{Named, typed::bits},
    questions::{
        Level, Question, Topic, attempt,
        exam::{Exam, cell},
        unpack,
    },
};
use parity_core::Group;

use crate::{
    device::{Browser, PRACTICE_KEY, Tab},
    support::{refusal, samples},
};

fn state(tab: &Tab) -> &Practice {
    tab.page::<Practice>()
}

fn act(tab: &mut Tab, action: practice::Action) {
    tab.session.reduce::<Practice>(action);
}

fn solve(tab: &mut Tab) {
    use attempt::Action::{Check, Pick, PickBit, TurnCard, Type};
    let question = state(tab).attempt.question;
    let entries = match question {
        Question::Binary { number, .. } => Group::containing(number).map(TurnCard).collect(),
        Question::Move(..) => vec![Pick(unpack(question.solution()))],
        Question::Exam(Exam::Block(block, _)) => {
            cell(&block, question.solution()).into_iter().map(|(row, column)| PickBit(row, column)).collect()
        }
        Question::Exam(Exam::Vote(received)) => vec![Type(bits::write(received.voted()))],
        _ => vec![Type(question.solution().to_string())],
    };
    for action in entries.into_iter().chain([Check]) {
        act(tab, practice::Action::Attempt(action));
    }
    assert_eq!(state(tab).attempt.result(), Some(Ok(())));
}

/// Solves the rest of the round, and returns what is suggested at its end.
fn solve_the_round(tab: &mut Tab) -> Option<(Topic, Level)> {
    while !state(tab).is_round_over() {
        solve(tab);
        assert_eq!(state(tab).suggestion(), None);
        act(tab, practice::Action::Next);
    }
    state(tab).suggestion()
}

fn take_hints(tab: &mut Tab, hints: u8) {
    (0..hints).for_each(|_| act(tab, practice::Action::Attempt(attempt::Action::Hint)));
}

#[test]
fn a_round_ends_after_five_questions_however_they_were_left_and_survives_reloads() {
    use Outcome::{Shown, Skipped, Solved};
    let mut tab = Browser::default().new_tab("show=practice&seed=1&topic=xor");
    for (hints, solves) in [(0, true), (3, false), (2, true), (1, false), (0, false)] {
        assert!(!state(&tab).is_round_over());
        take_hints(&mut tab, hints);
        if solves {
            solve(&mut tab);
        }
        tab.reload();
        act(&mut tab, practice::Action::Next);
        tab.reload();
    }
    assert_eq!(state(&tab).round, [Solved, Shown, Solved, Skipped, Skipped]);
    assert!(state(&tab).is_round_over());
    take_hints(&mut tab, 1);
    act(&mut tab, practice::Action::Next);
    assert_eq!(tab.session.link(), "show=practice&v=1&seed=1&topic=xor&level=1&question=6");
}

#[test]
fn looking_at_the_topics_keeps_the_round_and_choosing_another_starts_afresh() {
    let mut tab = Browser::default().new_tab("show=practice&topic=xor&round=solved,shown");
    let link = tab.session.link().to_owned();
    act(&mut tab, practice::Action::View(View::Topics));
    tab.reload();
    assert_eq!(state(&tab).view, View::Topics);
    act(&mut tab, practice::Action::Topic(Topic::Xor));
    assert_eq!(tab.session.link(), link);
    act(&mut tab, practice::Action::Topic(Topic::Vote));
    assert_eq!((state(&tab).topic(), state(&tab).round.len()), (Topic::Vote, 0));
}

#[test]
fn a_round_that_cannot_be_is_refused() {
    for round in ["won".to_owned(), ["solved"; ROUND + 1].join(",")] {
        assert_eq!(refusal(&format!("show=practice&round={round}")).name, "round");
    }
}

#[test]
fn suggestions_lead_through_every_level_of_every_topic_and_then_stop() {
    let mut tab = Browser::default().new_tab("show=practice&level=0");
    let mut visited = vec![(Topic::Parity, Level::Zero)];
    while visited.len() < Topic::ALL.len() * Level::ALL.len() {
        let suggested = solve_the_round(&mut tab).unwrap();
        act(&mut tab, practice::Action::MoveOn);
        assert_eq!((state(&tab).topic(), state(&tab).level), suggested);
        assert!(!visited.contains(&suggested), "{suggested:?}");
        visited.push(suggested);
    }
    assert_eq!(solve_the_round(&mut tab), None);
}

#[test]
fn after_the_last_topic_comes_the_first_that_was_never_tried() {
    let browser = Browser::default();
    browser.device.set(PRACTICE_KEY, "parity=1,0");
    let mut tab = browser.new_tab("show=practice&topic=sum&level=3");
    assert_eq!(solve_the_round(&mut tab), Some((Topic::Binary, Level::Zero)));
}

#[test]
fn help_puts_the_suggestion_off_and_a_reload_does_not() {
    for (round, suggested) in [([0, 0, 0, 0, 2], None), ([0, 0, 2, 0, 0], Some((Topic::Xor, Level::Two)))] {
        let mut tab = Browser::default().new_tab("show=practice&topic=xor");
        for hints in round {
            take_hints(&mut tab, hints);
            solve(&mut tab);
            act(&mut tab, practice::Action::MoveOn);
            act(&mut tab, practice::Action::Next);
            tab.reload();
        }
        assert_eq!(state(&tab).suggestion(), suggested);
    }
}

#[test]
fn a_bare_link_opens_at_the_question_that_was_waiting() {
    let browser = Browser::default();
    let mut today = browser.new_tab("show=practice");
    act(&mut today, practice::Action::Topic(Topic::Binary));
    act(&mut today, practice::Action::Level(Level::Three));
    assert_eq!(browser.new_tab("show=practice").session.link(), today.session.link());
    solve(&mut today);
    let tomorrow = browser.new_tab("show=practice");
    assert_eq!((state(&tomorrow).topic(), state(&tomorrow).level), (Topic::Binary, Level::Three));
    assert_eq!((state(&tomorrow).number, state(&tomorrow).attempt.given), (state(&today).number + 1, None));
}

#[test]
fn a_link_that_chooses_anything_wins_and_leaves_the_place_alone() {
    let (browser, saved) = (Browser::default(), &samples("saved.json")["practice"][1]);
    browser.device.set(PRACTICE_KEY, saved.as_str().unwrap());
    for (link, topic, level) in [
        ("topic=xor", Topic::Xor, Level::One),
        ("seed=7", Topic::Parity, Level::One),
        ("level=3", Topic::Parity, Level::Three),
    ] {
        let tab = browser.new_tab(&format!("show=practice&{link}"));
        assert_eq!((state(&tab).topic(), state(&tab).level), (topic, level));
    }
    let mut tab = browser.new_tab("show=practice");
    assert_eq!(tab.session.link(), "show=practice&v=2&seed=4321&topic=binary&level=0&question=6");
    assert_eq!(state(&tab).progress[Topic::Binary as usize].solved, 5);
    let chooser = browser.new_tab("show=practice&view=topics");
    assert_eq!(chooser.session.link(), format!("{}&view=topics", tab.session.link()));
    // The stored ease is 2, so one more unaided answer is enough.
    solve(&mut tab);
    (0..ROUND).for_each(|_| act(&mut tab, practice::Action::Next));
    assert_eq!(state(&tab).suggestion(), Some((Topic::Binary, Level::One)));
}

#[test]
fn a_place_that_cannot_be_read_is_kept_and_passed_over() {
    for unread in ["at=later,1,7,2,0", "at=xor,1,7,0,0", "at=xor,1,7,2,0,9", "at=xor,9,7,2,0", "at="] {
        let browser = Browser::default();
        browser.device.set(PRACTICE_KEY, unread);
        let mut tab = browser.new_tab("show=practice");
        assert_eq!(state(&tab).topic(), Topic::Parity);
        solve(&mut tab);
        let stored = browser.device.get(PRACTICE_KEY);
        assert!(
            stored.starts_with("parity=1,1&at=parity,1,") && stored.ends_with(&format!("&{unread}")),
            "{stored}"
        );
    }
}

#[test]
fn the_next_question_is_never_the_one_just_asked() {
    let mut tab = Browser::default().new_tab("show=practice&seed=1&topic=binary&level=0");
    for _ in 0..200 {
        let asked = state(&tab).attempt.question;
        act(&mut tab, practice::Action::Next);
        assert!(state(&tab).is_round_over() || state(&tab).attempt.question != asked);
    }
}

#[test]
fn a_question_that_was_tried_before_is_never_solved_first_time() {
    use attempt::Action::{Check, Hint, Type};
    const LINK: &str = "show=practice&seed=1&topic=xor";
    let wrong = state(&Browser::default().new_tab(LINK)).attempt.question.solution() ^ 1;
    for (help, reopened) in [
        (vec![Type(wrong.to_string()), Check], "show=practice"),
        (vec![Hint, Hint], "show=practice"),
        (vec![Hint, Hint, Hint], LINK),
    ] {
        let browser = Browser::default();
        let mut tab = browser.new_tab(LINK);
        help.into_iter().for_each(|action| act(&mut tab, practice::Action::Attempt(action)));
        let mut tab = browser.new_tab(reopened);
        for first_time in [0, 1] {
            solve(&mut tab);
            assert_eq!(state(&tab).progress[Topic::Xor as usize].first_time, first_time);
            act(&mut tab, practice::Action::Next);
        }
    }
}

#[test]
fn a_second_try_at_a_question_with_two_choices_counts_as_shown() {
    let mut tab = Browser::default().new_tab("show=practice&seed=1&topic=verdict");
    for hints in [0, 1, 2, 0, 0] {
        let right = state(&tab).attempt.question.solution() == 1;
        act(&mut tab, practice::Action::Attempt(attempt::Action::Choose(!right)));
        take_hints(&mut tab, hints);
        tab.reload();
        act(&mut tab, practice::Action::Attempt(attempt::Action::Choose(right)));
        assert_eq!(state(&tab).attempt.result(), Some(Ok(())));
        tab.reload();
        act(&mut tab, practice::Action::Next);
    }
    assert_eq!(state(&tab).round, [Outcome::Shown; ROUND]);
    assert_eq!((state(&tab).suggestion(), state(&tab).progress[Topic::Verdict as usize].solved), (None, 0));
}
