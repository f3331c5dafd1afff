use parity_activities::{
    codes::hamming,
    groups::{
        small::{self, Preset, works_with_passing},
        trick::{Action, Actor, Role, Stage, Trick},
    },
    model::{Direction, DynActivity, Named, Undoable, link::Shown},
};
use parity_core::{hamming::Verdict, strategy::Rule};

use crate::support::{opened, reloaded};

#[test]
fn presets_score_as_the_mathematics_says() {
    for (preset, squares, must_flip, may_pass) in [
        (Preset::Xor, 2, true, true),
        (Preset::Xor, 3, false, true),
        (Preset::Xor, 4, true, true),
        (Preset::SameOrDifferent, 2, false, true),
        (Preset::OddOneOut, 3, false, true),
        (Preset::Modulo, 2, true, true),
    ] {
        let works = |rule| preset.strategy(squares).defeats(rule).count() == 0;
        assert_eq!((works(Rule::MustFlip), works(Rule::MayPass)), (must_flip, may_pass), "{preset:?}");
    }
    let mut small = opened!(Small, "show=small&squares=4");
    small.reduce(small::Action::Preset(Preset::Modulo));
    assert_eq!(small.score(), (56, 64));
    let (corner, key) = small.challenge().unwrap();
    assert!((0..4).all(|square| small.strategy().meaning(corner ^ 1 << square) != Some(key)));
}

#[test]
fn a_small_board_is_judged_only_once_its_blanks_cannot_matter() {
    let mut small = opened!(Small, "show=small&meanings=x0xx");
    assert_eq!((small.verdict(0), small.certain_defeat()), (None, None));
    small.reduce(small::Action::Toggle(2, 0));
    assert_eq!((small.verdict(0), small.certain_defeat()), (Some(false), Some((0, 1))));
    small.reduce(small::Action::Toggle(2, 1));
    assert_eq!([0, 1, 2, 3].map(|corner| small.verdict(corner)), [Some(true), None, None, Some(true)]);
    small.reduce(small::Action::Toggle(2, 1));
    assert_eq!(small.strategy().meaning(2), None);
}

#[test]
fn the_search_goes_in_slices_and_follows_the_rule() {
    let mut small = opened!(Small, "show=small&squares=4&reveal=all");
    small.reduce(small::Action::Rule(Rule::MayPass));
    assert!(!small.search.as_ref().unwrap().is_done());
    while !small.search.as_ref().unwrap().is_done() {
        small.reduce(small::Action::SearchOn);
    }
    assert_eq!(
        small.search.as_ref().unwrap().found.len(),
        small.strategy().completions(Rule::MayPass).count()
    );
    small.reduce(small::Action::Reveal(Shown::None));
    assert_eq!(small.search, None);
}

#[test]
fn only_known_sizes_are_claimed_for_passing() {
    let claimed =
        |answer| (2..=64).filter(|&squares| works_with_passing(squares) == Some(answer)).collect::<Vec<u8>>();
    assert_eq!(claimed(true), [2, 3, 4, 7, 8, 15, 16, 31, 32, 63, 64]);
    assert_eq!(claimed(false), [5, 6, 9, 10]);
}

#[test]
fn noise_is_repaired_only_when_it_is_one_error() {
    for length in hamming::LENGTHS {
        let mut state = opened!(Hamming, "show=code");
        state.reduce(hamming::Action::Length(length));
        for count in [1, 2, 3].repeat(20) {
            state.reduce(hamming::Action::Noise(count));
            assert_eq!(state.now().errors().unwrap().len(), usize::from(count));
            assert_eq!(state.now().received.verdict() == Verdict::TwoErrors, count == 2 && length % 2 == 0);
            state.reduce(hamming::Action::Repair);
            assert_eq!(state.now().errors().unwrap().is_empty(), count == 1);
            assert_eq!(opened!(Hamming, &state.link()).now(), state.now());
        }
    }
}

