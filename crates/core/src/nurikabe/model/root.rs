//! Deduction before any model is built. It settles most of a published puzzle, and often all of it.

use super::barriers::{Barriers, MarkSource, Ring};
use super::grid::{Grid, Mark, Spot};
use super::journal::{Cause, Journal};
use super::zones::Zones;
use crate::{Bounds, Position, Puzzle};

/// In `Cells::island`: no island.
pub(super) const NOBODY: u16 = u16::MAX;
/// The need of a `?` island.
pub(super) const UNLIMITED: u32 = 1 << 20;
/// Finding the zones again stops paying when it decides less than one unknown cell in this many.
const WORTHWHILE_SHARE: usize = 16;
/// The most zone cells to visit, in all, before the resumable search takes over.
const ZONE_BUDGET: usize = 2_000_000;

/// The puzzle has no solution.
pub(super) struct Impossible;
pub(super) type Deduction = Result<(), Impossible>;

/// A clue and the land that is joined to it.
pub(super) struct Island {
    pub clue: Spot,
    pub size: u32,
    /// The cells that it still lacks.
    pub need: u32,
    /// The cells that have been beside it, as a list through `Root::next_exit`, and how many are still unknown.
    first_exit: u32,
    exits: u32,
}

impl Island {
    /// The cells that it still lacks, unless its clue is `?`. A `?` counts down from `UNLIMITED`, but never far.
    #[inline]
    pub fn exact_need(&self) -> Option<u32> {
        (self.need < UNLIMITED / 2).then_some(self.need)
    }
}

/// The marks, and the order in which they were made.
pub(super) struct Cells<J> {
    pub marks: Vec<Mark>,
    pub marked: Vec<u32>,
    pub journal: J,
}

impl<J: Journal> Cells<J> {
    #[inline]
    pub fn set(&mut self, spot: Spot, mark: Mark, cause: Cause) -> Deduction {
        if self.marks[spot] == Mark::Unknown {
            self.marks[spot] = mark;
            self.marked.push(spot as u32);
            self.journal.marked(cause);
        }
        if self.marks[spot] == mark {
            return Ok(());
        }
        self.journal.failed(cause, Some(spot));
        Err(Impossible)
    }

    #[inline]
    pub fn fail(&mut self, cause: Cause) -> Impossible {
        self.journal.failed(cause, None);
        Impossible
    }
}

impl<J: Journal> MarkSource for Cells<J> {
    type Conflict = Impossible;

    fn is_sea(&self, spot: Spot) -> bool {
        self.marks[spot] == Mark::Sea
    }

    fn is_unknown(&self, spot: Spot) -> bool {
        self.marks[spot] == Mark::Unknown
    }

    fn keep_open(&mut self, ring: Ring, ponds: [Spot; 2]) -> Deduction {
        self.set(ring.gap, Mark::Sea, Cause::SeaCut { gap: ring.gap, ponds })
    }

    fn drain(&mut self, _: Ring, pond: Spot, pocket: &[u32]) -> Deduction {
        let cause = Cause::Pocket { pond, known: self.marked.len() };
        pocket.iter().try_for_each(|&spot| self.set(spot as usize, Mark::Land, cause))
    }
}

pub(super) struct Root<J = ()> {
    pub grid: Grid,
    pub cells: Cells<J>,
    pub islands: Vec<Island>,
    /// For a land cell, the island that it is joined to. For an unknown cell, the island beside it.
    pub island_at: Vec<u16>,
    pub barriers: Barriers,
    /// The number of marks that were given rather than deduced.
    pub given: usize,
    /// The most sea cells that the clues leave room for.
    pub most_sea: usize,
    next_exit: Vec<u32>,
    /// How many marks the local rules have seen, and how many the barriers have.
    followed: usize,
    charted: usize,
    follows_sea: bool,
    stack: Vec<u32>,
}

impl<J: Journal> Root<J> {
    /// Unless `follows_sea`, the sea's connection is left for the search to check.
    pub fn new(puzzle: &Puzzle, follows_sea: bool, journal: J) -> Self {
        let grid = Grid::new(puzzle);
        let mut marks = vec![Mark::Wall; grid.len()];
        grid.rows().for_each(|row| marks[row].fill(Mark::Unknown));
        Self {
            grid,
            cells: Cells { marks, marked: Vec::with_capacity(puzzle.area()), journal },
            islands: Vec::with_capacity(puzzle.area() / 4),
            island_at: vec![NOBODY; grid.len()],
            barriers: Barriers::new(grid),
            given: 0,
            most_sea: 0,
            next_exit: vec![0; grid.len()],
            followed: 0,
            charted: 0,
            follows_sea,
            stack: Vec::new(),
        }
    }

