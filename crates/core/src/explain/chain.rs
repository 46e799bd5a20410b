//! Following a supposition in pencil, and writing down where it leads.

use super::deducer::{Deducer, Found};
use super::reasoner::{Fault, Reason, Why};
use super::{Branch, Rule, Step, runs};
use crate::{Bounds, Fact};

/// The work after which a supposition is given up, so that one call never takes long.
const FOLLOW_WORK: u64 = 2_000_000;
/// The same, when its steps are being written down.
pub(super) const RECORD_WORK: u64 = 10 * FOLLOW_WORK;

/// That an open site takes its least value, or its greatest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Supposition {
    pub site: usize,
    pub is_greatest: bool,
}

impl Supposition {
    pub fn both(site: usize) -> [Self; 2] {
        [false, true].map(|is_greatest| Self { site, is_greatest })
    }

    pub fn fact(self, deducer: &Deducer) -> Fact {
        let Bounds { min, max } = deducer.bounds(self.site);
        Fact { site: self.site, bounds: Bounds::exactly(if self.is_greatest { max } else { min }) }
    }

    /// What holds if the supposition is false. The site must be open.
    pub fn opposite(self, deducer: &Deducer) -> Fact {
        let Bounds { min, max } = deducer.bounds(self.site);
        let bounds = if self.is_greatest { Bounds::new(min, max - 1) } else { Bounds::new(min + 1, max) };
        Fact { site: self.site, bounds }
    }

    /// Its place in a list that has both suppositions of each site.
    pub fn index(self) -> usize {
        2 * self.site + usize::from(self.is_greatest)
    }

    /// Puts the opposite on the board, as the `what-if` step of a chain that ends in a contradiction.
    pub fn refute(self, deducer: &mut Deducer, chain: Vec<Step>) -> Step {
        let (supposed, fact, chain) = (self.fact(deducer), self.opposite(deducer), runs::merge(chain));
        let fault = chain.last().map_or(Fault::WrongTotal, |last| Fault::of(&last.reason));
        let reason = deducer.game().what_if(supposed.bounds.min, fact.bounds, chain.len(), fault.into());
        let why = Why { focus: deducer.ends(self.site).to_vec(), ..Why::default() };
        conclude(deducer, Rule::WhatIf, reason, why, vec![Branch { suppose: vec![supposed], chain }], fact)
    }
}

/// Where a supposition led.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    /// To a contradiction, in this many steps.
    Contradiction(usize),
    /// Nowhere, with the work that a supposition may take.
    Nothing,
    /// It had not ended after the steps allowed.
    CutShort,
}

/// Supposes some facts and applies at most `most` rules, building no steps. The caller rewinds.
pub(super) fn follow(deducer: &mut Deducer, suppose: &[Fact], most: usize) -> Ending {
    let limit = deducer.work() + FOLLOW_WORK;
    if !suppose.iter().all(|&fact| deducer.narrow(fact)) {
        return Ending::Nothing;
    }
    for steps in 1..=most {
        match deducer.find(None, limit) {
            Found::Rule(rule) if !deducer.apply(rule) => return Ending::Contradiction(steps),
            Found::Rule(_) if deducer.work() < limit => {}
            _ => return Ending::Nothing,
        }
    }
    Ending::CutShort
}

/// The steps that lead from a supposition to a contradiction or else to `goal`, easiest rule first, if they reach one.
/// Where no rule applies, `further` may put a step on the board. The board is left as it was.
pub(super) fn record(
    deducer: &mut Deducer,
    suppose: &[Fact],
    goal: Option<Fact>,
    mut further: impl FnMut(&mut Deducer) -> Option<Step>,
) -> Option<Vec<Step>> {
    let (root, limit) = (deducer.trail().len(), deducer.work() + RECORD_WORK);
    let near = deducer.ends(suppose.first()?.site)[0];
    let mut steps: Vec<Step> = Vec::new();
    let mut going = suppose.iter().all(|&fact| deducer.narrow(fact));
    let mut needed = None;
    while going && needed.is_none() {
        if steps.last().is_some_and(Step::is_contradiction) {
            needed = Some(Vec::new());
        } else if let Some(goal) = goal.filter(|goal| goal.bounds.contains(deducer.bounds(goal.site))) {
            needed = Some(vec![goal.site]);
        } else {
            let step = match deducer.find(Some(near), limit) {
                Found::Rule(rule) => Some(deducer.take_step(rule)),
                Found::Nothing => further(deducer),
                Found::Paused => None,
            };
            going = step.is_some() && deducer.work() < limit;
            steps.extend(step);
        }
    }
    deducer.rewind(root);
    Some(runs::trim(steps, &needed?))
}

/// The tier 4 step that draws a conclusion from branches. It rests on whatever they take from the board.
pub(super) fn conclude(
    deducer: &mut Deducer,
    rule: Rule,
    reason: Reason,
    mut why: Why,
    branches: Vec<Branch>,
    fact: Fact,
) -> Step {
    for branch in &branches {
        why.marks.extend(branch.suppose.iter().map(|fact| fact.site));
        for step in &branch.chain {
            why.marks.extend(step.marks.iter().copied().chain(step.sets.iter().map(|fact| fact.site)));
        }
    }
    Step { branches, ..deducer.conclude(rule, reason, why, fact) }
}
