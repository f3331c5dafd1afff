//! Whichever activity is open.

use std::any::Any;

use super::Screen;
use crate::model::{
    Activity, DynActivity, Named, Undoable,
    link::{LinkError, Params},
};

/// Opens a screen from a link and a seed.
pub type Opener = fn(Screen, &Params, u64) -> Result<Page, LinkError>;

/// An open activity. It is a trait object, so that code which holds a page does not depend on every activity.
pub struct Page {
    screen: Screen,
    activity: Box<dyn DynActivity>,
}

impl Page {
    pub fn open_as<A: Activity>(params: &Params, seed: u64) -> Result<Self, LinkError> {
        let screen = Screen::from_name(A::NAME).expect("every activity is in the list of screens");
        Ok(Self { screen, activity: Box::new(Undoable::<A>::open(params, seed)?) })
    }

    pub fn screen(&self) -> Screen {
        self.screen
    }

    pub fn activity(&self) -> &dyn DynActivity {
        &*self.activity
    }

    pub fn activity_mut(&mut self) -> &mut dyn DynActivity {
        &mut *self.activity
    }

    /// Returns `None` if another activity is open.
    pub fn get<A: Activity>(&self) -> Option<&Undoable<A>> {
        (self.activity() as &dyn Any).downcast_ref()
    }

    pub fn get_mut<A: Activity>(&mut self) -> Option<&mut Undoable<A>> {
        (self.activity_mut() as &mut dyn Any).downcast_mut()
    }
}
