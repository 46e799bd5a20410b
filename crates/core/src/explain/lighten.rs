//! Finding a lighter chain from a supposition that is known to fail.
//!
//! The easiest rule is seldom the shortest way. [`cheapest`] draws conclusions in the order of how much each rests on,
//! and [`prune`] then leaves out each link that the others can do without. Both end in [`replay`], so every link's
//! sentence is true of the board that the links before it have drawn. Each leaves the board as it was.

use super::chain::RECORD_WORK;
use super::deducer::{Deducer, Found, Spot};
use super::{Step, runs};
use crate::Fact;

/// A set of the links drawn so far.
type Links = u128;

/// How hard a chain is to follow, with its runs told as one move.
pub(super) fn effort(chain: &[Step]) -> usize {
    runs::merge(chain.to_vec()).iter().map(Step::effort).sum()
}

/// A conclusion that could be drawn, or has been.
struct Offer {
    step: Step,
    spot: Spot,
    /// The links that it rests on, directly or not.
    grounds: Links,
    /// Its own effort, which is nothing if it carries on a run, and that with the effort of its grounds.
    own: usize,
    total: usize,
}

impl Offer {
    fn new(step: Step, spot: Spot, drawn: &[Offer]) -> Self {
        let direct = || drawn.iter().enumerate().filter(|(_, link)| runs::rests_on(&step, &link.step));
        let indirect = direct().fold(0, |links: Links, (_, link)| links | link.grounds);
        let grounds = direct().fold(indirect, |links, (at, _)| links | 1 << at);
        let is_run = direct().any(|(at, link)| indirect >> at & 1 == 0 && runs::joint(&link.step, &step).is_some());
        let own = if is_run { 0 } else { step.effort() };
        let below: usize = (0..drawn.len()).filter(|at| grounds >> at & 1 == 1).map(|at| drawn[at].own).sum();
        Self { step, spot, grounds, own, total: own + below }
    }
}

/// A chain to a contradiction, using no conclusion that takes more effort than `most`.
pub(super) fn cheapest(deducer: &mut Deducer, suppose: Fact, most: usize) -> Option<Vec<Step>> {
    let root = deducer.trail().len();
    deducer.narrow(suppose);
    let plan = explore(deducer, suppose, most);
    deducer.rewind(root);
    retell(deducer, suppose, &runs::trim(plan?, &[]))
}

fn explore(deducer: &mut Deducer, suppose: Fact, most: usize) -> Option<Vec<Step>> {
    let (near, limit) = (deducer.ends(suppose.site)[0], deducer.work() + RECORD_WORK);
    let (mut drawn, mut offers): (Vec<Offer>, Vec<Offer>) = (Vec::new(), Vec::new());
    loop {
        while let Found::Rule(rule) = deducer.find(Some(near), limit) {
            let step = deducer.draft(rule);
            if step.is_contradiction() {
                return Some(drawn.into_iter().map(|link| link.step).chain([step]).collect());
            }
            let offer = Offer::new(step, deducer.pass(), &drawn);
            offers.extend((offer.total < most).then_some(offer));
        }
        let least = offers.iter().map(|offer| offer.total).min().filter(|_| deducer.work() < limit)?;
        for mut offer in offers.extract_if(.., |offer| offer.total == least) {
            deducer.recall(offer.spot);
            if drawn.len() == Links::BITS as usize {
                return None;
            } else if deducer.make(&mut offer.step) {
                drawn.push(offer);
            }
        }
    }
}

/// The same chain without each link that it can spare.
pub(super) fn prune(deducer: &mut Deducer, suppose: Fact, mut chain: Vec<Step>) -> Vec<Step> {
    let limit = deducer.work() + RECORD_WORK;
    let mut at = chain.len() - 1;
    while at > 0 && deducer.work() < limit {
        at -= 1;
        let others = chain[..at].iter().chain(&chain[at + 1..]);
        if let Some(lighter) = replay(deducer, suppose, others).filter(|other| effort(other) < effort(&chain)) {
            chain = lighter;
            at = at.min(chain.len() - 1);
        }
    }
    let retold = retell(deducer, suppose, &chain);
    retold.filter(|retold| effort(retold) <= effort(&chain)).unwrap_or(chain)
}

/// The chain in the order of telling.
fn retell(deducer: &mut Deducer, suppose: Fact, plan: &[Step]) -> Option<Vec<Step>> {
    replay(deducer, suppose, runs::order(plan).into_iter().map(|at| &plan[at]))
}

/// Draws just the marks of a plan, each by its own rule if possible, and returns the chain if a rule breaks.
fn replay<'a>(deducer: &mut Deducer, suppose: Fact, plan: impl Iterator<Item = &'a Step>) -> Option<Vec<Step>> {
    let (root, limit) = (deducer.trail().len(), deducer.work() + RECORD_WORK);
    let mut chain: Vec<Step> = Vec::new();
    deducer.narrow(suppose);
    'plan: for link in plan {
        let near = link.focus.first().copied().unwrap_or_default();
        let is_due = |deducer: &Deducer| {
            link.is_contradiction() || link.sets.iter().any(|fact| !fact.bounds.contains(deducer.bounds(fact.site)))
        };
        for rule in [Some(link.rule), None] {
            deducer.aim(rule, link.sets.iter().map(|fact| fact.site).collect(), root);
            while is_due(deducer)
                && let Found::Rule(rule) = deducer.find(Some(near), limit)
            {
                chain.push(deducer.take_step(rule));
                if rule.is_contradiction() {
                    break 'plan;
                }
            }
        }
        if is_due(deducer) {
            break;
        }
    }
    deducer.rewind(root);
    chain.last()?.is_contradiction().then(|| runs::trim(chain, &[]))
}
