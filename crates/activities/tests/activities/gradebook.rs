use parity_activities::{
    learn::{
        assignment::{Action, Refusal, Standing},
        result_code::Submission,
    },
    questions::Question,
    session::{
        Arrival,
        gradebook::{self, Gradebook},
    },
    teach::homework::package,
};

use crate::{
    device::{Browser, Tab},
    moodle::{Moodle, Network, STATUS},
};

const LINK: &str = "show=assignment&seed=7&topics=parity&questions=3";

/// The package, open in a tab.
struct Visit<'a> {
    tab: &'a mut Tab,
    gradebook: Gradebook<&'a Moodle>,
}

impl<'a> Visit<'a> {
    fn in_frame(tab: &'a mut Tab, moodle: &'a Moodle, arrival: Arrival) -> Self {
        tab.load(LINK, arrival);
        let (gradebook, launch) = Gradebook::open(moodle, &tab.browser, tab.homework(), "Pupil").unwrap();
        let mut visit = Self { tab, gradebook };
        visit.act(Action::Enrol(launch));
        visit
    }

    fn send(&mut self) {
        if self.standing() == Standing::Due {
            let standing = self.gradebook.send(&self.tab.browser, self.tab.homework());
            self.tab.pupil(Action::SetStanding(standing));
        }
    }

    fn act(&mut self, action: Action) {
        self.tab.pupil(action);
        self.send();
    }

    fn answer(&mut self, answers: &[bool]) {
        for &is_right in answers {
            let solution = self.tab.homework().attempt.as_ref().unwrap().question.solution();
            self.tab.answer((solution == 1) == is_right);
            self.send();
        }
    }

    fn standing(&self) -> Standing {
        self.tab.homework().standing.unwrap()
    }

    fn work(&self) -> Submission {
        self.tab.homework().submission.clone().unwrap()
    }

    fn questions(&self) -> Vec<Question> {
        self.work().questions(&self.tab.homework().paper)
    }
}

/// Launches the package in `tab`, and gives these answers.
fn visit<'a>(tab: &'a mut Tab, moodle: &'a Moodle, answers: &[bool]) -> Visit<'a> {
    moodle.load_page();
    let mut visit = Visit::in_frame(tab, moodle, Arrival::Link);
    visit.answer(answers);
    visit
}

fn new_device() -> Tab {
    Browser::default().new_tab(LINK)
}

fn has_copy(tab: &Tab) -> bool {
    !tab.browser.device.texts.borrow().is_empty()
}

#[test]
fn the_mark_follows_the_pupil_from_device_to_device() {
    let (ann, mut tab) = (Moodle::new("1", "Lee, Ann"), new_device());
    visit(&mut tab, &ann, &[]);
    assert_eq!(ann.marks(), ["", "incomplete", "suspend"]);
    visit(&mut tab, &ann, &[true]);
    assert_eq!(ann.marks(), ["33", "incomplete", "suspend"]);
    tab.pupil(Action::ChangePupil);
    assert_eq!(tab.signed_in(), Some(("Ann Lee", 1)));
    assert_eq!(visit(&mut new_device(), &ann, &[false, true]).standing(), Standing::Sent);
    assert_eq!(ann.marks(), ["67", "completed", ""]);
    assert_eq!(ann.server.get("cmi.core.session_time"), "01:02:05");
    assert_eq!(visit(&mut tab, &ann, &[]).standing(), Standing::Confirmed);
    assert!(!has_copy(&tab));
}

#[test]
fn whatever_the_network_does_a_retry_or_the_next_launch_delivers_the_mark() {
    let networks = [Network::Up, Network::Failing, Network::Offline, Network::Silent];
    for (answers, mark) in [([true, true, false], "67"), ([false; 3], "0"), ([true; 3], "100")] {
        for case in 0..512 {
            let (ann, mut tab) = (Moodle::new("1", "Ann"), new_device());
            let network = |step: usize| networks[(case >> (2 * step)) % 4];
            ann.network.set(network(0));
            let mut open = visit(&mut tab, &ann, &[]);
            for (index, is_right) in answers.into_iter().enumerate() {
                ann.network.set(network(index + 1));
                open.answer(&[is_right]);
            }
            let is_known_lost = matches!(network(3), Network::Failing | Network::Offline);
            assert_eq!(open.standing(), if is_known_lost { Standing::Refused } else { Standing::Sent });
            assert!(has_copy(open.tab));
            ann.network.set(Network::Up);
            if case < 256 {
                open.act(Action::SetStanding(Standing::Due));
            } else {
                // A platform that has lost everything looks just like one that has granted a new attempt.
                let mut again = visit(&mut tab, &ann, &[]);
                if let Some(&offered) = again.tab.homework().offered().first() {
                    assert!((0..4).all(|step| network(step) != Network::Up));
                    again.act(Action::Resume(offered.clone()));
                }
            }
            assert_eq!(ann.marks(), [mark, "completed", ""], "case {case}");
        }
    }
}

#[test]
fn reloading_only_the_frame_reads_nothing_back() {
    let (ann, mut tab) = (Moodle::new("1", "Ann"), new_device());
    let mut open = visit(&mut tab, &ann, &[true]);
    ann.network.set(Network::Silent);
    open.answer(&[true, true]);
    assert_eq!(Visit::in_frame(&mut tab, &ann, Arrival::Reload).standing(), Standing::Sent);
    assert!(has_copy(&tab));
    ann.network.set(Network::Up);
    Visit::in_frame(&mut tab, &ann, Arrival::Link);
    assert_eq!(ann.marks(), ["100", "completed", ""]);
}

