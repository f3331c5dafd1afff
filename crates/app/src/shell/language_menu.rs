//! The globe, which changes the language and leads to the glossary.

use yew::prelude::*;

use crate::{
    platform::{address, dom, languages::Listed},
    widgets::{
        controls::{Button, flag},
        menu::use_dismissal,
        prose::{alert, block, paragraph, say},
    },
    words::{language, t},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The page's language.
    pub current: String,
    /// The one that was asked for last, if it could not be loaded.
    pub failed: Option<String>,
    pub choose: Callback<String>,
    pub has_glossary: bool,
}

#[component]
pub fn LanguageMenu(props: &Props) -> Html {
    let (open, whole) = (use_state(|| false), use_node_ref());
    let is_open = *open;
    let set_open = Callback::from(move |is_open| open.set(is_open));
    use_dismissal(&whole, is_open, set_open.reform(|()| false));

    // It stays open until the language has arrived, so that it can say if that fails.
    let (menu, close) = (whole.clone(), set_open.clone());
    use_effect_with(props.current.clone(), move |_| {
        if is_open {
            dom::focus_first(&menu, ".globe");
            close.emit(false);
        }
    });

    let choice = |Listed { tag, name, .. }: &Listed| {
        let label = html!(<span lang={tag.clone()} translate="no">{name}</span>);
        let chosen = tag.clone();
        Button::new(label, props.choose.reform(move |_| chosen.clone())).pressed(*tag == props.current).html()
    };
    let globe = html!(<svg viewBox="0 0 100 100" aria-hidden="true"><use href="#art-globe" /></svg>);
    let opener = Button::new(globe, set_open.reform(move |_| !is_open)).named(t!(languages::menu).into());
    let failure = props.failed.as_deref().map(language::failure);
    // A tab of its own leaves the pupil's question as it is.
    let glossary = address::shareable(&format!("show=glossary&lang={}", props.current));
    html! {
        <div class="popover-menu languages" ref={whole} data-open={flag(is_open)}>
            {opener.class("quiet globe").action("language").expanded(is_open).html()}
            if is_open {
                <div class="popover card stack">
                    {block("tongues", language::listed().iter().map(choice))}
                    {alert(failure.as_deref())}
                    if props.has_glossary {
                        <a class="bridge" href={glossary} target="_blank" rel="noopener">{say(t!(glossary::name))}</a>
                    }
                    {paragraph("note", t!(languages::machine_made))}
                </div>
            }
        </div>
    }
}
