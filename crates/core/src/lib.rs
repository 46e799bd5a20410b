//! Hashi and Nurikabe: model, check, solve, explain, generate, read and write.
//!
//! A [`Puzzle`] holds the clues and never changes. A [`Position`] holds what is known of its answer. Nothing here
//! reads a clock or a file: long jobs take a work budget and resume where they stopped.

#![warn(missing_docs)]

pub mod check;
pub mod draft;
mod error;
pub mod explain;
pub mod formats;
pub mod generate;
pub mod hashi;
pub mod json;
mod language;
mod nurikabe;
mod position;
mod puzzle;
pub mod solve;
mod sort;
#[cfg(test)]
mod testing;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

pub use error::{Error, ErrorCode};
pub use language::{Language, Message, Phrase};
pub use position::{Bounds, Fact, Place, Position};
pub use puzzle::{Cell, Clue, Kind, MAX_SIDE, Puzzle};
