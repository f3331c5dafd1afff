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
        game,
        limit::{self, rule_choice},
        prose::{alert, say, verbatim},
    },
    words::{numbers, piles::letter, refusals, t},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Game,
    pub refusal: Option<nim::Refusal>,
    pub send: Callback<Action>,
    pub is_open: UseStateHandle<bool>,
    pub beside: Html,
}

/// The typed piles and takes are read together, since either alone may make a game that cannot be played.
#[component]
pub fn SetUp(Props { game, refusal, send, is_open, beside }: &Props) -> Html {
    let typed_takes = use_state(|| None::<String>);
    let takes = (*typed_takes).clone().unwrap_or_else(|| limit::write(&game.rules));
    let apply = {
        let (takes, typed_takes, rule, send) = (takes.clone(), typed_takes.setter(), game.rule, send.clone());
        move |typed_piles: String| {
            let limit = Limit::typed(&takes).map_err(|error| refusals::takes(&error))?;
            let reading = piles::reading(&typed_piles).map_err(|error| refusals::piles(&error))?;
            if !limit.solves(&reading.value, rule) {
                return Err(Refusal::from(t!(takes::unsolved).to_owned()));
            }
            typed_takes.set(None);
            send.emit(Action::Load(reading, limit));
            Ok(())
        }
    };
    let send_preset = {
        let typed_takes = typed_takes.setter();
        send.reform(move |action| {
            typed_takes.set(None);
            action
        })
    };
    let (editable, is_open) = (game.editable_position(), is_open.clone());
    let extras = html! {
        if *is_open {
            <div class="stack">
                <div class="row choices">
                    {game::players(game, &send.reform(Action::Game))}
                    {rule_choice(&game.rules, &game.start, game.rule, &send.reform(Action::Rule))}
                </div>
                {presets(&send_preset)}
                {limited_presets(&send_preset)}
                {steppers(editable.piles(), &game.rules, send)}
                {alert((*refusal == Some(nim::Refusal::Unsolved)).then_some(t!(takes::unsolved)))}
                {limit::field(&takes, Callback::from(move |text| typed_takes.set(Some(text))))}
            </div>
        }
    };
    html! {
        <Editor
            input="piles"
            opener={t!(common::set_up)}
            title={t!(nim::type_piles)}
            help={t!(nim::typing_help)}
            position={is_open.then(|| piles::write(&editable, " "))}
            set_open={move |open| is_open.set(open)}
            {apply}
            beside={beside.clone()}
            {extras}
        />
    }
}

#[derive(Properties, PartialEq)]
struct PresetProps {
    sizes: Vec<u16>,
    limit: Limit,
    send: Callback<Action>,
    #[prop_or_default]
    name: Option<String>,
    children: Html,
}

/// A button that sets up these piles. It is disabled if they are no game.
#[component]
fn Preset(PresetProps { sizes, limit, send, name, children }: &PresetProps) -> Html {
    let position = Position::new(sizes).filter(|position| !position.is_over());
    let onclick = position.map(|position| sending(send, Action::SetUp(position, limit.clone())));
    html! {
        <Button name={name.clone()} enabled={position.is_some()} onclick={onclick.unwrap_or_default()}>
            {children.clone()}
        </Button>
    }
}

fn presets(send: &Callback<Action>) -> Html {
    html! {
        <div class="row">
            for sizes in PRESETS {
                <Preset sizes={sizes.to_vec()} limit={Limit::None} {send}>
                    {verbatim(numbers(sizes).join("-"))}
                </Preset>
            }
            <Button label={t!(nim::random)} onclick={sending(send, Action::SetUpAtRandom)} />
        </div>
    }
}

fn limited_presets(send: &Callback<Action>) -> Html {
    html! {
        <div class="row">
            for (sizes, amounts) in LIMITED {
                <Preset sizes={sizes.to_vec()} limit={Limit::to(amounts)} {send}>
                    {say(t!(takes::preset, setting = &numbers(sizes).join("-"), amounts = &numbers(amounts)))}
                </Preset>
            }
        </div>
    }
}

fn steppers(sizes: &[u16], limit: &Limit, send: &Callback<Action>) -> Html {
    let resize = |pile: usize, grow: bool| {
        let mut sizes = sizes.to_vec();
        // Below zero wraps to a size that no position has, which disables the button.
        sizes[pile] = sizes[pile].wrapping_add_signed(if grow { 1 } else { -1 });
        let name = if grow {
            t!(nim::one_more, pile = letter(pile))
        } else {
            t!(nim::one_less, pile = letter(pile))
        };
        html! {
            <Preset {sizes} limit={limit.clone()} {send} {name}>
                {verbatim(if grow { "+" } else { "−" })}
            </Preset>
        }
    };
    let stepper = |pile| {
        html! {
            <div class="stepper">
                {resize(pile, false)}
                {verbatim(format!("{} {}", letter(pile), sizes[pile]))}
                {resize(pile, true)}
            </div>
        }
    };
    html! {
        <div class="stack">
            <div class="row">{for (0..sizes.len()).map(stepper)}</div>
            <div class="row">
                <Preset sizes={[sizes, &[1]].concat()} limit={limit.clone()} {send}>
                    {say(t!(nim::add_pile))}
                </Preset>
                <Preset sizes={sizes[..sizes.len() - 1].to_vec()} limit={limit.clone()} {send}>
                    {say(t!(nim::remove_pile))}
                </Preset>
            </div>
        </div>
    }
}
