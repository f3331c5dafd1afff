//! Writes the list of languages and their notices into `index.html`, for use before the app has loaded.

use super::{Fault, Language};

pub(super) const NOTICES: &str = "notices";
/// This notice is shown in every language at once, since choosing one takes a script.
const NO_JAVASCRIPT: &str = "no-javascript";

/// `languages` are in the menu's order, with their tags. The first is English.
pub fn with_languages(page: &str, languages: &[(String, Language)]) -> Result<String, Fault> {
    let mut page = page.to_owned();
    for (id, text) in notices(&languages[0].1) {
        let empty = format!("data-notice=\"{id}\">");
        if !page.contains(&empty) {
            return Err(format!("{NOTICES}.ftl: index.html has no place for {id}"));
        }
        page = page.replace(&empty, &format!("{empty}{text}"));
    }
    let (mut templates, mut no_script) = (String::new(), String::new());
    for (index, (tag, language)) in languages.iter().enumerate() {
        let setting = |id| html_of(language, "language", id).map_err(|fault| format!("{tag}/{fault}"));
        let direction = setting("direction")?;
        if !matches!(direction.as_str(), "ltr" | "rtl") {
            return Err(format!("{tag}/language.ftl: direction must be ltr or rtl"));
        }
        if setting("heads-mark")?.chars().count() != 1 || setting("tails-mark")?.chars().count() != 1 {
            return Err(format!("{tag}/language.ftl: each mark must be one letter"));
        }
        let (name, heads, tails) = (setting("name")?, setting("heads-words")?, setting("tails-words")?);
        templates += &format!(
            r#"<template data-language="{tag}" dir="{direction}" data-name="{name}" data-heads="{heads}" data-tails="{tails}""#
        );
        // English is in the app and in the page already.
        if index > 0 {
            templates += &format!(r#" data-words="words/{tag}.txt">"#);
            templates
                .extend(notices(language).map(|(id, text)| format!(r#"<p data-notice="{id}">{text}</p>"#)));
        } else {
            templates += ">";
        }
        templates += "</template>\n";
        let text = html_of(language, NOTICES, NO_JAVASCRIPT)?;
        no_script += &format!(r#"<p lang="{tag}" dir="{direction}">{text}</p>"#);
    }
    Ok(page
        .replace("<noscript>", &format!("<noscript>{no_script}"))
        .replace("</body>", &format!("{templates}</body>")))
}

fn notices(language: &Language) -> impl Iterator<Item = (&str, String)> {
    let messages =
        language.messages().filter(|(file, message)| file.name == NOTICES && message.id != NO_JAVASCRIPT);
    messages
        .filter_map(|(_, message)| Some((message.id.as_str(), html_of(language, NOTICES, &message.id).ok()?)))
}

/// A message as escaped HTML, with `*stars*` as bold.
fn html_of(language: &Language, file: &str, id: &str) -> Result<String, Fault> {
    let text = language.plain(file, id).ok_or(format!("{file}.ftl: {id} must be plain text"))?;
    let escaped = text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;").replace('\n', " ");
    let part =
        |(index, part): (usize, &str)| if index % 2 == 1 { format!("<b>{part}</b>") } else { part.into() };
    Ok(escaped.split('*').enumerate().map(part).collect())
}
