//! Undo and redo, for any kind of position.

/// How many steps can be undone.
pub const UNDO_LIMIT: usize = 200;
/// The most bytes written for each of undo and redo. It holds every step of the largest board.
const LONGEST_TRAIL: usize = 220_000;

#[derive(Clone, Debug, PartialEq)]
pub struct History<T> {
    past: Vec<T>,
    now: T,
    future: Vec<T>,
}

impl<T: PartialEq> History<T> {
    pub fn new(now: T) -> Self {
        Self { past: Vec::new(), now, future: Vec::new() }
    }

    pub fn now(&self) -> &T {
        &self.now
    }

    /// Moves on to `next`. A step that changes nothing is not recorded.
    pub fn push(&mut self, next: T) {
        if next == self.now {
            return;
        }
        if self.past.len() == UNDO_LIMIT {
            self.past.remove(0);
        }
        self.past.push(std::mem::replace(&mut self.now, next));
        self.future.clear();
    }

    /// Changes the present step without making a new one.
    pub fn amend(&mut self, now: T) {
        self.now = now;
    }

    pub fn forget_future(&mut self) {
        self.future.clear();
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.now, earlier));
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.now, later));
        }
    }

    pub fn has_been(&self, step: &T) -> bool {
        self.past.contains(step)
    }

    /// Whether there is a step to undo, and one to redo.
    pub fn can_step(&self) -> (bool, bool) {
        (!self.past.is_empty(), !self.future.is_empty())
    }

    /// A line a step: the present, then "<" before each earlier step and ">" before each later one.
    pub fn write(&self, write_step: fn(&T) -> String) -> String {
        let mut trail = write_step(&self.now);
        for (mark, steps) in [("\n<", &self.past), ("\n>", &self.future)] {
            let limit = trail.len() + LONGEST_TRAIL;
            for step in steps.iter().rev() {
                if trail.len() < limit {
                    trail.extend([mark, &write_step(step)]);
                }
            }
        }
        trail
    }

    pub fn read(trail: &str, read_step: fn(&str) -> Option<T>) -> Option<Self> {
        let mut lines = trail.lines();
        let mut history = Self::new(read_step(lines.next()?)?);
        for line in lines.rev() {
            let (mark, step) = line.split_at_checked(1)?;
            let steps = if mark == "<" { &mut history.past } else { &mut history.future };
            steps.push(read_step(step)?);
        }
        Some(history)
    }

    /// Takes over the steps of `trail`, if it led to the present one. Says whether it did.
    pub fn recall(&mut self, trail: &str, read_step: fn(&str) -> Option<T>) -> bool {
        if trail.lines().next().and_then(read_step).as_ref() != Some(&self.now) {
            return false;
        }
        Self::read(trail, read_step).map(|history| *self = history).is_some()
    }
}
