//! The frame around the screens. It owns the state, and keeps the address in step with it.

mod header;
mod share;

use gloo::events::EventListener;
use parity_activities::{
    page::{Action, Screen},
    session::Session,
};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use self::{header::Header, share::Share};
use crate::{
    platform::{
        self, address,
        address::{AddressBar, Pace},
        dom,
        storage::Browser,
    },
    screens::{self, Senders, Visit},
    text,
    widgets::{memo::memo, prose::alert},
};

pub enum Message {
    Act(Action),
    /// The user changed the address: by a link, Back or pasting.
    Navigated,
    /// A link is about to be followed.
    Leaving,
    Hidden,
    ShareThisScreen,
    /// Opens the dialog on a link, or closes it.
    Share(Option<String>),
    Key(KeyboardEvent),
    Redraw,
}

pub struct App {
    session: Session<Browser>,
    address: AddressBar,
    senders: Senders,
    on_share: Callback<()>,
    on_click: Callback<MouseEvent>,
    sharing: Option<String>,
    _keys: EventListener,
    _leaving: [EventListener; 2],
    had_focus: bool,
    titled: Option<Screen>,
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let (link, navigate) = (context.link(), context.link().clone());
        let keys = link.callback(Message::Key);
        let (params, arrival) = address::at_start();
        Self {
            session: Session::start(Browser, &params, arrival),
            _leaving: platform::on_leaving(link.callback(|()| Message::Hidden)),
            address: AddressBar::new(move || navigate.send_message(Message::Navigated)),
            senders: Senders::new(
                &link.callback(Message::Act),
                &link.callback(|()| Message::Redraw),
                link.callback(|shared| Message::Share(Some(shared))),
            ),
            on_share: link.callback(|()| Message::ShareThisScreen),
            on_click: link
                .batch_callback(|event: MouseEvent| dom::is_on_link(&event).then_some(Message::Leaving)),
            sharing: None,
            _keys: platform::intercept("keydown", move |event| {
                event.dyn_ref().into_iter().for_each(|key: &KeyboardEvent| keys.emit(key.clone()))
            }),
            had_focus: false,
            titled: None,
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Act(action) => {
                // The chessboard's controls never leave, and its clicks have no time to spare.
                self.had_focus = !matches!(action, Action::Board(_)) && dom::has_focus();
                self.session.reduce(action);
            }
            Message::ShareThisScreen => self.sharing = Some(self.session.page.link_to_share()),
            Message::Key(event) if screens::shortcut(&self.session.page, &self.senders, &event) => {
                event.prevent_default();
                self.sharing = None;
            }
            Message::Key(_) => return false,
            Message::Navigated => {
                self.sharing = None;
                self.session.navigate(&address::params());
            }
            Message::Hidden => {
                self.session.remember();
                return false;
            }
            Message::Leaving => {
                self.address.flush();
                return false;
            }
            Message::Redraw => {}
            Message::Share(sharing) => self.sharing = sharing,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let page = &self.session.page;
        let visit = Visit {
            is_kept: self.session.is_kept(),
            is_withheld: self.session.is_withheld(),
            links: self.session.links(),
        };
        let refusal =
            self.session.refused.as_ref().map(|error| text::link::refusal(error, visit.is_withheld));
        html! {
            <div class={if self.session.embedded { "app embedded" } else { "app" }} onclick={&self.on_click}>
                if !self.session.embedded {
                    <Header screen={page.screen()} links={self.session.links()} on_share={&self.on_share} />
                }
                <main tabindex="-1">
                    {memo(refusal, |refusal| alert(refusal.as_deref()))}
                    <><key={page.screen() as u8}>{screens::view(page, &visit, &self.senders)}</></>
                </main>
                if let Some(link) = self.sharing.clone() {
                    <Share destination={page.destination_of(&link)} {link} on_close={context.link().callback(|()| Message::Share(None))} />
                }
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, first: bool) {
        // A refused link stays in the address bar, where it can be mended.
        if self.session.refused.is_none() {
            let pace = if self.session.page.screen() == Screen::Board { Pace::Slow } else { Pace::Quick };
            self.address.show(self.session.link(), pace);
        }
        let screen = self.session.page.screen();
        if std::mem::take(&mut self.had_focus) {
            dom::catch_dropped_focus();
        }
        if self.titled.replace(screen) != Some(screen) {
            platform::set_title(&text::shell::title(screen));
            if !first {
                dom::focus("main");
                dom::scroll_to_top();
            }
        }
    }
}
