//! Practice: rounds of questions on one topic, with progress and the pupil's place kept on the device.

mod place;
mod progress;
mod round;
mod tried;

use self::{place::Place, tried::Tried};
pub use self::{
    progress::{EveryTopic, Progress},
    round::{Outcome, ROUND},
};
use crate::{
    model::{
        Activity, Memory, Named, Reversible, Separator, Stored,
        dice::Dice,
        link::{Link, LinkError, Params, parameters},
        named,
    },
    questions::{
        Level, Topic, Version,
        attempt::{self, Attempt, HINTS, LARGEST_ANSWER},
        generate,
        paper::new_seed,
    },
};

named! {
    pub enum View { Questions = "questions", Topics = "topics" }
}

parameters! {
    V: Version = "v",
    SEED: u32 = "seed",
    TOPIC: Topic = "topic",
    LEVEL: Level = "level",
    QUESTION: u32 = "question",
    HINTS: u8 = "hints",
    ANSWER: u16 = "answer",
    ROUND: String = "round",
    VIEW: View = "view",
}

/// The next level is suggested when [`Place::ease`] reaches this.
const EASE_TO_MOVE_ON: u32 = 3;
/// The most questions that are skipped because they repeat the one just asked.
const MOST_REPEATS: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Attempt(attempt::Action),
    /// Leaves the question, or the ending of a round.
    Next,
    View(View),
    Topic(Topic),
    Level(Level),
    /// Goes to the suggested topic and level.
    MoveOn,
    ClearProgress,
    RestoreProgress,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Practice {
    version: Version,
    seed: u32,
    pub level: Level,
    /// The question's number, counted from 1.
    pub number: u32,
    pub attempt: Attempt,
    /// The questions of this round that have been left.
    pub round: Vec<Outcome>,
    pub view: View,
    pub progress: EveryTopic,
    /// The progress that was cleared. It can be restored for as long as the tab is open.
    cleared: EveryTopic,
    /// Where the pupil last did something. Merely opening a link does not move it.
    place: Option<Place>,
    tried: Tried,
    /// Whether the link chose nothing, so that the stored place is still to be opened.
    awaits_place: bool,
}

fn attempt(seed: u32, topic: Topic, level: Level, number: u32) -> Attempt {
    Attempt::new(generate(topic, level, &mut Dice::new(u64::from(number) << 32 | u64::from(seed))))
}

impl Practice {
    pub fn link_to(topic: Topic, level: Level) -> String {
        Link::to(Self::NAME).set(param::TOPIC, topic).set(param::LEVEL, level).finish()
    }

    pub fn topic(&self) -> Topic {
        self.attempt.question.topic()
    }

    pub fn can_restore(&self) -> bool {
        self.cleared != EveryTopic::default()
    }

    pub fn is_round_over(&self) -> bool {
        self.round.len() == ROUND
    }

    /// What to practise after this round, if it was easy: the next level, or else another topic.
    pub fn suggestion(&self) -> Option<(Topic, Level)> {
        if self.ease() < EASE_TO_MOVE_ON || !self.is_round_over() {
            return None;
        }
        if let Some(&harder) = Level::ALL.get(self.level.index() + 1) {
            return Some((self.topic(), harder));
        }
        let topics = Topic::IN_TEACHING_ORDER.into_iter();
        let next = topics.clone().skip_while(|&topic| topic != self.topic()).nth(1);
        let untried = || topics.clone().find(|&topic| self.progress[topic as usize].solved == 0);
        next.or_else(untried).map(|topic| (topic, Level::Zero))
    }

    fn ease(&self) -> u32 {
        let here = self.place.filter(|place| (place.topic, place.level) == (self.topic(), self.level));
        here.map_or(0, |place| place.ease)
    }

    fn following_number(&self) -> u32 {
        self.number.checked_add(1).unwrap_or(1)
    }

    fn here(&self) -> Place {
        Place {
            topic: self.topic(),
            level: self.level,
            seed: self.seed,
            number: self.number,
            ease: self.ease(),
        }
    }

