//! From a page or an exhibit of any type to its view. The build fails on an activity that has none.

use std::rc::Rc;

use parity_activities::{
    exhibit::{self, Exhibit, Kind},
    learn::short_code::Work,
    material::set::LONGEST_POSITION,
    model::{
        Named,
        link::{LinkError, OwnProblem, Params},
    },
    session::{Page, Part, Screen},
    teach::lesson::joining,
    with_exhibits, with_screens,
};
use yew::prelude::*;

use super::{
    Card, ExhibitView, Invitation, ScreenView, Sentences, ShareProps, Shared, Sharing, Slide, Term,
    TermProps, Visit,
    learn::term_dialog::TermDialog,
    parts::{self, WhenLoaded},
    share_dialog::ShareDialog,
};
use crate::{
    platform::address::Pace,
    words::{faces::use_faces, t},
};

/// What is known of a screen before it is loaded.
pub struct About {
    pub name: fn() -> &'static str,
    pub tab: Option<Screen>,
    pub pace: Pace,
    pub has_faces: bool,
}

impl About {
    fn of<A: ScreenView>() -> Self {
        Self { name: A::name, tab: A::TAB, pace: A::PACE, has_faces: A::HAS_FACES }
    }
}

/// One screen's code, with its type erased.
#[derive(Clone, Copy)]
struct ScreenCode {
    screen: Screen,
    open: fn(&Params, u64) -> Result<Page, LinkError>,
    view: fn(&Page, &Visit) -> Html,
    exhibits: fn(&Page) -> Vec<Kind>,
    invitation: fn(&Page) -> Option<Invitation>,
    link_to_add: fn(&Page) -> Option<String>,
    is_set_work: fn(&Page) -> bool,
    explain: fn(&OwnProblem) -> Option<String>,
}

impl ScreenCode {
    fn of<A: ScreenView>(screen: Screen) -> Self {
        fn state<A: ScreenView>(page: &Page) -> &Rc<A> {
            page.get::<A>().expect("a page's screen names its type").state()
        }
        Self {
            screen,
            open: Page::open_as::<A>,
            view: |page, visit| html!(<Host<A> state={Shared(state::<A>(page).clone())} visit={visit.clone()} />),
            exhibits: |page| state::<A>(page).exhibits(),
            invitation: |page| state::<A>(page).invitation(),
            link_to_add: |page| state::<A>(page).link_to_add(),
            is_set_work: |page| state::<A>(page).is_set_work(),
            explain: A::explain,
        }
    }
}

/// One exhibit's code for lessons.
#[derive(Clone, Copy)]
struct ExhibitCode {
    kind: Kind,
    in_lesson: fn(&Exhibit, &Callback<exhibit::Action>, Callback<Slide, Html>) -> Html,
    sentences: fn(&Exhibit) -> Sentences,
    invitation: fn(&Exhibit) -> Option<Invitation>,
    explain: fn(&OwnProblem) -> Option<String>,
}

/// The code in one part of the download.
pub(super) struct Contents {
    screens: Vec<ScreenCode>,
    exhibits: Vec<ExhibitCode>,
    share_dialog: Option<fn(ShareProps) -> Html>,
    term_dialog: Option<fn(TermProps) -> Html>,
    pub link_of_step: Option<fn(Work) -> Option<String>>,
}

/// Whether `part`'s code is in the part numbered `PART`. Tested in a `const` block, it drops the code from others.
const fn is_in<const PART: usize>(part: Part) -> bool {
    parts::holder(part) as usize == PART
}

impl Contents {
    pub(super) fn of<const PART: usize>() -> Self {
        let mut contents = Self {
            screens: screens_in::<PART>(),
            exhibits: exhibits_in::<PART>(),
            share_dialog: None,
            term_dialog: None,
            link_of_step: None,
        };
        if const { is_in::<PART>(Part::Lesson) } {
            contents.link_of_step = Some(joining::link_of_step);
        }
        if const { is_in::<PART>(Part::Share) } {
            contents.share_dialog = Some(|props| html!(<ShareDialog ..props />));
        }
        if const { is_in::<PART>(Screen::Glossary.part()) } {
            contents.term_dialog = Some(|props| html!(<TermDialog ..props />));
        }
        contents
    }
}

macro_rules! screen_views {
    ($($screen:ident: $activity:ty,)+) => {
        pub fn about(screen: Screen) -> About {
            match screen { $(Screen::$screen => About::of::<$activity>()),+ }
        }

        pub fn card(screen: Screen) -> Option<Card> {
            match screen { $(Screen::$screen => <$activity as ScreenView>::card()),+ }
        }

        pub fn terms() -> Vec<Term> {
            let lists: &[fn() -> Vec<Term>] = &[$(<$activity as ScreenView>::terms),+];
            lists.iter().flat_map(|list| list()).collect()
        }

        fn screens_in<const PART: usize>() -> Vec<ScreenCode> {
            let mut code = Vec::new();
            $(if const { is_in::<PART>(Screen::$screen.part()) } {
                code.push(ScreenCode::of::<$activity>(Screen::$screen));
            })+
            code
        }
    };
}
with_screens!(screen_views);

