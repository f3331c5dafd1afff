//! From a page or an exhibit of any type to its view. The build fails on an activity that has none.

use parity_activities::{
    exhibit::{self, Exhibit, Kind},
    material::set::LONGEST_POSITION,
    model::{
        Named,
        link::{LinkError, Params},
    },
    session::{Page, Screen},
    teach::editor,
    with_exhibits, with_screens,
};
use yew::prelude::*;

use super::{Card, ExhibitView, Invitation, Menu, ScreenView, Sentences, Shared, Sharing, Slide, Visit};
use crate::{platform::address::Pace, words::faces::use_faces};

/// What is known of a screen without opening it.
pub struct About {
    pub name: fn() -> &'static str,
    pub card: fn() -> Card,
    pub menu: Menu,
    pub pace: Pace,
    pub has_faces: bool,
}

impl About {
    fn of<A: ScreenView>() -> Self {
        Self { name: A::name, card: A::card, menu: A::MENU, pace: A::PACE, has_faces: A::HAS_FACES }
    }
}

/// One screen's code, with its type erased.
#[derive(Clone, Copy)]
struct Code {
    open: fn(&Params, u64) -> Result<Page, LinkError>,
    view: fn(&Page, &Visit) -> Html,
    invitation: fn(&Page) -> Option<Invitation>,
    link_to_add: fn(&Page) -> Option<String>,
}

impl Code {
    fn of<A: ScreenView>() -> Self {
        fn state<A: ScreenView>(page: &Page) -> Shared<A> {
            Shared(page.get::<A>().expect("a page's screen names its type").state().clone())
        }
        Self {
            open: Page::open_as::<A>,
            view: |page, visit| html!(<Host<A> state={state::<A>(page)} visit={visit.clone()} />),
            invitation: |page| state::<A>(page).0.invitation(),
            link_to_add: |page| state::<A>(page).0.source().as_ref().map(editor::link_to_add),
        }
    }
}

#[derive(Properties)]
struct HostProps<A> {
    state: Shared<A>,
    visit: Visit,
}

impl<A> PartialEq for HostProps<A> {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state && self.visit == other.visit
    }
}

/// Gives a screen the callback that sends its actions to the session.
#[component]
fn Host<A: ScreenView>(HostProps { state: Shared(state), visit }: &HostProps<A>) -> Html {
    use_faces();
    let send = use_callback(visit.dispatch.clone(), |action, dispatch| {
        dispatch.emit(Box::new(move |session| session.reduce::<A>(action)));
    });
    state.view(&send, visit)
}

macro_rules! screen_views {
    ($($screen:ident: $activity:ty,)+) => {
        pub fn about(screen: Screen) -> About {
            match screen { $(Screen::$screen => About::of::<$activity>()),+ }
        }

        fn code(screen: Screen) -> Code {
            match screen { $(Screen::$screen => Code::of::<$activity>()),+ }
        }
    };
}
with_screens!(screen_views);

pub fn open(screen: Screen, params: &Params, seed: u64) -> Result<Page, LinkError> {
    (code(screen).open)(params, seed)
}

pub fn view(page: &Page, visit: &Visit) -> Html {
    (code(page.screen()).view)(page, visit)
}

pub fn sharing(page: &Page) -> Sharing {
    let invitation = (code(page.screen()).invitation)(page).unwrap_or_else(Invitation::to_same_screen);
    Sharing::new(page.activity().link_to_share(), invitation)
}

/// Whether "Add to my set" can take the page at `link`.
pub fn can_be_added(screen: Screen, link: &str) -> bool {
    matches!(screen, Screen::Lesson | Screen::Practice)
        || Kind::NAMES.contains(&screen.name()) && link.len() <= LONGEST_POSITION
}

pub fn link_to_add(page: &Page) -> Option<String> {
    (code(page.screen()).link_to_add)(page)
}

macro_rules! exhibit_views {
    ($($kind:ident: $activity:ty,)+) => {
        pub fn in_lesson(exhibit: &Exhibit, send: &Callback<exhibit::Action>, frame: Callback<Slide, Html>) -> Html {
            match exhibit {
                $(Exhibit::$kind(open) => open.state().in_lesson(&send.reform(exhibit::Action::$kind), frame)),+
            }
        }

        pub fn sentences(exhibit: &Exhibit) -> Sentences {
            match exhibit { $(Exhibit::$kind(open) => open.sentences()),+ }
        }

        pub fn invitation(exhibit: &Exhibit) -> Option<Invitation> {
            match exhibit { $(Exhibit::$kind(open) => open.invitation()),+ }
        }

        pub fn name(exhibit: &Exhibit) -> &'static str {
            match exhibit { $(Exhibit::$kind(_) => <$activity as ScreenView>::name()),+ }
        }
    };
}
with_exhibits!(exhibit_views);
