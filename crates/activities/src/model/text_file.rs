//! The text of a file that the user chose.

/// How every zip file starts, a Word or Excel file among them.
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileError {
    Zip,
    TooLarge,
    NotUtf8,
    /// The browser could not read it. It may be a folder.
    Unreadable,
}

/// Which of a file's characters are needed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Needs {
    AllText,
    /// Result codes are ASCII, so the encoding of the text around them does not matter.
    Ascii,
}

pub fn decode(bytes: &[u8], most_bytes: usize, needs: Needs) -> Result<String, FileError> {
    match needs {
        _ if bytes.starts_with(ZIP_SIGNATURE) => Err(FileError::Zip),
        _ if bytes.len() > most_bytes => Err(FileError::TooLarge),
        Needs::AllText => String::from_utf8(bytes.to_vec()).map_err(|_| FileError::NotUtf8),
        // UTF-16 has a zero byte beside each ASCII character.
        Needs::Ascii if bytes.contains(&0) => Err(FileError::NotUtf8),
        Needs::Ascii => Ok(String::from_utf8_lossy(bytes).into_owned()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_gives_its_text_or_the_reason_why_not() {
        let (windows_1252, utf_16) = (b"Zo\xEB,PL3", b"\xFF\xFEP\0L\0");
        assert_eq!(decode("Zoë".as_bytes(), 4, Needs::AllText), Ok("Zoë".into()));
        assert_eq!(decode(windows_1252, 9, Needs::AllText), Err(FileError::NotUtf8));
        assert_eq!(decode(windows_1252, 9, Needs::Ascii), Ok("Zo\u{FFFD},PL3".into()));
        for needs in [Needs::AllText, Needs::Ascii] {
            assert_eq!(decode(utf_16, 9, needs), Err(FileError::NotUtf8));
            assert_eq!(decode(b"PK\x03\x04 and more", 9, needs), Err(FileError::Zip));
            assert_eq!(decode(b"1234567890", 9, needs), Err(FileError::TooLarge));
        }
    }
}
