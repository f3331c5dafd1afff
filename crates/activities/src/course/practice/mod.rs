//! Practice: an endless run of questions on one topic, with progress kept on the device.

mod progress;

pub use self::progress::{EveryTopic, Progress};
use crate::{
    course::questions::{
        Level, Topic, VERSION,
        attempt::{self, Attempt, HINTS, LARGEST_ANSWER},
        generate,
        paper::new_seed,
        read_seed,
    },
    kit::{
        Activity, Keeps, Saved,
        dice::Dice,
        link::{Link, LinkError, Params},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Attempt(attempt::Action),
    Next,
    Topic(Topic),
    Level(Level),
    ClearProgress,
    RestoreProgress,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Practice {
    seed: u32,
    pub level: Level,
    /// The question's number, counted from 1.
    pub number: u32,
    pub attempt: Attempt,
    pub progress: EveryTopic,
    /// What was cleared. It can be brought back for as long as the tab is open.
    cleared: EveryTopic,
}

fn attempt(seed: u32, topic: Topic, level: Level, number: u32) -> Attempt {
    Attempt::new(generate(topic, level, &mut Dice::new(u64::from(number) << 32 | u64::from(seed))))
}

impl Practice {
    pub fn topic(&self) -> Topic {
        self.attempt.question.topic()
    }

    pub fn can_restore(&self) -> bool {
        self.cleared != EveryTopic::default()
    }

    fn try_out(&mut self, action: attempt::Action) {
        let (was_finished, untried) =
            (self.attempt.is_finished(), self.attempt.given.is_none() && self.attempt.hints == 0);
        self.attempt.reduce(action);
        if !was_finished && self.attempt.result() == Some(Ok(())) {
            self.progress[self.attempt.question.topic() as usize]
                .add(Progress { solved: 1, first_time: untried.into() });
        }
    }
}

fn move_progress(from: &mut EveryTopic, to: &mut EveryTopic) {
    for (moved, total) in std::mem::take(from).into_iter().zip(to) {
        total.add(moved);
    }
}

impl Activity for Practice {
    const NAME: &'static str = "practice";
    const PARAMETERS: &'static str = "v seed topic level question hints answer";
    const KEEPS: Keeps = Keeps::Work;
    type Action = Action;

    fn open(params: &Params, mut dice: Dice) -> Result<Self, LinkError> {
        let seed = read_seed(params)?.unwrap_or_else(|| new_seed(&mut dice));
        let level = params.choice("level")?.unwrap_or(Level::One);
        let number = params.number("question", 1, u32::MAX)?.unwrap_or(1);
        let attempt = Attempt {
            given: params.number("answer", 0, LARGEST_ANSWER.into())?.map(|answer| answer as u16),
            hints: params.number("hints", 0, HINTS.into())?.unwrap_or(0) as u8,
            ..attempt(seed, params.choice("topic")?.unwrap_or(Topic::Parity), level, number)
        };
        Ok(Self {
            seed,
            level,
            number,
            attempt,
            progress: EveryTopic::default(),
            cleared: EveryTopic::default(),
        })
    }

    fn link(&self) -> String {
        Link::written(Self::NAME, |link| {
            link.number("v", VERSION)
                .number("seed", self.seed)
                .choice("topic", self.topic())
                .choice("level", self.level)
                .number("question", self.number)
                .optional("hints", Some(self.attempt.hints).filter(|&hints| hints > 0))
                .optional("answer", self.attempt.given);
        })
    }

    fn reduce(&mut self, action: Action) {
        let mut topic = self.topic();
        match action {
            Action::Attempt(action) => return self.try_out(action),
            Action::ClearProgress => return move_progress(&mut self.progress, &mut self.cleared),
            Action::RestoreProgress => return move_progress(&mut self.cleared, &mut self.progress),
            Action::Next => {}
            Action::Topic(chosen) => topic = chosen,
            Action::Level(level) => self.level = level,
        }
        self.number = self.number.checked_add(1).unwrap_or(1);
        self.attempt = attempt(self.seed, topic, self.level, self.number);
    }

    fn memory(&self) -> String {
        progress::write(&self.cleared, "")
    }

    fn recall(&mut self, memory: &str) -> bool {
        self.cleared = progress::read(memory);
        true
    }

    /// The question, without this pupil's answer or hints.
    fn link_to_share(&self) -> String {
        Self { attempt: Attempt::new(self.attempt.question), ..*self }.link()
    }

    fn catch_up(&mut self, stored: &str) -> bool {
        self.progress = progress::read(stored);
        false
    }

    fn saved(&self, stored: &str, _: &str) -> Saved {
        match progress::write(&self.progress, stored) {
            _ if progress::read(stored) == self.progress => Saved::Keep,
            text if text.is_empty() => Saved::Clear,
            text => Saved::Write(text),
        }
    }
}
