//! A sender, a noisy line and a receiver. The parity bit and the vote are both drawn on it.

use yew::prelude::*;

use crate::{
    widgets::{
        bit_grid::{BitRow, Ring},
        cast::{Character, portrait},
        controls::{flag, sending},
        prose::say,
    },
    words::t,
};

/// One end of the line.
#[derive(Clone, Default, PartialEq)]
pub struct End {
    pub bits: BitRow,
    pub above: Html,
    pub below: Html,
    /// What stands at the end of the row.
    pub tally: Html,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub class: &'static str,
    /// The row's width, in bits.
    pub width: String,
    /// Which three copies are being asked about, from 0.
    #[prop_or_default]
    pub at: usize,
    pub sender: End,
    /// Each of its bits has a wire, and a press on that is a press on the bit.
    pub receiver: End,
}

#[component]
pub fn Channel(Props { class, width, at, sender, receiver }: &Props) -> Html {
    let frame = use_node_ref();
    let end = |class: &'static str, End { bits, above, below, .. }: End| html!(<div {class}>{above}{bits.html(Some(frame.clone()))}{below}</div>);
    let band = |class: &'static str, character, end: &End| html!(<div {class}>{named(character, end.bits.name)}{end.tally.clone()}</div>);
    let press = receiver.bits.on_press.as_ref();
    html! {
        <div class={classes!("fit", "channel-space", *class)} dir="ltr" ~style={format!("--columns:{width};--asked:{at}")}>
            <div class="channel">
                {band("band sender", Character::Flipper, sender)}
                <p class="line-name">{say(t!(bits::noisy_line))}</p>
                {band("band receiver", Character::Guesser, receiver)}
                <div class="strands" ref={&frame}>
                    {end("sent", sender.clone())}
                    <div class="wires" aria-hidden="true" data-live={flag(press.is_some())}>
                        for (index, (bit, _)) in receiver.bits.cells.iter().enumerate() {
                            <div
                                class="wire"
                                data-asked={flag(bit.is_lit)}
                                data-struck={flag(bit.ring == Some(Ring::Turned))}
                                onclick={press.map(|press| sending(press, index))}
                            >
                                {bolt()}
                            </div>
                        }
                    </div>
                    {end("received", receiver.clone())}
                </div>
            </div>
        </div>
    }
}

pub fn named(character: Character, name: &str) -> Html {
    html!(<p class="named">{portrait(character)}{say(name)}</p>)
}

/// The sign for noise.
pub fn bolt() -> Html {
    html!(<svg class="bolt" viewBox="0 0 26 42" aria-hidden="true"><path d="M18 2L2 23h9L7 40l17-23h-9z" /></svg>)
}

/// Lines that join bits. The drawing is 10 high, and is stretched to the row. `faint` lines are dashed.
pub fn joins(width: usize, strong: String, faint: String) -> Html {
    html! {
        <svg class="joins" viewBox={format!("0 0 {width} 10")} preserveAspectRatio="none" aria-hidden="true">
            <path class="faint" d={faint} />
            <path d={strong} />
        </svg>
    }
}

/// A revealed answer, with its `data-value`.
pub fn revealed(title: &str, name: &'static str, value: String) -> Html {
    html! {
        <p class="card revealed">
            {say(title)}
            <b dir="ltr" translate="no" data-value={name}>{value}</b>
        </p>
    }
}
