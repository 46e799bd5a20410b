//! The last word on a candidate, from the same solver and explainer that everyone else uses.

use crate::Puzzle;
use crate::explain::{Explainer, Outcome, RuleSet};
use crate::solve::{Options, Solver, Verdict};

/// The work of one call. It is fixed, so that results do not depend on the caller's budgets.
const SLICE: u64 = 200_000;

/// Checks that a puzzle has one solution and, if one is asked for, the right level.
pub(crate) struct Proof {
    pub puzzle: Puzzle,
    level: Option<u8>,
    explainer: Explainer,
    solver: Solver,
}

impl Proof {
    pub fn new(puzzle: Puzzle, level: Option<u8>) -> Self {
        let explainer = Explainer::new(&puzzle, RuleSet::ALL.up_to(level.unwrap_or(1))).hasty();
        Self { solver: Solver::new(&puzzle, Options::default()), explainer, puzzle, level }
    }

    /// Does a little more, adds it to `work`, and returns whether the puzzle has passed once that is known.
    pub fn advance(&mut self, work: &mut u64) -> Option<bool> {
        let before = self.explainer.work() + self.solver.work();
        let passed = if self.level.is_none() || self.explainer.is_finished() {
            self.solver.run(SLICE).then(|| self.solver.report().verdict == Verdict::Unique)
        } else {
            let ended = self.explainer.run(SLICE, &mut Vec::new());
            let graded =
                self.explainer.outcome() == Outcome::Solved && Some(self.explainer.summary().level) == self.level;
            (ended && !graded).then_some(false)
        };
        *work += self.explainer.work() + self.solver.work() - before;
        passed
    }
}
