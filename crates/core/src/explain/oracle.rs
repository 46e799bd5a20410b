//! What the solver knows, and tier 5: the facts that only it can prove.

use super::chain::{self, Supposition};
use super::deducer::Deducer;
use super::reasoner::{Reason, Why};
use super::{Advance, Rule};
use crate::solve::{Options, Solver, Verdict};
use crate::{Cell, Fact};

/// The solver's budget for one call. It is fixed, so that the steps do not depend on the caller's budgets.
const SLICE: u64 = 500_000;
/// How many of the nearest facts are compared by how much follows from them.
const CHOICES: usize = 200;

pub(super) struct Oracle {
    /// The length of the trail that the starting position takes up.
    given: usize,
    /// The search that settles how many solutions there are, until it ends.
    solver: Option<Solver>,
    verdict: Option<Verdict>,
    /// For each site, the values that it has in the solutions found, as a bit set.
    seen: Vec<u8>,
    /// The suppositions that this round has yet to weigh, the next last.
    unweighed: Vec<Supposition>,
    /// How many have been weighed, and the one whose opposite decides the most sites.
    weighed: usize,
    best: Option<(usize, Supposition)>,
    /// The search for a solution in which a supposition holds.
    proof: Option<(Supposition, Solver)>,
}

impl Oracle {
    /// The deducer holds just the starting position.
    pub fn new(deducer: &Deducer) -> Self {
        let (given, seen) = (deducer.trail().len(), vec![0; deducer.position().sites().len()]);
        Self { given, solver: None, verdict: None, seen, unweighed: Vec::new(), weighed: 0, best: None, proof: None }
    }

    /// Whether a solution has been found with a site at this value.
    pub fn has_seen(&self, fact: Fact) -> bool {
        self.seen[fact.site] >> fact.bounds.min & 1 == 1
    }

    pub fn has_several_solutions(&self) -> bool {
        self.verdict == Some(Verdict::Multiple)
    }

    /// Whether the solutions found show that no bound can move.
    pub fn nothing_is_forced(&self, deducer: &Deducer) -> bool {
        let open = (0..self.seen.len()).filter(|&site| deducer.bounds(site).is_open());
        open.flat_map(Supposition::both).all(|one| self.has_seen(one.fact(deducer)))
    }

    /// Spends a slice on the number of solutions, unless it is settled.
    pub fn survey(&mut self, deducer: &mut Deducer) {
        if self.verdict.is_none() {
            let start = || Solver::from_position(deducer.puzzle(), deducer.position(), Options::default());
            let mut solver = self.solver.take().unwrap_or_else(start);
            self.verdict = self.run(&mut solver, deducer);
            self.solver = self.verdict.is_none().then_some(solver);
        }
    }

    fn run(&mut self, solver: &mut Solver, deducer: &mut Deducer) -> Option<Verdict> {
        let before = solver.work();
        let ended = solver.run(SLICE);
        deducer.add_work((solver.work() - before) as usize + self.seen.len());
        let report = solver.report();
        for solution in &report.solutions {
            self.seen.iter_mut().zip(solution.sites()).for_each(|(seen, bounds)| *seen |= 1 << bounds.min);
        }
        ended.then_some(report.verdict)
    }

    /// Starts a round, which looks for one step.
    pub fn begin(&mut self, deducer: &mut Deducer, near: Cell) {
        self.unweighed = deducer.open_sites(near).into_iter().rev().flat_map(Supposition::both).collect();
        (self.weighed, self.best) = (0, None);
    }

    /// Does a slice of work. `Exhausted` means that nothing is forced.
    pub fn advance(&mut self, deducer: &mut Deducer) -> Advance {
        match self.verdict {
            None => self.survey(deducer),
            Some(Verdict::None) => {
                let why = self.why(deducer);
                return Advance::Step(Box::new(deducer.step(Rule::Search, Reason::SearchRefutes, why)));
            }
            Some(verdict) => {
                if let Some((supposition, mut solver)) = self.proof.take() {
                    match self.run(&mut solver, deducer) {
                        None => self.proof = Some((supposition, solver)),
                        Some(Verdict::None) => return self.refute(deducer, supposition),
                        Some(_) => {}
                    }
                } else if let Some(supposition) = self.unweighed.pop() {
                    match verdict {
                        _ if self.has_seen(supposition.fact(deducer)) => {}
                        Verdict::Unique => self.weigh(deducer, supposition),
                        _ => self.challenge(deducer, supposition),
                    }
                } else {
                    return self.best.map_or(Advance::Exhausted, |(_, best)| self.refute(deducer, best));
                }
            }
        }
        Advance::Working
    }

    /// With one solution every fact is proved already, so the step may as well be the one that helps most.
    fn weigh(&mut self, deducer: &mut Deducer, supposition: Supposition) {
        let root = deducer.trail().len();
        chain::follow(deducer, &[supposition.opposite(deducer)], usize::MAX);
        let gain = deducer.trail().len() - root;
        deducer.rewind(root);
        if self.best.is_none_or(|(best, _)| gain > best) {
            self.best = Some((gain, supposition));
        }
        self.weighed += 1;
        if self.weighed == CHOICES {
            self.unweighed.clear();
        }
    }

    fn challenge(&mut self, deducer: &Deducer, supposition: Supposition) {
        let mut position = deducer.position().clone();
        position.set(supposition.fact(deducer));
        let solver = Solver::from_position(deducer.puzzle(), &position, Options::default().first(true));
        self.proof = Some((supposition, solver));
    }

    fn refute(&self, deducer: &mut Deducer, supposition: Supposition) -> Advance {
        let why = Why { focus: deducer.ends(supposition.site).to_vec(), ..self.why(deducer) };
        let fact = supposition.opposite(deducer);
        Advance::Step(Box::new(deducer.conclude(Rule::Search, Reason::SearchProves, why, fact)))
    }

    /// A search rests on the clues and the starting position.
    fn why(&self, deducer: &Deducer) -> Why {
        Why { marks: deducer.trail()[..self.given].to_vec(), ..Why::default() }
    }
}
