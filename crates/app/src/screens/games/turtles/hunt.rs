//! The hunt for losing rows, and the list of those found.

use parity_activities::games::turtles::{
    hunt::{Action, Finding, Hunt, Shelf},
    write_row,
};
use parity_core::{
    Bits,
    turtles::{Coins, Turtles},
};
use yew::prelude::*;

use super::{
    choice_of_game,
    row::{TurtleRow, turtle},
    words,
};
use crate::{
    screens::puzzle_view::PuzzleView,
    widgets::{
        cast::Character,
        controls::{Button, check_button, link, sending},
        game::markup::paragraph,
        puzzle::{Actions, Reply, tools_with_answers},
        scene::{Scene, Shape},
    },
    words::{sentences, t},
};

/// With this many rows found, there is a pattern to look at.
const ENOUGH: usize = 4;

impl PuzzleView for Hunt {
    const HAS_FACES: bool = true;

    fn name() -> &'static str {
        t!(turtles::hunt_name)
    }

    fn scene(&self, send: &Callback<Action>) -> Scene {
        let refuting = match self.finding() {
            Some(Finding::WinsBy(coins)) => Some(coins),
            _ => None,
        };
        let (label, action) = match refuting {
            Some(_) => (t!(turtles::make_that_move), Action::Refute),
            None => (t!(turtles::test_row), Action::Claim),
        };
        let (rows, total) = (self.shown_rows(), self.losing_rows().len());
        let reply = reply(self, rows.len(), total);
        let current = self.is_claimed.then_some(self.row);
        Scene {
            shape: Shape::Wide,
            class: "losing-rows",
            headline: t!(turtles::hunt_headline, count = total),
            sentence: t!(turtles::how_to_hunt, turtles = &words::list(Coins::heads_of(self.example()))),
            play: html! {
                <>
                    <TurtleRow
                        row={self.row}
                        piles={None::<Turtles>}
                        marked={refuting.unwrap_or(Coins::NONE)}
                        picked={None::<Coins>}
                        just_flipped={Coins::NONE}
                        on_press={send.reform(Action::Turn)}
                    />
                    {paragraph("rows-found", &t!(turtles::found_so_far, count = self.found().len(), total))}
                    <div class="shelves">for found in self.shelves() { {shelf(&found, current, send)} }</div>
                </>
            },
            panel: html! {
                <>
                    <Actions question="losing-row">{check_button(label, sending(send, action))}</Actions>
                    {reply.html(Character::Flipper)}
                </>
            },
            news: reply.text,
            tools: tools_with_answers(send, self.reveal, Action::Reveal),
            ..Scene::default()
        }
    }

    fn settings(&self, send: &Callback<Action>) -> Html {
        let rows = self.shown_rows();
        let block = rows.last().filter(|_| rows.len() >= ENOUGH).map(|&row| write_row(row, ""));
        html! {
            <>
                {choice_of_game(self.rules, send, Action::Rules)}
                if let Some(coins) = block {
                    {link("button next-puzzle", t!(turtles::check_as_block), &format!("show=code&coins={coins}"))}
                }
            </>
        }
    }
}

fn reply(state: &Hunt, shown: usize, total: usize) -> Reply {
    let pattern = match state.closest().filter(|_| shown >= ENOUGH) {
        Some(_) if shown == total => {
            t!(
                turtles::all_hamming,
                count = state.intact_blocks(),
                total,
                is_mock = state.rules == Turtles::Mock
            )
        }
        Some(count) => t!(turtles::far_apart, count),
        None => String::new(),
    };
    match state.finding() {
        Some(Finding::WinsBy(coins)) => Reply::to_answer(
            false,
            sentences(&[t!(path::wrong), &t!(turtles::refuted, turtles = &words::list(coins))]),
        ),
        Some(Finding::Loses) => {
            let found =
                t!(turtles::found, is_empty = state.row.ones() == 0, count = state.found().len(), total);
            Reply::to_answer(true, sentences(&[t!(path::right), &found, &pattern]))
        }
        None if shown == total => Reply::remark(pattern),
        None => Reply::remark(sentences(&[
            t!(turtles::the_game),
            words::rule(state.rules),
            t!(turtles::last_move_wins),
        ])),
    }
}

fn standing_numbers(row: Bits) -> String {
    if row.ones() == 0 {
        return t!(turtles::none_standing).into();
    }
    let standing = row.iter().zip(1..).filter(|&(stands, _)| stands);
    standing.map(|(_, number)| format!("{number}")).collect::<Vec<_>>().join(" ")
}

/// A slot for each losing row. Pressing a full one lays out its row. `current` has just been claimed.
fn shelf(Shelf { standing, rows, total }: &Shelf, current: Option<Bits>, send: &Callback<Action>) -> Html {
    let slot = |index: usize| match rows.get(index) {
        Some(&row) => html! {
            <Button
                class={(current == Some(row)).then_some("latest")}
                name={t!(turtles::standing, turtles = &words::list(Coins::heads_of(row)))}
                onclick={sending(send, Action::Lay(row))}
            >
                <span>{for row.iter().map(turtle)}</span>
                <b data-numbers={standing_numbers(row)} />
            </Button>
        },
        None => html!(<div />),
    };
    html! {
        <div class="card shelf" ~style={format!("--across:{}", total.div_ceil(4))}>
            {paragraph("", &t!(turtles::shelf, count = *standing))}
            <div class="row-slots" dir="ltr">{for (0..*total).map(slot)}</div>
        </div>
    }
}
