//! What a pupil does alone.

mod assignment;
mod glossary;
mod path;
mod practice;
mod puzzles;
mod question;
pub mod term_dialog;
