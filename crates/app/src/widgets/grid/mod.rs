//! A grid of any rows × columns, which knows no rules.
//!
//! It makes its own elements, listens on itself and writes only what has changed, since a virtual DOM
//! of a thousand cells is too slow for a click. That is why it is a struct component.

mod cursor;
mod elements;

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use self::elements::{Elements, set};
use crate::platform::dom;

pub type Attributes = Vec<(&'static str, String)>;

/// How one cell looks. It is compared at every change, so it should be small.
pub trait Cell: Eq + 'static {
    /// Its `aria-label` is one of them.
    fn attributes(&self) -> Attributes;

    /// The small text in its corner.
    fn caption(&self) -> String;

    /// Whether the G key stops at it.
    fn is_stop(&self) -> bool;

    /// An empty place, which the cursor does not enter.
    fn is_gap(&self) -> bool;
}

#[derive(Properties, PartialEq)]
pub struct Props<C: Cell> {
    pub class: &'static str,
    /// What a screen reader calls it.
    pub name: AttrValue,
    pub columns: usize,
    /// Row by row.
    pub cells: Rc<Vec<C>>,
    /// Without it the grid is only to be looked at.
    pub on_press: Option<Callback<usize>>,
    /// Told which cell has the mouse or the focus.
    pub on_point: Callback<Option<usize>>,
    /// The cell to keep in view, and the frame that scrolls.
    pub follow: Option<(usize, NodeRef)>,
}

pub enum Message {
    Click(Event),
    Focus(Event),
    Hover(Event),
    Key(KeyboardEvent),
}

pub struct Grid<C> {
    elements: Elements,
    /// The one cell that is a tab stop.
    cursor: usize,
    /// The cell that was last scrolled to.
    followed: Option<usize>,
    /// Whether the next change comes from a press on the grid.
    was_pressed: bool,
    _listeners: [EventListener; 5],
    cell_type: std::marker::PhantomData<C>,
}

impl<C: Cell> Component for Grid<C> {
    type Message = Message;
    type Properties = Props<C>;

    fn create(context: &Context<Self>) -> Self {
        let elements = Elements::new();
        let listen = |kind: &'static str, message: fn(Event) -> Option<Message>| {
            let (send, options) =
                (context.link().batch_callback(message), EventListenerOptions::enable_prevent_default());
            EventListener::new_with_options(&elements.root, kind, options, move |event| {
                send.emit(event.clone())
            })
        };
        let listeners = [
            listen("click", |event| Some(Message::Click(event))),
            listen("focusin", |event| Some(Message::Focus(event))),
            listen("mouseover", |event| Some(Message::Hover(event))),
            listen("mouseleave", |event| Some(Message::Hover(event))),
            listen("keydown", |event| take_key(event.unchecked_into()).map(Message::Key)),
        ];
        let mut grid = Self {
            elements,
            cursor: 0,
            followed: None,
            was_pressed: false,
            _listeners: listeners,
            cell_type: Default::default(),
        };
        grid.paint(context.props(), None);
        grid
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        let cell_at = |event| self.elements.index_at(event).filter(|&index| !props.cells[index].is_gap());
        match message {
            Message::Click(event) => self.press(props, cell_at(&event)),
            Message::Hover(event) => props.on_point.emit(cell_at(&event)),
            Message::Focus(event) => {
                let focused = cell_at(&event);
                self.move_cursor(focused.unwrap_or(self.cursor));
                props.on_point.emit(focused);
            }
            Message::Key(event) if is_stepping_key(&event) => {
                let stops = (0..props.cells.len()).filter(|&index| props.cells[index].is_stop());
                if let Some(next) = cursor::next_stop(self.cursor, event.shift_key(), stops) {
                    let _ = self.elements.cell(next).focus();
                }
            }
            Message::Key(event) => {
                let rows = props.cells.len() / props.columns;
                match cursor::moved(self.cursor, &event.key(), event.ctrl_key(), props.columns, rows) {
                    Some(next) => drop(self.elements.cell(first_from(next, &props.cells)).focus()),
                    None => self.press(props, Some(self.cursor)),
                }
            }
        }
        false
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props<C>) -> bool {
        self.paint(context.props(), Some(old));
        // Scrolling has to wait until the page around the grid has been drawn.
        context.props().follow.is_some()
    }

    fn view(&self, _: &Context<Self>) -> Html {
        Html::VRef(self.elements.root.clone().into())
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let Some((index, frame)) = &context.props().follow else { return };
        let has_moved = self.followed.replace(*index) != Some(*index);
        // The grid holds still under someone who is clicking on it.
        if !std::mem::take(&mut self.was_pressed)
            && has_moved
            && let Some(frame) = frame.cast::<Element>()
        {
            dom::centre_within(&frame, self.elements.cell(*index));
        }
    }
}

impl<C: Cell> Grid<C> {
    fn paint(&mut self, props: &Props<C>, old: Option<&Props<C>>) {
        let old = old.filter(|old| (old.columns, old.cells.len()) == (props.columns, props.cells.len()));
        if old.is_none() {
            self.elements.lay_out(props.cells.len() / props.columns, props.columns);
            (self.cursor, self.followed, self.was_pressed) = (0, None, false);
            set(&self.elements.root, "class", Some(props.class));
        }
        if old.is_none() || props.cells[self.cursor].is_gap() {
            self.move_cursor(first_from(0, &props.cells));
        }
        if old.map(|old| old.on_press.is_some()) != Some(props.on_press.is_some()) {
            set(&self.elements.root, "aria-readonly", props.on_press.is_none().then_some("true"));
        }
        if old.is_none_or(|old| old.name != props.name) {
            set(&self.elements.root, "aria-label", Some(&props.name));
        }
        if old.is_some_and(|old| Rc::ptr_eq(&old.cells, &props.cells)) {
            return;
        }
        for (index, cell) in props.cells.iter().enumerate() {
            if old.is_none_or(|old| old.cells[index] != *cell) {
                self.elements.paint(index, cell);
                // The reader may have scrolled away since, and must see what happens to it.
                self.followed.take_if(|&mut followed| followed == index);
            }
        }
    }

    fn move_cursor(&mut self, index: usize) {
        set(self.elements.cell(std::mem::replace(&mut self.cursor, index)), "tabindex", Some("-1"));
        set(self.elements.cell(index), "tabindex", Some("0"));
    }

    fn press(&mut self, props: &Props<C>, index: Option<usize>) {
        if let (Some(index), Some(on_press)) = (index, &props.on_press) {
            self.was_pressed = props.follow.is_some();
            on_press.emit(index);
        }
    }
}

/// The first cell from `index` on that is no gap.
fn first_from(index: usize, cells: &[impl Cell]) -> usize {
    (index..cells.len()).find(|&index| !cells[index].is_gap()).unwrap_or(index)
}

fn is_stepping_key(event: &KeyboardEvent) -> bool {
    dom::letter_of(event) == Some(b'g') && !event.ctrl_key()
}

/// Keeps a key that moves or presses from scrolling the page as well.
fn take_key(event: KeyboardEvent) -> Option<KeyboardEvent> {
    let key = event.key();
    let is_ours = matches!(key.as_str(), " " | "Enter")
        || is_stepping_key(&event)
        || cursor::moved(0, &key, false, 1, 1).is_some();
    (is_ours && !event.alt_key() && !event.meta_key()).then(|| {
        event.prevent_default();
        event
    })
}
