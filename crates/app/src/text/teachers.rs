use parity_activities::lesson::{Route, minutes};

pub const LEAD: &str = "One idea, odd-or-even groups (XOR), taught through a coin trick and the game of Nim. There are no accounts, and nothing that pupils do leaves their device.";
pub const PLAN: &str = "Two printable pages: the aims, and for each step what to ask, the answer to expect and the usual mistake.";
pub const PRINTING: &str =
    "Worksheets in up to 40 variants, with worked answers. Or numbered boards and masks for real coins.";
pub const HOMEWORK: &str = "One link gives each pupil their own questions. They hand in a code, and you see marks and common mistakes.";
pub const SHARING: &str = "Set up any screen and press *Share*. You get a link, a QR code, and a snippet that embeds that position in your learning platform.";
pub const OFFLINE: &str = "After one visit Parity Lab works offline, and your browser can install it. The one-file version runs from a USB stick.";

pub fn lesson() -> String {
    format!(
        "{} minutes, or {} by the short route. It runs from a clicker or Page Down, and every board in it can be played with.",
        minutes(Route::Full),
        minutes(Route::Short)
    )
}