macro_rules! exhibit_views {
    ($($kind:ident: $activity:ty,)+) => {
        pub fn name(kind: Kind) -> &'static str {
            match kind { $(Kind::$kind => (about(Screen::$kind).name)(),)+ Kind::Words => t!(lesson::only_words) }
        }

        fn exhibits_in<const PART: usize>() -> Vec<ExhibitCode> {
            let mut code = Vec::new();
            $(if const { is_in::<PART>(Kind::$kind.part()) } {
                fn state(exhibit: &Exhibit) -> &Rc<$activity> {
                    let Exhibit::$kind(open) = exhibit else { unreachable!("an exhibit's kind chooses its code") };
                    open.state()
                }
                code.push(ExhibitCode {
                    kind: Kind::$kind,
                    in_lesson: |exhibit, send, frame| {
                        state(exhibit).in_lesson(&send.reform(exhibit::Action::of::<$activity>), frame)
                    },
                    sentences: |exhibit| state(exhibit).sentences(),
                    invitation: |exhibit| state(exhibit).invitation(),
                    explain: <$activity as ScreenView>::explain,
                });
            })+
            code
        }
    };
}
with_exhibits!(exhibit_views);

fn code(screen: Screen) -> ScreenCode {
    parts::find(|contents| contents.screens.iter().find(|code| code.screen == screen).copied())
        .expect("a screen is loaded before it is opened")
}

/// Returns `None` if it has not been loaded.
fn exhibit_code(exhibit: &Exhibit) -> Option<ExhibitCode> {
    parts::find(|contents| contents.exhibits.iter().find(|code| code.kind == exhibit.kind()).copied())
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

pub fn open(screen: Screen, params: &Params, seed: u64) -> Result<Page, LinkError> {
    (code(screen).open)(params, seed)
}

/// The words for a refused link's cause, from whichever loaded screen or exhibit has them.
pub fn explain(problem: &OwnProblem) -> Option<String> {
    parts::find(|contents| {
        let of_screens = contents.screens.iter().map(|code| code.explain);
        of_screens
            .chain(contents.exhibits.iter().map(|code| code.explain))
            .find_map(|explain| explain(problem))
    })
}

pub(super) fn parts_shown_by(page: &Page) -> Vec<Part> {
    (code(page.screen()).exhibits)(page).into_iter().map(Kind::part).collect()
}

pub fn view(page: &Page, visit: &Visit) -> Html {
    let screen = (code(page.screen()).view)(page, visit);
    // The page that stands in for a damaged link may show exhibits that the link did not name.
    let parts = if parts::are_all_loaded() { Vec::new() } else { parts_shown_by(page) };
    html! {
        <WhenLoaded {parts} name={(about(page.screen()).name)()} view={move |()| screen.clone()} />
    }
}

pub fn sharing(page: &Page) -> Sharing {
    let invitation = (code(page.screen()).invitation)(page).unwrap_or_else(Invitation::to_same_screen);
    Sharing::new(page.activity().link_to_share(), invitation)
}

pub fn is_set_work(page: &Page) -> bool {
    (code(page.screen()).is_set_work)(page)
}

pub fn share_dialog(props: ShareProps) -> Html {
    let on_cancel = props.on_close.clone();
    let view = move || Some(parts::find(|contents| contents.share_dialog)?(props.clone()));
    dialog(Part::Share, t!(shell::share), view, on_cancel)
}

pub fn term_dialog(props: TermProps) -> Html {
    let on_cancel = props.on_close.clone();
    let view = move || Some(parts::find(|contents| contents.term_dialog)?(props.clone()));
    dialog(Screen::Glossary.part(), t!(glossary::name), view, on_cancel)
}

fn dialog(
    part: Part,
    name: &'static str,
    view: impl Fn() -> Option<Html> + 'static,
    on_cancel: Callback<()>,
) -> Html {
    html!(<WhenLoaded parts={vec![part]} {name} view={move |()| view().unwrap_or_default()} {on_cancel} />)
}

/// Whether "Add to your lesson" can take the page at `link`.
pub fn can_be_added(screen: Screen, link: &str) -> bool {
    matches!(screen, Screen::Lesson | Screen::Practice)
        || Kind::NAMES.contains(&screen.name()) && link.len() <= LONGEST_POSITION
}

pub fn link_to_add(page: &Page) -> Option<String> {
    (code(page.screen()).link_to_add)(page)
}

pub fn in_lesson(exhibit: &Exhibit, send: &Callback<exhibit::Action>, frame: Callback<Slide, Html>) -> Html {
    if exhibit.kind() == Kind::Words {
        return frame.emit(Slide::default());
    }
    if let Some(code) = exhibit_code(exhibit) {
        return (code.in_lesson)(exhibit, send, frame);
    }
    let (kind, exhibit, send) = (exhibit.kind(), exhibit.clone(), send.clone());
    let view = move |()| in_lesson(&exhibit, &send, frame.clone());
    html!(<WhenLoaded parts={vec![kind.part()]} name={name(kind)} {view} />)
}

pub fn sentences(exhibit: &Exhibit) -> Sentences {
    exhibit_code(exhibit).map(|code| (code.sentences)(exhibit)).unwrap_or_default()
}

pub fn invitation(exhibit: &Exhibit) -> Option<Invitation> {
    (exhibit_code(exhibit)?.invitation)(exhibit)
}
