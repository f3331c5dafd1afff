//! Downloading homework as a package for a learning platform, or as a page for pupils.

use parity_activities::{learn::handout::Handout, material::any_paper::AnyPaper, teach::homework::package};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    platform,
    widgets::{
        controls::{Button, sending},
        prose::alert,
    },
    words::{questions, t},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Scorm,
    Page,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub paper: AnyPaper,
    pub handout: Handout,
    pub format: Format,
    pub on_save: Callback<()>,
}

async fn download(paper: &AnyPaper, handout: &Handout, format: Format) -> Option<()> {
    let one_file = platform::package::one_file().await?;
    match format {
        Format::Scorm => {
            let name =
                if handout.title.is_empty() { questions::name_of(paper) } else { handout.title.clone() };
            let title = t!(scorm::title, homework = &name);
            let zip = package::build(paper, handout, &title, &one_file)?;
            platform::files::save(&package::file_name(paper), "application/zip", &zip)
        }
        Format::Page => {
            let page = package::build_page(paper, handout, &one_file)?;
            platform::files::save(&package::page_name(paper), "text/html", page.as_bytes())
        }
    }
}

#[component]
pub fn Download(props: &Props) -> Html {
    let has_failed = use_state(|| false);
    let (paper, on_save, failed) = (props.paper.clone(), props.on_save.clone(), has_failed.setter());
    let (handout, format) = (props.handout.clone(), props.format);
    let start = Callback::from(move |()| {
        let (paper, handout, failed) = (paper.clone(), handout.clone(), failed.clone());
        failed.set(false);
        on_save.emit(());
        spawn_local(async move { failed.set(download(&paper, &handout, format).await.is_none()) });
    });
    let (label, action, failure) = match format {
        Format::Scorm => (t!(scorm::download), "download-scorm", t!(scorm::not_downloaded)),
        Format::Page => (t!(handout::download), "download-homework", t!(handout::not_downloaded)),
    };
    html! {
        <>
            <div class="row">
                <Button {action} {label} single=true onclick={sending(&start, ())} />
            </div>
            {alert(has_failed.then_some(failure))}
        </>
    }
}
