//! The presenter's window: what comes next, the time, and staying in sync with the projector's window.

use parity_activities::model::Memory;
use parity_activities::{
    exhibit::Exhibit,
    teach::lesson::{Action, Lesson, Pairing},
};
use yew::prelude::*;

use super::{
    countdown::{clock, use_seconds_now},
    letters,
    text::{self, Part},
};
use crate::{
    platform::{
        self,
        windows::{self, Channel},
    },
    screens::Shared,
    widgets::{
        controls::{Button, sending},
        prose::{say, status},
    },
    words::t,
};

/// A window that has just opened asks for the other's state with this.
const HELLO: &str = "hello";
/// In seconds. The clock of a window that was left open overnight stops here.
const LONGEST_TIME: u32 = 300 * 60;

/// The notes, the next press and the clock.
pub fn panel(lesson: &Lesson, pairing: Pairing, send: &Callback<Action>) -> Html {
    let restart =
        send.reform(move |()| Action::Pair(Pairing { started: platform::seconds_now(), ..pairing }));
    let planned = (0..=lesson.index)
        .filter(|&index| lesson.is_on_route(index))
        .map(|index| usize::from(lesson.steps[index].minutes));
    html! {
        <>
            <div class="row">
                <Clock started={pairing.started} />
                <p class="note">{say(t!(presenter::planned, minutes = planned.sum::<usize>()))}</p>
                <Button
                    class="quiet end"
                    label={t!(presenter::restart_clock)}
                    onclick={sending(&restart, ())}
                />
            </div>
            {letters::advice(lesson)}
            {text::notes(lesson)}
            <div class="card coming">{next_press(lesson)}</div>
        </>
    }
}

/// What the next press will show.
fn next_press(lesson: &Lesson) -> Html {
    let next = lesson.after_next_press();
    let part = Part::of(&next);
    html! {
        if !lesson.can_go_forward() {
            <p>{say(t!(lesson::lesson_ends))}</p>
        } else if lesson.marks_next() {
            <p class="title">{say(t!(presenter::next_answer))}</p>
        } else if next.index != lesson.index {
            <p class="title">{say(t!(presenter::next_step, title = &part.title))}</p>
            {part.html()}
        } else if matches!(lesson.position, Exhibit::Question(_)) {
            <p class="title">{say(t!(presenter::next_answer))}</p>
            if lesson.origin.source(lesson.index).our_step().is_some() { {part.html()} }
        } else {
            <p class="title">{say(t!(presenter::next_reveal))}</p>
            {part.html()}
        }
    }
}

#[derive(Properties, PartialEq)]
struct ClockProps {
    started: u32,
}

#[component]
fn Clock(&ClockProps { started }: &ClockProps) -> Html {
    clock(use_seconds_now().saturating_sub(started).min(LONGEST_TIME), t!(presenter::clock))
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lesson: Shared<Lesson>,
    pub send: Callback<Action>,
}

#[derive(Default)]
struct Connection {
    channel: Option<Channel>,
    /// This window's state, as it was last drawn.
    state_text: String,
    /// Whether the next change is the other window's own.
    is_following: bool,
}

/// The button that opens the other window, and the channel that keeps the two in sync.
#[component]
pub fn Partner(Props { lesson: Shared(lesson), send }: &Props) -> Html {
    let (connection, was_blocked) = (use_mut_ref(Connection::default), use_state(|| false));
    let is_presenter = lesson.is_presenter();
    let state_text = lesson.pairing.map(|_| Memory::of(&lesson.shared_state()).to_text()).unwrap_or_default();
    let drawn = connection.clone();
    use_effect(move || {
        let mut connection = drawn.borrow_mut();
        // The projector repeats what it follows, so that two changes at once still end in one state.
        let is_quiet = std::mem::take(&mut connection.is_following) && is_presenter;
        if let Some(channel) =
            connection.channel.as_ref().filter(|_| !is_quiet && connection.state_text != state_text)
        {
            channel.tell(&state_text);
        }
        connection.state_text = state_text;
    });
    let follow = send.reform(Action::Follow);
    use_effect_with(lesson.pairing.map(|pairing| pairing.id), move |&id| {
        let heard = connection.clone();
        let hear = move |text: String| {
            let mut connection = heard.borrow_mut();
            if text == HELLO {
                connection.channel.iter().for_each(|channel| channel.tell(&connection.state_text));
            } else if let Some(state) =
                Memory::from_text(&text).read().filter(|_| text != connection.state_text)
            {
                connection.is_following = true;
                drop(connection);
                follow.emit(state);
            }
        };
        let channel = id.and_then(|id| Channel::open(&format!("parity-lab.{id}"), hear));
        channel.iter().for_each(|channel| channel.tell(HELLO));
        connection.borrow_mut().channel = channel;
        move || connection.borrow_mut().channel = None
    });

    let (lesson, send, notice) =
        (lesson.clone(), send.clone(), was_blocked.then_some(t!(presenter::blocked)));
    let open = Callback::from(move |()| {
        let now = platform::seconds_now();
        let pairing = lesson.pairing.unwrap_or(Pairing { id: now, started: now, is_presenter: false });
        send.emit(Action::Pair(pairing));
        windows::set_name(&window_name(pairing.id, is_presenter));
        let (partner, mark) = (window_name(pairing.id, !is_presenter), format!("pair={}", pairing.id));
        was_blocked.set(!windows::show(&partner, &lesson.link_to_partner(pairing), &mark));
    });
    let label = if is_presenter { t!(presenter::open_projector) } else { t!(presenter::open) };
    html! {
        <>
            <Button class="quiet" action="presenter" {label} single=true onclick={sending(&open, ())} />
            {status("note", notice)}
        </>
    }
}

fn window_name(pair: u32, is_presenter: bool) -> String {
    format!("parity-lab.{pair}.{}", if is_presenter { "presenter" } else { "projector" })
}
