//! Tells web/boot/load.js how loading has gone.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = parityLabBoot)]
extern "C" {
    /// The first screen could not be downloaded.
    #[wasm_bindgen(js_name = reportFailure)]
    pub fn report_failure();

    /// Every part is loaded, so the line is free.
    #[wasm_bindgen(js_name = reportFinished)]
    pub fn report_finished();
}
