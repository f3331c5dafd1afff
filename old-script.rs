//! The lesson as data: each step's position, and what each press of the clicker does to it.

use crate::{board, link::named, nim};

named! {
    /// Names a step, for its words.
    pub enum Topic {
        Trick = "trick",
        OddOrEven = "odd-or-even",
        TwoSquares = "two",
        SpareCoin = "spare",
        FourSquares = "four",
        FourFlip = "four-flip",
        Binary = "binary",
        Checksum = "checksum",
        EightFlip = "eight-flip",
        Read64 = "read-64",
        Flip64 = "flip-64",
        AlwaysOne = "always",
        SquareZero = "zero",
        Pairs = "pairs",
        OnePile = "one-pile",
        TwoPiles = "two-piles",
        ThreePiles = "three-piles",
        Bundles = "bundles",
        NimSum = "nim-sum",
        SameTable = "same-table",
        Exit = "exit",
        ThreeSquares = "three-squares",
        Repair = "repair",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    /// In the 20-minute lesson as well as the full one.
    Short,
    Full,
    Extension,
}

/// What one press of the clicker does, besides changing the words.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Talk,
    Turn(u16),
    Light(u16),
    Show(board::Reveal),
    BinaryLabels,
    MakeFlip,
    NextRole,
    ShowNim(nim::Reveal),
    /// Makes the game's nth move, unless the class has: a winning one if there is one.
    BestMove(usize),
    AllowPassing,
    SearchAll,
    Noise,
    ShowSyndrome,
    Repair,
}

pub struct Step {
    pub topic: Topic,
    pub route: Route,
    pub minutes: u8,
    /// The starting position, as a link.
    pub link: &'static str,
    pub cues: &'static [Cue],
}

impl Step {
    /// Until the key matters, it only distracts.
    pub fn shows_key(&self) -> bool {
        !matches!(
            self.topic,
            Topic::OddOrEven | Topic::FourSquares | Topic::Checksum | Topic::Read64 | Topic::SameTable
        )
    }
}

const fn step(topic: Topic, route: Route, minutes: u8, link: &'static str, cues: &'static [Cue]) -> Step {
    Step { topic, route, minutes, link, cues }
}

macro_rules! chessboard {
    ($before:literal, $after:literal) => {
        concat!($before, "TTHTHHTHHTTHTHTTTHHTHTTHHTHHTTHTTHTTHHHTHTTHTHHTTHHTTTHTHTHHTHTT", $after)
    };
}

/// Links give steps by number, so a new step goes at the end.
pub static STEPS: [Step; 23] = {
    use Cue::*;
    use Route::*;
    use board::Reveal::{Checksum, Flip, Groups};
    [
        step(
            Topic::Trick,
            Short,
            3,
            chessboard!("show=trick&round=0&start=", "&key=19"),
            &[NextRole, NextRole, NextRole],
        ),
        step(Topic::OddOrEven, Short, 1, "coins=HTTHTHHTTTHTHTHT&reveal=none&labels=none", &[Talk, Turn(9)]),
        step(
            Topic::TwoSquares,
            Short,
            2,
            "coins=HT&key=1&reveal=none",
            &[Light(1), Show(Checksum), MakeFlip],
        ),
        step(Topic::SpareCoin, Full, 2, "coins=TH&key=1&reveal=checksum", &[MakeFlip]),
        step(
            Topic::FourSquares,
            Short,
            2,
            "coins=HHHH&reveal=none",
            &[Light(1), Light(2), Turn(1), Show(Checksum)],
        ),
        step(Topic::FourFlip, Short, 2, "coins=THTT&key=2&reveal=checksum", &[Show(Flip), MakeFlip]),
        step(Topic::Binary, Short, 2, "coins=HTHTTHHT&key=5&reveal=groups", &[Talk, BinaryLabels]),
        step(Topic::Checksum, Short, 2, "coins=HTHTHHHT&reveal=groups", &[Show(Checksum)]),
        step(Topic::EightFlip, Short, 2, "coins=HTHTHHTT&key=6&reveal=checksum", &[Show(Flip), MakeFlip]),
        step(Topic::Read64, Full, 2, chessboard!("coins=", "&reveal=groups"), &[Light(8), Show(Checksum)]),
        step(
            Topic::Flip64,
            Short,
            2,
            chessboard!("coins=", "&key=19&reveal=checksum"),
            &[Show(Flip), MakeFlip],
        ),
        step(
            Topic::AlwaysOne,
            Full,
            3,
            "coins=HTTHTHHTTTHHHTHT&key=14&reveal=checksum&labels=binary",
            &[Talk, Show(Flip)],
        ),
        step(Topic::SquareZero, Full, 2, "coins=HTTHTHHTTTHHHTHT&key=3&reveal=checksum", &[MakeFlip]),
        step(
            Topic::Pairs,
            Full,
            7,
            "show=trick&round=0&flipper=person&guesser=person&start=HTTHTHHTTTHHHTHT&key=6",
            &[],
        ),
        step(Topic::OnePile, Full, 1, "piles=6", &[BestMove(1)]),
        step(Topic::TwoPiles, Full, 3, "piles=5,3", &[BestMove(1), BestMove(2), BestMove(3)]),
        step(Topic::ThreePiles, Full, 3, "piles=3,5,7&opponent=perfect", &[]),
        step(Topic::Bundles, Full, 3, "piles=3,5,7", &[ShowNim(nim::Reveal::Bundles), Talk, BestMove(1)]),
        step(
            Topic::NimSum,
            Full,
            2,
            "piles=2,5,4&reveal=bundles",
            &[ShowNim(nim::Reveal::Sum), ShowNim(nim::Reveal::Moves)],
        ),
        step(Topic::SameTable, Full, 2, "coins=TTTHTHTH&reveal=groups", &[Show(Checksum)]),
        step(Topic::Exit, Short, 2, "coins=HHHTTTHT&key=3&reveal=none", &[Show(Groups), Show(Flip)]),
        step(
            Topic::ThreeSquares,
            Extension,
            5,
            "show=small&squares=3&meanings=02122120",
            &[SearchAll, AllowPassing],
        ),
        step(
            Topic::Repair,
            Extension,
            5,
            "show=code&message=1101&reveal=none",
            &[Noise, ShowSyndrome, Repair],
        ),
    ]
};

/// How long the steps of `route` take, with the short route counted in the full one.
pub fn minutes(route: Route) -> u32 {
    let included = |step: &&Step| step.route == route || route == Route::Full && step.route == Route::Short;
    STEPS.iter().filter(included).map(|step| u32::from(step.minutes)).sum()
}
