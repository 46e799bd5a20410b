//! Striking out the shapes of an island that would break a rule of the game.

use super::board::{Board, Mark};
use super::flood::Flood;
use super::reach::Reach;
use super::shapes::{Mask, ShapeMasks, Shapes, Window, bits, lowest, mask_of};
use crate::seen::Seen;

/// Water outside a window is followed this far. All that is larger counts as one body, which hides no solution.
const OPEN_WATER: usize = 300;

/// Why a shape is struck.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    /// It makes a pool of the block with this top left cell.
    Pool(usize),
    /// It leaves out this stray, which no other island reaches.
    LostStray(usize),
    /// It cuts the sea in two.
    SplitSea,
}

/// An island's shapes, sorted into good and bad.
#[derive(Default)]
pub struct Sorted {
    version: u64,
    pub good: Vec<ShapeMasks>,
    pub bad: Vec<(ShapeMasks, Flaw)>,
}

/// A body of sea and unknown cells outside a window.
#[derive(Clone, Copy)]
struct Water {
    /// The window's cells beside it.
    shore: Mask,
    has_sea: bool,
}

pub struct Flaws {
    sorted: Vec<Sorted>,
    /// The blocks that a border could complete, each with its unknown cells.
    blocks: Vec<(Mask, usize)>,
    waters: Vec<Water>,
    covered: Seen,
}

impl Flaws {
    pub fn new(board: &Board) -> Self {
        let sorted = std::iter::repeat_with(Sorted::default).take(board.islands.len()).collect();
        Self { sorted, blocks: Vec::new(), waters: Vec::new(), covered: Seen::new(board.marks.len()) }
    }

    /// An island's shapes, as last sorted.
    pub fn sorted(&self, island: usize) -> &Sorted {
        &self.sorted[island]
    }

    /// Sorts an island's shapes. Its window and the reach must be up to date.
    pub fn update(&mut self, board: &Board, shapes: &mut Shapes, reach: &Reach, flood: &mut Flood, island: usize) {
        if self.sorted[island].version == board.version {
            return;
        }
        shapes.select(island);
        self.find_blocks(board, shapes, island);
        self.find_waters(board, shapes, flood, island);
        let window = shapes.window(island);
        let is_own = |&bit: &usize| {
            let cell = window.cells[bit];
            board.is_stray(cell)
                && board.group(cell).contacts > 0
                && reach.only_island(board.root(cell)) == Some(island)
        };
        let strays = mask_of(bits(window.land).filter(is_own));
        let sorted = &mut self.sorted[island];
        sorted.version = board.version;
        sorted.good.clear();
        sorted.bad.clear();
        for &shape in &window.shapes {
            let pool = self.blocks.iter().find(|&&(cells, _)| cells & !shape.border == 0);
            let flaw = pool
                .map(|&(_, corner)| Flaw::Pool(corner))
                .or_else(|| window.cells_of(strays & !shape.body).next().map(Flaw::LostStray))
                .or_else(|| splits(window, &self.waters, shape).then_some(Flaw::SplitSea));
            match flaw {
                Some(flaw) => sorted.bad.push((shape, flaw)),
                None => sorted.good.push(shape),
            }
        }
        board.spend(window.cells.len() * (8 + window.shapes.len()));
    }

    fn find_blocks(&mut self, board: &Board, shapes: &Shapes, island: usize) {
        let window = shapes.window(island);
        self.blocks.clear();
        self.covered.clear();
        for block in window.cells_of(window.unknown).flat_map(|cell| board.blocks_with(cell)) {
            let unknown = |mask, &cell: &usize| match board.marks[cell] {
                Mark::Sea => Some(mask),
                Mark::Unknown => Some(shapes.bit(island, cell)).filter(|&bit| bit != 0).map(|bit| mask | bit),
                Mark::Land | Mark::Rim => None,
            };
            if self.covered.insert(block[0]) {
                self.blocks.extend(block.iter().try_fold(0, unknown).map(|mask| (mask, block[0])));
            }
        }
    }

    fn find_waters(&mut self, board: &Board, shapes: &Shapes, flood: &mut Flood, island: usize) {
        let window = shapes.window(island);
        let is_water = |cell: usize| matches!(board.marks[cell], Mark::Sea | Mark::Unknown);
        let is_outside = |cell| is_water(cell) && shapes.bit(island, cell) == 0;
        let mut open = Water { shore: 0, has_sea: false };
        self.waters.clear();
        self.covered.clear();
        let edge = || {
            bits(window.sea | window.unknown).flat_map(|bit| board.beside(window.cells[bit]).map(|near| (bit, near)))
        };
        for (_, start) in edge() {
            if !is_outside(start) || self.covered.contains(start) {
                continue;
            }
            let mut is_open = false;
            flood.run(board, [start], OPEN_WATER, |cell, _| {
                is_open |= self.covered.contains(cell);
                is_outside(cell) && !self.covered.contains(cell)
            });
            flood.cells().for_each(|cell| _ = self.covered.insert(cell));
            let met = edge().filter(|&(_, near)| flood.has_met(near) && is_outside(near));
            let shore = mask_of(met.map(|(bit, _)| bit));
            let has_sea = flood.cells().any(|cell| board.is(cell, Mark::Sea));
            if is_open || flood.visits.len() >= OPEN_WATER {
                open = Water { shore: open.shore | shore, has_sea: open.has_sea || has_sea };
            } else {
                self.waters.push(Water { shore, has_sea });
            }
        }
        self.waters.extend((open.shore != 0).then_some(open));
    }
}

/// Whether a shape, with sea on its border, leaves two sea cells that cannot be joined.
///
/// It floods the window from one sea cell. A water that the flood touches carries it to all that water's shore.
fn splits(window: &Window, waters: &[Water], shape: ShapeMasks) -> bool {
    let (open, sea) = ((window.sea | window.unknown) & !shape.body, window.sea | shape.border);
    let wet = || waters.iter().filter(|water| water.has_sea);
    let mut reached = lowest(sea);
    if reached == 0 {
        // The island has no border left in the window, so each water beside it is on its own.
        return wet().count() > 1 && open == 0;
    }
    let mut done = 0;
    while reached != done {
        let fresh = reached & !done;
        done = reached;
        reached = bits(fresh).fold(reached, |mask, bit| mask | window.beside[bit]);
        reached =
            waters.iter().filter(|water| water.shore & fresh != 0).fold(reached, |mask, water| mask | water.shore);
        reached &= open;
    }
    sea & !reached != 0 || wet().any(|water| water.shore & reached == 0)
}