    fn record_place(&mut self, ease: u32) {
        let number = if self.attempt.is_finished() { self.following_number() } else { self.number };
        self.place = Some(Place { number, ease, ..self.here() });
    }

    fn apply_attempt(&mut self, action: attempt::Action) {
        if self.attempt.is_finished() || self.is_round_over() {
            return;
        }
        let is_untried = |attempt: &Attempt| attempt.given.is_none() && attempt.hints == 0;
        let was_untried = is_untried(&self.attempt) && !self.tried.has(self.here());
        let is_other_choice = matches!(action, attempt::Action::Choose(_)) && self.attempt.given.is_some();
        self.attempt.reduce(action);
        // A wrong choice out of two gives the answer away.
        if is_other_choice && self.attempt.is_finished() {
            self.attempt.hints = HINTS;
        }
        if !is_untried(&self.attempt) {
            self.tried.add(self.here());
        }
        let is_solved = Outcome::of(&self.attempt) == Outcome::Solved;
        if is_solved {
            self.progress[self.attempt.question.topic() as usize]
                .add(Progress { solved: 1, first_time: was_untried.into() });
        }
        self.record_place(match self.ease() {
            ease if !was_untried || is_untried(&self.attempt) => ease,
            ease if is_solved => EASE_TO_MOVE_ON.min(ease.saturating_add(1)),
            ease => ease.saturating_sub(1),
        });
    }

    fn go_on(&mut self) {
        if self.is_round_over() {
            return self.start_round(self.topic(), self.level);
        }
        self.round.push(Outcome::of(&self.attempt));
        if !self.is_round_over() {
            self.ask(self.topic(), self.level);
        }
    }

    /// Choosing the topic and level of a round that is under way carries on with it.
    fn choose(&mut self, topic: Topic, level: Level) {
        if (topic, level) != (self.topic(), self.level) || self.is_round_over() {
            self.start_round(topic, level);
        }
    }

    fn start_round(&mut self, topic: Topic, level: Level) {
        self.round.clear();
        self.ask(topic, level);
    }

    fn ask(&mut self, topic: Topic, level: Level) {
        let asked = self.attempt.question;
        self.level = level;
        self.version =
            self.version.max(Version::first_with_topic(topic)).max(Version::first_with_level(level));
        for _ in 0..=MOST_REPEATS {
            self.number = self.following_number();
            self.attempt = attempt(self.seed, topic, level, self.number);
            // Version 1's sequence of questions is frozen, including its repeats.
            if self.attempt.question != asked || self.version == Version::One {
                break;
            }
        }
        self.record_place(self.ease());
    }
}

fn move_progress(from: &mut EveryTopic, to: &mut EveryTopic) {
    for (moved, total) in std::mem::take(from).into_iter().zip(to) {
        total.add(moved);
    }
}

