//! Where a pupil types a short code.

use parity_activities::learn::{
    assignment::{link_to_path, link_to_seeded},
    short_code::{LENGTH, ShortCode, Slip, Work},
};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    platform::address,
    screens::parts,
    widgets::{
        controls::{Button, sending},
        fields::{Entry, entry},
        prose::alert,
    },
    words::{quoted, t},
};

#[component]
pub fn CodeField() -> Html {
    let (typed, refusal) = (use_state(String::new), use_state(|| None::<String>));
    let (set_typed, refuse) = (typed.setter(), refusal.setter());
    let on_input = Callback::from(move |text| {
        set_typed.set(text);
        refuse.set(None);
    });
    let (text, refuse) = ((*typed).clone(), refusal.setter());
    let open = Callback::from(move |()| {
        let (text, refuse) = (text.clone(), refuse.clone());
        spawn_local(async move { refuse.set(link_of(&text).await.map(|link| address::follow(&link)).err()) });
    });
    html! {
        <div class="code-field">
            {entry(Entry::Code, t!(short_code::field), "short-code", &typed, on_input, open.clone())}
            <Button action="open-code" label={t!(short_code::open)} onclick={sending(&open, ())} />
            {alert(refusal.as_deref())}
        </div>
    }
}

/// The error is the message for the pupil.
async fn link_of(text: &str) -> Result<String, String> {
    match ShortCode::read(text).and_then(ShortCode::work).map_err(message)? {
        Work::Homework(paper) => Ok(link_to_seeded(paper)),
        Work::Path(paper) => Ok(link_to_path(paper)),
        step @ (Work::Slide(_) | Work::Joining(_)) => {
            let link = parts::link_of_step(step).await.map_err(|_| t!(short_code::not_loaded))?;
            link.ok_or_else(|| message(Slip::Unknown))
        }
    }
}

fn message(slip: Slip) -> String {
    match slip {
        Slip::Length(count) => t!(short_code::wrong_length, length = LENGTH, count),
        Slip::Character(symbol) => t!(short_code::wrong_character, character = &quoted(&symbol.to_string())),
        Slip::Check => t!(short_code::slip).into(),
        Slip::Unknown => t!(short_code::unknown).into(),
    }
}
