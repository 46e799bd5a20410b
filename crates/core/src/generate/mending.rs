//! The local search behind Nurikabe's generator and every design.
//!
//! A candidate always has a solution. Where the rules of the level stall, it is changed a little, and the change is
//! kept unless it leaves much more open.

use super::Random;
use super::grading::{Goal, Grading};
use crate::{Cell, Puzzle};

/// The tries for each cell after which nothing but finishing counts as getting further.
const HOPE: usize = 40;

/// A puzzle with a solution, and the ways in which it may change.
pub(crate) trait Candidate: Sized {
    fn puzzle(&self) -> &Puzzle;

    /// A small change near a site, and the cells whose clue or answer it changes.
    fn vary(&self, site: usize, random: &mut Random, work: &mut u64) -> Option<(Self, Vec<Cell>)>;

    /// How far it is from the look that is wanted, in hundredths of an open site.
    fn misfit(&self) -> i64;

    /// Whether its look will do for a finished puzzle.
    fn is_presentable(&self) -> bool;
}

pub(crate) struct Mending<C> {
    candidate: C,
    grading: Grading,
    /// The changes tried without getting any further.
    pub failures: usize,
    tries: usize,
}

impl<C: Candidate> Mending<C> {
    pub fn new(candidate: C, goal: Goal, work: &mut u64) -> Self {
        Self { grading: Grading::new(candidate.puzzle(), goal, work), candidate, failures: 0, tries: 0 }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.candidate.puzzle()
    }

    pub fn grading(&self) -> &Grading {
        &self.grading
    }

    /// Whether the candidate will do as it is.
    pub fn is_finished(&mut self, work: &mut u64) -> bool {
        self.candidate.is_presentable() && self.grading.settle(work)
    }

    /// Tries one change, and returns the puzzle if that finishes it.
    pub fn advance(&mut self, random: &mut Random, work: &mut u64) -> Option<Puzzle> {
        (self.failures, self.tries) = (self.failures + 1, self.tries + 1);
        let (candidate, changed) = self.candidate.vary(self.grading.trouble(random), random, work)?;
        (candidate.puzzle() != self.puzzle()).then_some(())?;
        let limit = self.cost() + random.noise(self.grading.noise());
        let mut next = Self { grading: self.grading.revise(candidate.puzzle(), &changed, work), candidate, ..*self };
        let is_better = next.cost() <= limit;
        // A puzzle of level 4 leaves sites open, so it may be met on the way down.
        if (is_better || self.grading.goal().level == Some(4)) && next.is_finished(work) {
            return Some(next.puzzle().clone());
        }
        // A check that undoes an estimate shows where the trouble really is, so it is kept too.
        if is_better && (self.grading.is_estimate() || next.cost() <= limit) {
            // Losing ground and winning it back must not count as getting further for ever.
            let is_further = next.grading.open() < self.grading.open() && self.tries < HOPE * self.puzzle().area();
            next.failures /= if is_further { 2 } else { 1 };
            *self = next;
        }
        None
    }

    fn cost(&self) -> i64 {
        self.grading.cost() + self.candidate.misfit()
    }
}
