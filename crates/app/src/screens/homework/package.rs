//! Downloading homework as a package for a learning platform.

use parity_activities::course::{any_paper::AnyPaper, homework::package};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    platform,
    widgets::{
        controls::{button, row},
        prose::{alert, block, heading, paragraph},
    },
    words::{questions, t},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub paper: AnyPaper,
    pub on_save: Callback<()>,
}

async fn download(paper: &AnyPaper) -> Option<()> {
    let title = t!(scorm::title, homework = &questions::name_of(paper));
    let zip = package::build(paper, &title, &platform::package::one_file().await?)?;
    platform::package::save(&package::file_name(paper), &zip)
}

#[component]
pub fn Package(props: &Props) -> Html {
    let has_failed = use_state(|| false);
    let (paper, on_save, failed) = (props.paper.clone(), props.on_save.clone(), has_failed.setter());
    let start = Callback::from(move |()| {
        let (paper, failed) = (paper.clone(), failed.clone());
        failed.set(false);
        on_save.emit(());
        spawn_local(async move { failed.set(download(&paper).await.is_none()) });
    });
    block(
        "card stack",
        [
            heading(t!(scorm::heading)),
            paragraph("", t!(scorm::how)),
            row([button(t!(scorm::download), &start, ()).action("download-scorm").single().html()]),
            alert(has_failed.then_some(t!(scorm::not_downloaded))),
        ],
    )
}
