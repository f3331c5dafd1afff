//! Homework that is named, kept, matched to a class list and exported.

use std::{
    io::{Cursor, Write},
    rc::Rc,
};

use parity_activities::{
    learn::result_code::Submission,
    material::any_paper::PaperId,
    model::{Activity, text_file::FileError},
    questions::{
        Level, Question, Topic, Version, fitting_mistakes, lettered,
        paper::{self, Paper},
        usual_mistakes,
    },
    teach::{
        homework::{self, Homework},
        markbook::file::{self, Fault},
        marking::{Action, Marking, PasteError, marks::Marks, unzip::text_of_export},
        teachers::Teachers,
    },
};

use crate::{
    device::{Browser, Tab},
    support::{marked, opened, samples},
};

const KEY: &str = "parity-lab.homework";
const PAPER: Paper = Paper { version: Version::Three, seed: 77, topics: 0b10, level: Level::Two, count: 2 };
const CLASS: &str =
    "ID,Surname,First name\n007,Müller,Zoë\n2,Jones,Sam\n3,Smith,Sam\n4,Lee,Ann\n5,=Gray,William";

/// A finished code whose first `right` answers are right.
fn code(name: &str, right: usize) -> String {
    let mut answers: Vec<_> = PAPER.questions(name).iter().map(Question::solution).collect();
    answers[right..].fill(999);
    Submission { paper: PaperId::Seeded(PAPER), name: name.into(), variant: 0, answers }.code()
}

fn send(tab: &mut Tab, action: Action) {
    tab.session.reduce::<Marking>(action);
}

fn marking(browser: &Browser, codes: &[(&str, usize)]) -> Tab {
    let mut tab = browser.new_tab(&PAPER.link_to("marking"));
    for &(name, right) in codes {
        send(&mut tab, Action::AddFile(code(name, right)));
    }
    tab
}

fn marks(tab: &Tab) -> Rc<Marks> {
    tab.page::<Marking>().report.sets[0].clone()
}

fn export(tab: &Tab) -> Vec<String> {
    let marks = marks(tab);
    let others: Vec<_> = marks.pupils.iter().filter(|pupil| pupil.listed.is_none()).collect();
    marks
        .export(&["Pupil", "Total", "XOR"].map(String::from), &others)
        .iter()
        .map(|row| row.join("|"))
        .collect()
}

fn doubts(tab: &Tab) -> Vec<(String, Vec<usize>)> {
    marks(tab).doubts.iter().map(|doubt| (doubt.code.name.clone(), doubt.candidates.clone())).collect()
}

fn answer_first_doubt(tab: &mut Tab, pupil: &str) {
    let marks = marks(tab);
    send(tab, Action::Identify { key: marks.key, code: marks.doubts[0].code.code(), pupil: pupil.into() });
}

#[test]
fn exact_names_are_joined_and_near_ones_are_asked_about() {
    let with_class = |name| {
        let mut tab = marking(&Browser::default(), &[(name, 2)]);
        send(&mut tab, Action::TypeClass(CLASS.into()));
        (marks(&tab).pupils[0].listed, doubts(&tab).pop().map(|(_, candidates)| candidates))
    };
    for name in ["Zoë Müller", "MÜLLER zoë", "Müller, Zoe\u{308}"] {
        assert_eq!(with_class(name), (Some(0), None), "{name}");
    }
    for name in ["Zoe Muller", "Zoë", "Zoë Mülelr", "Zoë M.", "zoemuller", "Zoë Müller 9B"] {
        assert_eq!(with_class(name), (None, Some(vec![0])), "{name}");
    }
    assert_eq!(with_class("Sam"), (None, Some(vec![1, 2])));
    assert_eq!(with_class("Bill Gray"), (None, Some(vec![4])));
    assert_eq!(with_class("Kim Park"), (None, None));
}

