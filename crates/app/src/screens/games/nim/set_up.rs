//! Choosing the piles, the rule and the opponent.

use parity_activities::{
    games::nim::{self, Action, Game, LIMITED, Limit, PRESETS},
    model::{game::Rules, typed::piles},
};
use parity_core::nim::Position;
use yew::prelude::*;

use crate::{
    widgets::{
        controls::{Button, sending},
        editor::{Editor, Refusal},
        game::{self, markup::block},
        limit::{self, rule_choice},
        prose::{say, verbatim},
    },
    words::{numbers, piles::letter, refusals, t},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Game,
    pub refusal: Option<nim::Refusal>,
    pub send: Callback<Action>,
}

/// The typed piles and takes are read together, since either alone may make a game that cannot be played.
#[component]
pub fn SetUp(Props { game, refusal, send }: &Props) -> Html {
    let is_open = use_state(|| false);
    let (typed_takes, takes_refusal) = (use_state(|| None::<String>), use_state(|| None::<String>));
    let takes = (*typed_takes).clone().unwrap_or_else(|| limit::write(&game.rules));
    let set_up = {
        let (typed_takes, takes_refusal) = (typed_takes.setter(), takes_refusal.setter());
        send.reform(move |action| {
            typed_takes.set(None);
            takes_refusal.set(None);
            action
        })
    };
    let apply = {
        let (takes, rule, set_up, takes_refusal) =
            (takes.clone(), game.rule, set_up.clone(), takes_refusal.setter());
        move |typed_piles: String| {
            let refuse_takes = |message: String| {
                takes_refusal.set(Some(message));
                Refusal::from(String::new())
            };
            takes_refusal.set(None);
            let limit = Limit::typed(&takes).map_err(|error| refuse_takes(refusals::takes(&error)))?;
            let reading = piles::reading(&typed_piles).map_err(|error| refusals::piles(&error))?;
            if !limit.solves(&reading.value, rule) {
                return Err(refuse_takes(t!(takes::unsolved).into()));
            }
            set_up.emit(Action::Load(reading, limit));
            Ok(())
        }
    };
    let editable = game.editable_position();
    let extras = || {
        let unsolved = (*refusal == Some(nim::Refusal::Unsolved)).then_some(t!(takes::unsolved));
        let choices = vec![
            game::players(game, &send.reform(Action::Game)),
            rule_choice(&game.rules, &game.start, game.rule, &send.reform(Action::Rule)),
        ];
        let on_input = Callback::from(move |text| typed_takes.set(Some(text)));
        let rows = vec![
            block("row choices", choices),
            presets(&set_up),
            steppers(editable.piles(), &game.rules, send),
            limit::field(&takes, unsolved.or(takes_refusal.as_deref()), on_input),
        ];
        block("stack", rows)
    };
    let extras = if *is_open { extras() } else { Html::default() };
    html! {
        <Editor
            input="piles"
            opener={t!(common::set_up)}
            title={t!(nim::type_piles)}
            help={t!(nim::typing_help)}
            is_one_line=true
            position={is_open.then(|| piles::write(&editable, " "))}
            set_open={move |open| is_open.set(open)}
            {apply}
            {extras}
        />
    }
}

/// A button that sends `action`. Without one it is disabled.
fn choice(label: Html, name: Option<String>, action: Option<Action>, send: &Callback<Action>) -> Html {
    let (enabled, onclick) = (action.is_some(), action.map(|action| sending(send, action)));
    html!(<Button {name} {enabled} onclick={onclick.unwrap_or_default()}>{label}</Button>)
}

/// Returns `None` if these piles are no game.
fn setting_up(sizes: &[u16], limit: Limit) -> Option<Action> {
    Position::new(sizes).filter(|position| !position.is_over()).map(|position| Action::SetUp(position, limit))
}

fn presets(send: &Callback<Action>) -> Html {
    let mut buttons = Vec::new();
    let mut add = |label, action| buttons.push(choice(label, None, action, send));
    for sizes in PRESETS {
        add(verbatim(numbers(sizes).join("-")), setting_up(sizes, Limit::None));
    }
    add(say(t!(nim::random)), Some(Action::SetUpAtRandom));
    for (sizes, amounts) in LIMITED {
        let label = t!(takes::preset, setting = &numbers(sizes).join("-"), amounts = &numbers(amounts));
        add(say(label), setting_up(sizes, Limit::to(amounts)));
    }
    block("row", buttons)
}

fn steppers(sizes: &[u16], limit: &Limit, send: &Callback<Action>) -> Html {
    let button = |label, name, sizes: &[u16]| choice(label, name, setting_up(sizes, limit.clone()), send);
    let resize = |pile: usize, change: i16, sign: &str, name: String| {
        let mut sizes = sizes.to_vec();
        // Below zero wraps to a size that no position has, which disables the button.
        sizes[pile] = sizes[pile].wrapping_add_signed(change);
        button(verbatim(sign), Some(name), &sizes)
    };
    let stepper = |pile| {
        let parts = vec![
            resize(pile, -1, "−", t!(nim::one_less, pile = letter(pile))),
            verbatim(format!("{} {}", letter(pile), sizes[pile])),
            resize(pile, 1, "+", t!(nim::one_more, pile = letter(pile))),
        ];
        block("stepper", parts)
    };
    let counts = vec![
        button(say(t!(nim::add_pile)), None, &[sizes, &[1]].concat()),
        button(say(t!(nim::remove_pile)), None, &sizes[..sizes.len() - 1]),
    ];
    block("stack", vec![block("row", (0..sizes.len()).map(stepper).collect()), block("row", counts)])
}
