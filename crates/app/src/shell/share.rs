use parity_activities::{
    kit::{
        AnyActivity,
        link::{Faces, Link, Params},
    },
    registry::{Page, Screen},
};
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use crate::{
    platform::{address, clipboard, dom},
    screens::{self, Invitation},
    widgets::{
        controls::{button, row},
        copy_button::remember,
        fields::to_copy,
        prose::{block, heading, paragraph, say, status},
        qr::{local_warning, qr_code},
    },
    words::{language, t},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub link: String,
    /// The screen that it is handed out from.
    pub screen: Screen,
    pub faces: Faces,
    pub on_close: Callback<()>,
}

#[component]
pub fn Share(props: &Props) -> Html {
    let (dialog, copied) = (use_node_ref(), use_state(|| None::<bool>));
    let (fixes_language, tag) = (use_state(|| false), language::current().tag.clone());
    let mut extras = Link::default();
    extras.optional("lang", fixes_language.then_some(&tag)).unusual("faces", props.faces, Faces::Coins);
    let address = address::shareable(&(props.link.clone() + &extras.finish()));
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

    let Invitation { title, opens } = invitation(&props.link, props.screen);
    let outcome =
        copied.map(|allowed| if allowed { t!(shell::link_copied) } else { t!(shell::link_not_copied) });
    let for_everyone = html! {
        <label class="tick">
            <input type="checkbox" data-input="same-language" checked={*fixes_language} onchange={move |_| fixes_language.set(!*fixes_language)} />
            {say(t!(languages::for_everyone, language = &language::name_of(&tag)))}
        </label>
    };
    let details = [
        heading(title),
        paragraph("", opens),
        local_warning(),
        status("", outcome),
        row([
            button(t!(common::close), &close, ()).primary().html(),
            button(t!(shell::copy_link), &copy, ()).html(),
        ]),
        to_copy(t!(shell::link), "link", address.clone()),
        to_copy(t!(shell::embed), "embed", embed_snippet(&address)),
        for_everyone,
    ];
    html! {
        <dialog class="share" ref={dialog} aria-label={t!(shell::share)} onclose={props.on_close.reform(|_| ())}>
            {qr_code(&address)}
            {block("stack", details)}
        </dialog>
    }
}

/// What `link` opens on another device.
fn invitation(link: &str, from: Screen) -> Invitation {
    let page = Page::open(&Params::parse(link), 0).expect("the app wrote this link");
    screens::invitation(&page).unwrap_or_else(|| {
        if page.screen() == from {
            Invitation { title: t!(shell::same_screen), opens: t!(shell::same_screen_opens) }
        } else {
            Invitation { title: t!(shell::position_alone), opens: t!(shell::position_alone_opens) }
        }
    })
}

fn embed_snippet(address: &str) -> String {
    let source = address.replace('&', "&amp;").replace('"', "%22");
    format!(
        r#"<iframe src="{source}&amp;embed=yes" title="Parity Lab" width="100%" height="720" allow="fullscreen; clipboard-write"></iframe>"#
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn share_knows_what_its_link_opens() {
        for (link, title) in [
            ("show=board", "Scan to open this screen"),
            ("show=lesson&step=6", "Scan to open this screen"),
            ("show=homework", "Scan to start the homework"),
            ("show=marking", "Scan to open the marking page"),
            ("show=trick", "Scan to try the trick"),
            ("show=trick&coins=HTTH", "Scan to be the guesser"),
            ("show=trick&stage=debrief&start=TTTT&key=1&flip=1&guess=1", "Scan to open this screen"),
        ] {
            let page = Page::open(&Params::parse(link), 7).unwrap();
            assert_eq!(invitation(&page.link_to_share(), page.screen()).title, title, "{link}");
        }
        assert_eq!(invitation("show=board", Screen::Lesson).title, "Scan to join in");
    }
}
