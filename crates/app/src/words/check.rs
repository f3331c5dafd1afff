//! What is said in the questions on check digits and sums.

use parity_activities::questions::{
    Answer,
    check::{Data, TEN},
};
use parity_core::check_digit::Scheme;

use super::t;

pub fn ask(data: &Data) -> &'static str {
    match data.scheme {
        Scheme::Ean13 => t!(check::ask_barcode),
        Scheme::Isbn10 => t!(check::ask_isbn),
        Scheme::Sum => t!(check::ask_sum),
    }
}

pub fn rule(data: &Data) -> &'static str {
    match data.scheme {
        Scheme::Ean13 => t!(check::rule_barcode),
        Scheme::Isbn10 => t!(check::rule_isbn),
        Scheme::Sum => t!(check::rule_sum),
    }
}

pub fn instruction(data: &Data) -> &'static str {
    match data.scheme {
        Scheme::Ean13 => t!(check::how_barcode),
        Scheme::Isbn10 => t!(check::how_isbn),
        Scheme::Sum => t!(check::how_sum),
    }
}

pub fn nudge(data: &Data) -> &'static str {
    match data.scheme {
        Scheme::Ean13 => t!(check::nudge_barcode),
        Scheme::Isbn10 => t!(check::nudge_isbn),
        Scheme::Sum => t!(check::nudge_sum),
    }
}

pub fn answer(data: &Data, answer: Answer) -> String {
    if data.scheme == Scheme::Isbn10 && answer == TEN { "X".into() } else { answer.to_string() }
}

/// What stands under each digit, such as "×3".
pub fn weights(data: &Data) -> Vec<String> {
    (0..data.values().len()).map(|place| format!("×{}", data.scheme.weight(place))).collect()
}

/// Each digit times its weight. For a sum they are the bytes.
pub fn products(data: &Data) -> Vec<String> {
    data.scheme.products(data.values()).map(|product| product.to_string()).collect()
}

pub fn working(data: &Data) -> Vec<String> {
    let (total, modulus, check) = (data.total(), data.modulus(), data.solution());
    let sum = &format!("{} = {total}", products(data).join(" + "));
    if data.is_sum() {
        let division = &format!("{total} = {} × {modulus} + {check}", total / modulus);
        return vec![t!(check::add_bytes, sum), t!(check::divide, sum = division, check)];
    }
    let topped_up = &format!("{total} + *{check}* = {}", total + check);
    let mut steps = vec![t!(check::add_products, sum), t!(check::top_up, sum = topped_up, check, modulus)];
    steps.extend((check == TEN).then(|| t!(check::ten_is_x).into()));
    steps
}
