//! Solving a puzzle as a person would, one named rule at a time.
//!
//! ```
//! use shima_core::explain::{Explainer, Outcome, RuleSet};
//! use shima_core::{Cell, Clue, Kind, Language, Puzzle};
//!
//! let clues = [(Cell::new(0, 0), Clue::Number(1)), (Cell::new(0, 2), Clue::Number(1))];
//! let mut explainer = Explainer::new(&Puzzle::new(Kind::Nurikabe, 3, 1, clues)?, RuleSet::ALL);
//! while let Some(step) = explainer.step(u64::MAX) {
//!     println!("{}: {}", step.rule.name(), step.text(Language::English));
//! }
//! assert_eq!(explainer.outcome(), Outcome::Solved);
//! assert_eq!(explainer.summary().level, 1);
//! # Ok::<(), shima_core::Error>(())
//! ```

mod chain;
mod deducer;
mod deduction;
mod either_way;
mod example;
mod explainer;
mod lighten;
mod nested;
mod oracle;
pub(crate) mod reasoner;
mod rule;
pub(crate) mod runs;
mod step;
mod summary;
#[cfg(test)]
mod tests;
mod what_if;
mod wording;

pub(crate) use deduction::{Deduction, conclusions, deduce, deduce_around};
#[doc(hidden)]
pub use example::Example;
pub use explainer::{Explainer, Outcome};
pub use rule::{Rule, RuleSet};
pub use step::{Branch, Case, Shape, Step};
pub use summary::Summary;

/// What came of a little work on a rule of tier 4 or 5.
enum Advance {
    Working,
    /// The rule applies, and its step is on the board.
    Step(Box<Step>),
    /// The rule does not apply.
    Exhausted,
}
