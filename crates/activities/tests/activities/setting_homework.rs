//! Homework is named, found again, and set for another class.

use std::rc::Rc;

use parity_activities::{
    material::{route::Stop, set::Set},
    model::Activity,
    questions::{Level, Topic, paper},
    teach::{
        homework::{self, Homework},
        marking::{Action, Marking, marks::Marks},
        teachers::Teachers,
    },
};

use crate::{
    device::Browser,
    markbook::{marks, send},
    support::samples,
};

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
fn the_path_does_not_keep_a_lessons_title() {
    let browser = Browser::default();
    let mut tab = browser.new_tab("show=homework&lesson=nim");
    tab.session.reduce::<Homework>(homework::Action::SuggestTitle("Nim".into()));
    let mut tab = browser.new_tab(&tab.page::<Homework>().link());
    assert_eq!(tab.page::<Homework>().handout.title, "Nim");
    for action in [homework::Action::Path(Some(Stop::Chessboard)), homework::Action::HandOut] {
        tab.session.reduce::<Homework>(action);
    }
    assert_eq!(tab.page::<Homework>().handout.title, "");
    assert_eq!(browser.new_tab("show=homework&lesson=nim").page::<Homework>().paper().path(), None);
}

#[test]
fn each_period_comes_back_to_its_own_homework() {
    let browser = Browser::default();
    let set = |link: &str| {
        let mut tab = browser.new_tab(link);
        tab.session.reduce::<Homework>(homework::Action::HandOut);
        tab.reload();
        let state = tab.page::<Homework>();
        (state.paper(), state.lesson().unwrap().period)
    };
    let links = ["show=homework&lesson=errors&lesson-period=1", "show=homework&lesson=errors"];
    let [first, whole] = links.map(set);
    assert_eq!(
        (first.0.seeded().unwrap().topics(), first.1),
        (vec![Topic::ParityBit, Topic::Block, Topic::Vote], Some(1))
    );
    assert_eq!((whole.0.seeded().unwrap().topics().len(), whole.1), (5, None));
    assert_eq!(links.map(set), [first.clone(), whole.clone()]);
    assert_eq!(
        [set(&first.0.link_to("homework")), set("show=homework&lesson=errors&lesson-period=2")],
        [first, whole]
    );
}

#[test]
fn two_classes_with_one_lesson_of_her_own_keep_their_marks_apart() {
    let set = Set::read("Parity Lab set 1\nask parity.1001.1\nend").unwrap();
    let browser = Browser::default();
    let mut teacher = browser.new_tab(&set.for_homework().link_to("homework"));
    let mut codes = String::new();
    for is_odd in [true, false, true] {
        if !codes.is_empty() {
            teacher.session.reduce::<Homework>(homework::Action::SetAfresh);
        }
        teacher.session.reduce::<Homework>(homework::Action::HandOut);
        let mut pupil = Browser::default().new_tab(&teacher.page::<Homework>().link_to_share());
        pupil.start_as("Sam");
        pupil.answer(is_odd);
        codes += &(pupil.homework().submission.as_ref().unwrap().code() + "\n");
    }
    // This device has only the first class's link.
    let browser = Browser::default();
    let mut tab = browser.new_tab(&set.for_homework().link_to("marking"));
    send(&mut tab, Action::AddFile(codes));
    let marked = |marks: &Rc<Marks>| marks.pupils.iter().map(|pupil| pupil.right[0]).collect::<Vec<_>>();
    assert_eq!(tab.page::<Marking>().report.sets.iter().map(marked).collect::<Vec<_>>(), [[1], [0], [1]]);
    assert_eq!(browser.new_tab("show=teachers").page::<Teachers>().book.listed().len(), 3);

    let second = tab.page::<Marking>().report.sets[1].key;
    send(&mut tab, Action::DeleteHomework(second));
    let mut teacher = browser.new_tab(&set.for_homework().link_to("homework"));
    teacher.session.reduce::<Homework>(homework::Action::SetAfresh);
    assert!(teacher.session.link().contains("class-number=4"));
}

#[test]
fn a_released_code_from_a_second_class_gets_the_same_marks() {
    let sample = &samples("sets-2.json")["second-class"];
    let mut tab =
        Browser::default().new_tab(&format!("show=marking&set={}", sample["set"].as_str().unwrap()));
    send(&mut tab, Action::AddFile(sample["code"].as_str().unwrap().into()));
    let marks = marks(&tab);
    assert!(marks.paper.link_to("marking").contains("class-number=2"));
    assert_eq!(
        serde_json::json!([marks.pupils[0].name, marks.pupils[0].right]),
        serde_json::json!([sample["name"], sample["right"]])
    );
}
