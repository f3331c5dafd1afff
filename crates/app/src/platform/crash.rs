//! Passes a panic's message to the page, where web/boot/failure.js offers it for a bug report.

use js_sys::Error;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// Logs the error and fires the window's `error` event.
    #[wasm_bindgen(js_name = reportError)]
    fn report_error(error: &Error);
}

pub fn report_panics() {
    // Yew would replace a hook that was set with `std::panic::set_hook`.
    yew::set_custom_panic_hook(Box::new(|panic| {
        let error = Error::new(&panic.to_string());
        error.set_name("Panic");
        report_error(&error);
    }));
}
