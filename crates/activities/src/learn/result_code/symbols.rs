//! The 32 symbols that a result code is written in, and how bytes and numbers are packed into them.

use base32::Alphabet::Crockford;

/// Crockford's base 32: no I, L, O or U, so no code holds the prefix or is easily misread.
pub const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// Five bits a symbol.
pub(super) fn to_symbols(bytes: &[u8]) -> Vec<u8> {
    base32::encode(Crockford, bytes).chars().filter_map(symbol_value).collect()
}

/// Returns `None` unless [`to_symbols`] could have written them.
pub(super) fn from_symbols(symbols: &[u8]) -> Option<Vec<u8>> {
    let text: String = symbols.iter().map(|&value| char::from(ALPHABET[usize::from(value)])).collect();
    base32::decode(Crockford, &text).filter(|bytes| to_symbols(bytes) == symbols)
}

/// Four bits a symbol, lowest first. The fifth bit says that more follow.
pub(super) fn push_number(symbols: &mut Vec<u8>, mut number: u32) {
    while number >= 16 {
        symbols.push(16 | (number % 16) as u8);
        number /= 16;
    }
    symbols.push(number as u8);
}

pub(super) fn take_number(symbols: &mut impl Iterator<Item = u8>) -> Option<u32> {
    let mut number = 0;
    for shift in (0..32).step_by(4) {
        let symbol = symbols.next()?;
        number |= u32::from(symbol % 16) << shift;
        if symbol < 16 {
            return Some(number);
        }
    }
    None
}

/// What may stand between symbols. E-mail wraps lines with "=", and quotes them with ">". A CSV file
/// may hold a group in each cell.
pub fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || "->=._,;/|\"".contains(symbol)
}

pub fn symbol_value(symbol: char) -> Option<u8> {
    let symbol = match symbol.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    ALPHABET.iter().position(|&known| char::from(known) == symbol).map(|value| value as u8)
}
