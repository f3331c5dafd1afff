//! The globe, which changes the language and leads to the glossary.

use yew::prelude::*;

use crate::{
    platform::{address, dom, languages::Listed},
    widgets::{
        controls::{Button, flag},
        menu::use_dismissal,
        prose::{alert, say},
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
        let chosen = tag.clone();
        html! {
            <Button pressed={*tag == props.current} onclick={props.choose.reform(move |_| chosen.clone())}>
                <span lang={tag.clone()} translate="no">{name}</span>
            </Button>
        }
    };
    let failure = props.failed.as_deref().map(language::failure);
    // A tab of its own leaves the pupil's question as it is.
    let glossary = address::shareable(&format!("show=glossary&lang={}", props.current));
    html! {
        <div class="popover-menu languages" ref={whole} data-open={flag(is_open)}>
            <Button
                class="quiet globe"
                action="language"
                name={t!(languages::menu)}
                expanded={is_open}
                onclick={set_open.reform(move |_| !is_open)}
            >
                <svg viewBox="0 0 100 100" aria-hidden="true"><use href="#art-globe" /></svg>
            </Button>
            if is_open {
                <div class="popover card stack">
                    <div class="tongues">{for language::listed().iter().map(choice)}</div>
                    {alert(failure.as_deref())}
                    if props.has_glossary {
                        <a class="bridge" href={glossary} target="_blank" rel="noopener">
                            {say(t!(glossary::name))}
                        </a>
                    }
                    <p class="note">{say(t!(languages::machine_made))}</p>
                </div>
            }
        </div>
    }
}
