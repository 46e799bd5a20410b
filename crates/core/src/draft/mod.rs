//! Help for setters: what the solutions of a draft are like, and a small change that leaves it just one.
//!
//! ```
//! use shima_core::Puzzle;
//! use shima_core::draft::{self, Assessment};
//!
//! // Four 3s in a square: the double bridges can run across or down.
//! let square: Puzzle = "hashi/3/3/3g3i3g3".parse()?;
//! assert!(matches!(draft::assess(&square).finish(), Assessment::Multiple(_)));
//!
//! let repaired = draft::repair(&square).finish().expect("two clues can be changed");
//! assert!(matches!(draft::assess(&repaired).finish(), Assessment::Unique(_)));
//! # Ok::<(), shima_core::Error>(())
//! ```

mod ambiguity;
mod cause;
mod grade;
mod repair;
mod rework;
#[cfg(test)]
mod tests;
mod typos;
mod variations;

use serde::{Deserialize, Serialize};

pub use crate::Task;
pub use ambiguity::Ambiguity;
pub use cause::Cause;
pub use grade::Grade;
pub use typos::Typo;

use crate::generate::Idea;
use crate::solve::Verdict;
use crate::task::Meter;
use crate::{Cell, Position, Puzzle};

/// What is known of a draft. Its verdict comes first, and the details are filled in after.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Assessment {
    /// The search has not yet settled how many solutions there are.
    Unknown,
    /// Exactly one solution.
    Unique(Grade),
    /// At least two solutions.
    Multiple(Ambiguity),
    /// No solution.
    None(Cause),
}

impl Assessment {
    /// How many solutions there are.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Unknown => Verdict::Unknown,
            Self::Unique(_) => Verdict::Unique,
            Self::Multiple(_) => Verdict::Multiple,
            Self::None(_) => Verdict::None,
        }
    }
}

/// Settles how many solutions a draft has, and then works out the details.
pub fn assess(puzzle: &Puzzle) -> Task<Assessment> {
    let puzzle = puzzle.clone();
    Task::new(Assessment::Unknown, async move |meter: &Meter, show: &dyn Fn(Assessment)| {
        match &meter.solve(&puzzle, u64::MAX).await.solutions[..] {
            [] => cause::find(&puzzle, meter, &|cause| show(Assessment::None(cause.clone()))).await,
            [only] => grade::find(&puzzle, only, meter, &|grade| show(Assessment::Unique(grade))).await,
            [one, other, ..] => {
                ambiguity::find(&puzzle, [one, other], meter, &|found| show(Assessment::Multiple(found))).await;
            }
        }
    })
}

/// Looks for a puzzle with few clues changed that has exactly one solution. The draft may have several, or none.
///
/// Any answer is proved unique, and a later one changes fewer cells than an earlier. It need not be the least possible
/// change, and there may be no answer although a change exists. A draft that is unique already is its own answer.
/// Any other answer has a bridge or some sea, at least half as many clues as the draft, and no more `?` clues.
pub fn repair(puzzle: &Puzzle) -> Task<Option<Puzzle>> {
    let puzzle = puzzle.clone();
    Task::new(None, async move |meter: &Meter, show: &dyn Fn(Option<Puzzle>)| {
        repair::find(&puzzle, None, meter, &|repaired| show(Some(repaired.clone()))).await;
    })
}

/// As [`repair`], but the answer keeps an idea, and has a level if one is given. So it also makes a draft easier or
/// harder. It has no `?` that is not locked, and it changes the clues' places only if new numbers will not do.
///
/// A level can be asked for on boards that the [generator](crate::generate::SIDES) could make, and on smaller ones.
pub fn rework(puzzle: &Puzzle, idea: &Idea, level: Option<u8>) -> Task<Option<Puzzle>> {
    let (puzzle, mut idea) = (puzzle.clone(), idea.clone());
    idea.locked.retain(|&cell| puzzle.index(cell).is_some());
    Task::new(None, async move |meter: &Meter, show: &dyn Fn(Option<Puzzle>)| {
        rework::find(&puzzle, &idea, level, meter, &|reworked| show(Some(reworked.clone()))).await;
    })
}

/// For a copied puzzle with no solution or several: up to five cells that may be mistyped, the likeliest first.
///
/// Each is one slip whose correction leaves exactly one solution. There are none if the puzzle is unique already, or
/// if no single slip explains it. The search gives up by itself after a fixed amount of work.
pub fn typos(puzzle: &Puzzle) -> Task<Vec<Typo>> {
    let puzzle = puzzle.clone();
    Task::new(Vec::new(), async move |meter: &Meter, show: &dyn Fn(Vec<Typo>)| typos::find(&puzzle, meter, show).await)
}

/// The cells whose clues differ between two puzzles of one size, row by row.
#[doc(hidden)] // For the page, which highlights a repair.
pub fn changed_cells<'a>(one: &'a Puzzle, other: &'a Puzzle) -> impl Iterator<Item = Cell> + 'a {
    let pairs = one.grid().iter().zip(other.grid()).enumerate();
    pairs.filter(|(_, (own, other))| own != other).map(|(index, _)| one.cell(index))
}

/// The sites where two positions differ.
fn differences(one: &Position, other: &Position) -> Vec<usize> {
    one.changes_from(other).map(|fact| fact.site).collect()
}
