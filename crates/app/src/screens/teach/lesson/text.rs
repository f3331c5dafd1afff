//! What a step says: our words, the teacher's own, or those of its screen.

use parity_activities::{
    material::{
        script::{LESSONS, Role},
        set::{Item, LONGEST_TITLE, Source},
    },
    questions::Question,
    teach::lesson::{Choice, Lesson, Origin, step_of, worded_choices},
};
use yew::prelude::*;

use super::words::{self, StepWords};
use crate::{
    screens::registry::{self, sentences},
    widgets::{
        controls::Fold,
        prose::{numbered_list, own_words, plain, quote, say},
    },
    words::{questions, t},
};

pub fn ours(source: &Source) -> Option<&'static StepWords> {
    match *source {
        Source::Step(lesson, index) => Some(&words::of(&LESSONS[lesson]).steps[index]),
        Source::Show(_) | Source::Ask(_) | Source::Words => None,
    }
}

pub fn lesson_name(lesson: usize) -> String {
    words::about(&LESSONS[lesson], words::of(&LESSONS[lesson]).title)
}

/// A step's title in a list. It gives no answer away.
pub fn step_name(source: &Source) -> String {
    match (source, ours(source)) {
        (_, Some(ours)) => ours.title.text(&[]),
        (Source::Ask(question), _) => questions::ask(question),
        _ => registry::name(step_of(source).kind()).into(),
    }
}

/// The teacher's title for a step, or else its name.
pub fn item_name(item: &Item) -> String {
    match title_and_words(item, 0) {
        ("", _) if item.source == Source::Words && !item.answers.is_empty() => t!(set::question).into(),
        ("", _) => step_name(&item.source),
        (title, _) => title.into(),
    }
}

/// On a slide of words with no title, a short first line serves as one.
fn title_and_words(item: &Item, beat: usize) -> (&str, &str) {
    let (title, words) = (item.title.trim(), item.words_at(beat).trim());
    let (first, rest) = words.split_once('\n').unwrap_or((words, ""));
    let serves = item.source == Source::Words && title.is_empty() && first.chars().count() <= LONGEST_TITLE;
    if serves { (first, rest.trim()) } else { (title, words) }
}

/// What one of our steps says at each beat, without markup.
pub fn our_words(source: &Source) -> Vec<String> {
    let (Some(step), Some(ours)) = (source.our_step(), ours(source)) else { return Vec::new() };
    ours.parts
        .iter()
        .enumerate()
        .map(|(beat, &part)| plain(&words::fill(part, &step.position(beat))))
        .collect()
}

/// The first note of one of our steps, without markup.
pub fn our_note(source: &Source) -> Option<String> {
    Some(plain(&words::fill(ours(source)?.ask?, &source.our_step()?.position(0))))
}

/// The answers that one of our steps words at `beat`, in the order of their letters, and the index of the right one.
pub fn our_answers(source: &Source, beat: usize) -> Option<(Vec<String>, Option<usize>)> {
    let (step, worded) =
        (source.our_step()?, ours(source)?.answers.iter().find(|worded| worded.part == beat + 1)?);
    let (choices, position) = (worded_choices(step, beat), step.position(beat));
    let text = |choice: &Choice| match *choice {
        Choice::Worded(nth @ 1..) => plain(&words::fill(worded.wrong[nth - 1].0, &position)),
        _ => plain(&words::fill(worded.right, &position)),
    };
    Some((choices.iter().map(text).collect(), choices.iter().position(Choice::is_right)))
}

pub fn outline_entry(lesson: &Lesson, index: usize) -> String {
    match lesson.origin {
        Origin::Ours(script) => words::outline_entry(script, index),
        Origin::Own(ref set) => t!(lesson::entry, step = index + 1, title = &item_name(&set.items[index])),
    }
}

/// The part of a step that is on screen.
pub struct Part {
    pub title: String,
    /// The teacher's own words, which have no markup.
    pub own: String,
    pub text: String,
    /// Whether its lines are steps to copy.
    is_method: bool,
}

