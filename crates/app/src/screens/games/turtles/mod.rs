mod hunt;
mod row;
mod words;

use std::rc::Rc;

use parity_activities::{
    games::turtles::{Action, Game, LENGTHS, Reveal, TurtleGame, read_row, write_coins, write_row},
    session::Screen,
};
use parity_core::turtles::{Coins, Turtles};
use yew::prelude::*;

use self::row::CoinRow;
use crate::{
    screens::{Card, ExhibitView, ScreenView, Section, Slide, Visit, puzzle_view},
    widgets::{
        cast::{Character, Speech},
        controls::{Button, sending, switch},
        editor::{Editor, what_was_read},
        game::{self, Offer},
        prose::{alert, say, verbatim},
        scene::Scene,
        table::{Term, sum_table},
        undo::UndoRedo,
    },
    words::{faces, refusals, sentences, t},
};

impl ScreenView for TurtleGame {
    const HAS_FACES: bool = true;
    const TAB: Option<Screen> = Some(Screen::Puzzles);

    fn name() -> &'static str {
        t!(turtles::name)
    }

    fn card() -> Option<Card> {
        let picture = html! {
            <svg class="turtle" viewBox="0 0 48 32" aria-hidden="true">
                <path d="M9 22v6h6v-6m12 0v6h6v-6m2 0q2-5 2-9a4.500 4.500 0 1 1 6 4q-2 5-8 5M6 22l-5 1 5-4" />
                <path class="shell" d="M5 23a16 17 0 0 1 32 0zm10 0l1-8h10l1 8m-11-8l-4-5m14 5l4-5" />
            </svg>
        };
        Some(Card { section: Section::Games, youngest: 12, minutes: 15, about: t!(turtles::about), picture })
    }

    fn view(self: &Rc<Self>, send: &Callback<Action>, visit: &Visit) -> Html {
        let (game, command) = (self.game(), send.reform(Action::Game));
        let has_verdict = self.reveal >= Reveal::Sum && !game.is_over();
        let reveals =
            [t!(turtles::show_coins), t!(turtles::show_piles), t!(games::show_sum), t!(games::show_moves)];
        let beside = html! {
            <>
                <Button
                    class="quiet"
                    label={t!(games::review)}
                    pressed={self.is_reviewing}
                    onclick={sending(send, Action::Review(!self.is_reviewing))}
                />
                {game::restart(game, &command)}
            </>
        };
        Scene {
            class: if game.is_over() { "nim turtles over" } else { "nim turtles" },
            headline: words::headline(self),
            sentence: if has_verdict { words::verdict(game) } else { words::rule(game.rules).into() },
            news: words::news(self),
            verdict: has_verdict.then_some(if game.mover_wins() { "win" } else { "lose" }),
            play: play(self, send),
            panel: html! {
                <>
                    {switch(t!(common::show), &reveals, self.reveal, send, Action::Reveal)}
                    {if self.is_reviewing { game::review(game, &command) } else { working(self, send) }}
                    <SetUp game={game.clone()} {send} {beside} />
                    {words::loaded(self).as_deref().map(what_was_read).unwrap_or_default()}
                    if self.reveal < Reveal::Sum && !self.is_reviewing {
                        {visit.next_link(Screen::LosingRows)}
                    }
                </>
            },
            ..Scene::default()
        }
        .html()
    }
}

impl ExhibitView for TurtleGame {
    fn in_lesson(self: &Rc<Self>, send: &Callback<Action>, frame: Callback<Slide, Html>) -> Html {
        frame.emit(puzzle_view::slide(Scene {
            class: if self.game().is_over() { "over" } else { "" },
            headline: words::headline(self),
            sentence: words::rule(self.game().rules).into(),
            news: words::news(self),
            play: play(self, send),
            panel: match self.is_reviewing {
                true => game::review(self.game(), &send.reform(Action::Game)),
                false => html! {
                    if self.reveal >= Reveal::Sum { {working(self, send)} }
                },
            },
            ..Scene::default()
        }))
    }
}

