//! The list of steps. The open one has its picture and its words.

use parity_activities::{
    material::set::{MOST_STEPS, Source},
    model::Activity,
    teach::{
        editor::{Action, Field},
        lesson::{Lesson, step_of},
    },
};
use yew::prelude::*;

use super::{Editor, adding::ticket_button};
use crate::{
    platform::{self, dom},
    screens::{Slide, Visit, registry::in_lesson, teach::lesson::step_name},
    widgets::{
        controls::{Button, link, sending},
        fields::{Entry, count_select, entry},
        prose::{own_words, say},
    },
    words::t,
};

pub fn list(editor: &Editor, send: &Callback<Action>, visit: &Visit) -> Html {
    let items = &editor.set().items;
    if items.is_empty() {
        return html! {
            if editor.waiting.is_none() { {how_to_start()} }
        };
    }
    html! {
        <>
            <ol class="own-steps">
                for (index, item) in items.iter().enumerate() {
                    <li class="card stack">
                        {heading(editor, index, send)}
                        if editor.selected == Some(index) {
                            {details(editor, index, send, visit)}
                        } else {
                            {own_words(&item.words)}
                        }
                    </li>
                }
            </ol>
            <p class="note">{say(t!(set::counted, count = items.len(), limit = MOST_STEPS))}</p>
        </>
    }
}

fn how_to_start() -> Html {
    html! {
        <div class="card stack">
            <p>{say(t!(set::how_to_start))}</p>
            <div class="row">
                {link("button", t!(set::to_board), "show=board")}
                {link("button", t!(nim::name), "show=nim")}
                {link("button", t!(puzzles::name), "show=puzzles")}
            </div>
        </div>
    }
}

fn heading(editor: &Editor, index: usize, send: &Callback<Action>) -> Html {
    let (items, number, is_open) = (&editor.set().items, index + 1, editor.selected == Some(index));
    let source = &items[index].source;
    let kind = match source {
        Source::Show(_) => t!(set::kind_show),
        Source::Ask(_) => t!(set::kind_ask),
        Source::Step(..) => t!(set::kind_step),
    };
    html! {
        <div class="row own-step">
            <Button
                class="quiet opens"
                expanded={is_open}
                onclick={send.reform(move |_| Action::Select((!is_open).then_some(index)))}
            >
                {say(t!(lesson::entry, step = number, title = &step_name(source)))}
                <small>{say(kind)}</small>
            </Button>
            <Button
                class="quiet up"
                name={t!(set::move_up, number)}
                enabled={index > 0}
                onclick={sending(send, Action::Move(index, index.saturating_sub(1)))}
            />
            <Button
                class="quiet down"
                name={t!(set::move_down, number)}
                enabled={number < items.len()}
                onclick={sending(send, Action::Move(index, number))}
            />
            <Button
                class="quiet remove"
                name={t!(set::remove, number)}
                single=true
                onclick={sending(send, Action::Remove(index))}
            />
        </div>
    }
}

fn details(editor: &Editor, index: usize, send: &Callback<Action>, visit: &Visit) -> Html {
    let (item, close) = (&editor.set().items[index], send.reform(|()| Action::Select(None)));
    let text = |title, input, text, field: Field| {
        let on_input = send.reform(move |typed| Action::Type(field, typed));
        entry(Entry::Text, title, input, text, on_input, close.clone())
    };
    let move_to = send.reform(move |place: u8| Action::Move(index, usize::from(place) - 1));
    let preview = format!("{}&step={}", editor.set().for_pupils().link_to(Lesson::NAME), index + 1);
    html! {
        <Opened {index}>
            {thumbnail(&item.source)}
            <div class="stack">
                {text(t!(set::words), "words", &item.words, Field::Words(index))}
                {text(t!(set::notes), "notes", &item.notes, Field::Notes(index))}
                <div class="row">
                    <Button class="primary" label={t!(set::done)} onclick={sending(&close, ())} />
                    {link("button", t!(set::preview), &preview)}
                    {count_select(t!(set::place), index as u8 + 1, editor.set().items.len() as u8, &move_to)}
                    if let Some(question) = item.source.question() { {ticket_button(question, visit)} }
                </div>
            </div>
        </Opened>
    }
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
    html!(<div class="with-thumbnail" ref={whole}>{props.children.clone()}</div>)
}

/// The step's position, only to be looked at.
pub fn thumbnail(source: &Source) -> Html {
    let frame = Callback::from(|Slide { play, .. }| html!(<div class="thumbnail" inert=true>{play}</div>));
    html!(<><key={source.write()}>{in_lesson(&step_of(source).position(0), &Callback::noop(), frame)}</></>)
}