#[test]
fn answers_are_remembered_and_the_export_follows_the_list() {
    let browser = Browser::default();
    let mut tab = marking(&browser, &[("Kim", 1), ("Sam", 2), ("ann lee", 1), ("Zoe", 0), ("Lee Ann", 2)]);
    send(&mut tab, Action::TypeClass(CLASS.into()));
    assert_eq!(marks(&tab).missing, [0, 1, 2, 4]);
    answer_first_doubt(&mut tab, "Sam Smith");
    answer_first_doubt(&mut tab, "Zoë Müller");

    // The second Zoe can only be the same pupil. The second Sam may be the other one.
    let mut tomorrow = marking(&browser, &[("Zoe", 2), ("Sam", 1), ("Sam", 2)]);
    assert_eq!(doubts(&tomorrow), [("Sam".into(), vec![1, 2])]);
    answer_first_doubt(&mut tomorrow, "Sam Jones");
    assert_eq!(
        export(&tomorrow),
        [
            "ID|Surname|First name|Total|XOR",
            "007|Müller|Zoë|0|0",
            "2|Jones|Sam|1|1",
            "3|Smith|Sam|2|2",
            "4|Lee|Ann|1|1",
            "5|=Gray|William||",
            "||Kim|1|1"
        ]
    );
    let others: Vec<_> = marks(&tomorrow).pupils.iter().map(|pupil| pupil.other_tries.len()).collect();
    assert_eq!((others, marks(&tomorrow).handed_in), (vec![0, 0, 1, 1, 0], 4));
}

#[test]
fn two_pupils_with_one_name_are_never_joined_unasked() {
    let mut tab = marking(&Browser::default(), &[("Sam Lee", 2), ("Sam Lee", 0)]);
    send(&mut tab, Action::TypeClass("Sam Lee\t101\nSam Lee\t102".into()));
    assert_eq!((doubts(&tab).len(), marks(&tab).handed_in), (2, 0));
    answer_first_doubt(&mut tab, "Sam Lee (102)");
    answer_first_doubt(&mut tab, "Sam Lee (101)");
    assert_eq!(export(&tab)[1..], ["Sam Lee|101|0|0", "Sam Lee|102|2|2"]);
}

#[test]
fn one_forms_growing_export_opens_on_the_new_homework() {
    let week = |seed: u32, pupils: usize| -> String {
        let paper = PaperId::Seeded(Paper { seed, ..PAPER });
        let work = |pupil| Submission {
            paper: paper.clone(),
            name: format!("P{pupil}"),
            variant: 0,
            answers: vec![0, 0],
        };
        (0..pupils).map(|pupil| work(pupil).code() + "\n").collect()
    };
    let (browser, so_far) = (Browser::default(), (1..=40).map(|seed| week(seed, 30)).collect::<String>());
    send(&mut browser.new_tab("show=marking"), Action::AddFile(so_far.clone()));
    let mut tab = browser.new_tab("show=marking");
    for action in [Action::AddFile(so_far + &week(41, 3)), Action::Mark] {
        send(&mut tab, action);
        let state = tab.page::<Marking>();
        assert_eq!((marks(&tab).paper.seed(), state.refusal, state.report.pupils()), (Some(41), None, 993));
        assert_eq!(state.book.codes().count(), 1203);
    }
}

#[test]
fn a_finished_try_counts_before_an_earlier_unfinished_one() {
    let begun = Submission { answers: vec![998], ..Submission::from_code(&code("Ann", 0)).unwrap() }.code();
    let report = marked(&[begun, code("Ann", 1), code("Ann", 2)].join("\n")).unwrap();
    assert_eq!((report.sets[0].pupils[0].total(), report.sets[0].pupils[0].other_tries.len()), (1, 2));
}

#[test]
fn a_list_waits_for_its_codes_and_a_bad_one_loses_nothing() {
    let browser = Browser::default();
    let mut tab = browser.new_tab("show=marking");
    send(&mut tab, Action::TypeClass(CLASS.into()));
    tab.reload();
    send(&mut tab, Action::AddFile(code("Ann Lee", 2)));
    send(&mut tab, Action::TypeClass("1\n2".into()));
    assert_eq!((marks(&tab).missing.len(), tab.page::<Marking>().class_text()), (4, "1\n2"));
    let next = browser.new_tab("show=marking&seed=5");
    assert_eq!(next.page::<Marking>().book.class_lists()[0].1, CLASS);
}

