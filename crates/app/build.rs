//! Compiles the English messages, checks that each lesson runs and has its words, and lists the parts of the download.

use std::{
    collections::{BTreeMap, BTreeSet},
    env,
    error::Error,
    fs,
    path::Path,
    process::ExitCode,
};

use parity_activities::{
    exhibit::{Exhibit, Kind},
    material::script::{LESSONS, PartQuestion, Role, Script, Step, find_step},
    model::Named,
    questions::LETTERS,
    session::{Part, Screen},
};
use parity_words::compiler::{Fault, Language};

const ENGLISH: &str = "../../web/locales/en";
const PICTURES: &str = "../../web/art/lessons";
/// What a step may quote besides its position's facts. `screens::Sentences` has them.
const SENTENCES: [&str; 3] = ["headline", "sentence", "last-move"];

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed={ENGLISH}");
    println!("cargo::rerun-if-changed={PICTURES}");
    // The splitter needs the module's relocations.
    if cfg!(feature = "split") && env::var("TARGET").is_ok_and(|target| target.starts_with("wasm")) {
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
    if let Err(fault) = generate() {
        eprintln!("error: {fault}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn generate() -> Result<(), Box<dyn Error>> {
    let (english, output) = (Language::read(ENGLISH.as_ref())?, env::var("OUT_DIR")?);
    let records = english.records_of(&english)?;
    let lessons = LESSONS.iter().map(|script| {
        LessonFile {
            english: &english,
            records: &records,
            name: format!("lesson-{}", script.id),
            used: Vec::new(),
        }
        .words(script)
        .map_err(|fault| format!("the lesson {}: {fault}", script.id))
    });
    let lessons = lessons.collect::<Result<Vec<_>, _>>()?.join(", ");
    fs::write(Path::new(&output).join("lesson-words.rs"), format!("[{lessons}]"))?;
    fs::write(Path::new(&output).join("messages.rs"), english.to_rust()?)?;
    let parts = BTreeMap::from([
        ("needs", parts_by_link()),
        ("steps", parts_by_exhibit()),
        ("draws", parts_by_screen()),
    ]);
    fs::write(Path::new(&output).join("parts.json"), serde_json::to_string(&parts)?)?;

    Ok(())
}

fn name(part: Part) -> String {
    format!("{part:?}")
}

/// The parts that draw each screen, by itself or in a lesson. Its stylesheet goes with them.
fn parts_by_screen() -> BTreeMap<String, BTreeSet<String>> {
    let parts = |screen: &Screen| {
        let slides = Kind::ALL.iter().filter(|kind| kind.name() == screen.name()).map(|kind| kind.part());
        (screen.name().to_owned(), slides.chain([screen.part()]).map(name).collect())
    };
    Screen::ALL.iter().map(parts).collect()
}

/// The parts that each screen needs, and each lesson. web/boot/modules.js looks up these keys.
fn parts_by_link() -> BTreeMap<String, BTreeSet<String>> {
    let mut parts: BTreeMap<_, _> =
        Screen::ALL.iter().map(|screen| (screen.name().to_owned(), [name(screen.part())].into())).collect();
    let lessons = LESSONS.iter().map(|script| (script.id, script)).chain([("", Script::usual())]);
    for (id, script) in lessons {
        // A lesson downloads its exhibits while its title is showing.
        let first = script.steps[0].kind().part();
        parts.insert(
            format!("{}:{id}", Screen::Lesson.name()),
            [first, Screen::Lesson.part()].map(name).into(),
        );
    }
    parts
}

/// The parts that a link to a step needs, for each kind of exhibit in our lessons.
fn parts_by_exhibit() -> BTreeMap<String, BTreeSet<String>> {
    let kinds = LESSONS.iter().flat_map(|script| &script.steps).map(Step::kind);
    kinds
        .map(|kind| (kind.name().to_owned(), [kind.part(), Screen::Lesson.part()].map(name).into()))
        .collect()
}

struct LessonFile<'a> {
    english: &'a Language,
    records: &'a [String],
    name: String,
    used: Vec<String>,
}

impl LessonFile<'_> {
    /// The Rust for the lesson's `LessonWords`.
    fn words(mut self, script: &Script) -> Result<String, Fault> {
        for (index, step) in script.steps.iter().enumerate() {
            if [&step.id, &step.name()].iter().any(|name| find_step(&script.steps, name) != Some(index)) {
                return Err(format!("step {} has the id or the number of an earlier one", index + 1));
            }
        }
        let picture = format!("{PICTURES}/{}.svg", script.id);
        let picture = fs::read_to_string(&picture).map_err(|error| format!("{picture}: {error}"))?;
        let mut code = format!("LessonWords {{ picture: {picture:?}, ");
        for id in ["title", "summary", "topics", "aims", "needs", "routes"] {
            code += &format!("{id}: {}, ", self.message(id, &["minutes", "short-minutes"])?);
        }
        let steps = script.steps.iter().map(|step| self.step_words(step)).collect::<Result<Vec<_>, _>>()?;
        let mut own = self.english.messages().filter(|(file, _)| file.name == self.name);
        match own.find(|(_, message)| !message.is_quoted && !self.used.contains(&message.id)) {
            Some((_, spare)) => Err(format!("no step uses the message {}", spare.id)),
            None => Ok(format!("{code}steps: &[{}] }}", steps.join(", "))),
        }
    }

    fn step_words(&mut self, step: &Step) -> Result<String, Fault> {
        let (id, mut parts) = (format!("step-{}", step.id), Vec::new());
        for beat in 0..=step.reveals.len() {
            parts.push(self.message(&format!("{id}.part-{}", beat + 1), &quotable(step, beat)?)?);
        }
        let mut answers = Vec::new();
        for &PartQuestion { part, topic, wrong } in &step.questions {
            let exists = (1..=step.reveals.len() + 1).contains(&part);
            let can_ask = || {
                if topic.is_some() {
                    step.question(part - 1).is_some()
                } else {
                    (1..LETTERS.len()).contains(&wrong)
                }
            };
            if !exists || !can_ask() {
                return Err(format!("part {part} of step {} cannot ask its question", step.id));
            }
            if topic.is_none() {
                answers.push(self.worded_answers(step, part, wrong)?);
            }
        }
        let (title, parts, answers) = (self.message(&id, &[])?, parts.join(", "), answers.join(", "));
        let mut code = format!("StepWords {{ title: {title}, parts: &[{parts}], answers: &[{answers}], ");
        let is_needed = |note| match step.role {
            Some(Role::Title | Role::End) => note == "ask",
            Some(Role::Support | Role::Stretch) => true,
            _ => note != "beside",
        };
        for note in ["ask", "expect", "mistake", "beside"] {
            let message = is_needed(note)
                .then(|| self.message(&format!("{id}.{note}"), &quotable(step, 0)?))
                .transpose()?;
            code +=
                &format!("{note}: {}, ", message.map_or("None".into(), |message| format!("Some({message})")));
        }
        Ok(code + "}")
    }

    /// The Rust for a part's `WordedAnswers`.
    fn worded_answers(&mut self, step: &Step, part: usize, wrong: usize) -> Result<String, Fault> {
        let known = quotable(step, part - 1)?;
        let mut message =
            |name: String| self.message(&format!("step-{}.part-{part}-{name}", step.id), &known);
        let right = message("right".into())?;
        let pair =
            |nth| Ok(format!("({}, {})", message(format!("wrong-{nth}"))?, message(format!("why-{nth}"))?));
        let wrong = (1..=wrong).map(pair).collect::<Result<Vec<_>, Fault>>()?.join(", ");
        Ok(format!("WordedAnswers {{ part: {part}, right: {right}, wrong: &[{wrong}] }}"))
    }

    /// The Rust for a message, which may use only the `known` variables.
    fn message(&mut self, id: &str, known: &[&str]) -> Result<String, Fault> {
        let (index, message) =
            self.english.find(&self.name, id).ok_or(format!("{}.ftl lacks {id}", self.name))?;
        if let Some(unknown) = message.variables().iter().find(|variable| !known.contains(variable)) {
            return Err(format!("{id} uses ${unknown}, but can use only: {}", known.join(", ")));
        }
        self.used.push(id.to_owned());
        Ok(format!("Message {{ index: {index}, english: {:?} }}", self.records[index]))
    }
}

fn quotable(step: &Step, beat: usize) -> Result<Vec<&'static str>, Fault> {
    let position = step.try_position(beat).map_err(|cause| format!("step {} fails at {cause:?}", step.id))?;
    let solution = matches!(position, Exhibit::Question(_)).then_some("solution");
    Ok(position
        .teachable()
        .facts()
        .into_iter()
        .map(|(name, _)| name)
        .chain(SENTENCES)
        .chain(solution)
        .collect())
}
