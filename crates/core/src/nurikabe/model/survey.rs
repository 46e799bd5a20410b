//! Floods of a board of marks, for finding what a reason should cite. They are plain and slow, and no search uses them.

use std::cell::Cell;
use std::collections::BTreeSet;

use super::grid::{Grid, Mark, Spot};
use crate::solve::Claim;
use crate::{Bounds, Fact};

/// A board at one moment.
pub(super) struct Survey<'a> {
    pub grid: Grid,
    marks: &'a dyn Fn(Spot) -> Mark,
    /// How many cells have been looked at.
    pub work: Cell<usize>,
}

/// The cells that a flood has covered, in order and each with its distance, and those that have stopped it.
pub(super) struct Flood {
    pub covered: Vec<(Spot, usize)>,
    pub shore: Vec<Spot>,
    seen: BTreeSet<Spot>,
    next: usize,
}

impl Flood {
    pub fn new(starts: impl IntoIterator<Item = Spot>) -> Self {
        let covered: Vec<_> = starts.into_iter().map(|spot| (spot, 0)).collect();
        Self { seen: covered.iter().map(|&(spot, _)| spot).collect(), covered, shore: Vec::new(), next: 0 }
    }

    /// Spreads from one more cell, unless it has ended. `enters` is asked once of each cell, with its distance.
    pub fn step(&mut self, grid: Grid, enters: &mut impl FnMut(Spot, usize) -> bool) -> bool {
        let Some(&(spot, distance)) = self.covered.get(self.next) else { return false };
        self.next += 1;
        for near in grid.beside(spot).into_iter().filter(|&near| self.seen.insert(near)) {
            if enters(near, distance + 1) {
                self.covered.push((near, distance + 1));
            } else {
                self.shore.push(near);
            }
        }
        true
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> + '_ {
        self.covered.iter().map(|&(spot, _)| spot)
    }
}

impl<'a> Survey<'a> {
    pub fn new(grid: Grid, marks: &'a dyn Fn(Spot) -> Mark) -> Self {
        Self { grid, marks, work: Cell::new(0) }
    }

    pub fn mark(&self, spot: Spot) -> Mark {
        self.work.set(self.work.get() + 1);
        (self.marks)(spot)
    }

    /// A whole flood. The wall always stops it.
    pub fn flood(&self, starts: impl IntoIterator<Item = Spot>, mut enters: impl FnMut(Spot, usize) -> bool) -> Flood {
        let mut flood = Flood::new(starts);
        while flood.step(self.grid, &mut |spot, distance| self.mark(spot) != Mark::Wall && enters(spot, distance)) {}
        flood
    }

    /// The land that is joined to a cell.
    pub fn patch(&self, spot: Spot) -> Flood {
        self.flood([spot], |near, _| self.mark(near) == Mark::Land)
    }

    /// The cells that sea could flow to from a cell.
    pub fn basin(&self, spot: Spot) -> Flood {
        self.flood([spot], |near, _| self.mark(near) != Mark::Land)
    }

    /// The claims that say what these cells are, for those that have this mark.
    pub fn cite(&self, mark: Mark, spots: impl IntoIterator<Item = Spot>) -> impl Iterator<Item = Claim> {
        let bounds = Bounds::exactly((mark == Mark::Sea).into());
        let marked = spots.into_iter().filter(move |&spot| self.mark(spot) == mark);
        marked.map(move |spot| Claim::Site(Fact { site: self.grid.site(spot), bounds }))
    }
}
