//! Conflict analysis: the first unique implication point, then minimisation.

use crate::clauses::Clauses;
use crate::order::Order;
use crate::trail::Cause;
use crate::{Lit, Propagator, Reason, Trail};

/// How far minimisation follows reasons.
const MAX_DEPTH: usize = 40;
/// The work after which minimisation keeps the literals that are left. The search cannot pause inside it, and on a
/// large board each of thousands of lazy reasons can cost a flood.
const MAX_WORK: u64 = 5_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// In the clause, or implied by literals that are.
    Covered,
    /// Not implied by the clause's literals.
    Needed,
}

/// Everything that knows a literal's reason.
pub(crate) struct Reasons<'a, P> {
    pub trail: &'a mut Trail,
    pub clauses: &'a mut Clauses,
    pub propagator: &'a mut P,
}

impl<P: Propagator> Reasons<'_, P> {
    /// Appends the true literals that implied `lit` when the trail had `length` literals.
    #[inline]
    fn append(&mut self, lit: Lit, cause: Cause, length: usize, stored: &[Lit], into: &mut Vec<Lit>) {
        match cause {
            Cause::Choice | Cause::Flip | Cause::Unit => {}
            Cause::Clause(clause) => into.extend(self.clauses.lits(clause)[1..].iter().map(|&other| !other)),
            Cause::Stored(start, count) => into.extend_from_slice(&stored[start as usize..][..count as usize]),
            Cause::Binary(first) | Cause::Propagator(Reason::One(first)) => into.push(first),
            Cause::Propagator(Reason::Two(first, second)) => into.extend([first, second]),
            Cause::Propagator(Reason::Lazy(rule, datum)) => {
                let work = self.propagator.explain(lit, rule, datum, self.trail.past(length), into);
                self.trail.spend(work);
            }
        }
    }
}

#[derive(Default)]
pub(crate) struct Analysis {
    /// True literals that cannot all hold.
    pub clash: Vec<Lit>,
    /// The learnt clause: first the literal that it implies, then one of the highest level among the rest.
    pub learnt: Vec<Lit>,
    /// Lazy reasons that minimisation has built, kept until the next restart.
    pub stored: Vec<Lit>,
    marks: Vec<Mark>,
    marked: Vec<u32>,
    /// For each level, the position of the clause's earliest literal there, or `u32::MAX`.
    earliest: Vec<u32>,
    pending: Vec<Lit>,
    /// The trail's work at which this clause's minimisation stops.
    work_limit: u64,
}

impl Analysis {
    /// Puts the trail's conflict into `clash`, and returns the highest level in it.
    pub fn read_conflict<P: Propagator>(&mut self, reasons: &mut Reasons<'_, P>) -> usize {
        let (lit, cause) = reasons.trail.conflict;
        self.clash.clear();
        self.clash.push(!lit);
        reasons.append(lit, cause, reasons.trail.lits.len(), &self.stored, &mut self.clash);
        if let Cause::Clause(clause) = cause {
            reasons.clauses.touch(clause);
        }
        self.clash.iter().map(|&lit| reasons.trail.level_of(lit)).max().unwrap_or(0) as usize
    }

    /// The true literals that forced `lit`, and the work of finding them, which is not counted as the search's.
    pub fn premises<P: Propagator>(&mut self, lit: Lit, reasons: &mut Reasons<'_, P>) -> (&[Lit], u64) {
        let (assignment, before) = (reasons.trail.assignments[lit.var()], reasons.trail.work);
        self.pending.clear();
        if let Cause::Flip = assignment.cause {
            self.pending.extend(reasons.trail.decisions.iter().map(|&at| reasons.trail.lits[at as usize]));
        }
        reasons.append(lit, assignment.cause, assignment.position as usize, &self.stored, &mut self.pending);
        let work = std::mem::replace(&mut reasons.trail.work, before) - before;
        (&self.pending, work + self.pending.len() as u64)
    }

    /// Learns a clause from `clash`, whose highest level is `level`. Returns its glue and the level to jump to.
    pub fn learn<P: Propagator>(
        &mut self,
        level: usize,
        reasons: &mut Reasons<'_, P>,
        order: &mut Order,
    ) -> (u32, usize) {
        self.marks.resize(reasons.trail.assignments.len(), Mark::Unseen);
        self.resolve(level, reasons, order);
        let glue = self.minimise(level, reasons);
        reasons.trail.spend(8 * self.marked.len());
        for var in self.marked.drain(..) {
            self.marks[var as usize] = Mark::Unseen;
        }
        let Some(highest) = (1..self.learnt.len()).max_by_key(|&at| reasons.trail.level_of(self.learnt[at])) else {
            return (glue, 0);
        };
        self.learnt.swap(1, highest);
        (glue, reasons.trail.level_of(self.learnt[1]) as usize)
    }

