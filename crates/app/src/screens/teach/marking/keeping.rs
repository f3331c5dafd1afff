//! What the device keeps: saving it as a file, and erasing it.

use parity_activities::{
    learn::{assignment::Assignment, handout::Form},
    model::{Activity, Device, Store},
    teach::{
        markbook::file,
        marking::{Action, Marking},
    },
};
use yew::prelude::*;

use crate::{
    platform::{dom, files, storage::Browser},
    widgets::{
        controls::{Button, sending},
        prose::say,
    },
    words::t,
};

pub fn view(state: &Marking, send: &Callback<Action>, is_kept: bool) -> Html {
    let book = state.book.clone();
    let save = Callback::from(move |_| {
        let text = file::write(&book, Form::remembered(&Browser).as_ref());
        files::save("parity-lab-homework.txt", "text/plain", text.as_bytes());
    });
    let erase = send.reform(|()| {
        // Homework that was done on this device, such as the teacher's own try, holds names too.
        Browser.write(Store::Device, &format!("parity-lab.{}", Assignment::NAME), "");
        Action::EraseNames
    });
    html! {
        <div class="row keeping">
            if is_kept { <p class="note">{say(t!(marking::help))}</p> }
            if !state.book.sets.is_empty() {
                <Button class="quiet" action="save-marks" label={t!(marking::save)} single=true onclick={save} />
            }
            <Confirmed action="erase" label={t!(marking::erase)} question={t!(marking::erase_question)} then={erase} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub action: &'static str,
    pub label: &'static str,
    pub question: &'static str,
    pub then: Callback<()>,
}

/// A button that asks before it deletes anything.
#[component]
pub fn Confirmed(Props { action, label, question, then }: &Props) -> Html {
    let (asking, button, warning) = (use_state(|| false), use_node_ref(), use_node_ref());
    let (is_asking, shown, opener) = (*asking, warning.clone(), button.clone());
    use_effect_with(is_asking, move |_| dom::bring_into_view(&shown));
    let ask = Callback::from(move |is_asking| {
        asking.set(is_asking);
        dom::focus(&opener);
    });
    let close = ask.clone();
    let confirm = then.reform(move |_| close.emit(false));
    html! {
        <>
            <Button class="quiet" action={*action} label={*label} node_ref={button} expanded={is_asking} onclick={sending(&ask, !is_asking)} />
            if is_asking {
                <div class="warning row confirming" role="alert" ref={warning}>
                    <p>{say(question)}</p>
                    <Button action="confirm" label={t!(marking::confirm)} single=true onclick={confirm} />
                    <Button label={t!(marking::keep)} onclick={sending(&ask, false)} />
                </div>
            }
        </>
    }
}
