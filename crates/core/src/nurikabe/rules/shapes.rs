//! Listing the shapes of an island, as bit masks over the cells around it.
//!
//! A list is made once and then only sifted: a shape stays possible until sea falls in it or land beside it.

use super::board::{Board, Mark};
use super::flood::Flood;
use super::room::in_zone;

/// The most shapes that a list may have, and the most partial shapes that making it may try.
const MOST_SHAPES: usize = 400;
const MOST_TRIES: usize = 2000;
/// Up to this need, listing is always tried. Above it, only if the reach is cramped.
const SMALL_NEED: usize = 7;

/// A set of the cells of one [`Window`]: bit `n` is its `cells[n]`. Masks of different windows cannot be mixed.
pub type Mask = u128;

/// The indices of a mask's cells.
pub fn bits(mut mask: Mask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(bit)
    })
}

/// The mask of some indices.
pub fn mask_of(bits: impl Iterator<Item = usize>) -> Mask {
    bits.fold(0, |mask, bit| mask | 1 << bit)
}

/// Just a mask's first cell, if it has any.
pub fn lowest(mask: Mask) -> Mask {
    mask & mask.wrapping_neg()
}

/// One way to finish an island.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ShapeMasks {
    /// The cells that it adds.
    pub body: Mask,
    /// The cells beside the finished island.
    pub border: Mask,
}

/// What some shapes have in common, and what they cover.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Overlap {
    pub body: Mask,
    pub border: Mask,
    pub union: Mask,
}

impl Overlap {
    pub fn of<'a>(shapes: impl IntoIterator<Item = &'a ShapeMasks>) -> Self {
        shapes.into_iter().fold(Self { body: !0, border: !0, union: 0 }, Self::with)
    }

    pub fn with(self, shape: &ShapeMasks) -> Self {
        Self { body: self.body & shape.body, border: self.border & shape.border, union: self.union | shape.body }
    }
}

/// An island's reach and the cells beside it, with its shapes.
#[derive(Default)]
pub struct Window {
    /// The board's depth when this was made.
    depth: usize,
    pub cells: Vec<usize>,
    /// Each cell's neighbours.
    pub beside: Vec<Mask>,
    listed: Vec<ShapeMasks>,
    /// The board's version for which the rest holds.
    version: u64,
    pub sea: Mask,
    pub land: Mask,
    pub unknown: Mask,
    pub shapes: Vec<ShapeMasks>,
}

impl Window {
    /// The board's cells for a mask.
    pub fn cells_of(&self, mask: Mask) -> impl Iterator<Item = usize> + '_ {
        bits(mask).map(|bit| self.cells[bit])
    }

    fn sift(&mut self, board: &Board) {
        if std::mem::replace(&mut self.version, board.version) == board.version {
            return;
        }
        (self.sea, self.land, self.unknown) = (0, 0, 0);
        for &cell in self.cells.iter().rev() {
            self.sea = self.sea << 1 | Mask::from(board.is(cell, Mark::Sea));
            self.land = self.land << 1 | Mask::from(board.is(cell, Mark::Land));
            self.unknown = self.unknown << 1 | Mask::from(board.is(cell, Mark::Unknown));
        }
        self.shapes.clear();
        self.shapes.extend(self.listed.iter().filter(|shape| shape.body & self.sea | shape.border & self.land == 0));
        board.spend(self.cells.len() + self.listed.len());
    }
}

/// The lists of all islands.
pub struct Shapes {
    windows: Vec<Window>,
    /// The islands that have a list, oldest first.
    listed: Vec<usize>,
    has_list: Vec<bool>,
    /// For each island, the board's version at which it last had too many shapes.
    refused: Vec<u64>,
    /// A cell's index in the selected window. Other cells keep stale entries, which `bit` detects.
    index: Vec<u8>,
}

impl Shapes {
    pub fn new(board: &Board) -> Self {
        let count = board.islands.len();
        Self {
            windows: std::iter::repeat_with(Window::default).take(count).collect(),
            listed: Vec::new(),
            has_list: vec![false; count],
            refused: vec![0; count],
            index: vec![0; board.marks.len()],
        }
    }

    /// Drops the lists that rest on marks that have been taken back.
    pub fn forget(&mut self, board: &Board) {
        while let Some(island) = self.listed.pop_if(|island| self.windows[*island].depth > board.depth()) {
            self.has_list[island] = false;
        }
    }

