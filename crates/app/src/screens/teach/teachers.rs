use std::rc::Rc;

use parity_activities::{
    material::script::{LESSONS, Script},
    model::Activity,
    session::Screen,
    teach::{
        lesson::{Plan, Taught, Unfinished},
        markbook::Markbook,
        teachers::Teachers,
    },
};
use yew::prelude::*;

use crate::{
    platform::address,
    screens::{
        ScreenView, Visit,
        teach::{
            homework_list,
            lesson::{card, words},
            other_tabs::OtherTabs,
        },
    },
    widgets::{
        controls::{download, link},
        menu::PopUpMenu,
        prose::{quote, say},
    },
    words::{questions, t},
};

/// The whole site as a single page.
const ONE_FILE: &str = "parity-lab.html";

// The tools' icons, as paths in a square of 24.
const HOUSE: &str = "M3 11l9-8 9 8M5 10v11h5v-6h4v6h5V10";
const TICKS: &str = "M3 6l2 2 4-5M3 17l2 2 4-5M13 6h8M13 17h8";
const PENCIL: &str = "M3 21l1-5L17 3l4 4L8 20zM14 6l4 4";
const SCISSORS: &str = "M8 8l13 11M8 16L21 5M8 8a3 3 0 1 0-.1.1M8 16a3 3 0 1 1-.1-.1";

impl ScreenView for Teachers {
    const TAB: Option<Screen> = Some(Screen::Teachers);

    fn name() -> &'static str {
        t!(teachers::name)
    }

    fn view(self: &Rc<Self>, _: &Callback<()>, visit: &Visit) -> Html {
        let tools = [
            (HOUSE, t!(paper::headline), t!(teachers::homework_about), visit.back_to(Screen::Homework)),
            (TICKS, t!(teachers::marking), t!(teachers::marking_about), "show=marking"),
            (PENCIL, t!(teachers::own), t!(teachers::own_about), "show=set"),
            (SCISSORS, t!(teachers::kit), t!(teachers::kit_about), "show=kit"),
        ];
        let has_homework = !self.book.listed().is_empty();
        html! {
            <div class="page teachers">
                <div class="row">
                    <div>
                        <h1>{say(t!(teachers::headline))}</h1>
                        if !has_homework { <p class="lead">{say(t!(teachers::lead))}</p> }
                    </div>
                    {carry_on(visit.back_to(Screen::Lesson))}
                </div>
                if has_homework { {homework(&self.book)} }
                <OtherTabs dispatch={&visit.dispatch}>
                    <div class="lesson-cards">{for card::in_order().map(|index| lesson(&LESSONS[index]))}</div>
                </OtherTabs>
                <div class="teachers-tools">{for tools.map(tool)}</div>
                <div class="row">
                    <PopUpMenu label={t!(teachers::sharing)}>
                        <p>{say(t!(teachers::sharing_about))}</p>
                    </PopUpMenu>
                    <PopUpMenu label={t!(teachers::offline)}>
                        <p>{say(t!(teachers::offline_about))}</p>
                    </PopUpMenu>
                    if !address::is_a_file() {
                        {download(t!(teachers::offline_download), ONE_FILE, ONE_FILE.into())}
                    }
                </div>
            </div>
        }
    }
}

fn homework(book: &Markbook) -> Html {
    const SHOWN: usize = 3;
    let listed = book.listed();
    let (latest, older) = listed.split_at(listed.len().min(SHOWN));
    html! {
        <div class="row your-homework">
            <h2>{say(t!(teachers::your_homework))}</h2>
            {homework_list::links(book, latest)}
            if !older.is_empty() {
                <PopUpMenu label={t!(homework::older)}>{homework_list::links(book, older)}</PopUpMenu>
            }
        </div>
    }
}

/// The way back into the lesson at `left_at`, if it is unfinished.
fn carry_on(left_at: &str) -> Html {
    let Some(Unfinished { lesson, place }) = Unfinished::at(left_at) else { return Html::default() };
    let title = &match lesson {
        Taught::Ours(script) => words::about(script, words::of(script).title),
        Taught::Own(set) => questions::title_of(&set.for_pupils()).into(),
    };
    let label = quote(&t!(teachers::carry_on, number = place, title));
    html!(<a class="button carry-on own-words" href={format!("#{left_at}")}>{label}</a>)
}

fn lesson(script: &'static Script) -> Html {
    let is_in_course = card::COURSE.contains(&script.id);
    html! {
        <div class={if is_in_course { "card lesson-card" } else { "card lesson-card extra" }}>
            {card::picture(script)}
            <div>
                <h2>{say(card::title(script))}</h2>
                {card::ages_and_time(script)}
                {card::summary(script)}
            </div>
            <div class="row">{card::actions(script, if is_in_course { "button primary" } else { "button" })}</div>
            <div class="row other-uses">
                {link("", t!(teachers::plan), &Plan(script).link())}
                {link("", t!(teachers::copy), &format!("show=set&lesson={}", script.id))}
            </div>
        </div>
    }
}

fn tool((icon, name, about, target): (&'static str, &str, &str, &str)) -> Html {
    html! {
        <a class="card" href={format!("#{target}")}>
            <svg viewBox="0 0 24 24" aria-hidden="true"><path d={icon} /></svg>
            <span><b>{say(name)}</b>{" "}<small>{say(about)}</small></span>
        </a>
    }
}
