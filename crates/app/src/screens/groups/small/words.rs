use parity_activities::{
    groups::small::{Preset, Progress, Small, View, all_strategies},
    model::typed::coins::letter,
};
use parity_core::strategy::{Reply, Rule};

use super::ticks;
use crate::words::{faces, sentences, t};

pub fn coins(corner: u8, squares: u8) -> String {
    faces::written(&(0..squares).map(|square| letter(corner >> square & 1 == 1)).collect::<String>())
}

pub fn reply(reply: Option<Reply>) -> String {
    match reply {
        Some(Reply::Turn(square)) => t!(small::flip, square),
        Some(Reply::Pass) => t!(small::pass).into(),
        None => t!(small::lost).into(),
    }
}

pub fn preset(preset: Preset) -> &'static str {
    match preset {
        Preset::Xor => t!(small::xor),
        Preset::SameOrDifferent => t!(small::same),
        Preset::OddOneOut => t!(small::odd_one_out),
        Preset::Modulo => t!(small::modulo),
    }
}

pub fn about(preset: Preset, squares: u8) -> &'static str {
    match preset {
        Preset::Xor if squares == 3 => t!(small::xor_about_three),
        Preset::Xor => t!(small::xor_about),
        Preset::SameOrDifferent => t!(small::same_about),
        Preset::OddOneOut => t!(small::odd_one_out_about),
        Preset::Modulo => t!(small::modulo_about),
    }
}

pub fn headline(state: &Small) -> String {
    let n = state.strategy().squares();
    match (state.progress(), state.score()) {
        (Progress::Impossible, _) => t!(small::impossible, n),
        (Progress::Blank | Progress::Unfinished, _) => t!(small::invitation, n),
        (Progress::Works, (_, cases)) => t!(small::wins_all, cases),
        (Progress::Beaten, (won, cases)) => t!(small::wins_some, won, cases),
    }
}

pub fn task(state: &Small) -> &'static str {
    if state.progress() == Progress::Impossible { t!(small::blue) } else { t!(small::task) }
}

pub fn need(state: &Small) -> &'static str {
    match state.rule {
        Rule::MustFlip => t!(small::need_must_flip),
        Rule::MayPass => t!(small::need_may_pass),
    }
}

pub fn sentence(state: &Small) -> String {
    match state.progress() {
        Progress::Impossible => t!(small::proof).into(),
        Progress::Works => t!(small::always_a_reply).into(),
        _ => defeat(state).unwrap_or_else(|| need(state).into()),
    }
}

fn defeat(state: &Small) -> Option<String> {
    let (strategy, (corner, key)) = (state.strategy(), state.certain_defeat()?);
    let board = &coins(corner, strategy.squares());
    let boards: &Vec<String> =
        &strategy.options(corner, state.rule).map(|(_, left)| coins(left, strategy.squares())).collect();
    Some(t!(small::warden_wins, board, key, boards))
}

pub fn advice(state: &Small) -> String {
    let has_places = state.view == View::Cube && state.strategy().squares() < 4;
    match state.progress() {
        Progress::Impossible if state.view == View::Cube => t!(small::proof).into(),
        Progress::Works => t!(small::works).into(),
        _ => defeat(state).unwrap_or_else(|| {
            sentences(&[t!(small::first_step), if has_places { "" } else { t!(small::tap_again) }])
        }),
    }
}

/// What a screen reader says of a board. Its badge follows.
pub fn meaning(state: &Small, corner: u8) -> String {
    let board = &coins(corner, state.strategy().squares());
    let meaning = state
        .strategy()
        .meaning(corner)
        .map_or_else(|| t!(small::means_nothing, board), |key| t!(small::now_means, board, key));
    sentences(&[&meaning, &ticks::badge(state, corner)])
}

pub fn news(state: &Small) -> String {
    let changed = state.changed.map(|corner| meaning(state, corner));
    let search = state.search.as_ref().filter(|search| search.is_done());
    let found = search.map(|search| t!(small::found, count = search.found.len()));
    sentences(&[&changed.unwrap_or_default(), &found.unwrap_or_default(), &advice(state)])
}

pub fn out_of(state: &Small) -> String {
    let count = all_strategies(state.strategy().squares());
    match state.rule {
        Rule::MustFlip => t!(small::out_of_must_flip, count),
        Rule::MayPass => t!(small::out_of_may_pass, count),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::testing::{assert_each, open};

    #[test]
    fn each_link_gets_its_sentences() {
        let say = |link: &str| {
            let state: Small = open(link);
            [headline(&state), advice(&state), out_of(&state)].join(" | ")
        };
        assert_each(
            say,
            &[
                (
                    "squares=2",
                    "Invent a code for 2 coins | When I see each board, which coin should I look under? *Tap a ?* to tell me. | of all 16 codes work, if the flipper must flip.",
                ),
                (
                    "squares=2&meanings=0011",
                    "This code wins all 8 cases | *✓ It works!* You can always send me to the key. | of all 16 codes work, if the flipper must flip.",
                ),
                (
                    "squares=3&meanings=0212x120",
                    "Invent a code for 3 coins | The warden wins with *THT* and key *1*. The flipper can leave HHT, TTT or THH, and none means 1. | of all 6,561 codes work, if the flipper must flip.",
                ),
                (
                    "squares=3&meanings=0212x120&reveal=all",
                    "Why no code works for 3 coins | *Tap boards* to make them blue. Each flip that leads to blue gives a dot. | of all 6,561 codes work, if the flipper must flip.",
                ),
                (
                    "squares=4&rule=may-pass",
                    "Invent a code for 4 coins | When I see each board, which coin should I look under? *Tap a ?* to tell me. Tap again for the next square. | of all 4,294,967,296 codes work, if the flipper may pass.",
                ),
            ],
        );
    }
}
