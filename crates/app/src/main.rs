//! Parity Lab's front end.

mod platform;
mod screens;
mod shell;
mod widgets;
mod words;

#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    wasm_bindgen_futures::spawn_local(start());
}

/// A panic traps, and web/boot.js then shows the way back.
async fn start() {
    let (params, arrival) = platform::address::at_start();
    let mut missing_language = None;
    if let Some(tag) = params.language()
        && !words::language::choose(tag).await
    {
        missing_language = Some(tag.to_owned());
    }
    let props = shell::Props { params, arrival, missing_language };
    yew::Renderer::<shell::App>::with_root_and_props(platform::app_root(), props).render();
}
