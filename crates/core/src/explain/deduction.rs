//! Running the rules for the generators, mostly without building steps.

use super::deducer::{Deducer, Found};
use super::{Explainer, Rule, RuleSet, Step};
use crate::layout::middle;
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

/// The steps that one technique gives in a position in which no easier one applies: for each open site, one that
/// decides it, if there is one. Tier 4 cannot be aimed, and gives the step nearest to each.
pub(crate) fn conclusions(puzzle: &Puzzle, position: &Position, rule: Rule) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    for site in (0..position.sites().len()).filter(|&site| position.sites()[site].is_open()) {
        let near = middle(puzzle, site);
        let step = if rule.tier() >= 4 {
            Explainer::from_position(puzzle, position, RuleSet::ALL.up_to(3).with(rule, true))
                .near(near)
                .hasty()
                .step(u64::MAX)
        } else {
            let mut deducer = Deducer::new(puzzle, RuleSet::ALL.up_to(0).with(rule, true));
            position.sites().iter().enumerate().for_each(|(site, &bounds)| _ = deducer.narrow(Fact { site, bounds }));
            deducer.want_only(site);
            (deducer.find(Some(near), u64::MAX) == Found::Rule(rule)).then(|| deducer.draft(rule))
        };
        steps.extend(step.filter(|step| step.rule == rule && steps.iter().all(|earlier| earlier.sets != step.sets)));
    }
    steps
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
