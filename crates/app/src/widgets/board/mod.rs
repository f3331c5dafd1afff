//! The board of coins. It takes marks and reports clicks; focus and hover are its own.

mod cursor;
mod marks;
mod rails;
mod row;
mod square;

use parity_activities::{layout::Labels, link::Named};
use parity_core::{Board, Group, Size, Square};
use yew::prelude::*;

pub use self::marks::Mark;
use self::{
    cursor::{moved, step_for},
    rails::rails,
    row::rows,
};
use super::{
    colour,
    controls::flag,
    memo::memo,
    prose::{say, when},
};
use crate::{platform::dom, text::board as text};

/// Boards beyond this many squares scroll in their frame.
const FITS_ITS_FRAME: u16 = 64;

/// Which heads are numbered for a class to count along.
#[derive(Clone, Copy, PartialEq)]
pub enum Counting {
    None,
    Group(Group),
    /// The first so many heads.
    Heads(u16),
}

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub board: Board,
    /// The first mark is the one that is scrolled to.
    pub marks: Vec<(Square, Mark)>,
    pub labels: Labels,
    /// Draws the rails, with those of this number's groups filled.
    pub rails: Option<u16>,
    pub counting: Counting,
    /// Shows the groups of the square being pointed at.
    pub probe: bool,
    /// Leaves square 0 empty, as the plain Hamming code does.
    pub without_zero: bool,
    /// Without it the board is only to be looked at.
    pub on_square: Option<Callback<Square>>,
}

impl Props {
    pub fn new(board: Board) -> Self {
        Self {
            board,
            marks: Vec::new(),
            labels: Labels::Decimal,
            rails: None,
            counting: Counting::None,
            probe: false,
            without_zero: false,
            on_square: None,
        }
    }

    pub fn html(self) -> Html {
        html! { <BoardWidget ..self /> }
    }
}

pub enum Message {
    Click(Option<u16>),
    Focus(Option<u16>),
    Point(Option<u16>),
    Key(KeyboardEvent),
}

struct Listeners {
    click: Callback<MouseEvent>,
    point: Callback<MouseEvent>,
    leave: Callback<MouseEvent>,
    focus: Callback<FocusEvent>,
    key: Callback<KeyboardEvent>,
}

struct BoardWidget {
    /// The one square that is a tab stop.
    cursor: u16,
    pointed_at: Option<u16>,
    must_scroll: bool,
    clicked: bool,
    frame: NodeRef,
    listeners: Listeners,
}

impl Component for BoardWidget {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link();
        let square_at = |event: &Event| dom::number_at(event, "data-square");
        let listeners = Listeners {
            click: link.callback(move |event: MouseEvent| Message::Click(square_at(&event))),
            point: link.callback(move |event: MouseEvent| Message::Point(square_at(&event))),
            leave: link.callback(|_| Message::Point(None)),
            focus: link.callback(move |event: FocusEvent| Message::Focus(square_at(&event))),
            key: link.callback(|event: KeyboardEvent| {
                if step_for(&event).is_some() {
                    event.prevent_default();
                }
                Message::Key(event)
            }),
        };
        Self {
            cursor: 0,
            pointed_at: None,
            must_scroll: true,
            clicked: false,
            frame: NodeRef::default(),
            listeners,
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        let size = props.board.size();
        let before = (self.cursor, self.pointed_at);
        match message {
            Message::Click(number) => {
                if let (Some(square), Some(on_square)) =
                    (number.and_then(|number| size.square(number)), &props.on_square)
                {
                    self.clicked = true;
                    on_square.emit(square);
                }
            }
            Message::Focus(number) => {
                (self.cursor, self.pointed_at) = (number.unwrap_or(self.cursor), number)
            }
            Message::Point(number) => self.pointed_at = number.filter(|_| props.probe),
            Message::Key(event) => {
                if let Some(step) = step_for(&event) {
                    let next = moved(self.tab_stop(props), step, size).max(props.without_zero.into());
                    dom::focus_within(&self.frame, &format!("[data-square='{next}']"));
                }
            }
        }
        before != (self.cursor, self.pointed_at)
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        // The board holds still under someone who is clicking on it.
        let clicked = std::mem::take(&mut self.clicked);
        self.must_scroll = !clicked && context.props().marks.first() != old.marks.first();
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let size = props.board.size();
        let pointed_at = self.pointed_at.filter(|_| props.probe).and_then(|number| size.square(number));
        let lit = match props.counting {
            Counting::Group(group) => Some(colour(group)),
            _ => None,
        };
        html! {
            <div class="board-widget">
                <div
                    class={classes!("board-space", lit)}
                    data-digits={size.digits().to_string()}
                    data-labels={props.labels.name()}
                    data-rails={flag(props.rails.is_some())}
                >
                    <div class="board-frame" ref={&self.frame}><div class="board-layout">
                        {props.rails.map(|filled| rails(size, filled, pointed_at))}
                        <div
                            class="board"
                            role="grid"
                            aria-label="Board"
                            aria-readonly={props.on_square.is_none().then_some("true")}
                            onclick={&self.listeners.click}
                            onmouseover={&self.listeners.point}
                            onmouseleave={&self.listeners.leave}
                            onfocusin={&self.listeners.focus}
                            onkeydown={&self.listeners.key}
                        >{rows(props, self.tab_stop(props))}</div>
                        {marks::marks(&props.marks, size)}
                    </div></div>
                </div>
                {when(props.probe, || probe(pointed_at, size))}
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let props = context.props();
        if std::mem::take(&mut self.must_scroll)
            && props.board.size().count() > FITS_ITS_FRAME
            && let Some((square, _)) = props.marks.first()
        {
            dom::scroll_within(&self.frame, &format!("[data-square='{square}']"));
        }
    }
}

impl BoardWidget {
    fn tab_stop(&self, props: &Props) -> u16 {
        (self.cursor % props.board.size().count()).max(props.without_zero.into())
    }
}

fn probe(square: Option<Square>, size: Size) -> Html {
    memo((square, size), |&(square, size)| html! { <p class="probe">{say(text::probe(square, size))}</p> })
}
