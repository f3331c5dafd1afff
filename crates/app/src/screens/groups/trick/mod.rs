mod play;
mod words;

use std::rc::Rc;

use parity_activities::{
    groups::trick::{Action, Actor, Role, Round, Stage, Trick},
    model::{Direction, Named},
    session::Screen,
};
use parity_core::Size;
use yew::prelude::*;

use crate::{
    screens::{Card, ExhibitView, Invitation, ScreenView, Section, Sentences, Slide, Visit},
    widgets::{
        cast::{self, Story},
        controls::{Button, flag, link, sending, switch_by_index},
        fields::size_select,
        menu::PopUpMenu,
        prose::say,
        scene::{Scene, Shape},
        undo::{UndoContext, UndoRedo},
    },
    words::t,
};

impl ScreenView for Trick {
    const HAS_FACES: bool = true;
    const TAB: Option<Screen> = Some(Screen::Puzzles);

    fn name() -> &'static str {
        t!(trick::name)
    }

    fn card() -> Option<Card> {
        Some(Card {
            section: Section::Favourites,
            youngest: 8,
            minutes: 5,
            about: t!(trick::about),
            picture: cast::portrait(cast::Character::Blindfolded),
        })
    }

    fn view(self: &Rc<Self>, send: &Callback<Action>, _: &Visit) -> Html {
        let round = self.round();
        let is_between_rounds = matches!(round.stage, Stage::Warden | Stage::Debrief);
        let table = play::table(self);
        let actors = actors(round, table.is_some());
        let computer_performed = round.stage == Stage::Debrief && !round.cast[1..].contains(&Actor::Person);
        let next = if computer_performed && round.is_person(Role::Warden) {
            t!(trick::fool_us_again)
        } else {
            words::next(round)
        };
        Scene {
            class: "trick",
            headline: words::headline(round),
            sentence: words::sentence(round),
            news: words::sentence(round),
            play: play::view(self, send, Html::default()),
            panel: html! {
                <>
                    <div class="row way-on">
                        {play::next(round, next, send)}
                        {play::explain(self, send)}
                        if computer_performed && round.is_explained {
                            {link("button", t!(trick::learn), "show=path")}
                        }
                    </div>
                    if let Some(table) = table { <div class="compact">{table}</div> }
                    </>
            },
            tools: html! {
                <>
                    <UndoWhileAllowed stage={round.stage} />
                    {if is_between_rounds { set_up(round, send) } else { start_again(round, send) }}
                </>
            },
            ..Scene::default()
        }
        .html_with_opening(actors)
    }

    fn invitation(&self) -> Option<Invitation> {
        match self.round().stage {
            Stage::Debrief => None,
            Stage::CoverForGuesser | Stage::Guesser | Stage::Remote => {
                Some(Invitation { title: t!(trick::invite_guesser), opens: t!(trick::invite_guesser_opens) })
            }
            _ => Some(Invitation { title: t!(trick::invite_to_try), opens: t!(trick::invite_to_try_opens) }),
        }
    }
}

impl ExhibitView for Trick {
    fn in_lesson(self: &Rc<Self>, send: &Callback<Action>, frame: Callback<Slide, Html>) -> Html {
        let working =
            play::table(self).map(|table| html!(<div class="compact">{table}</div>)).unwrap_or_default();
        let next = play::next(self.round(), words::next(self.round()), send);
        frame.emit(Slide {
            shape: if self.round().start.size().digits().is_multiple_of(2) {
                Shape::Square
            } else {
                Shape::Wide
            },
            play: play::view(self, send, html!(<>{play::explain(self, send)}{next}</>)),
            working,
            answering: Html::default(),
        })
    }

    fn sentences(&self) -> Sentences {
        Sentences {
            headline: words::headline(self.round()),
            sentence: words::sentence(self.round()),
            ..Sentences::default()
        }
    }
}

/// The three characters, and what the one who is playing says. It is `small` when a table needs the room.
fn actors(round: &Round, small: bool) -> Html {
    let is_found = round.guess == Some(round.key);
    let outcome = (round.stage == Stage::Debrief).then_some(if is_found { "right" } else { "wrong" });
    html! {
        <div
            class="theatre"
            data-small={flag(small)}
            data-playing={round.playing().name()}
            data-feedback={outcome}
        >
            <p class="bubble">{say(words::line(round))}</p>
            <Story class="actors" playing={round.playing()} />
            <div class="role-names">{for words::roles().map(say)}</div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct UndoProps {
    stage: Stage,
}

/// After the warden's turn, Undo and Redo and their keys are there only while there is something to redo.
#[component]
fn UndoWhileAllowed(UndoProps { stage }: &UndoProps) -> Html {
    let undo: UndoContext = use_context().expect("the shell provides it");
    html! {
        <div class="row">
            if *stage == Stage::Warden || undo.allows(Direction::Redo) { <UndoRedo /> }
        </div>
    }
}

fn set_up(round: &Round, send: &Callback<Action>) -> Html {
    let actor = |&role: &Role| {
        let cast = send.reform(move |index: usize| Action::Cast(role, Actor::ALL[index]));
        let (title, actors) = (words::roles()[role.index()], [t!(trick::person), t!(trick::computer)]);
        switch_by_index(title, &actors, round.cast[role.index()].index(), &cast)
    };
    html! {
        <PopUpMenu label={t!(common::set_up)}>
            <div class="casting">
                {for Role::ALL.iter().map(actor)}
                <div class="row">
                    {size_select(round.start.size(), Size::CHESSBOARD, &send.reform(Action::Resize))}
                    if round.stage == Stage::Warden {
                        <Button label={t!(common::shuffle)} onclick={sending(send, Action::Shuffle)} />
                    }
                </div>
            </div>
        </PopUpMenu>
    }
}

fn start_again(round: &Round, send: &Callback<Action>) -> Html {
    html! {
        if round.stage != Stage::Remote {
            <Button
                class="quiet"
                label={t!(trick::start_again)}
                single=true
                onclick={sending(send, Action::Resize(round.start.size()))}
            />
        }
    }
}
