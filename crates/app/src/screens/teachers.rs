use std::rc::Rc;

use parity_activities::{
    course::{
        handouts::Teachers,
        lesson::{Route, Script},
    },
    registry::Screen,
};
use yew::prelude::*;

use crate::{
    platform::address,
    screens::{Menu, ScreenView, Visit},
    widgets::{
        controls::{download, link, row},
        prose::{block, heading, paragraph, title, when},
        sender::Sender,
    },
    words::t,
};

impl ScreenView for Teachers {
    const MENU: Menu = Menu::Course;

    fn name() -> &'static str {
        t!(teachers::name)
    }

    fn view(self: &Rc<Self>, _: &Sender<()>, visit: &Visit) -> Html {
        view(visit)
    }
}

fn view(visit: &Visit) -> Html {
    let minutes = |route| Script::usual().minutes(route);
    let card = |name: &str, about: &str, ways_in: &[Html]| {
        block("card stack", [heading(name), paragraph("", about), row(ways_in.iter().cloned())])
    };
    block(
        "page",
        [
            title(t!(teachers::name)),
            paragraph("lead", t!(teachers::lead)),
            block(
                "cards",
                [
                    card(
                        t!(teachers::lesson),
                        &t!(
                            teachers::lesson_about,
                            full = minutes(Route::Full),
                            short = minutes(Route::Short)
                        ),
                        &[
                            link("button primary", t!(teachers::lesson_start), "show=lesson&step=1"),
                            link("button", t!(teachers::lesson_short), "show=lesson&step=1&route=short"),
                        ],
                    ),
                    card(
                        t!(teachers::plan),
                        t!(teachers::plan_about),
                        &[link("button", t!(lesson::plan), "show=plan")],
                    ),
                    card(
                        t!(teachers::printing),
                        t!(teachers::printing_about),
                        &[
                            link("button", t!(sheets::name), visit.back_to(Screen::Worksheet)),
                            link("button", t!(sheets::kit), "show=kit"),
                        ],
                    ),
                    card(
                        t!(teachers::homework),
                        t!(teachers::homework_about),
                        &[
                            link("button", t!(homework::set_name), visit.back_to(Screen::Homework)),
                            link("button", t!(marking::name), "show=marking"),
                        ],
                    ),
                    card(t!(teachers::sharing), t!(teachers::sharing_about), &[]),
                    card(
                        t!(teachers::offline),
                        t!(teachers::offline_about),
                        &[when(!address::is_a_file(), || {
                            download(
                                t!(teachers::offline_download),
                                "parity-lab.html",
                                "parity-lab.html".into(),
                            )
                        })],
                    ),
                ],
            ),
        ],
    )
}