fn play(state: &TurtleGame, send: &Callback<Action>) -> Html {
    let (game, command) = (state.game(), send.reform(Action::Game));
    html! {
        <>
            {game::terms(game, t!(turtles::last_move_wins))}
            <CoinRow
                row={game.position()}
                piles={(state.reveal >= Reveal::Piles && !game.is_over()).then_some(game.rules)}
                marked={state.picked}
                picked={Some(state.picked)}
                just_turned={game.moves.last().copied().unwrap_or(Coins::NONE)}
                on_press={send.reform(Action::Press)}
            />
            if game.is_over() { {ending(state, send)} }
            {alert(state.refusal.map(|refusal| words::refusal(refusal, game.rules)).as_deref())}
            <div class="row way-on">
                if !game.is_over() {
                    <Button
                        class={if state.after(state.picked).is_ok() { "flip" } else { "" }}
                        action="turn"
                        label={t!(turtles::turn, coins = &words::list(state.picked))}
                        single=true
                        onclick={sending(send, Action::Turn)}
                    />
                }
                <UndoRedo />
            </div>
            {game::computer(state.game(), &command)}
        </>
    }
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
    let as_nim = match (state.after(state.picked), game.turns().last()) {
        _ if state.reveal == Reveal::Coins => String::new(),
        (Ok(_), _) => words::as_nim(game.rules, game.position(), state.picked),
        (_, Some(last)) => {
            sentences(&[&game::words::last_move(game), &words::as_nim(game.rules, last.before, last.made)])
        }
        (_, None) => t!(turtles::piles_are, is_mock = game.rules == Turtles::Mock),
    };
    let remark = html! {
        if !as_nim.is_empty() { <Speech by={Character::Guesser}><p>{say(&as_nim)}</p></Speech> }
    };
    match state.reveal {
        _ if game.is_over() => Html::default(),
        Reveal::Coins | Reveal::Piles => {
            let welcome = || game::welcome(game, t!(turtles::how_to_move), &send.reform(Action::Game));
            let has_begun =
                state.reveal == Reveal::Piles && (!game.moves.is_empty() || state.picked != Coins::NONE);
            html! {
                <div class="stack">
                    if !has_begun { {welcome()} }
                    {remark}
                </div>
            }
        }
        Reveal::Sum => html!(<div class="stack">{table(state)}{remark}</div>),
        Reveal::Moves => html!(<div class="stack">{winning_moves(game, send)}{table(state)}</div>),
    }
}

fn table(state: &TurtleGame) -> Html {
    let (game, after) = (state.game(), state.after(state.picked).ok());
    let (rules, before) = (game.rules, Coins::heads_of(game.position()));
    let term = |coin: u8| Term {
        label: t!(turtles::head, coin),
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
                {verbatim(write_coins(coins, " · "))}
            </button>
        }
    };
    let title = if game.mover_wins() { t!(turtles::to_win_turn) } else { t!(games::no_move_wins) };
    html! {
        <div class="row winning">
            <p class="title">{say(title)}</p>
            {for game.winning_moves().into_iter().map(option)}
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    game: Game,
    send: Callback<Action>,
    beside: Html,
}

#[component]
fn SetUp(Props { game, send, beside }: &Props) -> Html {
    faces::use_faces();
    let (is_open, load) = (use_state(|| false), send.reform(Action::Load));
    let games = [t!(turtles::name), t!(turtles::mock)];
    html! {
        <Editor
            input="coins"
            opener={t!(common::set_up)}
            title={t!(turtles::type_coins)}
            help={t!(turtles::typing_help)}
            position={is_open.then(|| faces::to_edit(&write_row(game.editable_position(), " ")))}
            set_open={move |open| is_open.set(open)}
            apply={move |typed: String| {
                read_row(&faces::typed(&typed))
                    .map(|reading| load.emit(reading))
                    .map_err(|error| refusals::coins(&error).into())
            }}
            beside={beside.clone()}
            extras={html! {
                <div class="stack">
                    {switch(t!(turtles::rules), &games, game.rules, send, Action::Rules)}
                    <div class="row choices">{game::players(game, &send.reform(Action::Game))}</div>
                    <div class="row">
                        <p class="title">{say(t!(turtles::random_row))}</p>
                        for count in LENGTHS {
                            <Button onclick={sending(send, Action::NewRow(count))}>{verbatim(count)}</Button>
                        }
                    </div>
                </div>
            }}
        />
    }
}
