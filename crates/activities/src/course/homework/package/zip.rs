//! A zip file without compression.

const VERSION: u16 = 10;
/// The first of January 1980, which is the earliest that a zip can say.
const DATE: u16 = 0x21;

/// Each file is a name and its text.
pub fn stored(files: &[(&str, &str)]) -> Vec<u8> {
    let (mut zip, mut directory) = (Vec::new(), Vec::new());
    for (name, text) in files {
        // These fields stand both before the file and in the directory. The zeros are flags, method and time.
        let mut header = Vec::new();
        push_shorts(&mut header, &[VERSION, 0, 0, 0, DATE]);
        push_longs(&mut header, &[crc32(text.as_bytes()), text.len() as u32, text.len() as u32]);
        push_shorts(&mut header, &[name.len() as u16, 0]);

        directory.extend_from_slice(b"PK\x01\x02");
        push_shorts(&mut directory, &[VERSION]);
        directory.extend_from_slice(&header);
        // No comment, the first disk, and no attributes.
        directory.extend_from_slice(&[0; 10]);
        push_longs(&mut directory, &[zip.len() as u32]);
        directory.extend_from_slice(name.as_bytes());

        for part in [b"PK\x03\x04", &header[..], name.as_bytes(), text.as_bytes()] {
            zip.extend_from_slice(part);
        }
    }
    let (start, count) = (zip.len() as u32, files.len() as u16);
    zip.extend_from_slice(&directory);
    zip.extend_from_slice(b"PK\x05\x06");
    push_shorts(&mut zip, &[0, 0, count, count]);
    push_longs(&mut zip, &[directory.len() as u32, start]);
    push_shorts(&mut zip, &[0]);
    zip
}

fn push_shorts(bytes: &mut Vec<u8>, numbers: &[u16]) {
    numbers.iter().for_each(|number| bytes.extend_from_slice(&number.to_le_bytes()));
}

fn push_longs(bytes: &mut Vec<u8>, numbers: &[u32]) {
    numbers.iter().for_each(|number| bytes.extend_from_slice(&number.to_le_bytes()));
}

fn crc32(bytes: &[u8]) -> u32 {
    const POLYNOMIAL: u32 = 0xedb8_8320;
    let shift = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * POLYNOMIAL);
    !bytes.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift))
}
