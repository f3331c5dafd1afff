mod bar;
pub(super) mod card;
mod keys;
mod plan;
mod presenter;
mod reply;
mod text;
pub(super) mod words;

use std::rc::Rc;

use parity_activities::{
    exhibit::{self, Exhibit, Kind},
    material::{any_paper::AnyPaper, script::Step, set::Source},
    model::Named,
    session::Screen,
    teach::editor,
    teach::lesson::{Action, Lesson},
};
use yew::prelude::*;

pub(super) use self::text::{lesson_name, opening_words, step_name};
use crate::{
    platform::{self, dom},
    screens::{
        Invitation, ScreenView, Shared, Sharing, Slide, Visit,
        registry::{self, in_lesson},
    },
    widgets::{
        announcer::Announcer,
        cast::{Character, portrait},
        prose::say,
        undo::UndoContext,
    },
    words::{faces, sentences, t},
};
use presenter::Partner;
use text::Part;

impl ScreenView for Lesson {
    const HAS_FACES: bool = true;
    const TAB: Option<Screen> = Some(Screen::Teachers);

    fn name() -> &'static str {
        t!(lesson::name)
    }

    fn exhibits(&self) -> Vec<Kind> {
        self.steps.iter().map(Step::kind).collect()
    }

    fn link_to_add(&self) -> Option<String> {
        let source = match &self.position {
            _ if !self.is_played() => Some(self.origin.source(self.index)),
            Exhibit::Question(lone) => Source::asking(lone.attempt.question),
            position => Source::showing(&position.activity().link_to_share()),
        };
        source.as_ref().map(editor::link_to_add)
    }

    fn view(self: &Rc<Self>, send: &Callback<Action>, visit: &Visit) -> Html {
        html!(<LessonScreen lesson={Shared(self.clone())} {send} share={&visit.share} />)
    }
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
    ToggleSettingUp,
    ToggleOutline,
    JoinIn,
}

#[derive(Properties, PartialEq)]
struct Props {
    lesson: Shared<Lesson>,
    send: Callback<Action>,
    share: Callback<Option<Sharing>>,
}

#[component]
fn LessonScreen(Props { lesson: Shared(lesson), send, share }: &Props) -> Html {
    faces::use_faces();
    let (outline, outline_button) = (use_state_eq(|| false), use_node_ref());
    let shows_outline = *outline;
    let play = use_callback(send.clone(), |action, send| send.emit(Action::Play(Box::new(action))));
    let on_undo =
        use_callback(play.clone(), |direction, play| play.emit(exhibit::Action::UndoOrRedo(direction)));
    let command = {
        let (send, share, lesson) = (send.clone(), share.clone(), lesson.clone());
        let outline_button = outline_button.clone();
        Callback::from(move |command| {
            share.emit(matches!(command, Command::JoinIn).then(|| joining(&lesson)));
            // The focus may be in the outline, which is about to go.
            if shows_outline && matches!(command, Command::ToggleOutline | Command::Jump(_)) {
                dom::focus(&outline_button);
            }
            let action = match command {
                Command::ToggleOutline => return outline.set(!shows_outline),
                Command::JoinIn => return,
                Command::Forward => Action::Forward,
                Command::Back => Action::Back,
                Command::Jump(index) => Action::Jump(index),
                Command::Reset => Action::Reset,
                Command::UndoReset => Action::UndoReset,
                Command::ToggleNotes => Action::ToggleNotes,
                Command::ToggleSettingUp => Action::ToggleSettingUp,
            };
            outline.set(false);
            send.emit(action);
        })
    };
    let on_key = command.clone();
    use_effect(move || {
        let listener = platform::on_any_key(move |event| {
            if let Some(command) = keys::command_for(event, shows_outline) {
                event.prevent_default();
                event.stop_propagation();
                on_key.emit(command);
            }
        });
        move || drop(listener)
    });

    let shown = Part::of(lesson);
    let (step_title, text) = (&shown.title, sentences(&[&shown.own, &shown.text]));
    let notes = match lesson.pairing.filter(|pairing| pairing.is_presenter) {
        Some(pairing) => presenter::panel(lesson, pairing, send),
        None if lesson.notes => text::notes(lesson),
        None => Html::default(),
    };
    let outline_panel = shows_outline.then(|| bar::outline(lesson, send, &command));
    let frame = Callback::from(move |Slide { play, working }| {
        html! {
            <>
                <div class="play">{play}</div>
                <div class="panel">{notes.clone()}{outline_panel.clone().unwrap_or(working)}</div>
            </>
        }
    });
    let answered = lesson.reply();
    let mut paragraphs = [shown.html(), reply::view(lesson, &command)];
    // After a played move the step's words describe the new position, so they follow the reply.
    if answered.is_some_and(|reply| reply.was_played) && !lesson.asks() {
        paragraphs.reverse();
    }
    let part = sentences(&[&t!(lesson::spoken, title = step_title, text = &text), reply::spoken(lesson)]);
    let news = match answered {
        Some(reply) if reply.was_played => sentences(&[&reply::text(&reply), &text]),
        Some(reply) => reply::text(&reply),
        None => sentences(&[&part, &bar::ending(lesson)]),
    };
    let class = classes!(
        "stage",
        "lesson",
        lesson.asks().then_some("asking"),
        lesson.is_presenter().then_some("presenter"),
        (shows_outline || lesson.notes || lesson.is_presenter()).then_some("with-notes")
    );
    let partner = html!(<Partner lesson={Shared(lesson.clone())} {send} />);
    let undo = UndoContext::of(lesson.position.activity(), on_undo);
    html! {
        <div {class}>
            <div
                class="head"
                data-question={lesson.waiting_question().map(|question| question.topic().name())}
            >
                <h1>{say(step_title)}</h1>
                if !shows_outline {
                    <div class="telling">{portrait(speaker(lesson))}<div>{for paragraphs}</div></div>
                }
                if lesson.is_played() && !lesson.expects_play() {
                    <p class="note played">{say(t!(lesson::played))}</p>
                }
            </div>
            <ContextProvider<UndoContext> context={undo}>
                <key={lesson.index}>{in_lesson(&lesson.marked_position(), &play, frame)}</>
            </ContextProvider<UndoContext>>
            {bar::bar(lesson, shows_outline, &outline_button, &command, partner)}
            <Announcer text={news} />
        </div>
    }
}

/// A step's position drawn small, only to be looked at.
pub(super) fn thumbnail(position: &Exhibit) -> Html {
    let frame = Callback::from(|Slide { play, .. }| html!(<div class="thumbnail">{play}</div>));
    html!(<div class="step-picture" inert=true>{in_lesson(position, &Callback::noop(), frame)}</div>)
}

/// Who says the step's words.
fn speaker(lesson: &Lesson) -> Character {
    match (lesson.position.kind(), lesson.beat) {
        (Kind::Trick, 0) | (Kind::Small, _) => Character::Warden,
        (Kind::Trick, 2..) | (Kind::Hamming | Kind::Question, _) => Character::Guesser,
        _ => Character::Flipper,
    }
}

/// While a question is asked, pupils get it as an exit ticket. Otherwise they get the position.
fn joining(lesson: &Lesson) -> Sharing {
    match lesson.exit_ticket() {
        Some(question) => Sharing::homework(&AnyPaper::Ticket(question.into())),
        None => Sharing::new(
            lesson.position.activity().link_to_share(),
            registry::invitation(&lesson.position).unwrap_or_else(Invitation::to_position),
        ),
    }
}
