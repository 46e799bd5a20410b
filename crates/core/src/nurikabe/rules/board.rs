//! The position as the rules see it: cells with a rim around them, joined into patches of land and ponds of sea.
//!
//! Here a cell is an index into the grid with its rim, so each cell of the board has four neighbours.

use crate::explain::reasoner::{Finding, Why};
use crate::{Bounds, Cell, Puzzle};

/// No island, or no cell.
pub const NONE: u32 = u32::MAX;
/// The size of a `?` island: more than any board has.
const ANY_SIZE: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Unknown,
    Sea,
    Land,
    Rim,
}

pub struct Island {
    /// The clue's cell.
    pub cell: usize,
    pub place: Cell,
    /// The clue's number.
    pub size: usize,
}

impl Island {
    pub fn is_numbered(&self) -> bool {
        self.size != ANY_SIZE
    }
}

/// A patch or a pond.
#[derive(Clone, Copy)]
pub struct Group {
    pub size: u32,
    pub clues: u32,
    /// The island of one of its clues.
    pub island: u32,
    /// Its exits, each counted once for every member beside it. The sums tell at once whether all are one cell.
    pub contacts: u32,
    contact_sum: u64,
    contact_squares: u64,
}

impl Group {
    const SINGLE: Self = Self { size: 1, clues: 0, island: NONE, contacts: 0, contact_sum: 0, contact_squares: 0 };

    /// Its exit, if it has exactly one. The contacts' cells are all the same number exactly when their variance is 0,
    /// which is when `count × Σx² = (Σx)²`. One cell has at most four contacts.
    pub fn only_exit(&self) -> Option<usize> {
        let count = u64::from(self.contacts);
        let single = (1..=4).contains(&count) && count * self.contact_squares == self.contact_sum * self.contact_sum;
        single.then(|| (self.contact_sum / count) as usize)
    }

    fn add_contact(&mut self, cell: usize) {
        self.contacts += 1;
        self.contact_sum += cell as u64;
        self.contact_squares += (cell as u64).pow(2);
    }

    fn remove_contact(&mut self, cell: usize) {
        self.contacts -= 1;
        self.contact_sum -= cell as u64;
        self.contact_squares -= (cell as u64).pow(2);
    }
}

/// One marked cell, with what undoing it needs.
struct Change {
    cell: usize,
    merges: usize,
}

pub struct Board {
    pub width: usize,
    pub stride: usize,
    pub marks: Vec<Mark>,
    pub islands: Vec<Island>,
    /// The cell of each site.
    cells: Vec<u32>,
    /// For a marked cell: the cell that stands for its group, and the group's next member, in a ring.
    roots: Vec<u32>,
    next: Vec<u32>,
    groups: Vec<Group>,
    /// The unknown cells, and where each is or last was in that list.
    unknown: Vec<u32>,
    slots: Vec<u32>,
    changes: Vec<Change>,
    /// For each merge: the root that was absorbed, and the other group as it was.
    merges: Vec<(usize, Group)>,
    pub sea: usize,
    pub ponds: usize,
    /// The first cell that became sea, if `sea` is not 0.
    pub first_sea: usize,
    /// The total of the clues, unless one is `?`.
    pub clue_total: Option<usize>,
    /// Differs between any two states of the board.
    pub version: u64,
    /// Likewise, except that it stays when a pond merely grows.
    pub sea_version: u64,
    work: std::cell::Cell<u64>,
}

