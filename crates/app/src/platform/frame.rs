//! Where the app stands when another page embeds it.

use gloo::utils::window;
use js_sys::Reflect;
use web_sys::Window;

pub fn parent_of(frame: &Window) -> Option<Window> {
    frame.parent().ok()?.filter(|parent| parent != frame)
}

pub fn is_framed() -> bool {
    parent_of(&window()).is_some()
}

/// Tells a tab's frames apart, the same way after a reload: ".1" is the page's second frame. Even
/// another site's page lets its frames be counted.
pub fn place() -> String {
    let (mut place, mut frame) = (String::new(), window());
    while let Some(parent) = parent_of(&frame) {
        let mut siblings =
            (0..).map_while(|index| Reflect::get_u32(&parent, index).ok().filter(|one| !one.is_undefined()));
        // A frame inside a shadow tree is not counted, so its name has to do.
        let index = siblings.position(|sibling| js_sys::Object::is(&sibling, &frame));
        place += &format!(
            ".{}",
            index.map_or_else(|| window().name().unwrap_or_default(), |index| index.to_string())
        );
        frame = parent;
    }
    place
}

/// Another site's address cannot be read.
pub fn is_in_another_site() -> bool {
    window().top().ok().flatten().is_none_or(|top| top.location().href().is_err())
}
