//! What pupils are given holds no notes and no key, and what was handed out can still be marked.

use parity_activities::{
    material::set::Set,
    model::{
        Activity, Direction, Named,
        link::{Param, Params},
    },
    questions::paper,
    session::Screen,
    teach::{
        editor::{Action as Edit, Field},
        homework::{self, Homework, package},
        lesson::{self, Lesson, Pairing},
        worksheet::Worksheet,
    },
};

use crate::{
    device::{Browser, Tab},
    sets::edit,
    support::{open, opened},
};

fn noted_set() -> Set {
    Set::read("Parity Lab set 1\nask flip.1001.1\nwords Look\nnotes Private\nend").unwrap()
}

fn has_secrets(link: &str) -> bool {
    Set::unpack(Params::parse(link).text(Param::<String>::new("set")).unwrap().unwrap())
        .unwrap()
        .has_secrets()
}

fn notes_shown(tab: &Tab) -> &str {
    let lesson = tab.page::<Lesson>();
    &lesson.origin.item(0).unwrap().notes
}

#[test]
fn no_link_but_the_editors_holds_notes() {
    for screen in ["lesson", "homework", "assignment", "marking", "worksheet"] {
        let tab = Browser::default().new_tab(&noted_set().link_to(screen));
        let shared = tab.session.page().activity().link_to_share();
        assert!(!has_secrets(&tab.session.link()) && !has_secrets(&shared), "{screen}");
    }
    let paper = opened!(Homework, &noted_set().link_to("homework")).paper();
    let page = package::build_page(&paper, &Default::default(), "</head><template id=\"app-files\"></html>")
        .unwrap();
    assert!(page.contains(&noted_set().for_pupils().pack()) && page.contains(package::STANDALONE));
}

#[test]
fn notes_from_a_link_outlast_a_reload_and_reach_the_presenters_window() {
    let mut tab = Browser::default().new_tab(&noted_set().link_to("lesson"));
    tab.session.reduce::<Lesson>(lesson::Action::Pair(Pairing { id: 9, started: 9, is_presenter: false }));
    tab.reload();
    assert_eq!(notes_shown(&tab), "Private");
    let projector = tab.page::<Lesson>();
    let mut desk = Browser::default().new_tab(&projector.link_to_partner(projector.pairing.unwrap()));
    desk.session.reduce::<Lesson>(lesson::Action::Follow(projector.shared_state()));
    assert_eq!(notes_shown(&desk), "Private");
}

#[test]
fn a_presented_set_has_its_latest_notes() {
    let (browser, presenting) = (Browser::default(), noted_set().for_pupils().link_to("lesson"));
    let mut tab = browser.new_tab(&noted_set().link_to("set"));
    assert_eq!(notes_shown(&browser.new_tab(&presenting)), "Private");
    browser.device.is_full.set(true);
    for notes in ["Not saved", ""] {
        edit(&mut tab, Edit::Type(Field::Notes(0), notes.into()));
        tab.follow(&presenting);
        assert_eq!(notes_shown(&tab), notes);
        tab.follow("show=set");
    }
}

#[test]
fn nothing_pushes_out_homework_that_was_handed_out() {
    let browser = Browser::default();
    // As a link with notes was once stored.
    browser.device.set("parity-lab.homework", &format!("2030-01-01 {}\n", noted_set().link_to("homework")));
    let kept = || {
        let tab = browser.new_tab("show=homework&seed=2");
        let state = tab.page::<Homework>();
        let has =
            |seed| state.earlier_sets().iter().any(|set| set.paper.seeded().map(|paper| paper.seed) == seed);
        (has(None), has(Some(1)))
    };
    let mut tab = browser.new_tab("show=homework&seed=1");
    let press = |tab: &mut Tab, actions: &[homework::Action]| {
        actions.iter().for_each(|action| tab.session.reduce::<Homework>(action.clone()))
    };
    let (reseed, count) =
        (homework::Action::Paper(paper::Action::Reseed), homework::Action::Paper(paper::Action::Count(3)));
    press(&mut tab, &[homework::Action::HandOut, count.clone()]);
    tab.session.undo_or_redo(Direction::Undo);
    press(&mut tab, &[count]);
    press(&mut tab, &vec![reseed.clone(); 100]);
    assert_eq!(kept(), (true, true));
    for _ in 0..45 {
        press(&mut tab, &[reseed.clone(), homework::Action::HandOut]);
    }
    assert_eq!(kept(), (true, true));
}

#[test]
fn a_shared_sheet_that_is_cut_anywhere_opens_that_sheet_alone_or_none() {
    let seeded =
        "show=worksheet&v=2&seed=7&level=3&questions=12&variant=2&variants=3&print=all&rule=last-wins";
    for teachers in [seeded, &noted_set().link_to("worksheet")] {
        let sheet = opened!(Worksheet, teachers);
        let link = sheet.link_to_share();
        assert!(open(&link).is_ok());
        for cut in 0..=link.len() {
            let tab = Browser::default().new_tab(&link[..cut]);
            if let (Some(pupils), false) = (tab.session.page().get::<Worksheet>(), tab.session.is_withheld())
            {
                assert_eq!(pupils.to_print(), (vec![sheet.variant], vec![]), "{}", &link[..cut]);
                assert_eq!(pupils.entries(pupils.variant), sheet.entries(sheet.variant));
            }
        }
    }
}

#[test]
fn an_older_sheets_link_that_stops_after_its_questions_has_no_key() {
    let keys = |link: &str| opened!(Worksheet, link).to_print().1.len();
    assert_eq!(keys("show=worksheet&v=2&seed=7&level=2&questions=8"), 0);
    assert_eq!(keys("show=worksheet&v=2&seed=7&level=2&questions=8&variant=1"), 1);
    assert_eq!(keys("show=worksheet&seed=7&questions=8"), 1);
}

#[test]
fn a_pupils_sheet_never_hides_the_generator() {
    let mut tab = Browser::default().new_tab(&opened!(Worksheet, "show=worksheet").link_to_share());
    tab.follow("show=teachers");
    assert_eq!(tab.session.links()[Screen::Worksheet.index()], "show=worksheet");
}
