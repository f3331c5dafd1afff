//! A teacher's own words, answers and positions, on slides and on paper.

use parity_activities::{
    exhibit::Exhibit,
    material::{
        script::LESSONS,
        set::{Item, Set, Source},
    },
    model::{Direction, DynActivity},
    questions::{Question, Topic},
    teach::{
        editor::{Action, Field},
        lesson::{self, Choice, Lesson, Letters},
        worksheet::{BitsTask, Finding, Task},
    },
};

use crate::{
    device::Browser,
    sets::{edit, editor},
    support::{opened, samples},
};

/// The set that adding the position at `link` makes.
fn added(link: &str) -> Set {
    let mut editor = opened!(Set, "show=set");
    editor.reduce(Action::Add(Source::showing(link).unwrap()));
    editor.set().clone()
}

fn printed(set: &Set) -> Vec<Task> {
    let sheet = opened!(Worksheet, &set.for_paper().link_to("worksheet"));
    sheet.entries(1).into_iter().map(|entry| entry.task).collect()
}

#[test]
fn an_added_position_opens_hidden_and_can_be_put_to_the_class() {
    for (link, reveals, topic) in [
        ("show=board&coins=HTTHTHTT&key=5&reveal=all", 3, Topic::Flip),
        ("show=board&coins=HTTTTHTT&key=5&reveal=all&flipped=3", 3, Topic::Flip),
        ("show=nim&piles=3,5,7&reveal=all&panel=why", 3, Topic::Move),
        ("show=nim&piles=3,5,6&reveal=sum", 3, Topic::Verdict),
        ("show=code&coins=HTHTHHH&reveal=all", 1, Topic::Turned),
        ("show=code&coins=HTHTHHH&sent=HTHTHTH&reveal=all", 1, Topic::Turned),
        ("show=parity&bits=1000011&answer=1&reveal=all", 1, Topic::ParityBit),
        ("show=parity&bits=1000011&given=yes", 1, Topic::ParityBit),
        ("show=block&rows=001,011,110&reveal=all", 1, Topic::Block),
        ("show=vote&bits=110000101010&answer=10&reveal=all", 1, Topic::Vote),
        ("show=digits&kind=ean13&digits=978030640615&reveal=all", 1, Topic::CheckDigit),
        ("show=digits&kind=sum&digits=200,100,7&reveal=sum", 1, Topic::Sum),
    ] {
        let set = added(link);
        let mut shown = opened!(Lesson, &set.for_pupils().link_to("lesson"));
        let start = shown.position.activity().link();
        assert!(start.contains("reveal=none"), "{start}");
        assert!(["flipped", "answer", "given", "panel"].iter().all(|name| !start.contains(name)), "{start}");
        assert_eq!(shown.step().reveals.len(), reveals, "{link}");

        shown.reduce(lesson::Action::Letters(true));
        let question = shown.posed_question().expect(link);
        assert_eq!(question.topic(), topic);
        assert_eq!(printed(&set), [Task::Ask(question)]);
        assert_eq!(shown.choices().iter().filter(|choice| choice.is_right()).count(), 1);
        shown.reduce(lesson::Action::Another);
        assert!(shown.posed_question().is_some_and(|fresh| fresh != question), "{link}");
        while shown.can_go_forward() {
            shown.reduce(lesson::Action::Forward);
        }
        assert!(shown.position.activity().link().contains("reveal=all"), "{link}");
    }
}

#[test]
fn the_largest_positions_play_through_with_letters() {
    for link in [
        format!("show=board&coins={}&key=700", "HTTHTTTH".repeat(127) + "HHTTTTTT"),
        "show=nim&piles=1000,3,999".into(),
        "show=nim&piles=1&moves=A1".into(),
        format!("show=parity&bits={}", "1011".repeat(8)),
        format!("show=vote&bits={}", "110".repeat(16)),
    ] {
        let set = added(&link);
        let mut shown = opened!(Lesson, &(set.link_to("lesson") + "&choices=yes"));
        shown.reduce(lesson::Action::Another);
        while shown.can_go_forward() {
            assert!(shown.choices().is_empty() || shown.choices().iter().any(Choice::is_right));
            shown.reduce(lesson::Action::Forward);
        }
        assert_eq!(printed(&set).len(), 1);
    }
}

#[test]
fn an_own_position_can_be_played_until_the_class_is_asked() {
    let mut shown = opened!(Lesson, &added("show=nim&piles=3,5,7").link_to("lesson"));
    assert_eq!(shown.question(), None);
    shown.reduce(lesson::Action::Letters(true));
    assert_eq!(shown.question(), Question::read("move..0.3.5.7"));
}

#[test]
fn a_position_that_no_marked_question_fits_still_prints_as_a_picture() {
    let task = |link| printed(&added(link)).remove(0);
    assert!(matches!(task("show=code&coins=HTHTHTH"), Task::Hamming(_)));
    assert!(matches!(task("show=nim&piles=9&take=1,3"), Task::Piles(_)));
    for (link, expected) in [
        ("show=block&rows=101,011,110", Finding::NoError),
        ("show=block&rows=101,011,111", Finding::ErrorAt(3, 3)),
        ("show=block&rows=001,001,110", Finding::ErrorSomewhere),
        ("show=parity&bits=101&given=yes&errors=0100", Finding::ErrorSomewhere),
        ("show=parity&bits=101&given=yes&errors=0101", Finding::NoError),
    ] {
        assert!(
            matches!(task(link), Task::Bits(_, BitsTask::Check(_, found)) if found == expected),
            "{link}"
        );
    }
}

