//! Choosing the piles, the rule and the opponent.

use parity_activities::{
    kit::typed::piles,
    nim::{Action, Game, Opponent, PRESETS},
};
use parity_core::nim::Position;
use yew::prelude::*;

use crate::{
    widgets::{
        controls::{Button, button, row},
        editor::{Editor, Refusal},
        fields::select,
        prose::{block, say, verbatim, when},
    },
    words::{piles::letter, refusals, t},
};

pub fn view(game: &Game, send: &Callback<Action>, is_editing: UseStateHandle<bool>, beside: Html) -> Html {
    let (position, load) = (game.position(), send.reform(Action::Load));
    let editable = if position.is_over() { game.start } else { position };
    let apply = move |typed: String| {
        let refusal = |error| Refusal { message: refusals::piles(&error), readings: Vec::new() };
        piles::reading(&typed).map(|reading| load.emit(reading)).map_err(refusal)
    };
    let typed = is_editing.then(|| piles::write(&editable, " "));
    html! {
        <Editor
            input="piles"
            opener={t!(nim::set_up)}
            title={t!(nim::type_piles)}
            help={t!(nim::typing_help)}
            position={typed}
            set_open={move |open| is_editing.set(open)}
            {apply}
            {beside}
            extras={block("stack", [terms(game, send), presets(send), steppers(editable.piles(), send)])}
        />
    }
}

fn terms(game: &Game, send: &Callback<Action>) -> Html {
    let opponents = [t!(nim::two_players), t!(nim::easy), t!(nim::medium), t!(nim::perfect)];
    let (starters, rules) = ([t!(nim::you), t!(nim::computer)], [t!(nim::token_wins), t!(nim::token_loses)]);
    block(
        "row choices",
        [
            select(t!(nim::game), &opponents, game.opponent, send, Action::Opponent),
            when(game.opponent != Opponent::None, || {
                select(t!(nim::first), &starters, game.first, send, Action::First)
            }),
            select(t!(nim::last_token), &rules, game.rule, send, Action::Rule),
        ],
    )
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