impl Board {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (width, stride) = (puzzle.width(), puzzle.width() + 1);
        let length = (puzzle.height() + 2) * stride + 1;
        let cells: Vec<u32> = (0..puzzle.area()).map(|site| (site + site / width + stride + 1) as u32).collect();
        let mut board = Self {
            width,
            stride,
            marks: vec![Mark::Rim; length],
            islands: Vec::new(),
            unknown: cells.clone(),
            cells,
            roots: vec![NONE; length],
            next: vec![NONE; length],
            groups: vec![Group::SINGLE; length],
            slots: vec![NONE; length],
            changes: Vec::with_capacity(puzzle.area()),
            merges: Vec::new(),
            sea: 0,
            ponds: 0,
            first_sea: 0,
            clue_total: puzzle.clues().map(|(_, clue)| clue.number()).sum(),
            version: 1,
            sea_version: 1,
            work: (2 * length as u64).into(),
        };
        for (slot, &cell) in board.cells.iter().enumerate() {
            board.marks[cell as usize] = Mark::Unknown;
            board.slots[cell as usize] = slot as u32;
        }
        for (place, clue) in puzzle.clues() {
            let cell = board.cell_at(place);
            board.mark_as(cell, Mark::Land, Group { clues: 1, island: board.islands.len() as u32, ..Group::SINGLE });
            board.islands.push(Island { cell, place, size: clue.number().unwrap_or(ANY_SIZE) });
        }
        board
    }

    /// Marks an unknown cell as sea or land.
    pub fn mark(&mut self, cell: usize, mark: Mark) {
        self.mark_as(cell, mark, Group::SINGLE);
    }

    fn mark_as(&mut self, cell: usize, mark: Mark, mut group: Group) {
        self.changes.push(Change { cell, merges: self.merges.len() });
        let slot = self.slots[cell];
        self.slots[self.unknown[self.unknown.len() - 1] as usize] = slot;
        self.unknown.swap_remove(slot as usize);
        for near in self.beside(cell) {
            match self.marks[near] {
                Mark::Unknown => group.add_contact(near),
                Mark::Sea | Mark::Land => self.groups[self.roots[near] as usize].remove_contact(cell),
                Mark::Rim => {}
            }
        }
        (self.marks[cell], self.groups[cell]) = (mark, group);
        (self.roots[cell], self.next[cell]) = (cell as u32, cell as u32);
        let before = self.merges.len();
        for near in self.beside(cell) {
            if self.marks[near] == mark && self.roots[near] != self.roots[cell] {
                self.merge(self.root(cell), self.root(near));
            }
        }
        let merged = self.merges.len() - before;
        self.version += 1;
        if mark == Mark::Land || merged == 0 {
            self.sea_version = self.version;
        }
        if mark == Mark::Sea {
            self.first_sea = if self.sea == 0 { cell } else { self.first_sea };
            self.sea += 1;
            self.ponds = self.ponds + 1 - merged;
        }
        self.spend(8);
    }

    fn merge(&mut self, one: usize, other: usize) {
        let (small, large) = if self.groups[one].size <= self.groups[other].size { (one, other) } else { (other, one) };
        let (from, into) = (self.groups[small], &mut self.groups[large]);
        self.merges.push((small, *into));
        into.size += from.size;
        into.clues += from.clues;
        into.island = into.island.min(from.island);
        into.contacts += from.contacts;
        into.contact_sum += from.contact_sum;
        into.contact_squares += from.contact_squares;
        self.relabel(small, large);
        self.next.swap(small, large);
    }

    fn relabel(&mut self, ring: usize, root: usize) {
        let mut member = ring;
        for _ in 0..self.groups[ring].size {
            self.roots[member] = root as u32;
            member = self.next[member] as usize;
        }
    }

    /// Takes back the last mark.
    pub fn undo(&mut self) {
        let Some(Change { cell, merges }) = self.changes.pop() else { return };
        if self.marks[cell] == Mark::Sea {
            self.sea -= 1;
            self.ponds = self.ponds + (self.merges.len() - merges) - 1;
        }
        while self.merges.len() > merges
            && let Some((small, group)) = self.merges.pop()
        {
            let large = self.root(small);
            self.next.swap(small, large);
            self.relabel(small, small);
            self.groups[large] = group;
        }
        self.marks[cell] = Mark::Unknown;
        for near in self.beside(cell) {
            if matches!(self.marks[near], Mark::Sea | Mark::Land) {
                self.groups[self.roots[near] as usize].add_contact(cell);
            }
        }
        let (slot, last) = (self.slots[cell] as usize, self.unknown.len());
        self.unknown.push(cell as u32);
        self.unknown.swap(slot, last);
        self.slots[self.unknown[last] as usize] = last as u32;
        self.version += 1;
        self.sea_version = self.version;
    }

    /// The number of cells marked, clues included.
    pub fn depth(&self) -> usize {
        self.changes.len()
    }

    pub fn land(&self) -> usize {
        self.depth() - self.sea
    }

    pub fn area(&self) -> usize {
        self.cells.len()
    }

    /// The size that the sea must have, unless a clue is `?` or the clues exceed the board.
    pub fn sea_total(&self) -> Option<usize> {
        self.area().checked_sub(self.clue_total?)
    }

    pub fn spend(&self, work: usize) {
        self.work.set(self.work.get() + work as u64);
    }

    pub fn work(&self) -> u64 {
        self.work.get()
    }

    pub fn cell(&self, site: usize) -> usize {
        self.cells[site] as usize
    }

    pub fn cell_at(&self, place: Cell) -> usize {
        (place.row + 1) * self.stride + place.col + 1
    }

    pub fn place(&self, cell: usize) -> Cell {
        Cell::new((cell / self.stride).saturating_sub(1), (cell % self.stride).saturating_sub(1))
    }

    pub fn site(&self, cell: usize) -> usize {
        let Cell { row, col } = self.place(cell);
        row * self.width + col
    }

    pub fn cells(&self) -> impl Iterator<Item = usize> + '_ {
        self.cells.iter().map(|&cell| cell as usize)
    }

    pub fn unknown(&self) -> impl ExactSizeIterator<Item = usize> + '_ {
        self.unknown.iter().map(|&cell| cell as usize)
    }

    pub fn is(&self, cell: usize, mark: Mark) -> bool {
        self.marks[cell] == mark
    }

    pub fn beside(&self, cell: usize) -> [usize; 4] {
        [cell - self.stride, cell - 1, cell + 1, cell + self.stride]
    }

    pub fn beside_with(&self, cell: usize, mark: Mark) -> impl Iterator<Item = usize> + '_ {
        self.beside(cell).into_iter().filter(move |&near| self.is(near, mark))
    }

    /// Whether the open cells beside a cell are joined around its corners, so that no way needs the cell itself.
    pub fn has_bypass(&self, cell: usize, is_open: impl Fn(usize) -> bool) -> bool {
        let [up, left, right, down] = self.beside(cell);
        let is_end = |&(side, next): &(usize, usize)| is_open(side) && !(is_open(next) && is_open(side + next - cell));
        [(up, right), (right, down), (down, left), (left, up)].into_iter().filter(is_end).count() <= 1
    }

    /// The 2×2 block with this cell at its top left.
    pub fn block(&self, corner: usize) -> [usize; 4] {
        [corner, corner + 1, corner + self.stride, corner + self.stride + 1]
    }

    /// The four 2×2 blocks that hold a cell. Some may include the rim.
    pub fn blocks_with(&self, cell: usize) -> [[usize; 4]; 4] {
        self.block(cell - self.stride - 1).map(|corner| self.block(corner))
    }

    /// The cell that stands for a marked cell's group.
    pub fn root(&self, cell: usize) -> usize {
        self.roots[cell] as usize
    }

    pub fn group(&self, cell: usize) -> &Group {
        &self.groups[self.root(cell)]
    }

    /// The cells of a marked cell's group.
    pub fn members(&self, cell: usize) -> impl Iterator<Item = usize> + '_ {
        let size = self.group(cell).size as usize;
        self.spend(size);
        std::iter::successors(Some(cell), |&member| Some(self.next[member] as usize)).take(size)
    }

    /// The cells with a mark beside a group, some more than once.
    pub fn around(&self, cell: usize, mark: Mark) -> impl Iterator<Item = usize> + '_ {
        self.members(cell).flat_map(move |member| self.beside_with(member, mark))
    }

    /// The cell of a group that lies beside its only exit.
    pub fn beside_exit(&self, cell: usize) -> usize {
        let around = self.group(cell).only_exit().into_iter().flat_map(|exit| self.beside_with(exit, self.marks[cell]));
        around.filter(|&near| self.root(near) == self.root(cell)).min().unwrap_or(cell)
    }

    /// The island that a cell is known to be part of.
    pub fn island_of(&self, cell: usize) -> Option<usize> {
        let island = if self.is(cell, Mark::Land) { self.group(cell).island } else { NONE };
        (island != NONE).then_some(island as usize)
    }

    pub fn is_stray(&self, cell: usize) -> bool {
        self.is(cell, Mark::Land) && self.group(cell).island == NONE
    }

    /// An island as sentences name it: its number, and where that is.
    pub fn clue(&self, island: usize) -> (usize, Cell) {
        (self.islands[island].size, self.islands[island].place)
    }

    /// The cells that an island has.
    pub fn size(&self, island: usize) -> usize {
        self.group(self.islands[island].cell).size as usize
    }

    /// The cells that an island may still take; for `?`, more than there are.
    pub fn need(&self, island: usize) -> usize {
        self.islands[island].size.saturating_sub(self.size(island))
    }

    /// Whether an island has a number and is short of it.
    pub fn must_grow(&self, island: usize) -> bool {
        self.islands[island].is_numbered() && self.need(island) > 0
    }

    /// An island beside a cell, other than this one.
    pub fn rival(&self, cell: usize, island: usize) -> Option<usize> {
        self.beside(cell).into_iter().filter_map(|near| self.island_of(near)).find(|&other| other != island)
    }

    /// The roots of the strays beside a cell, each once.
    pub fn strays_beside(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let roots = self.beside(cell).map(|near| self.is_stray(near).then(|| self.root(near)));
        (0..4).filter(move |&side| !roots[..side].contains(&roots[side])).filter_map(move |side| roots[side])
    }

    /// Concludes that these cells have a mark, and returns whether any of that is wanted.
    pub fn conclude(&self, finding: &mut Finding, mark: Mark, cells: impl IntoIterator<Item = usize>) -> bool {
        let bounds = if mark == Mark::Sea { Bounds::SEA } else { Bounds::LAND };
        let mut any = false;
        for site in cells.into_iter().map(|cell| self.site(cell)) {
            any |= finding.wants(site);
            finding.set(site, bounds);
        }
        any
    }

    /// Gives these cells' marks as premises.
    pub fn cite(&self, why: &mut Why, cells: impl IntoIterator<Item = usize>) {
        why.marks.extend(cells.into_iter().map(|cell| self.site(cell)));
    }

    /// Gives these cells as premises, and as what the sentence is about.
    pub fn show(&self, why: &mut Why, cells: impl IntoIterator<Item = usize>) {
        for cell in cells {
            why.focus.push(self.place(cell));
            why.marks.push(self.site(cell));
        }
    }

    /// Shows a group, and cites what walls it in.
    pub fn show_walled(&self, why: &mut Why, cell: usize) {
        self.show(why, self.members(cell));
        self.cite(why, self.around(cell, if self.is(cell, Mark::Sea) { Mark::Land } else { Mark::Sea }));
    }
}
