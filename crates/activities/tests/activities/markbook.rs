//! Marks that are kept on the device, deleted, saved to a file and retaught.

use std::{
    io::{Cursor, Write},
    mem::discriminant,
    rc::Rc,
};

use parity_activities::{
    learn::{handout::Form, result_code::Submission},
    material::any_paper::PaperId,
    model::{Activity, text_file::FileError},
    questions::{Level, Question, Version, fitting_mistakes, lettered, paper::Paper, usual_mistakes},
    teach::{
        markbook::file::{self, Fault},
        marking::{Action, Marking, PasteError, marks::Marks, remember_hiding, unzip::text_of_export},
    },
};

use crate::{
    device::{Browser, Tab},
    matching_names::answer_first_doubt,
    support::{marked, opened, samples},
};

const KEY: &str = "parity-lab.homework";
pub const PAPER: Paper =
    Paper { version: Version::Three, seed: 77, topics: 0b10, level: Level::Two, count: 2 };
pub const CLASS: &str =
    "ID,Surname,First name\n007,Müller,Zoë\n2,Jones,Sam\n3,Smith,Sam\n4,Lee,Ann\n5,=Gray,William";

/// A finished code whose first `right` answers are right.
pub fn code(name: &str, right: usize) -> String {
    let mut answers: Vec<_> = PAPER.questions(name).iter().map(Question::solution).collect();
    answers[right..].fill(999);
    Submission { paper: PaperId::Seeded(PAPER), name: name.into(), variant: 0, answers }.code()
}

pub fn send(tab: &mut Tab, action: Action) {
    tab.session.reduce::<Marking>(action);
}

pub fn marking(browser: &Browser, codes: &[(&str, usize)]) -> Tab {
    let mut tab = browser.new_tab(&PAPER.link_to("marking"));
    for &(name, right) in codes {
        send(&mut tab, Action::AddFile(code(name, right)));
    }
    tab
}

pub fn marks(tab: &Tab) -> Rc<Marks> {
    tab.page::<Marking>().report.sets[0].clone()
}

