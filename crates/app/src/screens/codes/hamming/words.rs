use parity_activities::codes::hamming::{Hamming, Tool};
use parity_core::{
    Square,
    hamming::{Verdict, carries_message},
};

use crate::{widgets::board::group_count, words::t};

pub fn length(count: usize) -> String {
    if count.is_power_of_two() { t!(hamming::extended, count) } else { t!(hamming::plain, count) }
}

pub fn headline(state: &Hamming) -> String {
    let now = state.now();
    let fooled = now.errors().is_some_and(|errors| errors.len() > 1);
    match (now.received.verdict(), now.repaired) {
        (_, Some(square)) if state.is_guess_right() => t!(hamming::repaired, square),
        _ if state.hunts_one_error() => t!(hamming::which_was_turned).into(),
        _ if state.hides_verdict() => t!(hamming::has_one_turned).into(),
        (Verdict::Intact, Some(_)) if fooled => t!(hamming::repair_went_wrong).into(),
        (Verdict::Intact, Some(square)) => t!(hamming::repaired, square),
        (Verdict::Intact, None) if fooled => t!(hamming::looks_intact).into(),
        (Verdict::Intact, None) => t!(hamming::intact).into(),
        (Verdict::OneError(square), _) if fooled => t!(hamming::wrongly_blames, square),
        (Verdict::OneError(square), _) => t!(hamming::error_on, square),
        (Verdict::TwoErrors, _) => t!(hamming::two_errors).into(),
    }
}

pub fn sentence(state: &Hamming) -> String {
    let (now, block) = (state.now(), state.now().received);
    let (count, heads) = (now.errors().map_or(0, |errors| errors.len()), block.board().heads().count());
    let writing = state.tool == Tool::Write;
    match (block.verdict(), state.group) {
        _ if writing && state.clicked.is_some_and(|square| !carries_message(square)) => {
            t!(hamming::check_coin).into()
        }
        (_, Some(group)) => group_count(block.board(), group),
        _ if state.hunts_one_error() => t!(hamming::find_it).into(),
        _ if state.hides_verdict() => t!(hamming::count_first).into(),
        (Verdict::Intact, _) if count > 0 => t!(hamming::unnoticed, count),
        (Verdict::Intact, _) if now.repaired.is_some() => t!(hamming::even_again).into(),
        (Verdict::Intact, _) if writing => t!(hamming::write_it).into(),
        (Verdict::Intact, _) => t!(hamming::all_even).into(),
        (Verdict::OneError(_), _) if count == 2 => t!(hamming::two_as_one).into(),
        (Verdict::OneError(_), _) if count > 2 && count % 2 == 0 => t!(hamming::even_as_one, count),
        (Verdict::OneError(_), _) if count > 2 => t!(hamming::odd_as_one, count),
        (Verdict::OneError(Square::ZERO), _) => t!(hamming::only_zero, heads),
        (Verdict::OneError(square), _) => t!(hamming::odd_groups_spell, square, groups = square.number()),
        (Verdict::TwoErrors, _) if count > 2 => t!(hamming::cannot_repair, count),
        (Verdict::TwoErrors, _) => t!(hamming::cannot_locate, heads),
    }
}

/// What is said of the coin that was named as the error.
pub fn reply(state: &Hamming) -> Option<String> {
    let square = state.guess?;
    Some(match state.disproving_group() {
        _ if state.is_guess_right() => t!(hamming::found_it, square),
        Some(group) if group.contains(square.number()) => t!(hamming::in_an_even_group, square, group),
        Some(group) => t!(hamming::outside_an_odd_group, square, group),
        None => t!(hamming::more_than_one).into(),
    })
}

pub fn news(state: &Hamming) -> String {
    let clicked = |square: Square| {
        t!(hamming::clicked, square, is_heads = state.now().received.board().is_heads(square))
    };
    state.clicked.map(clicked).unwrap_or_default()
}

pub fn comparison(state: &Hamming) -> &'static str {
    let now = state.now();
    match now.sent {
        None => t!(hamming::what_the_message_is),
        Some(sent) if sent.message().eq(now.received.message()) => t!(hamming::reads_rightly),
        Some(_) => t!(hamming::reads_wrongly),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::testing::{assert_each, open};

    #[test]
    fn each_link_gets_its_sentences() {
        let say = |link: &str| {
            let state: Hamming = open(link);
            [headline(&state), sentence(&state)].join(" | ")
        };
        assert_each(
            say,
            &[
                (
                    "coins=TTTTTTTT&reveal=all",
                    "The block is intact | Every group is even, so the *syndrome* (the block’s checksum) is 0. Turn any coin, or let noise turn one in secret.",
                ),
                (
                    "coins=TTTTTHTT&reveal=all",
                    "The error is on square 5 | The odd groups spell *5*: only that square toggles just the 4s and 1s.",
                ),
                (
                    "coins=TTTHTHTT&reveal=all",
                    "The code detects two errors | Some groups are odd, yet the block has 2 heads, which is even. One error cannot do that. The code cannot tell where they are.",
                ),
                (
                    "coins=HTTTTTTT&reveal=all",
                    "The error is on square 0 | Every group is even, but the block has 1 head, which is odd. Only square 0 does that.",
                ),
            ],
        );
    }
}
