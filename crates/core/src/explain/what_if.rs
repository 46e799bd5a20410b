//! Tier 4's `what-if`: finding a supposition that fails quickly.
//!
//! Suppositions are tried nearest first: briefly, then in full, and last those that led nowhere before and have seen
//! no change close by. After the first that fails, a few more are tried in the hope of a shorter chain.

use super::chain::{self, Ending};
use super::deducer::{Deducer, distance};
use super::oracle::Oracle;
use super::reasoner::Why;
use super::{Advance, Branch, Rule};
use crate::{Bounds, Cell, Fact};

/// The steps allowed in a brief try.
const BRIEF: usize = 12;
/// How many more suppositions are tried after the first that fails. A chain that is written down counts as several.
const PATIENCE: usize = 40;
const RECORDING_COST: usize = 6;
/// A chain this short is taken at once.
const SHORT: usize = 3;
/// A change within this distance makes a supposition worth another early try.
const CLOSE: usize = 2;

/// That an open site takes its least value, or its greatest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Supposition {
    pub site: usize,
    is_greatest: bool,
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
    fn index(self) -> usize {
        2 * self.site + usize::from(self.is_greatest)
    }
}

#[derive(Default)]
pub(super) struct WhatIf {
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
    best: Option<Best>,
}

struct Best {
    supposition: Supposition,
    branch: Branch,
    /// The steps that it took before trimming.
    steps: usize,
    patience: usize,
}

impl WhatIf {
    /// Starts a round. A supposition that holds in a known solution cannot fail, and is left out.
    pub fn begin(&mut self, deducer: &mut Deducer, oracle: &Oracle, near: Cell) {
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
        self.queue.extend(fresh.iter().map(|&one| (one, BRIEF)));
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

    /// Tries one supposition.
    pub fn advance(&mut self, deducer: &mut Deducer) -> Advance {
        let content = self.best.as_ref().is_some_and(|best| best.patience == 0 || best.branch.chain.len() <= SHORT);
        match self.queue.pop().filter(|_| !content) {
            Some((supposition, _)) if self.fruitless[supposition.index()] == self.round => {}
            Some((supposition, most)) => self.attempt(deducer, supposition, most),
            None => {
                let Some(Best { supposition, branch, .. }) = self.best.take() else { return Advance::Exhausted };
                let why = Why { focus: deducer.ends(supposition.site).to_vec(), ..Why::default() };
                let (supposed, fact) = (supposition.fact(deducer), supposition.opposite(deducer));
                let reason = deducer.game().what_if(supposed.bounds.min, fact.bounds, branch.chain.len());
                let step = chain::conclude(deducer, Rule::WhatIf, reason, why, vec![branch], fact);
                return Advance::Step(Box::new(step));
            }
        }
        Advance::Working
    }

    fn attempt(&mut self, deducer: &mut Deducer, supposition: Supposition, mut most: usize) {
        if let Some(best) = &mut self.best {
            best.patience -= 1;
            most = most.min(best.steps);
        }
        let (root, fact) = (deducer.trail().len(), supposition.fact(deducer));
        let ending = chain::follow(deducer, &[fact], most);
        let implied = if ending == Ending::Nothing { deducer.facts_since(root) } else { Vec::new() };
        deducer.rewind(root);
        // Whatever follows from a supposition that leads nowhere leads nowhere too.
        for fact in implied {
            for other in Supposition::both(fact.site).into_iter().filter(|other| other.fact(deducer) == fact) {
                self.fruitless[other.index()] = self.round;
            }
        }
        let Ending::Contradiction(steps) = ending else { return };
        let Some(branch) = chain::record(deducer, &[fact], None) else { return };
        self.queue.retain(|(other, _)| *other != supposition);
        let patience = self.best.as_ref().map_or(PATIENCE, |best| best.patience.saturating_sub(RECORDING_COST));
        match &mut self.best {
            Some(best) if best.branch.chain.len() <= branch.chain.len() => best.patience = patience,
            best => *best = Some(Best { supposition, branch, steps, patience }),
        }
    }
}
