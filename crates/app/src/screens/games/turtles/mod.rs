mod hunt;
mod row;
mod set_up;
mod words;

use std::rc::Rc;

use parity_activities::{
    games::turtles::{Action, Game, LENGTHS, Reveal, TurtleGame, write_coins},
    session::Screen,
};
use parity_core::turtles::{Coins, Turtles};
use yew::prelude::*;

use self::{
    row::{TurtleRow, turtle},
    set_up::SetUp,
};
use crate::{
    screens::{Card, ExhibitView, ScreenView, Section, Sentences, Slide, Visit, puzzle_view},
    widgets::{
        cast::Character,
        controls::{Button, sending, switch},
        editor::what_was_read,
        game::{
            self, Offer,
            markup::{block, paragraph},
        },
        menu::PopUpMenu,
        prose::verbatim,
        puzzle::Reply,
        scene::{Scene, Shape},
        table::{Term, sum_table},
        undo::UndoRedo,
    },
    words::t,
};

impl ScreenView for TurtleGame {
    const HAS_FACES: bool = true;
    const TAB: Option<Screen> = Some(Screen::Puzzles);

    fn name() -> &'static str {
        t!(turtles::name)
    }

    fn card() -> Option<Card> {
        let picture = turtle(true);
        Some(Card { section: Section::Games, youngest: 12, minutes: 15, about: t!(turtles::about), picture })
    }

    fn view(self: &Rc<Self>, send: &Callback<Action>, visit: &Visit) -> Html {
        let (game, command) = (self.game(), send.reform(Action::Game));
        let has_verdict = self.reveal >= Reveal::Sum && !game.is_over();
        let reveals =
            [t!(turtles::show_turtles), t!(turtles::show_piles), t!(games::show_sum), t!(games::show_moves)];
        let review = sending(send, Action::Review(!self.is_reviewing));
        let has_working = self.is_reviewing || has_verdict;
        let picture = html! {
            <div class="turtle-game">
                {row(self, send)}
                if game.moves.is_empty() && self.reveal == Reveal::Coins && !has_working { {example()} }
                if game.is_over() { {ending(self, send)} }
                if has_working {
                    <div class="stack turtle-working" role="region" aria-label={t!(turtles::working)} tabindex="0">
                        {working(self, send)}
                    </div>
                }
            </div>
        };
        Scene {
            shape: Shape::Wide,
            class: if game.is_over() { "turtles over" } else { "turtles" },
            headline: words::headline(self),
            sentence: words::rule(game.rules).into(),
            news: words::news(self),
            verdict: has_verdict.then_some(if game.mover_wins() { "win" } else { "lose" }),
            play: html!(<>{terms(self, send)}{picture}</>),
            panel: html! {
                if !game.is_over() {
                    {block("row way-on", vec![game::offer_computer(game, "", &command), flip_button(self, send)])}
                    {Reply::remark(words::remark(self)).html(Character::Warden)}
                }
            },
            tools: html! {
                <>
                    <PopUpMenu label={t!(common::show_working)}>
                        {switch(t!(common::show), &reveals, self.reveal, send, Action::Reveal)}
                    </PopUpMenu>
                    <UndoRedo />
                    <SetUp game={game.clone()} {send} />
                    {game::review_and_restart(game, self.is_reviewing, review, &command)}
                    {visit.next_link(Screen::LosingRows)}
                    if let Some(loaded) = words::loaded(self) { {what_was_read(&loaded)} }
                </>
            },
            ..Scene::default()
        }
        .html_with_opening(block("intro plain", vec![choice_of_game(game.rules, send, Action::Rules)]))
    }
}

impl ExhibitView for TurtleGame {
    fn in_lesson(self: &Rc<Self>, send: &Callback<Action>, frame: Callback<Slide, Html>) -> Html {
        let is_over = self.game().is_over();
        frame.emit(puzzle_view::slide(Scene {
            class: if is_over { "over" } else { "" },
            shape: Shape::Wide,
            news: words::news(self),
            play: html! {
                <>
                    {terms(self, send)}
                    {row(self, send)}
                    if is_over { {ending(self, send)} }
                    </>
            },
            panel: html! {
                <>
                    if !is_over {
                        <div class="row way-on">{flip_button(self, send)}</div>
                }
                if self.is_reviewing || self.reveal >= Reveal::Sum && !is_over {
                        {working(self, send)}
                    }
                </>
            },
            ..Scene::default()
        }))
    }

