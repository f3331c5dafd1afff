use std::rc::Rc;

use parity_activities::{kit::link::Named, registry::Screen};
use yew::prelude::*;

use crate::{
    platform::{self, dom},
    screens::{Menu, about},
    widgets::{
        controls::{Button, button, flag},
        menu::use_dismissal,
        prose::{block, say, status, verbatim, when},
    },
    words::t,
};

/// As in `shell.css`.
const WIDE: &str = "(min-width: 62rem)";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub screen: Screen,
    /// Where each screen's entry leads.
    pub links: Rc<[String]>,
    pub content: NodeRef,
    /// Absent while what is showing must not be handed out.
    pub on_share: Option<Callback<()>>,
}

/// On a wide screen the menu holds the rarer screens. On a narrow one it holds them all.
#[component]
pub fn Header(props: &Props) -> Html {
    let (open, refused) = (use_state(|| false), use_state(|| false));
    let (is_open, was_refused) = (*open, *refused);
    let set_open = Callback::from(move |is_open| open.set(is_open));
    let (menus, further_menu) = (use_node_ref(), use_node_ref());
    use_dismissal(
        if platform::matches_media(WIDE) { &further_menu } else { &menus },
        is_open,
        set_open.reform(|()| false),
    );
    let full_screen_done = Callback::from(move |allowed: bool| refused.set(!allowed));

    let entry = |screen: Screen| {
        let is_current = screen == props.screen;
        let onclick = set_open.reform(move |event: MouseEvent| {
            // Following the open screen's own entry would throw its position away.
            if is_current {
                event.prevent_default();
            }
            false
        });
        let href = format!("#{}", props.links[screen.index()]);
        html! { <a {href} {onclick} aria-current={is_current.then_some("page")}>{say((about(screen).name)())}</a> }
    };
    let entries = |menu: Menu| -> Html {
        Screen::ALL.iter().copied().filter(|&screen| about(screen).menu == menu).map(entry).collect()
    };
    let toggle = |label, class| button(label, &set_open, !is_open).class(class).expanded(is_open).html();
    let further = toggle(
        t!(shell::further),
        if about(props.screen).menu == Menu::Further { "opener current" } else { "opener" },
    );
    let content = props.content.clone();
    html! {
        <header data-open={flag(is_open)}>
            {Button::new(say(t!(shell::skip)), Callback::from(move |_| dom::focus(&content))).class("skip").html()}
            <b class="brand">{verbatim("Parity Lab")}</b>
            <div class="menus" ref={menus}>
                {toggle(t!(shell::menu), "menu")}
                <nav aria-label={t!(shell::screens)}>
                    {entries(Menu::Puzzles)}
                    <div class="further" ref={further_menu}>{further}{block("", [entries(Menu::Further)])}</div>
                    {entries(Menu::Course)}
                </nav>
            </div>
            {block("row end", [
                status("note refused wide-only", was_refused.then_some(t!(shell::no_full_screen))),
                props.on_share.iter().map(|share| button(t!(shell::share), share, ()).quiet().action("share").html()).collect(),
                when(platform::can_go_full_screen(), || {
                    let toggle = Callback::from(move |_| platform::toggle_full_screen(full_screen_done.clone()));
                    Button::new(say(t!(shell::full_screen)), toggle).class("quiet wide-only").html()
                }),
            ])}
        </header>
    }
}
