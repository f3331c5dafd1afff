//! Homework as a file: the one-file version with the homework's link in it, alone or in a SCORM 1.2 package.

use std::io::{Cursor, Write};

use zip::{ZipWriter, result::ZipResult, write::SimpleFileOptions};

use crate::{
    learn::{assignment::link_for_pupils, handout::Handout},
    material::any_paper::AnyPaper,
};

/// The id of the element whose `content` is the link.
pub const MARKER: &str = "packaged-homework";
/// That element has this attribute in a page that reports to no learning platform.
pub const STANDALONE: &str = "data-standalone";
const LAUNCH_FILE: &str = "index.html";

pub fn file_name(paper: &AnyPaper) -> String {
    format!("parity-lab-homework-{}.zip", paper.check())
}

pub fn page_name(paper: &AnyPaper) -> String {
    format!("parity-lab-homework-{}.html", paper.check())
}

pub fn build(paper: &AnyPaper, handout: &Handout, title: &str, one_file: &str) -> Option<Vec<u8>> {
    let page = with_homework(paper, handout, one_file, "")?;
    zipped([("imsmanifest.xml", manifest(&paper.check(), title)), (LAUNCH_FILE, page)]).ok()
}

fn zipped(files: [(&str, String); 2]) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

/// A page to hand to pupils, which opens only the homework.
pub fn build_page(paper: &AnyPaper, handout: &Handout, one_file: &str) -> Option<String> {
    with_homework(paper, handout, one_file, &format!(" {STANDALONE}"))
}

/// Returns `None` unless `one_file` is the whole app. It may be a web filter's page, or a partial download.
fn with_homework(paper: &AnyPaper, handout: &Handout, one_file: &str, attribute: &str) -> Option<String> {
    let (head, body) = one_file.split_once("</head>")?;
    body.split_once("<template id=\"app-files\"").filter(|(_, rest)| rest.contains("</html>"))?;
    let link = escaped(&link_for_pupils(paper, handout));
    Some(format!(
        "{head}<meta id=\"{MARKER}\" name=\"{MARKER}\" content=\"{link}&amp;embed=yes\"{attribute}></head>{body}"
    ))
}

fn manifest(check: &str, title: &str) -> String {
    const LONGEST_TITLE: usize = 200;
    let title = escaped(&title.chars().take(LONGEST_TITLE).collect::<String>());
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="parity-lab-{check}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
<metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
<organizations default="course"><organization identifier="course"><title>{title}</title>
<item identifier="homework" identifierref="page"><title>{title}</title></item>
</organization></organizations>
<resources><resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="{LAUNCH_FILE}"><file href="{LAUNCH_FILE}"/></resource></resources>
</manifest>
"#
    )
}

/// For XML and HTML alike. XML has no way at all to write some characters, so they become spaces.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for symbol in text.chars() {
        match symbol {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            ..' ' | '\u{fffe}' | '\u{ffff}' => escaped.push(' '),
            _ => escaped.push(symbol),
        }
    }
    escaped
}
