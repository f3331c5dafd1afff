//! The layout that the playable screens share.

use yew::prelude::*;

use super::{announcer::Announcer, prose::say};
use crate::words::sentences;

/// The thing being played with on one side; a headline and the working on the other.
#[derive(Default)]
pub struct Scene {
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

impl Scene {
    pub fn html(self) -> Html {
        self.html_with_opening(Html::default())
    }

    /// With something that comes before the headline, on a phone too.
    pub fn html_with_opening(self, opening: Html) -> Html {
        html! {
            <div class={format!("stage {}", self.class)}>
                {opening}
                <div class="head">
                    <div>
                        <h1 data-verdict={self.verdict}>{say(&self.headline)}</h1>
                        <p>{say(&self.sentence)}</p>
                    </div>
                </div>
                <div class="play">{self.play}</div>
                if let Some(intro) = self.intro { <p class="intro">{say(intro)}</p> }
                <div class="panel">{self.panel}</div>
                <Announcer text={sentences(&[&self.news, &self.headline])} />
            </div>
        }
    }
}
