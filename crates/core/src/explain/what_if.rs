//! Tier 4's `what-if`: finding the supposition that fails in the lightest way.
//!
//! Suppositions are tried nearest first: briefly, then in full, and last those that led nowhere before and have seen
//! no change close by. After the first that fails, a few more are tried in the hope of a lighter chain, and many more
//! while the best is heavy. So a long chain gives way to one that starts at a fact which it proves on the way.

use super::chain::{self, Ending, Supposition};
use super::deducer::{Deducer, distance};
use super::oracle::Oracle;
use super::step::LIGHT;
use super::{Advance, Step, lighten};
use crate::Cell;

/// The steps allowed in a brief try. For a reader it keeps to tiers 1 and 2, whose links are the easiest to check.
const BRIEF: usize = 20;
/// How many more suppositions are tried after the first that fails. A chain that is written down counts as several.
const PATIENCE: usize = 40;
const RECORDING_COST: usize = 6;
/// A chain of this effort is taken at once.
const SHORT: usize = 3;
/// A change within this distance makes a supposition worth another early try.
const CLOSE: usize = 2;
/// The work spent on looking for a lighter step, when the best so far is light and when it is heavy.
const SOME_WORK: u64 = 300_000;
const MUCH_WORK: u64 = 20_000_000;
/// A chain that is this many times as heavy as the best is not worth pruning.
const HOPELESS: usize = 2;

#[derive(Default)]
pub(super) struct WhatIf {
    /// Whether the first chain that is not heavy will do.
    pub is_hasty: bool,
    /// Whether to rule a bridge out only when none can be drawn.
    pub wants_bridge: bool,
    /// How many rounds in a row have ended on a heavy chain. Each halves the work spent on the next.
    setbacks: u32,
    /// The number of rounds begun. A round looks for one step.
    round: usize,
    /// For each supposition, the last round in which it led nowhere, or 0.
    fruitless: Vec<usize>,
    /// For each cell, the first round after the last change close to it.
    changed: Vec<usize>,
    /// How much of the trail `changed` has taken in.
    seen: usize,
    /// What is left to try, the next last, with the steps allowed.
    queue: Vec<(Supposition, usize)>,
    /// The suppositions that have failed, and whose chains have yet to be lightened.
    failures: Vec<Failure>,
    best: Option<Failure>,
    /// The effort to beat: that of `best`, or of the step that an easier rule offers, less the supposition's own.
    bar: Option<usize>,
    /// The work done when there first was a bar, and how many more suppositions deserve a try.
    since: u64,
    patience: usize,
    has_lightened: bool,
}

#[derive(Clone)]
struct Failure {
    supposition: Supposition,
    chain: Vec<Step>,
    effort: usize,
    /// The steps that it took before trimming.
    steps: usize,
}

impl WhatIf {
    /// Starts a round, which must beat the `rival` if there is one. A supposition that holds in a known solution
    /// cannot fail, and is left out.
    pub fn begin(&mut self, deducer: &mut Deducer, oracle: &Oracle, near: Cell, rival: Option<&Step>) {
        self.round += 1;
        self.note_changes(deducer);
        let sites = deducer.open_sites(near).into_iter().rev();
        let doubtful = sites.flat_map(Supposition::both).filter(|one| !oracle.has_seen(one.fact(deducer)));
        let (fresh, stale): (Vec<_>, Vec<_>) = doubtful.partition(|one| {
            let changed = |cell: Cell| deducer.puzzle().index(cell).map_or(0, |cell| self.changed[cell]);
            let fruitless = self.fruitless[one.index()];
            fruitless == 0 || deducer.ends(one.site).into_iter().any(|cell| changed(cell) > fruitless)
        });
        self.queue.clear();
        self.queue.extend(stale.iter().chain(&fresh).map(|&one| (one, usize::MAX)));
        let stale = stale.iter().filter(|_| !self.is_hasty);
        self.queue.extend(stale.chain(&fresh).map(|&one| (one, BRIEF)));
        if self.wants_bridge {
            self.queue.sort_by_key(|&(one, most)| (most == BRIEF, !one.is_greatest));
        }
        self.failures.clear();
        (self.bar, self.since) = (rival.map(|step| step.effort() - 1), deducer.work());
        (self.patience, self.has_lightened) = (PATIENCE, false);
    }

