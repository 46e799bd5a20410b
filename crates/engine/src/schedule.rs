//! When to restart, how far to jump back, and when to delete learnt clauses.

use crate::Trail;

/// A longer backjump goes back one level instead. On a large board it would undo many regions that have nothing to do
/// with the conflict, and make the search quadratic.
const LONGEST_JUMP: usize = 16;
const RESTART_UNIT: u64 = 100;
const FIRST_REDUCTION: usize = 2000;
const REDUCTION_GROWTH: usize = 200;
/// The words of clauses, or of built reasons, at which they are cleared out whatever the count: 16 MiB.
pub(crate) const WORD_LIMIT: usize = 4 << 20;

pub(crate) struct Schedule {
    /// Knuth's reluctant doubling, which gives the Luby sequence.
    luby: (u64, u64),
    conflicts: u64,
    /// The literals that shortened jumps have undone since the last long one.
    redone: usize,
    clause_limit: usize,
    word_limit: usize,
}

impl Schedule {
    pub fn new() -> Self {
        Self { luby: (1, 1), conflicts: 0, redone: 0, clause_limit: FIRST_REDUCTION, word_limit: WORD_LIMIT }
    }

    pub fn count_conflict(&mut self) {
        self.conflicts += 1;
    }

    /// The level to go back to, after a conflict at `level` whose clause would have it go to `target`.
    pub fn shorten_jump(&mut self, level: usize, target: usize, trail: &Trail) -> usize {
        if level - target <= LONGEST_JUMP {
            return target;
        }
        // What short jumps learn is undone and redone by the next, so a long one is due once they have cost as much.
        let [near, far] = [level - 1, target].map(|level| trail.decisions[level] as usize);
        self.redone += trail.lits.len() - near;
        if self.redone < near - far {
            return level - 1;
        }
        self.redone = 0;
        target
    }

    /// A restart from deep down costs more, so it waits longer.
    pub fn take_restart(&mut self, level: usize) -> bool {
        let (count, length) = self.luby;
        if self.conflicts < length * RESTART_UNIT.max(level as u64) {
            return false;
        }
        self.conflicts = 0;
        self.luby = if count & count.wrapping_neg() == length { (count + 1, 1) } else { (count, 2 * length) };
        true
    }

    pub fn wants_reduction(&self, clauses: usize, words: usize) -> bool {
        clauses > self.clause_limit || words > self.word_limit
    }

    /// Notes a reduction that left this many words.
    pub fn reduced(&mut self, words: usize) {
        self.clause_limit += REDUCTION_GROWTH;
        self.word_limit = WORD_LIMIT.max(words + WORD_LIMIT / 4);
    }
}
