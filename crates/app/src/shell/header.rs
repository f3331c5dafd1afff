use std::rc::Rc;

use parity_activities::{link::Named, page::Screen};
use yew::prelude::*;

use crate::{
    platform::{self, dom},
    text::shell as text,
    widgets::{
        controls::{Button, button, flag},
        prose::{block, say, verbatim, when},
    },
};

const FURTHER: [Screen; 3] = [Screen::Trick, Screen::Small, Screen::Code];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub screen: Screen,
    /// Where each screen's entry leads.
    pub links: Rc<[String]>,
    pub on_share: Callback<()>,
}

/// On a wide screen the menu holds the rarer screens. On a narrow one it holds them all.
pub struct Header {
    menu_open: bool,
    full_screen_refused: bool,
}

pub enum Message {
    Menu { open: bool },
    FullScreen { allowed: bool },
}

impl Component for Header {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { menu_open: false, full_screen_refused: false }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Menu { open } => self.menu_open = open,
            Message::FullScreen { allowed } => self.full_screen_refused = !allowed,
        }
        true
    }

    fn changed(&mut self, _: &Context<Self>, _: &Props) -> bool {
        (self.menu_open, self.full_screen_refused) = (false, false);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, set_open) = (context.props(), context.link().callback(|open| Message::Menu { open }));
        let on_full_screen = context.link().callback(|allowed| Message::FullScreen { allowed });
        let entry = |screen: Screen| {
            let current = screen == props.screen;
            let href = format!("#{}", props.links[screen.index()]);
            // Following the open screen's own entry would throw its position away.
            let onclick = set_open.reform(move |event: MouseEvent| {
                if current {
                    event.prevent_default();
                }
                false
            });
            html! { <a {href} {onclick} aria-current={current.then_some("page")}>{say(text::screen(screen))}</a> }
        };
        let toggle = |label, class| {
            button(label, &set_open, !self.menu_open).class(class).expanded(self.menu_open).html()
        };
        let onkeydown = context.link().batch_callback(|event: KeyboardEvent| {
            (event.key() == "Escape").then_some(Message::Menu { open: false })
        });
        html! {
            <header data-open={flag(self.menu_open)} {onkeydown}>
                {Button::new(say("Skip to the content"), Callback::from(|_| dom::focus("main"))).class("skip").html()}
                <b class="brand">{verbatim("Parity Lab")}</b>
                {toggle("Menu", "menu")}
                <nav aria-label="Screens">
                    {entry(Screen::Board)}
                    {entry(Screen::Nim)}
                    {block("further", [
                        toggle("Explore further", if FURTHER.contains(&props.screen) { "current" } else { "" }),
                        block("", FURTHER.map(entry)),
                    ])}
                    {entry(Screen::Lesson)}
                    {entry(Screen::Practice)}
                    {entry(Screen::Teachers)}
                </nav>
                {block("row end", [
                    html! { <span class="note refused wide-only" role="status">{self.full_screen_refused.then(|| say(text::NO_FULL_SCREEN))}</span> },
                    button("Share", &props.on_share, ()).action("share").html(),
                    when(platform::can_go_full_screen(), || {
                        Button::new(say("Full screen"), Callback::from(move |_| platform::toggle_full_screen(on_full_screen.clone()))).class("wide-only").html()
                    }),
                ])}
                if self.menu_open {
                    <div class="backdrop" onclick={set_open.reform(|_| false)} />
                }
            </header>
        }
    }
}
