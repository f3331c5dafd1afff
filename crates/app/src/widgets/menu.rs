//! A button that opens rare controls, and the ways in which any menu closes.

use yew::prelude::*;

use super::controls::{Button, sending};
use crate::platform::{self, dom};

/// While `is_open`, calls `close` on Escape, and when the focus or a click goes outside `menu`.
#[hook]
pub fn use_dismissal(menu: &NodeRef, is_open: bool, close: Callback<()>) {
    let menu = menu.clone();
    use_effect_with(is_open, move |&is_open| {
        let listeners = is_open.then(|| platform::on_dismissal(menu, close));
        move || drop(listeners)
    });
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    pub children: Html,
}

#[component]
pub fn PopUpMenu(Props { label, children }: &Props) -> Html {
    let (open, whole, popover) = (use_state(|| false), use_node_ref(), use_node_ref());
    let is_open = *open;
    let set_open = Callback::from(move |is_open| open.set(is_open));
    use_dismissal(&whole, is_open, set_open.reform(|()| false));
    let opened = popover.clone();
    use_effect_with(is_open, move |_| dom::bring_into_view(&opened));
    html! {
        <div class="popover-menu" ref={whole}>
            <Button class="quiet opener" {label} expanded={is_open} onclick={sending(&set_open, !is_open)} />
            if is_open {
                <div class="popover card" ref={popover}><div class="stack">{children.clone()}</div></div>
            }
        </div>
    }
}
