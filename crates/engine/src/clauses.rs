//! The clause store, and unit propagation by two watched literals.
//!
//! Invariant: a stored clause is watched by its first two literals, and the literal that it implies comes first. After
//! a shortened backjump a clause may miss an implication, but never a conflict.

use crate::trail::Cause;
use crate::{Lit, Propagation, Trail};

/// A clause in the arena is its length, its glue, the round of its last use, and then its literals.
const HEADER: usize = 3;
/// In a watch: the clause has two literals, and lives in its watches alone.
const BINARY: u32 = u32::MAX;
/// The glue of a clause that is never deleted.
pub(crate) const PERMANENT: u32 = 0;
/// Learnt clauses of at most this glue are kept too.
const LOW_GLUE: u32 = 2;

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// Another literal of the clause: while it is true, the clause need not be read.
    blocker: Lit,
}

#[derive(Default)]
pub(crate) struct Clauses {
    arena: Vec<Lit>,
    /// For each literal, its place in `watches`, or 0. Most literals never watch a clause.
    lists: Vec<u32>,
    /// The clauses to visit when a literal becomes false.
    watches: Vec<Vec<Watch>>,
    round: u32,
    /// The number of clauses that may be deleted.
    pub deletable: usize,
}

impl Clauses {
    /// Stores a clause of two or more literals. Returns the cause with which it implies its first.
    pub fn add(&mut self, lits: &[Lit], glue: u32, trail: &Trail) -> Cause {
        if self.lists.is_empty() {
            self.lists = vec![0; 2 * trail.assignments.len()];
            self.watches.push(Vec::new());
        }
        if let [first, second] = *lits {
            self.watch_both(BINARY, first, second);
            return Cause::Binary(!second);
        }
        let clause = self.arena.len() as u32;
        self.arena.extend([Lit(lits.len() as u32), Lit(glue), Lit(self.round)]);
        self.arena.extend_from_slice(lits);
        self.watch_both(clause, lits[0], lits[1]);
        self.deletable += usize::from(glue > LOW_GLUE);
        Cause::Clause(clause)
    }

    fn watch_both(&mut self, clause: u32, first: Lit, second: Lit) {
        self.watch(first, Watch { clause, blocker: second });
        self.watch(second, Watch { clause, blocker: first });
    }

    #[inline]
    fn watch(&mut self, lit: Lit, watch: Watch) {
        let list = &mut self.lists[lit.index()];
        if *list == 0 {
            *list = self.watches.len() as u32;
            self.watches.push(Vec::new());
        }
        self.watches[*list as usize].push(watch);
    }

    #[inline]
    pub fn lits(&self, clause: u32) -> &[Lit] {
        let start = clause as usize;
        &self.arena[start + HEADER..][..self.arena[start].index()]
    }

    /// Notes that analysis used a clause, which spares it at the next reduction.
    pub fn touch(&mut self, clause: u32) {
        self.arena[clause as usize + 2] = Lit(self.round);
    }

    /// The number of words that the clauses take.
    pub fn size(&self) -> usize {
        self.arena.len()
    }

    /// Implies whatever the clauses force now that `falsified` is false.
    #[inline]
    pub fn propagate(&mut self, falsified: Lit, trail: &mut Trail) -> Propagation {
        match self.lists.get(falsified.index()) {
            None | Some(0) => Ok(()),
            Some(&list) => self.visit(list as usize, falsified, trail),
        }
    }

    fn visit(&mut self, list: usize, falsified: Lit, trail: &mut Trail) -> Propagation {
        let mut watches = std::mem::take(&mut self.watches[list]);
        let (mut kept, mut next, mut work) = (0, 0, watches.len());
        let mut result = Ok(());
        while next < watches.len() && result.is_ok() {
            let mut watch = watches[next];
            next += 1;
            if trail.is_true(watch.blocker) {
            } else if watch.clause == BINARY {
                result = trail.force(watch.blocker, Cause::Binary(!falsified));
            } else {
                let start = watch.clause as usize;
                let length = self.arena[start].index();
                let lits = &mut self.arena[start + HEADER..][..length];
                let other = Lit(lits[0].0 ^ lits[1].0 ^ falsified.0);
                watch.blocker = other;
                work += 4;
                if !trail.is_true(other) {
                    lits[0] = other;
                    if let Some(offset) = lits[2..].iter().position(|&lit| !trail.is_false(lit)) {
                        let fresh = std::mem::replace(&mut lits[offset + 2], falsified);
                        lits[1] = fresh;
                        work += offset / 4;
                        self.watch(fresh, watch);
                        continue;
                    }
                    lits[1] = falsified;
                    result = trail.force(other, Cause::Clause(watch.clause));
                }
            }
            watches[kept] = watch;
            kept += 1;
        }
        watches.drain(kept..next);
        self.watches[list] = watches;
        trail.spend(work);
        result
    }

    /// Deletes satisfied clauses and the less useful half of the learnt ones. The trail is settled at level 0.
    pub fn reduce(&mut self, trail: &mut Trail) -> Propagation {
        let old = std::mem::take(&mut self.arena);
        let starts = || {
            std::iter::successors(Some(0), |&start| old.get(start).map(|length| start + HEADER + length.index()))
                .take_while(|&start| start < old.len())
        };
        let round = self.round;
        // Clauses go in order of: unused in this round, then glue, then length.
        let cost = |start: usize| {
            let [length, glue, used] = [0, 1, 2].map(|field| old[start + field].index());
            usize::from(used < round as usize) << 12 | glue.min(63) << 6 | (length / 4).min(63)
        };
        let mut counts = vec![0; 1 << 13];
        starts().filter(|&start| old[start + 1].0 > LOW_GLUE).for_each(|start| counts[cost(start)] += 1);
        let mut room = self.deletable / 2;
        let fits = |&&count: &&usize| room.checked_sub(count).map(|left| room = left).is_some();
        let limit = counts.iter().take_while(fits).count();
        for watches in &mut self.watches {
            watches.retain(|watch| watch.clause == BINARY && !trail.is_true(watch.blocker));
            watches.shrink_to(2 * watches.len() + 16);
        }
        self.deletable = 0;
        let (mut open, mut missed) = (Vec::new(), Vec::new());
        for start in starts() {
            let (glue, lits) = (old[start + 1].0, &old[start + HEADER..][..old[start].index()]);
            let useful = glue <= LOW_GLUE || cost(start) < limit;
            if useful && !lits.iter().any(|&lit| trail.is_true(lit)) {
                open.clear();
                open.extend(lits.iter().filter(|&&lit| !trail.is_false(lit)));
                match open[..] {
                    [_, _, ..] => drop(self.add(&open, glue, trail)),
                    _ => missed.push(open.first().copied().unwrap_or(Lit::FALSE)),
                }
            }
        }
        self.round += 1;
        trail.spend(old.len());
        missed.into_iter().try_for_each(|lit| trail.force(lit, Cause::Unit))
    }
}
