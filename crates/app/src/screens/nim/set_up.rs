//! Choosing the piles, the rule and the opponent.

use parity_activities::{
    kit::{game::Rules, typed::piles},
    nim::{self, Action, Game, LIMITED, Nim, PRESETS},
};
use parity_core::nim::Position;
use yew::prelude::*;

use crate::{
    widgets::{
        controls::{Button, button, row},
        editor::{Editor, Refusal},
        game,
        limit::{TakesField, rule_choice},
        prose::{alert, block, say, verbatim},
    },
    words::{numbers, piles::letter, refusals, t},
};

pub fn view(state: &Nim, send: &Callback<Action>, is_editing: UseStateHandle<bool>, beside: Html) -> Html {
    let game = state.game();
    let (position, load) = (game.position(), send.reform(Action::Load));
    let editable = if game.is_over() { game.start } else { position };
    let (limit, rule) = (game.rules.clone(), game.rule);
    let apply = move |typed: String| {
        let refusal = |message| Refusal { message, readings: Vec::new() };
        match piles::reading(&typed).map_err(|error| refusal(refusals::piles(&error)))? {
            reading if limit.solves(&reading.value, rule) => load.emit(reading),
            _ => return Err(refusal(t!(takes::unsolved).into())),
        }
        Ok(())
    };
    let extras = [
        block(
            "row choices",
            [
                game::players(game, &send.reform(Action::Game)),
                rule_choice(&game.rules, &game.start, game.rule, &send.reform(Action::Rule)),
            ],
        ),
        presets(send),
        steppers(editable.piles(), send),
        limits(game, send),
        alert((state.refusal == Some(nim::Refusal::Unsolved)).then_some(t!(takes::unsolved))),
    ];
    let typed = is_editing.then(|| piles::write(&editable, " "));
    html! {
        <Editor
            input="piles"
            opener={t!(common::set_up)}
            title={t!(nim::type_piles)}
            help={t!(nim::typing_help)}
            position={typed}
            set_open={move |open| is_editing.set(open)}
            {apply}
            {beside}
            extras={block("stack", extras)}
        />
    }
}

fn limits(game: &Game, send: &Callback<Action>) -> Html {
    let preset = |(index, (sizes, amounts)): (usize, (&[u16], &[u16]))| {
        let label = t!(takes::preset, setting = &numbers(sizes).join("-"), amounts = &numbers(amounts));
        button(label, send, Action::SetUpLimited(index)).html()
    };
    html! {
        <>
            <TakesField limit={game.rules.clone()} set={send.reform(Action::Limit)} />
            {row(LIMITED.into_iter().enumerate().map(preset))}
        </>
    }
}

fn set_up(label: Html, sizes: &[u16], send: &Callback<Action>) -> Button {
    let position = Position::new(sizes).filter(|position| !position.is_over());
    let onclick = position.map(|position| send.reform(move |_| Action::SetUp(position)));
    Button::new(label, onclick.unwrap_or_default()).enabled(position.is_some())
}

fn presets(send: &Callback<Action>) -> Html {
    let preset = |sizes: &[u16]| {
        let label = Position::new(sizes).map(|position| piles::write(&position, "-"));
        set_up(verbatim(label.unwrap_or_default()), sizes, send).html()
    };
    row(PRESETS.into_iter().map(preset).chain([button(t!(nim::random), send, Action::SetUpAtRandom).html()]))
}

fn steppers(sizes: &[u16], send: &Callback<Action>) -> Html {
    let step = |pile: usize, grow: bool| {
        let mut sizes = sizes.to_vec();
        // Below zero wraps to a size that no position has, which disables the button.
        sizes[pile] = sizes[pile].wrapping_add_signed(if grow { 1 } else { -1 });
        let name = if grow {
            t!(nim::one_more, pile = letter(pile))
        } else {
            t!(nim::one_less, pile = letter(pile))
        };
        set_up(verbatim(if grow { "+" } else { "−" }), &sizes, send).named(name).html()
    };
    let stepper = |pile| {
        block(
            "stepper",
            [step(pile, false), verbatim(format!("{} {}", letter(pile), sizes[pile])), step(pile, true)],
        )
    };
    block(
        "stack",
        [
            row((0..sizes.len()).map(stepper)),
            row([
                set_up(say(t!(nim::add_pile)), &[sizes, &[1]].concat(), send).html(),
                set_up(say(t!(nim::remove_pile)), &sizes[..sizes.len() - 1], send).html(),
            ]),
        ],
    )
}