    /// Brings an island's window up to date, unless the island need not grow or has too many shapes.
    pub fn update(&mut self, board: &Board, flood: &mut Flood, island: usize) -> bool {
        if !board.must_grow(island) || self.refused[island] == board.version {
            return false;
        }
        if !self.has_list[island] {
            if !self.list(board, flood, island) {
                self.refused[island] = board.version;
                return false;
            }
            self.has_list[island] = true;
            self.listed.push(island);
        }
        self.windows[island].sift(board);
        true
    }

    /// An island's window, as of its last update.
    pub fn window(&self, island: usize) -> &Window {
        &self.windows[island]
    }

    /// Makes `bit` answer for this island's window.
    pub fn select(&mut self, island: usize) {
        self.windows[island].cells.iter().enumerate().for_each(|(bit, &cell)| self.index[cell] = bit as u8);
    }

    /// A cell as a mask of this island's window, which must be the selected one; empty if it lies outside.
    pub fn bit(&self, island: usize, cell: usize) -> Mask {
        let bit = self.index[cell];
        Mask::from(self.windows[island].cells.get(usize::from(bit)) == Some(&cell)) << bit
    }

    fn list(&mut self, board: &Board, flood: &mut Flood, island: usize) -> bool {
        let (need, size) = (board.need(island), board.size(island));
        let most = if need <= SMALL_NEED { Mask::BITS as usize } else { 2 * need + 8 }.min(Mask::BITS as usize);
        if need > most {
            return false;
        }
        let window = &mut self.windows[island];
        let (mut zone, mut land, mut exits): (Mask, Mask, Mask) = (0, 0, 0);
        window.cells.clear();
        flood.run(board, board.members(board.islands[island].cell), size + most + 1, |cell, depth| {
            if matches!(board.marks[cell], Mark::Sea | Mark::Rim) {
                return false;
            }
            let bit = Mask::checked_shl(1, window.cells.len() as u32).unwrap_or(0);
            let within = depth <= need && in_zone(board, island, cell);
            window.cells.push(cell);
            zone |= if within { bit } else { 0 };
            land |= if board.is(cell, Mark::Land) { bit } else { 0 };
            exits |= if depth == 1 { bit } else { 0 };
            within
        });
        if flood.visits.len() > size + most || window.cells.len() > Mask::BITS as usize {
            return false;
        }
        self.select(island);
        let mut beside = std::mem::take(&mut self.windows[island].beside);
        beside.clear();
        for &cell in &self.windows[island].cells {
            beside.push(board.beside(cell).into_iter().fold(0, |mask, near| mask | self.bit(island, near)));
        }
        let window = &mut self.windows[island];
        (window.beside, window.depth, window.version) = (beside, board.depth(), 0);
        window.listed.clear();
        let mut lister = Lister { beside: &window.beside, land, tries: 0, shapes: &mut window.listed };
        let complete = lister.grow(ShapeMasks { body: 0, border: exits }, zone, need);
        board.spend(4 * window.cells.len() + 3 * lister.tries);
        complete
    }
}

struct Lister<'a> {
    beside: &'a [Mask],
    land: Mask,
    tries: usize,
    shapes: &'a mut Vec<ShapeMasks>,
}

impl Lister<'_> {
    /// Lists each way to add `need` of the `allowed` cells to a shape. Returns false if there are too many.
    fn grow(&mut self, shape: ShapeMasks, mut allowed: Mask, need: usize) -> bool {
        self.tries += 1;
        let touched = shape.border & self.land;
        if need == 0 {
            self.shapes.extend((touched == 0).then_some(shape));
            return self.shapes.len() <= MOST_SHAPES;
        }
        // Land beside the shape is part of it, so there is no choice.
        let choices = if touched == 0 { shape.border } else { lowest(touched) };
        for bit in bits(choices & allowed) {
            if need > 3 && (allowed.count_ones() as usize) < need {
                break;
            }
            allowed &= !(1 << bit);
            let body = shape.body | 1 << bit;
            let grown = ShapeMasks { body, border: (shape.border | self.beside[bit]) & !body };
            if self.tries > MOST_TRIES || !self.grow(grown, allowed, need - 1) {
                return false;
            }
        }
        true
    }
}
