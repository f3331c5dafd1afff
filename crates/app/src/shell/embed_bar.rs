//! What an embed has in place of the header: a way back, and a way out.

use yew::prelude::*;

use crate::{
    platform::address,
    widgets::{controls::link, prose::say},
    words::t,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// What is showing, as a link for someone else, unless it must not be handed out.
    pub link: Option<String>,
    pub languages: Html,
}

#[component]
pub fn EmbedBar(props: &Props) -> Html {
    let start = use_memo((), |()| address::entry());
    html! {
        <nav class="embed-bar" aria-label={t!(shell::screens)}>
            {link("", t!(shell::back_to_start), &start)}
            if let Some(link) = &props.link {
                <a class="end" href={address::shareable(link)} target="_blank" rel="noopener">
                    {say(t!(shell::open_whole))}
                </a>
            }
            {props.languages.clone()}
        </nav>
    }
}
