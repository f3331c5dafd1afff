//! Numbers as other languages write them.

/// The zero of each script's decimal digits. Unicode puts the other nine straight after it.
const ZEROS: [u32; 64] = [
    0x660, 0x6F0, 0x7C0, 0x966, 0x9E6, 0xA66, 0xAE6, 0xB66, 0xBE6, 0xC66, 0xCE6, 0xD66, 0xDE6, 0xE50, 0xED0,
    0xF20, 0x1040, 0x1090, 0x17E0, 0x1810, 0x1946, 0x19D0, 0x1A80, 0x1A90, 0x1B50, 0x1BB0, 0x1C40, 0x1C50,
    0xA620, 0xA8D0, 0xA900, 0xA9D0, 0xA9F0, 0xAA50, 0xABF0, 0x104A0, 0x10D30, 0x11066, 0x110F0, 0x11136,
    0x111D0, 0x112F0, 0x11450, 0x114D0, 0x11650, 0x116C0, 0x11730, 0x118E0, 0x11950, 0x11C50, 0x11D50,
    0x11DA0, 0x16A60, 0x16AC0, 0x16B50, 0x1D7CE, 0x1D7D8, 0x1D7E2, 0x1D7EC, 0x1D7F6, 0x1E140, 0x1E2F0,
    0x1E950, 0x1FBF0,
];

/// The digit from 0 to 9 that another script's digit stands for.
pub(super) fn plain_digit(symbol: char) -> Option<char> {
    ZEROS.iter().find_map(|&zero| char::from_digit(u32::from(symbol).checked_sub(zero)?, 10))
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The "3" of "3.0" or "3.00", where `mark` is the decimal mark.
pub(super) fn whole_part(number: &str, mark: char) -> Option<&str> {
    let (whole, fraction) = number.split_once(mark)?;
    (is_digits(whole) && matches!(fraction, "0" | "00")).then_some(whole)
}

/// Rewrites "1,0;0,0" as "1.0;0.0", if every comma between digits is a spreadsheet's decimal mark.
///
/// Where each pair could as well be a row of two numbers, the first pair is the error.
pub(super) fn with_decimal_points(lines: &[&str]) -> Result<Vec<String>, String> {
    let (mut pairs, mut across) = (Vec::new(), 0);
    for line in lines {
        let cells = line.split([' ', '\t', ';', '|', '"']).map(|cell| cell.trim_matches(','));
        let cells: Vec<&str> = cells.filter(|cell| !cell.is_empty()).collect();
        across = across.max(cells.len());
        pairs.extend(cells.into_iter().filter(|cell| cell.contains(',')));
    }
    let are_decimals = pairs.iter().all(|pair| whole_part(pair, ',').is_some());
    match (pairs.first().filter(|_| are_decimals), across, lines.len()) {
        // One or two rows of two are an ordinary small table.
        (None, ..) | (_, 1, ..=2) => Ok(lines.iter().map(|&line| line.into()).collect()),
        (Some(&pair), 1, _) | (Some(&pair), 2, 1) => Err(pair.into()),
        _ => Ok(lines.iter().map(|line| with_points(line)).collect()),
    }
}

fn with_points(line: &str) -> String {
    let is_digit_at = |index: usize| line.as_bytes().get(index).is_some_and(u8::is_ascii_digit);
    let is_between_digits = |index: usize| index > 0 && is_digit_at(index - 1) && is_digit_at(index + 1);
    line.char_indices()
        .map(|(index, symbol)| if symbol == ',' && is_between_digits(index) { '.' } else { symbol })
        .collect()
}
