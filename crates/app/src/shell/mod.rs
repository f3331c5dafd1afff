//! The frame around the screens. It owns the session, and keeps the address in step with it.

mod embed_bar;

mod header;
mod language_menu;
mod mirror;

mod state;

use std::rc::Rc;

use parity_activities::model::{
    Direction, Named,
    link::{Faces, Params},
};
use yew::prelude::*;

use self::{embed_bar::EmbedBar, header::Header, language_menu::LanguageMenu, mirror::Change, state::State};
use crate::{
    platform::{dom, package},
    screens,
    screens::{AskedTerm, SessionChange, ShareProps, Sharing, TermProps, Visit},
    widgets::{cast, download_notice::DownloadNotice, prose::alert, undo::UndoContext},
    words::{faces, language, refusals, sentences, t},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub params: Params,

    /// The language of the link or the device, if it could not be loaded.
    pub missing_language: Option<String>,
}

/// Made once, since Yew compares callbacks by pointer.
struct Callbacks {
    dispatch: Callback<SessionChange>,
    step: Callback<Direction>,
    share: Callback<Option<Sharing>>,
    share_page: Callback<()>,
    add_to_set: Callback<()>,
    set_faces: Callback<Faces>,
    choose_language: Callback<String>,
    retry: Callback<()>,
    stop_waiting: Callback<()>,
}

impl Callbacks {
    fn new(state: &Rc<State>) -> Self {
        fn calling<T: 'static>(state: &Rc<State>, method: fn(&Rc<State>, T)) -> Callback<T> {
            let state = state.clone();
            Callback::from(move |value| method(&state, value))
        }
        let change = calling(state, State::change_everywhere);
        Self {
            dispatch: calling(state, State::dispatch),
            step: calling(state, |state, direction| {
                state.dispatch(Box::new(move |session| session.undo_or_redo(direction)))
            }),
            share: change.reform(Change::Share),
            share_page: calling(state, |state, ()| state.share_page()),
            add_to_set: calling(state, |state, ()| state.add_to_set()),
            set_faces: change.reform(Change::Faces),
            choose_language: change.reform(Change::Language),
            retry: calling(state, |state, ()| state.retry()),
            stop_waiting: calling(state, |state, ()| state.stop_waiting()),
        }
    }
}

#[component]
pub fn App(props: &Props) -> Html {
    let redraw = use_force_update();
    let state = Rc::clone(&use_memo((), |()| State::start(&props.params, redraw)));
    let callbacks = use_memo((), |()| Callbacks::new(&state));
    let is_packaged = package::is_open();
    let asked_term = use_state(|| None);
    // Hard words are buttons inside prose, which has no handlers of its own.
    let onclick = use_callback(asked_term.setter(), |event: MouseEvent, asked| {
        if let Some(word) = dom::closest(&event, "[data-term]") {
            let (id, rect) =
                (word.get_attribute("data-term").unwrap_or_default(), word.get_bounding_client_rect());
            asked.set(Some(AskedTerm { id, at: (rect.x() + rect.width() / 2.0, rect.bottom()) }));
        }
    });
    let drawn = state.clone();
    use_effect(move || drawn.after_drawing());

    let session = state.session();
    faces::set(session.options.faces);
    let visit = Visit {
        dispatch: callbacks.dispatch.clone(),
        is_kept: session.is_kept(),
        is_withheld: session.is_withheld(),
        links: session.links(),
        share: callbacks.share.clone(),
    };
    let tag = language::current().tag.clone();
    let missing_language = props.missing_language.as_ref().filter(|_| !state.has_changed_language());
    let notice = match (&session.refused, missing_language) {
        (Some(error), _) if visit.is_withheld => Some(refusals::link(error, screens::explain)),
        (Some(error), _) => {
            Some(sentences(&[&refusals::link(error, screens::explain), t!(typing::not_from_link)]))
        }
        (None, Some(asked)) if tag == "en" => {
            Some(t!(languages::no_language, language = &language::name_of(asked)))
        }
        (None, Some(asked)) => Some(language::failure(asked)),
        (None, None) => None,
    };
    let screen = session.page().screen();
    let is_set_work = screens::is_set_work(session.page());
    let has_source = screens::can_be_added(screen, session.page_link());
    let on_share = (!visit.is_withheld).then(|| callbacks.share_page.clone());
    let undo = UndoContext::of(session.page().activity(), callbacks.step.clone());
    let languages = html! {
        <LanguageMenu
            current={tag.clone()}
            failed={state.failed_language()}
            choose={&callbacks.choose_language}
            has_glossary={!is_packaged && !is_set_work}
        />
    };
    html! {
        <div
            ~style={faces::style()}
            class={if session.options.is_embedded { "app embedded" } else { "app" }}
            data-faces={session.options.faces.name()}
            {onclick}
        >
            if is_packaged {
                // A package has one screen, and no way out of it.
                <aside class="embed-bar" aria-label={t!(languages::menu)}>{languages}</aside>
            } else if session.options.is_embedded {
                <EmbedBar
                    link={(!visit.is_withheld).then(|| session.page().activity().link_to_share())}
                    {languages}
                />
            } else {
                // Keyed, so that its menu closes when another screen opens.
                <>
                    <Header
                        key={screen as u8}
                        {screen}
                        has_tabs={!is_set_work}
                        on_stay={&callbacks.stop_waiting}
                        links={session.links()}
                        content={&state.content}
                        {on_share}
                        on_add={has_source.then(|| callbacks.add_to_set.clone())}
                        faces={session.options.faces}
                        set_faces={&callbacks.set_faces}
                        {languages}
                    />
                </>
            }
            <main tabindex="-1" ref={&state.content}>
                {alert(notice.as_deref())}
                // In another language all of it is drawn afresh.
                <ContextProvider<Faces> context={session.options.faces}>
                    <ContextProvider<UndoContext> context={undo}>
                        <key={format!("{} {tag}", screen as u8)}>{screens::view(session.page(), &visit)}</>
                    </ContextProvider<UndoContext>>
                </ContextProvider<Faces>>
            </main>
            {cast::drawings()}
            if let Some(sharing) = state.sharing() {
                {screens::share_dialog(ShareProps {
                    sharing,
                    faces: session.options.faces,
                    on_close: callbacks.share.reform(|()| None),
                })}
            }
            if let Some(term) = (*asked_term).clone() {
                {screens::term_dialog(TermProps { term, on_close: Callback::from(move |()| asked_term.set(None)) })}
            }
            if let Some(awaited) = state.awaited() {
                <DownloadNotice
                    name={(screens::about(awaited.screen).name)()}
                    has_failed={awaited.has_failed}
                    on_retry={&callbacks.retry}
                    on_cancel={callbacks.stop_waiting.clone()}
                />
            }
        </div>
    }
}
