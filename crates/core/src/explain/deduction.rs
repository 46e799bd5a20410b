//! Running tiers 1 to 3 without building steps, for the generators.

use super::deducer::{Deducer, Found};
use super::{Rule, RuleSet};
use crate::{Fact, Position, Puzzle};

/// How far tiers 1 to 3 get on a puzzle; see [`deduce`].
pub(crate) struct Deduction {
    pub position: Position,
    /// The number of steps of each tier, tier 1 first.
    pub steps: [usize; 3],
    pub work: u64,
}

/// Applies the rules up to a tier, at most 3, until none applies or one finds a contradiction.
pub(crate) fn deduce(puzzle: &Puzzle, tier: u8) -> Deduction {
    let mut deducer = Deducer::new(puzzle, RuleSet::ALL);
    deducer.limit_to(tier);
    deducer.skip(Rule::LostBlock);
    finish(deducer)
}

/// As [`deduce`] without some rules, from a position in which no rule applied until the clues or marks at some sites
/// changed.
pub(crate) fn deduce_around(
    puzzle: &Puzzle,
    tier: u8,
    skipped: &[Rule],
    position: &Position,
    changed: &[usize],
) -> Deduction {
    let mut deducer = Deducer::new(puzzle, RuleSet::ALL);
    deducer.limit_to(tier);
    deducer.skip(Rule::LostBlock);
    skipped.iter().for_each(|&rule| deducer.skip(rule));
    for (site, &bounds) in position.sites().iter().enumerate() {
        deducer.narrow(Fact { site, bounds });
    }
    deducer.look_only_around(changed);
    finish(deducer)
}

fn finish(mut deducer: Deducer) -> Deduction {
    let mut steps = [0; 3];
    while let Found::Rule(rule) = deducer.find(None, u64::MAX) {
        steps[usize::from(rule.tier() - 1)] += 1;
        if !deducer.apply(rule) {
            break;
        }
    }
    Deduction { position: deducer.position().clone(), steps, work: deducer.work() }
}
