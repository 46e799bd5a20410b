//! Following a supposition in pencil, and keeping only the steps that matter.

use super::deducer::{Deducer, Found};
use super::reasoner::{Reason, Why};
use super::{Branch, Rule, Step};
use crate::Fact;

/// The work after which a supposition is given up, so that one call never takes long.
const FOLLOW_WORK: u64 = 2_000_000;
/// The same, when its steps are being written down.
const RECORD_WORK: u64 = 10 * FOLLOW_WORK;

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

/// The chain from a supposition to a contradiction or else to `goal`, if it reaches one. The board is left as it was.
pub(super) fn record(deducer: &mut Deducer, suppose: &[Fact], goal: Option<Fact>) -> Option<Branch> {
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
        } else if let Found::Rule(rule) = deducer.find(Some(near), limit) {
            steps.push(deducer.take_step(rule));
            going = deducer.work() < limit;
        } else {
            going = false;
        }
    }
    deducer.rewind(root);
    Some(Branch { suppose: suppose.to_vec(), chain: trim(steps, &needed?, deducer.position().sites().len()) })
}

/// Keeps the steps, and the facts of each, that lead to the last step's contradiction or to these sites.
fn trim(mut steps: Vec<Step>, goals: &[usize], sites: usize) -> Vec<Step> {
    let mut needed = vec![false; sites];
    goals.iter().for_each(|&site| needed[site] = true);
    steps.reverse();
    steps.retain_mut(|step| {
        let keep = step.is_contradiction() || step.sets.iter().any(|fact| needed[fact.site]);
        if keep {
            step.keep_facts(|fact| needed[fact.site]);
            step.marks.iter().for_each(|&site| needed[site] = true);
        }
        keep
    });
    steps.reverse();
    steps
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
