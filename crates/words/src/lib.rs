//! Fluent files are parsed and checked when the app is built. What ships is a *catalogue* for each
//! language, with no names or comments, and the [`catalogue`] module, which fills it in.

pub mod catalogue;
#[cfg(feature = "compiler")]
pub mod compiler;
