use parity_activities::page::Screen;
use yew::prelude::*;

use super::Visit;
use crate::{
    platform::address,
    text::teachers as text,
    widgets::{
        controls::{download, link, row},
        prose::{block, heading, paragraph, title, when},
    },
};

pub fn view(visit: &Visit) -> Html {
    let card = |name: &str, about: &str, ways_in: &[Html]| {
        block("card stack", [heading(name), paragraph("", about), row(ways_in.iter().cloned())])
    };
    block(
        "page",
        [
            title("For teachers"),
            paragraph("lead", text::LEAD),
            block(
                "cards",
                [
                    card(
                        "Teach the lesson",
                        &text::lesson(),
                        &[
                            link("button primary", "Start the lesson", "show=lesson&step=1"),
                            link("button", "The short route", "show=lesson&step=1&route=short"),
                        ],
                    ),
                    card("Read the plan", text::PLAN, &[link("button", "Lesson plan", "show=plan")]),
                    card(
                        "Print",
                        text::PRINTING,
                        &[
                            link("button", "Worksheets", visit.back_to(Screen::Worksheet)),
                            link("button", "Unplugged kit", "show=kit"),
                        ],
                    ),
                    card(
                        "Homework",
                        text::HOMEWORK,
                        &[
                            link("button", "Set homework", visit.back_to(Screen::Homework)),
                            link("button", "Mark homework", "show=marking"),
                        ],
                    ),
                    card("Share or embed", text::SHARING, &[]),
                    card(
                        "Without a network",
                        text::OFFLINE,
                        &[when(!address::is_a_file(), || {
                            download(
                                "Download the one-file version",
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