    /// What has been deduced, apart from its journal.
    pub fn into_parts(self) -> (Root, J) {
        let Cells { marks, marked, journal } = self.cells;
        let root = Root {
            grid: self.grid,
            cells: Cells { marks, marked, journal: () },
            islands: self.islands,
            island_at: self.island_at,
            barriers: self.barriers,
            given: self.given,
            most_sea: self.most_sea,
            next_exit: self.next_exit,
            followed: self.followed,
            charted: self.charted,
            follows_sea: self.follows_sea,
            stack: self.stack,
        };
        (root, journal)
    }

    /// Deduces all that it can, and leaves each island's zone in `zones` unless nothing is left to decide.
    pub fn deduce(&mut self, puzzle: &Puzzle, position: &Position, zones: &mut Zones) -> Deduction {
        self.barriers.lost_track = !self.follows_sea;
        self.take_givens(puzzle, position)?;
        self.follow_marks()?;
        let (mut budget, mut hurried) = (ZONE_BUDGET, false);
        while !self.is_finished(puzzle) {
            let (known, unknown) = (self.cells.marked.len(), puzzle.area() - self.cells.marked.len());
            zones.find(self);
            if hurried {
                break;
            }
            zones.conclude(self)?;
            if self.cells.marked.len() == known {
                break;
            }
            self.follow_marks()?;
            budget = budget.saturating_sub(zones.spots.len() + puzzle.area());
            hurried = budget == 0 || (self.cells.marked.len() - known) * WORTHWHILE_SHARE < unknown;
        }
        Ok(())
    }

    /// Whether the marks are a solution.
    pub fn is_finished(&self, puzzle: &Puzzle) -> bool {
        let is_stray = |&spot: &u32| !self.cells.is_sea(spot as usize) && self.island_at[spot as usize] == NOBODY;
        self.cells.marked.len() == puzzle.area() && !self.barriers.lost_track && !self.cells.marked.iter().any(is_stray)
    }

    fn take_givens(&mut self, puzzle: &Puzzle, position: &Position) -> Deduction {
        for (spots, clues) in self.grid.rows().zip(puzzle.grid().chunks(puzzle.width())) {
            for (spot, clue) in spots.zip(clues) {
                let Some(clue) = clue else { continue };
                self.island_at[spot] = self.islands.len() as u16;
                let need = clue.number().map_or(UNLIMITED, |size| size as u32);
                self.islands.push(Island { clue: spot, size: 0, need, first_exit: 0, exits: 0 });
                self.cells.set(spot, Mark::Land, Cause::Given)?;
            }
        }
        let least_land: usize = self.islands.iter().map(|island| island.exact_need().unwrap_or(1) as usize).sum();
        let mut given = Ok(());
        for (spots, sites) in self.grid.rows().zip(position.sites().chunks(puzzle.width())) {
            for (spot, bounds) in spots.zip(sites).filter(|(_, bounds)| **bounds != Bounds::UNKNOWN) {
                given = given.and(match (bounds.allows(0), bounds.allows(1)) {
                    (true, true) => Ok(()),
                    (true, false) => self.cells.set(spot, Mark::Land, Cause::Given),
                    (false, true) => self.cells.set(spot, Mark::Sea, Cause::Given),
                    (false, false) => Err(self.cells.fail(Cause::Given)),
                });
            }
        }
        self.given = self.cells.marked.len();
        self.most_sea = puzzle.area().checked_sub(least_land).ok_or_else(|| self.cells.fail(Cause::TooMuchLand))?;
        // An island of `n` cells breaks up at most `2n + 2` of the 2×2 blocks.
        let blocks = (puzzle.width() - 1) * (puzzle.height() - 1);
        if 2 * (least_land + self.islands.len()) < blocks && self.islands.iter().all(|own| own.exact_need().is_some()) {
            return Err(self.cells.fail(Cause::TooLittleLand));
        }
        given?;
        (0..self.islands.len()).try_for_each(|island| self.absorb(island, self.islands[island].clue))
    }

    /// Applies the local rules and the sea's connectivity to each new mark, until there is none.
    fn follow_marks(&mut self) -> Deduction {
        while self.charted < self.cells.marked.len() {
            while let Some(&spot) = self.cells.marked.get(self.followed) {
                self.followed += 1;
                match self.cells.marks[spot as usize] {
                    Mark::Sea => self.follow_sea(spot as usize)?,
                    _ => self.follow_land(spot as usize)?,
                }
            }
            if !self.follows_sea {
                break;
            }
            for at in std::mem::replace(&mut self.charted, self.followed)..self.followed {
                let spot = self.cells.marked[at] as usize;
                match self.cells.marks[spot] {
                    Mark::Sea => self.barriers.add_sea(spot),
                    _ => self.barriers.add_land(spot, &mut self.cells)?,
                }
            }
            self.barriers.settle(&mut self.cells)?;
        }
        Ok(())
    }

