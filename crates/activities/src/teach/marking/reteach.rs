//! The mistakes that a class made most, and a question on which to show each.

use std::{cmp::Reverse, mem::discriminant};

use super::marks::{Marked, Marks, Pupil, commonest_first, tally};
use crate::{
    learn::practice::Practice,
    material::set::{self, Item, Set, Source},
    model::{Activity, link::Link},
    questions::{Level, Mistake, Topic, lettered},
    teach::lesson::Lesson,
};

/// Wrong answers that belong together.
#[derive(Clone, Debug, PartialEq)]
pub struct CommonMistake {
    /// Every usual mistake that fits them. There may be none, if the answer is shared.
    pub fitting: Vec<Mistake>,
    /// Where all pupils had the same questions: the question's index, and the answer that they gave.
    pub shared: Option<(usize, Marked)>,
    /// A pupil's row and the question's index, for each time that it was made.
    pub made: Vec<(usize, usize)>,
}

pub(super) fn common_mistakes(pupils: &[Pupil], have_same_questions: bool) -> Vec<CommonMistake> {
    let mut common: Vec<CommonMistake> = Vec::new();
    for (row, pupil) in pupils.iter().enumerate() {
        for (index, &marked) in
            pupil.work.iter().enumerate().filter(|(_, marked)| matches!(marked.result(), Some(Err(_))))
        {
            let (fitting, shared) = (marked.mistakes(), have_same_questions.then_some((index, marked)));
            let is_alike = |other: &&mut CommonMistake| {
                other.shared == shared
                    && other.fitting.iter().map(discriminant).eq(fitting.iter().map(discriminant))
            };
            match common.iter_mut().find(is_alike) {
                Some(alike) => alike.made.push((row, index)),
                None => common.push(CommonMistake { fitting, shared, made: vec![(row, index)] }),
            }
        }
    }
    // An answer that fits no usual mistake is listed only if several pupils gave it.
    common.retain(|mistake| !mistake.fitting.is_empty() || have_same_questions && mistake.made.len() > 1);
    common.sort_by_key(|mistake| Reverse(mistake.made.len()));
    common
}

impl Marks {
    pub fn who_made(&self, mistake: &CommonMistake) -> Vec<&Pupil> {
        mistake.made.chunk_by(|one, next| one.0 == next.0).map(|times| &self.pupils[times[0].0]).collect()
    }

    fn answers_with(&self, mistake: &CommonMistake) -> impl Iterator<Item = Marked> + Clone {
        mistake.made.iter().map(|&(row, index)| self.pupils[row].work[index])
    }

    /// One time that it was made. Where it can be, the wrong answer is among the question's letters.
    pub fn example_of(&self, mistake: &CommonMistake) -> Marked {
        let is_lettered = |marked: &Marked| {
            lettered(&marked.question).iter().any(|letter| Some(letter.answer) == marked.answer)
        };
        let mut answers = self.answers_with(mistake);
        answers.clone().find(is_lettered).or_else(|| answers.next()).expect("it was made at least once")
    }

    /// The topic in which a mistake was made most often, and the link to practise it.
    pub fn practice_for(&self, mistake: &CommonMistake) -> Option<(Topic, String)> {
        let topics = self.answers_with(mistake).map(|marked| marked.question.topic());
        let &(topic, _) = commonest_first(tally(topics)).first()?;
        // Only from level 2 does practice have both of Nim's rules.
        let needs_both = mistake.fitting.contains(&Mistake::OtherRule);
        let level =
            self.paper.seeded().map_or(if needs_both { Level::Two } else { Level::One }, |paper| paper.level);
        Some((topic, Practice::link_to(topic, level)))
    }
}

impl Marked {
    /// The link to its question on a slide, with lettered answers. It holds neither a name nor an answer.
    pub fn link_to_slide(&self, title: &str) -> String {
        let set = Set { title: title.to_owned(), items: vec![Item::new(Source::Ask(self.question))] };
        Lesson::with_letters(Link::to(Lesson::NAME).text(set::param::SET, &set.pack()))
    }
}
