//! The puzzles that the header has no room for, grouped by their idea.

use std::rc::Rc;

use parity_activities::{learn::pages::Puzzles, model::Named, session::Screen};
use yew::prelude::*;

use crate::{
    screens::{Idea, Menu, ScreenView, Visit, about},
    widgets::{bit_grid::mosaic, link_card::LinkCard, prose::say},
    words::t,
};

impl ScreenView for Puzzles {
    const MENU: Menu = Menu::Main;

    fn name() -> &'static str {
        t!(puzzles::name)
    }

    fn view(self: &Rc<Self>, _: &Callback<()>, visit: &Visit) -> Html {
        let section = |(idea, name, lead): (Idea, &str, &str)| {
            let screens = Screen::ALL.iter().filter(|&&screen| about(screen).menu == Menu::Further(idea));
            html! {
                <section class="stack">
                    <h2>{say(name)}</h2>
                    <p class="note">{say(lead)}</p>
                    <div class="gallery">
                        for &screen in screens { {visit.card(screen)} }
                        if idea == Idea::Games { {variations()} }
                    </div>
                </section>
            }
        };
        let ideas = [
            (Idea::Groups, t!(puzzles::groups), t!(puzzles::groups_about)),
            (Idea::Errors, t!(puzzles::errors), t!(puzzles::errors_about)),
            (Idea::Games, t!(puzzles::games), t!(puzzles::games_about)),
        ];
        html!(<div class="page"><h1>{say(t!(puzzles::name))}</h1>{for ideas.map(section)}</div>)
    }
}

/// These are settings of other screens.
fn variations() -> Html {
    html! {
        <>
            <LinkCard name={t!(takes::name)} about={t!(takes::name_about)} to="show=nim&piles=21&take=1,2,3">
                {mosaic("1111111/1111111/1111xxx")}
            </LinkCard>
            <LinkCard
                name={t!(takes::grundy)}
                about={t!(takes::grundy_about)}
                to="show=nim&piles=6,9,12&take=1,3,4&panel=chart"
            >
                {mosaic("10100x0/1010000")}
            </LinkCard>
            <LinkCard
                name={t!(turtles::mock)}
                about={t!(turtles::mock_about)}
                to="show=turtles&game=mock&coins=HTTHTHTH"
            >
                {mosaic("10x0xx01")}
            </LinkCard>
        </>
    }
}
