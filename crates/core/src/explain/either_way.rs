//! Tier 4's `either-way`: what follows from every value of one site, or from every shape of one island.

use super::chain::{self, Ending};
use super::deducer::{Deducer, distance};
use super::reasoner::{Reason, Why};
use super::{Advance, Branch, Rule, runs};
use crate::{Bounds, Cell, Clue, Fact};

enum Split {
    Site(usize),
    Island(Cell),
}

/// One round, which looks for one step.
pub(super) struct EitherWay {
    /// What is left to try, the next last.
    queue: Vec<Split>,
    trial: Option<Trial>,
}

/// A split whose cases are being followed.
struct Trial {
    reason: Reason,
    why: Why,
    cases: Vec<Vec<Fact>>,
    followed: usize,
    /// What holds in every case so far that has not failed, by site.
    common: Option<Vec<Fact>>,
    /// The chains written down so far, once all cases have been followed.
    branches: Vec<Branch>,
}

impl EitherWay {
    pub fn begin(deducer: &mut Deducer, near: Cell) -> Self {
        let mut clues: Vec<Cell> = deducer.puzzle().clues().map(|(cell, _)| cell).collect();
        clues.sort_by_key(|&cell| distance(cell, near));
        let sites = deducer.open_sites(near).into_iter().map(Split::Site);
        Self { queue: sites.chain(clues.into_iter().map(Split::Island)).rev().collect(), trial: None }
    }

    /// Follows one case.
    pub fn advance(&mut self, deducer: &mut Deducer) -> Advance {
        let Some(mut trial) = self.trial.take() else {
            let Some(split) = self.queue.pop() else { return Advance::Exhausted };
            self.trial = Some(Trial::new(deducer, split));
            return Advance::Working;
        };
        let promising = if trial.followed < trial.cases.len() {
            trial.follow_next(deducer)
        } else if let Some(goal) = trial.goal(deducer) {
            let Some(case) = trial.cases.get(trial.branches.len()) else {
                let step = chain::conclude(deducer, Rule::EitherWay, trial.reason, trial.why, trial.branches, goal);
                return Advance::Step(Box::new(step));
            };
            let branch = |chain| Branch { suppose: case.clone(), chain: runs::merge(chain) };
            chain::record(deducer, case, Some(goal), |_| None)
                .map(branch)
                .map(|branch| trial.branches.push(branch))
                .is_some()
        } else {
            false
        };
        self.trial = promising.then_some(trial);
        Advance::Working
    }
}

impl Trial {
    fn new(deducer: &mut Deducer, split: Split) -> Self {
        let mut why = Why::default();
        let (reason, cases) = match split {
            Split::Site(site) => {
                let [at, end_at] = deducer.ends(site);
                why.focus.extend([at, end_at]);
                let Bounds { min, max } = deducer.bounds(site);
                let cases = (min..=max).map(|value| vec![Fact { site, bounds: Bounds::exactly(value) }]);
                let reason =
                    if at == end_at { Reason::EitherWayCell { at } } else { Reason::EitherWayLink { at, end_at } };
                (reason, cases.collect())
            }
            Split::Island(at) => {
                let cases = deducer.game().cases(at, &mut why);
                let clue = deducer.puzzle().clue(at).and_then(Clue::number).unwrap_or(0);
                (Reason::EitherWayIsland { clue, at, ways: cases.len() }, cases)
            }
        };
        deducer.add_work(20);
        Self { reason, why, cases, followed: 0, common: None, branches: Vec::new() }
    }

    /// Returns whether the cases may still agree on something.
    fn follow_next(&mut self, deducer: &mut Deducer) -> bool {
        let root = deducer.trail().len();
        let failed = matches!(chain::follow(deducer, &self.cases[self.followed], usize::MAX), Ending::Contradiction(_));
        self.followed += 1;
        if !failed {
            for Fact { site, bounds } in self.common.get_or_insert_with(|| deducer.facts_since(root)) {
                let here = deducer.bounds(*site);
                *bounds = Bounds::new(bounds.min.min(here.min), bounds.max.max(here.max));
            }
        }
        deducer.rewind(root);
        if let Some(common) = &mut self.common {
            common.retain(|fact| fact.bounds != deducer.bounds(fact.site));
        }
        // A single value that fails is a matter for `what-if`.
        let allowed = !failed || matches!(self.reason, Reason::EitherWayIsland { .. });
        allowed && self.common.as_ref().is_none_or(|common| !common.is_empty())
    }

    /// The common fact nearest to the split. If every case fails, any fact will do.
    fn goal(&self, deducer: &Deducer) -> Option<Fact> {
        let centre = *self.why.focus.first()?;
        let facts = self.common.as_ref().or(self.cases.first())?;
        facts.iter().copied().min_by_key(|fact| distance(deducer.ends(fact.site)[0], centre))
    }
}