    fn sentences(&self) -> Sentences {
        Sentences {
            headline: words::headline(self),
            sentence: words::rule(self.game().rules).into(),
            ..Sentences::default()
        }
    }
}

fn choice_of_game<A: 'static>(rules: Turtles, send: &Callback<A>, action: fn(Turtles) -> A) -> Html {
    switch(t!(turtles::rules), &[t!(turtles::name), t!(turtles::mock)], rules, send, action)
}

fn terms(state: &TurtleGame, send: &Callback<Action>) -> Html {
    let game = state.game();
    let refusal = state.refusal.map(|refusal| words::refusal(refusal, game.rules));
    html! {
        <>
            {game::terms(game, t!(turtles::last_move_wins), refusal.as_deref())}
            {game::computer(game, &send.reform(Action::Game))}
        </>
    }
}

fn row(state: &TurtleGame, send: &Callback<Action>) -> Html {
    let game = state.game();
    html! {
        <TurtleRow
            row={game.position()}
            piles={(state.reveal >= Reveal::Piles && !game.is_over()).then_some(game.rules)}
            marked={state.picked}
            picked={Some(state.picked)}
            just_flipped={game.moves.last().copied().unwrap_or(Coins::NONE)}
            on_press={send.reform(Action::Press)}
        />
    }
}

/// A move that both games allow, before and after.
fn example() -> Html {
    let row = |turtles: [bool; 3]| block("", turtles.map(turtle).into());
    html! {
        <div class="example-move" dir="ltr" aria-hidden="true">
            {paragraph("", t!(turtles::example))}
            {row([false, false, true])}
            {verbatim("→")}
            {row([true, false, false])}
        </div>
    }
}

fn flip_button(state: &TurtleGame, send: &Callback<Action>) -> Html {
    let label = t!(turtles::flip, turtles = &words::list(state.picked));
    html!(<Button class="primary" action="turn" {label} single=true onclick={sending(send, Action::Turn)} />)
}

fn ending(state: &TurtleGame, send: &Callback<Action>) -> Html {
    let game = state.game();
    let harder = match LENGTHS.into_iter().find(|&count| count > game.start.count() + 1) {
        Some(count) => Some(Offer::new(t!(turtles::try_longer, count), send, Action::NewRow(count))),
        None => (game.rules == Turtles::Turning)
            .then(|| Offer::new(t!(turtles::try_mock), send, Action::Rules(Turtles::Mock))),
    };
    let review = (!state.is_reviewing).then(|| send.reform(|()| Action::Review(true)));
    game::ending(game, &send.reform(Action::Game), harder, review)
}

fn working(state: &TurtleGame, send: &Callback<Action>) -> Html {
    let game = state.game();
    if state.is_reviewing {
        return game::review(game, &send.reform(Action::Game));
    }
    html! {
        <>
            if state.reveal == Reveal::Moves { {winning_moves(game, send)} }
            {table(state)}
        </>
    }
}

fn table(state: &TurtleGame) -> Html {
    let (game, after) = (state.game(), state.after(state.picked).ok());
    let (rules, before) = (game.rules, Coins::heads_of(game.position()));
    let term = |coin: u8| Term {
        label: t!(turtles::numbered, turtle = coin),
        value: rules.value(coin),
        is_previewed: !before.contains(coin),
    };
    let terms = after.map_or(before, Coins::heads_of).iter().map(term).collect();
    let columns = rules.value(game.start.count() as u8).ilog2() as u8 + 1;
    sum_table(terms, after.map(|_| before.iter().map(|coin| rules.value(coin)).collect()), columns, true)
        .html()
}

fn winning_moves(game: &Game, send: &Callback<Action>) -> Html {
    let option = |coins: Coins| {
        html! {
            <button
                type="button"
                data-winning-move={write_coins(coins, ",")}
                onclick={send.reform(move |_| Action::Pick(coins))}
            >
                {verbatim(write_coins(coins, ", "))}
            </button>
        }
    };
    let title = if game.mover_wins() { t!(turtles::to_win_flip) } else { t!(games::no_move_wins) };
    let options = game.winning_moves().into_iter().map(option);
    block("row winning", std::iter::once(paragraph("title", title)).chain(options).collect())
}
