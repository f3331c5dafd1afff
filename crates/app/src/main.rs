//! Parity Lab's front end.

mod platform;
mod screens;
mod shell;
mod text;
mod widgets;

#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    // A panic traps, and web/boot.js then shows the way back.
    yew::Renderer::<shell::App>::with_root(platform::app_root()).render();
}
