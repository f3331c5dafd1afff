mod bar;
mod keys;
mod plan;
mod words;

use std::rc::Rc;

use parity_activities::{
    course::lesson::{self, Action},
    kit::AnyActivity,
    registry::{self, Page},
};
use yew::prelude::*;

use super::{Exhibit, Menu, ScreenView, Shared, Visit, registry::in_lesson};
use crate::{
    platform,
    widgets::{
        announcer::announcement,
        prose::{block, paragraph, title, when},
        sender::Sender,
    },
    words::t,
};

type Lesson = lesson::Lesson<Page>;
type LessonAction = Action<registry::Action>;

impl ScreenView for Lesson {
    const MENU: Menu = Menu::Course;

    fn name() -> &'static str {
        t!(lesson::name)
    }

    fn view(self: &Rc<Self>, send: &Sender<LessonAction>, visit: &Visit) -> Html {
        html! { <LessonScreen lesson={Shared(self.clone())} send={send.clone()} share={&visit.share} /> }
    }
}

/// What takes the place of the working.
#[derive(Clone, Copy, PartialEq)]
enum Drawer {
    Outline,
    Keys,
}

/// What a button or a key asks for.
#[derive(Clone, Copy)]
enum Command {
    Forward,
    Back,
    Jump(usize),
    Reset,
    UndoReset,
    ToggleNotes,
    Toggle(Drawer),
    JoinIn,
}

#[derive(Properties, PartialEq)]
struct Props {
    lesson: Shared<Lesson>,
    send: Sender<LessonAction>,
    share: Callback<Option<String>>,
}

#[component]
fn LessonScreen(Props { lesson: Shared(lesson), send, share }: &Props) -> Html {
    let drawer = use_state(|| None::<Drawer>);
    let open = *drawer;
    let command = {
        let (send, share, position) = (send.clone(), share.clone(), lesson.position.clone());
        Callback::from(move |command| {
            share.emit(matches!(command, Command::JoinIn).then(|| position.link_to_share()));
            let action = match command {
                Command::Toggle(chosen) => return drawer.set(Some(chosen).filter(|_| open != Some(chosen))),
                Command::JoinIn => return,
                Command::Forward => Action::Forward,
                Command::Back => Action::Back,
                Command::Jump(index) => Action::Jump(index),
                Command::Reset => Action::Reset,
                Command::UndoReset => Action::UndoReset,
                Command::ToggleNotes => Action::ToggleNotes,
            };
            drawer.set(None);
            send.emit(action);
        })
    };
    let on_key = command.clone();
    use_effect(move || {
        let listener = platform::on_any_key(move |event| {
            if let Some(command) = keys::command_for(event) {
                event.prevent_default();
                on_key.emit(command);
            }
        });
        move || drop(listener)
    });

    let step_words = &words::of(lesson.script).steps[lesson.index];
    let (step_title, text) =
        (step_words.title.text(&[]), words::fill(step_words.parts[lesson.beat], &lesson.position));
    let notes = when(lesson.notes, || notes(lesson));
    let drawn = open.map(|open| match open {
        Drawer::Outline => bar::outline(lesson, send, &command),
        Drawer::Keys => bar::shortcuts(),
    });
    let frame = Callback::from(move |Exhibit { play, working }| {
        html! { <>{block("play", [play])}{block("panel", [notes.clone(), drawn.clone().unwrap_or(working)])}</> }
    });
    let paragraphs =
        when(open != Some(Drawer::Outline), || text.lines().map(|line| paragraph("", line)).collect());
    html! {
        <div class="stage lesson">
            {block("head", [title(&step_title), paragraphs])}
            <><key={lesson.index}>{in_lesson(&lesson.position, &send.map(|action| Action::Play(Box::new(action))), frame)}</></>
            {bar::bar(lesson, open, &command)}
            {announcement(t!(lesson::spoken, title = &step_title, text = &text))}
        </div>
    }
}

fn notes(lesson: &Lesson) -> Html {
    let (step, fill) =
        (&words::of(lesson.script).steps[lesson.index], |note| words::fill(note, &lesson.position));
    let notes = [
        t!(lesson::note_ask, minutes = lesson.step().minutes, text = &fill(step.ask)),
        t!(lesson::note_expect, text = &fill(step.expect)),
        t!(lesson::note_mistake, text = &fill(step.mistake)),
    ];
    block("card notes", notes.map(|note| paragraph("", note)))
}
