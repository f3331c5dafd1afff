//! Parity Lab's front end.

mod platform;
mod screens;
mod shell;
mod widgets;
mod words;

use parity_activities::model::link::Options;

use crate::{
    platform::{address, boot},
    screens::parts::{self, Unavailable},
    words::language,
};

#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    platform::crash::report_panics();
    wasm_bindgen_futures::spawn_local(async {
        match start().await {
            Ok(()) => {
                parts::load_the_rest().await;
                boot::report_finished();
            }
            Err(Unavailable) => boot::report_failure(),
        }
    });
}

/// Loads the link's screen and language, and draws them.
async fn start() -> Result<(), Unavailable> {
    let in_address = address::params();
    parts::load_for(&in_address).await?;
    // This tab may have got further than its address.
    let params = address::at_start(screens::open);
    if params != in_address {
        parts::load_for(&params).await?;
    }

    let of_device = platform::languages::of_this_device().unwrap_or_default();
    let of_link = Options::of(&params).language;
    let asked = of_link.as_deref().filter(|tag| !tag.is_empty()).unwrap_or(&of_device);
    let mut loaded = language::load(asked).await;
    let missing_language = loaded.is_none().then(|| asked.to_owned());
    if loaded.is_none() && asked != of_device {
        loaded = language::load(&of_device).await;
    }
    loaded.unwrap_or_else(language::english).make_current();
    platform::pointer::watch();
    let props = shell::Props { params, missing_language };
    yew::Renderer::<shell::App>::with_root_and_props(platform::app_root(), props).render();
    Ok(())
}
