//! The amounts that a move may take, as text: "1, 3 or 4", or "1-3".

use parity_core::{grundy::Takes, nim::Position};

use super::{AND, cells, is_too_long, piles::NUMBERS, plain, replace_between_numbers, table::Table};

const OR: [&str; 9] = ["or", "o", "ó", "u", "або", "чи", "أو", "او", "或"];
const TO: [&str; 9] = ["to", "..", "~", "a", "до", "إلى", "الى", "到", "至"];

#[derive(Clone, Debug, PartialEq)]
pub enum TakesError {
    Empty,
    /// It is neither an amount within a pile's size nor a rising range of them.
    Unreadable(String),
    TooMany(usize),
}

pub fn read(text: &str) -> Result<Takes, TakesError> {
    if is_too_long(text) {
        return Err(TakesError::Unreadable(text.into()));
    }
    let text = plain(text).to_ascii_lowercase();
    let lines: Vec<&str> = text.lines().filter(|line| !cells::is_blank(line)).collect();
    let rows: Vec<&str> = Table::read(&lines, &NUMBERS).rows.iter().map(|row| row.values).collect();
    let text = replace_between_numbers(&rows.join("\n"), &[&AND[..], &OR].concat(), " ");
    let text = replace_between_numbers(&text, &TO, "-");
    let text = text.split('-').map(str::trim).collect::<Vec<_>>().join("-");
    let words = text.trim_end_matches('.').split(|symbol| " \t\n,;|{}()[]\"".contains(symbol));
    let mut is_allowed = [false; Position::LARGEST_PILE as usize + 1];
    for word in words.filter(|word| !["", "or", "and", "take"].contains(word)) {
        let (lowest, highest) = word.split_once('-').unwrap_or((word, word));
        let range = amount(lowest).zip(amount(highest)).filter(|(lowest, highest)| lowest <= highest);
        let (lowest, highest) = range.ok_or_else(|| TakesError::Unreadable(word.into()))?;
        is_allowed[lowest..=highest].fill(true);
    }
    let amounts: Vec<u16> =
        (1..=Position::LARGEST_PILE).filter(|&take| is_allowed[usize::from(take)]).collect();
    Takes::new(&amounts).ok_or(if amounts.is_empty() {
        TakesError::Empty
    } else {
        TakesError::TooMany(amounts.len())
    })
}

fn amount(text: &str) -> Option<usize> {
    let is_plain = text.starts_with(|first: char| matches!(first, '1'..='9'));
    text.parse().ok().filter(|&take| is_plain && take <= Position::LARGEST_PILE.into())
}

pub fn write(takes: &Takes, separator: &str) -> String {
    takes.amounts().iter().map(u16::to_string).collect::<Vec<_>>().join(separator)
}
