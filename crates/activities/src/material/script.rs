//! Our lessons, as `web/lessons` describes them. The app's build checks that every step runs.

use std::sync::LazyLock;

use super::lesson_file;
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

/// The lesson of a link that names none.
pub const USUAL_LESSON: &str = "taster";

/// Steps are opened with a fixed seed, so that every class sees the same.
pub const SEED: u64 = 1;

pub static LESSONS: LazyLock<Vec<Script>> = LazyLock::new(|| {
    let packed = include_bytes!(concat!(env!("OUT_DIR"), "/lessons.bin"));
    let files: Vec<(&str, lesson_file::Lesson)> = postcard::from_bytes(packed).expect("build.rs packs them");
    files.into_iter().map(|(id, file)| Script::from_file(id, file)).collect()
});

#[derive(Debug)]
pub struct Script {
    /// Its file's name, and its `lesson` parameter.
    pub id: &'static str,
    /// The youngest and the oldest that it suits.
    pub ages: [u8; 2],
    pub homework: Homework,
    pub steps: Vec<Step>,
}

/// What a lesson's homework asks.
#[derive(Debug)]
pub struct Homework {
    pub topics: Vec<Topic>,
    pub level: Level,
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

#[derive(Clone, Debug)]
pub struct Step {
    /// Names it in links and in the lesson's words, wherever it is moved to.
    pub id: String,
    /// The number that released links know it by.
    pub number: Option<u32>,
    pub route: Route,
    pub role: Option<Role>,
    pub minutes: u8,
    pub start: Start,
    /// Cues that are given before the class sees it.
    pub set_up: Vec<Cue>,
    /// The cue for each press of Forward. The number that have been given is the step's `beat`.
    pub reveals: Vec<Cue>,
    pub questions: Vec<PartQuestion>,
}

/// What a step shows first.
#[derive(Clone, Debug)]
pub enum Start {
    Link(String),
    Question(Question),
}

impl Default for Start {
    fn default() -> Self {
        Self::Link(Words.link())
    }
}

#[derive(Clone, Copy, Debug)]
pub struct PartQuestion {
    /// The part of the step that asks it, counted from 1.
    pub part: usize,
    /// What it asks about the position.
    pub topic: Option<Topic>,
    /// For a question with no topic: how many wrong answers the lesson's words give it.
    pub wrong: usize,
}

/// The app's build reads every lesson, so a misspelt name stops the build and never a page.
fn by_name<T: Named>(name: &str) -> T {
    T::from_name(name)
        .unwrap_or_else(|| panic!("web/lessons: \"{name}\" is not one of {}", T::NAMES.join(", ")))
}

fn read_cues(cues: Vec<String>) -> Vec<Cue> {
    let read = |cue| Cue::try_from(cue).unwrap_or_else(|error| panic!("web/lessons: {error}"));
    cues.into_iter().map(read).collect()
}

/// Why a step cannot be shown.
#[derive(Debug)]
pub enum StepError {
    Link(LinkError),
    Cue(Cue),
}

impl Script {
    fn from_file(id: &'static str, file: lesson_file::Lesson) -> Self {
        let homework = Homework {
            topics: file.homework.topics.iter().map(|topic| by_name(topic)).collect(),
            level: by_name(&file.homework.level),
        };
        Self { id, ages: file.ages, homework, steps: file.step.into_iter().map(Step::from_file).collect() }
    }

    pub fn usual() -> &'static Self {
        LESSONS.iter().find(|script| script.id == USUAL_LESSON).expect("released links open the taster")
    }

    /// How long the steps of `route` take.
    pub fn minutes(&self, route: Route) -> u32 {
        self.steps.iter().filter(|step| step.is_on(route)).map(|step| u32::from(step.minutes)).sum()
    }

    /// The period that the step at `index` is in, from 1.
    pub fn period_of(&self, index: usize) -> usize {
        self.steps_with(Role::Title).filter(|&start| start <= index).count().max(1)
    }

    pub fn periods(&self) -> usize {
        self.period_of(self.steps.len())
    }

    /// The homework's topics, but for those that are first asked after so many periods.
    pub fn topics_taught_in(&self, periods: usize) -> Vec<Topic> {
        let is_taught = |&topic: &Topic| {
            let asks = |step: &Step| step.questions.iter().any(|asked| asked.topic == Some(topic));
            self.steps.iter().position(asks).is_none_or(|first| self.period_of(first) <= periods)
        };
        self.homework.topics.iter().copied().filter(is_taught).collect()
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
    fn from_file(file: lesson_file::Step) -> Self {
        let question = |asked: &lesson_file::Question| PartQuestion {
            part: asked.part,
            topic: asked.topic.as_deref().map(by_name),
            wrong: asked.wrong,
        };
        Self {
            id: file.id,
            number: file.number,
            route: by_name(&file.route),
            role: file.role.as_deref().map(by_name),
            minutes: file.minutes,
            start: file.link.map(Start::Link).unwrap_or_default(),
            set_up: read_cues(file.set_up),
            reveals: read_cues(file.reveals),
            questions: file.questions.iter().map(question).collect(),
        }
    }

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
