//! The board of the local search: every island is whole and apart from the rest, and the sea is connected. Only pools and
//! sizes may be wrong.
//!
//! The sea is connected as long as no island touches itself round some of it, and the *contacts* of islands, at a corner
//! or with the wall, form a forest. So whether a cell may flip depends on its eight neighbours and on that forest.

use super::grid::{Grid, Mark, Spot};
use super::root::NOBODY;

const SEA: u16 = NOBODY;
const WALL: u16 = NOBODY - 1;

/// In a pattern of the eight cells around a spot, clockwise from above, the four that share a side with it.
const SIDES: u8 = 0b0101_0101;

/// The corners that a pattern fills: a side, the next side, and the cell between. Each is the bit of its first side.
fn filled_corners(pattern: u8) -> u8 {
    pattern & pattern.rotate_right(1) & pattern.rotate_right(2) & SIDES
}

/// The groups that a pattern's sides form: a filled corner joins two of them.
fn groups(pattern: u8) -> u32 {
    (pattern & SIDES).count_ones() - filled_corners(pattern).count_ones()
}

/// A cell that may change between sea and an island.
#[derive(Clone, Copy)]
pub(super) struct Flip {
    pub spot: Spot,
    pub island: usize,
    /// 1 if it becomes sea, and -1 if land: the change in its island's need.
    pub step: i32,
    /// The blocks of [`Grid::blocks`] whose other three cells are sea, as every second bit.
    pub pools: u8,
}

#[derive(Clone)]
pub(super) struct Sketch {
    grid: Grid,
    /// Each spot's island, `SEA` or `WALL`.
    labels: Vec<u16>,
    /// Each island's parent in the forest of contacts, or itself. The wall comes last.
    parents: Vec<usize>,
    /// How many cells each island has on the edge.
    coasts: Vec<u32>,
}

impl Sketch {
    /// The land that is joined to a clue, with sea for all the rest.
    pub fn new(grid: Grid, marks: &[Mark], island_at: &[u16], islands: usize) -> Self {
        let labels = marks.iter().map(|&mark| if mark == Mark::Wall { WALL } else { SEA }).collect();
        let mut sketch = Self { grid, labels, parents: (0..=islands).collect(), coasts: vec![0; islands] };
        for spot in (0..grid.len()).filter(|&spot| marks[spot] == Mark::Land && island_at[spot] != NOBODY) {
            sketch.make(Flip { spot, island: island_at[spot].into(), step: -1, pools: 0 });
        }
        sketch
    }

    #[inline]
    pub fn is_sea(&self, spot: Spot) -> bool {
        self.labels[spot] == SEA
    }

    /// Whether the block of which this is the top left is all sea.
    pub fn is_pool(&self, spot: Spot) -> bool {
        [0, 1, self.grid.stride, self.grid.stride + 1].iter().all(|step| self.is_sea(spot + step))
    }

    pub fn labels(&self) -> &[u16] {
        &self.labels
    }

    /// The flip of a cell on the coast of exactly one island. It may still not be [allowed](Self::allows).
    #[inline]
    pub fn flip(&self, spot: Spot) -> Option<Flip> {
        let sides = self.grid.beside(spot).map(|near| self.labels[near]);
        // Islands have lower labels than wall and sea.
        let island = sides.into_iter().min().filter(|&island| island < WALL)?;
        if !sides.contains(&SEA) || sides.iter().any(|&side| side != island && side < WALL) {
            return None;
        }
        let (step, pools) = (if self.is_sea(spot) { -1 } else { 1 }, filled_corners(self.pattern(spot, SEA)));
        Some(Flip { spot, island: island.into(), step, pools })
    }

    /// New sea can only cut its island, and new land only the sea.
    #[inline]
    pub fn allows(&self, Flip { spot, island, step, .. }: Flip) -> bool {
        if step > 0 {
            return groups(self.pattern(spot, island as u16)) == 1;
        }
        let seas = groups(self.pattern(spot, SEA)) as usize;
        if seas == 1 {
            return true;
        }
        // Between each two seas there must be a contact with another tree.
        let (mut trees, mut count) = ([self.root(island); 5], 1);
        let wall = (self.coasts[island] == 0 && self.is_on_edge(spot)).then_some(self.coasts.len());
        for tree in self.others_at_corners(spot, island).chain(wall).map(|other| self.root(other)) {
            if trees[..count].contains(&tree) {
                return false;
            }
            trees[count] = tree;
            count += 1;
        }
        count == seas
    }

    #[inline]
    pub fn make(&mut self, Flip { spot, island, step, .. }: Flip) {
        self.labels[spot] = if step > 0 { SEA } else { island as u16 };
        let change = if step > 0 { Self::part } else { Self::join };
        for other in self.others_at_corners(spot, island) {
            change(self, island, other);
        }
        if self.is_on_edge(spot) {
            let before = self.coasts[island];
            self.coasts[island] = before.wrapping_add_signed(-step);
            if before == 0 || self.coasts[island] == 0 {
                change(self, island, self.coasts.len());
            }
        }
    }

    #[inline]
    fn pattern(&self, spot: Spot, label: u16) -> u8 {
        let around = self.grid.around(spot);
        (0..8).fold(0, |bits, at| bits | u8::from(self.labels[around[at]] == label) << at)
    }

    #[inline]
    fn is_on_edge(&self, spot: Spot) -> bool {
        self.grid.beside(spot).iter().any(|&near| self.labels[near] == WALL)
    }

    #[inline]
    fn others_at_corners(&self, spot: Spot, island: usize) -> impl Iterator<Item = usize> + use<> {
        let labels = self.grid.corners(spot).map(|corner| self.labels[corner]);
        labels.into_iter().filter(|&label| label < WALL).map(usize::from).filter(move |&other| other != island)
    }

    fn root(&self, mut island: usize) -> usize {
        while self.parents[island] != island {
            island = self.parents[island];
        }
        island
    }

    /// Turns an island's tree so that it hangs from another. Only the starting land can be in a circle already.
    fn join(&mut self, mut island: usize, mut parent: usize) {
        if self.root(island) == self.root(parent) {
            return;
        }
        loop {
            let above = std::mem::replace(&mut self.parents[island], parent);
            if above == island {
                return;
            }
            (parent, island) = (island, above);
        }
    }

    fn part(&mut self, one: usize, other: usize) {
        for (child, parent) in [(one, other), (other, one)] {
            if self.parents[child] == parent {
                self.parents[child] = child;
            }
        }
    }
}
