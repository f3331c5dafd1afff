//! Codes are matched to a class list, and exported in its order.

use parity_activities::{
    learn::result_code::Submission,
    material::any_paper::PaperId,
    questions::paper::Paper,
    teach::marking::{Action, Marking},
};

use crate::{
    device::{Browser, Tab},
    markbook::{CLASS, PAPER, code, export, marking, marks, send},
};

fn doubts(tab: &Tab) -> Vec<(String, Vec<usize>)> {
    marks(tab).doubts.iter().map(|doubt| (doubt.code.name.clone(), doubt.candidates.clone())).collect()
}

pub fn answer_first_doubt(tab: &mut Tab, pupil: &str) {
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
fn every_name_that_waits_is_counted() {
    let names: Vec<String> = (100..140).map(|number| format!("Zoe {number}")).collect();
    let mut tab =
        marking(&Browser::default(), &names.iter().map(|name| (name.as_str(), 1)).collect::<Vec<_>>());
    send(&mut tab, Action::TypeClass(CLASS.into()));
    assert_eq!(doubts(&tab).len(), 40);
}

#[test]
fn a_settled_name_carries_to_the_same_class_where_it_is_unambiguous() {
    let browser = Browser::default();
    let week = |seed: u32, class: &str| {
        let work = |name: &str| {
            Submission {
                paper: PaperId::Seeded(Paper { seed, ..PAPER }),
                name: name.into(),
                variant: 0,
                answers: vec![0, 0],
            }
            .code()
        };
        let mut tab = browser.new_tab("show=marking");
        send(&mut tab, Action::AddFile(["Bill Gray", "Sam"].map(work).join("\n")));
        send(&mut tab, Action::TypeClass(class.into()));
        tab
    };
    let mut first = week(1, CLASS);
    answer_first_doubt(&mut first, "William =Gray");
    answer_first_doubt(&mut first, "Sam Smith");
    let mut second = week(2, &format!("{CLASS}\n"));
    assert_eq!(
        (marks(&second).pupils[0].listed, doubts(&second)),
        (Some(4), vec![("Sam".into(), vec![1, 2])])
    );
    assert_eq!(doubts(&week(3, &CLASS.replace("Ann", "Jo"))).len(), 2);

    let (key, code) = (marks(&second).key, marks(&second).pupils[0].code.code());
    send(&mut second, Action::Identify { key, code, pupil: "Ann Lee".into() });
    assert_eq!(doubts(&week(4, CLASS)).len(), 2);
}

#[test]
fn notes_and_preferred_names_in_a_register_match_exactly() {
    for (class, listed) in [
        ("Kim Park\nBen Okafor (SEN)", Some(1)),
        ("Park, Kim\nOkafor*, Ben [EAL]", Some(1)),
        ("Surname,Forename,Preferred Forename\nPark,Kim,\nOkafor,Benjamin,Ben", Some(1)),
        ("Surname,Preferred Forename\nPark,Kim\nOkafor,Ben", Some(1)),
        ("Name\tKnown as\nPark, Kim\t\nOkafor, Benjamin\tBen", Some(1)),
        ("Name,Preferred name\nKim Park,Kim Park\nBenjamin Okafor,Ben Okafor", Some(1)),
        ("Ben Okafor\nBen Okafor (SEN)", None),
    ] {
        let mut tab = marking(&Browser::default(), &[("Ben Okafor", 2)]);
        send(&mut tab, Action::TypeClass(class.into()));
        assert_eq!(
            (marks(&tab).pupils[0].listed, doubts(&tab).is_empty()),
            (listed, listed.is_some()),
            "{class}"
        );
    }
}
