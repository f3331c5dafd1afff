//! The list of steps. The open one has its picture and its words.

use parity_activities::{
    material::set::{Item, MOST_STEPS, Source},
    model::Activity,
    teach::{
        editor::{Action, Field},
        lesson::{Lesson, step_of},
    },
};
use yew::prelude::*;

use super::{Editor, adding::ticket_button};
use crate::{
    platform,
    platform::dom,
    screens::{Slide, Visit, registry::in_lesson, teach::lesson::step_name},
    widgets::{
        controls::{Button, button, link, row},
        fields::{Entry, count_select, entry},
        prose::{block, own_words, paragraph, say, when},
    },
    words::t,
};

pub fn list(editor: &Editor, send: &Callback<Action>, visit: &Visit) -> Html {
    let items = &editor.set().items;
    if items.is_empty() {
        return when(editor.waiting.is_none(), how_to_start);
    }
    let step = |(index, item): (usize, &Item)| {
        let is_open = editor.selected == Some(index);
        html! { <li class="card stack">{heading(editor, index, send)}{when(is_open, || details(editor, index, send, visit))}{when(!is_open, || own_words(&item.words))}</li> }
    };
    html! { <><ol class="own-steps">{for items.iter().enumerate().map(step)}</ol>{paragraph("note", t!(set::counted, count = items.len(), limit = MOST_STEPS))}</> }
}

fn how_to_start() -> Html {
    let ways = row([
        link("button", t!(set::to_board), "show=board"),
        link("button", t!(nim::name), "show=nim"),
        link("button", t!(puzzles::name), "show=puzzles"),
    ]);
    block("card stack", [paragraph("", t!(set::how_to_start)), ways])
}

fn heading(editor: &Editor, index: usize, send: &Callback<Action>) -> Html {
    let (items, number, is_open) = (&editor.set().items, index + 1, editor.selected == Some(index));
    let source = &items[index].source;
    let kind = match source {
        Source::Show(_) => t!(set::kind_show),
        Source::Ask(_) => t!(set::kind_ask),
        Source::Step(..) => t!(set::kind_step),
    };
    let label = html! { <>{say(t!(lesson::entry, step = number, title = &step_name(source)))}<small>{say(kind)}</small></> };
    let tool = |class, name, action: Action| {
        Button::new(Html::default(), send.reform(move |_| action.clone())).class(class).named(name)
    };
    block(
        "row own-step",
        [
            Button::new(label, send.reform(move |_| Action::Select((!is_open).then_some(index))))
                .class("quiet opens")
                .expanded(is_open)
                .html(),
            tool("quiet up", t!(set::move_up, number), Action::Move(index, index.saturating_sub(1)))
                .enabled(index > 0)
                .html(),
            tool("quiet down", t!(set::move_down, number), Action::Move(index, number))
                .enabled(number < items.len())
                .html(),
            tool("quiet remove", t!(set::remove, number), Action::Remove(index)).single().html(),
        ],
    )
}

fn details(editor: &Editor, index: usize, send: &Callback<Action>, visit: &Visit) -> Html {
    let (item, close) = (&editor.set().items[index], send.reform(|()| Action::Select(None)));
    let text = |title, input, text, field: Field| {
        entry(
            Entry::Text,
            title,
            input,
            text,
            send.reform(move |typed| Action::Type(field, typed)),
            close.clone(),
        )
    };
    let preview = format!("{}&step={}", editor.set().for_pupils().link_to(Lesson::NAME), index + 1);
    let fields = [
        text(t!(set::words), "words", &item.words, Field::Words(index)),
        text(t!(set::notes), "notes", &item.notes, Field::Notes(index)),
        row([
            button(t!(set::done), &close, ()).primary().html(),
            link("button", t!(set::preview), &preview),
            count_select(
                t!(set::place),
                index as u8 + 1,
                editor.set().items.len() as u8,
                &send.reform(move |place: u8| Action::Move(index, usize::from(place) - 1)),
            ),
            item.source.question().map(|question| ticket_button(question, visit)).unwrap_or_default(),
        ]),
    ];
    html! { <Opened {index}>{thumbnail(&item.source)}{block("stack", fields)}</Opened> }
}

#[derive(Properties, PartialEq)]
struct Props {
    index: usize,
    children: Html,
}

/// A step that has just been added or moved may be far down the list.
#[component]
fn Opened(props: &Props) -> Html {
    let whole = use_node_ref();
    let shown = whole.clone();
    use_effect_with(props.index, move |_| {
        dom::bring_into_view(&shown);
        if platform::matches_media("(pointer: fine)") {
            dom::focus_first(&shown, "[data-input=words]");
        }
    });
    html! { <div class="with-thumbnail" ref={whole}>{props.children.clone()}</div> }
}

/// The step's position, only to be looked at.
pub fn thumbnail(source: &Source) -> Html {
    let frame = Callback::from(|Slide { play, .. }| html!(<div class="thumbnail" inert=true>{play}</div>));
    html! { <><key={source.write()}>{in_lesson(&step_of(source).position(0), &Callback::noop(), frame)}</></> }
}
