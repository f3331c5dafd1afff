//! The SCORM 1.2 object that a learning platform puts on one of its windows.

use std::iter::successors;

use gloo::utils::window;
use js_sys::{Array, Function, Reflect};
use parity_activities::course::homework::gradebook::Platform;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Window;

use super::frame::parent_of;

#[derive(Clone)]
pub struct Api(JsValue);

fn and_parents(frame: Window) -> impl Iterator<Item = Window> {
    successors(Some(frame), parent_of)
}

impl Api {
    /// The nearest one above this window, or above its opener. A window of another origin is passed over.
    pub fn find() -> Option<Self> {
        let opener =
            and_parents(window()).last().and_then(|top| top.opener().ok()).filter(JsValue::is_truthy);
        let opener = opener.map(JsCast::unchecked_into);
        and_parents(window()).chain(successors(opener, parent_of)).find_map(|frame| {
            let api = Self(Reflect::get(&frame, &"API".into()).ok()?);
            api.method("LMSInitialize").is_some().then_some(api)
        })
    }

    fn method(&self, name: &str) -> Option<Function> {
        Reflect::get(&self.0, &name.into()).ok()?.dyn_into().ok()
    }

    /// The answer should be a string, but some platforms give a number or a boolean.
    fn call(&self, name: &str, arguments: &[&str]) -> Option<String> {
        let arguments: Array = arguments.iter().map(|&argument| JsValue::from(argument)).collect();
        let answer = self.method(name)?.apply(&self.0, &arguments).ok()?;
        Array::of1(&answer).join("").as_string()
    }

    fn agrees(&self, name: &str, arguments: &[&str]) -> bool {
        self.call(name, arguments).is_some_and(|answer| answer == "true")
    }

    pub fn start(&self) -> bool {
        self.agrees("LMSInitialize", &[""])
    }

    pub fn finish(&self) {
        self.call("LMSFinish", &[""]);
    }
}

impl Platform for Api {
    fn get(&self, element: &str) -> Option<String> {
        let value = self.call("LMSGetValue", &[element])?;
        // A refusal looks like an empty value, until the platform is asked.
        let is_refused =
            value.is_empty() && self.call("LMSGetLastError", &[]).is_some_and(|error| error != "0");
        (!is_refused).then_some(value)
    }

    fn set(&self, element: &str, value: &str) -> bool {
        self.agrees("LMSSetValue", &[element, value])
    }

    fn commit(&self) -> bool {
        self.agrees("LMSCommit", &[""])
    }
}
