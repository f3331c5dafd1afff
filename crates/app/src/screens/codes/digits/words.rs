//! The heading, the rabbit's replies, and why a number was refused.

use parity_activities::{
    codes::digits::{
        Digits, Reveal, symbol,
        typed::{MOST_BYTES, NumberError},
    },
    model::{Named, typed::LENGTH_LIMIT},
};
use parity_core::check_digit::Scheme;

use crate::{
    widgets::puzzle::Reply,
    words::{quoted, sentences, t},
};

pub fn check_name(scheme: Scheme) -> &'static str {
    if scheme == Scheme::Sum { t!(digits::checksum) } else { t!(digits::check_digit) }
}

pub fn heading(state: &Digits) -> (&'static str, String) {
    let (kind, is_sum) = (state.number.scheme.name(), state.number.scheme == Scheme::Sum);
    match state.reveal {
        Reveal::All if is_sum => (t!(digits::fool_the_sum), t!(digits::tap_a_byte).into()),
        Reveal::All => (t!(digits::type_a_book), t!(digits::tap_a_digit).into()),
        _ if is_sum => (t!(digits::find_the_sum), t!(digits::rule, kind)),
        _ if state.has_check() => (t!(digits::test_the_digit), t!(digits::rule, kind)),
        _ => (t!(digits::find_the_digit), t!(digits::rule, kind)),
    }
}

pub fn reply(state: &Digits) -> Reply {
    let (scheme, values) = (state.number.scheme, state.values());
    let (total, modulus, needed) = (scheme.total(&state.data()), scheme.modulus(), &state.needed());
    let last = &symbol(scheme, values[values.len() - 1]);
    let is_waiting = state.draft.as_ref().is_some_and(|draft| draft.is_waiting) && scheme != Scheme::Sum;
    Reply::remark(match (state.verdict(), state.reveal) {
        _ if state.is_fooled() => {
            return Reply::to_answer(true, sentences(&[t!(digits::fooled), &why_fooled(state)]));
        }
        (Some(true), _) if state.is_tampered() => t!(digits::passes_now).into(),
        (Some(false), _) if state.is_tampered() && state.number.holds() => {
            sentences(&[&t!(digits::caught, needed, last), &what_next(state)])
        }
        _ if is_waiting && !state.is_tampered() => t!(digits::keep_typing).into(),
        (Some(false), _) => t!(digits::wrong_number, needed, last),
        (Some(true), _) => sentences(&[&t!(digits::agrees, needed), t!(digits::fool_me)]),
        (None, Reveal::None) => t!(digits::try_first).into(),
        (None, Reveal::Sum) if scheme == Scheme::Sum => t!(digits::what_is_left, total, modulus),
        (None, Reveal::Sum) => t!(digits::how_far, total, modulus),
        (None, Reveal::All) if scheme == Scheme::Sum => {
            sentences(&[&t!(digits::found_sum, total, needed), t!(digits::fool_me)])
        }
        (None, Reveal::All) => {
            let ten = if needed == "X" { t!(digits::ten) } else { "" };
            // A whole number with a digit left out would also come here.
            let last =
                if state.draft.is_some() { t!(digits::took_it_as_missing) } else { t!(digits::fool_me) };
            sentences(&[&t!(digits::found_digit, total, needed), ten, last])
        }
    })
}

fn why_fooled(state: &Digits) -> String {
    let printed = state.number.whole();
    match (state.swapped(), state.number.scheme) {
        (None, _) => t!(digits::cancel_out).into(),
        (Some(_), Scheme::Sum) => t!(digits::any_order).into(),
        (Some(place), _) => t!(digits::five_apart, first = printed[place], second = printed[place + 1]),
    }
}

fn what_next(state: &Digits) -> String {
    let number = &state.number;
    let changes = state.values().iter().zip(number.whole()).filter(|&(&now, printed)| now != printed).count();
    match (state.swapped(), number.swaps().len() - state.tried.len()) {
        (None, _) if changes == 1 => t!(digits::one_change).into(),
        (None, _) => t!(digits::make_them_cancel).into(),
        (_, count @ 1..) => t!(digits::swaps_left, count),
        _ if number.scheme == Scheme::Isbn10 => t!(digits::never_missed).into(),
        _ if state.tried.iter().any(|&place| number.misses_swap(place)) => t!(digits::starred).into(),
        _ => t!(digits::none_missed).into(),
    }
}

