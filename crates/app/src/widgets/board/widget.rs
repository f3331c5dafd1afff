use gloo::events::EventListener;
use parity_activities::{layout::Labels, link::Named};
use parity_core::{Group, Size, Square};
use yew::prelude::*;

use super::{
    Counting, Mark, Props,
    cursor::{moved, step_for},
    marks,
    painter::Painter,
    rails, squares,
};
use crate::{
    platform::{self, dom},
    text::board as text,
    widgets::{
        colour,
        controls::flag,
        memo::memo,
        prose::{paragraph, when},
    },
};

/// Boards beyond this many squares scroll in their frame.
const FITS_ITS_FRAME: u16 = 64;

pub enum Message {
    Click(u16),
    Focus(Option<u16>),
    Point(Option<u16>),
    Key(KeyboardEvent),
}

/// All that Yew draws. While it stays the same, the painter alone keeps the board up to date.
#[derive(Clone, PartialEq)]
struct Shape {
    squares: (Size, Labels, bool),
    marks: Vec<Mark>,
    lit: Option<Group>,
    has_rails: bool,
    has_probe: bool,
    is_playable: bool,
}

impl Shape {
    fn of(props: &Props) -> Self {
        Self {
            squares: (props.board.size(), props.labels, props.without_zero),
            marks: props.marks.iter().map(|&(_, mark)| mark).collect(),
            lit: if let Counting::Group(group) = props.counting { Some(group) } else { None },
            has_rails: props.rails.is_some(),
            has_probe: props.probe,
            is_playable: props.on_square.is_some(),
        }
    }
}

#[derive(Default)]
pub struct BoardWidget {
    frame: NodeRef,
    painter: Painter,
    /// The shape that the painter's elements belong to.
    drawn: Option<Shape>,
    /// The one square that is a tab stop.
    cursor: u16,
    pointed_at: Option<u16>,
    /// The first mark, as last scrolled to.
    followed: Option<Square>,
    clicked: bool,
    _clicks: Option<EventListener>,
}

impl Component for BoardWidget {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let frame = NodeRef::default();
        let (within, link) = (frame.clone(), context.link().clone());
        // Yew's own search for a listener is a noticeable part of a click's cost.
        let clicks = platform::intercept("click", move |event| {
            if let Some(number) = dom::number_within(&within, event, "data-square") {
                event.stop_propagation();
                link.send_message(Message::Click(number));
            }
        });
        Self { frame, _clicks: Some(clicks), ..Self::default() }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        let before = (self.cursor, self.pointed_at);
        match message {
            Message::Click(number) => self.click(props, number),
            Message::Focus(number) => {
                (self.cursor, self.pointed_at) = (number.unwrap_or(self.cursor), number)
            }
            Message::Point(number) => self.pointed_at = number.filter(|_| props.probe),
            Message::Key(event) => match step_for(&event) {
                Some(step) => {
                    let next =
                        moved(self.tab_stop(props), step, props.board.size()).max(props.without_zero.into());
                    dom::focus_within(&self.frame, &format!("[data-square='{next}']"));
                }
                None => self.click(props, self.tab_stop(props)),
            },
        }
        before != (self.cursor, self.pointed_at)
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        let same_shape = self.drawn == Some(Shape::of(context.props()));
        if same_shape {
            self.paint(context.props());
        }
        !same_shape
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let (shape, size) = (Shape::of(props), props.board.size());
        let square_at = |event: &Event| dom::number_at(event, "data-square");
        let onkeydown = link.batch_callback(|event: KeyboardEvent| {
            let is_ours = step_for(&event).is_some() || matches!(event.key().as_str(), " " | "Enter");
            is_ours.then(|| {
                event.prevent_default();
                Message::Key(event)
            })
        });
        html! {
            <div class="board-widget">
                <div
                    class={classes!("board-space", shape.lit.map(colour))}
                    data-digits={size.digits().to_string()}
                    data-labels={props.labels.name()}
                    data-rails={flag(shape.has_rails)}
                >
                    <div class="board-frame" ref={&self.frame}><div class="board-layout">
                        {when(shape.has_rails, || memo(size, |&size| rails::draw(size)))}
                        <div
                            class="board"
                            role="grid"
                            aria-label="Board"
                            aria-readonly={(!shape.is_playable).then_some("true")}
                            {onkeydown}
                            onmouseover={link.callback(move |event: MouseEvent| Message::Point(square_at(&event)))}
                            onmouseleave={link.callback(|_| Message::Point(None))}
                            onfocusin={link.callback(move |event: FocusEvent| Message::Focus(square_at(&event)))}
                        >{memo(shape.squares, |&(size, labels, without_zero)| squares::draw(size, labels, without_zero))}</div>
                        {marks::draw(&shape.marks)}
                    </div></div>
                </div>
                {when(shape.has_probe, || paragraph("probe", text::probe(self.probed(props), size)))}
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let shape = Shape::of(context.props());
        match self.drawn.replace(shape.clone()) {
            Some(drawn) if drawn == shape => {}
            Some(drawn) if drawn.squares == shape.squares => {
                self.painter =
                    Painter::new(&self.frame).keeping_squares_of(std::mem::take(&mut self.painter));
            }
            _ => (self.painter, self.followed) = (Painter::new(&self.frame), None),
        }
        self.paint(context.props());
    }
}

impl BoardWidget {
    fn tab_stop(&self, props: &Props) -> u16 {
        (self.cursor % props.board.size().count()).max(props.without_zero.into())
    }

    fn probed(&self, props: &Props) -> Option<Square> {
        props.board.size().square(self.pointed_at.filter(|_| props.probe)?)
    }

    fn click(&mut self, props: &Props, number: u16) {
        if let (Some(square), Some(on_square)) = (props.board.size().square(number), &props.on_square) {
            self.clicked = true;
            on_square.emit(square);
        }
    }

    fn paint(&mut self, props: &Props) {
        self.painter.paint(props, self.tab_stop(props), self.probed(props));
        let first = props.marks.first().map(|&(square, _)| square);
        let has_moved = std::mem::replace(&mut self.followed, first) != first;
        // The board holds still under someone who is clicking on it.
        let holds_still = std::mem::take(&mut self.clicked) || props.board.size().count() <= FITS_ITS_FRAME;
        if let Some(square) = first.filter(|_| has_moved && !holds_still) {
            dom::scroll_within(&self.frame, &format!("[data-square='{square}']"));
        }
    }
}