#[test]
fn a_namesake_and_a_new_attempt_start_afresh_with_other_questions() {
    let (ann, mut tab) = (Moodle::new("1", "Lee, Ann"), new_device());
    let asked = visit(&mut tab, &ann, &[true; 3]).questions();
    for (id, offers) in [("2", 0), ("1", 1)] {
        let fresh = Moodle::new(id, "Lee, Ann");
        assert_ne!(visit(&mut tab, &fresh, &[]).questions(), asked);
        assert_eq!((tab.signed_in(), tab.homework().offered().len()), (Some(("Ann Lee", 0)), offers));
    }
    tab.load(LINK, Arrival::Link);
    assert!(tab.homework().offered().is_empty());
}

#[test]
fn refused_work_is_carried_elsewhere_by_its_code() {
    let (ann, mut tab) = (Moodle::new("1", "Ann"), new_device());
    let mut open = visit(&mut tab, &ann, &[true]);
    let early = open.work().code();
    ann.network.set(Network::Failing);
    open.answer(&[true, true]);
    ann.network.set(Network::Up);

    let mut other_tab = new_device();
    let mut elsewhere = visit(&mut other_tab, &ann, &[]);
    for (code, refusal) in [(open.work().code(), None), (early, Some(Refusal::CodeForOtherWork))] {
        elsewhere.act(Action::TypeCode(code));
        elsewhere.act(Action::UseCode);
        assert_eq!((elsewhere.work(), elsewhere.tab.homework().refusal), (open.work(), refusal));
    }
    assert_eq!(ann.marks(), ["100", "completed", ""]);
}

#[test]
fn any_name_can_be_saved_and_resumed() {
    let long = "é".repeat(39) + " and more";
    for (id, given, shown) in [("", " , ", "Pupil"), ("s17", "", "s17"), ("1", &long, &"é".repeat(39))] {
        let (pupil, mut tab) = (Moodle::new(id, given), new_device());
        visit(&mut new_device(), &pupil, &[true]);
        visit(&mut tab, &pupil, &[]);
        assert_eq!(tab.signed_in(), Some((shown, 1)));
    }
}

#[test]
fn a_preview_or_a_review_writes_nothing_and_asks_other_questions() {
    for (element, value) in [("lesson_mode", "browse"), ("lesson_mode", "review"), ("credit", "no-credit")] {
        for has_begun in [false, true] {
            let (ann, mut tab) = (Moodle::new("1", "Ann"), new_device());
            let asked = has_begun.then(|| visit(&mut tab, &ann, &[true]).questions());
            ann.server.set(&format!("cmi.core.{element}"), value);
            let before = ann.server.texts.borrow().clone();
            let preview = visit(&mut tab, &ann, &[true, true]);
            assert_eq!(preview.standing(), Standing::NoCredit);
            assert_ne!(Some(preview.questions()), asked);
            let work = preview.work();
            assert_eq!(Visit::in_frame(&mut tab, &ann, Arrival::Reload).work(), work);
            gradebook::leave(&&ann);
            assert_eq!(*ann.server.texts.borrow(), before);
        }
    }
}

#[test]
fn damaged_data_is_left_alone() {
    let (ann, mut tab) = (Moodle::new("1", "Ann"), new_device());
    ann.server.set("cmi.suspend_data", "PL2-0");
    assert_eq!(visit(&mut tab, &ann, &[]).standing(), Standing::Damaged);
    gradebook::leave(&&ann);
    assert_eq!([ann.server.get("cmi.suspend_data"), ann.server.get(STATUS)], ["PL2-0", "not attempted"]);
}

#[test]
fn a_finished_mark_stays_until_the_pupil_starts_again() {
    for status in ["completed", "passed", "failed"] {
        let (ann, mut tab) = (Moodle::new("1", "Ann"), new_device());
        ann.server.set(STATUS, status);
        ann.server.set("cmi.core.score.raw", "100.00");
        let mut open = visit(&mut tab, &ann, &[]);
        assert_eq!(open.standing(), Standing::Marked { percentage: 100, has_credit: true });
        assert_eq!(ann.marks(), ["100.00", status, ""]);
        open.act(Action::SetStanding(Standing::Due));
        open.answer(&[true]);
        assert_eq!(ann.marks(), ["33", "incomplete", "suspend"]);
    }
}

#[test]
fn only_the_whole_app_is_packaged() {
    let (tab, page) = (new_device(), r#"<head></head><template id="app-files"></template></html>"#);
    let builds = |page| package::build(&tab.homework().paper, &Default::default(), "", page).is_some();
    assert!(builds(page) && !builds(&page[..45]) && !builds("<head></head>Blocked</html>"));
}

#[test]
fn a_released_code_with_a_variant_keeps_its_questions() {
    let work = Submission::from_code("PL1-0XX42-11188-5Q6W8-2CCNJ-ZZKHZ-AXC3").unwrap();
    let paper = work.paper.paper(&[]).unwrap();
    assert_eq!((work.name.as_str(), work.right_answers(&paper)), ("Ann Lee", 1));
    assert_eq!(work.questions(&paper), [Question::read("xor..18.26").unwrap()]);
}
