//! Practice: an endless run of questions on one topic, with progress kept on the device.

use crate::{
    dice::Dice,
    link::{Link, LinkError, Named, Params},
    page::Screen,
    questions::{
        Level, Topic, VERSION,
        attempt::{self, Attempt, HINTS, LARGEST_ANSWER},
        generate,
        paper::new_seed,
        read_seed,
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Attempt(attempt::Action),
    Next,
    Topic(Topic),
    Level(Level),
    ClearProgress,
}

/// For one topic. A wrong answer costs nothing, so only successes are counted.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    pub solved: u32,
    /// With no hint and no earlier try.
    pub first_time: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Practice {
    seed: u32,
    pub level: Level,
    /// From 1.
    pub number: u32,
    pub attempt: Attempt,
    pub progress: [Progress; 8],
}

fn attempt(seed: u32, topic: Topic, level: Level, number: u32) -> Attempt {
    Attempt::new(generate(topic, level, &mut Dice::new(u64::from(number) << 32 | u64::from(seed))))
}

pub(crate) fn read_progress(saved: &str) -> [Progress; 8] {
    let saved = Params::parse(saved);
    let progress_in = |topic: Topic| {
        let (solved, first_time) = saved.text(topic.name()).ok()??.split_once(',')?;
        Some(Progress { solved: solved.parse().ok()?, first_time: first_time.parse().ok()? })
    };
    std::array::from_fn(|index| progress_in(Topic::ALL[index]).unwrap_or_default())
}

impl Practice {
    pub fn topic(&self) -> Topic {
        self.attempt.question.topic()
    }

    pub fn open(params: &Params, mut dice: Dice) -> Result<Self, LinkError> {
        let seed = read_seed(params)?.unwrap_or_else(|| new_seed(&mut dice));
        let level = params.choice("level")?.unwrap_or(Level::One);
        let number = params.number("question", 1, u32::MAX)?.unwrap_or(1);
        let attempt = Attempt {
            given: params.number("answer", 0, LARGEST_ANSWER.into())?.map(|answer| answer as u16),
            hints: params.number("hints", 0, HINTS.into())?.unwrap_or(0) as u8,
            ..attempt(seed, params.choice("topic")?.unwrap_or(Topic::Parity), level, number)
        };
        Ok(Self { seed, level, number, attempt, progress: read_progress(params.saved()) })
    }

    pub fn link(&self) -> String {
        Link::written(Screen::Practice, |link| {
            link.number("v", VERSION)
                .number("seed", self.seed)
                .choice("topic", self.topic())
                .choice("level", self.level)
                .number("question", self.number)
                .optional("hints", Some(self.attempt.hints).filter(|&hints| hints > 0))
                .optional("answer", self.attempt.given);
        })
    }

    /// Empty while there is no progress.
    pub fn saved(&self) -> String {
        let entry = |(name, progress): (&&str, &Progress)| {
            (progress.solved > 0).then(|| format!("{name}={},{}", progress.solved, progress.first_time))
        };
        Topic::NAMES.iter().zip(&self.progress).filter_map(entry).collect::<Vec<_>>().join("&")
    }

    pub fn reduce(&mut self, action: Action) {
        let mut topic = self.topic();
        match action {
            Action::Attempt(action) => return self.try_out(action),
            Action::ClearProgress => return self.progress = Default::default(),
            Action::Next => {}
            Action::Topic(chosen) => topic = chosen,
            Action::Level(level) => self.level = level,
        }
        self.number = self.number.checked_add(1).unwrap_or(1);
        self.attempt = attempt(self.seed, topic, self.level, self.number);
    }

    fn try_out(&mut self, action: attempt::Action) {
        let (was_finished, untried) =
            (self.attempt.is_finished(), self.attempt.given.is_none() && self.attempt.hints == 0);
        self.attempt.reduce(action);
        if !was_finished && self.attempt.result() == Some(Ok(())) {
            let progress = &mut self.progress[self.attempt.question.topic() as usize];
            progress.solved = progress.solved.saturating_add(1);
            progress.first_time = progress.first_time.saturating_add(untried.into());
        }
    }
}
