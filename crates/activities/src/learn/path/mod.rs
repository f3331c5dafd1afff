//! A course of tasks that a pupil does alone: from two coins to the chessboard, and on to Nim.

pub mod cells;
pub mod challenge;
pub mod invention;
mod left_work;
mod link;
mod progress;

use serde::{Deserialize, Serialize};

pub use self::{
    challenge::{Challenge, Outcome, Phase},
    progress::Progress,
};
use self::{invention::Invention, left_work::LeftWork, link::param};
pub use crate::material::route::{Help, Kind, Place, Stop};
use crate::model::{
    Activity, Memory, Reversible, Separator, Stored,
    dice::Dice,
    link::{Link, LinkError, Params},
    named,
};

named! {
    pub enum View {
        /// The opening, which comes before the first task.
        Invention = "invent",
        Challenge = "task",
        Map = "map",
        /// The ending of the trick.
        Escaped = "escaped",
        /// The ending of Nim, and of the path.
        Winner = "winner",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Invent(invention::Action),
    Try(challenge::Action),
    /// After a pass, the next task. Otherwise another question of the same kind.
    Next,
    Skip,
    StartAfresh,
    RestoreProgress,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    view: View,
    pub invention: Invention,
    pub challenge: Challenge,
    pub progress: Progress,
    /// The progress that "Start afresh" cleared. It can be restored for as long as the tab is open.
    cleared: Progress,
    left_work: LeftWork,
    /// Whether the device has all of `progress`. If so, its copy counts, since another tab may clear it.
    is_saved: bool,
    /// Whether the link chose nothing, so that a pupil who has been here before gets the map.
    awaits_progress: bool,
}

impl Path {
    /// An ending shows only to a pupil who has reached it.
    pub fn view(&self) -> View {
        match self.view {
            View::Escaped if !self.progress.has_done(Stop::Chessboard) => View::Map,
            View::Winner if !self.progress.has_done(Stop::ThreePiles) => View::Map,
            view => view,
        }
    }

    /// A fresh question at `place`, or else the opening, for a pupil with no progress.
    pub(crate) fn at(place: Option<Place>, dice: &mut Dice) -> Self {
        let link = place.map_or_else(|| Self::link_to_view(View::Invention), Self::link_to);
        Self::open(&Params::parse(&link), dice).expect("the path reads its own links")
    }

    /// Whether the opening or the task on screen has been passed.
    pub(crate) fn is_task_passed(&self) -> bool {
        if self.view == View::Invention { self.invention.is_passed() } else { self.challenge.is_passed() }
    }

    pub fn link_to(place: Place) -> String {
        Link::written(Self::NAME, |link| place.write(link))
    }

    pub fn link_to_view(view: View) -> String {
        Link::to(Self::NAME).set(param::VIEW, view).finish()
    }

    pub fn can_restore(&self) -> bool {
        !self.cleared.is_empty()
    }

    /// The task that follows a pass at `place`. At the chessboard, a role that was skipped comes first.
    fn after(&self, place: Place) -> Option<Place> {
        match place.stop {
            Stop::Chessboard => {
                self.progress.first_open(place.stop).or(Place::all_of(place.stop).last()?.next())
            }
            _ => place.next(),
        }
    }

    fn ask(&mut self, place: Place, dice: &mut Dice) {
        let question = place.ask(Some(self.challenge.question), dice);
        (self.view, self.challenge) = (View::Challenge, Challenge::new(place, question));
        self.progress.at = Some(place);
    }

    fn apply_invention(&mut self, action: invention::Action) {
        self.invention.reduce(action);
        if self.invention.is_passed() {
            self.progress.has_invented = true;
            self.progress.at.get_or_insert(Place::START);
        }
    }

    fn apply_attempt(&mut self, action: challenge::Action, dice: &mut Dice) {
        let place = self.challenge.place;
        self.challenge.reduce(action, dice);
        self.progress.at = Some(place);
        if self.challenge.is_passed() {
            self.progress.pass(place);
            self.progress.at = self.after(place).or(Some(place));
        }
    }

    fn go_to_next(&mut self, dice: &mut Dice) {
        let place = self.challenge.place;
        if !self.challenge.is_passed() {
            return self.ask(place, dice);
        }
        // A reload in a tab whose storage is blocked may bring back the answer and not the pass.
        self.progress.pass(place);
        match self.after(place) {
            Some(next) if place.stop == Stop::Chessboard && next.stop == Stop::Chessboard => {
                self.ask(next, dice)
            }
            Some(_) if place.stop == Stop::Chessboard => self.view = View::Escaped,
            Some(next) => self.ask(next, dice),
            None => self.view = View::Winner,
        }
    }

    /// The link, if it holds something that the pupil did.
    fn link_with_work(&self) -> Option<String> {
        let is_a_task = matches!(self.view, View::Invention | View::Challenge);
        Some(self.link()).filter(|link| is_a_task && *link != self.link_to_share())
    }

    /// On coming from a page whose work was `left`, removes any work from before "Start afresh".
    fn drop_cleared_work(&mut self, left: Option<String>) {
        if left == self.link_with_work() {
            return;
        }
        if let Some(left) = left {
            self.left_work.add(left);
        }
        if self.left_work.was_cleared(&self.link()) {
            self.invention = Invention::default();
            self.challenge = Challenge::new(self.challenge.place, self.challenge.question);
        }
    }

    fn merge(&mut self, progress: Progress) {
        self.progress.merge(progress);
        if !self.progress.is_empty() && std::mem::take(&mut self.awaits_progress) {
            self.view = View::Map;
        }
    }
}

#[derive(Serialize, Deserialize)]
struct TabMemory {
    unsaved: Option<Vec<String>>,
    cleared: Vec<String>,
    work: Option<String>,
    left_work: LeftWork,
}

impl Activity for Path {
    const NAME: &'static str = "path";
    const START: Option<&'static str> = Some("show=path&view=map");
    const PARAMETERS: &'static [&'static [&'static str]] = &[param::ALL];
    type Action = Action;

    fn open(params: &Params, dice: &mut Dice) -> Result<Self, LinkError> {
        let is_bare = !params.has_any(param::ALL);
        let view =
            params.choice(param::VIEW)?.unwrap_or(if is_bare { View::Invention } else { View::Challenge });
        Ok(Self {
            view,
            invention: if view == View::Invention { Invention::read(params)? } else { Invention::default() },
            challenge: Challenge::read(params, dice)?,
            progress: Progress::default(),
            cleared: Progress::default(),
            left_work: LeftWork::default(),
            is_saved: true,
            awaits_progress: !params.has(param::VIEW) && !params.has(param::STOP) && !params.has(param::TASK),
        })
    }

    fn link(&self) -> String {
        Link::written(Self::NAME, |link| match self.view {
            View::Challenge => {
                self.challenge.write_question(link);
                self.challenge.write_work(link);
            }
            View::Invention => self.invention.write(link.set(param::VIEW, self.view)),
            view => _ = link.set(param::VIEW, view),
        })
    }

    /// The question without this pupil's work, or else the path from wherever its reader has got to.
    fn link_to_share(&self) -> String {
        Link::written(Self::NAME, |link| match self.view {
            View::Challenge => self.challenge.write_question(link),
            View::Invention => _ = link.set(param::VIEW, self.view),
            View::Map | View::Escaped | View::Winner => {}
        })
    }

    fn as_stored(&mut self) -> Option<&mut dyn Stored> {
        Some(self)
    }

    fn reduce(&mut self, action: Action, dice: &mut Dice) {
        (self.awaits_progress, self.is_saved) = (false, false);
        let is_done = matches!(self.challenge.phase(), Phase::Done(_));
        match (self.view, action) {
            (View::Invention, Action::Invent(action)) => self.apply_invention(action),
            (View::Invention, Action::Next) if self.invention.is_done() => self.ask(Place::START, dice),
            (View::Invention, Action::Skip) => self.ask(Place::START, dice),
            (View::Challenge, Action::Try(action)) => self.apply_attempt(action, dice),
            (View::Challenge, Action::Next) if is_done => self.go_to_next(dice),
            (View::Challenge, Action::Skip) => match self.challenge.place.next() {
                Some(next) => self.ask(next, dice),
                None => self.view = View::Map,
            },
            (_, Action::StartAfresh) => {
                self.cleared.merge(std::mem::take(&mut self.progress));
                self.left_work.clear();
            }
            (_, Action::RestoreProgress) => {
                self.progress.merge(std::mem::take(&mut self.cleared));
                self.left_work.restore();
            }
            (_, Action::Invent(_) | Action::Try(_) | Action::Next | Action::Skip) => {}
        }
    }

    /// Progress is kept with the tab only while the device cannot keep it.
    fn memory(&self) -> Memory {
        Memory::of(&TabMemory {
            unsaved: (!self.is_saved).then(|| self.progress.write()),
            cleared: self.cleared.write(),
            work: self.link_with_work(),
            left_work: self.left_work.clone(),
        })
    }

    fn recall(&mut self, memory: &Memory) -> bool {
        let Some(TabMemory { unsaved, cleared, work, left_work }) = memory.read() else { return false };
        self.is_saved = unsaved.is_none();
        self.merge(Progress::read(&unsaved.unwrap_or_default()));
        (self.cleared, self.left_work) = (Progress::read(&cleared), left_work);
        self.drop_cleared_work(work);
        true
    }
}

impl Reversible for Path {}

impl Stored for Path {
    fn owner(&self) -> &'static str {
        Self::NAME
    }

    fn separator(&self) -> Separator {
        Separator::Ampersand
    }

    fn reload_saved(&mut self, records: &[&str]) -> bool {
        let view = self.view;
        if self.is_saved {
            self.progress = Progress::default();
        }
        self.merge(Progress::read(records));
        self.view != view
    }

    fn to_save(&self, _: &[&str], _: &str) -> Option<Vec<String>> {
        (!self.is_saved).then(|| self.progress.write())
    }

    fn replaces(&self, record: &str) -> bool {
        !Progress::read(&[record]).is_empty()
    }

    fn confirm_saved(&mut self) {
        self.is_saved = true;
    }
}
