use parity_activities::codes::hamming::{Hamming, Tool};
use parity_core::{
    Square,
    hamming::{Verdict, carries_message},
};

use super::circles;
use crate::{
    widgets::puzzle::Reply,
    words::{sentences, t},
};

pub fn length(count: usize) -> String {
    if count.is_power_of_two() { t!(hamming::extended, count) } else { t!(hamming::bits, count) }
}

pub fn headline(state: &Hamming) -> String {
    let now = state.now();
    let fooled = now.errors().is_some_and(|errors| errors.len() > 1);
    match (now.received.verdict(), now.repaired) {
        (_, Some(square)) if state.is_guess_right() => t!(hamming::repaired, square),
        _ if state.hunts_one_error() => t!(hamming::which_is_wrong).into(),
        _ if state.hides_verdict() => t!(hamming::is_one_wrong).into(),
        (Verdict::Intact, Some(_)) if fooled => t!(hamming::repair_went_wrong).into(),
        (Verdict::Intact, Some(square)) => t!(hamming::repaired, square),
        (Verdict::Intact, None) if fooled => t!(hamming::looks_intact).into(),
        (Verdict::Intact, None) if now.is_from_message => t!(hamming::encoded).into(),
        (Verdict::Intact, None) => t!(hamming::intact).into(),
        (Verdict::OneError(square), _) if fooled => t!(hamming::wrongly_blames, square),
        (Verdict::OneError(square), _) => t!(hamming::error_on, square),
        (Verdict::TwoErrors, _) if !now.received.is_extended() => t!(hamming::several_errors).into(),
        (Verdict::TwoErrors, _) => t!(hamming::two_errors).into(),
    }
}

/// What the pupil needs to know, and what a tap does.
pub fn rule(state: &Hamming) -> String {
    let task = match state.tool {
        _ if state.hunts_one_error() => t!(hamming::find_it),
        _ if state.is_hunting() || state.hides_errors() => t!(hamming::noise_struck),
        Tool::Write => t!(hamming::write_it),
        Tool::Damage => t!(hamming::flip_one),
    };
    sentences(&[&t!(hamming::rule, is_circles = circles::fit(state)), task])
}

pub fn explanation(state: &Hamming) -> String {
    let (now, block) = (state.now(), state.now().received);
    let (count, ones) = (now.errors().map_or(0, |errors| errors.len()), block.board().heads().count());
    let (writing, is_circles, groups) =
        (state.tool == Tool::Write, circles::fit(state), block.syndrome().number());
    match (block.verdict(), state.group) {
        _ if writing && state.clicked.is_some_and(|square| !carries_message(square)) => {
            t!(hamming::parity_bit).into()
        }
        (_, Some(group)) => {
            let (ones, is_odd) = (block.board().heads_in(group), group.contains(groups));
            t!(hamming::group_count, group, is_circles, ones, is_odd)
        }
        _ if state.hunts_one_error() && is_circles => t!(hamming::odd_circles, count = groups.count_ones()),
        _ if state.hunts_one_error() => t!(hamming::how_to_find).into(),
        _ if state.hides_verdict() => t!(hamming::look_first).into(),
        (Verdict::Intact, _) if count > 0 => t!(hamming::unnoticed, count),
        (Verdict::Intact, _) if now.repaired.is_some() => t!(hamming::even_again).into(),
        (Verdict::Intact, _) if writing => t!(hamming::parity_bits_follow).into(),
        (Verdict::Intact, _) => t!(hamming::all_even).into(),
        (Verdict::OneError(_), _) if count == 2 => t!(hamming::two_as_one).into(),
        (Verdict::OneError(_), _) if count > 2 => t!(hamming::several_as_one, count),
        (Verdict::OneError(Square::ZERO), _) => t!(hamming::only_zero, ones),
        (Verdict::OneError(square), _) => t!(hamming::odd_groups, square, groups, sum = groups),
        (Verdict::TwoErrors, _) if !block.is_extended() => {
            t!(hamming::past_the_end, square = groups, groups, sum = groups)
        }
        (Verdict::TwoErrors, _) if count > 2 => t!(hamming::cannot_repair, count),
        (Verdict::TwoErrors, _) => t!(hamming::cannot_locate, ones),
    }
}

/// What is said of the bit that was named as the error.
pub fn reply(state: &Hamming) -> Option<Reply> {
    let (square, is_circles) = (state.guess?, circles::fit(state));
    let text = match state.disproving_group() {
        _ if state.is_guess_right() => {
            t!(hamming::found_it, square, groups = square.number(), sum = square.number())
        }
        Some(group) if group.contains(square.number()) => {
            t!(hamming::in_an_even_group, square, group, is_circles)
        }
        Some(group) => t!(hamming::outside_an_odd_group, square, group, is_circles),
        None => t!(hamming::more_than_one).into(),
    };
    Some(Reply::to_answer(state.is_guess_right(), text))
}

pub fn news(state: &Hamming) -> String {
    let clicked = |square: Square| {
        t!(bits::bit_shows, number = square, is_one = state.now().received.board().is_heads(square))
    };
    state.clicked.map(clicked).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::testing::{assert_each, open};

    #[test]
    fn each_link_gets_its_sentences() {
        let say = |link: &str| {
            let state: Hamming = open(link);
            [headline(&state), reply(&state).map_or_else(|| explanation(&state), |reply| reply.text)]
                .join(" | ")
        };
        assert_each(
            say,
            &[
                ("coins=TTTTTTTT&reveal=all", "No bit is wrong | Every group is even, so I see no error."),
                (
                    "coins=TTTTTHTT&reveal=all",
                    "Bit 5 is wrong | The 4s and 1s groups are odd. 4 + 1 = *5*, so bit 5 is wrong.",
                ),
                (
                    "coins=TTTHTHTT&reveal=all",
                    "The code notices two errors | Some groups are odd, but the whole block is even, with 2 ones. One flip cannot do that, and I cannot find two.",
                ),
                (
                    "coins=HTTTTTTT&reveal=all",
                    "Bit 0 is wrong | Every group is even, but the whole block is odd, with 1 one. Only bit 0 does that.",
                ),
                (
                    "coins=000100001000",
                    "More than one bit is wrong | The 8s, 4s and 1s groups are odd. 8 + 4 + 1 = *13*, but there is no bit 13. I cannot repair it.",
                ),
                (
                    "coins=TTTHTTT&reveal=none",
                    "Which bit is wrong? | One circle is odd. Which bit is in that circle and no other?",
                ),
                (
                    "coins=HTHTHHH&reveal=none",
                    "Which bit is wrong? | Two circles are odd. Which bit is in both of them, and not in the third?",
                ),
                (
                    "coins=TTTTTTH&reveal=none",
                    "Which bit is wrong? | All three circles are odd. Which bit is in all three?",
                ),
                (
                    "coins=HTHTHHH&reveal=none&guess=7",
                    "Which bit is wrong? | *✕ Not bit 7.* It is in the 1s circle, which is still even. Look outside it.",
                ),
                (
                    "coins=HTHTHHH&reveal=none&guess=2",
                    "Which bit is wrong? | *✕ Not bit 2.* The 4s circle is odd, so look inside it.",
                ),
            ],
        );
    }
}
