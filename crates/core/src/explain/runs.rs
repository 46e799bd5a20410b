//! Telling steps as a person would: each right after what it rests on, and a run of one idea as one move.

use super::deducer::distance;
use super::reasoner::Reason;
use super::{Rule, Step};
use crate::Cell;

/// Cells this close are seen as one passage.
const PASSAGE: usize = 2;

/// Whether a step uses a mark that an earlier one makes.
pub(super) fn rests_on(step: &Step, earlier: &Step) -> bool {
    earlier.sets.iter().any(|fact| step.marks.binary_search(&fact.site).is_ok())
}

/// Keeps the steps, and the facts of each, that lead to the last step's contradiction or to these sites.
pub(crate) fn trim(mut steps: Vec<Step>, goals: &[usize]) -> Vec<Step> {
    let mut needed: std::collections::BTreeSet<usize> = goals.iter().copied().collect();
    steps.reverse();
    steps.retain_mut(|step| {
        let keep = step.is_contradiction() || step.sets.iter().any(|fact| needed.contains(&fact.site));
        if keep {
            step.keep_facts(|fact| needed.contains(&fact.site));
            needed.extend(&step.marks);
        }
        keep
    });
    steps.reverse();
    steps
}

/// The indices of some steps in the order of telling: one thread is finished before the next, and runs come together.
pub(super) fn order(steps: &[Step]) -> Vec<usize> {
    let (mut told, mut order) = (vec![false; steps.len()], Vec::new());
    // Each entry is a step, and whether what it rests on has been told.
    let mut stack: Vec<(usize, bool)> = (0..steps.len()).map(|at| (at, false)).collect();
    while let Some((at, is_ready)) = stack.pop() {
        if is_ready {
            order.push(at);
        } else if !std::mem::replace(&mut told[at], true) {
            let mut grounds: Vec<usize> = (0..at).filter(|&earlier| rests_on(&steps[at], &steps[earlier])).collect();
            grounds.sort_by_key(|&earlier| joint(&steps[earlier], &steps[at]).is_some());
            stack.push((at, true));
            stack.extend(grounds.into_iter().rev().map(|earlier| (earlier, false)));
        }
    }
    order
}

/// Makes one step of each run.
pub(crate) fn merge(steps: Vec<Step>) -> Vec<Step> {
    let mut merged: Vec<Step> = Vec::new();
    for step in steps {
        match merged.last_mut().and_then(|last| Some((joint(last, &step)?, last))) {
            Some(((rule, reason), last)) => last.absorb(step, rule, reason),
            None => merged.push(step),
        }
    }
    merged
}

/// The rule and the reason of two steps in a row, if a person sees them as one move.
pub(super) fn joint(first: &Step, next: &Step) -> Option<(Rule, Reason)> {
    use Reason::*;
    let within = |reach: usize| {
        let is_close = |cell: Cell| first.claims.iter().any(|claim| distance(claim.ends[0], cell) <= reach);
        next.claims.iter().any(|claim| is_close(claim.ends[0]))
    };
    let goes_on = || first.claims.iter().any(|claim| next.focus.contains(&claim.ends[0]));
    Some(match (&first.reason, &next.reason) {
        (&(IslandExit { clue, at, .. } | IslandExits { clue, at }), &IslandExit { at: same, .. }) if at == same => {
            (Rule::IslandExit, IslandExits { clue, at })
        }
        (
            &(IslandExit { clue, at, .. }
            | IslandExits { clue, at }
            | IslandBottleneck { clue, at, .. }
            | IslandPassage { clue, at }),
            &(IslandExit { at: same, .. } | IslandBottleneck { at: same, .. }),
        ) if at == same => (Rule::IslandBottleneck, IslandPassage { clue, at }),
        (&(StrayExit { at } | StrayExits { at }), StrayExit { .. }) if goes_on() => {
            (Rule::StrayExit, StrayExits { at })
        }
        (
            &(StrayExit { at } | StrayExits { at } | StrayBottleneck { at }),
            StrayExit { .. } | StrayBottleneck { .. },
        ) if next.focus.contains(&at) || goes_on() => (Rule::StrayBottleneck, StrayBottleneck { at }),
        (&(SeaExit { at } | SeaExits { at }), SeaExit { .. }) if goes_on() => (Rule::SeaExit, SeaExits { at }),
        (
            SeaExit { .. } | SeaExits { .. } | SeaBottleneck { .. } | SeaPassage,
            SeaExit { .. } | SeaBottleneck { .. },
        ) if within(PASSAGE) => (Rule::SeaBottleneck, SeaPassage),
        (&BetweenIslands { at: one, other_at: two }, &BetweenIslands { at, other_at }) => (
            Rule::BetweenIslands,
            BetweenSeveral { at: [one, two].into_iter().find(|own| [at, other_at].contains(own))? },
        ),
        (&BetweenSeveral { at: own }, &BetweenIslands { at, other_at }) if [at, other_at].contains(&own) => {
            (Rule::BetweenIslands, first.reason.clone())
        }
        (OutOfReach, OutOfReach) if within(PASSAGE) => (Rule::OutOfReach, OutOfReach),
        (one @ (PoolRescueRoute { .. } | IslandComplete { .. } | StretchedToLand { .. }), other) if one == other => {
            (first.rule, one.clone())
        }
        _ => return None,
    })
}
