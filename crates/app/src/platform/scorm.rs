//! The SCORM 1.2 object that a learning platform puts on one of its windows.

use std::iter::successors;

use gloo::utils::window;
use js_sys::{Array, Date, Function, Reflect};
use parity_activities::session::gradebook::Platform;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Window;

use super::frame::parent_of;

/// SCORM 1.2's general exception, which a session that has already started gives.
const ALREADY_STARTED: &str = "101";
/// A property that is set on the platform's object, so that it lasts just as long as the values held there.
const WAS_WRITTEN_TO: &str = "parityLabHasWritten";

#[derive(Clone)]
pub struct Api {
    object: JsValue,
    /// When it was found, in milliseconds.
    launched: f64,
}

fn self_and_parents(frame: Window) -> impl Iterator<Item = Window> {
    successors(Some(frame), parent_of)
}

impl Api {
    /// The nearest one above this window, or above its opener. A window of another origin is skipped.
    pub fn find() -> Option<Self> {
        let opener =
            self_and_parents(window()).last().and_then(|top| top.opener().ok()).filter(JsValue::is_truthy);
        let opener = opener.map(JsCast::unchecked_into);
        self_and_parents(window()).chain(successors(opener, parent_of)).find_map(|frame| {
            let api = Self { object: Reflect::get(&frame, &"API".into()).ok()?, launched: Date::now() };
            api.method("LMSInitialize").is_some().then_some(api)
        })
    }

    fn method(&self, name: &str) -> Option<Function> {
        Reflect::get(&self.object, &name.into()).ok()?.dyn_into().ok()
    }

    /// The answer should be a string, but some platforms give a number or a boolean.
    fn call(&self, name: &str, arguments: &[&str]) -> Option<String> {
        let arguments: Array = arguments.iter().map(|&argument| JsValue::from(argument)).collect();
        let answer = self.method(name)?.apply(&self.object, &arguments).ok()?;
        Array::of1(&answer).join("").as_string()
    }

    fn succeeds(&self, name: &str, arguments: &[&str]) -> bool {
        self.call(name, arguments).is_some_and(|answer| answer == "true")
    }

    pub fn start(&self) -> bool {
        self.succeeds("LMSInitialize", &[""])
            || self.call("LMSGetLastError", &[]).as_deref() == Some(ALREADY_STARTED)
    }
}

impl Platform for Api {
    fn get(&self, element: &str) -> Option<String> {
        let value = self.call("LMSGetValue", &[element])?;
        // A refusal also gives an empty value, so the last error tells them apart.
        let is_refused =
            value.is_empty() && self.call("LMSGetLastError", &[]).is_some_and(|error| error != "0");
        (!is_refused).then_some(value)
    }

    fn set(&self, element: &str, value: &str) -> bool {
        let _ = Reflect::set(&self.object, &WAS_WRITTEN_TO.into(), &JsValue::TRUE);
        self.succeeds("LMSSetValue", &[element, value])
    }

    fn commit(&self) -> bool {
        self.succeeds("LMSCommit", &[""])
    }

    fn finish(&self) {
        self.call("LMSFinish", &[""]);
    }

    fn was_written_to(&self) -> bool {
        Reflect::get(&self.object, &WAS_WRITTEN_TO.into()).is_ok_and(|value| value.is_truthy())
    }

    fn is_online(&self) -> bool {
        window().navigator().on_line()
    }

    fn seconds_since_launch(&self) -> u32 {
        ((Date::now() - self.launched) / 1000.0).ceil() as u32
    }
}
