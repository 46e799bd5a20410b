//! Resumable clause-learning search with pluggable propagators.
//!
//! A problem is some Boolean variables, some clauses and a [`Propagator`]. The [`Engine`] lists its solutions one
//! at a time. It counts work instead of reading a clock, so it can stop anywhere and resume.
//!
//! ```
//! use shima_engine::{Engine, Lit, Outcome, Strategy};
//!
//! let (a, b) = (Lit::positive(1), Lit::positive(2));
//! let mut engine = Engine::new(2, (), Strategy::Learning);
//! engine.add_clause(&[a, b]);
//! engine.add_clause(&[!a]);
//! assert_eq!(engine.run(u64::MAX, &mut ()), Outcome::Solution);
//! assert!(engine.trail().is_true(b));
//! assert_eq!(engine.run(u64::MAX, &mut ()), Outcome::Exhausted);
//! ```

#![warn(missing_docs)]

mod analysis;
mod clauses;
mod engine;
mod literal;
mod observer;
mod order;
mod propagator;
mod schedule;
mod trail;

pub use engine::{Counts, Engine, Outcome, Strategy};
pub use literal::Lit;
pub use observer::{Event, Observer, Source};
pub use propagator::Propagator;
pub use trail::{Conflict, Past, Propagation, Reason, Trail};
