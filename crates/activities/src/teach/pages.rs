//! Pages that are only read or printed.

use crate::model::static_page;

static_page! {
    /// The list of everything for teachers.
    Teachers = "teachers"
}

static_page! {
    /// Boards and masks for real coins.
    UnpluggedKit = "kit"
}
