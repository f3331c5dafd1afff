use parity_activities::{
    learn::{
        practice,
        result_code::{
            Submission,
            finder::{Unreadable, find_codes},
        },
    },
    material::any_paper::PaperId,
    model::{Activity, Named, link::Problem},
    questions::{Level, Topic, Version, paper},
    teach::{homework::Homework, worksheet},
};

use crate::{
    device::{Browser, HOMEWORK_KEY},
    support::{open, opened, refusal, samples},
};

#[test]
fn new_sets_have_the_latest_version_and_old_links_keep_theirs() {
    for (link, version) in [
        ("show=practice", 2),
        ("show=worksheet&topics=xor", 3),
        ("show=homework", 3),
        ("show=homework&v=2", 2),
        ("show=homework&v=1", 1),
        ("show=practice&seed=7", 1),
        ("show=worksheet&seed=7", 1),
        ("show=marking&seed=7", 1),
        ("show=assignment", 1),
        ("show=assignment&seed=7&topics=xor,binary", 2),
        ("show=practice&seed=7&level=0", 2),
        ("show=practice&topic=check-digit", 2),
        ("show=worksheet&seed=5&topics=check-digit,sum", 2),
    ] {
        assert!(open(link).unwrap().activity().link().contains(&format!("&v={version}&")), "{link}");
    }
}

#[test]
fn the_first_version_refuses_what_it_never_had() {
    for (link, name) in [
        ("show=practice&v=1&topic=binary", "topic"),
        ("show=practice&v=1&topic=vote", "topic"),
        ("show=worksheet&v=1&topics=parity-bit,block", "topics"),
        ("show=practice&v=1&level=0", "level"),
        ("show=worksheet&v=1&topics=xor,binary", "topics"),
        ("show=assignment&v=1&seed=7&level=0", "level"),
    ] {
        let error = refusal(link);
        assert_eq!((error.name, error.problem), (name, Problem::Contradiction));
    }
    for link in
        ["show=practice&v=0", "show=practice&v=4&topic=later", "show=assignment&v=4&topics=later&level=9"]
    {
        assert_eq!(refusal(link).problem, Problem::UnknownVersion, "{link}");
    }
}

#[test]
fn an_old_set_changes_version_only_when_it_must() {
    for (action, version) in [
        (paper::Action::Toggle(Topic::Xor), Version::One),
        (paper::Action::Level(Level::One), Version::One),
        (paper::Action::Toggle(Topic::Binary), Version::Three),
        (paper::Action::Level(Level::Zero), Version::Three),
        (paper::Action::Reseed, Version::Three),
    ] {
        let mut sheet = opened!(Worksheet, "show=worksheet&v=1&seed=7");
        sheet.reduce(worksheet::Action::Paper(action));
        assert_eq!(sheet.paper().seeded().unwrap().version, version);
        assert_eq!(opened!(Worksheet, &sheet.link()).paper(), sheet.paper());
    }
    for action in [practice::Action::Topic(Topic::Binary), practice::Action::Level(Level::Zero)] {
        let mut state = opened!(Practice, "show=practice&v=1&seed=7");
        state.reduce(action);
        assert_eq!(opened!(Practice, &state.link()).attempt, state.attempt);
    }
}

#[test]
fn every_topic_is_taught_once() {
    assert!(Topic::ALL.iter().all(|topic| Topic::IN_TEACHING_ORDER.contains(topic)));
    assert!(Topic::ALL.len() <= 32);
}

#[test]
fn a_code_keeps_its_version_without_its_prefix_and_names_a_later_topic_as_newer() {
    let read = |text: &str| find_codes(text).remove(0).submission;
    for (version, format, other) in [(1, 1, 2), (2, 2, 1), (3, 4, 2)] {
        let paper =
            opened!(Assignment, &format!("show=assignment&v={version}&seed=4321&questions=2")).paper.id();
        let submission = Submission { paper, name: "Zoë".into(), variant: 0, answers: vec![1, 5] };
        let body = submission.code().strip_prefix(&format!("PL{format}-")).unwrap().to_owned();
        assert_eq!(read(&body), Ok(submission));
        assert_eq!(read(&format!("PL{other}-{body}")), Err(Unreadable::Damaged));
    }
    let paper = paper::Paper {
        topics: 1 << 31 | 1,
        ..opened!(Assignment, "show=assignment&v=2").paper.seeded().unwrap()
    };
    let later =
        Submission { paper: PaperId::Seeded(paper), name: "Zoë".into(), variant: 0, answers: vec![1] }.code();
    assert_eq!((read(&later), Submission::from_code(&later)), (Err(Unreadable::NewerVersion), None));
}

#[test]
fn saved_work_and_sets_of_the_second_version_open() {
    const SET: &str = "v=2&seed=4321&topics=binary,flip&level=0&questions=4";
    let (browser, saved) = (Browser::default(), samples("saved.json"));
    browser.device.set(HOMEWORK_KEY, saved["assignment-v2"][0].as_str().unwrap());
    browser.device.set("parity-lab.homework", saved["homework"][1].as_str().unwrap());
    let mut tab = browser.new_tab(&format!("check=56e21&show=assignment&{SET}"));
    let offered = tab.homework().offered()[0].clone();
    assert_eq!((offered.name.as_str(), offered.answers.len()), ("Zoë", 2));
    tab.follow("show=homework");
    let teacher = tab.page::<Homework>();
    assert_eq!(teacher.paper().id(), offered.paper);
}
