//! A glossary entry, shown beside the word that was pressed.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::glossary;
use crate::{widgets::controls::Button, words::t};

/// A word that was pressed.
#[derive(Clone, PartialEq)]
pub struct AskedTerm {
    pub id: String,
    /// The middle of the word's lower edge, in pixels from the window's top left corner.
    pub at: (f64, f64),
}

#[derive(Clone, Properties, PartialEq)]
pub struct Props {
    pub term: AskedTerm,
    pub on_close: Callback<()>,
}

#[component]
pub fn TermDialog(Props { term: AskedTerm { id, at: (x, y) }, on_close }: &Props) -> Html {
    let dialog = use_node_ref();
    use_effect_with(dialog.clone(), |dialog| {
        if let Some(dialog) = dialog.cast::<HtmlDialogElement>() {
            let _ = dialog.show_modal();
        }
    });
    // Any click closes it, on its backdrop too. Closing it, not just removing it, hands the focus back.
    let close = {
        let dialog = dialog.clone();
        Callback::from(move |_| dialog.cast::<HtmlDialogElement>().iter().for_each(HtmlDialogElement::close))
    };
    html! {
        <dialog
            class="term-dialog"
            ref={dialog}
            ~style={format!("--x: {x}px; --y: {y}px")}
            aria-label={t!(glossary::name)}
            aria-describedby="term"
            onclick={&close}
            onclose={on_close.reform(|_| ())}
        >
            <div id="term" class="glossary">{glossary::entry(id)}</div>
            <Button label={t!(common::close)} onclick={close} />
        </dialog>
    }
}
