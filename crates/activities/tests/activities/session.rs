use parity_activities::{
    codes::hamming,
    exhibit::Action,
    games::nim,
    groups::{
        board, small,
        trick::{self, Trick},
    },
    learn::{
        assignment::{Action::*, Refusal},
        practice::{self, Practice},
        result_code::finder::Unreadable,
    },
    model::{Activity, Direction, Named},
    questions::{Level, attempt, paper},
    session::{Arrival, Screen},
    teach::{
        homework::{self, Homework},
        lesson::{self, Lesson},
    },
};
use parity_core::{Size, Square};

use crate::{
    device::{Browser, HOMEWORK_KEY, PRACTICE_KEY, Tab},
    support::samples,
};

const SEVEN: &str = "show=assignment&seed=7";

fn ann_has_answered_once(browser: &Browser) -> Tab {
    let mut tab = browser.new_tab(SEVEN);
    tab.start_as("Ann");
    tab.answer(true);
    tab
}

fn solve(tab: &mut Tab) {
    let state = tab.page::<Practice>();
    let typed = attempt::Action::Type(state.attempt.question.solution().to_string());
    for action in [typed, attempt::Action::Check] {
        tab.session.reduce::<Practice>(practice::Action::Attempt(action));
    }
    tab.session.reduce::<Practice>(practice::Action::Next);
}

/// The stored records besides the pupil's place, which must be there, and the questions tried.
fn stored_progress(browser: &Browser) -> String {
    let stored = browser.device.get(PRACTICE_KEY);
    assert!(stored.contains("&at=xor,1,"), "{stored}");
    let is_progress = |record: &&str| !record.starts_with("at=") && !record.starts_with("tried=");
    stored.split('&').filter(is_progress).collect::<Vec<_>>().join("&")
}

#[test]
fn opening_a_link_writes_no_work_whether_or_not_it_is_refused() {
    let browser = Browser::default();
    let mut tab = ann_has_answered_once(&browser);
    browser.device.set(PRACTICE_KEY, "xor=3,2");
    let before = browser.device.texts.borrow().clone();
    for link in [
        "show=assignment&seed=9&questions=8.",
        "show=assignment&seed=9&questions=99",
        "show=practice&v=99",
        "show=homework&v=99",
    ] {
        tab.follow(link);
        tab.load(link, Arrival::Link);
        assert_eq!(*browser.device.texts.borrow(), before, "{link}");
    }
}

#[test]
fn what_a_later_release_wrote_is_kept() {
    let browser = Browser::default();
    browser.device.set(HOMEWORK_KEY, "PL9-ABCDE\n{a later format}\n");
    browser.device.set(PRACTICE_KEY, "later=5,4&xor=1,1,7&nim-sum=2,2");
    browser.device.set("parity-lab.homework", "2031-01-01 show=homework&v=99&seed=1\n");
    let mut tab = ann_has_answered_once(&browser);
    assert!(browser.device.get(HOMEWORK_KEY).ends_with("\nPL9-ABCDE\n{a later format}\n"));
    tab.follow("show=practice&topic=xor");
    solve(&mut tab);
    assert_eq!(stored_progress(&browser), "xor=1,1&nim-sum=2,2&later=5,4&xor=1,1,7");
    tab.session.reduce::<Practice>(practice::Action::ClearProgress);
    assert_eq!(browser.device.get(PRACTICE_KEY), "later=5,4&xor=1,1,7");
    tab.follow("show=homework");
    assert!(browser.device.get("parity-lab.homework").ends_with("\n2031-01-01 show=homework&v=99&seed=1\n"));
}

#[test]
fn released_unfinished_work_resumes() {
    for saved in samples("saved.json")["assignment"].as_array().unwrap() {
        let browser = Browser::default();
        browser.device.set(HOMEWORK_KEY, saved.as_str().unwrap());
        let mut tab = browser.new_tab("show=assignment&v=1&seed=4321&topics=xor,nim-sum&level=3&questions=4");
        tab.start_as("  zoë ");
        tab.pupil(Resume(tab.homework().offered()[0].clone()));
        assert_eq!(tab.signed_in(), Some(("Zoë", 2)));
        assert_eq!(
            tab.homework().attempt.as_ref().unwrap().question,
            tab.homework().paper.questions("Zoë")[2]
        );
    }
}

