//! The presenter's window: what comes next, the time, and keeping in step with the projector's.

use gloo::timers::callback::Interval;
use parity_activities::{
    course::lesson::{Action, Pairing},
    kit::Activity,
};
use yew::prelude::*;

use super::{
    Lesson, LessonAction, Page,
    text::{self, Part},
};
use crate::{
    platform::{
        self,
        windows::{self, Channel},
    },
    screens::Shared,
    widgets::{
        controls::{button, row},
        prose::{block, paragraph, status, verbatim, when},
        sender::Sender,
    },
    words::t,
};

/// A window that has just opened asks for the other's state with this.
const HELLO: &str = "hello";
/// In seconds. The clock of a window that was left open overnight stops here.
const LONGEST_TIME: u32 = 300 * 60;

/// The notes, the next press and the clock.
pub fn desk(lesson: &Lesson, pairing: Pairing, send: &Callback<LessonAction>) -> Html {
    let mut next = lesson.clone();
    next.reduce(Action::Forward);
    let part = Part::of(&next);
    let is_ours = lesson.origin.source(lesson.index).our_step().is_some();
    let coming = match lesson.can_go_forward() {
        false => paragraph("", t!(lesson::lesson_ends)),
        true if next.index == lesson.index && matches!(lesson.position, Page::Asked(_)) => {
            html! { <>{paragraph("title", t!(presenter::next_answer))}{when(is_ours, || part.html())}</> }
        }
        true if next.index == lesson.index => {
            html! { <>{paragraph("title", t!(presenter::next_reveal))}{part.html()}</> }
        }
        true => {
            html! { <>{paragraph("title", t!(presenter::next_step, title = &part.title))}{part.html()}</> }
        }
    };
    let restart =
        send.reform(move |()| Action::Pair(Pairing { started: platform::seconds_now(), ..pairing }));
    let planned = (0..=lesson.index)
        .filter(|&index| lesson.is_on_route(index))
        .map(|index| usize::from(lesson.steps[index].minutes));
    html! {
        <>
            {row([
                html!(<Clock started={pairing.started} />),
                paragraph("note", t!(presenter::planned, minutes = planned.sum::<usize>())),
                button(t!(presenter::restart_clock), &restart, ()).class("quiet end").html(),
            ])}
            {text::notes(lesson)}
            {block("card coming", [coming])}
        </>
    }
}

#[derive(Properties, PartialEq)]
struct ClockProps {
    started: u32,
}

#[component]
fn Clock(&ClockProps { started }: &ClockProps) -> Html {
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        let ticking = Interval::new(1000, move || redraw.force_update());
        move || drop(ticking)
    });
    let seconds = platform::seconds_now().saturating_sub(started).min(LONGEST_TIME);
    html! { <b class="clock" role="timer" aria-label={t!(presenter::clock)}>{verbatim(format!("{}:{:02}", seconds / 60, seconds % 60))}</b> }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lesson: Shared<Lesson>,
    pub send: Sender<LessonAction>,
}

#[derive(Default)]
struct Wire {
    channel: Option<Channel>,
    /// This window's state, as it was last drawn.
    news: String,
    /// Whether the next change is the other window's own.
    is_following: bool,
}

/// The button that opens the other window, and the line to it.
#[component]
pub fn Partner(Props { lesson: Shared(lesson), send }: &Props) -> Html {
    let (wire, was_blocked) = (use_mut_ref(Wire::default), use_state(|| false));
    let (is_presenter, news) =
        (lesson.is_presenter(), lesson.pairing.map(|_| lesson.news()).unwrap_or_default());
    let drawn = wire.clone();
    use_effect(move || {
        let mut wire = drawn.borrow_mut();
        // The projector repeats what it follows, so that two changes at once still end in one state.
        let is_quiet = std::mem::take(&mut wire.is_following) && is_presenter;
        if let Some(channel) = wire.channel.as_ref().filter(|_| !is_quiet && wire.news != news) {
            channel.tell(&news);
        }
        wire.news = news;
    });
    let follow = send.reform(Action::Follow);
    use_effect_with(lesson.pairing.map(|pairing| pairing.id), move |&id| {
        let heard = wire.clone();
        let hear = move |text: String| {
            let mut wire = heard.borrow_mut();
            if text == HELLO {
                wire.channel.iter().for_each(|channel| channel.tell(&wire.news));
            } else if text != wire.news {
                wire.is_following = true;
                drop(wire);
                follow.emit(text);
            }
        };
        let channel = id.and_then(|id| Channel::open(&format!("parity-lab.{id}"), hear));
        channel.iter().for_each(|channel| channel.tell(HELLO));
        wire.borrow_mut().channel = channel;
        move || wire.borrow_mut().channel = None
    });

    let (lesson, send, notice) =
        (lesson.clone(), send.clone(), was_blocked.then_some(t!(presenter::blocked)));
    let open = Callback::from(move |()| {
        let now = platform::seconds_now();
        let pairing = lesson.pairing.unwrap_or(Pairing { id: now, started: now, is_presenter: false });
        let pair = Action::Pair(pairing);
        let mut paired = Lesson::clone(&lesson);
        paired.reduce(pair.clone());
        send.emit(pair);
        windows::set_name(&window_name(pairing.id, is_presenter));
        let (partner, mark) = (window_name(pairing.id, !is_presenter), format!("pair={}", pairing.id));
        was_blocked.set(!windows::show(&partner, &paired.link_to_partner(), &mark));
    });
    let label = if is_presenter { t!(presenter::open_projector) } else { t!(presenter::open) };
    html! { <>{button(label, &open, ()).quiet().action("presenter").single().html()}{status("note", notice)}</> }
}

fn window_name(pair: u32, is_presenter: bool) -> String {
    format!("parity-lab.{pair}.{}", if is_presenter { "presenter" } else { "projector" })
}
