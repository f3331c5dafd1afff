//! A question that is put to the whole class as lettered answers, and the count of hands for each.

use super::Lesson;
use crate::{
    material::script::{Step, question_about},
    model::{
        dice::{Dice, fingerprint},
        named,
    },
    questions::{LETTERS, Lettered, Question, lettered},
};

/// The most hands that can be counted for one letter.
pub const MOST_HANDS: u16 = 999;
/// A class is ready to move on when this many in ten are right.
const READY_IN_TEN: u16 = 8;
/// How many random positions are tried for one on which the usual mistakes give four different answers.
const TRIES: usize = 60;

pub type Counts = [u16; LETTERS.len()];

named! {
    /// Once they are on, every question of the lesson comes with letters.
    pub enum Letters { Off = "no", On = "yes", Marked = "marked" }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Answer(Question, Lettered),
    /// One that the lesson's words give. The right one is 0, and the wrong ones count from 1.
    Worded(usize),
    /// One of a teacher's own, by its index in her step.
    Own {
        index: usize,
        is_right: bool,
    },
}

impl Choice {
    pub fn is_right(&self) -> bool {
        matches!(
            self,
            Self::Answer(_, Lettered { mistake: None, .. })
                | Self::Worded(0)
                | Self::Own { is_right: true, .. }
        )
    }
}

/// What the counts say to the teacher.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub right: u16,
    pub total: u16,
    pub is_ready: bool,
    /// The index of the wrong letter that most hands chose, if any did.
    pub commonest_wrong: Option<usize>,
}

/// The answers that the lesson's words give to a part's question, in the order of their letters.
pub fn worded_choices(step: &Step, beat: usize) -> Vec<Choice> {
    let Some(asked) = step.asked_at(beat).filter(|asked| asked.wrong > 0) else { return Vec::new() };
    let mut choices: Vec<_> = (0..=asked.wrong).map(Choice::Worded).collect();
    Dice::new(fingerprint(format!("{}:{beat}", step.id).as_bytes())).shuffle(&mut choices);
    choices
}

impl Lesson {
    /// The answers to this part's question in the order of their letters, whether or not they are shown.
    pub fn choices(&self) -> Vec<Choice> {
        let own = self.origin.item(self.index).filter(|item| item.lettered_beat() == Some(self.beat));
        if let Some(item) = own.filter(|item| !item.lettered().is_empty()) {
            // Her answers are written for the position that she chose.
            let fitting = item.lettered().into_iter().filter(|_| self.expects_play() || !self.is_played());
            return fitting.map(|index| Choice::Own { index, is_right: item.right == Some(index) }).collect();
        }
        if let Some(question) = self.posed_question() {
            return lettered(&question).into_iter().map(|answer| Choice::Answer(question, answer)).collect();
        }
        // Worded answers are written for the script's position.
        let applies = self.expects_play() || !self.is_played();
        if applies { worded_choices(self.step(), self.beat) } else { Vec::new() }
    }

    /// Empty while the letters are off.
    pub fn shown_choices(&self) -> Vec<Choice> {
        if self.letters == Letters::Off { Vec::new() } else { self.choices() }
    }

    /// Returns `None` until a hand has been counted.
    pub fn advice(&self) -> Option<Advice> {
        let choices = self.shown_choices();
        let (total, right) =
            (self.counts.iter().sum(), self.counts[choices.iter().position(Choice::is_right)?]);
        let wrong = (0..choices.len()).filter(|&index| !choices[index].is_right() && self.counts[index] > 0);
        (total > 0).then(|| Advice {
            right,
            total,
            is_ready: right * 10 >= total * READY_IN_TEN,
            commonest_wrong: wrong.max_by_key(|&index| self.counts[index]),
        })
    }

    /// Whether the next press marks the letters. It waits while the next part gives a hint for the same question.
    pub fn marks_next(&self) -> bool {
        let topic = self.step().topic(self.beat);
        let gives_a_hint = topic.is_some() && topic == self.step().topic(self.beat + 1);
        self.letters == Letters::On && !gives_a_hint && self.choices().iter().any(Choice::is_right)
    }

    pub(super) fn unmark(&mut self) {
        if self.letters == Letters::Marked {
            self.letters = Letters::On;
        }
    }

    /// The latest part of this step that asked about its position.
    fn asking_beat(&self) -> Option<usize> {
        (0..=self.beat).rfind(|&beat| self.step().topic(beat).is_some())
    }

    pub fn can_ask_another(&self) -> bool {
        self.asking_beat().is_some()
    }

    /// Asks that part's question again, about a fresh position.
    pub(super) fn ask_another(&mut self, dice: &mut Dice) -> Option<()> {
        let beat = self.asking_beat()?;
        let (topic, start) = (self.step().topic(beat)?, self.step().position(beat));
        let asked = [question_about(topic, &start), question_about(topic, &self.position)];
        let fresh = |_| {
            let mut position = start.clone();
            position.renew(dice)?;
            let question = question_about(topic, &position).filter(|&new| !asked.contains(&Some(new)))?;
            Some((lettered(&question).len(), position))
        };
        (_, self.position) = (0..TRIES).filter_map(fresh).max_by_key(|&(letters, _)| letters)?;
        self.position.activity_mut().clear_history();
        self.left.retain(|left| left.index != self.index || left.beat < beat);
        (self.beat, self.given, self.is_setting_up, self.counts) = (beat, None, false, Counts::default());
        self.unmark();
        Some(())
    }
}
