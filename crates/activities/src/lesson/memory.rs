//! What the tab keeps of a lesson: the position on screen, and each one that was left.
//!
//! The first is its own screen's memory. Each other follows as "@step,beat", its link and its memory.

use super::Lesson;
use crate::{link::Params, page::Page, session::Bookmark};

const NEXT: &str = "\n@";
/// Stands before the place of a position that Reset has put aside.
const RESET: &str = "reset ";

impl Lesson {
    pub(crate) fn memory(&self) -> String {
        let mut memory = self.widget.memory();
        for (mark, positions) in [("", &self.left), (RESET, &self.before_reset)] {
            for ((index, beat), widget) in positions {
                memory += &format!("{NEXT}{mark}{index},{beat}\n{}\n{}", widget.link(), widget.memory());
            }
        }
        memory
    }

    /// A link to another place starts a lesson of its own, for another class.
    pub(crate) fn recall(&mut self, link: &str, memory: &str) -> bool {
        let mut parts = memory.split(NEXT);
        let mut recalled = self.clone();
        restore(&mut recalled.widget, parts.next().unwrap_or_default());
        recalled.follow_the_trick();
        if recalled.link() != link {
            return false;
        }
        for part in parts {
            match part.strip_prefix(RESET) {
                Some(part) => recalled.before_reset.extend(read_position(part)),
                None => recalled.left.extend(read_position(part)),
            }
        }
        *self = recalled;
        true
    }
}

fn restore(widget: &mut Page, memory: &str) {
    widget.recall(&Bookmark { screen: widget.screen(), link: widget.link(), memory: memory.to_owned() });
}

fn read_position(text: &str) -> Option<((usize, usize), Page)> {
    let mut lines = text.splitn(3, '\n');
    let (index, beat) = lines.next()?.split_once(',')?;
    let mut widget = Page::open(&Params::parse(lines.next()?), 1).ok()?;
    restore(&mut widget, lines.next()?);
    Some(((index.parse().ok()?, beat.parse().ok()?), widget))
}