#[test]
fn two_tabs_both_add_and_erasing_in_one_reaches_the_other() {
    let browser = Browser::default();
    let (mut first, mut second) = (marking(&browser, &[("Ann", 2)]), marking(&browser, &[("Bo", 1)]));
    send(&mut first, Action::AddFile(code("Cy", 0)));
    send(&mut second, Action::TypeClass(CLASS.into()));
    assert_eq!(marks(&second).pupils.len(), 3);
    send(&mut second, Action::EraseNames);
    first.session.refresh();
    for tab in [&first, &second] {
        assert!(marks(tab).pupils.is_empty() && tab.page::<Marking>().desk.pasted.is_empty());
    }
    assert_eq!(browser.device.get(KEY), format!("2031-05-17 {}\n", PAPER.link_to("homework")));
}

#[test]
fn with_the_device_full_the_tab_keeps_the_marks_until_there_is_room() {
    let browser = Browser::default();
    browser.device.is_full.set(true);
    let mut tab = marking(&browser, &[("Ann", 2)]);
    send(&mut tab, Action::Paste(String::new()));
    tab.follow("show=teachers");
    tab.follow(&PAPER.link_to("marking"));
    tab.reload();
    assert_eq!((marks(&tab).pupils.len(), tab.session.is_kept()), (1, false));
    browser.device.is_full.set(false);
    tab.reload();
    assert_eq!(marks(&marking(&browser, &[])).pupils.len(), 1);
}

#[test]
fn a_saved_file_merges_and_loses_nothing() {
    let mut school = marking(&Browser::default(), &[("Ann Lee", 2), ("Zoe", 1)]);
    send(&mut school, Action::TypeClass(CLASS.into()));
    answer_first_doubt(&mut school, "Zoë Müller");
    let saved = file::write(&school.page::<Marking>().book);

    let mut home = marking(&Browser::default(), &[("Sam Jones", 1), ("Ann Lee", 2)]);
    let own_list = format!("{CLASS}\n6,Park,Kim");
    send(&mut home, Action::TypeClass(own_list.clone()));
    for (text, fault) in [
        (saved.replace("end\n", ""), Fault::CutShort),
        (saved.replace("homework 1", "homework 2"), Fault::Newer),
        (saved.replace("show=", "shw="), Fault::Damaged(2)),
    ] {
        send(&mut home, Action::AddFile(text));
        assert_eq!(home.page::<Marking>().refusal, Some(PasteError::Saved(fault)));
    }
    for _ in 0..2 {
        send(&mut home, Action::AddFile(format!("\u{FEFF}{}", saved.replace('\n', "\r\n"))));
    }
    assert_eq!((marks(&home).handed_in, marks(&home).pupils.len()), (3, 3));
    let lists: Vec<&str> = home.page::<Marking>().book.class_lists().iter().map(|&(_, text)| text).collect();
    assert_eq!(lists, [&own_list, CLASS]);
}

#[test]
fn released_marks_open_from_the_device_and_from_a_file() {
    let sample = samples("markbook.json");
    let stored = Browser::default();
    stored.device.set(KEY, sample["stored"].as_str().unwrap());
    let mut opened = marking(&Browser::default(), &[]);
    send(&mut opened, Action::AddFile(sample["file"].as_str().unwrap().into()));
    for tab in [marking(&stored, &[]), opened] {
        assert_eq!(
            serde_json::json!([marks(&tab).title, export(&tab)]),
            serde_json::json!([sample["title"], sample["export"]])
        );
    }
}

