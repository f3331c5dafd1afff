//! The puzzles that have no tab of their own, grouped by their idea.

use std::rc::Rc;

use parity_activities::{learn::pages::Puzzles, model::Named, session::Screen};
use yew::prelude::*;

use crate::{
    screens::{Card, ScreenView, Section, Visit, about, registry},
    widgets::{bit_grid::mosaic, prose::say},
    words::t,
};

impl ScreenView for Puzzles {
    const TAB: Option<Screen> = Some(Screen::Puzzles);

    fn name() -> &'static str {
        t!(puzzles::name)
    }

    fn view(self: &Rc<Self>, _: &Callback<()>, visit: &Visit) -> Html {
        let of_screen = |&screen: &Screen| {
            Some(Tile {
                name: (about(screen).name)(),
                link: visit.back_to(screen),
                card: registry::card(screen)?,
            })
        };
        let tiles: Vec<_> = Screen::ALL.iter().filter_map(of_screen).chain([limited_takes()]).collect();
        let sections = [
            (Section::Favourites, "favourites", t!(puzzles::favourites)),
            (Section::Errors, "errors", t!(puzzles::errors)),
            (Section::Groups, "half", t!(puzzles::groups)),
            (Section::Games, "half", t!(puzzles::games)),
        ];
        html! {
            <div class="page gallery">
                <h1 class="unseen">{say(t!(puzzles::name))}</h1>
                for (section, class, name) in sections {
                    <section {class}>
                        <h2>{say(name)}</h2>
                        <div>{for tiles.iter().filter(|tile| tile.card.section == section).map(Tile::html)}</div>
                    </section>
                }
            </div>
        }
    }
}

struct Tile<'a> {
    name: &'static str,
    link: &'a str,
    card: Card,
}

impl Tile<'_> {
    fn html(&self) -> Html {
        let Card { youngest, minutes, about, ref picture, .. } = self.card;
        html! {
            <a class="tile" href={format!("#{}", self.link)}>
                <div class="tile-picture">{picture.clone()}</div>
                <div>
                    <b>{say(self.name)}</b>
                    <p>{say(about)}</p>
                    <p class="note">{say(t!(puzzles::suits, age = youngest, minutes))}</p>
                </div>
            </a>
        }
    }
}

/// This is a setting of Nim, and has no screen of its own.
fn limited_takes() -> Tile<'static> {
    let (about, picture) = (t!(takes::name_about), mosaic("1111111/1111111/1111xxx"));
    Tile {
        name: t!(takes::name),
        link: "show=nim&piles=21&take=1,2,3",
        card: Card { section: Section::Games, youngest: 8, minutes: 10, about, picture },
    }
}
