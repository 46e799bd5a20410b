//! Hashi and Nurikabe: model, check, solve, explain, generate, read and write.
//!
//! A [`Puzzle`] holds the clues and never changes. A [`Position`] holds what is known of its answer. Nothing here
//! reads a clock or a file: long jobs take a work budget and resume where they stopped.
//!
//! # A tour
//!
//! ```
//! use shima_core::explain::{Explainer, Outcome, RuleSet};
//! use shima_core::generate::{Generator, Request};
//! use shima_core::help::{Advice, Standing};
//! use shima_core::solve::Verdict;
//! use shima_core::{Kind, Language, Position, Puzzle, check};
//!
//! // Read a link, a URL or a file's text. `formats::read` also gives a player's marks.
//! let puzzle: Puzzle = "https://puzz.link/p?nurikabe/4/3/i1m6".parse()?;
//!
//! // Solve it. `solve::Solver` does the same in slices, between which you can look at the clock.
//! let report = shima_core::solve(&puzzle);
//! assert_eq!(report.verdict, Verdict::Unique);
//! assert!(check::is_solution(&puzzle, &report.solutions[0]));
//!
//! // Help a player. `help::Question` does the same in slices.
//! let marks = Position::start(&puzzle);
//! assert_eq!(shima_core::mistakes(&puzzle, &marks), Standing::Right);
//! assert!(matches!(shima_core::hint(&puzzle, &marks), Advice::Step { .. }));
//!
//! // Explain it, one named rule at a time.
//! let mut explainer = Explainer::new(&puzzle, RuleSet::ALL);
//! while let Some(step) = explainer.step(u64::MAX) {
//!     println!("{}", step.text(Language::English));
//! }
//! assert_eq!(explainer.outcome(), Outcome::Solved);
//!
//! // Generate two 7×7 puzzles of level 2. A puzzle displays as its link.
//! for made in Generator::new(Request::new(Kind::Hashi, 7, 7, 2).seed(1))?.take(2) {
//!     assert!(made?.to_string().starts_with("hashi/7/7/"));
//! }
//! # Ok::<(), shima_core::Error>(())
//! ```
//!
//! # What stays the same
//!
//! Links, which are also a [`Puzzle`]'s serde form, the shapes in [`json`] and the names of rules and error codes are safe to store. These may differ in another
//! version: the serde forms of the other types, sentences, work counts, the steps of an explanation, which of several
//! solutions is found, and the puzzles of a seed.
//!
//! A position belongs to one puzzle. With another it gives meaningless answers, but causes no panic.

#![warn(missing_docs, missing_debug_implementations)]

pub mod check;
pub mod draft;
mod error;
pub mod explain;
pub mod formats;
pub mod generate;
pub mod hashi;
pub mod help;
pub mod json;
mod layout;
mod nurikabe;
mod partition;
mod position;
mod puzzle;
mod seen;
pub mod solve;
mod solved;
mod task;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod words;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

pub use error::{Error, ErrorCode};
pub use position::{Bounds, Fact, Place, Position};
pub use puzzle::{Cell, Clue, Kind, MAX_SIDE, Puzzle};
pub use shima_words::{Language, Message, Phrase};
pub use task::{Task, pause};

/// Solves a puzzle and settles whether its solution is the only one, however long that takes.
/// A [`Solver`](solve::Solver) does the same by budget.
pub fn solve(puzzle: &Puzzle) -> solve::Report {
    let mut solver = solve::Solver::new(puzzle, solve::Options::default());
    while !solver.run(u64::MAX) {}
    solver.report()
}

/// A mistake among a player's marks, or else the next mark to make. See [`help`] for a hint by budget.
pub fn hint(puzzle: &Puzzle, marks: &Position) -> help::Advice {
    help::Question::new(puzzle, marks).hint().finish()
}

/// Whether a player's marks can be completed, and if not, which are wrong. See [`help`] for the search by budget.
pub fn mistakes(puzzle: &Puzzle, marks: &Position) -> help::Standing {
    help::Question::new(puzzle, marks).mistakes().finish()
}
