//! The frame that the app is in, when another page embeds it.

use gloo::utils::window;
use js_sys::Reflect;
use web_sys::Window;

pub fn parent_of(frame: &Window) -> Option<Window> {
    frame.parent().ok()?.filter(|parent| parent != frame)
}

pub fn is_framed() -> bool {
    parent_of(&window()).is_some()
}

/// The frame's indices from the top window, which a reload keeps: ".1" is the page's second frame.
/// A window's frames can be counted even from another origin.
pub fn place() -> String {
    let (mut place, mut frame) = (String::new(), window());
    while let Some(parent) = parent_of(&frame) {
        let mut siblings =
            (0..).map_while(|index| Reflect::get_u32(&parent, index).ok().filter(|one| !one.is_undefined()));
        // A frame inside a shadow tree is not counted, so its name is used.
        let index = siblings.position(|sibling| js_sys::Object::is(&sibling, &frame));
        place += &format!(
            ".{}",
            index.map_or_else(|| window().name().unwrap_or_default(), |index| index.to_string())
        );
        frame = parent;
    }
    place
}

/// Reading the top window's address fails if it has another origin.
pub fn is_in_another_site() -> bool {
    window().top().ok().flatten().is_none_or(|top| top.location().href().is_err())
}
