use parity_activities::{
    course::homework::{
        assignment::{Action, Refusal},
        gradebook::{Gradebook, Platform, Standing},
        package,
    },
    session::Arrival,
};

use crate::device::{Browser, Storage, Tab};

const LINK: &str = "show=assignment&seed=7&topics=parity&questions=3";

/// A pupil's record. It refuses to save while it is full.
impl Platform for &Storage {
    fn get(&self, element: &str) -> Option<String> {
        Some(Storage::get(self, element))
    }

    fn set(&self, element: &str, value: &str) -> bool {
        self.commit().then(|| Storage::set(self, element, value)).is_some()
    }

    fn commit(&self) -> bool {
        !self.is_full.get()
    }
}

fn record(id: &str, name: &str) -> Storage {
    let record = Storage::default();
    record.set("cmi.core.student_id", id);
    record.set("cmi.core.student_name", name);
    record
}

/// Launches the package in `tab`, and gives these answers.
fn visit(tab: &mut Tab, record: &Storage, answers: &[bool]) {
    tab.load(LINK, Arrival::Link);
    let (mut gradebook, enrol) = Gradebook::open(record, &tab.browser, tab.homework(), "Pupil").unwrap();
    let mut send = |tab: &mut Tab| {
        if tab.homework().standing == Some(Standing::Due) {
            let standing = gradebook.send(&tab.browser, tab.homework());
            tab.pupil(Action::Stand(standing));
        }
    };
    tab.pupil(enrol);
    send(tab);
    for &is_right in answers {
        let solution = tab.homework().attempt.as_ref().unwrap().question.solution();
        tab.answer((solution == 1) == is_right);
        send(tab);
    }
}

fn new_device() -> Tab {
    Browser::default().new_tab(LINK)
}

fn marks(record: &Storage) -> [String; 3] {
    ["score.raw", "lesson_status", "exit"].map(|element| record.get(&format!("cmi.core.{element}")))
}

#[test]
fn the_mark_follows_the_pupil_from_device_to_device() {
    let (ann, mut tab) = (record("1", "Lee, Ann"), new_device());
    visit(&mut tab, &ann, &[]);
    assert_eq!(marks(&ann), ["", "incomplete", "suspend"]);
    visit(&mut tab, &ann, &[true]);
    assert_eq!(marks(&ann), ["33", "incomplete", "suspend"]);
    tab.pupil(Action::ChangePupil);
    assert_eq!(tab.signed_in(), Some(("Ann Lee", 1)));
    visit(&mut new_device(), &ann, &[false, true]);
    assert_eq!(marks(&ann), ["67", "completed", ""]);
}

#[test]
fn a_namesake_and_a_new_attempt_start_afresh() {
    let (ann, mut tab) = (record("1", "Lee, Ann"), new_device());
    visit(&mut tab, &ann, &[true]);
    ann.is_full.set(true);
    visit(&mut tab, &ann, &[true]);
    for fresh in [record("2", "Lee, Ann"), record("1", "Lee, Ann")] {
        visit(&mut tab, &fresh, &[]);
        assert_eq!(tab.signed_in(), Some(("Ann Lee", 0)));
    }
    tab.load(LINK, Arrival::Link);
    assert!(tab.homework().offered().is_empty());
    assert!(tab.browser.device.texts.borrow().is_empty());
}

#[test]
fn refused_work_arrives_at_the_next_launch_or_by_its_code() {
    let (ann, mut tab) = (record("1", "Ann"), new_device());
    visit(&mut tab, &ann, &[true]);
    let early = ann.get("cmi.suspend_data");
    ann.is_full.set(true);
    visit(&mut tab, &ann, &[true, true]);
    assert_eq!(tab.homework().standing, Some(Standing::Refused));
    let late = tab.homework().submission.as_ref().unwrap().code();
    ann.is_full.set(false);

    let mut elsewhere = new_device();
    visit(&mut elsewhere, &ann, &[]);
    for (code, refusal) in [(late, None), (early, Some(Refusal::CodeForOtherWork))] {
        elsewhere.pupil(Action::TypeCode(code));
        elsewhere.pupil(Action::UseCode);
        assert_eq!((elsewhere.signed_in(), elsewhere.homework().refusal), (Some(("Ann", 3)), refusal));
    }
    visit(&mut tab, &ann, &[]);
    assert_eq!(marks(&ann), ["100", "completed", ""]);
}

#[test]
fn any_name_can_be_saved_and_resumed() {
    let long = "é".repeat(39) + " and more";
    for (id, given, shown) in [("", " , ", "Pupil"), ("s17", "", "s17"), ("1", &long, &"é".repeat(39))] {
        let (pupil, mut tab) = (record(id, given), new_device());
        visit(&mut new_device(), &pupil, &[true]);
        visit(&mut tab, &pupil, &[]);
        assert_eq!(tab.signed_in(), Some((shown, 1)));
    }
}

#[test]
fn damaged_data_and_a_review_overwrite_nothing() {
    let (ann, mut tab) = (record("1", "Ann"), new_device());
    ann.set("cmi.suspend_data", "PL2-0");
    visit(&mut tab, &ann, &[]);
    assert_eq!(tab.homework().standing, Some(Standing::Damaged));
    ann.set("cmi.core.credit", "no-credit");
    visit(&mut tab, &ann, &[true]);
    assert_eq!(tab.homework().standing, Some(Standing::NoCredit));
    assert_eq!(ann.get("cmi.suspend_data"), "PL2-0");
}

#[test]
fn only_the_whole_app_is_packaged() {
    let (tab, page) = (new_device(), r#"<head></head><template id="app-files"></template></html>"#);
    let builds = |page| package::build(&tab.homework().paper, "", page).is_some();
    assert!(builds(page) && !builds(&page[..45]) && !builds("<head></head>Blocked</html>"));
}