    fn note_changes(&mut self, deducer: &Deducer) {
        let puzzle = deducer.puzzle();
        self.fruitless.resize(2 * deducer.position().sites().len(), 0);
        self.changed.resize(puzzle.area(), 0);
        for centre in deducer.trail()[self.seen..].iter().flat_map(|&site| deducer.ends(site)) {
            let around = |middle: usize| middle.saturating_sub(CLOSE)..=middle + CLOSE;
            let square = around(centre.row).flat_map(|row| around(centre.col).map(move |col| Cell::new(row, col)));
            for cell in square.filter(|&cell| distance(cell, centre) <= CLOSE + 1).filter_map(|cell| puzzle.index(cell))
            {
                self.changed[cell] = self.round;
            }
        }
        self.seen = deducer.trail().len();
    }

    /// Tries one supposition, or lightens one chain.
    pub fn advance(&mut self, deducer: &mut Deducer) -> Advance {
        let (bar, spent) = (self.bar.unwrap_or(usize::MAX), deducer.work() - self.since);
        let is_heavy = bar >= LIGHT && !self.is_hasty;
        let allowed = if is_heavy { MUCH_WORK >> self.setbacks.min(3) } else { SOME_WORK };
        let enough = if self.is_hasty { LIGHT } else { SHORT };
        let is_keen = self.bar.is_none() || bar > enough && (is_heavy || self.patience > 0) && spent < allowed;
        if is_keen && let Some((supposition, most)) = self.queue.pop() {
            if self.fruitless[supposition.index()] != self.round {
                let known = self.best.as_ref().filter(|_| !is_heavy).map_or(most, |best| best.steps);
                self.attempt(deducer, supposition, most.min(known), most == BRIEF && !self.is_hasty);
            }
        } else if !self.is_hasty
            && (!self.has_lightened || is_heavy && spent < 2 * allowed)
            && let Some(next) = (0..self.failures.len()).min_by_key(|&at| self.failures[at].effort)
        {
            let failure = self.failures.remove(next);
            self.lighten(deducer, failure);
        } else {
            self.setbacks = if is_heavy { self.setbacks + 1 } else { self.setbacks.saturating_sub(1) };
            let Some(Failure { supposition, chain, .. }) = self.best.take() else { return Advance::Exhausted };
            return Advance::Step(Box::new(supposition.refute(deducer, chain)));
        }
        Advance::Working
    }

    fn attempt(&mut self, deducer: &mut Deducer, supposition: Supposition, most: usize, is_cheap: bool) {
        self.patience = self.patience.saturating_sub(usize::from(self.bar.is_some()));
        let (root, fact) = (deducer.trail().len(), supposition.fact(deducer));
        deducer.keep_to(if is_cheap { 2 } else { 3 });
        let ending = chain::follow(deducer, &[fact], most);
        let implied = if ending == Ending::Nothing && !is_cheap { deducer.facts_since(root) } else { Vec::new() };
        deducer.rewind(root);
        // Whatever follows from a supposition that leads nowhere leads nowhere too.
        for fact in implied {
            for other in Supposition::both(fact.site).into_iter().filter(|other| other.fact(deducer) == fact) {
                self.fruitless[other.index()] = self.round;
            }
        }
        let Ending::Contradiction(steps) = ending else { return };
        let Some(chain) = chain::record(deducer, &[fact], None, |_| None) else { return };
        let has_bridge = self.wants_bridge && !supposition.is_greatest;
        self.queue.retain(|(other, _)| *other != supposition && !(has_bridge && other.is_greatest));
        match self.bar {
            Some(_) => self.patience = self.patience.saturating_sub(RECORDING_COST),
            None => self.since = deducer.work(),
        }
        let failure = Failure { supposition, effort: lighten::effort(&chain), chain, steps };
        self.offer(&failure);
        self.failures.push(failure);
    }

    fn lighten(&mut self, deducer: &mut Deducer, mut failure: Failure) {
        self.has_lightened = true;
        let (fact, most) = (failure.supposition.fact(deducer), HOPELESS * self.bar.unwrap_or(0).min(2 * LIGHT));
        let cheapest = lighten::cheapest(deducer, fact, most.min(failure.effort));
        for chain in [Some(std::mem::take(&mut failure.chain)), cheapest].into_iter().flatten() {
            if lighten::effort(&chain) <= most {
                failure.chain = lighten::prune(deducer, fact, chain);
                failure.effort = lighten::effort(&failure.chain);
                self.offer(&failure);
            }
        }
    }

    fn offer(&mut self, failure: &Failure) {
        if self.bar.is_none_or(|bar| failure.effort < bar) {
            (self.bar, self.best) = (Some(failure.effort), Some(failure.clone()));
        }
    }
}