#[test]
fn coming_back_shows_the_homework_that_was_set() {
    use homework::Action::{HandOut, Paper as Edit, SetAfresh, SuggestTitle, TypeTitle};
    let browser = Browser::default();
    let after = |link: &str, actions: &[homework::Action]| {
        let mut tab = browser.new_tab(link);
        actions.iter().for_each(|action| tab.session.reduce::<Homework>(action.clone()));
        let state = tab.page::<Homework>();
        (state.paper(), state.handout.title.clone())
    };
    let (trick, level) = ("show=homework&lesson=trick", Edit(paper::Action::Level(Level::Three)));
    let set = after(trick, &[SuggestTitle("Trick".into()), level, HandOut]);
    assert_eq!(set.1, "Trick");
    after(trick, &vec![Edit(paper::Action::Reseed); 60]);
    assert_eq!([after(trick, &[]), after("show=homework", &[])], [set.clone(), set.clone()]);

    let nim = after("show=homework&lesson=nim", &[TypeTitle("9B\nNim".into()), HandOut]);
    assert_eq!([after(trick, &[]), after("show=homework", &[])], [set.clone(), nim.clone()]);
    let afresh = after(trick, &[SetAfresh, HandOut]);
    assert!(afresh.0 != set.0 && afresh.0.plan() == set.0.plan() && afresh.1 == "Trick (2)");
    assert_eq!(after("show=homework", &[Edit(paper::Action::Toggle(Topic::Vote))]).1, "");

    // An old link does not rename it.
    after(&format!("{}&title=Old", nim.0.link_to("homework")), &[]);
    assert_eq!(opened_title(&browser, &nim.0.link_to("marking")), "9B Nim");
    let tab = browser.new_tab("show=teachers");
    let listed: Vec<_> = tab.page::<Teachers>().book.listed().iter().map(|set| set.paper.clone()).collect();
    assert_eq!(listed[..3], [afresh.0, nim.0, set.0]);
}

fn opened_title(browser: &Browser, link: &str) -> String {
    marks(&browser.new_tab(link)).title.clone().unwrap()
}

#[test]
fn show_the_class_asks_a_question_on_which_the_mistake_is_wrong() {
    let paper = Paper { topics: 0xFFF, count: 12, ..PAPER };
    let code = |pupil: usize| {
        let name = format!("Secret {pupil}");
        let wrong =
            |question: &Question| usual_mistakes(question).get(pupil % 4).map_or(0, |&(_, answer)| answer);
        let answers = paper.questions(&name).iter().map(wrong).collect();
        Submission { paper: PaperId::Seeded(paper), name, variant: 0, answers }.code() + "\n"
    };
    let marks = &marked(&(0..30).map(code).collect::<String>()).unwrap().sets[0];
    assert!(
        marks.mistakes.len() > 8
            && marks.mistakes.is_sorted_by(|one, next| one.made.len() >= next.made.len())
    );
    for mistake in &marks.mistakes {
        let example = marks.example_of(mistake);
        let slide = opened!(Lesson, &example.link_to_slide(""));
        assert_eq!(
            (slide.exit_ticket(), slide.choices().len()),
            (Some(example.question), lettered(&example.question).len())
        );
        assert_eq!(fitting_mistakes(&example.question, example.answer.unwrap()).len(), mistake.fitting.len());
        assert!(slide.link().contains("choices=yes"));
    }
}

#[test]
fn an_export_is_read_from_inside_a_zip_file() {
    let zipped = |name: &str, text: &str| {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
        text_of_export(&zip.finish().unwrap().into_inner(), 500)
    };
    assert_eq!(zipped("Form.csv", "a,b"), Ok("a,b".into()));
    let cells = "<sst><si><t>a</t></si><si><t xml:space=\"preserve\">b </t></si></sst>";
    assert_eq!(zipped("xl/sharedStrings.xml", cells), Ok("a\nb \n".into()));
    assert_eq!(zipped("word/document.xml", cells), Err(FileError::Zip));
    assert_eq!(zipped("Form.csv", &"a".repeat(501)), Err(FileError::TooLarge));
}
