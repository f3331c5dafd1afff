//! What each meeting's sheet asks. It holds only positions: their answers are computed.

use parity_core::{Board, Square, block::ParityBlock, nim::Position};

use super::Subject;
use crate::questions::Question;

#[derive(Clone, Copy, Debug)]
pub enum Problem {
    Ask(Question),
    /// Flip each coin in turn, to find the one that makes the board say this key.
    TryEachCoin(Board, Square),
    /// The flip, from the board's number and the key.
    FlipFromNumbers(Square, Square),
    /// How many boards of this many squares need the flip 0, for one key.
    BoardsAlreadyRight(usize),
    /// The pile that makes these two a loss.
    ThirdPile(u16, u16),
    /// The same, with a proof that there is just one.
    OnlyThirdPile(u16, u16),
    /// Every loss of three piles up to this size.
    Traps(u16),
    /// Its last row and column are left for the pupil.
    CompleteBlock(ParityBlock),
    /// The lone piles that lose when these amounts may be taken.
    LosingPiles(&'static [u16]),
    Values(&'static [u16]),
    MoveWithTakes(&'static [u16], Position),
    EveryWinningMove(Position),
    /// A winning move when these turtles stand.
    TurtleMove(&'static [u16]),
    FlippedTurtle(&'static [u16]),
    ThirdTurtle(u16, u16),
    CountLosingRows,
    RowsApart,
    /// Why no code works with this many coins.
    NoCode(u8),
    Explain(Claim),
}

/// Something to explain in words.
#[derive(Clone, Copy, Debug)]
pub enum Claim {
    OneCoinIsEnough,
    OnlyOneFlipWorks,
    TwoErrorsHide,
    BlockLocates,
    VotingCosts,
    VotingFails,
    BlockCanBeFooled,
    MistypingShows,
    WeightsDiffer,
    SumMisses,
    ResendingWorks,
    OneDigitShows,
    OddlyManyMoves,
}

pub struct Sheet {
    pub example: Question,
    pub main: Vec<Problem>,
    pub support: Problem,
    pub stretch: Problem,
}

fn question(written: &str) -> Question {
    Question::read(written).expect("the tests open every sheet")
}

fn piles(sizes: &[u16]) -> Position {
    Position::new(sizes).expect("a few small piles")
}

impl Sheet {
    pub fn of(subject: Subject) -> Self {
        use Claim::*;
        use Problem::*;
        let sheet = |example, asked: &[&str], more: &[Problem], support, stretch| {
            let asked = asked.iter().map(|written| Ask(question(written)));
            Self {
                example: question(example),
                main: asked.chain(more.iter().copied()).collect(),
                support,
                stretch,
            }
        };
        let flip = |written| match question(written) {
            Question::Flip(board, key) => (board, key),
            _ => unreachable!("it is written as a flip"),
        };
        match subject {
            Subject::Taster | Subject::Trick => {
                let (board, key) = flip("flip.1011.2");
                let asked = [
                    "checksum.0101",
                    "checksum.10100111",
                    "flip.01001010.1",
                    "flip.10110001.3",
                    "flip.01101100.5",
                    "flip.11010010.4",
                ];
                sheet("flip.01100100.5", &asked, &[], TryEachCoin(board, key), Explain(OneCoinIsEnough))
            }
            Subject::Why => {
                let (board, key) = flip("flip.00000010.3");
                sheet(
                    "flip.01011000.3",
                    &[
                        "binary..11.4",
                        "xor..12.10",
                        "flip.01110001.2",
                        "flip.10101100.3",
                        "flip.0100001001001000.5",
                    ],
                    &[Explain(OnlyOneFlipWorks)],
                    FlipFromNumbers(board.checksum(), key),
                    BoardsAlreadyRight(8),
                )
            }
            Subject::Nim => sheet(
                "move..0.3.4.5",
                &[
                    "move..0.6.2",
                    "nim-sum..1.4.7",
                    "verdict..0.2.5.7",
                    "verdict..0.2.4.4",
                    "move..0.1.5.6",
                    "move..0.2.3.7",
                ],
                &[],
                ThirdPile(3, 5),
                Traps(7),
            ),
            Subject::Errors => {
                let small = ParityBlock::from_fn(3, 3, |row, column| row == 0 || column == 1);
                sheet(
                    "block.11000110001100010101100110101010.8.0",
                    &[
                        "parity-bit.1011001.0",
                        "parity-bit.0110110.1",
                        "block.10101101011100101100110000011011.8.0",
                        "vote.101001011000",
                    ],
                    &[TwoErrorsHide, BlockLocates, VotingCosts, VotingFails].map(Explain),
                    CompleteBlock(small.expect("three by three").completed(parity_core::Parity::Even)),
                    Explain(BlockCanBeFooled),
                )
            }
            Subject::CheckDigits => sheet(
                "check-digit..9.7.8.0.1.1.3.1.2.2.2.0",
                &[
                    "check-digit..9.7.8.5.1.2.2.0.1.3.1.1",
                    "check-digit..4.0.1.2.6.3.0.8.2.5.7.1",
                    "sum..180.95.40",
                    "sum..250.199.87.33",
                ],
                &[MistypingShows, WeightsDiffer, SumMisses, ResendingWorks].map(Explain),
                Ask(question("check-digit..2.0.0.1.0.0.3.0.0.1.1.2")),
                Explain(OneDigitShows),
            ),
            Subject::CircleGames => sheet(
                "move..0.3.4.5",
                &[],
                &[
                    LosingPiles(&[1, 4]),
                    EveryWinningMove(piles(&[5, 6, 7])),
                    OnlyThirdPile(3, 6),
                    TurtleMove(&[2, 5, 6]),
                ],
                LosingPiles(&[1, 2]),
                Explain(OddlyManyMoves),
            ),
            Subject::CircleCodes => sheet(
                "flip.01100100.3",
                &[],
                &[
                    Values(&[1, 4]),
                    MoveWithTakes(&[1, 4], piles(&[4, 6, 7])),
                    FlippedTurtle(&[2, 3, 4, 6, 7]),
                    CountLosingRows,
                    NoCode(3),
                    NoCode(6),
                ],
                ThirdTurtle(3, 5),
                RowsApart,
            ),
        }
    }

    /// Every problem, in the order of their numbers.
    pub fn problems(&self) -> Vec<Problem> {
        [&self.main[..], &[self.support, self.stretch]].concat()
    }
}
