//! The course, which teaches the techniques one by one.

mod lessons;

pub use lessons::{Lesson, lessons};