#[test]
fn one_secret_error_is_kept_from_the_link_and_only_its_own_coin_changes_anything() {
    for length in hamming::LENGTHS {
        let mut state = opened!(Hamming, "show=code");
        state.reduce(hamming::Action::Length(length));
        let sent = state.now().received;
        state.reduce(hamming::Action::Noise(1));
        assert!(state.reveal == Shown::None && !state.link().contains("sent"));
        let received = state.now().received;
        for square in sent.board().size().squares().skip(length % 2) {
            let mut state = opened!(Hamming, &state.link());
            state.reduce(hamming::Action::Click(square));
            let is_right = received.turned(square) == sent;
            assert_eq!(state.now().received, if is_right { sent } else { received });
            assert_eq!(opened!(Hamming, &state.link()).is_guess_right(), is_right);
            if !is_right {
                let group = state.disproving_group().unwrap();
                assert_eq!(
                    group.contains(square.number()),
                    received.board().heads_in(group).is_multiple_of(2)
                );
            }
        }
    }
    let released = opened!(Hamming, "show=code&coins=HTHTHHH&sent=HTHTHTH&noise=yes&reveal=none");
    assert_eq!(released.link_to_share(), "show=code&coins=HTHTHHH&noise=yes&reveal=none");
}

#[test]
fn a_bare_link_and_each_new_hunt_hide_one_error_that_makes_a_group_odd() {
    let mut state = opened!(Hamming, "show=code");
    assert!(state.hunts_one_error() && hamming::length(&state.now().received) == 7);
    for length in hamming::LENGTHS.repeat(30) {
        state.reduce(hamming::Action::Reveal(Shown::All));
        state.reduce(hamming::Action::Hunt(length));
        assert!(state.hunts_one_error() && !state.link().contains("sent"));
        assert_eq!(hamming::length(&state.now().received), length);
        assert_ne!(state.single_error().unwrap().number(), 0);
    }
    let released = opened!(Hamming, "show=code&reveal=all");
    assert_eq!((hamming::length(&released.now().received), released.tool), (16, hamming::Tool::Write));
}

#[test]
fn a_message_is_encoded_into_the_even_block() {
    assert_eq!(opened!(Hamming, "show=code&message=1101").link(), "show=code&coins=THTHTHTH&reveal=all");
    for (message, block) in [(11, 16), (26, 32), (57, 64)] {
        assert_eq!(
            hamming::length(
                &opened!(Hamming, &format!("show=code&message={}", "H".repeat(message))).now().received
            ),
            block
        );
    }
}

fn play_rightly(trick: &mut Undoable<Trick>) {
    let round = *trick.round();
    match round.stage {
        Stage::Flipper => trick.reduce(Action::Click(round.start.flip_for(round.key))),
        Stage::Guesser => trick.reduce(Action::Click(round.coins().checksum())),
        _ => {}
    }
    trick.reduce(Action::Finish(round.stage));
}

#[test]
fn every_cast_finds_the_key_and_the_address_never_changes_with_the_secrets() {
    for cast in 0..8 {
        let mut trick = opened!(Trick, "show=trick");
        for &role in Role::ALL {
            trick.reduce(Action::Cast(role, Actor::ALL[cast >> role.index() & 1]));
        }
        let address = trick.link();
        assert!(!address.contains("key") && !address.contains("HT"));
        while trick.round().stage != Stage::Debrief {
            assert_eq!(trick.link(), address);
            assert_eq!(reloaded(&trick).timeline(), trick.timeline());
            play_rightly(&mut trick);
        }
        assert_eq!(
            (trick.round().guess, trick.round().flipper_error(), trick.round().guesser_error()),
            (Some(trick.round().key), 0, 0)
        );
    }
}

#[test]
fn the_flipper_turns_exactly_one_coin() {
    let mut trick = opened!(Trick, "show=trick&flipper=person&stage=flipper&start=TTTT&key=3");
    trick.reduce(Action::Finish(Stage::Flipper));
    assert!(trick.refused);
    trick.round().start.size().squares().take(3).for_each(|square| trick.reduce(Action::Click(square)));
    assert_eq!((trick.round().coins().heads().count(), trick.round().flipper_error()), (1, 1));
}

#[test]
fn no_one_press_destroys_a_round_and_undo_never_shows_the_guesser_the_key() {
    let mut trick = opened!(Trick, "show=trick&guesser=person");
    let set_up = *trick.round();
    trick.reduce(Action::Cast(Role::Warden, Actor::Person));
    assert_eq!(*trick.round(), set_up);
    trick.reduce(Action::Shuffle);
    while trick.round().stage != Stage::Guesser {
        play_rightly(&mut trick);
    }
    let guessing = *trick.round();
    for resizes in [false, true] {
        if resizes {
            trick.reduce(Action::Resize(guessing.start.size()));
        }
        trick.undo_or_redo(Direction::Undo);
        assert_eq!(*trick.round(), guessing);
    }
}
