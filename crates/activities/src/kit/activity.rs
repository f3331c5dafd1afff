use parity_core::Square;

use super::{
    Fact,
    dice::Dice,
    link::{LinkError, Params},
};

/// What an activity keeps besides its link.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Keeps {
    /// At most its undo steps, which can wait until the page is left.
    Undo,
    /// Things that the tab must have after every action.
    Secrets,
    /// Also work that the device must have tomorrow.
    Work,
}

/// What an activity wants done with its text on the device. "Nothing to save" is never "delete".
#[derive(Clone, Debug, PartialEq)]
pub enum Saved {
    Keep,
    /// The stored text with this activity's changes, and with all that it could not read.
    Write(String),
    Clear,
}

/// The state behind one screen. It is opened from a link, changed by actions, and written back to a link.
pub trait Activity: Clone + 'static {
    /// Its `show` parameter.
    const NAME: &'static str;
    /// The names of its other parameters, with spaces between. The rest of a query is the host's.
    const PARAMETERS: &'static str;
    /// A parameter that opens it even without `show`.
    const IMPLIED_BY: Option<&'static str> = None;
    /// Whether it is better to show nothing than to show it after a link that was refused.
    const NEEDS_ITS_LINK: bool = false;
    const KEEPS: Keeps = Keeps::Undo;
    /// The activity whose work on the device it reads.
    const STORE: &'static str = Self::NAME;

    type Action: Clone + 'static;

    /// `dice` settle whatever the link leaves to chance.
    fn open(params: &Params, dice: Dice) -> Result<Self, LinkError>;

    fn link(&self) -> String;

    fn reduce(&mut self, action: Self::Action);

    /// What the tab keeps while the page is left or reloaded.
    fn memory(&self) -> String;

    /// Takes `memory` back if it is this page's, and says whether it was.
    fn recall(&mut self, memory: &str) -> bool;

    /// The link for someone else.
    fn link_to_share(&self) -> String {
        self.link()
    }

    /// Someone else may be at the device now.
    fn change_hands(&mut self) {}

    /// Takes in the text on the device, and says whether that changed the question on screen.
    fn catch_up(&mut self, _stored: &str) -> bool {
        false
    }

    /// Whether `action` still means the same after another tab has changed the page.
    fn fits_any_state(_action: &Self::Action) -> bool {
        false
    }

    fn saved(&self, _stored: &str, _today: &str) -> Saved {
        Saved::Keep
    }

    /// Called once the device holds what [`Self::saved`] gave.
    fn confirm_saved(&mut self) {}

    /// Does what a lesson's cue such as "turn 9" asks. `None` if it has no such cue.
    fn give_cue(&mut self, _verb: &str, _object: &str) -> Option<()> {
        None
    }

    /// The square that `action` clicks, which a lesson may take as an answer.
    fn square_clicked(_action: &Self::Action) -> Option<Square> {
        None
    }

    /// For an activity with its own way forward: how many of a lesson step's reveals that has made.
    fn reveals_made(&self) -> Option<usize> {
        None
    }

    /// The part of the position that its link leaves out.
    fn secrets(&self) -> Option<String> {
        None
    }

    fn facts(&self) -> Vec<(&'static str, Fact)> {
        Vec::new()
    }
}

/// Whichever activity a link names. A lesson is made of these, so it need not know the registry.
///
/// Each method is the activity's own.
pub trait AnyActivity: Clone + 'static {
    type Action: Clone + 'static;

    fn open(params: &Params, seed: u64) -> Result<Self, LinkError>;
    /// Opens the same kind of activity as this one, whatever `show` says.
    fn open_alike(&self, params: &Params, seed: u64) -> Result<Self, LinkError>;
    fn link(&self) -> String;
    fn reduce(&mut self, action: Self::Action);
    fn memory(&self) -> String;
    fn recall(&mut self, memory: &str) -> bool;
    fn link_to_share(&self) -> String;
    fn give_cue(&mut self, verb: &str, object: &str) -> Option<()>;
    fn square_clicked(action: &Self::Action) -> Option<Square>;
    fn reveals_made(&self) -> Option<usize>;
    fn secrets(&self) -> Option<String>;
    fn facts(&self) -> Vec<(&'static str, Fact)>;
}
