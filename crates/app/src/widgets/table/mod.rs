//! The table of odd-or-even columns that every screen shares.

mod heading;
mod row;
mod workings;

use parity_core::{Group, Size};
use yew::prelude::*;

use self::heading::Heading;
pub use self::{
    row::Row,
    workings::{Term, board_rows, piles_table, sum_table},
};
use super::{colour, controls::flag, prose::say};
use crate::words::t;

#[derive(Clone)]
pub struct Table {
    pub columns: u8,
    /// Pictures each group on a board of this size.
    pub board: Option<Size>,
    /// The columns to tint, as a number.
    pub marked: u16,
    /// Whether the tinted columns are those that a flip toggles.
    pub toggled: bool,
    pub chosen: Option<Group>,
    /// Makes the column heads buttons.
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
        let groups = Group::lowest(self.columns);
        let density = match self.rows.len() {
            ..=6 => "few",
            7..=11 => "many",
            _ => "crowded",
        };
        let column = |group: Group| {
            html! {
                <col
                    class={format!("place {}", colour(group))}
                    data-marked={flag(group.contains(self.marked))}
                />
            }
        };
        let head = |group: Group| {
            let is_marked = group.contains(self.marked);
            html! {
                <th
                    scope="col"
                    class={colour(group)}
                    data-group={group.value().to_string()}
                    data-toggled={flag(is_marked && self.toggled)}
                    data-marked={flag(is_marked && !self.toggled)}
                >
                    <Heading
                        {group}
                        board={self.board}
                        is_chosen={self.chosen == Some(group)}
                        on_group={self.on_group.clone()}
                    />
                </th>
            }
        };
        html! {
            <div>
                <div
                    class="parity card"
                    dir="ltr"
                    data-columns={self.columns.to_string()}
                    data-rows={density}
                >
                    <table>
                        <colgroup>
                            <col class="labels" />
                            <>{for groups.clone().map(column)}</>
                            <col class="totals" />
                        </colgroup>
                        <thead>
                            <tr>
                                <th scope="col">
                                    {say(if self.board.is_some() { t!(table::group) } else { t!(table::column) })}
                                </th>
                                <>{for groups.map(head)}</>
                                <th scope="col"><span class="unseen">{say(t!(table::number))}</span></th>
                            </tr>
                        </thead>
                        <tbody>{for self.rows.iter().map(|row| row.clone().html(self.columns))}</tbody>
                    </table>
                </div>
            </div>
        }
    }
}
