//! Help for players: which marks are wrong, and what to do next.
//!
//! [`hint`](crate::hint) and [`mistakes`](crate::mistakes) answer in one call. A [`Question`] takes more detail, and
//! gives a [`Task`] that runs by budget.
//!
//! ```
//! use shima_core::help::{Advice, Question};
//! use shima_core::{Cell, Position, Puzzle};
//!
//! let puzzle: Puzzle = "nurikabe/4/3/i1m6".parse()?;
//! let mut task = Question::new(&puzzle, &Position::start(&puzzle)).near(Cell::new(2, 0)).hint();
//! while !task.run(100_000) {
//!     // Look at the clock here, and hurry the task or give up.
//! }
//! assert!(matches!(*task.answer(), Advice::Step { .. }));
//! # Ok::<(), shima_core::Error>(())
//! ```

mod hint;
mod obvious;
mod refute;
mod review;
#[cfg(test)]
mod tests;

pub use hint::Advice;
pub use review::Standing;

use crate::explain::Step;
use crate::task::Meter;
use crate::{Cell, Fact, Position, Puzzle, Task};

/// A player's board.
#[derive(Clone, Debug)]
#[must_use]
pub struct Question {
    puzzle: Puzzle,
    position: Position,
    near: Cell,
    undo: Vec<Vec<Fact>>,
}

impl Question {
    /// A question about these marks.
    pub fn new(puzzle: &Puzzle, marks: &Position) -> Self {
        // A position of another puzzle may have more sites, or fewer.
        let mut position = Position::start(puzzle);
        (0..position.sites().len()).zip(marks.sites()).for_each(|(site, &bounds)| position.set(Fact { site, bounds }));
        Self { puzzle: puzzle.clone(), position, near: Cell::default(), undo: Vec::new() }
    }

    /// Says where the player is working. Among equally easy steps, a hint takes one near here.
    pub fn near(self, near: Cell) -> Self {
        Self { near, ..self }
    }

    /// Gives the player's moves, the latest first, each as the facts to set to take it back.
    pub fn undo(self, undo: Vec<Vec<Fact>>) -> Self {
        Self { undo, ..self }
    }

    /// Looks for a mistake, and if there is none, for the next mark that the player can make.
    pub fn hint(self) -> Task<Advice> {
        Task::new(Advice::Unknown, async move |meter: &Meter, show: &dyn Fn(Advice)| {
            show(hint::find(&self, meter).await)
        })
    }

    /// Gives the marks that only keep the books, as facts to set: in Nurikabe the dots that stop a pool, take an only
    /// way out or fill a walled-in island, and in Hashi the crosses at full islands and across bridges.
    ///
    /// They follow from the player's marks, right or wrong. The list stops where those plainly break a rule.
    pub fn obvious(self) -> Task<Vec<Fact>> {
        Task::new(Vec::new(), async move |meter: &Meter, show: &dyn Fn(Vec<Fact>)| {
            show(obvious::find(&self, meter).await)
        })
    }

    /// The steps from one more mark to a broken rule, or none if there is a solution with that mark.
    #[doc(hidden)] // For the page's review and practice.
    pub fn refute(self, mark: Fact) -> Task<Vec<Step>> {
        Task::new(Vec::new(), async move |meter: &Meter, show: &dyn Fn(Vec<Step>)| {
            show(refute::find(&self, mark, meter).await)
        })
    }

    /// Settles whether the marks can be completed, and if not, which are wrong and since when.
    pub fn mistakes(self) -> Task<Standing> {
        Task::new(Standing::Unknown, async move |meter: &Meter, show: &dyn Fn(Standing)| {
            show(review::find(&self, meter).await)
        })
    }
}
