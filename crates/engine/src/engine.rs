//! The search loop: propagate, decide, and on a conflict learn or backtrack.

use crate::analysis::{Analysis, Reasons};
use crate::clauses::{Clauses, PERMANENT};
use crate::order::Order;
use crate::schedule::{Schedule, WORD_LIMIT};
use crate::trail::Cause;
use crate::{Conflict, Event, Lit, Observer, Propagator, Trail};

/// The work counted for each literal that is propagated, beside what clauses and the propagator count.
const WORK_PER_LITERAL: usize = 12;

/// How the engine searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// Learn a clause from each conflict, branch by activity, and restart now and then.
    Learning,
    /// Branch where the propagator says, and on a conflict try the other value of the last decision.
    Classic,
}

/// Why [`Engine::run`] returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The trail is a solution that has not been seen before. Run again for the next.
    Solution,
    /// There is no further solution.
    Exhausted,
    /// The budget is spent. Run again to resume.
    Paused,
}

/// What the search has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Guesses.
    pub decisions: u64,
    /// Conflicts.
    pub conflicts: u64,
    /// Forced literals.
    pub propagations: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Searching,
    AtSolution,
    Exhausted,
}

/// A search for the assignments that satisfy some clauses and a propagator.
pub struct Engine<P> {
    propagator: P,
    strategy: Strategy,
    state: State,
    trail: Trail,
    /// The number of the trail's literals that have been propagated.
    head: usize,
    /// Learnt facts that are on the trail above level 0, in its order. Each undoing puts them back.
    late_facts: Vec<Lit>,
    clauses: Clauses,
    analysis: Analysis,
    order: Order,
    schedule: Schedule,
    counts: Counts,
    /// The work that this run may still put into reasons for an observer.
    allowance: u64,
}

impl<P: Propagator> Engine<P> {
    /// A search over the variables 1 to `vars`.
    pub fn new(vars: usize, propagator: P, strategy: Strategy) -> Self {
        Self {
            propagator,
            strategy,
            state: State::Searching,
            trail: Trail::new(vars),
            head: 1,
            late_facts: Vec::new(),
            clauses: Clauses::default(),
            analysis: Analysis::default(),
            order: Order::new(),
            schedule: Schedule::new(),
            counts: Counts::default(),
            allowance: 0,
        }
    }

    /// Requires that one of these literals holds. Call it before the first [`run`](Self::run).
    pub fn add_clause(&mut self, lits: &[Lit]) {
        debug_assert_eq!(self.head, 1, "the search has begun");
        if lits.iter().any(|&lit| self.trail.is_true(lit)) {
            return;
        }
        let open = &mut self.analysis.learnt;
        open.clear();
        for &lit in lits {
            if !self.trail.is_false(lit) && !open.contains(&lit) {
                open.push(lit);
            }
        }
        match open[..] {
            [] => self.state = State::Exhausted,
            [only] => self.trail.push(only, Cause::Choice),
            _ => drop(self.clauses.add(open, PERMANENT, &self.trail)),
        }
    }

    /// The current assignment.
    pub fn trail(&self) -> &Trail {
        &self.trail
    }

    /// The propagator.
    pub fn propagator(&self) -> &P {
        &self.propagator
    }

    /// The same search with its propagator wrapped, for instance in one that checks its reasons.
    pub fn wrap<Q>(self, wrapper: impl FnOnce(P) -> Q) -> Engine<Q> {
        Engine {
            propagator: wrapper(self.propagator),
            strategy: self.strategy,
            state: self.state,
            trail: self.trail,
            head: self.head,
            late_facts: self.late_facts,
            clauses: self.clauses,
            analysis: self.analysis,
            order: self.order,
            schedule: self.schedule,
            counts: self.counts,
            allowance: self.allowance,
        }
    }

    /// What the search has done.
    pub fn counts(&self) -> Counts {
        self.counts
    }

    /// The units of work done. A unit takes a few nanoseconds.
    pub fn work(&self) -> u64 {
        self.trail.work
    }

