//! CSV that spreadsheets open rightly.

/// The byte-order mark tells Excel that this is UTF-8, which keeps accents intact.
pub fn write(rows: &[Vec<String>]) -> String {
    let line = |row: &Vec<String>| row.iter().map(|text| cell(text)).collect::<Vec<_>>().join(",") + "\r\n";
    std::iter::once("\u{FEFF}".to_owned()).chain(rows.iter().map(line)).collect()
}

fn cell(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        return text.to_owned();
    }
    // A leading apostrophe stops a name from being run as a formula.
    let guard =
        if crate::typed::plain(text).trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}
