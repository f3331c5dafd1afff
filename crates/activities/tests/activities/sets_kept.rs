//! A teacher's sets survive other tabs, a full device and damage.

use parity_activities::{
    material::set::Set,
    model::{Activity, Direction},
    questions::{Level, Topic},
    teach::{
        editor::{Action, Field},
        lesson::Lesson,
    },
};

use crate::{
    device::{Browser, Tab},
    sets::{SETS_KEY, edit, editor},
};

const ADD: Action = Action::AddGenerated(Topic::Flip, Level::One);

fn make(tab: &mut Tab, title: &str) -> u32 {
    edit(tab, Action::NewSet);
    edit(tab, Action::Type(Field::Title, title.into()));
    editor(tab).open.id
}

/// Each stored set's title and number of steps.
fn stored(browser: &Browser) -> Vec<String> {
    let text = browser.device.get(SETS_KEY);
    let sets = text.lines().map(|line| Set::unpack(line.split_once(' ').unwrap().1).unwrap());
    let mut sets: Vec<String> = sets.map(|set| format!("{}{}", set.title, set.items.len())).collect();
    sets.sort();
    sets
}

#[test]
fn undo_touches_neither_another_set_nor_newer_work() {
    for stays_on_it in [false, true] {
        let browser = Browser::default();
        let mut first = browser.new_tab("show=set");
        let (b, a) = (make(&mut first, "B"), make(&mut first, "A"));
        if !stays_on_it {
            edit(&mut first, Action::Switch(b));
        }
        let mut second = browser.new_tab(&format!("show=set&mine={a}"));
        edit(&mut second, ADD);
        for _ in 0..3 {
            first.session.undo_or_redo(Direction::Undo);
            first.reload();
            assert_eq!(stored(&browser), ["A1", "B0"]);
        }
    }
}

#[test]
fn a_reload_does_not_take_back_another_tabs_removal() {
    let browser = Browser::default();
    let mut first = browser.new_tab("show=set");
    make(&mut first, "A");
    edit(&mut first, ADD);
    edit(&mut browser.new_tab("show=set"), Action::Remove(0));
    first.reload();
    assert_eq!(stored(&browser), ["A0"]);
}

#[test]
fn an_unsaved_set_is_listed_as_unsaved_until_there_is_room() {
    let browser = Browser::default();
    let mut tab = browser.new_tab("show=set");
    let a = make(&mut tab, "A");
    browser.device.is_full.set(true);
    edit(&mut tab, ADD);
    let b = make(&mut tab, "B");
    tab.follow("show=set&lesson=nim");
    tab.reload();
    let unsaved: Vec<u32> = editor(&tab).unsaved.iter().map(|draft| draft.saved.id).collect();
    assert_eq!((unsaved, editor(&tab).others.len()), (vec![b, a], 0));

    browser.device.is_full.set(false);
    edit(&mut tab, Action::Discard);
    edit(&mut tab, Action::Switch(a));
    edit(&mut tab, Action::Switch(b));
    assert_eq!(stored(&browser), ["A1", "B0"]);
    assert!(editor(&tab).unsaved.is_empty());
}

#[test]
fn an_unsaved_change_and_another_tabs_are_both_kept() {
    let browser = Browser::default();
    let mut tab = browser.new_tab("show=set");
    make(&mut tab, "A");
    browser.device.is_full.set(true);
    edit(&mut tab, ADD);
    browser.device.is_full.set(false);
    edit(&mut browser.new_tab("show=set"), Action::Type(Field::Title, "B".into()));
    tab.reload();
    let own = editor(&tab).unsaved[0].saved.id;
    edit(&mut tab, Action::Switch(own));
    assert_eq!(stored(&browser), ["A1", "B0"]);
}

#[test]
fn a_damaged_set_is_reported_and_stays_until_it_is_deleted() {
    let broken = Set::read("Parity Lab set 1\ntitle Mine\nshow show=board&coins=HTX\nend").unwrap().pack();
    for line in [format!("7 {broken}"), format!("7 {}", &broken[..40])] {
        let browser = Browser::default();
        browser.device.set(SETS_KEY, &line);
        let mut tab = browser.new_tab("show=set&mine=7");
        assert_eq!(editor(&tab).set(), &Set::default());
        edit(&mut tab, ADD);
        tab.reload();
        let damaged = editor(&tab).damaged[0].clone();
        assert!(damaged.text().contains("title Mine") && browser.device.get(SETS_KEY).contains(&line));
        edit(&mut tab, Action::DiscardDamaged(damaged));
        assert_eq!((stored(&browser), editor(&tab).damaged.len()), (vec!["1".to_owned()], 0));
    }
}

#[test]
fn a_refresh_shows_another_tabs_change_and_writes_nothing() {
    let browser = Browser::default();
    let mut first = browser.new_tab("show=set");
    make(&mut first, "A");
    let mut second = browser.new_tab("show=set");
    edit(&mut second, ADD);
    make(&mut second, "B");
    let before = browser.device.get(SETS_KEY);
    first.session.refresh();
    assert_eq!((editor(&first).set().items.len(), editor(&first).others.len()), (1, 1));
    assert_eq!(browser.device.get(SETS_KEY), before);
}

#[test]
fn a_set_deleted_in_another_tab_returns_only_when_it_is_asked_for() {
    let returns: [fn(&mut Tab); 5] = [
        |tab| tab.session.refresh(),
        |tab| tab.reload(),
        |tab| edit(tab, Action::Select(Some(0))),
        |tab| tab.session.undo_or_redo(Direction::Undo),
        |tab| ["show=board", "show=set"].into_iter().for_each(|link| tab.follow(link)),
    ];
    for come_back in returns {
        let browser = Browser::default();
        let mut first = browser.new_tab("show=set");
        make(&mut first, "A");
        edit(&mut first, ADD);
        edit(&mut browser.new_tab("show=set"), Action::Discard);
        come_back(&mut first);
        assert_eq!((stored(&browser).len(), editor(&first).set()), (0, &Set::default()));
        edit(&mut first, Action::BringBack);
        assert_eq!(stored(&browser), ["A1"]);
    }
}

#[test]
fn a_presented_set_leads_back_by_its_number_only_on_its_own_device() {
    let browser = Browser::default();
    let mut tab = browser.new_tab("show=set");
    let id = make(&mut tab, "A");
    edit(&mut tab, ADD);
    edit(&mut tab, Action::Type(Field::Notes(0), "Only for me".into()));
    let presented = editor(&tab).set().for_pupils().link_to(Lesson::NAME);
    tab.follow(&presented);
    for tab in [tab, browser.new_tab(&presented)] {
        assert_eq!(tab.page::<Lesson>().link_to_edit(), Some(format!("show=set&mine={id}")));
    }
    assert_eq!(Browser::default().new_tab(&presented).page::<Lesson>().link_to_edit(), None);
}
