//! The mistakes that a class made most, and a question on which to show each.

use std::{cmp::Reverse, mem::discriminant};

use super::marks::{Marked, Marks, Pupil, commonest_first, tally};
use crate::{
    learn::practice::Practice,
    material::set::{Item, Set, Source},
    questions::{Level, Mistake, Topic, lettered},
    teach::lesson::Lesson,
};

/// Wrong answers that belong together.
#[derive(Clone, Debug, PartialEq)]
pub struct CommonMistake {
    /// The usual mistake that fits them all, and then any other that fits some. There may be none, if the answer
    /// is shared.
    pub fitting: Vec<Mistake>,
    /// How many of them fit another mistake too.
    pub ambiguous: usize,
    /// Where they are all one answer to one question: its index, and that answer.
    pub shared: Option<(usize, Marked)>,
    /// A pupil's row and the question's index, for each time that it was made.
    pub made: Vec<(usize, usize)>,
}

struct Wrong {
    row: usize,
    index: usize,
    marked: Marked,
    fitting: Vec<Mistake>,
}

/// Miscounting is one mistake, whichever group it was.
fn is_among(mistake: &Mistake, mistakes: &[Mistake]) -> bool {
    mistakes.iter().any(|other| discriminant(other) == discriminant(mistake))
}

/// The mistake that fits the most answers. Of equals, the first met.
fn commonest(answers: &[Wrong]) -> Option<Mistake> {
    let all = || answers.iter().flat_map(|wrong| &wrong.fitting);
    let &(kind, _) = commonest_first(tally(all().map(discriminant))).first()?;
    all().find(|&mistake| discriminant(mistake) == kind).copied()
}

/// The commonest mistake takes every answer that fits it, and so on with the rest.
pub(super) fn common_mistakes(pupils: &[Pupil], have_same_questions: bool) -> Vec<CommonMistake> {
    let mut left = Vec::new();
    for (row, pupil) in pupils.iter().enumerate() {
        for (index, &marked) in pupil.work.iter().enumerate() {
            if matches!(marked.result(), Some(Err(_))) {
                left.push(Wrong { row, index, marked, fitting: marked.mistakes() });
            }
        }
    }
    let mut common = Vec::new();
    while let Some(first) = left.first().map(|wrong| (wrong.index, wrong.marked)) {
        let mistake = commonest(&left);
        if mistake.is_none() && !have_same_questions {
            break;
        }
        let belongs = |wrong: &mut Wrong| match &mistake {
            Some(mistake) => is_among(mistake, &wrong.fitting),
            None => (wrong.index, wrong.marked) == first,
        };
        let taken: Vec<Wrong> = left.extract_if(.., belongs).collect();
        let mut fitting = Vec::from_iter(mistake);
        for other in taken.iter().flat_map(|wrong| &wrong.fitting) {
            if !is_among(other, &fitting) {
                fitting.push(*other);
            }
        }
        let answer = (taken[0].index, taken[0].marked);
        let is_shared =
            have_same_questions && taken.iter().all(|wrong| (wrong.index, wrong.marked) == answer);
        // An answer that fits no usual mistake is listed only if several pupils gave it.
        if mistake.is_some() || taken.len() > 1 {
            common.push(CommonMistake {
                fitting,
                ambiguous: taken.iter().filter(|wrong| wrong.fitting.len() > 1).count(),
                shared: is_shared.then_some(answer),
                made: taken.iter().map(|wrong| (wrong.row, wrong.index)).collect(),
            });
        }
    }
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

    /// One time that it was made. Where it can be, the wrong answer is among the question's letters, and fits
    /// no other mistake.
    pub fn example_of(&self, mistake: &CommonMistake) -> Marked {
        let is_lettered = |marked: &Marked| {
            lettered(&marked.question).iter().any(|letter| Some(letter.answer) == marked.answer)
        };
        let answers = self.answers_with(mistake);
        let rank = |marked: &Marked| (!is_lettered(marked), marked.mistakes().len() > 1);
        let best = answers.clone().find(|marked| rank(marked) == (false, false));
        best.or_else(|| answers.min_by_key(rank)).expect("it was made at least once")
    }

    /// The topic in which a mistake was made most often, and the link to practise it.
    pub fn practice_for(&self, mistake: &CommonMistake) -> Option<(Topic, String)> {
        let topics = self.answers_with(mistake).map(|marked| marked.question.topic());
        let &(topic, _) = commonest_first(tally(topics)).first()?;
        // Only from level 2 does practice have both of Nim's rules.
        let needs_both = mistake.fitting.first() == Some(&Mistake::OtherRule);
        let level =
            self.paper.seeded().map_or(if needs_both { Level::Two } else { Level::One }, |paper| paper.level);
        Some((topic, Practice::link_to(topic, level)))
    }
}

impl Marked {
    /// The link to its question on a slide, with lettered answers. It holds neither a name nor an answer.
    pub fn link_to_slide(&self, title: &str) -> String {
        let set = Set { title: title.to_owned(), items: vec![Item::new(Source::Ask(self.question))] };
        Lesson::link_from_marks(&set)
    }
}
