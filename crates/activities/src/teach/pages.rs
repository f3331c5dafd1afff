//! Pages that are only read or printed.

use crate::model::static_page;

static_page! {
    /// Boards and masks for real coins.
    UnpluggedKit = "kit"
}