pub fn refusal(error: &NumberError) -> String {
    match error {
        NumberError::TooLong => t!(typing::too_long, limit = LENGTH_LIMIT),
        NumberError::NoDigits => t!(digits::no_digits).into(),
        NumberError::NotADigit(found) => t!(digits::not_a_digit, found = &quoted(found)),
        NumberError::Rounded(found) => t!(digits::rounded, found = &quoted(found)),
        NumberError::List => t!(digits::has_commas).into(),
        NumberError::MisplacedTen => t!(digits::misplaced_ten).into(),
        &NumberError::Count(count, scheme) => sentences(&[
            &t!(digits::counted, count),
            &t!(digits::lengths, kind = scheme.map_or("either", Scheme::name)),
        ]),
        NumberError::NoBytes => t!(digits::no_bytes).into(),
        NumberError::NotAByte(found) => t!(digits::not_a_byte, found = &quoted(found)),
        NumberError::NotWhole(found) => t!(typing::not_whole, found = &quoted(found)),
        NumberError::Negative(found) => t!(digits::negative, found = &quoted(found)),
        NumberError::TooLarge(found) => t!(digits::too_large, found = &quoted(found)),
        NumberError::UnclearComma(found) => t!(digits::unclear_comma, found = &quoted(found)),
        &NumberError::MissingByte(place) => t!(digits::missing_byte, place),
        &NumberError::TooManyBytes(count) => t!(digits::too_many_bytes, count, limit = MOST_BYTES),
    }
}

#[cfg(test)]
mod tests {
    use parity_activities::model::{Activity, dice::Dice, link::Params};

    use super::*;
    use crate::{
        screens::ScreenView,
        words::{
            refusals,
            testing::{assert_each, open},
        },
    };

    #[test]
    fn the_rabbit_says_what_it_worked_out_and_why_it_was_fooled() {
        assert_each(
            |link| reply(&open(&format!("digits={link}"))).text,
            &[
                ("978030640615", "Try it on paper first. Then I will add them up."),
                ("978030640615&reveal=sum", "The total is 93. How far is it up to a multiple of 10?"),
                (
                    "080442957&reveal=all",
                    "The total is 199, so the check digit is *X*. X stands for ten. Try to fool me!",
                ),
                ("200,100,7&reveal=all", "The total is 307, so the checksum is *51*. Try to fool me!"),
                ("9780306406157", "I get *7* too, so all looks well. Try to fool me!"),
                (
                    "9780306406158",
                    "*Something is wrong.* I get 7, not 8. I cannot tell which digit is wrong.",
                ),
                (
                    "9780306406158&changed=9780306406157",
                    "Now it matches. But other changes would match too, so it may not be the real number.",
                ),
                (
                    "9780306406157&changed=9781306406157",
                    "*Caught!* I get 4, not 7. One change never gets past me. Try two, or a swap.",
                ),
                ("9780306406157&changed=9781306406154", "*✓ You fooled me.* Your changes cancel out."),
                ("9780306406157&swapped=0", "*Caught!* I get 3, not 7. There are 11 more swaps to try."),
                (
                    "9780306406157&swapped=9",
                    "*✓ You fooled me.* I miss a swap of neighbours that differ by 5, like 6 and 1.",
                ),
                (
                    "0306406152&swapped=0&tried=1,2,3,4,5,6,7,8",
                    "*Caught!* I get X, not 2. An ISBN-10 catches every swap, in any book.",
                ),
                (
                    "200,100,7&swapped=1&reveal=all",
                    "*✓ You fooled me.* Bytes have the same total in any order.",
                ),
            ],
        );
    }

    #[test]
    fn a_refused_link_names_its_cause() {
        assert_each(
            |link| {
                let error = Digits::open(&Params::parse(link), &mut Dice::new(1)).unwrap_err();
                refusals::link(&error, Digits::explain).split_once("”. ").unwrap().1.into()
            },
            &[
                (
                    "kind=ean13&digits=0306406152",
                    "That is 10 digits. An EAN-13 has 13, or 12 without its check digit.",
                ),
                (
                    "digits=1",
                    "That is 1 digit. A book’s number has 13 or 10, or one fewer without its check digit.",
                ),
                ("kind=sum&digits=1,256", "“256” is too large. A byte is a whole number from 0 to 255."),
            ],
        );
    }
}
