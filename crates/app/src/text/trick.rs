use parity_activities::trick::{Role, Round, Stage};
use parity_core::Square;

use super::{board::spelling, groups};

pub const SECOND_DEVICE: &str = "Or the guesser can scan this. It holds the coins and nothing else.";

pub fn role(role: Role) -> &'static str {
    match role {
        Role::Warden => "Warden",
        Role::Flipper => "Flipper",
        Role::Guesser => "Guesser",
    }
}

pub fn cover(role: Role) -> &'static str {
    if role == Role::Flipper {
        "*The board is covered.* Pass this device to the flipper."
    } else {
        "*The board is covered.* Pass this device to the guesser."
    }
}

pub fn refusal(stage: Stage) -> &'static str {
    if stage == Stage::Flipper {
        "The flipper must turn exactly one coin. Choose one on the board."
    } else {
        "Choose a square on the board first."
    }
}

/// The button that ends the stage.
pub fn next(round: &Round) -> &'static str {
    match round.stage {
        Stage::Warden if round.is_person(Role::Warden) => "Call the flipper",
        Stage::Warden => "Start the round",
        Stage::CoverForFlipper | Stage::CoverForGuesser => "Uncover the board",
        Stage::Flipper => "Call the guesser",
        Stage::Guesser if round.is_person(Role::Guesser) => "Look under that square",
        Stage::Guesser => "Ask the guesser",
        Stage::Debrief => "New round",
        Stage::Remote => "Start a round here",
    }
}

pub fn headline(round: &Round) -> String {
    match (round.stage, round.flip, round.guess) {
        (Stage::Warden, ..) if round.is_person(Role::Warden) => "Warden: hide the key".into(),
        (Stage::Warden, ..) => "The computer has hidden the key".into(),
        (Stage::CoverForFlipper, ..) => "Next: the flipper".into(),
        (Stage::Flipper, Some(flip), _) if !round.is_person(Role::Flipper) => {
            format!("The flipper turns square {flip}")
        }
        (Stage::Flipper, ..) => "Flipper: turn one coin".into(),
        (Stage::CoverForGuesser, ..) => "Next: the guesser".into(),
        (Stage::Remote, _, Some(guess)) => format!("Your guess is square {guess}"),
        (Stage::Debrief, _, Some(guess)) if guess == round.key => {
            format!("The guesser says {guess}: the key!")
        }
        (Stage::Debrief, _, Some(guess)) => {
            format!("The guesser says {guess}, but the key was under {}", round.key)
        }
        _ if round.is_person(Role::Guesser) => "Guesser: where is the key?".into(),
        _ => "The guesser sees only the coins".into(),
    }
}

pub fn sentence(round: &Round) -> String {
    let key = round.key;
    match (round.stage, round.guess) {
        (Stage::Warden, _) if round.is_person(Role::Warden) => {
            format!("Turn any coins you like, and hide the key under any square. It is under square *{key}* now.")
        }
        (Stage::Warden, _) => "Choose who plays each role, then start the round.".into(),
        (Stage::CoverForFlipper, _) => "The flipper will see the coins and the key. The guesser must look away.".into(),
        (Stage::Flipper, _) if round.is_person(Role::Flipper) => flipper_hint(round),
        (Stage::Flipper, _) => "That is the only change. The guesser will not be told which coin it was.".into(),
        (Stage::CoverForGuesser, _) => "The guesser will see the coins and nothing else. If they use another device, enter their answer here.".into(),
        (Stage::Remote, Some(_)) => "Tell the others. They enter it on the first device, which knows where the key is.".into(),
        (Stage::Debrief, _) => debrief(round),
        (_, Some(guess)) => format!("You have chosen square *{guess}*. You can still change your mind."),
        _ if round.is_person(Role::Guesser) => "Count the heads in each group. Add up the groups that are odd, and choose that square.".into(),
        _ => "The computer’s guesser is given these coins and nothing else: not the key, and not which coin was turned.".into(),
    }
}

fn flipper_hint(round: &Round) -> String {
    let (key, flip) = (round.key, round.start.flip_for(round.key));
    match (round.hints, round.flip) {
        (0, None) => {
            format!("The key is under square *{key}*. Turn the one coin that makes the board spell {key}.")
        }
        (0, Some(turned)) => {
            format!("You turned square *{turned}*. Choosing another coin turns this one back.")
        }
        (1, _) => "The table counts the heads in each group, before your flip. Which groups are odd?".into(),
        (2, _) => format!(
            "Before your flip, the board spells *{}*. In which groups does that differ from {key}?",
            round.start.checksum()
        ),
        (3, _) if flip == Square::ZERO => "No group needs to change. Which square is in no group?".into(),
        (3, _) => format!("You need to toggle the {}. Which square does just that?", groups(flip.number())),
        _ => format!("Turn square *{flip}*."),
    }
}

fn debrief(round: &Round) -> String {
    let (key, reading, right_flip) = (round.key, round.coins().checksum(), round.start.flip_for(round.key));
    let flip = round.flip.unwrap_or(Square::ZERO);
    let (by_flipper, by_guesser) = (groups(round.flipper_error()), groups(round.guesser_error()));
    match (round.replay, round.flipper_error() != 0, round.guesser_error() != 0) {
        (Role::Warden, ..) => format!(
            "The warden’s board spelled *{}* and the key was *{key}*, so the coin to turn was *{right_flip}*.",
            round.start.checksum()
        ),
        (Role::Flipper, false, _) => {
            format!("The flipper turned square *{flip}*, which was right: the board then spelled *{key}*.")
        }
        (Role::Flipper, true, _) => {
            format!("The flipper turned square *{flip}*, not {right_flip}. That left the {by_flipper} wrong.")
        }
        (_, false, false) => spelling(reading.number()),
        (_, true, false) => format!(
            "*The flipper went wrong*, in the {by_flipper}: the coin to turn was {right_flip}, not {flip}. The guesser read the board rightly."
        ),
        (_, false, true) => format!(
            "*The guesser went wrong*, in the {by_guesser}: the board spells {reading}. The flipper turned the right coin."
        ),
        (_, true, true) => format!(
            "*Both went wrong.* The flipper left the {by_flipper} wrong, and the guesser misread the {by_guesser}."
        ),
    }
}

/// With the present turn in bold.
pub fn order_of_play(stage: Stage) -> Vec<String> {
    let turns = [
        "The warden lays out the coins and hides the key.",
        "The flipper turns exactly one coin.",
        "The guesser reads the coins and names a square.",
    ];
    let now = if stage <= Stage::Flipper { 1 } else { 2 };
    (0..)
        .zip(turns)
        .map(|(index, turn)| if index == now { format!("*{turn}*") } else { turn.into() })
        .collect()
}
