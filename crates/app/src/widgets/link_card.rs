use yew::prelude::*;

use super::prose::say;

#[derive(Properties, PartialEq)]
pub struct Props {
    #[prop_or_default]
    pub class: &'static str,
    pub name: AttrValue,
    pub about: &'static str,
    /// The link's parameters.
    pub to: AttrValue,
    /// The picture.
    pub children: Html,
}

/// A large link to another screen.
#[component]
pub fn LinkCard(Props { class, name, about, to, children }: &Props) -> Html {
    html! {
        <a class={classes!("door", *class)} href={format!("#{to}")}>
            {children.clone()}
            <span><b>{say(name)}</b>{" "}<small>{say(about)}</small></span>
        </a>
    }
}
