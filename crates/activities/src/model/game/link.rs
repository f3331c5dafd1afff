//! The parameters that every game has.

use parity_core::nim::Rule;

use super::{First, Game, Opponent, Rules, Terms};
use crate::model::{
    Named,
    link::{Link, LinkError, Params, Problem, parameters},
};

parameters! {
    MOVES: String = "moves",
    RULE: Rule = "rule",
    OPPONENT: Opponent = "opponent",
    FIRST: First = "first",
    EARLIER: String = "earlier",
}

impl<R: Rules> Game<R> {
    pub fn read(params: &Params, rules: R, start: R::Position) -> Result<Self, LinkError> {
        let mut game = Self {
            moves: params.read(param::MOVES, |text| read_moves(text, &rules, start))?.unwrap_or_default(),
            rule: params.choice(param::RULE)?.unwrap_or(Rule::LastWins),
            opponent: params.choice(param::OPPONENT)?.unwrap_or(Opponent::None),
            first: params.choice(param::FIRST)?.unwrap_or(First::You),
            ..Self::new(rules, start)
        };
        // The last move of a finished game was made under the present terms.
        let most = game.moves.len().saturating_sub(game.is_over().into());
        let earlier =
            params.read(param::EARLIER, |text| read_earlier(text, most).ok_or(Problem::Contradiction))?;
        game.earlier = earlier.unwrap_or_default();
        let is_unsolved = |rule| !game.rules.solves(&start, rule);
        if is_unsolved(game.rule) {
            return Err(params.refuse(param::RULE, R::UNSOLVED));
        }
        if game.earlier.iter().any(|terms| is_unsolved(terms.rule)) {
            return Err(params.refuse(param::EARLIER, R::UNSOLVED));
        }
        Ok(game)
    }

    pub fn write(&self, link: &mut Link) {
        let moves: Vec<String> = self.moves.iter().copied().map(R::write_move).collect();
        link.optional(param::MOVES, (!moves.is_empty()).then(|| moves.join(",")))
            .set(param::RULE, self.rule)
            .unusual(param::OPPONENT, self.opponent, Opponent::None)
            .unusual(param::FIRST, self.first, First::You)
            .optional(param::EARLIER, (!self.earlier.is_empty()).then(|| write_earlier(&self.earlier)));
    }
}

fn read_moves<R: Rules>(text: &str, rules: &R, mut position: R::Position) -> Result<Vec<R::Move>, Problem> {
    let read = |(index, text): (usize, &str)| {
        let made = R::read_move(text.trim()).ok_or(Problem::BadMove(index + 1))?;
        position = rules.after(&position, made).ok_or(Problem::BadMove(index + 1))?;
        Ok(made)
    };
    text.split_terminator(',').enumerate().map(read).collect()
}

/// "2.last-wins.none": two moves in a row were made under that rule, with that opponent.
fn write_earlier(earlier: &[Terms]) -> String {
    let write = |run: &[Terms]| format!("{}.{}.{}", run.len(), run[0].rule.name(), run[0].opponent.name());
    earlier.chunk_by(PartialEq::eq).map(write).collect::<Vec<_>>().join(",")
}

fn read_earlier(text: &str, most: usize) -> Option<Vec<Terms>> {
    let mut earlier = Vec::new();
    for run in text.split(',') {
        let (count, names) = run.split_once('.')?;
        let (rule, opponent) = names.split_once('.')?;
        let count = count.parse().ok().filter(|&count| count <= most - earlier.len())?;
        earlier.extend(std::iter::repeat_n(
            Terms { rule: Rule::from_name(rule)?, opponent: Opponent::from_name(opponent)? },
            count,
        ));
    }
    Some(earlier)
}