#[test]
fn released_progress_opens_and_grows() {
    let browser = Browser::default();
    browser.device.set(PRACTICE_KEY, samples("saved.json")["practice"][0].as_str().unwrap());
    let mut tab = browser.new_tab("show=practice&topic=xor");
    tab.session.reduce::<Practice>(practice::Action::Attempt(attempt::Action::Hint));
    solve(&mut tab);
    assert_eq!(stored_progress(&browser), "xor=4,2&nim-sum=10,10");
}

#[test]
fn a_link_asks_who_is_there_and_a_reload_keeps_the_tabs_own_pupil() {
    let browser = Browser::default();
    let mut first = ann_has_answered_once(&browser);
    let mut second = browser.new_tab(SEVEN);
    assert_eq!((second.signed_in(), second.homework().offered()[0].name.as_str()), (None, "Ann"));
    second.start_as("Ben");
    first.reload();
    second.reload();
    assert_eq!([first.signed_in(), second.signed_in()], [Some(("Ann", 1)), Some(("Ben", 0))]);
    first.load(SEVEN, Arrival::Link);
    assert_eq!(first.signed_in(), None);
    first.start_as("BEN");
    assert_eq!((first.signed_in(), first.homework().refusal), (None, Some(Refusal::NameInUse)));
}

#[test]
fn a_reload_keeps_an_unchecked_answer_and_the_working_after_a_checked_one() {
    let mut tab = Browser::default().new_tab("show=assignment&seed=7&topics=xor&questions=2");
    tab.start_as("Ann");
    let entries =
        [attempt::Action::Note(3, "1".into()), attempt::Action::Type("0".into()), attempt::Action::Check];
    let steps: Vec<_> = entries.map(Attempt).into_iter().chain([Next]).collect();
    for action in steps.iter().cycle().take(2 * steps.len()) {
        tab.pupil(action.clone());
        let before = tab.homework().clone();
        tab.reload();
        assert_eq!(
            (&tab.homework().attempt, &tab.homework().submission),
            (&before.attempt, &before.submission)
        );
    }
    assert_eq!(tab.signed_in(), Some(("Ann", 2)));
}

#[test]
fn rough_work_is_no_answer_and_stays_with_its_own_question() {
    let mut tab = Browser::default().new_tab("show=practice&seed=1&topic=xor");
    let link = tab.session.link();
    tab.session.reduce::<Practice>(practice::Action::Attempt(attempt::Action::Note(2, "123456".into())));
    tab.reload();
    let attempt = &tab.page::<Practice>().attempt;
    assert_eq!(
        (attempt.note(2), attempt.note(1), attempt.given, tab.session.link()),
        ("1234", "", None, link)
    );
    let wrong = tab.page::<Practice>().attempt.question.solution() ^ 1;
    for action in [attempt::Action::Type(wrong.to_string()), attempt::Action::Check] {
        tab.session.reduce::<Practice>(practice::Action::Attempt(action));
    }
    assert!(tab.page::<Practice>().attempt.given.is_some() && tab.page::<Practice>().attempt.has_notes());
    tab.load("show=practice&seed=1&topic=xor", Arrival::Link);
    let attempt = &tab.page::<Practice>().attempt;
    assert_eq!((attempt.note(2), attempt.typed.as_str()), ("", ""));
}

#[test]
fn with_the_device_full_the_tab_keeps_the_work_and_a_code_carries_it_on() {
    let browser = Browser::default();
    let mut tab = ann_has_answered_once(&browser);
    assert!(tab.session.is_kept());
    browser.device.is_full.set(true);
    tab.answer(false);
    tab.reload();
    assert_eq!((tab.signed_in(), tab.session.is_kept()), (Some(("Ann", 2)), false));

    let code = tab.homework().submission.as_ref().unwrap().code();
    for (link, typed, refusal) in [
        (SEVEN, code.as_str(), None),
        (SEVEN, &code[..code.len() - 1], Some(Refusal::Code(Unreadable::Damaged))),
        (SEVEN, "Ann", Some(Refusal::NoCode)),
        ("show=assignment&seed=8", &code, Some(Refusal::CodeForOtherSet)),
    ] {
        let mut tomorrow = browser.new_tab(link);
        tomorrow.pupil(TypeCode(typed.into()));
        tomorrow.pupil(UseCode);
        assert_eq!(tomorrow.homework().refusal, refusal);
        assert_eq!(tomorrow.signed_in(), refusal.is_none().then_some(("Ann", 2)));
    }
}

