//! The text in a form's export that comes as a zip file: Google's zipped CSV, or Microsoft's workbook.

use std::io::{Cursor, Read};

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use zip::{CompressionMethod, ZipArchive};

use crate::model::text_file::{self, FileError, Needs};

/// The text of a file, or of the tables inside it. `most_bytes` limits both.
pub fn text_of_export(bytes: &[u8], most_bytes: usize) -> Result<String, FileError> {
    match text_file::decode(bytes, most_bytes, Needs::Ascii) {
        Err(FileError::Zip) if bytes.len() > most_bytes => Err(FileError::TooLarge),
        Err(FileError::Zip) => unzipped(bytes, most_bytes),
        text => text,
    }
}

fn unzipped(bytes: &[u8], mut room: usize) -> Result<String, FileError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| FileError::Zip)?;
    let mut texts = Vec::new();
    for index in 0..archive.len() {
        // The zip crate's own inflating would add a compressor to the download.
        let mut file = archive.by_index_raw(index).map_err(|_| FileError::Zip)?;
        let name = file.name().to_ascii_lowercase();
        let is_cells = name == "xl/sharedstrings.xml" || name.starts_with("xl/worksheets/sheet");
        let is_table = [".csv", ".tsv", ".txt"].iter().any(|end| name.ends_with(end));
        if !(is_cells || is_table) || name.starts_with("__macosx/") {
            continue;
        }
        let mut content = Vec::new();
        file.read_to_end(&mut content).map_err(|_| FileError::Zip)?;
        if file.compression() != CompressionMethod::Stored {
            content = decompress_to_vec_with_limit(&content, room).map_err(|error| match error.status {
                TINFLStatus::HasMoreOutput => FileError::TooLarge,
                _ => FileError::Zip,
            })?;
        }
        let text = text_file::decode(&content, room, Needs::Ascii)?;
        room -= content.len();
        texts.push(if is_cells { text_cells(&text) } else { text });
    }
    if texts.is_empty() { Err(FileError::Zip) } else { Ok(texts.join("\n")) }
}

/// A line for each piece of text in a part of a workbook. Codes have no character that XML escapes.
fn text_cells(xml: &str) -> String {
    let text = |piece| str::split_once(piece, '>').filter(|(tag, _)| tag.split(' ').next() == Some("t"));
    xml.split('<').filter_map(text).flat_map(|(_, text)| [text, "\n"]).collect()
}
