use parity_core::check_digit::Scheme::{self, Ean13, Isbn10, Sum};

fn digits(text: &str) -> Vec<u8> {
    text.bytes().map(|digit| digit - b'0').collect()
}

/// Tries every check against the rule as standards state it.
fn by_trial(scheme: Scheme, data: &[u8]) -> u8 {
    let passes = |&check: &u8| {
        let whole = [data, &[check]].concat();
        let weighted = |weights: &[usize]| -> usize {
            whole.iter().zip(weights).map(|(&digit, weight)| usize::from(digit) * weight).sum()
        };
        match scheme {
            Ean13 => weighted(&[1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1]) % 10 == 0,
            Isbn10 => weighted(&[10, 9, 8, 7, 6, 5, 4, 3, 2, 1]) % 11 == 0,
            Sum => data.iter().fold(0_u8, |sum, &byte| sum.wrapping_add(byte)) == check,
        }
    };
    (0..=255).find(passes).unwrap()
}

/// The same 500 lists on every run.
fn samples(scheme: Scheme) -> impl Iterator<Item = Vec<u8>> {
    let base = if scheme == Sum { 256 } else { 10 };
    (1..=500_u128).map(move |seed| {
        let number = seed.wrapping_mul(0x9E37_79B9_7F4A_7C15_F39C_C060_5CED_C835);
        let length = scheme.data_length().unwrap_or(1 + seed as usize % 12) as u32;
        (0..length).map(|place| (number / u128::pow(base, place) % base) as u8).collect()
    })
}

#[test]
fn printed_numbers_get_their_check_digits() {
    assert_eq!((Ean13.total(&digits("978030640615")), Ean13.check_for(&digits("978030640615"))), (93, 7));
    assert_eq!(["030640615", "080442957"].map(|text| Isbn10.check_for(&digits(text))), [2, 10]);
    assert_eq!((Sum.total(&[200, 100, 7]), Sum.check_for(&[200, 100, 7])), (307, 51));
    assert!(!Sum.holds(&[]));
}

#[test]
fn every_scheme_agrees_with_trial_and_notices_any_one_wrong_value() {
    for scheme in [Ean13, Isbn10, Sum] {
        for data in samples(scheme) {
            let whole = [&data[..], &[by_trial(scheme, &data)]].concat();
            for place in 0..whole.len() {
                for value in (0..scheme.modulus()).map(|value| value as u8) {
                    let mut changed = whole.clone();
                    changed[place] = value;
                    assert_eq!(scheme.holds(&changed), changed == whole, "{scheme:?} {changed:?}");
                }
            }
        }
    }
}

#[test]
fn each_scheme_misses_just_the_swaps_that_it_is_known_to() {
    for scheme in [Ean13, Isbn10, Sum] {
        for data in samples(scheme) {
            let whole = [&data[..], &[scheme.check_for(&data)]].concat();
            for (left, right) in (0..data.len()).flat_map(|right| (0..right).map(move |left| (left, right))) {
                let mut swapped = whole.clone();
                swapped.swap(left, right);
                let is_missed = match scheme {
                    Ean13 => (right - left) % 2 == 0 || data[left].abs_diff(data[right]) % 5 == 0,
                    Isbn10 => data[left] == data[right],
                    Sum => true,
                };
                assert_eq!(scheme.holds(&swapped), is_missed, "{scheme:?} {swapped:?}");
            }
        }
    }
}
