use parity_activities::groups::{
    board::Tool,
    trick::{Role, Round, Stage},
};

use crate::words::t;

/// The roles' names, in the order of [`Role`].
pub fn roles() -> [&'static str; 3] {
    [t!(trick::warden), t!(trick::flipper), t!(trick::guesser)]
}

/// The button that ends the stage.
pub fn next(round: &Round) -> &'static str {
    match round.stage {
        Stage::Warden if round.is_person(Role::Warden) => t!(trick::call_flipper),
        Stage::Warden => t!(trick::start_round),
        Stage::CoverForFlipper | Stage::CoverForGuesser => t!(trick::uncover),
        Stage::Flipper => t!(trick::call_guesser),
        Stage::Guesser if round.is_person(Role::Guesser) => t!(trick::look_under),
        Stage::Guesser => t!(trick::ask_guesser),
        Stage::Debrief => t!(trick::new_round),
        Stage::Remote => t!(trick::start_here),
    }
}

/// What the character who is playing says.
pub fn line(round: &Round) -> String {
    match (round.stage, round.guess) {
        (Stage::Warden, _) if round.is_person(Role::Warden) => t!(trick::says_your_turn),
        (Stage::Warden, _) => t!(trick::says_hidden),
        (Stage::CoverForFlipper | Stage::Flipper, _) if round.is_person(Role::Flipper) => {
            t!(trick::says_one_coin)
        }
        (Stage::CoverForFlipper | Stage::Flipper, _) => t!(trick::says_watch),
        (Stage::CoverForGuesser, _) => t!(trick::says_no_talking),
        (Stage::Guesser | Stage::Remote, _) => t!(trick::says_blindfold_off),
        (Stage::Debrief, Some(guess)) if guess == round.key => return t!(trick::says_found, guess),
        (Stage::Debrief, _) => t!(trick::says_missed),
    }
    .into()
}

pub fn headline(round: &Round) -> String {
    match (round.stage, round.flip, round.guess) {
        (Stage::Warden, ..) if round.is_person(Role::Warden) => t!(trick::hide_the_key),
        (Stage::Warden, ..) => t!(trick::computer_hid),
        (Stage::CoverForFlipper, ..) => t!(trick::next_flipper),
        (Stage::Flipper, Some(flip), _) if !round.is_person(Role::Flipper) => {
            return t!(trick::flipper_flips, flip);
        }
        (Stage::Flipper, ..) => t!(trick::flip_one),
        (Stage::CoverForGuesser, ..) => t!(trick::next_guesser),
        (Stage::Remote, _, Some(guess)) => return t!(trick::your_guess, guess),
        (Stage::Debrief, _, Some(guess)) if guess == round.key => return t!(trick::found, guess),
        (Stage::Debrief, _, Some(guess)) => return t!(trick::missed, guess, key = round.key),
        _ if round.is_person(Role::Guesser) => t!(trick::where_is_it),
        _ => t!(trick::only_the_coins),
    }
    .into()
}

pub fn sentence(round: &Round) -> String {
    match (round.stage, round.guess) {
        (Stage::Warden, _) if round.is_person(Role::Warden) && round.tool == Tool::HideKey => {
            return t!(trick::hiding, key = round.key);
        }
        (Stage::Warden, _) if round.is_person(Role::Warden) => return t!(trick::set_up, key = round.key),
        (Stage::Warden, _) => t!(trick::choose_roles),
        (Stage::CoverForFlipper, _) => t!(trick::look_away),
        (Stage::Flipper, _) if round.is_person(Role::Flipper) => return flipper_hint(round),
        (Stage::Flipper, _) => t!(trick::only_change),
        (Stage::CoverForGuesser, _) => t!(trick::guesser_will_see),
        (Stage::Remote, Some(_)) => t!(trick::tell_the_others),
        (Stage::Debrief, _) if !round.is_explained => {
            return t!(trick::luck, squares = round.start.size().count());
        }
        (Stage::Debrief, _) => return debrief(round),
        (_, Some(guess)) => return t!(trick::chosen, guess),
        _ if round.is_person(Role::Guesser) => t!(trick::how_to_guess),
        _ => t!(trick::computer_guesses),
    }
    .into()
}

fn flipper_hint(round: &Round) -> String {
    let (key, flip) = (round.key, round.start.flip_for(round.key));
    match (round.hints, round.flip) {
        (0, None) => t!(trick::make_it_say, key),
        (0, Some(flip)) => t!(trick::you_flipped, flip),
        (1, _) => t!(trick::hint_counts).into(),
        (2, _) => t!(trick::hint_number, checksum = round.start.checksum(), key),
        (3, _) => t!(trick::hint_groups, groups = flip.number()),
        _ => t!(trick::hint_square, flip),
    }
}

fn debrief(round: &Round) -> String {
    let (key, right_flip) = (round.key, round.start.flip_for(round.key));
    let flip = round.flip.expect("a round cannot end without its flip");
    let (groups, misread) = (round.flipper_error(), round.guesser_error());
    match (round.replay, groups != 0, misread != 0) {
        (Role::Warden, ..) => t!(trick::wardens_board, checksum = round.start.checksum(), key, right_flip),
        (Role::Flipper, false, _) => t!(trick::flip_was_right, flip, key),
        (Role::Flipper, true, _) => t!(trick::flip_was_wrong, flip, right_flip, groups),
        (Role::Guesser, false, false) => t!(trick::the_secret, groups = key.number(), sum = key.number()),
        (Role::Guesser, true, false) => t!(trick::flipper_went_wrong, groups, right_flip, flip),
        (Role::Guesser, false, true) => {
            t!(trick::guesser_went_wrong, misread, checksum = round.coins().checksum())
        }
        (Role::Guesser, true, true) => t!(trick::both_went_wrong, groups, misread),
    }
}

#[cfg(test)]
mod tests {
    use parity_activities::groups::trick::Trick;

    use super::*;
    use crate::words::testing::{assert_complete, numbers_in, open};

    #[test]
    fn every_stage_has_words_whoever_plays() {
        use Stage::*;
        for roles in ["flipper=person&guesser=person", "flipper=computer&guesser=computer"] {
            let mut round = *open::<Trick>(roles).round();
            let flip = round.start.flip_for(round.key);
            (round.flip, round.guess, round.is_explained) = (Some(flip), Some(round.key), true);
            for stage in [Warden, CoverForFlipper, Flipper, CoverForGuesser, Guesser, Remote, Debrief] {
                round.stage = stage;
                for text in [headline(&round), sentence(&round), line(&round), next(&round).into()] {
                    assert_complete(&text);
                }
            }
            assert_eq!(numbers_in(&headline(&round)), [usize::from(round.key.number())]);
        }
    }
}
