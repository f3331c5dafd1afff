//! The pages that a tab has left.

use super::{Page, Screen};
use crate::{
    material::{any_paper, set},
    model::{Device, Memory, Snapshot, Store, Timeline, link::Params},
    teach::worksheet::{self, View},
};

/// The open page's snapshot. It is small, so it can be written after every action.
const OPEN_PAGE: &str = "parity-lab.open";
/// The open page's snapshot, with its undo history.
const OPEN_TIMELINE: &str = "parity-lab.undo";
const LEFT_PAGES: &str = "parity-lab.left";

/// How many pages are kept for the browser's Back button, besides the latest of each screen.
const OLDER_PAGES_KEPT: usize = 12;

fn read<T: serde::de::DeserializeOwned>(device: &impl Device, key: &str) -> Option<T> {
    Memory::from_text(&device.read(Store::Tab, key)?).read()
}

fn write(device: &impl Device, key: &str, value: &impl serde::Serialize) {
    device.write(Store::Tab, key, &Memory::of(value).to_text());
}

pub fn read_open_page(device: &impl Device) -> Option<Snapshot> {
    read(device, OPEN_PAGE)
}

pub fn write_open_page(device: &impl Device, snapshot: &Snapshot) {
    write(device, OPEN_PAGE, snapshot);
}

pub fn write_open_timeline(device: &impl Device, timeline: &Timeline) {
    write_open_page(device, &timeline.now);
    write(device, OPEN_TIMELINE, timeline);
}

/// The pages that were left, with the latest first.
pub struct Bookmarks(Vec<(Screen, Timeline)>);

impl Bookmarks {
    /// The page that was open before this load counts as left.
    pub fn read(device: &impl Device) -> Self {
        let open = read_open_page(device).map(|snapshot| {
            let timeline =
                read::<Timeline>(device, OPEN_TIMELINE).filter(|timeline| timeline.now == snapshot);
            timeline.unwrap_or_else(|| snapshot.into())
        });
        let timelines = open.into_iter().chain(read::<Vec<Timeline>>(device, LEFT_PAGES).unwrap_or_default());
        Self(
            timelines
                .filter_map(|timeline| Some((Screen::of(&Params::parse(&timeline.now.link)).ok()?, timeline)))
                .collect(),
        )
    }

    pub fn write(&self, device: &impl Device) {
        write(device, LEFT_PAGES, &self.0.iter().map(|(_, timeline)| timeline).collect::<Vec<_>>());
    }

    pub fn add(&mut self, page: &Page) {
        let bookmark = (page.screen(), page.activity().timeline());
        self.0.retain(|known| *known != bookmark);
        self.0.insert(0, bookmark);
        let (mut screens, mut older) = (Vec::new(), 0);
        self.0.retain(|&(screen, _)| {
            if !screens.contains(&screen) {
                screens.push(screen);
                return true;
            }
            older += 1;
            older <= OLDER_PAGES_KEPT
        });
    }

    fn of(&self, screen: Screen) -> impl Iterator<Item = &Snapshot> {
        self.0.iter().filter(move |(known, _)| *known == screen).map(|(_, timeline)| &timeline.now)
    }

    pub fn latest(&self, screen: Screen) -> Option<&Snapshot> {
        self.of(screen).next()
    }

    /// The link that a menu uses for `screen`: its latest page. For worksheets and homework it skips pages
    /// that have no controls for making a paper.
    pub fn link_back_to(&self, screen: Screen) -> String {
        let lacks_controls = |link: &str| {
            let params = Params::parse(link);
            params.has(set::param::SET)
                || params.has(any_paper::param::TICKET)
                || params.choice(worksheet::param::VIEW) == Ok(Some(View::Sheet))
        };
        let makes_papers = matches!(screen, Screen::Worksheet | Screen::Homework);
        let latest = self.of(screen).find(|known| !(makes_papers && lacks_controls(&known.link)));
        latest.map_or_else(|| screen.start_link(), |known| known.link.clone())
    }

    /// Gives `page` its memory and undo history back, if it is one that was left.
    pub fn restore(&mut self, page: &mut Page) {
        let screen = page.screen();
        if let Some(index) = self
            .0
            .iter()
            .position(|(known, timeline)| *known == screen && page.activity_mut().resume(timeline))
        {
            self.0.remove(index);
        }
    }
}
