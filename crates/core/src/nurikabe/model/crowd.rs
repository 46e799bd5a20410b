//! The islands that share one zone, on boards too large to give each its own.
//!
//! The shared zone keeps their land joined to some clue. This keeps them apart and at their sizes.

use shima_engine::{Lit, Past, Propagation, Reason, Trail};

use super::grid::{Mark, Spot};
use super::root::Root;
use super::rule;
use super::variables::Variables;
use crate::seen::Seen;

pub(super) struct Crowd {
    /// Each island's clue and full size.
    islands: Vec<(Spot, Option<usize>)>,
    is_clue: Vec<bool>,
    seen: Seen,
    /// The land joined to the island last looked at, and the cells beside that.
    patch: Vec<Spot>,
    border: Vec<Spot>,
}

impl Crowd {
    pub fn new(root: &Root, members: &[usize]) -> Option<Self> {
        let islands = members.iter().map(|&index| &root.islands[index]);
        let islands: Vec<_> = islands
            .map(|island| (island.clue, island.exact_need().map(|need| (island.size + need) as usize)))
            .collect();
        (!islands.is_empty()).then(|| {
            let mut is_clue = vec![false; root.grid.len()];
            islands.iter().for_each(|&(clue, _)| is_clue[clue] = true);
            Self { islands, is_clue, seen: Seen::new(root.grid.len()), patch: Vec::new(), border: Vec::new() }
        })
    }

    /// An island's clue.
    pub fn clue(&self, index: usize) -> Spot {
        self.islands[index].0
    }

    pub fn settle(&mut self, variables: &Variables, trail: &mut Trail) -> Propagation {
        for index in 0..self.islands.len() {
            let is_broken = self.survey(variables, index, trail.past(trail.lits().len()));
            trail.spend(8 * self.patch.len());
            let overgrown = Reason::Lazy(rule::CROWD_GROWN, index as u32);
            if is_broken {
                return trail.imply(Lit::FALSE, overgrown);
            }
            let mut exits = self.border.iter().map(|&spot| variables.sea[spot]);
            match self.islands[index].1 {
                Some(size) if self.patch.len() == size => exits.try_for_each(|sea| trail.imply(sea, overgrown))?,
                Some(_) if exits.all(|sea| trail.is_true(sea)) => {
                    return trail.imply(Lit::FALSE, Reason::Lazy(rule::CROWD_SHUT_IN, index as u32));
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Floods an island's land. Returns early, and true, if it is too large or has a second clue.
    fn survey(&mut self, variables: &Variables, index: usize, past: Past<'_>) -> bool {
        let (clue, size) = self.islands[index];
        self.seen.clear();
        self.seen.insert(clue);
        self.border.clear();
        self.patch.clear();
        self.patch.push(clue);
        let mut next = 0;
        while let Some(&spot) = self.patch.get(next) {
            next += 1;
            for near in variables.grid.beside(spot) {
                if variables.marks[near] == Mark::Wall || !self.seen.insert(near) {
                } else if !past.is_false(variables.sea[near]) {
                    self.border.push(near);
                } else {
                    self.patch.push(near);
                    if self.is_clue[near] || size.is_some_and(|size| self.patch.len() > size) {
                        return true;
                    }
                }
            }
        }
        false
    }

    pub fn explain(
        &mut self,
        variables: &Variables,
        rule: u8,
        index: usize,
        past: Past<'_>,
        because: &mut Vec<Lit>,
    ) -> usize {
        self.survey(variables, index, past);
        if rule == rule::CROWD_GROWN {
            because.extend(self.patch.iter().map(|&spot| !variables.sea[spot]));
        } else {
            because.extend(self.border.iter().map(|&spot| variables.sea[spot]));
        }
        8 * self.patch.len()
    }
}
