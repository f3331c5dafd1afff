//! What a pupil does alone.

pub mod assignment;
pub mod handout;
pub mod names;
pub mod pages;
pub mod path;
pub mod practice;
pub mod result_code;
pub mod short_code;
