use parity_core::check_digit::{
    Scheme::{self, Ean13, Isbn10, Sum},
    barcode, isbn13_of,
};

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
    assert_eq!((Ean13.multiple_for(&digits("978030640615")), Sum.multiple_for(&[200, 100, 7])), (100, 256));
    assert_eq!(isbn13_of(&[0, 3, 0, 6, 4, 0, 6, 1, 5])[..], digits("9780306406157"));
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

/// Reads a barcode as a scanner does, from the widths of its bars and spaces.
fn scan(stripes: &[bool]) -> Vec<u8> {
    const WIDTHS: [&str; 10] =
        ["3211", "2221", "2122", "1411", "1132", "1231", "1114", "1312", "1213", "3112"];
    const FIRST: [&str; 10] =
        ["LLLLLL", "LLGLGG", "LLGGLG", "LLGGGL", "LGLLGG", "LGGLLG", "LGGGLL", "LGLGLG", "LGLGGL", "LGGLGL"];
    let widths: String = stripes.chunk_by(|one, next| one == next).map(|run| run.len().to_string()).collect();
    assert!(stripes[0]);
    assert_eq!([&widths[..3], &widths[27..32], &widths[56..]], ["111", "11111", "111"]);
    let find =
        |table: [&str; 10], text: &str| table.iter().position(|&known| known == text).map(|at| at as u8);
    let read = |start: usize| {
        let four = &widths[start..start + 4];
        let backwards = || find(WIDTHS, &four.chars().rev().collect::<String>()).unwrap();
        find(WIDTHS, four).map_or_else(|| (backwards(), 'G'), |digit| (digit, 'L'))
    };
    let (rest, sets): (Vec<u8>, String) = (3..27).step_by(4).chain((32..56).step_by(4)).map(read).unzip();
    assert_eq!(&sets[6..], "LLLLLL");
    [vec![find(FIRST, &sets[..6]).unwrap()], rest].concat()
}

#[test]
fn every_barcode_scans_as_its_digits() {
    for data in samples(Ean13) {
        let whole = [&data[..], &[Ean13.check_for(&data)]].concat();
        assert_eq!(scan(&barcode(whole[..].try_into().unwrap())), whole);
    }
}
