//! An EAN-13 barcode.

use parity_core::check_digit::{STRIPES, barcode, first_stripe};
use yew::prelude::*;

use crate::words::t;

/// The path of the dark stripes that `height` gives a height. Neighbours are one bar, so that no seam shows.
pub fn bars(digits: &[u8; 13], height: impl Fn(usize) -> usize) -> String {
    let (mut path, mut left) = (String::new(), 0);
    for run in barcode(digits).chunk_by(|one, next| one == next) {
        if run[0] {
            path += &format!("M{left} 0h{}v{}H{left}z", run.len(), height(left));
        }
        left += run.len();
    }
    path
}

/// How a barcode's last digit is drawn. An ISBN-10's barcode does not end in the digit that is being worked out.
#[derive(Clone, Copy, PartialEq)]
pub enum Check {
    Unknown,
    Marked,
    Plain,
}

/// It is black on white in every theme, with the margins that a scanner needs.
pub fn label(digits: &[u8; 13], shown: Check) -> Html {
    let (check, has_check) = (first_stripe(12), shown != Check::Unknown);
    let height = |stripe| match stripe {
        ..3 | 45..50 | 92..STRIPES => 49,
        _ if stripe >= check && !has_check => 0,
        _ => 43,
    };
    let middles: Vec<String> = (1..13).map(|place| format!("{}.5", first_stripe(place) + 3)).collect();
    let mut text: String = digits.iter().map(|&digit| char::from(b'0' + digit)).collect();
    if !has_check {
        text.replace_range(12.., "?");
    }
    html! {
        <svg class="barcode" viewBox="-12 -5 116 63" role="img" aria-label={t!(digits::barcode, number = &text)} translate="no">
            <rect x="-12" y="-5" width="116" height="63" rx="3" />
            if shown != Check::Plain {
                <rect class="marked" x={check.to_string()} y={if has_check { "44" } else { "0" }} width="7" height={if has_check { "11.5" } else { "55.5" }} rx="1" />
            }
            <path d={bars(digits, height)} />
            <text x={format!("-5 {}", middles.join(" "))} y="53.6">{text}</text>
        </svg>
    }
}
