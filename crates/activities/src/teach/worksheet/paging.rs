//! What goes on each page. Few browsers can number printed pages, so the page breaks are chosen here.
//!
//! Heights are in lines of text, and follow `sheets.css`.

use std::{cmp::Reverse, ops::Range};

use super::{Entry, Task, Text, Worksheet, layout::lines_of};
use crate::{material::any_paper::AnyPaper, questions::Question};

/// A page with less than this percentage in use takes entries from the pages before it.
const FULL_ENOUGH: usize = 45;

#[derive(Debug)]
pub struct Page {
    pub entries: Vec<Entry>,
    /// The percentage of its height that is in use.
    pub filled: usize,
    /// Its few entries have a row each, where two columns would leave most of it blank.
    pub is_spread: bool,
}

/// A sheet or its key.
#[derive(Debug)]
pub struct Printed {
    /// Each has at least one entry, unless there are none at all.
    pub pages: Vec<Page>,
    pub example: Option<Question>,
    pub has_code: bool,
    pub has_boards: bool,
    /// A short key shows each question's picture again, with its table filled in.
    pub has_pictures: bool,
}

fn has_board(entry: &Entry) -> bool {
    match &entry.task {
        Task::Ask(question) => question.board().is_some(),
        task => matches!(task, Task::Board(..) | Task::Hamming(_)),
    }
}

fn lines_of_example(example: Question, text: Text) -> usize {
    match text {
        Text::Normal => Task::Ask(example).lines(text) + 1,
        // Large print has no table in its example, and the words run round the picture.
        Text::Large => 11,
    }
}

/// The entries' heights, and the room that they have.
struct Space {
    heights: Vec<usize>,
    columns: usize,
    room: usize,
    /// What the first page has above its entries.
    opening: usize,
}

impl Space {
    fn height(&self, page: Range<usize>) -> usize {
        let opening = if page.start == 0 { self.opening } else { 0 };
        opening + self.heights[page].chunks(self.columns).filter_map(|row| row.iter().max()).sum::<usize>()
    }

    /// The percentage of the page's area that is in use.
    fn covered(&self, page: Range<usize>) -> usize {
        let opening = if page.start == 0 { self.opening } else { 0 };
        (opening + self.heights[page].iter().sum::<usize>() / self.columns) * 100 / self.room
    }

    /// The fewest pages. Of those ways, the one whose emptiest page is fullest, and then the latest breaks.
    fn pages(&self) -> Vec<Range<usize>> {
        let count = self.heights.len();
        // For the entries from each index on: how many pages, the emptiest one, and where the first ends.
        let mut best = vec![(0, Reverse(FULL_ENOUGH), Reverse(count)); count + 1];
        for start in (0..count).rev() {
            best[start] = (start + 1..=count)
                .take_while(|&end| end == start + 1 || self.height(start..end) <= self.room)
                .map(|end| {
                    let (pages, Reverse(emptiest), _) = best[end];
                    (pages + 1, Reverse(emptiest.min(self.covered(start..end))), Reverse(end))
                })
                .min()
                .expect("a page can always take one entry");
        }
        let page_from = |start: usize| start..best[start].2.0;
        std::iter::successors(Some(page_from(0)), |page| (page.end < count).then(|| page_from(page.end)))
            .collect()
    }
}

impl Worksheet {
    pub fn printed(&self, variant: u8, key: bool) -> Printed {
        let (entries, is_large) = (self.entries(variant), self.text == Text::Large);
        let (columns, letters) = match (is_large, key) {
            (true, _) => (1, 52),
            (false, true) => (1, 80),
            (false, false) => (2, 38),
        };
        // The lines of the title, and those that the QR code needs below it. An own set's code is larger.
        let (title, code) = match self.paper() {
            AnyPaper::Own(set) => (lines_of(&set.title, 18), if is_large { 5 } else { 11 }),
            _ => (1, if is_large { 0 } else { 4 }),
        };
        // What is left under the title on Letter paper, which is shorter than A4.
        let room = if is_large { 30 } else { 48 } - title;
        let heights = |task: &dyn Fn(&Task) -> usize| -> Vec<usize> {
            entries.iter().map(|entry| lines_of(&entry.words, letters) + task(&entry.task)).collect()
        };
        let answer = if is_large { 7 } else { 5 };
        let plain =
            heights(&|task| if key { answer + task.extra_lines_in_key() } else { task.lines(self.text) });
        // A key has one column, so a picture has its table beside it, as in large print.
        let pictured = heights(&|task| match task {
            Task::Ask(_) => answer + task.lines(Text::Large) - 1,
            _ => answer + task.extra_lines_in_key(),
        });
        let percentage = |heights: &[usize]| (code + heights.iter().sum::<usize>()) * 100 / room;
        let has_pictures = key && percentage(&plain) < FULL_ENOUGH && percentage(&pictured) <= 100;
        let heights = if has_pictures { pictured } else { plain };

        // The first entry comes before anything else that would fill the first page.
        let has_boards = entries.iter().any(has_board);
        let mut opening = if has_boards && !key { 2 + usize::from(is_large) } else { 0 };
        let mut make_room = |lines: usize| {
            let fits = opening + lines + heights.first().unwrap_or(&0) <= room;
            opening += if fits { lines } else { 0 };
            fits
        };
        let has_code = make_room(code);
        let example =
            self.example(variant).filter(|&example| !key && make_room(lines_of_example(example, self.text)));

        let space = Space { heights, columns, room, opening };
        let page = |range: Range<usize>| {
            let height = space.height(range.clone());
            let is_spread = columns > 1 && range.start > 0 && height * 3 < room;
            let height = if is_spread { space.heights[range.clone()].iter().sum() } else { height };
            Page { entries: entries[range].to_vec(), filled: height * 100 / room, is_spread }
        };
        Printed {
            pages: space.pages().into_iter().map(page).collect(),
            example,
            has_code,
            has_boards,
            has_pictures,
        }
    }
}
