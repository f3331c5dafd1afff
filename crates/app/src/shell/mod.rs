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
        dom, saved,
    },
    screens::{self, Senders},
    text,
    widgets::{memo::memo, prose::alert},
};

pub enum Message {
    Act(Action),
    /// The user changed the address: by a link, Back or pasting.
    Navigated,
    /// A link is about to be followed.
    Leaving,
    ShareThisScreen,
    /// Opens the dialog on a link, or closes it.
    Share(Option<String>),
    Key(KeyboardEvent),
    Redraw,
}

pub struct App {
    session: Session,
    address: AddressBar,
    senders: Senders,
    on_share: Callback<()>,
    on_click: Callback<MouseEvent>,
    sharing: Option<String>,
    _keys: EventListener,
    had_focus: bool,
    titled: Option<Screen>,
    last_saved: Option<String>,
}

impl App {
    /// Says whether another tab has moved this screen on.
    fn catch_up(&mut self) -> bool {
        let page = &mut self.session.page;
        saved::shared_with_other_tabs(page.screen()).is_some_and(|saved| page.catch_up(&saved))
    }
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let (link, navigate) = (context.link(), context.link().clone());
        let keys = link.callback(Message::Key);
        Self {
            session: Session::start(&saved::attach(address::params_at_start()), platform::seed()),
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
            last_saved: None,
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Act(action) => {
                // The chessboard's controls never leave, and its clicks have no time to spare.
                self.had_focus = !matches!(action, Action::Board(_)) && dom::has_focus();
                if !self.catch_up() {
                    self.session.reduce(action);
                }
            }
            Message::ShareThisScreen => self.sharing = Some(self.session.page.link_to_share()),
            Message::Key(event) if screens::shortcut(&self.session.page, &self.senders, &event) => {
                event.prevent_default();
                self.sharing = None;
            }
            Message::Key(_) => return false,
            Message::Navigated => {
                self.sharing = None;
                self.session.navigate(&saved::attach(address::params()), platform::seed());
                self.catch_up();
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
        html! {
            <div class={if self.session.embedded { "app embedded" } else { "app" }} onclick={&self.on_click}>
                if !self.session.embedded {
                    <Header screen={page.screen()} links={self.session.links()} on_share={&self.on_share} />
                }
                <main tabindex="-1">
                    {memo(self.session.refused.clone(), |refused| alert(refused.as_ref().map(text::refusals::link).as_deref()))}
                    <><key={page.screen() as u8}>{screens::view(page, &self.senders)}</></>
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
        let to_save = self.session.page.saved();
        if let Some(text) = to_save.as_ref().filter(|_| to_save != self.last_saved) {
            saved::write(screen, text);
        }
        self.last_saved = to_save;
        if self.titled.replace(screen) != Some(screen) {
            platform::set_title(&text::shell::title(screen));
            if !first {
                dom::focus("main");
                dom::scroll_to_top();
            }
        }
    }
}
