//! Bytes as symbols that survive a link or an e-mail.

/// Base 64's alphabet for addresses.
const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Cuts a run of `from`-bit pieces into `to`-bit ones.
pub(crate) fn regroup(pieces: impl Iterator<Item = u8>, from: u32, to: u32, pad: bool) -> Vec<u8> {
    let (mut cut, mut held, mut bits) = (Vec::new(), 0u32, 0);
    for piece in pieces {
        (held, bits) = (held << from | u32::from(piece), bits + from);
        while bits >= to {
            bits -= to;
            cut.push((held >> bits) as u8);
            held %= 1 << bits;
        }
    }
    cut.extend((pad && bits > 0).then(|| (held << (to - bits)) as u8));
    cut
}

pub(crate) fn to_base_64(text: &str) -> String {
    regroup(text.bytes(), 8, 6, true)
        .into_iter()
        .map(|symbol| char::from(ALPHABET[usize::from(symbol)]))
        .collect()
}

pub(crate) fn from_base_64(symbols: &str) -> Option<String> {
    let value = |symbol: u8| ALPHABET.iter().position(|&known| known == symbol).map(|value| value as u8);
    let values = symbols.bytes().map(value).collect::<Option<Vec<u8>>>()?;
    String::from_utf8(regroup(values.into_iter(), 6, 8, false)).ok()
}

/// A fingerprint of `text` in 20 bits. Links and codes hold it, so it never changes.
pub(crate) fn check_of(text: &str) -> u32 {
    let hash = super::dice::fingerprint(text.as_bytes());
    ((hash ^ hash >> 32) % (1 << 20)) as u32
}
