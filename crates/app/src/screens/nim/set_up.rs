//! Choosing the piles, the rule and the opponent.

use parity_activities::{
    nim::{Action, Game, Opponent, PRESETS, pile_letter},
    typed::piles,
};
use parity_core::nim::Position;
use yew::prelude::*;

use crate::{
    text::{nim as text, refusals},
    widgets::{
        controls::{Button, button, row},
        editor::{Editor, Refusal},
        fields::select,
        prose::{block, say, verbatim, when},
    },
};

pub fn view(game: &Game, send: &Callback<Action>, beside: Html) -> Html {
    let (position, load) = (game.position(), send.reform(Action::Load));
    let editable = if position.is_over() { game.start } else { position };
    let apply = move |typed: String| {
        let refusal = |error| Refusal { message: refusals::piles(&error), readings: Vec::new() };
        piles::reading(&typed).map(|reading| load.emit(reading)).map_err(refusal)
    };
    let opponents = ["Two players", "Easy computer", "Medium computer", "Perfect computer"];
    block(
        "stack",
        [
            row([
                select("Game", &opponents, game.opponent, send, Action::Opponent),
                when(game.opponent != Opponent::None, || {
                    select("First", &["You", "Computer"], game.first, send, Action::First)
                }),
                select("Last token", &["wins", "loses"], game.rule, send, Action::Rule),
            ]),
            html! {
                <Editor
                    input="piles"
                    opener="Set up…"
                    title="Or type the piles"
                    help={text::TYPING_HELP}
                    current={move |separator| piles::write(&editable, separator)}
                    {apply}
                    {beside}
                    extras={block("stack", [presets(send), steppers(editable.piles(), send)])}
                />
            },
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
    row(PRESETS.into_iter().map(preset).chain([button("Random", send, Action::SetUpAtRandom).html()]))
}

fn steppers(sizes: &[u16], send: &Callback<Action>) -> Html {
    let step = |pile: usize, grow: bool| {
        let mut sizes = sizes.to_vec();
        // Below zero wraps to a size that no position has, which disables the button.
        sizes[pile] = sizes[pile].wrapping_add_signed(if grow { 1 } else { -1 });
        set_up(verbatim(if grow { "+" } else { "−" }), &sizes, send).named(text::resize(pile, grow)).html()
    };
    let stepper = |pile| {
        block(
            "stepper",
            [step(pile, false), verbatim(format!("{} {}", pile_letter(pile), sizes[pile])), step(pile, true)],
        )
    };
    block(
        "stack",
        [
            row((0..sizes.len()).map(stepper)),
            row([
                set_up(say("Add a pile"), &[sizes, &[1]].concat(), send).html(),
                set_up(say("Remove a pile"), &sizes[..sizes.len() - 1], send).html(),
            ]),
        ],
    )
}
