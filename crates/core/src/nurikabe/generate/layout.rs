//! A solution and its clues, and small random changes that keep it a solution.

use super::style::{LARGEST, Sizes, Style};
use crate::generate::Random;
use crate::{Cell, Clue, Kind, Position, Puzzle};

/// How far the sea is followed to see that it still joins up around a new cell of land.
const DETOUR: usize = 80;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ground {
    Sea,
    Land,
    Rim,
}

/// A board whose sea is connected and has no pool. Cells are indices into the grid with a rim around it.
#[derive(Clone)]
pub struct Layout {
    width: usize,
    height: usize,
    grid: Vec<Ground>,
    /// Where the clues are. After the land has changed, `place_clues` leaves one on each island again.
    clues: Vec<bool>,
    pub sizes: Sizes,
    /// The cells of the last floods, and the same as a set.
    flooded: Vec<usize>,
    is_flooded: Vec<bool>,
    /// The cells visited, for the caller to take.
    pub work: u64,
}

impl Layout {
    /// A lattice of 1s: the simplest solution there is.
    pub fn lattice(width: usize, height: usize) -> Self {
        let length = (width + 2) * (height + 2);
        let (grid, flags) = (vec![Ground::Rim; length], vec![false; length]);
        let (clues, sizes) = (flags.clone(), [0; LARGEST + 1]);
        let mut layout = Self { width, height, grid, clues, sizes, flooded: Vec::new(), is_flooded: flags, work: 0 };
        for site in 0..width * height {
            let (cell, is_land) = (layout.cell(site), site / width % 2 == 1 && site % width % 2 == 1);
            layout.grid[cell] = if is_land { Ground::Land } else { Ground::Sea };
            layout.sizes[1] += u16::from(is_land);
        }
        layout
    }

    pub fn area(&self) -> usize {
        self.width * self.height
    }

    fn stride(&self) -> usize {
        self.width + 2
    }

    pub fn cell(&self, site: usize) -> usize {
        (site / self.width + 1) * self.stride() + site % self.width + 1
    }

    fn beside(&self, cell: usize) -> [usize; 4] {
        [cell - self.stride(), cell + 1, cell + self.stride(), cell - 1]
    }

    /// A cell of the board at most `radius` rows and columns from this one.
    pub fn cell_near(&self, cell: usize, radius: usize, random: &mut Random) -> usize {
        let mut near = |middle: usize, last: usize| {
            let first = middle.saturating_sub(radius).max(1);
            first + random.below((middle + radius).min(last) + 1 - first)
        };
        near(cell / self.stride(), self.height) * self.stride() + near(cell % self.stride(), self.width)
    }

    /// Adds to `flooded` the cells like this one that it is joined to, or about `most` of them. Returns how many.
    fn flood(&mut self, from: usize, most: usize) -> usize {
        let (start, ground) = (self.flooded.len(), self.grid[from]);
        if !std::mem::replace(&mut self.is_flooded[from], true) {
            self.flooded.push(from);
        }
        let mut next = start;
        while next < self.flooded.len() && next - start < most {
            for near in self.beside(self.flooded[next]) {
                if self.grid[near] == ground && !std::mem::replace(&mut self.is_flooded[near], true) {
                    self.flooded.push(near);
                }
            }
            next += 1;
        }
        self.work += 3 * (next - start) as u64;
        self.flooded.len() - start
    }

    fn drain(&mut self) {
        self.flooded.drain(..).for_each(|cell| self.is_flooded[cell] = false);
    }

    /// Whether the sea beside a cell of land is connected.
    fn sea_joins_around(&mut self, cell: usize) -> bool {
        let sides = self.beside(cell);
        let is_sea = |cell: usize| self.grid[cell] == Ground::Sea;
        // A side counts unless the sea runs on from it, round the corner, to the next side.
        let is_arc_end = |&side: &usize| {
            let (this, next) = (sides[side], sides[(side + 1) % 4]);
            is_sea(this) && !(is_sea(next) && is_sea(this + next - cell))
        };
        if (0..4).filter(is_arc_end).count() <= 1 {
            return true;
        }
        if let Some(side) = sides.into_iter().find(|&side| is_sea(side)) {
            self.flood(side, DETOUR);
        }
        let joined = sides.into_iter().all(|side| self.grid[side] != Ground::Sea || self.is_flooded[side]);
        self.drain();
        joined
    }

