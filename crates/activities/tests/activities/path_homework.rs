use parity_activities::{
    learn::{
        assignment::{
            self, link_to_path,
            path::{Action, PathHomework},
        },
        path::{self, Path, Stop, challenge, invention},
        result_code::Submission,
        short_code::{ShortCode, Work},
    },
    material::any_paper::PaperId,
    model::{Activity, Named, link::Params},
    teach::homework::{self, Homework},
};
use serde_json::json;

use crate::{
    device::{Browser, Tab},
    support::{open, samples},
};

const TWO: &str = "show=assignment&up-to=two&seed=7";

fn work(tab: &mut Tab, action: assignment::Action) {
    tab.session.reduce::<PathHomework>(Action::Work(action));
}

fn act(tab: &mut Tab, action: path::Action) {
    tab.session.reduce::<PathHomework>(Action::Task(action));
}

fn start(browser: &Browser, link: &str, name: &str) -> Tab {
    let mut tab = browser.new_tab(link);
    work(&mut tab, assignment::Action::Start(name.into()));
    tab
}

fn task(tab: &Tab) -> Option<(usize, &Path)> {
    tab.page::<PathHomework>().task.as_ref().map(|(index, path)| (*index, &**path))
}

fn submission(tab: &Tab) -> Submission {
    tab.page::<PathHomework>().work.submission.clone().unwrap()
}

fn click(tab: &mut Tab, is_right: bool) {
    let question = task(tab).unwrap().1.challenge.question;
    let square = question.board().unwrap().size().square(question.solution() ^ u16::from(!is_right)).unwrap();
    act(tab, path::Action::Try(challenge::Action::Click(square)));
}

#[test]
fn each_task_is_recorded_as_passed_or_skipped() {
    let mut tab = start(&Browser::default(), TWO, "Ann");
    for corner in 0..4 {
        act(&mut tab, path::Action::Invent(invention::Action::Choose(corner, corner / 2)));
    }
    act(&mut tab, path::Action::Invent(invention::Action::Test));
    act(&mut tab, path::Action::Next);
    // A wrong answer brings another question, and Next alone leads nowhere.
    click(&mut tab, false);
    (0..3).for_each(|_| act(&mut tab, path::Action::Next));
    assert_eq!((task(&tab).unwrap().0, submission(&tab).answers), (1, vec![1]));
    click(&mut tab, true);
    tab.reload();
    assert!(task(&tab).unwrap().1.challenge.is_passed());
    act(&mut tab, path::Action::Next);
    click(&mut tab, false);
    (0..9).for_each(|_| act(&mut tab, path::Action::Skip));
    assert!(task(&tab).is_none() && submission(&tab).is_finished());
    assert_eq!(submission(&tab).answers, [1, 1, 0, 0, 0]);
}

#[test]
fn being_told_the_code_is_no_pass() {
    let mut tab = start(&Browser::default(), TWO, "Ann");
    act(&mut tab, path::Action::Invent(invention::Action::Tell));
    act(&mut tab, path::Action::Next);
    assert_eq!((task(&tab).unwrap().0, submission(&tab).answers), (1, vec![0]));
}

#[test]
fn work_belongs_to_one_pupil_and_one_setting() {
    let browser = Browser::default();
    browser.device.set("parity-lab.path", "invented&two.1&two.2");
    let mut ann = start(&browser, TWO, "Ann");
    act(&mut ann, path::Action::Skip);
    click(&mut ann, true);
    for (link, name) in [(TWO, "Bo"), ("show=assignment&up-to=two&seed=8", "Ann")] {
        let other = start(&browser, link, name);
        assert!(submission(&other).answers.is_empty() && task(&other).unwrap().1.progress.is_empty());
    }
    let mut tomorrow = browser.new_tab(TWO);
    assert!(task(&tomorrow).is_none());
    work(&mut tomorrow, assignment::Action::Resume(submission(&ann)));
    assert_eq!(task(&tomorrow).unwrap().0, 2);
    act(&mut tomorrow, path::Action::Skip);
    act(&mut ann, path::Action::Next);
    assert_eq!((task(&ann).unwrap().0, submission(&ann).answers), (3, vec![0, 1, 0]));
    assert_eq!(browser.device.get("parity-lab.path"), "invented&two.1&two.2");
}

#[test]
fn every_last_stop_has_a_link_a_short_code_and_an_ending() {
    for (&last, tasks) in Stop::ALL.iter().zip([5, 9, 12, 15, 18, 20, 22, 26]) {
        let mut teacher = Browser::default().new_tab("show=homework");
        teacher.session.reduce::<Homework>(homework::Action::Path(Some(last)));
        let homework = teacher.page::<Homework>();
        let (paper, link) = (homework.paper().path().unwrap(), homework.link_to_share());
        assert_eq!(link, link_to_path(paper));
        let short = ShortCode::of_link(&Params::parse(&link)).unwrap().to_string();
        assert_eq!(ShortCode::read(&short).unwrap().work(), Ok(Work::Path(paper)));
        for end in "check=1".len()..link.len() {
            assert!(open(&link[..end]).is_err(), "{}", &link[..end]);
        }
        let mut tab = start(&Browser::default(), &link, "Ann");
        (0..30).for_each(|_| act(&mut tab, path::Action::Skip));
        assert_eq!(submission(&tab).answers, vec![0; tasks]);
    }
}

#[test]
fn released_codes_give_the_same_stops() {
    for sample in samples("path-codes.json").as_array().unwrap() {
        let work = Submission::from_code(sample["code"].as_str().unwrap()).unwrap();
        let PaperId::Path(paper) = work.paper else { panic!("{sample} is not for the path") };
        let stops: Vec<_> =
            paper.by_stop(&work.answers).iter().map(|at| [at.passed, at.skipped, at.tasks]).collect();
        assert_eq!(
            json!([work.name, link_to_path(paper), stops]),
            json!([sample["name"], sample["link"], sample["passed, skipped and all"]])
        );
        assert_eq!(ShortCode::read(sample["short"].as_str().unwrap()).unwrap().work(), Ok(Work::Path(paper)));
    }
}
