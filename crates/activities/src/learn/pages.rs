//! Pages that are only read.

use crate::model::static_page;

static_page! {
    /// The list of the puzzles that the header has no room for.
    Puzzles = "puzzles"
}

static_page! {
    /// Each term with a picture.
    Glossary = "glossary"
}
