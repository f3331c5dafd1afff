mod bar;
pub(super) mod card;
mod countdown;
mod keys;
mod letters;
mod plan;
mod presenter;
mod reply;
mod text;
pub(super) mod words;

use std::rc::Rc;

use parity_activities::{
    exhibit::{self, Exhibit, Kind},
    learn::handout::Form,
    material::{any_paper::AnyPaper, script::Role, set::Source},
    model::Named,
    session::Screen,
    teach::editor,
    teach::lesson::{Action, Lesson, Letters, Origin},
};
use yew::prelude::*;

pub(super) use self::text::{item_name, lesson_name, our_answers, our_note, our_words, step_name};
use crate::{
    platform::dom,
    platform::storage::Browser,
    screens::{
        Invitation, ScreenView, Shared, Sharing, Slide, Visit, parts,
        registry::{self, in_lesson},
    },
    widgets::{
        announcer::Announcer,
        cast::{Character, portrait},
        controls::flag,
        prose::quote,
        scene::Shape,
        undo::UndoContext,
    },
    words::{faces, sentences, t},
};
use countdown::PairTimer;
use presenter::Partner;
use text::Part;

impl ScreenView for Lesson {
    const HAS_FACES: bool = true;
    const TAB: Option<Screen> = Some(Screen::Teachers);

    fn name() -> &'static str {
        t!(lesson::name)
    }

    fn exhibits(&self) -> Vec<Kind> {
        vec![self.position.kind()]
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
        let marks = self.is_from_marks.then(|| visit.back_to(Screen::Marking).to_owned());
        html!(<LessonScreen lesson={Shared(self.clone())} {send} share={&visit.share} {marks} />)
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
    ToggleTools,
    JoinIn,
    Letters(bool),
    Another,
}

/// What is open over the slide.
#[derive(Clone, Copy, PartialEq)]
enum Open {
    Nothing,
    Tools,
    Outline,
}

#[derive(Properties, PartialEq)]
struct Props {
    lesson: Shared<Lesson>,
    send: Callback<Action>,
    share: Callback<Option<Sharing>>,
    /// The link to the marks that the slide came from.
    marks: Option<String>,
}

#[component]
fn LessonScreen(Props { lesson: Shared(lesson), send, share, marks }: &Props) -> Html {
    faces::use_faces();
    let (open, more_button) = (use_state_eq(|| Open::Nothing), use_node_ref());
    let play = use_callback(send.clone(), |action, send| send.emit(Action::Play(action)));
    let on_undo =
        use_callback(play.clone(), |direction, play| play.emit(exhibit::Action::undo_or_redo(direction)));
    let command = commands(lesson, &open, &more_button, send, share);
    keys::use_shortcuts(*open, command.clone());
    use_effect_with(lesson.steps.iter().map(|step| step.kind().part()).collect(), |needed: &Vec<_>| {
        parts::load_soon(needed.clone())
    });

    let (shown, step, answered) = (Part::of(lesson), lesson.step(), lesson.reply());
    let mut paragraphs = [shown.html(), reply::view(lesson, &command)];
    // After a played move the step's words describe the new position, so they follow the reply.
    if answered.is_some_and(|reply| reply.was_played) && !lesson.asks() {
        paragraphs.reverse();
    }
    let aside = match lesson.pairing.filter(|pairing| pairing.is_presenter) {
        _ if *open == Open::Outline => Some(bar::outline(lesson, send, &command)),
        Some(pairing) => Some(presenter::panel(lesson, pairing, send)),
        None => lesson.notes.then(|| text::notes(lesson)),
    };
    let is_words = lesson.position.kind() == Kind::Words;
    let class = classes!(
        "stage",
        "lesson",
        if aside.is_some() { "with-notes" } else { "projected" },
        lesson.is_presenter().then_some("presenter"),
        is_words.then_some("only-words"),
        lesson.is_played().then_some("played"),
        (*open == Open::Tools).then_some("with-tools")
    );
    let has_letters = !lesson.shown_choices().is_empty();
    let takes_answers = !has_letters && step.role != Some(Role::Method);
    let is_pair_work = step.role == Some(Role::Pairs) && lesson.beat == 0;
    let frame = Callback::from(move |Slide { shape, play, working, answering }| {
        html! {
            <>
                <div class="play" data-wide={flag(shape == Shape::Wide)}>{if is_words { cast() } else { play }}</div>
                <div class="panel">{working} if takes_answers { {answering} }</div>
            </>
        }
    });
    let partner = html!(<Partner lesson={Shared(lesson.clone())} {send} />);
    let undo = UndoContext::of(lesson.position.activity(), on_undo);
    html! {
        <div {class} data-role={step.role.map(Role::name)}>
            <div class="slide">
                <div class="head" data-question={lesson.waiting_question().map(|question| question.topic().name())}>
                    <h1>{quote(&shown.title)}</h1>
                    if is_pair_work {
                        <PairTimer countdown={lesson.countdown()} minutes={step.minutes} set={send.reform(Action::Countdown)} />
                    }
                </div>
                <div class="telling">{portrait(speaker(lesson))}<div>{for paragraphs}</div></div>
                <ContextProvider<UndoContext> context={undo}>
                    <key={lesson.index}>{in_lesson(&lesson.marked_position(), &play, frame)}</>
                </ContextProvider<UndoContext>>
                {letters::view(lesson, send)}
                if is_pair_work && !has_letters {
                    {text::beside_pair_work(lesson)}
                }
                if let (Some(Role::End), Origin::Ours(script)) = (step.role, &lesson.origin) {
                    <div class="row afterwards">{card::actions_after(script, lesson.index, "button")}</div>
                }
            </div>
            if let Some(aside) = aside {
                <div class="aside">{aside}</div>
            }
            {bar::bar(lesson, *open, &more_button, &command, partner, marks.as_deref())}
            <Announcer text={news(lesson, &shown)} />
        </div>
    }
}

