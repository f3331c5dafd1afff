//! Erases the source locations that a panic would print. They hold the paths of the builder's computer.

use std::ops::Range;

use walrus::{ConstExpr, DataKind, Module, ir::Value};

/// A `core::panic::Location` is four words: its path's address and length, a line and a column.
const LOCATION_BYTES: usize = 16;

pub fn erase(module: &mut Module) {
    let segments: Vec<_> = module.data.iter().map(|segment| segment.id()).collect();
    for id in segments {
        let segment = module.data.get_mut(id);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(address)), .. } = segment.kind {
            erase_in(&mut segment.value, address as usize);
        }
    }
}

/// Zeros keep every other address as it is, and compress to almost nothing.
fn erase_in(data: &mut [u8], data_address: usize) {
    let mut unwanted = Vec::new();
    for (start, record) in data.windows(LOCATION_BYTES).enumerate() {
        if (data_address + start).is_multiple_of(4)
            && let Some(path) = path_of(record, data, data_address)
        {
            unwanted.extend([start..start + LOCATION_BYTES, path]);
        }
    }
    for range in unwanted {
        data[range].fill(0);
    }
}

/// Where in `data` the record's path lies, if the record is a location.
fn path_of(record: &[u8], data: &[u8], data_address: usize) -> Option<Range<usize>> {
    let word =
        |index: usize| u32::from_le_bytes(std::array::from_fn(|byte| record[4 * index + byte])) as usize;
    let [address, length, line, column] = [0, 1, 2, 3].map(word);
    let start = address.checked_sub(data_address)?;
    let path = start..start.checked_add(length)?;
    let text = str::from_utf8(data.get(path.clone())?).ok()?;
    // In a table of strings, the next address would stand where the line does.
    let is_position = (1..data_address).contains(&line) && column > 0;
    (is_position && text.ends_with(".rs") && text.contains(['/', '\\'])).then_some(path)
}

#[cfg(test)]
mod tests {
    use super::erase_in;

    const ADDRESS: u32 = 1 << 20;

    fn data(text: &[u8; 8], record: [u32; 4]) -> Vec<u8> {
        [text.to_vec(), record.map(u32::to_le_bytes).concat(), b"kept".to_vec()].concat()
    }

    fn erased(mut data: Vec<u8>) -> Vec<u8> {
        erase_in(&mut data, ADDRESS as usize);
        data
    }

    #[test]
    fn a_location_and_its_path_are_erased() {
        assert_eq!(erased(data(b"src/a.rs", [ADDRESS, 8, 12, 5])), data(&[0; 8], [0; 4]));
    }

    #[test]
    fn look_alikes_are_kept() {
        for other in [
            data(b"src/a.js", [ADDRESS, 8, 12, 5]),
            data(b"trunk.rs", [ADDRESS, 8, 12, 5]),
            data(b"src/a.rs", [ADDRESS, 8, ADDRESS, 3]),
            data(b"src/a.rs", [ADDRESS, u32::MAX, 12, 5]),
        ] {
            assert_eq!(erased(other.clone()), other);
        }
    }
}