#[test]
fn her_own_question_keeps_her_order_and_pupils_are_never_told_the_answer() {
    let browser = Browser::default();
    let mut tab = browser.new_tab("show=set");
    edit(&mut tab, Action::AddLettered);
    edit(&mut tab, Action::Type(Field::Words(0, 0), "Think.\r\n\r\nWhich is odd?".into()));
    edit(&mut tab, Action::Type(Field::Notes(0), "Wait".into()));
    for last in ["s", "seven"] {
        edit(&mut tab, Action::Answers(0, ["two", "", "four", last].map(String::from).into(), Some(3)));
    }
    let set = editor(&tab).set().clone();
    assert_eq!(set.items[0].words, "Think.\n\nWhich is odd?");
    tab.session.undo_or_redo(Direction::Undo);
    tab.session.undo_or_redo(Direction::Redo);

    let mut tab = browser.new_tab(&(set.for_pupils().link_to("lesson") + "&choices=yes"));
    let own = |index| Choice::Own { index, is_right: index == 3 };
    assert_eq!(tab.page::<Lesson>().shown_choices(), [0, 2, 3].map(own));
    for action in [lesson::Action::Count(2, 9), lesson::Action::Count(0, 1), lesson::Action::Forward] {
        tab.session.reduce::<Lesson>(action);
    }
    tab.reload();
    let shown = tab.page::<Lesson>();
    assert_eq!((shown.letters, shown.advice().unwrap().right), (Letters::Marked, 9));
    let elsewhere = opened!(Lesson, &parity_activities::model::Activity::link(shown));
    assert!(elsewhere.choices().len() == 3 && !elsewhere.choices().iter().any(Choice::is_right));

    let right_in = |link: &str| match opened!(Worksheet, link).entries(1)[0].task {
        Task::Lettered { right, .. } => right,
        _ => panic!("it has letters"),
    };
    let sheet = opened!(Worksheet, &set.link_to("worksheet"));
    assert_eq!(right_in(&sheet.link()), Some(2));
    assert!(!sheet.link().contains(&set.pack()));
    for link in [sheet.link_to_share(), sheet.link_to_variant(1, false)] {
        assert!(link.contains(&set.for_pupils().pack()));
        assert_eq!(right_in(&link.replace("view=sheet", "view=controls")), None);
    }
}

#[test]
fn a_copy_from_version_1_sets_the_homework_that_it_did() {
    let asked = |keyword: &str| {
        let steps = ["errors.bit", "errors.find", "errors.vote", "errors.exit", "nim.sum"];
        let lines = steps.map(|step| format!("{keyword} {step}\n")).concat();
        let mut set = Set::read(&format!("Parity Lab set 1\n{lines}end")).unwrap();
        set.items[0].title = "Reworded".into();
        let set = Set::read(&set.write()).unwrap();
        assert_eq!(printed(&set).len(), 6);
        assert!(set.for_homework().write().starts_with("Parity Lab set 1"));
        set.for_homework().asked().map(|(question, _)| question.write()).collect::<Vec<_>>()
    };
    assert_eq!(asked("step"), ["parity-bit.1011010.0", "move..0.7.4.5"]);
    assert_eq!(asked("copy").len(), 6);
}

#[test]
fn a_copy_has_our_slides() {
    for script in LESSONS.iter() {
        let set = Set::of_lesson(script);
        let shown = opened!(Lesson, &set.link_to("lesson"));
        for (step, Item { source, .. }) in shown.steps.iter().zip(&set.items) {
            let ours = source.our_step().unwrap();
            assert_eq!((step.role, step.questions.len()), (ours.role, ours.questions.len()));
        }
        assert!(matches!(shown.position, Exhibit::Words(_)));
    }
}

#[test]
fn a_released_set_of_version_2_opens_whole_however_it_is_typed() {
    let sample = samples("sets-2.json");
    let file = sample["file"].as_str().unwrap();
    let set = Set::read_whole(file).unwrap();
    assert_eq!((set.write().as_str(), set.pack().as_str()), (file, sample["packed"].as_str().unwrap()));
    assert_eq!((set.items[1].answers.len(), set.items[1].right), (3, Some(1)));
    let each_line = |change: fn(&str) -> String| file.lines().map(|line| change(line) + "\r\n\r\n").collect();
    for typed in [
        file.replace(' ', "\u{A0}"),
        file.replace(' ', "\t"),
        file.replace("\nanswer", "\nAnswer:").replace("\nwords2", "\nWORDS2:").replace("\nslide", "\nSlide:"),
        each_line(|line| format!("  {line}  ")),
    ] {
        assert_eq!(Set::read(&typed).as_ref(), Ok(&set), "{typed}");
    }
}
