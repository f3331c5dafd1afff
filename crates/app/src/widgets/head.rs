//! A stage's headline and sentence. They change at every click, so they are written directly.

use yew::prelude::*;

use super::prose::markup;
use crate::platform::live::Live;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub headline: String,
    pub sentence: String,
    pub verdict: Option<&'static str>,
}

#[derive(Default)]
pub struct Head {
    root: NodeRef,
    parts: Vec<Live>,
}

impl Head {
    fn paint(&self, props: &Props, old: Option<&Props>) {
        let [headline, sentence] = &self.parts[..] else { return };
        headline.update("data-verdict", old.map(|old| old.verdict), props.verdict);
        for (part, was, now) in [
            (headline, old.map(|old| &old.headline), &props.headline),
            (sentence, old.map(|old| &old.sentence), &props.sentence),
        ] {
            match now.contains('*') {
                _ if was == Some(now) => {}
                true => part.set_markup(&markup(now)),
                false => part.set_text(now),
            }
        }
    }
}

impl Component for Head {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        self.paint(context.props(), Some(old));
        false
    }

    fn view(&self, _: &Context<Self>) -> Html {
        html! { <div class="head" ref={&self.root}><div><h1 /><p /></div></div> }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        self.parts = Live::all(&self.root, "h1, p");
        self.paint(context.props(), None);
    }
}
