//! Tables for spreadsheets: as a CSV file, and as text to paste.

use crate::model::typed::plain;

/// The byte-order mark tells Excel that this is UTF-8, which keeps accents intact. Where the decimal
/// mark is a comma, Excel splits lines only at semicolons.
pub fn write(rows: &[Vec<String>], decimal_mark: char) -> String {
    let separator = if decimal_mark == ',' { ";" } else { "," };
    let cell = |text: &str| {
        if text.bytes().all(|byte| byte.is_ascii_digit()) {
            text.to_owned()
        } else {
            format!("\"{}\"", as_plain_text(text).replace('"', "\"\""))
        }
    };
    "\u{FEFF}".to_owned() + &lines(rows, separator, cell)
}

/// Every spreadsheet splits pasted text at tabs, in every language.
pub fn write_for_pasting(rows: &[Vec<String>]) -> String {
    let cell = |text: &str| {
        let text = as_plain_text(&text.replace(char::is_control, " "));
        // An opening quotation mark would merge the following cells into this one.
        if text.starts_with('"') { format!("'{text}") } else { text }
    };
    lines(rows, "\t", cell)
}

fn lines(rows: &[Vec<String>], separator: &str, cell: impl Fn(&str) -> String) -> String {
    let line =
        |row: &Vec<String>| row.iter().map(|text| cell(text)).collect::<Vec<_>>().join(separator) + "\r\n";
    rows.iter().map(line).collect()
}

/// A leading apostrophe stops a name from being run as a formula.
fn as_plain_text(text: &str) -> String {
    let is_formula = plain(text).trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{text}") } else { text.to_owned() }
}
