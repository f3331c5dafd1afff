//! Nim in a lesson: its cues and its facts.

use super::{Action, Limit, Nim, Reveal};
use crate::{
    model::{Activity, dice::Dice, game::Rules, insight::Insight},
    questions::{Question, piles_like},
    teachable::{Cue, Fact, Show, Teachable},
};

impl Nim {
    /// Makes the game's `nth` move, unless the class has already made it. It is a winning move if there is
    /// one.
    fn make_move(&mut self, nth: usize, dice: &mut Dice) {
        let best =
            self.game.winning_moves().into_iter().chain(self.game.rules.moves(&self.game.position())).next();
        if let Some(best) = best.filter(|_| self.game.moves.len() < nth) {
            self.reduce(Action::Pick(best), dice);
            self.reduce(Action::Take, dice);
        }
    }
}

impl Teachable for Nim {
    fn give_cue(&mut self, cue: Cue, dice: &mut Dice) -> Option<()> {
        match cue {
            Cue::Show(Show::Pairs) => self.shows_pairs = true,
            Cue::Show(Show::Bundles) => self.reduce(Action::Reveal(Reveal::Bundles), dice),
            Cue::Show(Show::Sum) => self.reduce(Action::Reveal(Reveal::Sum), dice),
            Cue::Show(Show::All) => self.reduce(Action::Reveal(Reveal::Moves), dice),
            Cue::Move(nth) => self.make_move(nth, dice),
            Cue::Renew => self.reduce(
                Action::SetUp(piles_like(&self.game.position(), dice), self.game.rules.clone()),
                dice,
            ),
            _ => return None,
        }
        Some(())
    }

    fn questions(&self) -> Vec<Question> {
        let (position, rule) = (self.game.position(), self.game.rule);
        if self.game.rules != Limit::None {
            return Vec::new();
        }
        let winning_move = position.winning_moves(rule).next().map(|_| Question::Move(position, rule));
        winning_move
            .into_iter()
            .chain([Question::Verdict(position, rule), Question::NimSum(position)])
            .collect()
    }

    fn facts(&self) -> Vec<(&'static str, Fact)> {
        let (game, position) = (self.game(), self.game.position());
        vec![
            ("piles", Fact::Numbers(position.piles().to_vec())),
            ("are-equal", Fact::Flag(Insight::of(&position, game.rule) == Insight::Mirror)),
            ("nim-sum", Fact::Number(game.rules.nim_sum(&position))),
            ("odd-groups", Fact::Groups(game.rules.nim_sum(&position))),
            ("winning-moves", Fact::Moves(game.winning_moves())),
            ("first-winning-moves", Fact::Moves(game.rules.winning_moves(&game.start, game.rule))),
        ]
    }
}
