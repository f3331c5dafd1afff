//! A seeded paper, from which each variant or pupil gets their own questions.

use parity_core::nim::Rule;

use super::{Level, Question, Topic, Version, generate};
use crate::model::{
    Named,
    dice::{Dice, check_of, fingerprint},
    link::{Link, LinkError, Params, Problem, parameters},
};

parameters! {
    V: Version = "v",
    SEED: u32 = "seed",
    TOPICS: String = "topics",
    LEVEL: Level = "level",
    QUESTIONS: u8 = "questions",
    CHECK: String = "check",
}

pub const MOST_QUESTIONS: u8 = 30;
/// The parameters that choose the questions.
pub(crate) const CHOICES: &[&str] =
    &[param::V.name, param::SEED.name, param::TOPICS.name, param::LEVEL.name, param::QUESTIONS.name];
/// What a link without `topics` means, whichever are added later: the eight of the first version.
const USUAL_TOPICS: u32 = 0xFF;
/// How often a repeated question is drawn again. A small topic can run out of new ones.
const TRIES_FOR_A_NEW_ONE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Toggle(Topic),
    Level(Level),
    Count(u8),
    Reseed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paper {
    pub version: Version,
    pub seed: u32,
    /// A bit for each topic. Never 0.
    pub topics: u32,
    pub level: Level,
    pub count: u8,
}

/// A seed that is short enough to copy by hand.
pub(crate) fn new_seed(dice: &mut Dice) -> u32 {
    dice.between(1000, 9999).into()
}

/// Refuses a link whose `check`, if it has one, is not `expected`.
pub(crate) fn verify_check(params: &Params, expected: &str) -> Result<(), LinkError> {
    let verify =
        |check: &str| if check.eq_ignore_ascii_case(expected) { Ok(()) } else { Err(Problem::Damaged) };
    params.read(param::CHECK, verify).map(drop)
}

impl Paper {
    /// For a screen that makes papers, where a link without a seed asks for a new one.
    pub fn read_or_make(params: &Params, dice: &mut Dice) -> Result<Self, LinkError> {
        let paper = Self::read(params, dice)?;
        Ok(Self { version: paper.version.or_if_new(Version::LATEST, params), ..paper })
    }

    pub fn read(params: &Params, dice: &mut Dice) -> Result<Self, LinkError> {
        let named = Version::named_in(params)?;
        let topic_bit = |name: &str| {
            Topic::NAMES
                .iter()
                .position(|known| known.eq_ignore_ascii_case(name.trim()))
                .map(|index| 1 << index)
        };
        let topics = params.read(param::TOPICS, |list| {
            list.split(',')
                .try_fold(0, |topics, name| Some(topics | topic_bit(name)?))
                .ok_or_else(|| Problem::NotOneOf(Topic::NAMES.to_vec()))
        })?;
        let mut paper = Self {
            version: Version::One,
            seed: params.number(param::SEED, 0..=u32::MAX)?.unwrap_or_else(|| new_seed(dice)),
            topics: topics.unwrap_or(USUAL_TOPICS),
            level: params.choice(param::LEVEL)?.unwrap_or(Level::Two),
            count: params.number(param::QUESTIONS, 1..=MOST_QUESTIONS)?.unwrap_or(8),
        };
        paper.version = Version::resolve(named, paper.needs(), params)?;
        // A check shows whether a cut has changed the questions, and "&t" may be what is left of a title.
        if !params.has(param::CHECK) {
            params.check_not_cut_in(CHOICES)?;
        }
        verify_check(params, &paper.check())?;
        Ok(paper)
    }

    /// The first version that has its topics, and the first that has its level.
    fn needs(&self) -> [(&'static str, Version); 2] {
        let newest = self.topics().into_iter().map(Version::first_with_topic).max().unwrap_or(Version::One);
        [(param::TOPICS.name, newest), (param::LEVEL.name, Version::first_with_level(self.level))]
    }

    pub(crate) fn fits_its_version(&self) -> bool {
        self.needs().iter().all(|&(_, needed)| needed <= self.version)
    }

    /// Five hexadecimal digits that change with the paper. Links hold them, so this never changes.
    pub fn check(&self) -> String {
        let Self { version, seed, topics, level, count } = *self;
        format!("{:05x}", check_of(&format!("{},{seed},{topics},{},{count}", version.name(), level.name())))
    }

    pub fn link_to(&self, screen: &str) -> String {
        Link::written(screen, |link| self.write(link))
    }

    pub fn write(&self, link: &mut Link) {
        let names: Vec<&str> = self.topics().into_iter().map(Topic::name).collect();
        link.set(param::V, self.version)
            .set(param::SEED, self.seed)
            .optional(param::TOPICS, (self.topics != USUAL_TOPICS).then(|| names.join(",")))
            .set(param::LEVEL, self.level)
            .set(param::QUESTIONS, self.count);
    }

    pub fn has(&self, topic: Topic) -> bool {
        self.topics >> topic as u8 & 1 == 1
    }

    pub fn topics(&self) -> Vec<Topic> {
        Topic::IN_TEACHING_ORDER.into_iter().filter(|&topic| self.has(topic)).collect()
    }

    /// The topic of each question. It is the same for everyone, as is the level.
    pub fn plan(&self) -> Vec<Topic> {
        let (topics, count) = (self.topics(), usize::from(self.count));
        (0..count).map(|index| topics[index * topics.len() / count]).collect()
    }

    /// Whether its Nim questions may say that the last token loses.
    pub fn mixes_rules(&self) -> bool {
        self.level == Level::Three || self.level == Level::Two && self.version < Version::Three
    }

    fn draw(&self, topic: Topic, dice: &mut Dice) -> Question {
        loop {
            match generate(topic, self.level, dice) {
                Question::Verdict(_, Rule::LastLoses) | Question::Move(_, Rule::LastLoses)
                    if !self.mixes_rules() => {}
                question => return question,
            }
        }
    }

    /// `whose` is a variant's number or a pupil's name.
    pub fn questions(&self, whose: &str) -> Vec<Question> {
        let mut dice = Dice::new(fingerprint(whose.to_ascii_lowercase().as_bytes()) ^ u64::from(self.seed));
        let mut questions = Vec::new();
        for topic in self.plan() {
            let mut question = self.draw(topic, &mut dice);
            for _ in 0..TRIES_FOR_A_NEW_ONE {
                if questions.contains(&question) {
                    question = self.draw(topic, &mut dice);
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
            Action::Reseed => (self.version, self.seed) = (Version::LATEST, new_seed(dice)),
        }
        if !self.fits_its_version() {
            self.version = Version::LATEST;
        }
    }
}