#[test]
fn cleared_progress_can_be_brought_back_after_a_reload() {
    let browser = Browser::default();
    browser.device.set(PRACTICE_KEY, "xor=3,2");
    let mut tab = browser.new_tab("show=practice&topic=xor");
    tab.session.reduce::<Practice>(practice::Action::ClearProgress);
    solve(&mut tab);
    tab.reload();
    for _ in 0..2 {
        tab.session.reduce::<Practice>(practice::Action::RestoreProgress);
    }
    assert_eq!(stored_progress(&browser), "xor=4,3");
}

fn position_and_undo_last_as_long_as_the_tab<A: Activity>(link: &str, change: A::Action) {
    let mut tab = Browser::default().new_tab(link);
    let (screen, mut links) = (tab.session.page().screen(), Vec::new());
    for _ in 0..2 {
        links.push(tab.session.link());
        tab.session.reduce::<A>(change.clone());
    }
    let left = tab.session.link();
    tab.follow("show=teachers");
    tab.reload();
    tab.follow(&tab.session.links()[screen.index()]);
    assert_eq!(tab.session.link(), left);
    for earlier in links.iter().rev() {
        tab.reload();
        tab.session.undo_or_redo(Direction::Undo);
        assert_eq!(&tab.session.link(), earlier);
    }
}

#[test]
fn each_screens_position_and_undo_last_as_long_as_the_tab() {
    use position_and_undo_last_as_long_as_the_tab as check;
    check::<board::Chessboard>("show=board", board::Action::Shuffle);
    check::<nim::Nim>("show=nim", nim::Action::SetUpAtRandom);
    check::<small::Small>("show=small", small::Action::Cycle(1));
    check::<hamming::Hamming>("show=code&click=damage", hamming::Action::Noise(1));
    check::<Trick>("show=trick", trick::Action::Resize(Size::CHESSBOARD));
    check::<Homework>("show=homework", homework::Action::Paper(paper::Action::Reseed));
}

#[test]
fn a_lessons_played_steps_and_its_reset_survive_a_reload() {
    let mut tab = Browser::default().new_tab("show=lesson&step=6");
    let press = |tab: &mut Tab, action| {
        tab.session.reduce::<Lesson>(action);
        tab.reload();
    };
    press(
        &mut tab,
        lesson::Action::Play(Action::of::<board::Chessboard>(board::Action::Click(Square::ZERO))),
    );
    let played = tab.session.link();
    for [away, back] in
        [[lesson::Action::Back, lesson::Action::Forward], [lesson::Action::Reset, lesson::Action::UndoReset]]
    {
        press(&mut tab, away);
        assert_ne!(tab.session.link(), played);
        press(&mut tab, back);
        assert_eq!(tab.session.link(), played);
    }
}

#[test]
fn going_back_past_a_round_and_forward_again_finds_it_as_it_was() {
    let mut tab = Browser::default().new_tab("show=trick");
    let first = tab.session.link();
    tab.follow("show=nim");
    tab.follow(&first);
    for action in [trick::Action::Resize(Size::CHESSBOARD), trick::Action::Finish(trick::Stage::Warden)] {
        tab.session.reduce::<Trick>(action);
    }
    let (second, secrets) = (tab.session.link(), tab.session.page().activity().timeline());
    for link in ["show=nim", &first, "show=nim", &second] {
        tab.follow(link);
    }
    assert_eq!(tab.session.page().activity().timeline(), secrets);
}

#[test]
fn a_pupils_debrief_opens_as_theirs_even_with_the_teachers_round_number() {
    let mut tab = Browser::default().new_tab("show=trick&round=7&squares=4");
    assert_eq!(tab.session.page().activity().link_to_share(), "show=trick&squares=4");
    let debrief = "show=trick&round=7&stage=debrief&start=HTTH&key=1&flip=2&guess=1";
    tab.follow(debrief);
    assert_eq!(tab.session.link(), debrief);
}

