//! The field for a word or a message from a textbook.

use parity_activities::{
    codes::hamming::{Action, Content, Hamming},
    model::typed::bits,
};
use parity_core::Bits;
use yew::prelude::*;

use crate::{
    widgets::{
        controls::switch,
        editor::{Editor, what_was_read},
    },
    words::{refusals, sentences, t},
};

pub fn view(state: &Hamming, send: &Callback<Action>) -> Html {
    let (order, now) = (state.order(), state.now());
    let orders = [t!(hamming::rising), t!(hamming::falling)];
    html! {
        <>
            <Typing
                word={order.word(&now.received)}
                message={order.message(&now.received)}
                is_from_message={now.is_from_message}
                order={switch(t!(hamming::positions), &orders, order, send, Action::Order)}
                {send}
            />
            if let Some(reading) = &state.loaded {
                {what_was_read(&sentences(&[&t!(typing::read_bits, count = reading.value.bits.count()), &refusals::skipped(&reading.titles)]))}
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    word: Bits,
    message: Bits,
    is_from_message: bool,
    order: Html,
    send: Callback<Action>,
}

#[component]
fn Typing(props: &Props) -> Html {
    let (is_open, chosen, send) = (use_state(|| false), use_state(|| None), props.send.clone());
    let content = chosen.unwrap_or(if props.is_from_message { Content::Message } else { Content::Word });
    let (position, help) = match content {
        Content::Word => (props.word, t!(hamming::word_help)),
        Content::Message => (props.message, t!(hamming::message_help)),
    };
    let apply = move |typed: String| {
        send.emit(Action::Load(content.read(&typed).map_err(|error| refusals::bits(&error))?));
        Ok(())
    };
    let (contents, choose) =
        ([t!(hamming::to_check), t!(hamming::to_encode)], Callback::from(move |content| chosen.set(content)));
    html! {
        <Editor
            input="coins"
            opener={t!(hamming::type_bits)}
            title={t!(bits::type_or_paste)}
            {help}
            is_one_line=true
            position={is_open.then(|| bits::write(position))}
            set_open={move |open| is_open.set(open)}
            {apply}
            extras={html!(<>{switch(t!(hamming::content), &contents, content, &choose, Some)}{props.order.clone()}</>)}
        />
    }
}