    /// Searches on for about `budget` units of work. How the work is sliced has no effect on the search.
    pub fn run<O: Observer<P>>(&mut self, budget: u64, observer: &mut O) -> Outcome {
        let limit = self.trail.work.saturating_add(budget.max(1));
        if O::ASKS_WHY {
            self.allowance = budget.max(1);
        }
        if self.state == State::AtSolution {
            self.state = State::Searching;
            self.leave_solution(observer);
        }
        while self.state == State::Searching {
            if self.trail.work >= limit || (O::ASKS_WHY && self.allowance == 0) {
                return Outcome::Paused;
            }
            match self.propagate(observer) {
                Err(_) => self.resolve_conflict(observer),
                Ok(false) => {}
                Ok(true) if self.trail.is_complete() => {
                    self.state = State::AtSolution;
                    return Outcome::Solution;
                }
                Ok(true) => self.advance(observer),
            }
        }
        Outcome::Exhausted
    }

    /// One round of cheap propagation and then costly. Returns whether that was the fixpoint.
    fn propagate<O: Observer<P>>(&mut self, observer: &mut O) -> Result<bool, Conflict> {
        while let Some(&lit) = self.trail.lits.get(self.head) {
            if O::ASKS_WHY && self.allowance == 0 {
                return Ok(false);
            }
            self.report_forced(self.head, observer);
            self.head += 1;
            self.trail.spend(WORK_PER_LITERAL);
            self.propagator.assigned(lit, &mut self.trail)?;
            self.clauses.propagate(!lit, &mut self.trail)?;
        }
        self.propagator.settle(&mut self.trail)?;
        Ok(self.head == self.trail.lits.len())
    }

    #[inline]
    fn report_forced<O: Observer<P>>(&mut self, position: usize, observer: &mut O) {
        if self.trail.decisions.last() != Some(&(position as u32)) {
            self.counts.propagations += 1;
            if O::ASKS_WHY {
                self.report_reason(self.trail.lits[position], observer);
            }
            observer.see(Event::Propagate(self.trail.lits[position]), &self.propagator, &self.trail);
        }
    }

    fn report_reason<O: Observer<P>>(&mut self, lit: Lit, observer: &mut O) {
        let source = self.trail.assignments[lit.var()].cause.source();
        let mut reasons =
            Reasons { trail: &mut self.trail, clauses: &mut self.clauses, propagator: &mut self.propagator };
        let (premises, work) = self.analysis.premises(lit, &mut reasons);
        self.allowance = self.allowance.saturating_sub(work);
        observer.see(Event::Because { lit, source, premises }, &self.propagator, &self.trail);
    }

    /// At a fixpoint: restarts, tidies up or decides.
    fn advance<O: Observer<P>>(&mut self, observer: &mut O) {
        let suggestion = match self.strategy {
            Strategy::Classic => self.propagator.most_constrained(&mut self.trail),
            Strategy::Learning => {
                let crowded = self.schedule.wants_reduction(self.clauses.deletable, self.clauses.size());
                if crowded && self.trail.level() == 0 {
                    return self.reduce();
                }
                if self.schedule.take_restart(self.trail.level()) || crowded || self.analysis.stored.len() > WORD_LIMIT
                {
                    return self.restart(observer);
                }
                if self.propagator.explore(&mut self.trail) {
                    return;
                }
                self.propagator.urgent(&self.trail)
            }
        };
        let lit = suggestion.unwrap_or_else(|| self.order.pick(&self.trail, &self.propagator));
        observer.see(Event::Decide(lit), &self.propagator, &self.trail);
        self.counts.decisions += 1;
        self.trail.decide(lit);
    }

    fn restart<O: Observer<P>>(&mut self, observer: &mut O) {
        if self.trail.level() > 0 {
            observer.see(Event::Restart, &self.propagator, &self.trail);
            self.undo_above(0);
        }
        self.propagator.restarted(&self.trail);
        // Nothing reads the reasons of level 0, so they may dangle.
        self.analysis.stored.clear();
    }