    fn follow_sea(&mut self, spot: Spot) -> Deduction {
        for block in self.grid.blocks(spot) {
            let marks = block.map(|near| self.cells.marks[near]);
            if marks.iter().filter(|&&mark| mark == Mark::Sea).count() >= 2 {
                let cause = Cause::Pool([spot, block[1]]);
                let rest = marks.iter().position(|&mark| mark != Mark::Sea).ok_or_else(|| self.cells.fail(cause))?;
                self.cells.set(block[rest], Mark::Land, cause)?;
            }
        }
        for near in self.grid.beside(spot) {
            if self.island_at[near] == NOBODY && self.cells.marks[near] == Mark::Land {
                self.lead_out(near)?;
            }
        }
        match std::mem::replace(&mut self.island_at[spot], NOBODY) {
            NOBODY => Ok(()),
            island => {
                self.islands[usize::from(island)].exits -= 1;
                self.grow(island.into())
            }
        }
    }

    fn follow_land(&mut self, spot: Spot) -> Deduction {
        match self.island_at[spot] {
            NOBODY => self.lead_out(spot),
            // A cell with no place in the list of exits has been absorbed already.
            _ if self.next_exit[spot] == 0 => Ok(()),
            island => {
                self.islands[usize::from(island)].exits -= 1;
                self.absorb(island.into(), spot)
            }
        }
    }

    /// Land without a clue, with sea or wall on three sides, goes on through the fourth.
    fn lead_out(&mut self, spot: Spot) -> Deduction {
        let mut ways = self.grid.beside(spot).into_iter().filter(|&near| self.can_be_land(near));
        match (ways.next(), ways.next()) {
            (None, _) => Err(self.cells.fail(Cause::Stray(spot))),
            (Some(only), None) => self.cells.set(only, Mark::Land, Cause::Stray(spot)),
            _ => Ok(()),
        }
    }

    #[inline]
    pub fn can_be_land(&self, spot: Spot) -> bool {
        matches!(self.cells.marks[spot], Mark::Unknown | Mark::Land)
    }

    /// Joins a land cell, and any stray land beside it, to an island.
    fn absorb(&mut self, index: usize, first: Spot) -> Deduction {
        self.stack.push(first as u32);
        while let Some(spot) = self.stack.pop() {
            let island = &mut self.islands[index];
            island.size += 1;
            island.need = island.need.checked_sub(1).ok_or_else(|| self.cells.fail(Cause::Complete(island.clue)))?;
            for near in self.grid.beside(spot as usize) {
                match (self.cells.marks[near], self.island_at[near]) {
                    (Mark::Sea | Mark::Wall, _) => {}
                    (Mark::Land, NOBODY) => {
                        self.island_at[near] = index as u16;
                        self.stack.push(near as u32);
                    }
                    (Mark::Unknown, NOBODY) => {
                        self.island_at[near] = index as u16;
                        // The list ends at the wall's spot 1, since 0 means "not in a list".
                        self.next_exit[near] = std::mem::replace(&mut island.first_exit, near as u32).max(1);
                        island.exits += 1;
                    }
                    (_, other) if usize::from(other) != index => {
                        self.cells.set(near, Mark::Sea, Cause::Between(near))?
                    }
                    _ => {}
                }
            }
        }
        self.grow(index)
    }

    /// The unknown cells beside an island.
    #[inline]
    pub fn exits(&self, island: usize) -> impl Iterator<Item = Spot> {
        std::iter::successors(Some(self.islands[island].first_exit as usize), |&spot| {
            Some(self.next_exit[spot] as usize)
        })
        .take_while(|&spot| spot > 1)
        .filter(|&spot| self.cells.marks[spot] == Mark::Unknown)
    }

    /// Walls in a complete island, extends one with one exit, and shades the corner between a last two.
    fn grow(&mut self, index: usize) -> Deduction {
        let Island { clue, need, exits, first_exit, .. } = self.islands[index];
        if need == 0 {
            // Emptying the list makes this happen once.
            self.islands[index].first_exit = 0;
            let mut spot = first_exit as usize;
            while spot > 1 {
                if self.cells.marks[spot] == Mark::Unknown {
                    self.cells.set(spot, Mark::Sea, Cause::Complete(clue))?;
                }
                spot = self.next_exit[spot] as usize;
            }
            return Ok(());
        }
        if self.islands[index].exact_need().is_none() || exits > 2 || (exits == 2 && need > 1) {
            return Ok(());
        }
        // An exit that has just been marked is still counted, and will bring the island here again.
        let unknown = {
            let mut unknown = self.exits(index);
            (unknown.next(), unknown.next())
        };
        match (exits, unknown) {
            (0, _) => Err(self.cells.fail(Cause::Exit(clue))),
            (1, (Some(only), _)) => self.cells.set(only, Mark::Land, Cause::Exit(clue)),
            (2, (Some(one), Some(other))) => {
                for corner in self.grid.beside(one) {
                    if self.cells.marks[corner] == Mark::Unknown && self.grid.beside(other).contains(&corner) {
                        self.cells.set(corner, Mark::Sea, Cause::Corner(clue))?;
                    }
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }
}
