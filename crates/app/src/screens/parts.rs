//! Loads the app in parts, so that a link waits only for its own screen.
//!
//! The splitter moves code out of the first part if only `#[wasm_split]` functions lead to it. So the shell names
//! no screen's code: each part has one such function, which returns pointers to it. Without the feature `split`,
//! the first part holds everything.

use std::cell::RefCell;

use gloo::timers::future::TimeoutFuture;
use parity_activities::{
    learn::short_code::Work,
    model::link::Params,
    session::{self, Part, Screen},
};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::registry::{self, Contents};
use crate::widgets::download_notice::DownloadNotice;

/// Lets the first screen be drawn, and a first click answered, before more is downloaded.
const IDLE_MS: u32 = 500;
const LONGEST_PAUSE_MS: u32 = 60_000;

thread_local! {
    static LOADED: RefCell<Vec<(Part, Contents)>> =
        RefCell::new(vec![(Part::First, Contents::of::<{ Part::First as usize }>())]);
}

/// The part that holds `part`'s code in this build.
pub(super) const fn holder(part: Part) -> Part {
    if cfg!(feature = "split") { part } else { Part::First }
}

/// Looks for something in the parts that have been loaded.
pub(super) fn find<T>(look: impl Fn(&Contents) -> Option<T>) -> Option<T> {
    LOADED.with_borrow(|loaded| loaded.iter().find_map(|(_, contents)| look(contents)))
}

pub(super) fn is_loaded(part: &Part) -> bool {
    LOADED.with_borrow(|loaded| loaded.iter().any(|(known, _)| *known == holder(*part)))
}

pub fn are_all_loaded() -> bool {
    Part::ALL.iter().all(is_loaded)
}

/// A part could not be downloaded. Asking for it again makes a new attempt.
pub struct Unavailable;

#[cfg(feature = "split")]
async fn download(part: Part) -> Result<Contents, Unavailable> {
    use wasm_split_helpers::{SplitLoaderError, wasm_split};

    macro_rules! download {
        ($($part:ident),+) => {
            match part {
                Part::First => Err(Unavailable),
                $(Part::$part => {
                    #[wasm_split($part, fallible)]
                    fn contents() -> Result<Contents, SplitLoaderError> {
                        Ok(Contents::of::<{ Part::$part as usize }>())
                    }
                    contents().await.or(Err(Unavailable))
                })+
            }
        };
    }
    parity_activities::with_later_parts!(download)
}

#[cfg(not(feature = "split"))]
async fn download(_: Part) -> Result<Contents, Unavailable> {
    Err(Unavailable)
}

async fn load(parts: &[Part]) -> Result<(), Unavailable> {
    for &part in parts.iter().filter(|part| !is_loaded(part)) {
        let contents = download(part).await?;
        LOADED.with_borrow_mut(|loaded| loaded.push((part, contents)));
    }
    Ok(())
}

/// Starts on `parts` now. One that fails is asked for again when it is needed.
pub(super) fn load_soon(parts: Vec<Part>) {
    spawn_local(async move { drop(load(&parts).await) });
}

/// Loads a link's screen, and the exhibits that it shows.
pub async fn load_for(params: &Params) -> Result<(), Unavailable> {
    load(&[Screen::intended_by(params).part()]).await?;
    let page = session::open(registry::open, params, 0);
    load(&page.as_ref().map(registry::parts_shown_by).unwrap_or_default()).await
}

/// The link that a step's short code opens. Only the lessons know it, so they are loaded first.
pub(super) async fn link_of_step(step: Work) -> Result<Option<String>, Unavailable> {
    load(&[Part::Lesson]).await?;
    Ok(find(|contents| contents.link_of_step).and_then(|link_of| link_of(step)))
}

/// Loads one part at a time, so that a part that the user is waiting for has most of the line. After a failure it
/// tries again, less and less often.
pub async fn load_the_rest() {
    let mut pause_ms = IDLE_MS;
    while !are_all_loaded() {
        TimeoutFuture::new(pause_ms).await;
        let _ = load(Part::ALL).await;
        pause_ms = (pause_ms * 3).min(LONGEST_PAUSE_MS);
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct WhenLoadedProps {
    pub parts: Vec<Part>,
    /// What the user is waiting for.
    pub name: &'static str,
    pub view: Callback<(), Html>,
    #[prop_or_default]
    pub on_cancel: Option<Callback<()>>,
}

/// Draws `view` once `parts` are loaded, and until then says that they are coming or have failed.
#[component]
pub(super) fn WhenLoaded(WhenLoadedProps { parts, name, view, on_cancel }: &WhenLoadedProps) -> Html {
    let has_failed = use_state(|| false);
    let outcome = has_failed.setter();
    use_effect_with((parts.clone(), *has_failed), move |(parts, has_failed)| {
        if !has_failed && !parts.iter().all(is_loaded) {
            let parts = parts.clone();
            spawn_local(async move { outcome.set(load(&parts).await.is_err()) });
        }
    });
    if parts.iter().all(is_loaded) {
        return view.emit(());
    }
    let retry = has_failed.setter();
    html! {
        <DownloadNotice
            name={*name}
            has_failed={*has_failed}
            on_retry={move |()| retry.set(false)}
            on_cancel={on_cancel.clone()}
        />
    }
}
