//! A set of questions, from which each variant or pupil gets their own.

use super::{Level, Question, Topic, VERSION, generate, read_seed};
use crate::kit::{
    dice::{Dice, fingerprint},
    link::{Link, LinkError, Named, Params, Problem},
};

pub const MOST_QUESTIONS: u8 = 30;
const PARAMETERS: [&str; 5] = ["v", "seed", "topics", "level", "questions"];
/// Tries for a question that is not already on the paper. Small topics can run out.
const TRIES_FOR_A_NEW_ONE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Toggle(Topic),
    Level(Level),
    Count(u8),
    Reseed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    pub seed: u32,
    /// A bit for each topic. Never 0.
    pub topics: u8,
    pub level: Level,
    pub count: u8,
}

/// A seed that is short enough to copy by hand.
pub(crate) fn new_seed(dice: &mut Dice) -> u32 {
    dice.between(1000, 9999).into()
}

impl Paper {
    pub fn read(params: &Params, dice: &mut Dice) -> Result<Self, LinkError> {
        let topic_bit = |name: &str| {
            Topic::NAMES
                .iter()
                .position(|known| known.eq_ignore_ascii_case(name.trim()))
                .map(|index| 1 << index)
        };
        let topics = params.read("topics", |list| {
            list.split(',')
                .try_fold(0, |topics, name| Some(topics | topic_bit(name)?))
                .ok_or_else(|| Problem::NotOneOf(Topic::NAMES.to_vec()))
        })?;
        let paper = Self {
            seed: read_seed(params)?.unwrap_or_else(|| new_seed(dice)),
            topics: topics.unwrap_or(u8::MAX),
            level: params.choice("level")?.unwrap_or(Level::Two),
            count: params.number("questions", 1, MOST_QUESTIONS.into())?.unwrap_or(8) as u8,
        };
        if let Some(name) = PARAMETERS.into_iter().find(|name| params.breaks_off_in(name)) {
            return Err(params.refuse(name, Problem::Damaged));
        }
        params.read("check", |check| {
            if check.eq_ignore_ascii_case(&paper.check()) { Ok(()) } else { Err(Problem::Damaged) }
        })?;
        Ok(paper)
    }

    /// Five hexadecimal digits that change with the paper. Links hold them, so this never changes.
    pub fn check(&self) -> String {
        let Self { seed, topics, level, count } = *self;
        let hash = fingerprint(format!("{VERSION},{seed},{topics},{},{count}", level.name()).as_bytes());
        format!("{:05x}", (hash ^ hash >> 32) % (1 << 20))
    }

    pub fn link_to(&self, screen: &str) -> String {
        Link::written(screen, |link| self.write(link))
    }

    pub fn write(&self, link: &mut Link) {
        let names: Vec<&str> = self.topics().into_iter().map(Topic::name).collect();
        link.number("v", VERSION)
            .number("seed", self.seed)
            .optional("topics", (self.topics != u8::MAX).then(|| names.join(",")))
            .choice("level", self.level)
            .number("questions", self.count);
    }

    /// An undo step, for a screen whose steps are papers.
    pub(crate) fn write_step(&self) -> String {
        self.link_to("")
    }

    pub(crate) fn read_step(link: &str) -> Option<Self> {
        Self::read(&Params::parse(link), &mut Dice::new(0)).ok()
    }

    pub fn has(&self, topic: Topic) -> bool {
        self.topics >> topic as u8 & 1 == 1
    }

    pub fn topics(&self) -> Vec<Topic> {
        Topic::ALL.iter().copied().filter(|&topic| self.has(topic)).collect()
    }

    /// The topic of each question. It is the same for everyone, as is the level.
    pub fn plan(&self) -> Vec<Topic> {
        let (topics, count) = (self.topics(), usize::from(self.count));
        (0..count).map(|index| topics[index * topics.len() / count]).collect()
    }

    /// `whose` is a variant's number or a pupil's name.
    pub fn questions(&self, whose: &str) -> Vec<Question> {
        let mut dice = Dice::new(fingerprint(whose.to_ascii_lowercase().as_bytes()) ^ u64::from(self.seed));
        let mut questions = Vec::new();
        for topic in self.plan() {
            let mut question = generate(topic, self.level, &mut dice);
            for _ in 0..TRIES_FOR_A_NEW_ONE {
                if questions.contains(&question) {
                    question = generate(topic, self.level, &mut dice);
                }
            }
            questions.push(question);
        }
        questions
    }

    pub fn reduce(&mut self, action: Action, dice: &mut Dice) {
        match action {
            Action::Toggle(topic) => {
                self.topics =
                    Some(self.topics ^ 1 << topic as u8).filter(|&left| left != 0).unwrap_or(self.topics)
            }
            Action::Level(level) => self.level = level,
            Action::Count(count) => self.count = count.clamp(1, MOST_QUESTIONS),
            Action::Reseed => self.seed = new_seed(dice),
        }
    }
}
