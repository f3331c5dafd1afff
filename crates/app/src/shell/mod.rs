//! The frame around the screens. It owns the session, and keeps the address in step with it.

mod embed_bar;
mod enrolment;
mod header;
mod language_menu;
mod mirror;
mod share;
mod state;

use parity_activities::{
    kit::{
        AnyActivity,
        link::{Faces, Named, Params},
    },
    session::{self, Arrival},
};
use yew::prelude::*;

use self::{
    embed_bar::EmbedBar, enrolment::Enrolment, header::Header, language_menu::LanguageMenu, share::Share,
    state::State,
};
use crate::{
    platform::package,
    screens::{self, Visit},
    widgets::{cast, prose::alert},
    words::{faces, language, refusals, sentences, t},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub params: Params,
    pub arrival: Arrival,
    /// The language of the link or the device, if it could not be loaded.
    pub missing_language: Option<String>,
}

#[component]
pub fn App(props: &Props) -> Html {
    let redraw = use_force_update();
    let state = use_memo((), |()| State::start(&props.params, props.arrival, redraw));
    let enrolment =
        use_memo((), |()| package::expects_a_platform().then(|| Enrolment::start(&state, props.arrival)));
    let is_packaged = package::is_open();
    let drawn = state.clone();
    use_effect(move || {
        drawn.after_drawing();
        if let Some(enrolment) = &*enrolment {
            enrolment.send_what_is_due(&drawn);
        }
    });

    let session = state.session();
    faces::set(session.faces());
    let visit = Visit {
        is_kept: session.is_kept(),
        is_withheld: session.is_withheld(),
        links: session.links(),
        share: state.share.clone(),
    };
    let tag = language::current().tag.clone();
    let missing_language = props.missing_language.as_ref().filter(|_| !state.has_changed_language());
    let notice = match (&session.refused, missing_language) {
        (Some(error), _) if visit.is_withheld => Some(refusals::link(error)),
        (Some(error), _) => Some(sentences(&[&refusals::link(error), t!(typing::not_from_link)])),
        (None, Some(asked)) if tag == "en" => {
            Some(t!(languages::no_language, language = &language::name_of(asked)))
        }
        (None, Some(asked)) => Some(language::failure(asked)),
        (None, None) => None,
    };
    let screen = session.page.screen();
    let has_source = session::source_on(&session.page).is_some();
    let on_share = (!visit.is_withheld).then(|| state.share_page.clone());
    let languages = html! {
        <LanguageMenu current={tag.clone()} failed={state.failed_language()} choose={&state.choose_language} has_glossary={!is_packaged} />
    };
    html! {
        <div ~style={faces::style()} class={if session.is_embedded() { "app embedded" } else { "app" }} data-faces={session.faces().name()}>
            if is_packaged {
                // A package has one screen, and no way out of it.
                <aside class="embed-bar" aria-label={t!(languages::menu)}>{languages}</aside>
            } else if session.is_embedded() {
                <EmbedBar link={(!visit.is_withheld).then(|| session.page.link_to_share())} {languages} />
            } else {
                // Keyed, so that its menu closes when another screen opens.
                <><Header key={screen as u8} {screen} links={session.links()} content={&state.content} {on_share} on_add={has_source.then(|| state.add_to_set.clone())} faces={session.faces()} set_faces={&state.set_faces} {languages} /></>
            }
            <main tabindex="-1" ref={&state.content}>
                {alert(notice.as_deref())}
                // In another language all of it is drawn afresh.
                <ContextProvider<Faces> context={session.faces()}>
                    <key={format!("{} {tag}", screen as u8)}>{screens::view(&session.page, &state.send, &visit)}</>
                </ContextProvider<Faces>>
            </main>
            {cast::drawings()}
            if let Some(link) = state.sharing() {
                <Share {link} {screen} faces={session.faces()} on_close={state.share.reform(|()| None)} />
            }
        </div>
    }
}
