//! The dialog with a link and its QR code.

use parity_activities::model::link::{Faces, Options};
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use crate::{
    platform::{address, clipboard, dom},
    screens::Sharing,
    widgets::{
        controls::{Button, sending},
        copy_button::remember,
        fields::to_copy,
        prose::{say, status},
        qr::{Qr, local_warning},
        short_code::short_code,
    },
    words::{language, t},
};

#[derive(Clone, Properties, PartialEq)]
pub struct Props {
    pub sharing: Sharing,
    pub faces: Faces,
    pub on_close: Callback<()>,
}

#[component]
pub fn ShareDialog(props: &Props) -> Html {
    let (dialog, copied) = (use_node_ref(), use_state(|| None::<bool>));
    let (fixes_language, tag) = (use_state(|| false), language::current().tag.clone());
    let Sharing { link, title, opens, code } = &props.sharing;
    let options =
        Options { is_embedded: false, language: fixes_language.then(|| tag.clone()), faces: props.faces };
    let address = address::shareable(&options.appended_to(link));
    let copy = clipboard::copier(address.clone(), remember(&copied));
    // Closing it, not just removing it, hands the focus back.
    let close = {
        let dialog = dialog.clone();
        Callback::from(move |()| {
            if let Some(dialog) = dialog.cast::<HtmlDialogElement>() {
                dialog.close();
            }
        })
    };
    {
        let (dialog, copy) = (dialog.clone(), copy.clone());
        use_effect_with(*fixes_language, move |_| {
            if let Some(dialog) = dialog.cast::<HtmlDialogElement>().filter(|dialog| !dialog.open()) {
                let _ = dialog.show_modal();
            }
            // A browser lets only the window in use write to the clipboard.
            if dom::is_window_focused() {
                copy.emit(());
            }
        });
    }

    let outcome =
        copied.map(|allowed| if allowed { t!(shell::link_copied) } else { t!(shell::link_not_copied) });
    html! {
        <dialog
            class="share"
            ref={dialog}
            aria-label={t!(shell::share)}
            onclose={props.on_close.reform(|_| ())}
        >
            <Qr address={address.clone()} />
            <div class="stack">
                <h2>{say(title)}</h2>
                <p>{say(opens)}</p>
                {short_code(link, *code)}
                {local_warning()}
                {status("", outcome)}
                <div class="row">
                    <Button class="primary" onclick={sending(&close, ())}>{say(t!(common::close))}</Button>
                    <Button onclick={sending(&copy, ())}>{say(t!(shell::copy_link))}</Button>
                </div>
                {to_copy(t!(shell::link), "link", address.clone())}
                {to_copy(t!(shell::embed), "embed", embed_snippet(&address))}
                <label class="tick">
                    <input
                        type="checkbox"
                        data-input="same-language"
                        checked={*fixes_language}
                        onchange={move |_| fixes_language.set(!*fixes_language)}
                    />
                    {say(t!(languages::for_everyone, language = &language::name_of(&tag)))}
                </label>
            </div>
        </dialog>
    }
}

fn embed_snippet(address: &str) -> String {
    let source = address.replace('&', "&amp;").replace('"', "%22");
    format!(
        r#"<iframe src="{source}&amp;embed=yes" title="Parity Lab" width="100%" height="720" allow="fullscreen; clipboard-write"></iframe>"#
    )
}
