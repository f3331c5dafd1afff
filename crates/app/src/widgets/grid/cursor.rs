//! Moving over the board by keyboard.

use parity_activities::layout;
use parity_core::Size;
use yew::KeyboardEvent;

/// How far a key moves the cursor, across and down.
pub fn step_for(event: &KeyboardEvent) -> Option<(i32, i32)> {
    const FAR: i32 = 1024;
    let corner = if event.ctrl_key() { FAR } else { 0 };
    match event.key().as_str() {
        _ if event.alt_key() || event.meta_key() => None,
        "ArrowLeft" => Some((-1, 0)),
        "ArrowRight" => Some((1, 0)),
        "ArrowUp" => Some((0, -1)),
        "ArrowDown" => Some((0, 1)),
        "Home" => Some((-FAR, -corner)),
        "End" => Some((FAR, corner)),
        _ => None,
    }
}

pub fn moved(from: u16, (across, down): (i32, i32), size: Size) -> u16 {
    let (columns, rows) = (i32::from(layout::columns(size)), i32::from(layout::rows(size)));
    let column = (i32::from(from) % columns + across).clamp(0, columns - 1);
    let row = (i32::from(from) / columns + down).clamp(0, rows - 1);
    (row * columns + column) as u16
}
