//! The list of steps. The open one has its picture and its words.

use parity_activities::{
    material::set::{Item, MOST_STEPS, Source},
    teach::{editor::Action, lesson::step_of},
};
use yew::prelude::*;

use super::{Editor, adding::ticket_button, link_to_present, wording};
use crate::{
    platform::{self, dom},
    screens::{
        Visit,
        teach::lesson::{item_name, our_words, thumbnail},
    },
    widgets::{
        controls::{Button, link, sending},
        fields::count_select,
        prose::{quote, say},
        undo::UndoContext,
    },
    words::{faces::use_faces, t},
};

pub fn list(editor: &Editor, send: &Callback<Action>, visit: &Visit) -> Html {
    let items = &editor.set().items;
    html! {
        <>
            <ol class="own-steps">
                for index in 0..items.len() {
                    <li class="card stack">
                        {heading(editor, index, send)}
                        if editor.selected == Some(index) {
                            {details(editor, index, send, visit)}
                        }
                    </li>
                }
            </ol>
            <p class="note">{say(t!(set::counted, count = items.len(), limit = MOST_STEPS))}</p>
        </>
    }
}

fn heading(editor: &Editor, index: usize, send: &Callback<Action>) -> Html {
    let (items, number, is_open) = (&editor.set().items, index + 1, editor.selected == Some(index));
    let item = &items[index];
    html! {
        <div class="row own-step">
            if !is_open { <Thumbnail source={item.source.clone()} /> }
            <Button
                class="quiet opens"
                expanded={is_open}
                onclick={send.reform(move |_| Action::Select((!is_open).then_some(index)))}
            >
                <b>{quote(&t!(lesson::entry, step = number, title = &item_name(item)))}</b>
                if !is_open { {opening_words(item)} }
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

fn opening_words(item: &Item) -> Html {
    html! {
        if item.words.trim().is_empty() {
            <Opening source={item.source.clone()} />
        } else {
            <small class="own-words" dir="auto">{quote(&item.words)}</small>
        }
    }
}

fn details(editor: &Editor, index: usize, send: &Callback<Action>, visit: &Visit) -> Html {
    let (item, close) = (&editor.set().items[index], send.reform(|()| Action::Select(None)));
    let move_to = send.reform(move |place: u8| Action::Move(index, usize::from(place) - 1));
    let preview = format!("{}&step={}", link_to_present(editor.set()), index + 1);
    html! {
        <Opened {index}>
            <div class="step-preview" aria-hidden="true">
                <b>{quote(&item_name(item))}</b>
                <Thumbnail source={item.source.clone()} />
                {opening_words(item)}
            </div>
            <div class="stack">
                {wording::fields(editor, index, send)}
                <div class="row">
                    <Button label={t!(set::done)} onclick={sending(&close, ())} />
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
            dom::focus_first(&shown, "[data-input=step-title]");
        }
    });
    html!(<div class="step-details" ref={whole}>{props.children.clone()}</div>)
}

/// These components are not drawn again while the teacher types.
#[derive(Properties, PartialEq)]
pub struct SourceProps {
    pub source: Source,
}

#[component]
fn Opening(SourceProps { source }: &SourceProps) -> Html {
    use_faces();
    html!(<small>{quote(our_words(source).first().and_then(|words| words.lines().next()).unwrap_or_default())}</small>)
}

/// The step's position, only to be looked at.
#[component]
pub fn Thumbnail(SourceProps { source }: &SourceProps) -> Html {
    use_faces();
    html! {
        <ContextProvider<UndoContext> key={source.write()} context={UndoContext::default()}>
            {thumbnail(&step_of(source).position(0))}
        </ContextProvider<UndoContext>>
    }
}
