use yew::prelude::*;

use crate::platform::{live::Live, pacer::Pacer};

/// In a run of quick changes only the last is spoken, so that speech never falls behind.
const PACE_MS: u16 = 300;

/// Spoken by screen readers whenever it changes.
pub fn announcement(text: String) -> Html {
    html! { <Announcer {text} /> }
}

#[derive(Properties, PartialEq)]
struct Props {
    text: String,
}

#[derive(Default)]
struct Announcer {
    root: NodeRef,
    pacer: Pacer,
}

impl Announcer {
    fn speak(&self, text: &str) {
        let (root, text) = (self.root.clone(), text.to_owned());
        self.pacer.run(
            PACE_MS,
            Box::new(move || {
                Live::all(&root, "*")
                    .iter()
                    .take(1)
                    .for_each(|region| region.set_text(&text.replace('*', "")))
            }),
        );
    }
}

impl Component for Announcer {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        self.speak(&context.props().text);
        false
    }

    fn view(&self, _: &Context<Self>) -> Html {
        html! { <div class="unseen" ref={&self.root}><div role="status" aria-live="polite" /></div> }
    }
}