impl Part {
    /// The teacher's words take the place of ours, for as long as they can be true of the position.
    pub fn of(lesson: &Lesson) -> Self {
        let (source, beat) = (lesson.origin.source(lesson.index), lesson.beat);
        let (ours, step) = (ours(&source), lesson.step());
        let (title, own) = lesson
            .origin
            .item(lesson.index)
            .map_or(("", ""), |item| title_and_words(item, if ours.is_some() { beat } else { 0 }));
        // A wrong answer can light another group, and the words must describe that one.
        let position = lesson.marked_position();
        let (name, own, text) = if let Some(ours) = ours {
            let text = words::fill(ours.parts[beat], &position);
            if own.is_empty() || text != words::fill(ours.parts[beat], &step.position(beat)) {
                (step_name(&source), "", text)
            } else {
                (step_name(&source), own, String::new())
            }
        } else {
            let screens = sentences(&position);
            let is_lone = matches!(source, Source::Ask(_));
            let asked = lesson.posed_question().filter(|_| is_lone || !lesson.shown_choices().is_empty());
            let is_stale = asked.is_some() && asked != step.question(beat) && own.contains(char::is_numeric);
            let own = if is_stale { "" } else { own };
            let has_own_question =
                lesson.origin.item(lesson.index).is_some_and(|item| !item.lettered().is_empty());
            let (headline, sentence) = match asked {
                _ if is_lone => (screens.headline, screens.sentence),
                Some(Question::Turned(_)) => (t!(set::ask_which_bit).into(), String::new()),
                Some(question @ Question::Exam(_)) => {
                    (questions::ask(&question), questions::given(&question).into())
                }
                Some(question) => (questions::ask(&question), String::new()),
                None => (screens.headline, screens.sentence),
            };
            // A question cannot be answered without what it gives.
            let is_needed = is_lone || asked.is_some() || beat > 0 || own.is_empty() && !has_own_question;
            let mut text = if is_needed { sentence } else { String::new() };
            if !title.is_empty() && (is_lone || asked.is_some()) {
                text = format!("{text}\n{headline}").trim().into();
            }
            let listed = lesson.origin.item(lesson.index).filter(|_| headline.is_empty()).map(item_name);
            (listed.unwrap_or(headline), own, text)
        };
        let title = if title.is_empty() { name } else { title.into() };
        Self { title, own: own.into(), text, is_method: step.role == Some(Role::Method) }
    }

    /// How much smaller the words are drawn, so that a teacher's longest fit.
    fn length(&self) -> Option<&'static str> {
        const LETTERS_A_LINE: usize = 28;
        let width =
            |line: &str| line.chars().map(|letter| if letter < '\u{2E80}' { 1 } else { 2 }).sum::<usize>();
        let lines = self.own.lines().chain(self.text.lines()).map(|line| width(line) / LETTERS_A_LINE + 1);
        match lines.sum() {
            _ if self.own.is_empty() => None,
            0..=7usize => None,
            8..=12 => Some("long"),
            13..=22 => Some("longer"),
            _ => Some("longest"),
        }
    }

    pub fn html(&self) -> Html {
        let own_lines = self.own.lines().filter(|line| !line.trim().is_empty());
        html! {
            <div class="words" data-length={self.length()}>
                if !self.is_method {
                    {own_words(&self.own)}
                    for line in self.text.lines() {
                        <p class={line.ends_with(['?', '؟', '？']).then_some("asked")}>{say(line)}</p>
                    }
                } else if self.own.is_empty() {
                    {numbered_list(self.text.lines())}
                } else {
                    <ol class="steps" dir="auto">for line in own_lines { <li>{quote(line)}</li> }</ol>
                }
            </div>
        }
    }
}

/// The support and the stretch, if this step is pair work.
pub fn beside_pair_work(lesson: &Lesson) -> Html {
    let Source::Step(script, index) = lesson.origin.source(lesson.index) else { return Html::default() };
    let script = &LESSONS[script];
    let line = |index: usize| {
        Some(words::fill(words::of(script).steps[index].beside?, &script.steps[index].position(0)))
    };
    let lines: Vec<String> = script.beside(index).filter_map(line).collect();
    html! {
        if !lines.is_empty() {
            <div class="pair-help">for line in lines { <p>{say(line)}</p> }</div>
        }
    }
}

/// On the projector the answer is folded away, since the class can read it there.
pub fn notes(lesson: &Lesson) -> Html {
    let fill = |note: Option<_>| note.map(|note| words::fill(note, &lesson.position));
    let source = lesson.origin.source(lesson.index);
    // In a copy, the teacher's notes start as ours.
    let is_reworded =
        lesson.origin.item(lesson.index).is_some_and(|item| item.is_copy && !item.notes.is_empty());
    let answer = html! {
        <div>
            {own_words(lesson.origin.item(lesson.index).map_or("", |item| &item.notes))}
            if let Source::Ask(question) = &source {
                <p>{say(t!(questions::the_answer_is, answers = &questions::right_answers(question)))}</p>
                <p>{say(questions::working(question))}</p>
            } else if let Some((expect, mistake)) = ours(&source).and_then(|step| fill(step.expect).zip(fill(step.mistake))) {
                <p>{say(t!(lesson::note_expect, text = &expect))}</p>
                <p>{say(t!(lesson::note_mistake, text = &mistake))}</p>
            }
        </div>
    };
    html! {
        <div class="card notes">
            if let Some(ask) = ours(&source).and_then(|step| fill(step.ask)).filter(|_| !is_reworded) {
                <p>{say(t!(lesson::note_ask, minutes = lesson.step().minutes, text = &ask))}</p>
            }
            if lesson.is_presenter() {
                {answer}
            } else {
                <Fold title={t!(presenter::for_the_teacher)}>{answer}</Fold>
            }
        </div>
    }
}
