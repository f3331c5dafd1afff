//! The layout that the playable screens share.

use yew::prelude::*;

use super::{announcer::announcement, head::Head, memo::memo, prose::paragraph};

/// The thing being played with on the left; a headline and the working on the right.
#[derive(Default)]
pub struct Stage {
    pub class: &'static str,
    /// The rules, for someone who has never met them.
    pub intro: Option<&'static str>,
    pub headline: String,
    /// One or two sentences about this very position.
    pub sentence: String,
    /// The `data-verdict`, once revealed.
    pub verdict: Option<&'static str>,
    /// What just happened, for screen readers. The headline follows it.
    pub news: String,
    pub play: Html,
    pub panel: Html,
}

impl Stage {
    pub fn html(self) -> Html {
        html! {
            <div class={classes!("stage", self.class)}>
                <Head headline={self.headline.clone()} sentence={self.sentence} verdict={self.verdict} />
                <div class="play">{self.play}</div>
                {self.intro.map(|intro| memo(intro, |intro| paragraph("intro", intro)))}
                <div class="panel">{self.panel}</div>
                {announcement(self.news + " " + &self.headline)}
            </div>
        }
    }
}
