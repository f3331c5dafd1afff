//! Opening a file, and handing a set over as one.

use parity_activities::course::set::Set;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{
    controls::download,
    fields::field,
    prose::{block, paragraph, when},
};
use crate::{
    platform::{address::LONGEST_SAFE_LINK, files},
    words::t,
};

/// A field for choosing a file. One can also be dropped on it, or on `around`.
pub fn file_field(title: &str, most_bytes: usize, open: Callback<String>, around: Html) -> Html {
    let chosen = open.clone();
    let onchange = move |event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        files::read_first(input.files(), most_bytes, chosen.clone());
        // So that the same file can be chosen again.
        input.set_value("");
    };
    let ondrop = move |event: DragEvent| {
        let dropped =
            event.data_transfer().and_then(|transfer| transfer.files()).filter(|files| files.length() > 0);
        if dropped.is_some() {
            event.prevent_default();
        }
        files::read_first(dropped, most_bytes, open.clone());
    };
    html! {
        <div class="stack file-field" {ondrop} ondragover={|event: DragEvent| event.prevent_default()}>
            {around}
            {field(title, html!(<input type="file" data-input="file" {onchange} />))}
        </div>
    }
}

pub fn save_set(set: &Set) -> Html {
    download(t!(set::save_file), "parity-lab-set.txt", files::address_of("text/plain", &set.write()))
}

/// Offers the file, once `address` has outgrown e-mail and QR codes.
pub fn long_link_warning(address: &str, set: &Set) -> Html {
    when(address.len() > LONGEST_SAFE_LINK, || {
        block(
            "warning stack long-link",
            [paragraph("", t!(set::long_link, count = address.len())), block("row", [save_set(set)])],
        )
    })
}
