//! What a step says: our words, the teacher's own, or those of its screen.

use parity_activities::{
    material::{
        script::{LESSONS, Role},
        set::Source,
    },
    teach::lesson::{Lesson, Origin, step_of},
};
use yew::prelude::*;

use super::words::{self, StepWords};
use crate::{
    screens::registry::{self, sentences},
    widgets::{
        controls::Fold,
        prose::{numbered_list, own_words, say},
    },
    words::{questions, t},
};

pub fn ours(source: &Source) -> Option<&'static StepWords> {
    match *source {
        Source::Step(lesson, index) => Some(&words::of(&LESSONS[lesson]).steps[index]),
        Source::Show(_) | Source::Ask(_) => None,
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

/// The first paragraph of one of our steps, or nothing.
pub fn opening_words(source: &Source) -> String {
    let text = ours(source).map(|ours| words::fill(ours.parts[0], &step_of(source).position(0)));
    text.and_then(|text| text.lines().next().map(String::from)).unwrap_or_default()
}

pub fn outline_entry(lesson: &Lesson, index: usize) -> String {
    match lesson.origin {
        Origin::Ours(script) => words::outline_entry(script, index),
        Origin::Own(_) => {
            t!(lesson::entry, step = index + 1, title = &step_name(&lesson.origin.source(index)))
        }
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
    /// The teacher's words take the place of the opening ones.
    pub fn of(lesson: &Lesson) -> Self {
        let source = lesson.origin.source(lesson.index);
        let own = lesson.origin.item(lesson.index).map_or("", |item| item.words.trim());
        // A wrong answer can light another group, and the words must describe that one.
        let position = lesson.marked_position();
        let (screens, is_method) = (sentences(&position), lesson.step().role == Some(Role::Method));
        match ours(&source) {
            Some(_) if lesson.beat == 0 && !own.is_empty() => {
                Self { title: step_name(&source), own: own.into(), text: String::new(), is_method }
            }
            Some(ours) => Self {
                title: step_name(&source),
                own: String::new(),
                text: words::fill(ours.parts[lesson.beat], &position),
                is_method,
            },
            None => Self {
                is_method,
                title: if screens.headline.is_empty() { step_name(&source) } else { screens.headline },
                own: own.into(),
                // A question cannot be answered without what it gives.
                text: if own.is_empty() || lesson.beat > 0 || matches!(source, Source::Ask(_)) {
                    screens.sentence
                } else {
                    String::new()
                },
            },
        }
    }

    pub fn html(&self) -> Html {
        html! {
            <div class="words">
                {own_words(&self.own)}
                if self.is_method {
                    {numbered_list(self.text.lines())}
                } else {
                    for line in self.text.lines() {
                        <p class={line.ends_with(['?', '؟', '？']).then_some("asked")}>{say(line)}</p>
                    }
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
            if let Some(ask) = ours(&source).and_then(|step| fill(step.ask)) {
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
