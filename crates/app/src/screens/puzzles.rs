//! The puzzles that the header has no room for, grouped by their idea.

use std::rc::Rc;

use parity_activities::{course::handouts::Puzzles, kit::link::Named, registry::Screen};
use yew::prelude::*;

use super::{Idea, Menu, ScreenView, Visit, about};
use crate::{
    widgets::{
        prose::{block, heading, paragraph, title},
        sender::Sender,
    },
    words::t,
};

impl ScreenView for Puzzles {
    const MENU: Menu = Menu::Puzzles;

    fn name() -> &'static str {
        t!(puzzles::name)
    }

    fn view(self: &Rc<Self>, _: &Sender<()>, visit: &Visit) -> Html {
        let section = |(idea, name, lead): (Idea, &str, &str)| {
            let screens = Screen::ALL.iter().filter(|&&screen| about(screen).menu == Menu::Further(idea));
            let cards = block("gallery", screens.map(|&screen| visit.card(screen)));
            html! { <section class="stack">{heading(name)}{paragraph("note", lead)}{cards}</section> }
        };
        let ideas = [
            (Idea::Groups, t!(puzzles::groups), t!(puzzles::groups_about)),
            (Idea::Errors, t!(puzzles::errors), t!(puzzles::errors_about)),
        ];
        block("page", [title(t!(puzzles::name))].into_iter().chain(ideas.map(section)))
    }
}
