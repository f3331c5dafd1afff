//! A variant's questions, and its worked example.

use parity_core::nim::Rule;

use super::Worksheet;
use crate::{
    model::dice::Dice,
    questions::{Level, Question, Topic, generate},
};

/// Small topics can run out of new questions.
const TRIES: usize = 60;

fn rule_of(question: &Question) -> Option<Rule> {
    if let Question::Verdict(_, rule) | Question::Move(_, rule) = *question { Some(rule) } else { None }
}

impl Worksheet {
    /// Whether it has questions that either of Nim's rules could apply to.
    pub fn has_two_rules(&self) -> bool {
        self.paper.seeded().is_some_and(|paper| {
            paper.level > Level::One && (paper.has(Topic::Verdict) || paper.has(Topic::Move))
        })
    }

    /// Under one rule, those of the other are replaced, and the rest stay as the seed gives them.
    pub fn questions(&self, variant: u8) -> Vec<Question> {
        let mut questions = self.paper.questions(&variant.to_string());
        let (Some(paper), Some(rule), true) = (self.paper.seeded(), self.rule, self.has_two_rules()) else {
            return questions;
        };
        let mut dice = Dice::new(u64::from(paper.seed) << 8 | u64::from(variant));
        for index in 0..questions.len() {
            while rule_of(&questions[index]).is_some_and(|other| other != rule) {
                let fresh = generate(questions[index].topic(), paper.level, &mut dice);
                if !questions.contains(&fresh) {
                    questions[index] = fresh;
                }
            }
        }
        questions
    }

    /// A question like the middle one, whose method includes those of the earlier ones. A teacher's own set
    /// has none.
    pub fn example(&self, variant: u8) -> Option<Question> {
        let (paper, questions) = (self.paper.seeded()?, self.questions(variant));
        let model = questions[(questions.len() - 1) / 2];
        let mut dice = Dice::new(!u64::from(paper.seed));
        // A board of 64 would fill the page.
        let levels = [paper.level.min(Level::Two), Level::Two];
        (0..2 * TRIES)
            .map(|attempt| generate(model.topic(), levels[attempt / TRIES], &mut dice))
            .find(|example| rule_of(example) == rule_of(&model) && !questions.contains(example))
    }
}
