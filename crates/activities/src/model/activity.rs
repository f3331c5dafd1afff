//! The trait behind every screen.

use std::any::Any;

use super::{
    Direction, Memory, Reversible, Snapshot, Stored, Timeline,
    dice::Dice,
    link::{LinkError, Params},
};

/// The state behind one screen. It is opened from a link, changed by actions, and written back to a link.
pub trait Activity: Reversible + 'static {
    /// Its `show` parameter.
    const NAME: &'static str;
    /// The lists of parameters that it reads. Any other parameter in a query belongs to the host.
    const PARAMETERS: &'static [&'static [&'static str]];

    /// The link by which menus first open it, where that is more than its `show`.
    const START: Option<&'static str> = None;

    type Action: Clone + 'static;

    /// `dice` choose anything that the link does not specify.
    fn open(params: &Params, dice: &mut Dice) -> Result<Self, LinkError>;

    fn link(&self) -> String;

    /// The link for someone else, without this user's answers or secrets.
    fn link_to_share(&self) -> String {
        self.link()
    }

    fn reduce(&mut self, action: Self::Action, dice: &mut Dice);

    /// What the link leaves out. The tab keeps it while the page is left or reloaded.
    fn memory(&self) -> Memory {
        Memory::default()
    }

    /// Restores `memory`. Returns `false` if it belongs to another page of this screen.
    fn recall(&mut self, _memory: &Memory) -> bool {
        true
    }

    /// An activity that implements [`Stored`] returns itself.
    fn as_stored(&mut self) -> Option<&mut dyn Stored> {
        None
    }

    /// Whether `action` still means the same after another tab has changed what is on screen.
    fn survives_other_tabs(_action: &Self::Action) -> bool {
        false
    }
}

/// An [`Undoable`](super::Undoable) activity of any type.
pub trait DynActivity: Any {
    fn link(&self) -> String;
    fn link_to_share(&self) -> String;
    fn snapshot(&self) -> Snapshot;
    fn timeline(&self) -> Timeline;
    /// Restores the memory and the undo history. Returns `false`, and changes nothing, if they are another
    /// page's.
    fn resume(&mut self, timeline: &Timeline) -> bool;
    fn can(&self, direction: Direction) -> bool;
    fn undo_or_redo(&mut self, direction: Direction);
    fn clear_history(&mut self);
    fn stored(&mut self) -> Option<&mut dyn Stored>;
}

/// Declares a page that is only read or printed, and so has no state.
macro_rules! static_page {
    ($(#[$doc:meta])* $page:ident = $name:literal) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq)]
        pub struct $page;

        impl $crate::model::Reversible for $page {}

        impl $crate::model::Activity for $page {
            const NAME: &'static str = $name;
            const PARAMETERS: &'static [&'static [&'static str]] = &[];
            type Action = ();

            fn open(
                _: &$crate::model::link::Params,
                _: &mut $crate::model::dice::Dice,
            ) -> Result<Self, $crate::model::link::LinkError> {
                Ok(Self)
            }

            fn link(&self) -> String {
                $crate::model::link::Link::to($name).finish()
            }

            fn reduce(&mut self, (): (), _: &mut $crate::model::dice::Dice) {}
        }
    };
}
pub(crate) use static_page;
