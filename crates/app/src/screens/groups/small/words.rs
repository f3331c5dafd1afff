use parity_activities::{
    groups::small::{Preset, Progress, Small, View, all_strategies},
    model::typed::coins::letter,
};
use parity_core::strategy::{Reply, Rule, Strategy};

use super::cube::COUNTED_KEY;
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
    match state.score() {
        _ if state.progress() == Progress::Impossible => {
            t!(small::impossible, n = state.strategy().squares())
        }
        _ if state.is_blank() => t!(small::invitation, n = state.strategy().squares()),
        (won, cases) if won == cases => t!(small::wins_all, cases),
        (won, cases) => t!(small::wins_some, won, cases),
    }
}

pub fn task(state: &Small) -> String {
    if state.progress() == Progress::Impossible && state.view == View::Cube {
        return t!(small::badges, key = COUNTED_KEY);
    }
    let need = match state.rule {
        Rule::MustFlip => t!(small::need_must_flip),
        Rule::MayPass => t!(small::need_may_pass),
    };
    sentences(&[t!(small::task), need])
}

pub fn sentence(state: &Small) -> String {
    let strategy = state.strategy();
    if state.is_blank() {
        return task(state);
    }
    let Some((corner, key)) = state.challenge() else { return t!(small::always_a_reply).into() };
    let board = &coins(corner, strategy.squares());
    let boards: &Vec<String> =
        &strategy.options(corner, state.rule).map(|(_, left)| coins(left, strategy.squares())).collect();
    if strategy.can_still_win_from(corner, state.rule) {
        t!(small::not_yet, board, key, boards)
    } else {
        t!(small::warden_wins, board, key, boards)
    }
}

pub fn advice(state: &Small) -> String {
    let strategy = state.strategy();
    match state.progress() {
        Progress::Blank => t!(small::first_step).into(),
        Progress::Unfinished | Progress::Beaten => sentence(state),
        Progress::Impossible => {
            t!(small::proof, key = COUNTED_KEY, n = strategy.squares(), count = strategy.corners().len())
        }
        Progress::Works => t!(small::works).into(),
    }
}

pub fn meaning(strategy: &Strategy, corner: u8) -> String {
    let board = &coins(corner, strategy.squares());
    strategy
        .meaning(corner)
        .map_or_else(|| t!(small::means_nothing, board), |key| t!(small::now_means, board, key))
}

pub fn news(state: &Small) -> String {
    let changed = state.cycled.map(|corner| meaning(state.strategy(), corner));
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
                    "Can 2 coins point to any key? | I see only the coins. *Tap a board* to tell me which square it means. Tap again for the next colour. | of all 16 strategies work, if the flipper must flip.",
                ),
                (
                    "squares=2&meanings=0011",
                    "This strategy wins all 8 cases | *✓ It works!* Every board can reach every colour. | of all 16 strategies work, if the flipper must flip.",
                ),
                (
                    "squares=3&meanings=0212x120",
                    "This strategy wins 19 of 24 cases | The warden wins with *THT* and key *1*. The flipper can leave HHT, TTT or THH, and none means 1. | of all 6,561 strategies work, if the flipper must flip.",
                ),
                (
                    "squares=3&meanings=0212x120&reveal=all",
                    "No strategy works for 3 coins | All 8 boards need exactly *one* neighbour of colour 0. Each board of that colour has 3 neighbours. So we need *8 ÷ 3* of them, which is not a whole number! | of all 6,561 strategies work, if the flipper must flip.",
                ),
                (
                    "squares=4&rule=may-pass",
                    "Can 4 coins point to any key? | I see only the coins. *Tap a board* to tell me which square it means. Tap again for the next colour. | of all 4,294,967,296 strategies work, if the flipper may pass.",
                ),
            ],
        );
    }
}
