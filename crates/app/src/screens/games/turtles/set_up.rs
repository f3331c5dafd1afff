//! Choosing the row and the opponent.

use parity_activities::games::turtles::{Action, Game, LENGTHS, read_row, write_row};
use yew::prelude::*;

use crate::{
    widgets::{
        controls::{Button, sending},
        editor::Editor,
        game,
        prose::{say, verbatim},
    },
    words::{faces, refusals, t},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Game,
    pub send: Callback<Action>,
}

#[component]
pub fn SetUp(Props { game, send }: &Props) -> Html {
    faces::use_faces();
    let (is_open, load) = (use_state(|| false), send.reform(Action::Load));

    html! {
        <Editor
            input="coins"
            opener={t!(common::set_up)}
            title={t!(turtles::type_row)}
            help={t!(turtles::typing_help)}
            position={is_open.then(|| faces::to_edit(&write_row(game.editable_position(), " ")))}
            set_open={move |open| is_open.set(open)}
            apply={move |typed: String| {
                read_row(&faces::typed(&typed))
                    .map(|reading| load.emit(reading))
                    .map_err(|error| refusals::coins(&error).into())
            }}
            is_one_line=true
            extras={html! {
                <div class="stack">

                    <div class="row choices">{game::players(game, &send.reform(Action::Game))}</div>
                    <div class="row">
                        <p class="title">{say(t!(turtles::random_row))}</p>
                        for count in LENGTHS {
                            <Button onclick={sending(send, Action::NewRow(count))}>{verbatim(count)}</Button>
                        }
                    </div>
                </div>
            }}
        />
    }
}