fn commands(
    lesson: &Rc<Lesson>,
    open: &UseStateHandle<Open>,
    more_button: &NodeRef,
    send: &Callback<Action>,
    share: &Callback<Option<Sharing>>,
) -> Callback<Command> {
    let (lesson, open, more_button, send, share) =
        (lesson.clone(), open.clone(), more_button.clone(), send.clone(), share.clone());
    Callback::from(move |command| {
        share.emit(matches!(command, Command::JoinIn).then(|| joining(&lesson)));
        // The focus may be in what is about to close.
        if *open != Open::Nothing {
            dom::focus(&more_button);
        }
        open.set(match (command, *open) {
            (Command::ToggleTools, Open::Nothing) => Open::Tools,
            (Command::ToggleOutline, Open::Nothing | Open::Tools) => Open::Outline,
            _ => Open::Nothing,
        });
        send.emit(match command {
            Command::ToggleTools | Command::ToggleOutline | Command::JoinIn => return,
            Command::Forward => Action::Forward,
            Command::Back => Action::Back,
            Command::Jump(index) => Action::Jump(index),
            Command::Reset => Action::Reset,
            Command::UndoReset => Action::UndoReset,
            Command::ToggleNotes => Action::ToggleNotes,
            Command::ToggleSettingUp => Action::ToggleSettingUp,
            Command::Letters(is_on) => Action::Letters(is_on),
            Command::Another => Action::Another,
        });
    })
}

/// What a screen reader is told.
fn news(lesson: &Lesson, shown: &Part) -> String {
    let text = sentences(&[&shown.own, &shown.text]);
    match lesson.reply() {
        Some(reply) if reply.was_played => sentences(&[&reply::text(&reply), &text]),
        Some(reply) => reply::text(&reply),
        None if lesson.letters == Letters::Marked => letters::spoken(lesson),
        None => sentences(&[
            &t!(lesson::spoken, title = &shown.title, text = &text),
            reply::how_to_answer(lesson),
            &letters::spoken(lesson),
            &bar::ending(lesson),
        ]),
    }
}

/// The picture of a slide that has no position.
fn cast() -> Html {
    html!(<div class="whole-cast">{for [Character::Warden, Character::Flipper, Character::Guesser].map(portrait)}</div>)
}

/// A step's position drawn small, only to be looked at.
pub(super) fn thumbnail(position: &Exhibit) -> Html {
    let is_words = position.kind() == Kind::Words;
    let frame = Callback::from(
        move |Slide { play, .. }| html!(<div class="thumbnail">{if is_words { cast() } else { play }}</div>),
    );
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

fn joining(lesson: &Lesson) -> Sharing {
    let invitation = match lesson.exit_ticket() {
        Some(question) => Invitation::to_homework(&AnyPaper::Ticket(question.into())),
        None if lesson.position.kind() == Kind::Words => Invitation::to_same_screen(),
        None => registry::invitation(&lesson.position).unwrap_or_else(Invitation::to_position),
    };
    let link = lesson.link_to_join(&Form::remembered(&Browser).into());
    Sharing { code: lesson.code_to_join(), ..Sharing::new(link, invitation) }
}