    /// Turns sea to land or land to sea, unless that splits the sea or makes too large an island. It may leave a pool.
    fn flip(&mut self, cell: usize, largest: usize) -> bool {
        let (was, sides) = (self.grid[cell], self.beside(cell));
        self.grid[cell] = Ground::Sea;
        let parts = sides.map(|side| if self.grid[side] == Ground::Land { self.flood(side, usize::MAX) } else { 0 });
        self.drain();
        let whole = 1 + parts.iter().sum::<usize>();
        let allowed = if was == Ground::Sea {
            self.grid[cell] = Ground::Land;
            whole <= largest && self.sea_joins_around(cell)
        } else {
            sides.into_iter().any(|side| self.grid[side] == Ground::Sea)
        };
        if !allowed {
            self.grid[cell] = was;
            return false;
        }
        let change = if was == Ground::Sea { 1 } else { -1 };
        self.sizes[whole] = self.sizes[whole].wrapping_add_signed(change);
        for part in parts.into_iter().filter(|&part| part > 0) {
            self.sizes[part] = self.sizes[part].wrapping_add_signed(-change);
        }
        true
    }

    /// The cells of a pool that holds this cell, if there is one.
    fn pool_at(&self, cell: usize) -> Option<[usize; 4]> {
        let sides = self.beside(cell);
        let blocks = (0..4)
            .map(|side| (sides[side], sides[(side + 1) % 4]))
            .map(|(one, two)| [cell, one, two, one + two - cell]);
        blocks.into_iter().find(|block| block.iter().all(|&cell| self.grid[cell] == Ground::Sea))
    }

    /// Flips a cell, perhaps a neighbour too, and whatever it takes to leave no pool. Keeps the change if it makes the
    /// misfit worse by no more than `tolerance`, and returns whether it did.
    pub fn nudge(&mut self, cell: usize, style: &Style, tolerance: i64, random: &mut Random) -> bool {
        const MOST_FLIPS: usize = 4;
        let sizes = self.sizes;
        let (mut flips, mut count) = ([0; MOST_FLIPS], 0);
        let (mut next, mut extra) = (cell, random.percent(40));
        self.work += 20;
        while count < MOST_FLIPS && !flips[..count].contains(&next) && self.flip(next, style.largest()) {
            (flips[count], count) = (next, count + 1);
            if let Some(pool) = flips[..count].iter().find_map(|&flipped| self.pool_at(flipped)) {
                next = pool[1 + random.below(3)];
            } else if std::mem::take(&mut extra) {
                next = self.cell_near(next, 1, random);
            } else if style.misfit(&self.sizes) <= style.misfit(&sizes) + tolerance {
                return true;
            } else {
                break;
            }
        }
        for &flipped in &flips[..count] {
            self.grid[flipped] = if self.grid[flipped] == Ground::Sea { Ground::Land } else { Ground::Sea };
        }
        self.sizes = sizes;
        false
    }

    /// The cells whose ground or clue differs in another layout.
    pub fn changes_from(&self, other: &Self) -> Vec<Cell> {
        let differs = |&cell: &usize| self.grid[cell] != other.grid[cell] || self.clues[cell] != other.clues[cell];
        (0..self.grid.len()).filter(differs).map(|cell| self.place(cell)).collect()
    }

    fn place(&self, cell: usize) -> Cell {
        Cell::new(cell / self.stride() - 1, cell % self.stride() - 1)
    }

    pub fn solution(&self) -> Position {
        Position::from_values((0..self.area()).map(|site| u8::from(self.grid[self.cell(site)] == Ground::Sea)))
    }

    /// Moves the clue of a cell's island to that cell. Returns false if it is sea, or has the clue already.
    pub fn move_clue(&mut self, cell: usize) -> bool {
        if self.grid[cell] != Ground::Land || self.clues[cell] {
            return false;
        }
        self.flood(cell, usize::MAX);
        self.flooded.iter().for_each(|&member| self.clues[member] = member == cell);
        self.drain();
        true
    }

    /// Leaves one clue on each island, where it was if it can stay, and returns the puzzle.
    pub fn place_clues(&mut self, random: &mut Random) -> Option<Puzzle> {
        let mut clues = Vec::new();
        for cell in 0..self.grid.len() {
            if self.grid[cell] != Ground::Land {
                self.clues[cell] = false;
            } else if !self.is_flooded[cell] {
                let size = self.flood(cell, usize::MAX);
                let island = &self.flooded[self.flooded.len() - size..];
                let kept = island.iter().find(|&&member| self.clues[member]);
                let clue = kept.copied().unwrap_or_else(|| island[random.below(size)]);
                island.iter().for_each(|&member| self.clues[member] = member == clue);
                clues.push((self.place(clue), Clue::Number(size as u16)));
            }
        }
        self.drain();
        self.work += self.grid.len() as u64;
        Puzzle::new(Kind::Nurikabe, self.width, self.height, clues).ok()
    }
}
