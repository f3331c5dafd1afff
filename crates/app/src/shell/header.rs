use std::rc::Rc;

use parity_activities::{
    model::{Named, link::Faces},
    session::Screen,
};
use yew::prelude::*;

use crate::{
    platform,
    platform::dom,
    screens::{Menu, about},
    widgets::{
        controls::{Button, flag, sending},
        menu::use_dismissal,
        prose::{say, status, verbatim},
    },
    words::t,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub screen: Screen,
    /// The open screen's own entry was clicked.
    pub on_stay: Callback<()>,
    /// Where each screen's entry leads.
    pub links: Rc<[String]>,
    pub content: NodeRef,
    pub faces: Faces,
    pub set_faces: Callback<Faces>,
    /// Opens the teacher's set with this page's position. Absent if it has none.
    pub on_add: Option<Callback<()>>,
    /// Absent while what is showing must not be handed out.
    pub on_share: Option<Callback<()>>,
    /// The menu of languages.
    pub languages: Html,
}

/// On a narrow screen its links fold into a menu.
#[component]
pub fn Header(props: &Props) -> Html {
    let (open, refused) = (use_state(|| false), use_state(|| false));
    let (is_open, was_refused) = (*open, *refused);
    let set_open = Callback::from(move |is_open| open.set(is_open));
    let menus = use_node_ref();
    use_dismissal(&menus, is_open, set_open.reform(|()| false));
    let full_screen_done = Callback::from(move |allowed: bool| refused.set(!allowed));
    let toggle_full_screen = move |_| platform::toggle_full_screen(full_screen_done.clone());

    let entry = |screen: Screen| {
        let is_current = screen == props.screen;
        let on_stay = props.on_stay.clone();
        let onclick = set_open.reform(move |event: MouseEvent| {
            // Following the open screen's own entry would throw its position away.
            if is_current {
                event.prevent_default();
                on_stay.emit(());
            }
            false
        });
        let href = format!("#{}", props.links[screen.index()]);
        let leads_here = screen == Screen::Puzzles && matches!(about(props.screen).menu, Menu::Further(_));
        let current = is_current.then_some("page").or(leads_here.then_some("true"));
        html!(<a {href} {onclick} aria-current={current}>{say((about(screen).name)())}</a>)
    };
    let entries = |menu: Menu| -> Html {
        Screen::ALL.iter().copied().filter(|&screen| about(screen).menu == menu).map(entry).collect()
    };
    let (label, faces) = match props.faces {
        Faces::Coins => (t!(shell::show_bits), Faces::Bits),
        Faces::Bits => (t!(shell::show_coins), Faces::Coins),
    };
    let content = props.content.clone();
    html! {
        <header data-open={flag(is_open)}>
            <Button
                class="skip"
                onclick={Callback::from(move |_| dom::focus(&content))}
                label={t!(shell::skip)}
            />
            <b class="brand">{verbatim("Parity Lab")}</b>
            <div class="menus" ref={menus}>
                <Button
                    class="menu"
                    expanded={is_open}
                    onclick={sending(&set_open, !is_open)}
                    label={t!(shell::menu)}
                />
                <nav aria-label={t!(shell::screens)}>
                    {entries(Menu::Main)}
                    {entries(Menu::Course)}
                    if about(props.screen).has_faces {
                        <Button
                            class="quiet end"
                            action="faces"
                            onclick={sending(&props.set_faces, faces)}
                            {label}
                        />
                    }
                    if let Some(add) = &props.on_add {
                        <Button
                            class="quiet add"
                            action="add-to-set"
                            name={t!(set::add)}
                            onclick={sending(add, ())}
                        >
                            {say(t!(set::add))}
                        </Button>
                    }
                </nav>
            </div>
            <div class="row end">
                {status("note refused wide-only", was_refused.then_some(t!(shell::no_full_screen)))}
                {props.languages.clone()}
                if let Some(share) = &props.on_share {
                    <Button
                        class="quiet"
                        action="share"
                        label={t!(shell::share)}
                        onclick={sending(share, ())}
                    />
                }
                if platform::can_go_full_screen() {
                    <Button
                        class="quiet wide-only"
                        label={t!(shell::full_screen)}
                        onclick={toggle_full_screen}
                    />
                }
            </div>
        </header>
    }
}
