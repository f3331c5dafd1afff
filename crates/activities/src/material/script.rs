//! Our lessons, as `web/lessons` describes them. The app's build checks that every step runs.

use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, de::Error};

use crate::{
    exhibit::{Exhibit, Kind, LoneQuestion, Words},
    model::{
        Activity, Named, Undoable,
        dice::Dice,
        link::{LinkError, Params, parameters},
        named,
    },
    questions::{Level, Question, Topic, pack, unpack},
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
    pub homework: Homework,
    #[serde(rename = "step")]
    pub steps: Vec<Step>,
}

/// What a lesson's homework asks.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Homework {
    pub topics: Vec<ByName<Topic>>,
    pub level: ByName<Level>,
}

named! {
    /// `Short` steps are in the full lesson too. An `Extension` is in neither: the outline or a link opens it.
    pub enum Route { Short = "short", Full = "full", Extension = "extension" }
}

named! {
    /// The steps that every lesson has.
    pub enum Role {
        /// It starts a period. Most lessons have one.
        Title = "title",
        Method = "method",
        /// Pair work. Its support and stretch come straight after it in the script.
        Pairs = "pairs",
        Support = "support",
        Stretch = "stretch",
        Exit = "exit",
        End = "end",
    }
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
    #[serde(default, deserialize_with = "some_by_name")]
    pub role: Option<Role>,
    pub minutes: u8,
    #[serde(default, rename = "link")]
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

impl Default for Start {
    fn default() -> Self {
        Self::Link(Words.link())
    }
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
    /// What it asks about the position.
    #[serde(default, deserialize_with = "some_by_name")]
    pub topic: Option<Topic>,
    /// For a question with no topic: how many wrong answers the lesson's words give it.
    #[serde(default)]
    pub wrong: usize,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct ByName<T: Named>(#[serde(deserialize_with = "by_name")] pub T);

fn some_by_name<'de, D: Deserializer<'de>, T: Named>(deserializer: D) -> Result<Option<T>, D::Error> {
    by_name(deserializer).map(Some)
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

    /// How long the steps of `route` take.
    pub fn minutes(&self, route: Route) -> u32 {
        self.steps.iter().filter(|step| step.is_on(route)).map(|step| u32::from(step.minutes)).sum()
    }

    /// The indices of the steps that have `role`.
    pub fn steps_with(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.steps.len()).filter(move |&index| self.steps[index].role == Some(role))
    }

    /// The indices of the support and the stretch for the pair work at `index`.
    pub fn beside(&self, index: usize) -> impl Iterator<Item = usize> {
        let is_pair_work = self.steps[index].role == Some(Role::Pairs);
        let is_beside =
            move |&later: &usize| matches!(self.steps[later].role, Some(Role::Support | Role::Stretch));
        (index + 1..self.steps.len()).take_while(is_beside).filter(move |_| is_pair_work)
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
    pub fn is_on(&self, route: Route) -> bool {
        self.route == route || route == Route::Full && self.route == Route::Short
    }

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
        for &cue in self.set_up.iter().chain(self.reveals.iter().take(beat)) {
            if changes_nothing(cue, position) {
                position.give_cue(cue);
            }
        }
    }

    pub fn asked_at(&self, beat: usize) -> Option<PartQuestion> {
        self.questions.iter().copied().find(|question| question.part == beat + 1)
    }

    pub fn topic(&self, beat: usize) -> Option<Topic> {
        self.asked_at(beat)?.topic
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

/// Whether a click on a square or a move answers a question on `topic`. Other exhibits mark their own answers.
pub fn is_answered_by_play(topic: Topic, position: &Exhibit) -> bool {
    match position {
        Exhibit::Board(_) => matches!(topic, Topic::Checksum | Topic::Flip),
        Exhibit::Nim(_) => topic == Topic::Move,
        Exhibit::Hamming(_) => true,
        _ => false,
    }
}

/// The question about `position`, if the topic fits it.
pub fn question_about(topic: Topic, position: &Exhibit) -> Option<Question> {
    let is_open = |question: &Question| match position {
        Exhibit::Nim(nim) => !nim.game().awaits_computer() && can_be_asked(question),
        Exhibit::Hamming(hamming) => hamming.single_error().is_some(),
        Exhibit::CardTrick(_) => question.can_be_handed_out(),
        _ => true,
    };
    position.teachable().questions().into_iter().find(|question| question.topic() == topic).filter(is_open)
}
