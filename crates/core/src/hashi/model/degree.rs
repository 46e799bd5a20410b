//! An island has as many bridges as its clue.

use shima_engine::{Lit, Past, Propagation, Reason, Trail};

use super::{doubled, joined, rule};
use crate::hashi::Island;

/// An island's eight places for bridges, as a pair for each link. Missing links are false.
pub(super) struct Degree {
    pairs: [[Lit; 2]; 4],
    /// The most places that may be taken, and the most that may stay empty.
    most_taken: u8,
    most_empty: u8,
}

impl Degree {
    pub fn new(island: &Island) -> Self {
        let mut pairs = [[Lit::FALSE; 2]; 4];
        for (pair, link) in pairs.iter_mut().zip(island.links()) {
            *pair = [joined(link), doubled(link)];
        }
        let clue = island.clue().number().map(|clue| clue as u8);
        Self { pairs, most_taken: clue.unwrap_or(8), most_empty: 8 - clue.unwrap_or(0) }
    }

    /// Closes the places that would take the island past its clue.
    #[inline]
    pub fn limit(&self, island: usize, trail: &mut Trail) -> Propagation {
        at_most(self.pairs, self.most_taken, Reason::Lazy(rule::FULL, island as u32), trail)
    }

    /// Takes the places that the island cannot do without.
    #[inline]
    pub fn fill(&self, island: usize, trail: &mut Trail) -> Propagation {
        at_most(self.empty_pairs(), self.most_empty, Reason::Lazy(rule::SHORT, island as u32), trail)
    }

    /// The mirror image: "one place is empty" and "both are".
    #[inline]
    fn empty_pairs(&self) -> [[Lit; 2]; 4] {
        self.pairs.map(|[one, two]| [!two, !one])
    }

    /// The reason is what the other links hold (if `full`) or lack.
    pub fn explain(&self, lit: Lit, full: bool, past: Past<'_>, because: &mut Vec<Lit>) -> usize {
        for [one, two] in if full { self.pairs } else { self.empty_pairs() } {
            if !lit != one && !lit != two || lit.var() == 0 {
                because.extend([two, one].into_iter().find(|&held| past.is_true(held)));
            }
        }
        8
    }

    pub fn open_lit(&self, trail: &Trail) -> Option<Lit> {
        self.pairs.as_flattened().iter().copied().find(|&lit| trail.is_open(lit))
    }

    /// The number of ways to share the island's bridges among its links.
    pub fn options(&self, trail: &Trail) -> usize {
        // Byte `n` counts the ways to place `n` bridges: there are at most 19.
        let mut ways = 1_u128;
        for pair in self.pairs {
            let least = pair.iter().filter(|&&lit| trail.is_true(lit)).count();
            let most = pair.iter().filter(|&&lit| !trail.is_false(lit)).count();
            ways = (least..=most).map(|count| ways << (8 * count)).sum();
        }
        (8 - self.most_empty..=self.most_taken).map(|total| usize::from((ways >> (8 * total)) as u8)).sum()
    }
}

/// At most `limit` of the literals hold, where the second of each pair implies the first.
#[inline]
fn at_most(pairs: [[Lit; 2]; 4], limit: u8, reason: Reason, trail: &mut Trail) -> Propagation {
    let held = pairs.map(|[one, two]| u8::from(trail.is_true(one)).max(2 * u8::from(trail.is_true(two))));
    let Some(spare) = limit.checked_sub(held.iter().sum()) else { return trail.imply(Lit::FALSE, reason) };
    if spare < 2 {
        for (pair, held) in pairs.iter().zip(held) {
            if let Some(&excess) = pair.get(usize::from(held + spare)) {
                trail.imply(!excess, reason)?;
            }
        }
    }
    Ok(())
}
