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
    let asked =
        params.language().map(String::from).or_else(platform::languages::of_this_device).unwrap_or_default();
    let language = words::language::load(&asked).await;
    let missing_language = language.is_none().then_some(asked);
    language.unwrap_or_else(words::language::english).take_over();
    let props = shell::Props { params, arrival, missing_language };
    yew::Renderer::<shell::App>::with_root_and_props(platform::app_root(), props).render();
}
