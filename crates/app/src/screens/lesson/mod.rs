mod widget;

use parity_activities::{
    lesson::{Action, Lesson, Route, STEPS, Step},
    page::Page,
};
use yew::prelude::*;

use crate::{
    platform::dom,
    text::lesson as text,
    widgets::{
        announcer::announcement,
        controls::{button, row, switch},
        prose::{block, paragraph, say, when},
        transient::Transient,
    },
};

#[derive(Clone, Copy, Default, PartialEq)]
enum Drawer {
    #[default]
    Closed,
    Outline,
    Keys,
}

pub struct Senders {
    action: Callback<Action>,
    /// Closes the drawer as well.
    go: Callback<Action>,
    share: Callback<String>,
    drawer: Transient<Drawer>,
    widget: widget::Senders,
}

impl Senders {
    pub fn new(action: Callback<Action>, redraw: &Callback<()>, share: Callback<String>) -> Self {
        let drawer = Transient::new(redraw);
        let close = drawer.set.clone();
        let go = action.reform(move |action| {
            close.emit(Drawer::Closed);
            action
        });
        Self { widget: widget::Senders::new(&action, redraw), action, go, share, drawer }
    }

    fn toggled(&self, drawer: Drawer) -> Drawer {
        if self.drawer.get() == drawer { Drawer::Closed } else { drawer }
    }
}

/// Acts on a shortcut, wherever the focus is, and says whether `event` was one.
pub fn shortcut(lesson: &Lesson, senders: &Senders, event: &KeyboardEvent) -> bool {
    // Letters go by position, since Alt changes them on a Mac.
    let key = if event.alt_key() { event.code() } else { event.key() };
    // Some clickers send arrows. With Alt they are the browser's Back and Forward.
    let takes_arrows = !event.alt_key() && !event.shift_key() && !dom::needs_arrow_keys(event);
    match key.as_str() {
        _ if event.ctrl_key() || event.meta_key() => return false,
        "PageDown" => senders.go.emit(Action::Forward),
        "PageUp" => senders.go.emit(Action::Back),
        "ArrowRight" if takes_arrows => senders.go.emit(Action::Forward),
        "ArrowLeft" if takes_arrows => senders.go.emit(Action::Back),
        "ArrowDown" if takes_arrows && !dom::page_scrolls() => senders.go.emit(Action::Forward),
        "ArrowUp" if takes_arrows && !dom::page_scrolls() => senders.go.emit(Action::Back),
        "KeyO" => senders.drawer.set.emit(senders.toggled(Drawer::Outline)),
        "KeyN" => senders.go.emit(Action::ToggleNotes),
        "KeyR" => senders.go.emit(Action::Reset),
        "KeyJ" => senders.share.emit(lesson.widget.link_to_share()),
        _ => return false,
    }
    true
}

pub fn view(lesson: &Lesson, senders: &Senders) -> Html {
    let step = lesson.step();
    let words = text::words(step.topic);
    let spoken = text::fill(words.beats.get(lesson.beat).unwrap_or(&""), &lesson.widget);
    let (play, working) = widget::view(&lesson.widget, step, &senders.widget);
    let panel = match senders.drawer.get() {
        Drawer::Outline => outline(lesson, senders),
        Drawer::Keys => block("card stack", text::SHORTCUTS.map(|shortcut| paragraph("", shortcut))),
        Drawer::Closed => working,
    };
    let notes = || {
        block("card notes", text::notes(step).map(|note| paragraph("", text::fill(&note, &lesson.widget))))
    };
    html! {
        <div class="stage lesson">
            <div class="head">
                <h1>{say(words.title)}</h1>
                {when(senders.drawer.get() != Drawer::Outline, || spoken.lines().map(|line| paragraph("", line)).collect())}
            </div>
            <div class="play"><><key={lesson.index}>{play}</></></div>
            {block("panel", [when(lesson.notes, notes), panel])}
            {bar(lesson, senders)}
            {announcement(format!("{}. {spoken}", words.title))}
        </div>
    }
}

fn bar(lesson: &Lesson, senders: &Senders) -> Html {
    let drawer = |label, drawer| {
        button(label, &senders.drawer.set, senders.toggled(drawer))
            .expanded(senders.drawer.get() == drawer)
            .html()
    };
    let pip = |index: usize| block(if index <= lesson.index { "done" } else { "" }, []);
    let played = lesson.is_played();
    let expects_play = matches!(lesson.widget, Page::Trick(_)) || lesson.step().cues.is_empty();
    block(
        "bar",
        [
            when(played && !expects_play, || paragraph("note", text::PLAYED)),
            block(
                "row stepping",
                [
                    button("Back", &senders.go, Action::Back).enabled(lesson.can_go_back()).html(),
                    block(
                        "progress",
                        [
                            paragraph("note", text::progress(lesson)),
                            block(
                                "pips",
                                (0..STEPS.len()).filter(|&index| lesson.is_on_route(index)).map(pip),
                            ),
                        ],
                    ),
                    button("Next", &senders.go, Action::Forward)
                        .primary()
                        .enabled(lesson.can_go_forward())
                        .html(),
                ],
            ),
            row([
                drawer("Outline", Drawer::Outline),
                button("Notes", &senders.go, Action::ToggleNotes).pressed(lesson.notes).html(),
                button("Join in", &senders.share, lesson.widget.link_to_share()).html(),
                if lesson.can_undo_reset() {
                    button("Undo reset", &senders.go, Action::UndoReset).single().html()
                } else {
                    button("Reset", &senders.go, Action::Reset).enabled(played).html()
                },
                drawer("Shortcuts", Drawer::Keys),
            ]),
        ],
    )
}

fn outline(lesson: &Lesson, senders: &Senders) -> Html {
    let entry = |(index, step): (usize, &Step)| {
        button(text::outline_entry(index, step), &senders.go, Action::Jump(index))
            .pressed(index == lesson.index)
            .html()
    };
    let routes = [text::route(Route::Full), text::route(Route::Short) + " ★"];
    block(
        "stack",
        [
            switch("Route", &[&routes[0], &routes[1]], lesson.length, &senders.action, Action::Length),
            block("outline card", STEPS.iter().enumerate().map(entry)),
        ],
    )
}