    fn reduce(&mut self) {
        if self.clauses.reduce(&mut self.trail).is_err() {
            self.state = State::Exhausted;
        }
        self.schedule.reduced(self.clauses.size());
    }

    fn resolve_conflict<O: Observer<P>>(&mut self, observer: &mut O) {
        for position in self.head..self.trail.lits.len() {
            self.report_forced(position, observer);
        }
        self.counts.conflicts += 1;
        let learning = self.strategy == Strategy::Learning && self.trail.level() > 0;
        let mut reasons =
            Reasons { trail: &mut self.trail, clauses: &mut self.clauses, propagator: &mut self.propagator };
        let mut level = 0;
        if learning || O::LISTENS {
            let work = reasons.trail.work;
            level = self.analysis.read_conflict(&mut reasons);
            if !learning {
                // Being watched does not change the count.
                reasons.trail.work = work;
            }
            if O::ASKS_WHY {
                let ((lit, cause), premises) = (reasons.trail.conflict, &self.analysis.clash[1..]);
                let because = Event::Because { lit, source: cause.source(), premises };
                observer.see(because, reasons.propagator, reasons.trail);
            }
            observer.see(Event::Conflict(&self.analysis.clash), reasons.propagator, reasons.trail);
        }
        if !learning {
            return self.flip_last_decision(observer);
        }
        if level == 0 {
            self.state = State::Exhausted;
            return;
        }
        self.order.prepare(reasons.trail);
        let (glue, target) = self.analysis.learn(level, &mut reasons, &mut self.order);
        self.order.decay();
        self.schedule.count_conflict();
        let target = self.schedule.shorten_jump(level, target, &self.trail);
        self.assert_learnt(glue, target, observer);
    }

    /// Rules out the solution on the trail: its decisions, which force all the rest, may not all hold again.
    fn leave_solution<O: Observer<P>>(&mut self, observer: &mut O) {
        if self.strategy == Strategy::Classic || self.trail.level() == 0 {
            return self.flip_last_decision(observer);
        }
        self.analysis.learnt.clear();
        self.analysis.learnt.extend(self.trail.decisions.iter().rev().map(|&at| !self.trail.lits[at as usize]));
        self.assert_learnt(PERMANENT, self.trail.level() - 1, observer);
    }

    fn assert_learnt<O: Observer<P>>(&mut self, glue: u32, level: usize, observer: &mut O) {
        observer.see(Event::Learn(&self.analysis.learnt), &self.propagator, &self.trail);
        observer.see(Event::Backjump(level), &self.propagator, &self.trail);
        self.undo_above(level);
        let learnt = &self.analysis.learnt;
        if learnt.len() > 1 {
            let cause = self.clauses.add(learnt, glue, &self.trail);
            self.trail.push(learnt[0], cause);
        } else {
            self.trail.push_fact(learnt[0]);
            self.late_facts.extend((level > 0).then_some(learnt[0]));
        }
    }

    fn flip_last_decision<O: Observer<P>>(&mut self, observer: &mut O) {
        let Some(&position) = self.trail.decisions.last() else {
            self.state = State::Exhausted;
            return;
        };
        let (decision, level) = (self.trail.lits[position as usize], self.trail.level() - 1);
        observer.see(Event::Backjump(level), &self.propagator, &self.trail);
        self.undo_above(level);
        self.trail.push(!decision, Cause::Flip);
    }

    fn undo_above(&mut self, level: usize) {
        let length = self.trail.decisions[level] as usize;
        self.propagator.undo(length, &self.trail.lits[length..self.head]);
        self.order.prepare(&self.trail);
        for &lit in &self.trail.lits[length..] {
            self.order.restore(lit);
        }
        let kept = self.late_facts.partition_point(|&fact| self.trail.position(fact) < length);
        self.trail.undo_above(level);
        self.head = length;
        self.late_facts[kept..].iter().for_each(|&fact| self.trail.push_fact(fact));
        if level == 0 {
            self.late_facts.clear();
        }
    }
}
