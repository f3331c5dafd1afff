//! Undo and redo, for any kind of position.

/// How many steps can be undone.
pub const UNDO_LIMIT: usize = 200;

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

    /// Whether there is a step to undo, and one to redo.
    pub fn can_step(&self) -> (bool, bool) {
        (!self.past.is_empty(), !self.future.is_empty())
    }
}