pub fn export(tab: &Tab) -> Vec<String> {
    let marks = marks(tab);
    let others: Vec<_> = marks.pupils.iter().filter(|pupil| pupil.listed.is_none()).collect();
    marks
        .export(&["Pupil", "Total", "XOR"].map(String::from), &others)
        .iter()
        .map(|row| row.join("|"))
        .collect()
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
    let saved = file::write(&school.page::<Marking>().book, None);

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
    for mut tab in [marking(&stored, &[]), opened] {
        send(&mut tab, Action::AddFile(sample["deleted"].as_str().unwrap().into()));
        assert_eq!(tab.page::<Marking>().report.skipped, 1);
        assert_eq!(
            serde_json::json!([marks(&tab).title, export(&tab)]),
            serde_json::json!([sample["title"], sample["export"]])
        );
    }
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
    let fittings: Vec<_> =
        marks.pupils.iter().flat_map(|pupil| &pupil.work).map(|marked| marked.mistakes()).collect();
    let commonest = discriminant(&marks.mistakes[0].fitting[0]);
    assert_eq!(
        marks.mistakes[0].made.len(),
        fittings.iter().flatten().filter(|&kind| discriminant(kind) == commonest).count()
    );
    assert_eq!(
        marks.mistakes.iter().map(|card| card.made.len()).sum::<usize>(),
        fittings.iter().filter(|fitting| !fitting.is_empty()).count()
    );
    assert!(marks.mistakes.iter().any(|card| card.ambiguous > 0));
    for mistake in &marks.mistakes {
        let example = marks.example_of(mistake);
        let slide = opened!(Lesson, &example.link_to_slide(""));
        assert_eq!(
            (slide.exit_ticket(), slide.choices().len()),
            (Some(example.question), lettered(&example.question).len())
        );
        let kind = discriminant(&mistake.fitting[0]);
        let fits = |fitting: &[_]| fitting.iter().any(|other| discriminant(other) == kind);
        assert!(fits(&fitting_mistakes(&example.question, example.answer.unwrap())));
        assert_eq!(marks.mistakes.iter().filter(|card| discriminant(&card.fitting[0]) == kind).count(), 1);
        let fittings: Vec<_> =
            mistake.made.iter().map(|&(row, index)| marks.pupils[row].work[index].mistakes()).collect();
        assert!(fittings.iter().all(|fitting| fits(fitting)));
        assert_eq!(fittings.iter().filter(|fitting| fitting.len() > 1).count(), mistake.ambiguous);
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

#[test]
fn a_sample_code_is_never_stored_or_counted() {
    let (browser, sample) = (Browser::default(), Submission::sample(PaperId::Seeded(PAPER)).code());
    let mut tab = browser.new_tab("show=marking");
    for (text, pupils) in [(sample.clone(), 0), (format!("{sample}\n{}\n{sample}", code("Ann", 2)), 1)] {
        send(&mut tab, Action::AddFile(text));
        let Marking { report, desk, refusal, .. } = tab.page::<Marking>();
        assert!(report.has_sample && report.troubles.is_empty() && refusal.is_none());
        assert_eq!((report.pupils(), desk.new_codes), (pupils, pupils));
        assert!(!browser.device.get(KEY).contains(&sample));
    }
}

#[test]
fn deleted_codes_are_skipped_until_they_are_brought_back() {
    let (browser, ann) = (Browser::default(), code("Ann", 2));
    let export = [ann.as_str(), &code("Bo", 1), &ann].join("\n");
    let marked_again = |text: &str| {
        let mut tab = browser.new_tab("show=marking");
        send(&mut tab, Action::AddFile(text.into()));
        tab
    };
    let counts = |tab: &Tab| {
        let report = &tab.page::<Marking>().report;
        (report.pupils(), report.skipped, report.troubles.len())
    };
    send(&mut marked_again(&export), Action::DeleteCode(ann.clone()));
    let mut tab = marked_again(&export);
    assert_eq!(counts(&tab), (1, 1, 0));
    let key = marks(&tab).key;
    send(&mut tab, Action::DeleteHomework(key));
    let mut tab = marked_again(&export);
    assert!(counts(&tab) == (0, 2, 0) && tab.page::<Marking>().book.listed().is_empty());
    assert!(!browser.device.get(KEY).contains("PL4"));

    send(&mut tab, Action::BringBack);
    assert_eq!([counts(&tab), counts(&marked_again(&export))], [(2, 0, 1); 2]);
    send(&mut tab, Action::DeleteCode(ann));
    send(&mut tab, Action::EraseNames);
    assert_eq!(browser.device.get(KEY).lines().count(), 1);
}

#[test]
fn the_summary_counts_new_codes_and_keeps_homeworks_apart() {
    let mut tab = marking(&Browser::default(), &[("Ann", 2), ("Bo", 1)]);
    let other = Submission {
        paper: PaperId::Seeded(Paper { seed: 5, ..PAPER }),
        ..Submission::from_code(&code("Cy", 0)).unwrap()
    }
    .code();
    let mut after = |text: String| {
        for action in [Action::Paste(text), Action::Mark, Action::Mark] {
            send(&mut tab, action);
        }
        let state = tab.page::<Marking>();
        (state.desk.new_codes, state.report.homeworks, state.pupils_marked())
    };
    assert_eq!(after(other.clone()), (1, 1, 1));
    assert_eq!(after(code("Ann", 2)), (0, 1, 2));
    assert_eq!(after([other, code("Di", 0), code("Ed", 0)].join(" ")), (2, 2, 4));
}

#[test]
fn the_teacher_chooses_which_try_counts() {
    let browser = Browser::default();
    let mut tab = marking(&browser, &[("Ann", 0), ("Ann", 1), ("Ann", 2)]);
    for right in [2, 1, 2, 0] {
        let key = marks(&tab).key;
        send(&mut tab, Action::Count { key, code: code("Ann", right) });
        assert_eq!(export(&marking(&browser, &[]))[1..], [format!("Ann|{right}|{right}")]);
    }
}

#[test]
fn a_new_tab_hides_names_if_the_last_one_did() {
    let browser = Browser::default();
    for hides in [true, false] {
        remember_hiding(hides, &browser);
        let stored = browser.device.get("parity-lab.hide-names");
        assert_eq!(stored == samples("markbook.json")["hide-names"], hides);
        let mut tab = browser.new_tab("show=teachers");
        tab.follow("show=marking");
        tab.reload();
        assert_eq!(tab.page::<Marking>().desk.hides_names, hides);
    }
}

#[test]
fn a_saved_file_opens_on_its_homework_and_gives_its_form_to_a_device_with_none() {
    let (browser, saved) =
        (Browser::default(), samples("markbook.json")["file"].as_str().unwrap().to_owned());
    let mut tab = browser.new_tab("show=marking");
    send(&mut tab, Action::AddFile(saved.clone()));
    assert_eq!(marks(&tab).title.as_deref(), Some("9B 100%"));
    let other = Form::read("https://other.example/?a=CODE").ok();
    let other = file::write(&tab.page::<Marking>().book, other.as_ref());
    for (text, site) in [
        (&other.replace("end\n", ""), None),
        (&saved, Some("forms.example")),
        (&other, Some("forms.example")),
    ] {
        file::adopt_form(text, &browser);
        assert_eq!(Form::remembered(&browser).as_ref().map(Form::site), site);
    }
}
