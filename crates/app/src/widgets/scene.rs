//! The layouts that the playable screens share.

use yew::prelude::*;

use super::{announcer::Announcer, prose::say};
use crate::words::sentences;

/// On a phone both are one column: the headline, the picture, the panel and the tools.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Shape {
    /// The picture has one side of the window, and the rest has the other.
    #[default]
    Square,
    /// The picture has the window's whole width, for anything that is a row.
    Wide,
}

#[derive(Default)]
pub struct Scene {
    pub shape: Shape,
    pub class: &'static str,
    pub headline: String,
    /// One or two sentences about this very position.
    pub sentence: String,
    /// The `data-verdict`, once revealed.
    pub verdict: Option<&'static str>,
    /// What just happened, for screen readers. The headline follows it, unless that never changes.
    pub news: String,
    pub has_fixed_headline: bool,
    /// The picture.
    pub play: Html,
    /// The buttons that answer, the reply and the working.
    pub panel: Html,
    /// The last row: Undo, Set up and other quiet buttons.
    pub tools: Html,
}

impl Scene {
    pub fn html(self) -> Html {
        self.html_with_opening(Html::default())
    }

    /// With something that comes before the headline, on a phone too.
    pub fn html_with_opening(self, opening: Html) -> Html {
        let spoken_headline = if self.has_fixed_headline { "" } else { &self.headline };
        html! {
            <div class={classes!("stage", (self.shape == Shape::Wide).then_some("wide"), self.class)}>
                {opening}
                <div class="head">
                    <div>
                        <h1 data-verdict={self.verdict}>{say(&self.headline)}</h1>
                        <p>{say(&self.sentence)}</p>
                    </div>
                </div>
                <div class="play">{self.play}</div>
                <div class="panel">{self.panel}</div>
                <div class="row tools">{self.tools}</div>
                <Announcer text={sentences(&[&self.news, spoken_headline])} />
            </div>
        }
    }
}
