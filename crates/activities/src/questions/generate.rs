//! The generator, which all versions share. Any change to a released topic here, or to the usual
//! mistakes that it considers, changes printed sheets and homework: make a new version instead.

use parity_core::{
    Group, Size,
    nim::{Position, Rule},
};

use super::{Level, Question, Topic, check::Data, exam::Exam, usual_mistakes};
use crate::model::dice::Dice;

/// How many questions are tried for each one asked. More would make them too alike.
const CANDIDATES: usize = 5;

/// Of a few candidates, the one on which the usual mistakes are easiest to tell apart.
pub fn generate(topic: Topic, level: Level, dice: &mut Dice) -> Question {
    let mut best = candidate(topic, level, dice);
    // These have so few questions that choosing among candidates would leave only a handful.
    if level == Level::Zero || topic == Topic::Binary {
        return best;
    }
    // These are already as clear as they can be.
    if matches!(topic, Topic::CheckDigit | Topic::Sum) {
        return best;
    }
    let mut fewest = clashes(&best);
    for _ in 1..CANDIDATES {
        if fewest == 0 {
            break;
        }
        let other = candidate(topic, level, dice);
        if clashes(&other) < fewest {
            (best, fewest) = (other, clashes(&other));
        }
    }
    best
}

/// Pairs of methods that give the same answer. A mistake that passes for right counts double.
fn clashes(question: &Question) -> usize {
    // With two possible answers, or many right ones, choosing among candidates would give the answer away.
    if matches!(question.topic(), Topic::Parity | Topic::ParityBit | Topic::Verdict | Topic::Move) {
        return 0;
    }
    let (mistakes, solution) = (usual_mistakes(question), question.solution());
    let clashes_of = |(index, &(mistake, answer))| {
        let earlier = mistakes[..index].iter().filter(|&&(other, given)| other != mistake && given == answer);
        earlier.count() + 2 * usize::from(answer == solution)
    };
    mistakes.iter().enumerate().map(clashes_of).sum()
}

fn candidate(topic: Topic, level: Level, dice: &mut Dice) -> Question {
    let size_of = |squares: [usize; 4]| Size::new(squares[level as usize]).expect("a power of two");
    let size = size_of([4, 8, 16, 64]);
    let not_zero = |dice: &mut Dice, size: Size| {
        size.square(dice.between(1, size.count() - 1)).expect("it is below the count")
    };
    match topic {
        Topic::Parity => {
            let groups: Vec<Group> = size.groups().collect();
            Question::Parity(dice.board(size), groups[dice.below(groups.len())])
        }
        Topic::Xor => {
            let size = size_of([4, 8, 32, 128]);
            Question::Xor(not_zero(dice, size), not_zero(dice, size))
        }
        Topic::Binary => {
            let size = size_of([8, 16, 32, 64]);
            Question::Binary { number: not_zero(dice, size).number(), digits: size.digits() }
        }
        Topic::ParityBit => Question::Exam(Exam::parity_bit(level, dice)),
        Topic::Block => Question::Exam(Exam::block(level, dice)),
        Topic::Vote => Question::Exam(Exam::vote(level, dice)),
        Topic::CheckDigit => Question::Exam(Exam::Check(Data::digits(level, dice))),
        Topic::Sum => Question::Exam(Exam::Check(Data::bytes(level, dice))),
        Topic::Checksum => Question::Checksum(dice.board(size)),
        Topic::Flip => Question::Flip(dice.board(size), dice.square(size)),
        Topic::Turned => {
            let board = dice.board(size);
            Question::Turned(board.turned(board.flip_for(not_zero(dice, size))))
        }
        Topic::NimSum => Question::NimSum(piles(level, false, dice)),
        Topic::Verdict | Topic::Move => {
            let rule = if level > Level::One && dice.toss() { Rule::LastLoses } else { Rule::LastWins };
            // The two rules differ only in the endgame, so half of the last-loses questions are endgames.
            let endgame = rule == Rule::LastLoses && dice.toss();
            let wins = topic == Topic::Move || dice.toss();
            let position = loop {
                let position = piles(level, endgame, dice);
                let any_move_would_do =
                    topic == Topic::Move && position.moves().count() == position.winning_moves(rule).count();
                if position.mover_wins(rule) == wins && !any_move_would_do {
                    break position;
                }
            };
            if topic == Topic::Move {
                Question::Move(position, rule)
            } else {
                Question::Verdict(position, rule)
            }
        }
    }
}

fn piles(level: Level, endgame: bool, dice: &mut Dice) -> Position {
    let (count, largest) = [(2, 3), (2, 7), (3, 7), (4, 15)][level as usize];
    let mut sizes: Vec<u16> = (0..count).map(|_| dice.between(1, largest)).collect();
    if endgame {
        sizes = vec![1; count + dice.below(2)];
        if dice.toss() {
            sizes[dice.below(count)] = dice.between(2, largest);
        }
    }
    Position::new(&sizes).expect("a few small piles")
}
