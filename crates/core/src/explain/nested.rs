//! The last resort of tier 4: a `what-if` whose chain has short what-ifs of its own.

use super::chain::{self, Ending, Supposition};
use super::deducer::{Deducer, distance};
use super::oracle::Oracle;
use super::{Advance, Step, lighten};
use crate::Cell;

/// The steps allowed to an inner supposition, and how many sites near the latest marks are tried for one.
const INNER_STEPS: usize = 30;
const INNER_SITES: usize = 48;
/// The most inner suppositions that one chain may try to use.
const MOST_INNER: usize = 20;
/// How many chains are compared, and the work after which the round is given up.
const CHOICES: usize = 2;
const ROUND_WORK: u64 = 60_000_000;

/// One round, which looks for one step.
pub(super) struct Nested {
    unweighed: Vec<Supposition>,
    /// The suppositions, each with the number of marks that follow from it. The most telling is tried first.
    weighed: Vec<(usize, Supposition)>,
    chains: Vec<(Supposition, Vec<Step>)>,
    limit: u64,
}

impl Nested {
    pub fn begin(deducer: &mut Deducer, oracle: &Oracle, near: Cell) -> Self {
        let all = deducer.open_sites(near).into_iter().rev().flat_map(Supposition::both);
        let unweighed = all.filter(|one| !oracle.has_seen(one.fact(deducer))).collect();
        Self { unweighed, weighed: Vec::new(), chains: Vec::new(), limit: deducer.work() + ROUND_WORK }
    }

    /// Weighs one supposition, or follows one.
    pub fn advance(&mut self, deducer: &mut Deducer) -> Advance {
        let (root, is_keen) = (deducer.trail().len(), self.chains.len() < CHOICES && deducer.work() < self.limit);
        if is_keen && let Some(supposition) = self.unweighed.pop() {
            // A step is worth as much as follows from it, and likelier the more follows from its supposition.
            let [lost, gained] = [supposition.fact(deducer), supposition.opposite(deducer)].map(|fact| {
                chain::follow(deducer, &[fact], usize::MAX);
                let marks = deducer.trail().len() - root;
                deducer.rewind(root);
                marks
            });
            let worth = lost * gained;
            self.weighed.insert(self.weighed.partition_point(|&(other, _)| other < worth), (worth, supposition));
        } else if is_keen && let Some((_, supposition)) = self.weighed.pop() {
            let mut uses = 0..MOST_INNER;
            let further = |deducer: &mut Deducer| uses.next().and_then(|_| inner_step(deducer, root));
            let chain = chain::record(deducer, &[supposition.fact(deducer)], None, further);
            self.chains.extend(chain.map(|chain| (supposition, chain)));
        } else {
            let lightest = self.chains.drain(..).min_by_key(|(_, chain)| lighten::effort(chain));
            let Some((supposition, chain)) = lightest else { return Advance::Exhausted };
            return Advance::Step(Box::new(supposition.refute(deducer, chain)));
        }
        Advance::Working
    }
}

/// The quickest what-if near the marks made since the trail had the length `outer`.
fn inner_step(deducer: &mut Deducer, outer: usize) -> Option<Step> {
    let marked: Vec<Cell> = deducer.trail()[outer..].iter().rev().map(|&site| deducer.ends(site)[0]).collect();
    let mut sites = deducer.open_sites(*marked.first()?);
    sites.sort_by_cached_key(|&site| marked.iter().map(|&cell| distance(cell, deducer.ends(site)[0])).min());
    deducer.add_work(sites.len() * marked.len());
    let (root, mut most, mut best) = (deducer.trail().len(), INNER_STEPS, None);
    for supposition in sites.into_iter().take(INNER_SITES).flat_map(Supposition::both) {
        if let Ending::Contradiction(steps) = chain::follow(deducer, &[supposition.fact(deducer)], most) {
            (most, best) = (steps - 1, Some(supposition));
        }
        deducer.rewind(root);
    }
    let chain = chain::record(deducer, &[best?.fact(deducer)], None, |_| None)?;
    Some(best?.refute(deducer, chain))
}