impl Activity for Practice {
    const NAME: &'static str = "practice";
    const PARAMETERS: &'static [&'static [&'static str]] = &[param::ALL];
    const START: Option<&'static str> = Some("show=practice&view=topics");
    type Action = Action;

    fn open(params: &Params, dice: &mut Dice) -> Result<Self, LinkError> {
        let named = Version::named_in(params)?;
        let seed = params.number(param::SEED, 0..=u32::MAX)?.unwrap_or_else(|| new_seed(dice));
        let topic = params.choice(param::TOPIC)?.unwrap_or(Topic::Parity);
        let level = params.choice(param::LEVEL)?.unwrap_or(Level::One);
        let number = params.number(param::QUESTION, 1..=u32::MAX)?.unwrap_or(1);
        let needs = [
            (param::TOPIC.name, Version::first_with_topic(topic)),
            (param::LEVEL.name, Version::first_with_level(level)),
        ];
        let given = params.number(param::ANSWER, 0..=LARGEST_ANSWER)?;
        let attempt = Attempt {
            given,
            cards: given.filter(|_| topic == Topic::Binary).unwrap_or(0),
            hints: params.number(param::HINTS, 0..=HINTS)?.unwrap_or(0),
            ..attempt(seed, topic, level, number)
        };
        Ok(Self {
            // Version 3 changes only papers.
            version: Version::resolve(named, needs, params)?.or_if_new(Version::Two, params),
            seed,
            level,
            number,
            attempt,
            round: params.read(param::ROUND, round::read)?.unwrap_or_default(),
            view: params.choice(param::VIEW)?.unwrap_or(View::Questions),
            progress: EveryTopic::default(),
            cleared: EveryTopic::default(),
            place: None,
            tried: Tried::default(),
            awaits_place: !param::ALL.iter().any(|&name| name != param::VIEW.name && params.has_name(name)),
        })
    }

    fn link(&self) -> String {
        let mut link = Link::to(Self::NAME);
        link.set(param::V, self.version)
            .set(param::SEED, self.seed)
            .set(param::TOPIC, self.topic())
            .set(param::LEVEL, self.level)
            .set(param::QUESTION, self.number)
            .optional(param::HINTS, Some(self.attempt.hints).filter(|&hints| hints > 0))
            .optional(param::ANSWER, self.attempt.given);
        if !self.round.is_empty() {
            link.text(param::ROUND, &round::write(&self.round));
        }
        link.unusual(param::VIEW, self.view, View::Questions).finish()
    }

    fn as_stored(&mut self) -> Option<&mut dyn Stored> {
        Some(self)
    }

    fn reduce(&mut self, action: Action, _: &mut Dice) {
        self.awaits_place = false;
        match action {
            Action::Attempt(action) => self.apply_attempt(action),
            Action::Next => self.go_on(),
            Action::View(view) => self.view = view,
            Action::Topic(topic) => {
                self.view = View::Questions;
                self.choose(topic, self.level);
            }
            Action::Level(level) => self.choose(self.topic(), level),
            Action::MoveOn => {
                if let Some((topic, level)) = self.suggestion() {
                    self.start_round(topic, level);
                }
            }
            Action::ClearProgress => {
                move_progress(&mut self.progress, &mut self.cleared);
                (self.place, self.tried) = (None, Tried::default());
            }
            Action::RestoreProgress => move_progress(&mut self.cleared, &mut self.progress),
        }
    }

    fn memory(&self) -> Memory {
        Memory::of(&(&self.cleared, self.attempt.entry()))
    }

    fn recall(&mut self, memory: &Memory) -> bool {
        if let Some((cleared, entry)) = memory.read() {
            self.cleared = cleared;
            self.attempt.restore(entry);
        }
        true
    }

    /// The question, without this pupil's answer, hints or round.
    fn link_to_share(&self) -> String {
        Self { attempt: Attempt::new(self.attempt.question), round: Vec::new(), ..self.clone() }.link()
    }
}

impl Reversible for Practice {}

impl Stored for Practice {
    fn owner(&self) -> &'static str {
        Self::NAME
    }

    fn separator(&self) -> Separator {
        Separator::Ampersand
    }

    fn reload_saved(&mut self, records: &[&str]) -> bool {
        (self.progress, self.place) = (progress::read(records), progress::read_place(records));
        self.tried = progress::read_tried(records);
        let awaited = std::mem::take(&mut self.awaits_place);
        let Some(Place { topic, level, seed, number, .. }) = self.place.filter(|_| awaited) else {
            return false;
        };
        (self.level, self.seed, self.number) = (level, seed, number);
        self.attempt = attempt(seed, topic, level, number);
        true
    }

    fn to_save(&self, records: &[&str], _: &str) -> Option<Vec<String>> {
        let is_stored = progress::read(records) == self.progress
            && progress::read_place(records) == self.place
            && progress::read_tried(records) == self.tried;
        (!is_stored).then(|| progress::write(&self.progress, self.place, &self.tried))
    }

    fn replaces(&self, record: &str) -> bool {
        progress::is_readable(record)
    }
}
