use qrcodegen::{QrCode, QrCodeEcc, QrSegment};
use yew::prelude::*;

use super::prose::say;
use crate::{platform::address, words::t};

/// The blank border that scanners need.
const QUIET_ZONE: i32 = 4;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub address: String,
}

/// A component, since encoding is too slow to repeat while the address stays the same.
#[component]
pub fn Qr(props: &Props) -> Html {
    match QrCode::encode_segments(&segments(&props.address), QrCodeEcc::Low) {
        Ok(code) => draw(&code),
        Err(_) => html!(<p class="note">{say(t!(common::too_long_for_qr))}</p>),
    }
}

/// Coins fit QR's compact alphabet, which gives a coarser code that scans from further away.
fn segments(address: &str) -> [QrSegment; 3] {
    let coins = address.split(|symbol| symbol != 'H' && symbol != 'T').max_by_key(|run| run.len());
    let coins = coins.unwrap_or_default();
    let (before, after) = address.split_once(coins).unwrap_or((address, ""));
    [
        QrSegment::make_bytes(before.as_bytes()),
        QrSegment::make_alphanumeric(coins),
        QrSegment::make_bytes(after.as_bytes()),
    ]
}

fn draw(code: &QrCode) -> Html {
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            path += &format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    html! {
        <svg class="qr" role="img" aria-label={t!(common::qr_code)} viewBox={format!("0 0 {side} {side}")}>
            <path d={path} />
        </svg>
    }
}

/// Belongs beside any address that is meant for another device.
pub fn local_warning() -> Html {
    html! {
        if address::is_local() { <p class="warning">{say(t!(common::local_address))}</p> }
    }
}
