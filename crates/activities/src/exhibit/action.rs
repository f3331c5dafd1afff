//! An action for an exhibit of any kind.

use std::{any::Any, rc::Rc};

use super::Exhibit;
use crate::model::{Activity, Direction, Undoable};

/// It carries its reducer, so that a lesson downloads only the reducers of the exhibits that it shows.
#[derive(Clone, Debug)]
pub struct Action {
    inner: Rc<dyn Any>,
    reducer: fn(&Self, &mut Exhibit) -> Option<()>,
}

impl Action {
    pub fn of<A: Activity>(action: A::Action) -> Self {
        Self {
            inner: Rc::new(action),
            reducer: |action, exhibit| {
                let activity: &mut Undoable<A> = (exhibit.activity_mut() as &mut dyn Any).downcast_mut()?;
                activity.reduce(action.get::<A::Action>()?.clone());
                Some(())
            },
        }
    }

    pub fn undo_or_redo(direction: Direction) -> Self {
        Self {
            inner: Rc::new(direction),
            reducer: |action, exhibit| {
                exhibit.activity_mut().undo_or_redo(*action.get()?);
                Some(())
            },
        }
    }

    /// The exhibit's own action, if it has this type.
    pub fn get<T: 'static>(&self) -> Option<&T> {
        self.inner.downcast_ref()
    }
}

impl Exhibit {
    /// An action for another kind of exhibit is dropped: it was sent before the lesson moved on.
    pub fn reduce(&mut self, action: &Action) {
        (action.reducer)(action, self);
    }
}
