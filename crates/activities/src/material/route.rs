//! The path's stops and their tasks. Links and saved progress number the tasks, so add new ones last.
//! Result codes count through them all, so a new task also needs a new code format.

use parity_core::{Size, nim::Rule};

use crate::{
    model::{Named, dice::Dice, named},
    questions::{Level, Question, Topic, generate},
};

named! {
    pub enum Stop {
        Two = "two",
        Four = "four",
        Cards = "cards",
        Eight = "eight",
        Sixteen = "sixteen",
        Chessboard = "chessboard",
        TwoPiles = "two-piles",
        ThreePiles = "three-piles",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Find the key from the coins.
    Guess,
    /// Fill in the whole table, and flip a coin.
    Flip,
    /// The same, with the board already read.
    FlipAfterReading,
    Cards,
    /// Make one winning move.
    Move,
    /// Beat the perfect player.
    Game,
}

/// From the most help to the least.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Help {
    /// Plain words, before the pupil has met groups or the table.
    Plain,
    /// Each group is lit in its turn.
    Guided,
    /// Each cell of the table is checked.
    Checked,
    /// The table is only for notes.
    Alone,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Task {
    pub kind: Kind,
    pub help: Help,
    /// How many 1s the answer has in binary, at least and at most. In Nim it is the nim-sum's.
    ones: (u32, u32),
}

const fn task(kind: Kind, help: Help, ones: (u32, u32)) -> Task {
    Task { kind, help, ones }
}

/// How many cards there are.
pub(crate) const CARDS: u8 = 4;

impl Stop {
    pub fn tasks(self) -> &'static [Task] {
        use Help::*;
        use Kind::*;
        match self {
            Self::Two => {
                const {
                    &[
                        task(Guess, Plain, (1, 1)),
                        task(Guess, Plain, (0, 0)),
                        task(Flip, Plain, (1, 1)),
                        task(Flip, Plain, (0, 0)),
                    ]
                }
            }
            Self::Four => {
                const {
                    &[
                        task(Guess, Plain, (1, 1)),
                        task(Guess, Guided, (2, 2)),
                        task(FlipAfterReading, Guided, (1, 1)),
                        task(FlipAfterReading, Guided, (2, 2)),
                    ]
                }
            }
            Self::Cards => {
                const { &[task(Cards, Guided, (2, 2)), task(Cards, Guided, (3, 3)), task(Cards, Guided, (2, 3))] }
            }
            Self::Eight => {
                const { &[task(Guess, Guided, (2, 2)), task(Guess, Checked, (1, 3)), task(Flip, Checked, (2, 2))] }
            }
            Self::Sixteen => {
                const { &[task(Guess, Checked, (2, 3)), task(Guess, Alone, (1, 3)), task(Flip, Alone, (1, 3))] }
            }
            Self::Chessboard => const { &[task(Guess, Alone, (1, 6)), task(Flip, Alone, (1, 6))] },
            Self::TwoPiles => const { &[task(Game, Guided, (1, 3)), task(Game, Alone, (1, 3))] },
            Self::ThreePiles => {
                const {
                    &[
                        task(Move, Guided, (1, 1)),
                        task(Move, Checked, (2, 2)),
                        task(Game, Guided, (1, 3)),
                        task(Game, Alone, (1, 3)),
                    ]
                }
            }
        }
    }

    pub fn board(self) -> Option<Size> {
        Size::new(match self {
            Self::Two => 2,
            Self::Four => 4,
            Self::Eight => 8,
            Self::Sixteen => 16,
            Self::Chessboard => 64,
            Self::Cards | Self::TwoPiles | Self::ThreePiles => return None,
        })
    }

    /// Whether an ending follows it.
    pub fn ends_a_part(self) -> bool {
        matches!(self, Self::Chessboard | Self::ThreePiles)
    }

    /// The level of practice whose questions are this size.
    fn level(self) -> Level {
        match self {
            Self::Two | Self::Four => Level::Zero,
            Self::Cards | Self::Eight | Self::TwoPiles => Level::One,
            Self::Sixteen | Self::ThreePiles => Level::Two,
            Self::Chessboard => Level::Three,
        }
    }
}

/// One task of one stop.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Place {
    pub stop: Stop,
    /// From 0.
    pub index: usize,
}

impl Place {
    pub const START: Self = Self { stop: Stop::Two, index: 0 };

    pub fn task(self) -> Task {
        self.stop.tasks()[self.index]
    }

    pub fn all_of(stop: Stop) -> impl Iterator<Item = Self> {
        (0..stop.tasks().len()).map(move |index| Self { stop, index })
    }

    pub fn next(self) -> Option<Self> {
        let next_stop = || Some(Self { stop: *Stop::ALL.get(self.stop.index() + 1)?, index: 0 });
        Self::all_of(self.stop).nth(self.index + 1).or_else(next_stop)
    }

    /// A question for this task, other than the one just `asked`.
    pub(crate) fn ask(self, asked: Option<Question>, dice: &mut Dice) -> Question {
        loop {
            let question = self.candidate(dice);
            if Some(question) != asked && self.is_good_question(&question) {
                return question;
            }
        }
    }

    fn candidate(self, dice: &mut Dice) -> Question {
        let topic = match self.task().kind {
            Kind::Guess => Topic::Checksum,
            Kind::Flip | Kind::FlipAfterReading => Topic::Flip,
            Kind::Cards => Topic::Binary,
            Kind::Move | Kind::Game => Topic::Move,
        };
        // Practice has no board of two squares.
        match self.stop.board().filter(|_| self.stop == Stop::Two) {
            Some(size) if topic == Topic::Flip => Question::Flip(dice.board(size), dice.square(size)),
            Some(size) => Question::Checksum(dice.board(size)),
            None => generate(topic, self.stop.level(), dice),
        }
    }

    /// Whether the question shows what the task is for, and cannot be got right by its usual mistake.
    fn is_good_question(self, question: &Question) -> bool {
        let (fewest, most) = self.task().ones;
        let has_ones = |number: u16| (fewest..=most).contains(&number.count_ones());
        match *question {
            Question::Flip(_, key) => {
                // A key in no group would leave its row with nothing to show.
                let has_groups = key.number() != 0 || self.stop == Stop::Two;
                has_groups && has_ones(question.solution()) && question.solution() != key.number()
            }
            Question::Move(position, rule) => {
                let piles = position.piles();
                let are_varied =
                    (0..piles.len()).all(|pile| piles[pile] > 1 && !piles[..pile].contains(&piles[pile]));
                rule == Rule::LastWins && are_varied && has_ones(position.nim_sum().number())
            }
            _ => has_ones(question.solution()),
        }
    }
}
