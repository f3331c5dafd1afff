//! The layout that the playable screens share.

use yew::prelude::*;

use super::{
    announcer::announcement,
    memo::memo,
    prose::{paragraph, say},
};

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
                <div class="head"><div>
                    <h1 data-verdict={self.verdict}>{say(&self.headline)}</h1>
                    <p>{say(self.sentence)}</p>
                </div></div>
                <div class="play">{self.play}</div>
                {self.intro.map(|intro| memo(intro, |intro| paragraph("intro", intro)))}
                <div class="panel">{self.panel}</div>
                {announcement(self.news + " " + &self.headline)}
            </div>
        }
    }
}
