use std::rc::Rc;

use parity_activities::{
    model::{Named, link::Faces},
    session::Screen,
};
use yew::prelude::*;

use crate::{
    platform,
    platform::dom,
    screens::about,
    widgets::{
        controls::{Button, flag, sending},
        menu::use_dismissal,
        prose::{say, status, verbatim},
    },
    words::t,
};

const TABS: [Screen; 5] = [Screen::Board, Screen::Nim, Screen::Puzzles, Screen::Path, Screen::Teachers];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub screen: Screen,
    /// Whether it leads to other screens.
    pub has_tabs: bool,
    /// The open screen's own entry was clicked.
    pub on_stay: Callback<()>,
    /// Where each screen's entry leads.
    pub links: Rc<[String]>,
    pub content: NodeRef,
    pub faces: Faces,
    pub set_faces: Callback<Faces>,
    /// Opens the teacher's own lesson with this page's position. Absent if it has none.
    pub on_add: Option<Callback<()>>,
    /// Absent while what is showing must not be handed out.
    pub on_share: Option<Callback<()>>,
    /// The menu of languages.
    pub languages: Html,
}

/// On a narrow screen its tabs move into its menu.
#[component]
pub fn Header(props: &Props) -> Html {
    let (open, refused) = (use_state(|| false), use_state(|| false));
    let (is_open, was_refused) = (*open, *refused);
    let set_open = Callback::from(move |is_open| open.set(is_open));
    let menus = use_node_ref();
    use_dismissal(&menus, is_open, set_open.reform(|()| false));
    let full_screen_done = Callback::from(move |allowed: bool| refused.set(!allowed));
    let toggle_full_screen = move |_| platform::toggle_full_screen(full_screen_done.clone());

    let tab = |screen: Screen| {
        let is_current = about(props.screen).tab == Some(screen);
        // From inside Learn, its tab leads up to the map. Any other screen's own tab would throw its position away.
        let leads_up = is_current && screen == Screen::Path;
        let stays = screen == props.screen && !leads_up;
        let on_stay = props.on_stay.clone();
        let onclick = set_open.reform(move |event: MouseEvent| {
            if stays {
                event.prevent_default();
                on_stay.emit(());
            }
            false
        });
        let link = if leads_up { screen.start_link() } else { props.links[screen.index()].clone() };
        let current = is_current.then_some(if screen == props.screen { "page" } else { "true" });
        html!(<a href={format!("#{link}")} {onclick} aria-current={current}>{say((about(screen).name)())}</a>)
    };
    let tabs = html! {
        if props.has_tabs { <nav aria-label={t!(shell::screens)}>{for TABS.map(tab)}</nav> }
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
            {tabs.clone()}
            <div class="row end">
                if let Some(share) = &props.on_share {
                    <Button
                        class="quiet"
                        action="share"
                        label={t!(shell::share)}
                        onclick={sending(share, ())}
                    />
                }
                {props.languages.clone()}
                <div class="popover-menu" ref={menus}>
                    <Button
                        class="quiet menu"
                        action="menu"
                        name={t!(shell::menu)}
                        expanded={is_open}
                        onclick={sending(&set_open, !is_open)}
                    >
                        <span>{say(t!(shell::menu))}</span>
                    </Button>
                    <div class="popover card stack" hidden={!is_open}>
                        if is_open { {tabs} }
                        if about(props.screen).has_faces {
                            <Button action="faces" onclick={sending(&props.set_faces, faces)} {label} />
                        }
                        if let Some(add) = &props.on_add {
                            <Button action="add-to-set" label={t!(set::add)} onclick={sending(add, ())} />
                        }
                        if platform::can_go_full_screen() {
                            <Button label={t!(shell::full_screen)} onclick={toggle_full_screen} />
                        }
                        {status("note refused", was_refused.then_some(t!(shell::no_full_screen)))}
                    </div>
                </div>
            </div>
        </header>
    }
}
