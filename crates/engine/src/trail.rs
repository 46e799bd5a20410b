//! The assignment, in the order in which it was made.
//!
//! Invariant: every literal on the trail is a decision, or follows by its reason from literals before it.

use crate::{Lit, Source};

/// Why a propagator implies a literal. The literals named are true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// This literal implies it.
    One(Lit),
    /// These two imply it.
    Two(Lit, Lit),
    /// [`Propagator::explain`](crate::Propagator::explain) will say, given this rule and datum, if analysis asks.
    Lazy(u8, u32),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Cause {
    /// A decision or a given fact.
    Choice,
    /// The other branch of a classic decision.
    Flip,
    /// A clause whose other literals are false for good.
    Unit,
    /// A clause of two literals, and the true one that leaves only this.
    Binary(Lit),
    Clause(u32),
    Propagator(Reason),
    /// A lazy reason that has been built: its start and length in the analysis's store.
    Stored(u32, u32),
}

impl Cause {
    pub fn source(self) -> Source {
        match self {
            Self::Choice => Source::Given,
            Self::Flip => Source::Flip,
            Self::Propagator(reason) => Source::Propagator(reason),
            // A literal is reported before analysis can store its reason.
            Self::Unit | Self::Binary(_) | Self::Clause(_) | Self::Stored(..) => Source::Clause,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Assignment {
    pub level: u32,
    pub position: u32,
    pub cause: Cause,
}

/// Proof that a conflict has been recorded on the trail.
#[derive(Debug)]
pub struct Conflict(());

/// The result of propagating: go on, or stop at a conflict.
pub type Propagation = Result<(), Conflict>;

/// The current assignment.
pub struct Trail {
    /// Whether each literal is true.
    holds: Vec<bool>,
    pub(crate) assignments: Vec<Assignment>,
    pub(crate) lits: Vec<Lit>,
    /// The position of each level's decision.
    pub(crate) decisions: Vec<u32>,
    /// The false literal that was last implied, and why.
    pub(crate) conflict: (Lit, Cause),
    pub(crate) work: u64,
}

impl Trail {
    pub(crate) fn new(vars: usize) -> Self {
        let mut holds = vec![false; 2 * (vars + 1)];
        holds[Lit::TRUE.index()] = true;
        let mut lits = Vec::with_capacity(vars + 1);
        lits.push(Lit::TRUE);
        Self {
            holds,
            assignments: vec![Assignment { level: 0, position: 0, cause: Cause::Choice }; vars + 1],
            lits,
            decisions: Vec::new(),
            conflict: (Lit::FALSE, Cause::Choice),
            work: 0,
        }
    }

    /// Whether a literal is true.
    #[inline]
    pub fn is_true(&self, lit: Lit) -> bool {
        self.holds[lit.index()]
    }

    /// Whether a literal is false.
    #[inline]
    pub fn is_false(&self, lit: Lit) -> bool {
        self.is_true(!lit)
    }

    /// Whether a literal has no value yet.
    #[inline]
    pub fn is_open(&self, lit: Lit) -> bool {
        !self.is_true(lit) && !self.is_false(lit)
    }

    /// The number of decisions in force.
    #[inline]
    pub fn level(&self) -> usize {
        self.decisions.len()
    }

    /// The true literals in order, starting with [`Lit::TRUE`].
    #[inline]
    pub fn lits(&self) -> &[Lit] {
        &self.lits
    }

    /// The number of variables.
    pub fn vars(&self) -> usize {
        self.assignments.len() - 1
    }

    /// Whether every variable has a value.
    #[inline]
    pub fn is_complete(&self) -> bool {
        self.lits.len() == self.assignments.len()
    }

    /// Makes a literal true.
    ///
    /// # Errors
    /// If it is false. To report a conflict outright, imply [`Lit::FALSE`].
    #[inline]
    pub fn imply(&mut self, lit: Lit, reason: Reason) -> Propagation {
        self.force(lit, Cause::Propagator(reason))
    }

    /// Counts a propagator's work. A unit is about one step along an edge of a graph.
    #[inline]
    pub fn spend(&mut self, work: usize) {
        self.work += work as u64;
    }

    /// The units of work done so far.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// The trail as it was when it had `length` literals.
    #[inline]
    pub fn past(&self, length: usize) -> Past<'_> {
        Past { trail: self, length: length as u32 }
    }

    /// The reason that a propagator gave for a true literal, unless it has been built since.
    pub fn reason(&self, lit: Lit) -> Option<Reason> {
        match self.assignments[lit.var()].cause {
            Cause::Propagator(reason) => Some(reason),
            Cause::Binary(other) => Some(Reason::One(other)),
            _ => None,
        }
    }

    /// Where an assigned literal's variable is on the trail.
    #[inline]
    pub fn position(&self, lit: Lit) -> usize {
        self.assignments[lit.var()].position as usize
    }

    #[inline]
    pub(crate) fn level_of(&self, lit: Lit) -> u32 {
        self.assignments[lit.var()].level
    }

    #[inline]
    pub(crate) fn force(&mut self, lit: Lit, cause: Cause) -> Propagation {
        if self.is_true(lit) {
            return Ok(());
        }
        if self.is_false(lit) {
            self.conflict = (lit, cause);
            return Err(Conflict(()));
        }
        self.push(lit, cause);
        Ok(())
    }

    #[inline]
    pub(crate) fn push(&mut self, lit: Lit, cause: Cause) {
        self.holds[lit.index()] = true;
        self.assignments[lit.var()] =
            Assignment { level: self.decisions.len() as u32, position: self.lits.len() as u32, cause };
        self.lits.push(lit);
    }

    /// Makes a literal true at level 0, whatever the current level, so that analysis passes over it.
    pub(crate) fn push_fact(&mut self, lit: Lit) {
        self.push(lit, Cause::Unit);
        self.assignments[lit.var()].level = 0;
    }

    pub(crate) fn decide(&mut self, lit: Lit) {
        self.decisions.push(self.lits.len() as u32);
        self.push(lit, Cause::Choice);
    }

    /// Undoes everything above a level that is below the current one.
    pub(crate) fn undo_above(&mut self, level: usize) {
        for lit in self.lits.drain(self.decisions[level] as usize..) {
            self.holds[lit.index()] = false;
        }
        self.decisions.truncate(level);
    }
}

/// The trail as it was at some moment, for building a reason after the event.
#[derive(Clone, Copy)]
pub struct Past<'a> {
    trail: &'a Trail,
    length: u32,
}

impl Past<'_> {
    /// Whether a literal was true.
    #[inline]
    pub fn is_true(self, lit: Lit) -> bool {
        self.trail.is_true(lit) && self.trail.assignments[lit.var()].position < self.length
    }

    /// Whether a literal was false.
    #[inline]
    pub fn is_false(self, lit: Lit) -> bool {
        self.is_true(!lit)
    }

    /// Whether a literal is true before any decision, so that it costs nothing in a reason.
    #[inline]
    pub fn is_fact(self, lit: Lit) -> bool {
        self.is_true(lit) && self.trail.level_of(lit) == 0
    }

    /// An earlier moment, when the trail had `length` literals.
    #[inline]
    pub fn rewound(self, length: usize) -> Self {
        Self { length: self.length.min(length as u32), ..self }
    }
}
