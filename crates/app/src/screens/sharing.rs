//! A link to hand out, and what the Share dialog says of it.

use parity_activities::{
    learn::{assignment::link_for_pupils, handout::Form, short_code::ShortCode},
    material::any_paper::AnyPaper,
};
use serde::{Deserialize, Serialize};

use crate::{platform::storage::Browser, words::t};

pub struct Invitation {
    pub title: &'static str,
    pub opens: &'static str,
}

impl Invitation {
    pub fn to_same_screen() -> Self {
        Self { title: t!(shell::same_screen), opens: t!(shell::same_screen_opens) }
    }

    /// To a lesson's position, without the lesson.
    pub fn to_position() -> Self {
        Self { title: t!(shell::position_alone), opens: t!(shell::position_alone_opens) }
    }

    pub fn to_homework(paper: &AnyPaper) -> Self {
        match paper {
            AnyPaper::Ticket(_) => {
                Self { title: t!(homework::ticket_invitation), opens: t!(homework::ticket_invitation_opens) }
            }
            _ => Self { title: t!(homework::invitation), opens: t!(homework::invitation_opens) },
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Sharing {
    pub link: String,
    pub title: String,
    pub opens: String,
    /// The short code, where the link alone does not give it.
    pub code: Option<ShortCode>,
}

impl Sharing {
    pub fn new(link: String, Invitation { title, opens }: Invitation) -> Self {
        Self { link, title: title.into(), opens: opens.into(), code: None }
    }

    /// Pupils hand it in through the form that this device remembers.
    pub fn homework(paper: &AnyPaper) -> Self {
        Self::new(link_for_pupils(paper, &Form::remembered(&Browser).into()), Invitation::to_homework(paper))
    }
}
