//! The table of odd-or-even columns that every screen shares.

mod painter;
mod row;

use parity_activities::layout;
use parity_core::{Group, Size};
use yew::prelude::*;

use self::painter::Painter;
pub use self::row::Row;
use super::{colour, controls::Button, memo::memo, prose::say};
use crate::text;

#[derive(Clone, PartialEq, Properties)]
pub struct Table {
    pub columns: u8,
    /// Pictures each group on a board of this size.
    pub board: Option<Size>,
    /// The columns to tint, as a number.
    pub marked: u16,
    /// Whether the tinted columns are those that a flip toggles.
    pub toggled: bool,
    pub chosen: Option<Group>,
    /// Makes the column heads buttons. It must stay the same callback.
    pub on_group: Option<Callback<Group>>,
    pub rows: Vec<Row>,
}

impl Table {
    pub fn new(columns: u8, rows: Vec<Row>) -> Self {
        Self { columns, board: None, marked: 0, toggled: false, chosen: None, on_group: None, rows }
    }

    pub fn for_board(size: Size, rows: Vec<Row>) -> Self {
        Self { board: Some(size), ..Self::new(size.digits(), rows) }
    }

    pub fn html(self) -> Html {
        html! { <TableWidget ..self /> }
    }

    /// Whether only figures and tints differ from `other`'s.
    fn has_shape_of(&self, other: &Self) -> bool {
        let shape =
            |table: &Self| (table.columns, table.board, table.toggled, table.chosen, table.rows.len());
        shape(self) == shape(other)
            && self.on_group == other.on_group
            && self.rows.iter().zip(&other.rows).all(|(row, other)| row.has_shape_of(other))
    }

    fn head(&self, group: Group) -> Html {
        let picture = self.board.map(|size| memo((group, size), |&(group, size)| mask(group, size)));
        let name = html! { <>{picture}<b translate="no">{text::group(group)}</b></> };
        let content = match &self.on_group {
            Some(on_group) => Button::new(name, on_group.reform(move |_| group))
                .named(text::board::count_group(group))
                .pressed(self.chosen == Some(group))
                .html(),
            None => name,
        };
        html! { <th key={format!("{} {}", group.value(), self.toggled)} scope="col" class={colour(group)} data-group={group.value().to_string()}>{content}</th> }
    }
}

#[derive(Default)]
struct TableWidget {
    root: NodeRef,
    /// Absent while a new shape is waiting to be drawn.
    painter: Option<Painter>,
}

impl Component for TableWidget {
    type Message = ();
    type Properties = Table;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, context: &Context<Self>, old: &Table) -> bool {
        self.painter.take_if(|_| !context.props().has_shape_of(old));
        self.painter.iter().for_each(|painter| painter.paint(context.props(), Some(old)));
        self.painter.is_none()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let table = context.props();
        let groups = Group::lowest(table.columns);
        let density = match table.rows.len() {
            ..=6 => "few",
            7..=11 => "many",
            _ => "crowded",
        };
        html! {
            <div><div class="parity card" ref={&self.root} data-columns={table.columns.to_string()} data-rows={density}>
                <table>
                    <colgroup>
                        <col class="labels" />
                        <>{for groups.clone().map(|group| html!(<col class={classes!("place", colour(group))} />))}</>
                        <col class="totals" />
                    </colgroup>
                    <thead><tr>
                        <th scope="col">{say(if table.board.is_some() { "Group" } else { "Column" })}</th>
                        <>{for groups.map(|group| table.head(group))}</>
                        <th scope="col"><span class="unseen">{say("Number")}</span></th>
                    </tr></thead>
                    <tbody>{for table.rows.iter().map(|row| row.draw(table.columns))}</tbody>
                </table>
            </div></div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        self.painter.insert(Painter::new(&self.root)).paint(context.props(), None);
    }
}

/// A small picture of the squares in a group.
fn mask(group: Group, size: Size) -> Html {
    let (columns, rows) = (layout::columns(size), layout::rows(size));
    // Gaps between the squares would blur a large board's picture.
    let side = if columns <= 8 { 7 } else { 8 };
    let path = |members: bool| -> String {
        let squares = (0..size.count()).filter(|&number| group.contains(number) == members);
        squares
            .map(|number| {
                format!("M{} {}h{side}v{side}h-{side}z", number % columns * 8, number / columns * 8)
            })
            .collect()
    };
    html! {
        <svg class="mask" aria-hidden="true" viewBox={format!("0 0 {} {}", columns * 8, rows * 8)}>
            <path class="outside" d={path(false)} /><path d={path(true)} />
        </svg>
    }
}