    /// Replaces literals of the conflict's level by their reasons, latest first, until one is left.
    fn resolve<P: Propagator>(&mut self, level: usize, reasons: &mut Reasons<'_, P>, order: &mut Order) {
        self.learnt.clear();
        self.learnt.push(Lit::FALSE);
        self.pending.clone_from(&self.clash);
        let mut position = reasons.trail.decisions.get(level).map_or(reasons.trail.lits.len(), |&next| next as usize);
        let mut unresolved = 0;
        loop {
            for lit in self.pending.drain(..) {
                let own_level = reasons.trail.level_of(lit) as usize;
                if own_level > 0 && self.marks[lit.var()] == Mark::Unseen {
                    self.marks[lit.var()] = Mark::Covered;
                    self.marked.push(lit.var() as u32);
                    order.bump(lit.var());
                    if own_level == level {
                        unresolved += 1;
                    } else {
                        self.learnt.push(!lit);
                    }
                }
            }
            position -= 1;
            while self.marks[reasons.trail.lits[position].var()] == Mark::Unseen {
                position -= 1;
            }
            let lit = reasons.trail.lits[position];
            unresolved -= 1;
            if unresolved == 0 {
                self.learnt[0] = !lit;
                return;
            }
            let cause = reasons.trail.assignments[lit.var()].cause;
            if let Cause::Clause(clause) = cause {
                reasons.clauses.touch(clause);
            }
            reasons.append(lit, cause, position, &self.stored, &mut self.pending);
        }
    }

    /// Drops the literals that the others imply. Returns the number of levels in the clause.
    fn minimise<P: Propagator>(&mut self, level: usize, reasons: &mut Reasons<'_, P>) -> u32 {
        if self.earliest.len() < level {
            self.earliest.resize(level, u32::MAX);
        }
        for &lit in &self.learnt[1..] {
            let earliest = &mut self.earliest[reasons.trail.level_of(lit) as usize];
            *earliest = (*earliest).min(reasons.trail.position(lit) as u32);
        }
        self.work_limit = reasons.trail.work + MAX_WORK;
        let mut kept = 1;
        for at in 1..self.learnt.len() {
            if !self.is_implied(!self.learnt[at], 0, reasons) {
                self.learnt.swap(kept, at);
                kept += 1;
            }
        }
        let mut glue = 1;
        for &lit in &self.learnt[1..] {
            let earliest = std::mem::replace(&mut self.earliest[reasons.trail.level_of(lit) as usize], u32::MAX);
            glue += u32::from(earliest != u32::MAX);
        }
        self.learnt.truncate(kept);
        glue
    }

    /// Whether a true literal's reasons lead back to literals of the clause alone.
    fn is_implied<P: Propagator>(&mut self, lit: Lit, depth: usize, reasons: &mut Reasons<'_, P>) -> bool {
        let assignment = reasons.trail.assignments[lit.var()];
        let is_too_costly = depth > MAX_DEPTH || reasons.trail.work > self.work_limit;
        if is_too_costly || assignment.position <= self.earliest[assignment.level as usize] {
            return false;
        }
        let start = self.pending.len();
        reasons.append(lit, assignment.cause, assignment.position as usize, &self.stored, &mut self.pending);
        if let Cause::Propagator(Reason::Lazy(..)) = assignment.cause {
            let built = &self.pending[start..];
            reasons.trail.assignments[lit.var()].cause = Cause::Stored(self.stored.len() as u32, built.len() as u32);
            self.stored.extend_from_slice(built);
        }
        let implied = (start..self.pending.len()).all(|at| {
            let premise = self.pending[at];
            if self.marks[premise.var()] == Mark::Unseen && reasons.trail.level_of(premise) > 0 {
                let implied = self.is_implied(premise, depth + 1, reasons);
                self.marks[premise.var()] = if implied { Mark::Covered } else { Mark::Needed };
                self.marked.push(premise.var() as u32);
            }
            self.marks[premise.var()] != Mark::Needed
        });
        self.pending.truncate(start);
        implied
    }
}
