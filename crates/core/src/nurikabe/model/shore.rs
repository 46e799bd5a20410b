//! An island meets the edge of the board along one unbroken stretch.
//!
//! If it met it twice, it would have sea on either hand, and cut that in two. So going round the edge, its `owns`
//! variables change value at most twice. Barriers would learn this one route at a time; the reason here is three cells.

use std::ops::Range;

use shima_engine::{Lit, Past, Propagation, Reason, Trail};

use super::grid::{Mark, Spot};
use super::root::Root;
use super::rule;
use super::variables::Variables;

pub(super) struct Shore {
    /// Each zone's `owns` round the edge, one zone after another. A constant stands for a run of its like.
    lits: Vec<Lit>,
    rims: Vec<Range<usize>>,
    /// The zones that have changed since they were last looked at.
    stale: Vec<u32>,
    is_stale: Vec<bool>,
}

impl Shore {
    /// It follows the islands that lack at least this many cells. For smaller ones the routes are few.
    pub fn new(root: &Root, variables: &Variables, least_need: u32) -> Option<Self> {
        let is_large = |need: Option<u32>| need.is_none_or(|need| need >= least_need);
        let grid = variables.grid;
        if grid.width < 2 || grid.height < 2 || !variables.territories.iter().any(|own| is_large(own.need)) {
            return None;
        }
        let (bottom, right) = (grid.height - 1, grid.width - 1);
        let sides = (0..right).map(|col| (0, col)).chain((0..bottom).map(|row| (row, right)));
        let sides =
            sides.chain((1..=right).rev().map(|col| (bottom, col))).chain((1..=bottom).rev().map(|row| (row, 0)));
        let edge: Vec<Spot> = sides.map(|(row, col)| grid.spot(row, col)).collect();

        let (mut lits, mut rims) = (Vec::new(), Vec::new());
        for territory in &variables.territories {
            let start = lits.len();
            if let Some(clue) = territory.clue.filter(|_| is_large(territory.need)) {
                for &spot in &edge {
                    let is_held = variables.marks[spot] == Mark::Land && root.island_at[spot] == root.island_at[clue];
                    let owns = variables.owners(spot).iter().find(|owns| territory.vars.contains(&owns.var()));
                    let owns = owns.copied().unwrap_or(Lit::new(0, is_held));
                    lits.extend(Some(owns).filter(|owns| lits[start..].last() != Some(owns)));
                }
            }
            rims.push(start..lits.len());
        }
        Some(Self { lits, stale: (0..rims.len() as u32).collect(), is_stale: vec![true; rims.len()], rims })
    }

    #[inline]
    pub fn assigned(&mut self, zone: u32) {
        if !std::mem::replace(&mut self.is_stale[zone as usize], true) {
            self.stale.push(zone);
        }
    }

    pub fn settle(&mut self, trail: &mut Trail) -> Propagation {
        while let Some(zone) = self.stale.pop() {
            self.is_stale[zone as usize] = false;
            let rim = self.rims[zone as usize].clone();
            trail.spend(rim.len());
            // What lies beyond the nearest cells of the other value, on both sides of a cell, has that value too.
            for value in [true, false] {
                let has = |at: &usize, value: bool| {
                    if value { trail.is_true(self.lits[*at]) } else { trail.is_false(self.lits[*at]) }
                };
                let Some(anchor) = rim.clone().find(|at| has(at, value)) else { break };
                let mut others = round(&rim, anchor).filter(|at| has(at, !value));
                let (Some(first), Some(last)) = (others.next(), others.next_back()) else { continue };
                for at in round(&rim, first).take_while(|&at| at != last) {
                    let lit = if value { !self.lits[at] } else { self.lits[at] };
                    trail.imply(lit, Reason::Lazy(rule::SHORE, at as u32))?;
                }
            }
        }
        Ok(())
    }

    /// Going round from a cell, there is one with its value, then one without, and then one with it again.
    pub fn explain(&self, lit: Lit, at: usize, past: Past<'_>, because: &mut Vec<Lit>) -> usize {
        let rim = &self.rims[self.rims.partition_point(|rim| rim.end <= at)];
        let (mut others, value) = (round(rim, at).map(|at| self.lits[at]), lit == self.lits[at]);
        for wanted in [value, !value, value] {
            let mut claims = others.by_ref().map(|owns| if wanted { owns } else { !owns });
            because.extend(claims.find(|&claim| past.is_true(claim)));
        }
        rim.len()
    }
}

/// The rest of a rim, clockwise from one place.
fn round(rim: &Range<usize>, from: usize) -> impl DoubleEndedIterator<Item = usize> + use<> {
    (from + 1..rim.end).chain(rim.start..from)
}
