use std::rc::Rc;

use parity_activities::{
    material::script::{LESSONS, Route, Script},
    model::Activity,
    session::Screen,
    teach::{
        lesson::{Lesson, Plan},
        pages::Teachers,
    },
};
use yew::prelude::*;

use crate::{
    platform::address,
    screens::{ScreenView, Visit, teach::lesson::words},
    widgets::{
        controls::{download, link},
        prose::say,
    },
    words::t,
};

/// The lessons that follow on from each other.
const COURSE: [&str; 4] = ["trick", "why", "nim", "errors"];
/// The whole site as a single page.
const ONE_FILE: &str = "parity-lab.html";

impl ScreenView for Teachers {
    const TAB: Option<Screen> = Some(Screen::Teachers);

    fn name() -> &'static str {
        t!(teachers::name)
    }

    fn view(self: &Rc<Self>, _: &Callback<()>, visit: &Visit) -> Html {
        html! {
            <div class="page">
                <h1>{say(t!(teachers::name))}</h1>
                <p class="lead">{say(t!(teachers::lead))}</p>
                <div class="cards">{for lessons()}</div>
                <div class="cards resources">
                    <Resource name={t!(teachers::own)} about={t!(teachers::own_about)}>
                        {link("button", t!(teachers::own_open), "show=set")}
                    </Resource>
                    <Resource name={t!(teachers::printing)} about={t!(teachers::printing_about)}>
                        {link("button", t!(sheets::name), visit.back_to(Screen::Worksheet))}
                        {link("button", t!(sheets::kit), "show=kit")}
                    </Resource>
                    <Resource name={t!(teachers::homework)} about={t!(teachers::homework_about)}>
                        {link("button", t!(homework::set_name), visit.back_to(Screen::Homework))}
                        {link("button", t!(marking::name), "show=marking")}
                    </Resource>
                    <Resource name={t!(teachers::sharing)} about={t!(teachers::sharing_about)} />
                    <Resource name={t!(teachers::offline)} about={t!(teachers::offline_about)}>
                        if !address::is_a_file() {
                            {download(t!(teachers::offline_download), ONE_FILE, ONE_FILE.into())}
                        }
                    </Resource>
                </div>
            </div>
        }
    }
}

#[derive(Properties, PartialEq)]
struct ResourceProps {
    name: &'static str,
    about: &'static str,
    #[prop_or_default]
    children: Html,
}

#[component]
fn Resource(ResourceProps { name, about, children }: &ResourceProps) -> Html {
    html! {
        <div class="card stack">
            <h2>{say(name)}</h2>
            <p>{say(about)}</p>
            <div class="row">{children.clone()}</div>
        </div>
    }
}

/// The course in its order, and then the lessons that stand alone.
fn lessons() -> Vec<Html> {
    let course = COURSE.iter().filter_map(|&id| LESSONS.iter().find(|script| script.id == id));
    let others = LESSONS.iter().filter(|script| !COURSE.contains(&script.id));
    let numbered = course.zip(1..).map(|(script, number)| lesson(script, number));
    numbered.chain(others.map(|script| lesson(script, 0))).collect()
}

/// `number` is 0 outside the course.
fn lesson(script: &'static Script, number: usize) -> Html {
    let own = words::of(script);
    let (title, topics) = (&words::about(script, own.title), &words::about(script, own.topics));
    let name = match number {
        0 if script.id == Script::usual().id => t!(teachers::taster, title),
        0 => title.clone(),
        _ => t!(teachers::lesson, number, title),
    };
    let (full, short) = (script.minutes(Route::Full), script.minutes(Route::Short));
    let start = Lesson::link_to_step(script, 0);
    html! {
        <div class="card stack">
            <h2>{say(name)}</h2>
            <p>{say(t!(plan::topics, topics))}</p>
            <div class="row">
                <p class="note">{say(t!(teachers::minutes, full))}</p>
                {link("bridge", &t!(teachers::short_route, short), &format!("{start}&route=short"))}
            </div>
            <div class="row">
                {link("button primary", t!(teachers::start), &start)}
                {link("button", t!(teachers::plan), &Plan(script).link())}
                {link("button quiet", t!(teachers::copy), &format!("show=set&lesson={}", script.id))}
            </div>
        </div>
    }
}