#[test]
fn recent_sets_are_those_that_were_shown_last_or_handed_out() {
    let browser = Browser::default();
    browser.device.set("parity-lab.homework", samples("saved.json")["homework"][0].as_str().unwrap());
    let mut tab = browser.new_tab("show=homework&questions=4");
    let edit = homework::Action::Paper;
    for action in [
        edit(paper::Action::Count(5)),
        edit(paper::Action::Count(6)),
        homework::Action::HandOut,
        edit(paper::Action::Level(Level::Three)),
        edit(paper::Action::Reseed),
    ] {
        tab.session.reduce::<Homework>(action);
    }
    let tomorrow = browser.new_tab("show=homework&seed=1");
    let state = tomorrow.page::<Homework>();
    let sets: Vec<_> = state
        .earlier_sets()
        .iter()
        .map(|set| (set.made.as_str(), set.paper.seeded().unwrap().level, set.paper.seeded().unwrap().count))
        .collect();
    let today = "2031-05-17";
    assert_eq!(
        sets,
        [
            (today, Level::Three, 6),
            (today, Level::Three, 6),
            (today, Level::Two, 6),
            ("2027-01-05", Level::Two, 8)
        ]
    );
}

#[test]
fn a_homework_link_that_is_cut_anywhere_gives_the_same_set_or_no_start() {
    let browser = Browser::default();
    let teacher = browser.new_tab("show=homework&seed=4321&topics=xor,move&level=3&questions=12");
    let link = teacher.session.page().activity().link_to_share();
    assert!(samples("links.json").as_array().unwrap().contains(&link.as_str().into()), "{link}");
    let paper = browser.new_tab(&link).homework().paper.clone();
    for cut in 0..link.len() {
        let mut pupil = browser.new_tab(SEVEN);
        pupil.follow(&link[..cut]);
        for tab in [pupil, browser.new_tab(&link[..cut])] {
            let can_start = tab.session.page().screen() == Screen::Assignment && !tab.session.is_withheld();
            assert!(!can_start, "{}", &link[..cut]);
        }
    }
    for escape in ["&amp;", "&amp;amp;", "&#38;", "&amp;#38;", "&#x26;", "&AMP%3B"] {
        for end in ["", ".", ")", ").", "%29", ",", "%3E"] {
            let mended = browser.new_tab(&(link.replace('&', escape) + end));
            assert_eq!(
                (&mended.homework().paper, &mended.session.refused),
                (&paper, &None),
                "{escape} {end}"
            );
        }
    }
    for damaged in [
        link.replace("seed", "se%20ed"),
        "show=assignment&v=1&seed=4321&lev".into(),
        "show=assignment&seed=43...".into(),
        "check=7495a&show=assi".into(),
    ] {
        assert!(browser.new_tab(&damaged).session.is_withheld(), "{damaged}");
    }
}

#[test]
fn a_code_from_a_namesake_hides_nobodys_work() {
    let browser = Browser::default();
    let mut tab = ann_has_answered_once(&browser);
    let mut elsewhere = Browser::default().new_tab(SEVEN);
    elsewhere.start_as("Ann");
    elsewhere.answer(false);
    for action in [ChangePupil, TypeCode(elsewhere.homework().submission.as_ref().unwrap().code()), UseCode] {
        tab.pupil(action);
    }
    let tomorrow = browser.new_tab(SEVEN);
    assert_eq!(tomorrow.homework().offered().iter().map(|work| work.answers[0]).collect::<Vec<_>>(), [0, 1]);
}

#[test]
fn a_tab_says_when_another_has_got_further() {
    let browser = Browser::default();
    let (mut stale, mut other) = (ann_has_answered_once(&browser), browser.new_tab(SEVEN));
    other.pupil(Resume(other.homework().offered()[0].clone()));
    other.answer(true);
    stale.pupil(Attempt(attempt::Action::Choose(false)));
    assert_eq!((stale.signed_in(), stale.homework().moved_on), (Some(("Ann", 2)), true));
}

#[test]
fn sets_that_were_only_looked_at_never_crowd_out_one_that_was_given() {
    let browser = Browser::default();
    browser.new_tab("show=homework&seed=1").session.reduce::<Homework>(homework::Action::HandOut);
    let visits: Vec<Tab> = (0..60).map(|_| browser.new_tab("show=homework&level=1")).collect();
    let state = visits[59].page::<Homework>();
    assert_eq!(state.earlier_sets()[0].paper.seeded().unwrap().seed, 1);
}

#[test]
fn a_language_and_an_embed_hold_for_the_whole_visit() {
    let mut tab = Browser::default().new_tab("show=kit&lang=uk&embed=yes");
    tab.follow("show=teachers");
    assert_eq!(tab.session.link(), "show=teachers&embed=yes&lang=uk");
}
