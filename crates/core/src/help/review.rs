//! "Am I still right?": whether a player's marks can be completed, and if not, which are wrong and since when.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};

use super::Question;
use crate::solve::{Options, Solver, Verdict};
use crate::task::{Meter, SLICE};
use crate::{Fact, Position, Puzzle};

/// The work that a search may still do once the task is hurried. Most end within it.
const HURRIED_WORK: u64 = 4 * SLICE;
/// How many of the latest solutions a position is compared with before it is searched.
const REMEMBERED: usize = 32;

/// How a position stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Standing {
    /// Some solution agrees with every mark.
    Right,
    /// No solution does.
    Wrong {
        /// The marks to take off. With several solutions it is one such set, and none of it can be spared.
        sites: Vec<usize>,
        /// How many moves to take back to reach the last position that was right, if [`Question::undo`] reaches one.
        rewind: Option<usize>,
    },
    /// The puzzle itself has no solution.
    Unsolvable,
    /// The task has not ended, or was hurried before it could tell.
    Unknown,
}

thread_local! {
    /// The last solution that proved a position right. Hint after hint, it spares the search.
    static WITNESS: RefCell<Option<(Puzzle, Position)>> = const { RefCell::new(None) };
}

pub(super) async fn find(question: &Question, meter: &Meter) -> Standing {
    let agrees = |(puzzle, solution): &(Puzzle, Position)| {
        *puzzle == question.puzzle && clashes(&question.position, solution).next().is_none()
    };
    if WITNESS.with_borrow(|witness| witness.as_ref().is_some_and(agrees)) {
        return Standing::Right;
    }
    let mut judge = Judge { question, meter, solutions: Vec::new(), has_all: false };
    // The marks narrow the search, so the usual answer is also the quickest.
    match judge.search(&question.position, true).await {
        Verdict::None => {}
        Verdict::Unknown => return Standing::Unknown,
        _ => {
            WITNESS.set(judge.solutions.pop().map(|solution| (question.puzzle.clone(), solution)));
            return Standing::Right;
        }
    }
    match judge.search(&Position::start(&question.puzzle), false).await {
        Verdict::None => return Standing::Unsolvable,
        Verdict::Unknown => return Standing::Unknown,
        verdict => judge.has_all = verdict == Verdict::Unique,
    }
    Standing::Wrong { sites: judge.wrong_marks().await, rewind: judge.rewind().await }
}

/// Tests positions, first against the solutions that it has already seen.
struct Judge<'a> {
    question: &'a Question,
    meter: &'a Meter,
    solutions: Vec<Position>,
    has_all: bool,
}

impl Judge<'_> {
    async fn search(&mut self, position: &Position, first: bool) -> Verdict {
        let solver = Solver::from_position(&self.question.puzzle, position, Options::default().first(first));
        let limit = || if self.meter.is_hurried() { HURRIED_WORK } else { u64::MAX };
        let report = self.meter.search(&self.question.puzzle, solver, &limit).await;
        self.solutions.extend(report.solutions);
        self.solutions.drain(..self.solutions.len().saturating_sub(REMEMBERED));
        report.verdict
    }

    /// Whether there may be more solutions, and time to look for them.
    fn may_search(&self) -> bool {
        !self.has_all && !self.meter.is_hurried()
    }

    /// Whether a solution is found that agrees with a position.
    async fn completes(&mut self, position: &Position) -> bool {
        self.meter.scan(&self.question.puzzle).await;
        if self.solutions.iter().any(|solution| clashes(position, solution).next().is_none()) {
            return true;
        }
        self.may_search() && !matches!(self.search(position, true).await, Verdict::None | Verdict::Unknown)
    }

    /// Takes off the marks that clash with the nearest solution, then puts back each that another solution allows.
    async fn wrong_marks(&mut self) -> Vec<usize> {
        let Question { puzzle, position, .. } = self.question;
        let suspects = self.solutions.iter().map(|solution| clashes(position, solution).collect::<Vec<_>>());
        let suspects = suspects.min_by_key(Vec::len).unwrap_or_default();
        let start = Position::start(puzzle);
        let copy = |from: &Position, site: usize| Fact { site, bounds: from.sites()[site] };
        let mut kept = position.clone();
        suspects.iter().for_each(|&site| kept.set(copy(&start, site)));
        let mut wrong = Vec::new();
        for site in suspects {
            kept.set(copy(position, site));
            if !self.may_search() || !self.completes(&kept).await {
                kept.set(copy(&start, site));
                wrong.push(site);
            }
        }
        wrong
    }

    async fn rewind(&mut self) -> Option<usize> {
        let mut position = self.question.position.clone();
        for (done, facts) in self.question.undo.iter().enumerate() {
            facts.iter().for_each(|&fact| position.set(fact));
            if self.completes(&position).await {
                return Some(done + 1);
            }
        }
        None
    }
}

/// The sites where a position rules out a solution's value.
fn clashes<'a>(position: &'a Position, solution: &'a Position) -> impl Iterator<Item = usize> + 'a {
    let pairs = position.sites().iter().zip(solution.sites()).enumerate();
    pairs.filter(|(_, (mark, value))| !mark.allows(value.min)).map(|(site, _)| site)
}
