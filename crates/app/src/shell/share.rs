use parity_activities::page::Destination;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use crate::{
    platform::{address, clipboard},
    text::share as text,
    widgets::{
        controls::{button, row},
        fields::to_copy,
        prose::{block, heading, paragraph, say},
        qr::{local_warning, qr_code},
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub link: String,
    pub destination: Destination,
    pub on_close: Callback<()>,
}

#[derive(Clone)]
pub enum Message {
    Copy,
    Copied(bool),
    Close,
}

#[derive(Default)]
pub struct Share {
    dialog: NodeRef,
    copied: Option<bool>,
}

impl Component for Share {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        context.link().send_message(Message::Copy);
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Copy => clipboard::copy(
                &address::shareable(&context.props().link),
                context.link().callback(Message::Copied),
            ),
            Message::Copied(copied) => self.copied = Some(copied),
            // Closing it, not just removing it, hands the focus back.
            Message::Close => {
                self.dialog.cast::<HtmlDialogElement>().iter().for_each(HtmlDialogElement::close)
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, send) = (context.props(), context.link().callback(|message| message));
        let address = address::shareable(&props.link);
        let (invitation, opens) = text::invitation(props.destination);
        let details = [
            heading(invitation),
            paragraph("", opens),
            local_warning(),
            html! { <p role="status">{say(text::copied_link(self.copied))}</p> },
            row([
                button("Close", &send, Message::Close).primary().html(),
                button("Copy the link", &send, Message::Copy).html(),
            ]),
            to_copy("Link", "link", address.clone()),
            to_copy("Embed", "embed", text::embed_snippet(&address)),
        ];
        html! {
            <dialog class="share" ref={&self.dialog} aria-label="Share" onclose={props.on_close.reform(|_| ())}>
                {qr_code(&address)}
                {block("stack", details)}
            </dialog>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, first: bool) {
        if let Some(dialog) = self.dialog.cast::<HtmlDialogElement>().filter(|_| first) {
            let _ = dialog.show_modal();
        }
    }
}
