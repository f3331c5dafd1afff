//! A table for the pupil to fill in, or the same table filled in for the example.

use parity_activities::questions::Question;
use parity_core::Group;
use yew::prelude::*;

use crate::{
    widgets::prose::{say, verbatim},
    words::{piles::letter, t},
};

pub fn table(question: &Question, is_filled: bool) -> Html {
    let groups: Vec<Group> = Group::lowest(question.columns()).collect();
    let row = |name: &str, number: &dyn Fn(Group) -> u16| {
        let cell = |&group: &Group| html!(<td>{is_filled.then(|| verbatim(number(group)))}</td>);
        html! {
            <tr>
                <th scope="row">{say(name)}</th>
                {for groups.iter().map(cell)}
            </tr>
        }
    };
    let digits = |name: &str, number: u16| row(name, &|group| group.contains(number).into());
    let mut rows = Vec::new();
    if let Some(board) = question.board() {
        rows.push(row(t!(sheets::row_heads), &|group| board.heads_in(group)));
        rows.push(digits(t!(sheets::row_board), board.checksum().number()));
    }
    if let Some(position) = question.position() {
        rows.extend(position.piles().iter().enumerate().map(|(pile, &size)| digits(letter(pile), size)));
        rows.push(digits(t!(sheets::row_odd), position.nim_sum().number()));
    }
    match *question {
        Question::Parity(..) => return Html::default(),
        Question::Flip(_, key) => {
            rows.push(digits(t!(sheets::row_key), key.number()));
            rows.push(digits(t!(sheets::row_flip), question.solution()));
        }
        Question::Xor(first, second) => {
            rows.extend([first, second].map(|term| digits(&term.to_string(), term.number())));
            rows.push(digits(t!(questions::xor), question.solution()));
        }
        _ => {}
    }
    let heading = |group: &Group| html!(<th scope="col">{verbatim(group.value())}</th>);
    html! {
        <table class="paper-table" dir="ltr">
            <tbody><tr><td />{for groups.iter().map(heading)}</tr>{rows}</tbody>
        </table>
    }
}
