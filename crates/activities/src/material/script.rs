//! Our lessons, as `web/lessons` describes them. The app's build checks that every step runs.

use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, de::Error};

use crate::{
    exhibit::{Exhibit, Kind, LoneQuestion},
    model::{
        Named, Undoable,
        dice::Dice,
        link::{LinkError, Params, parameters},
        named,
    },
    questions::{Question, Topic, pack, unpack},
    teachable::Cue,
};

parameters! {
    LESSON: String = "lesson",
}

/// Steps are opened with a fixed seed, so that every class sees the same.
pub const SEED: u64 = 1;

pub static LESSONS: LazyLock<Vec<Script>> = LazyLock::new(|| {
    let read = |(id, json)| match serde_json_wasm::from_str(json) {
        Ok(script) => Script { id, ..script },
        Err(error) => panic!("web/lessons/{id}.toml: {error}"),
    };
    include!(concat!(env!("OUT_DIR"), "/lessons.rs")).map(read).into()
});

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Script {
    /// Its file's name, and its `lesson` parameter.
    #[serde(skip)]
    pub id: &'static str,
    /// The youngest and the oldest that it suits.
    pub ages: [u8; 2],
    #[serde(rename = "step")]
    pub steps: Vec<Step>,
}

named! {
    /// `Short` steps are in the full lesson too.
    pub enum Route { Short = "short", Full = "full", Extension = "extension" }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Step {
    /// Names it in links and in the lesson's words, wherever it is moved to.
    pub id: String,
    /// The number that released links know it by.
    pub number: Option<u32>,
    #[serde(deserialize_with = "by_name")]
    pub route: Route,
    pub minutes: u8,
    #[serde(rename = "link")]
    pub start: Start,
    /// Cues that are given before the class sees it.
    #[serde(default)]
    pub set_up: Vec<Cue>,
    /// The cue for each press of Forward. The number that have been given is the step's `beat`.
    #[serde(default)]
    pub reveals: Vec<Cue>,
    #[serde(default)]
    pub questions: Vec<PartQuestion>,
}

/// What a step shows first.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "String")]
pub enum Start {
    Link(String),
    Question(Question),
}

impl From<String> for Start {
    fn from(link: String) -> Self {
        Self::Link(link)
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PartQuestion {
    /// The part of the step that asks it, counted from 1.
    pub part: usize,
    #[serde(deserialize_with = "by_name")]
    pub topic: Topic,
}

fn by_name<'de, D: Deserializer<'de>, T: Named>(deserializer: D) -> Result<T, D::Error> {
    let name = String::deserialize(deserializer)?;
    T::from_name(&name).ok_or_else(|| D::Error::unknown_variant(&name, T::NAMES))
}

/// Why a step cannot be shown.
#[derive(Debug)]
pub enum StepError {
    Link(LinkError),
    Cue(Cue),
}

impl Script {
    /// The lesson of a link that names none.
    pub fn usual() -> &'static Self {
        LESSONS.iter().find(|script| script.id == "taster").expect("released links open the taster")
    }

    /// How long the steps of `route` take, with the short route counted in the full one.
    pub fn minutes(&self, route: Route) -> u32 {
        let included =
            |step: &&Step| step.route == route || route == Route::Full && step.route == Route::Short;
        self.steps.iter().filter(included).map(|step| u32::from(step.minutes)).sum()
    }
}

pub(crate) fn read_script(params: &Params) -> Result<&'static Script, LinkError> {
    let ids: Vec<&str> = LESSONS.iter().map(|script| script.id).collect();
    Ok(params.one_of(param::LESSON, &ids)?.map_or(Script::usual(), |index| &LESSONS[index]))
}

/// Finds a step by its id, or by its number. A set's steps can share an id, so the number comes first.
pub fn find_step(steps: &[Step], name: &str) -> Option<usize> {
    match name.parse() {
        Ok(number) => steps.iter().position(|step| step.number == Some(number)),
        Err(_) => steps.iter().position(|step| !name.is_empty() && step.id.eq_ignore_ascii_case(name)),
    }
}

impl Step {
    /// Its `step` parameter.
    pub fn name(&self) -> String {
        self.number.map_or_else(|| self.id.clone(), |number| number.to_string())
    }

    pub fn kind(&self) -> Kind {
        match &self.start {
            Start::Link(link) => Kind::of(&Params::parse(link)).expect("the build checks each step"),
            Start::Question(_) => Kind::Question,
        }
    }

    /// The position after `beat` reveals.
    pub fn try_position(&self, beat: usize) -> Result<Exhibit, StepError> {
        let mut position = match self.start {
            Start::Link(ref link) => Exhibit::open(&Params::parse(link), SEED).map_err(StepError::Link)?,
            Start::Question(question) => {
                Exhibit::Question(Undoable::new(LoneQuestion::new(question), Dice::new(SEED)))
            }
        };
        for &cue in self.set_up.iter().chain(&self.reveals[..beat]) {
            position.give_cue(cue).ok_or(StepError::Cue(cue))?;
        }
        Ok(position)
    }

    pub fn position(&self, beat: usize) -> Exhibit {
        self.try_position(beat).expect("the build checks each step")
    }

    /// Gives a reopened position the cues up to `beat` whose effect is not in its link, such as "hide key".
    pub fn repeat_view_cues(&self, position: &mut Exhibit, beat: usize) {
        for &cue in &self.set_up {
            position.give_cue(cue);
        }
        for &cue in self.reveals.iter().take(beat) {
            if changes_nothing(cue, position) {
                position.give_cue(cue);
            }
        }
    }

    pub fn topic(&self, beat: usize) -> Option<Topic> {
        self.questions.iter().find(|question| question.part == beat + 1).map(|question| question.topic)
    }

    /// What it asks after `beat` reveals, if the class has kept to the script.
    pub fn question(&self, beat: usize) -> Option<Question> {
        question_about(self.topic(beat)?, &self.position(beat))
    }

    /// The first question that any of its parts asks.
    pub fn first_question(&self) -> Option<Question> {
        match self.position(0) {
            Exhibit::Question(lone) => Some(lone.attempt.question),
            _ => (0..=self.reveals.len()).find_map(|beat| self.question(beat)),
        }
    }
}

/// Whether `position` already looks as it would after `cue`.
pub fn changes_nothing(cue: Cue, position: &Exhibit) -> bool {
    let mut cued = position.clone();
    cued.give_cue(cue);
    cued.looks_like(position)
}

/// A move can be asked for where one wins, and where every move fits in an answer.
pub fn can_be_asked(question: &Question) -> bool {
    let Question::Move(position, rule) = *question else { return true };
    position.winning_moves(rule).next().is_some()
        && position.moves().all(|chosen| unpack(pack(chosen)) == chosen)
}

/// The question about `position`, if the topic fits it and a click or a move there can answer it.
pub fn question_about(topic: Topic, position: &Exhibit) -> Option<Question> {
    let can_be_answered = match position {
        Exhibit::Board(_) => matches!(topic, Topic::Checksum | Topic::Flip),
        Exhibit::Nim(nim) => topic == Topic::Move && !nim.game().awaits_computer(),
        Exhibit::Hamming(hamming) => hamming.single_error().is_some(),
        _ => false,
    };
    position
        .teachable()
        .questions()
        .into_iter()
        .find(|question| can_be_answered && question.topic() == topic)
        .filter(can_be_asked)
}
