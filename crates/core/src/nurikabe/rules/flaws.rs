//! Striking out the shapes of an island that would break a rule of the game.

use super::board::{Board, Mark};
use super::flood::Flood;
use super::reach::Reach;
use super::shapes::{Mask, ShapeMasks, Shapes, Window, bits, lowest, mask_of};
use crate::seen::Seen;

/// Water outside a window is followed this far. All that is larger counts as one body, which hides no solution.
const OPEN_WATER: usize = 300;

/// Why a shape is struck.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flaw {
    /// It makes a pool of the block with this top left cell.
    Pool(usize),
    /// It leaves out this stray, which no other island reaches.
    LostStray(usize),
    /// It cuts the sea in two, with this cell in the smaller part.
    SplitSea(usize),
    /// These of its cells leave another island no shape, or none but bad ones.
    Crowds { cells: Mask, other: usize, has_bad_shapes: bool },
}

/// An island's shapes, sorted into good and bad.
#[derive(Default)]
pub struct Sorted {
    version: u64,
    pub good: Vec<ShapeMasks>,
    pub bad: Vec<(ShapeMasks, Flaw)>,
    /// The blocks that a border could complete, each with its unknown cells.
    blocks: Vec<(Mask, usize)>,
}

impl Sorted {
    /// Whether a shape has a flaw that can be told from its masks alone.
    pub fn plainly_has(&self, window: &Window, shape: ShapeMasks, flaw: Flaw) -> bool {
        match flaw {
            Flaw::Pool(corner) => self.blocks.iter().any(|&(cells, own)| own == corner && cells & !shape.border == 0),
            Flaw::LostStray(stray) => window.cells_of(shape.body & window.land).all(|cell| cell != stray),
            Flaw::SplitSea(_) => false,
            Flaw::Crowds { cells, .. } => cells & !shape.body == 0,
        }
    }
}

/// A body of sea and unknown cells outside a window.
#[derive(Clone, Copy)]
struct Water {
    /// The window's cells beside it.
    shore: Mask,
    size: usize,
    /// One of its sea cells.
    sea: Option<usize>,
}

pub struct Flaws {
    sorted: Vec<Sorted>,
    waters: Vec<Water>,
    covered: Seen,
}

impl Flaws {
    pub fn new(board: &Board) -> Self {
        let sorted = std::iter::repeat_with(Sorted::default).take(board.islands.len()).collect();
        Self { sorted, waters: Vec::new(), covered: Seen::new(board.marks.len()) }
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
            let pool = sorted.blocks.iter().find(|&&(cells, _)| cells & !shape.border == 0);
            let flaw = pool
                .map(|&(_, corner)| Flaw::Pool(corner))
                .or_else(|| window.cells_of(strays & !shape.body).next().map(Flaw::LostStray))
                .or_else(|| cut_off(window, &self.waters, shape).map(Flaw::SplitSea));
            match flaw {
                Some(flaw) => sorted.bad.push((shape, flaw)),
                None => sorted.good.push(shape),
            }
        }
        board.spend(window.cells.len() * (8 + window.shapes.len()));
    }

    fn find_blocks(&mut self, board: &Board, shapes: &Shapes, island: usize) {
        let window = shapes.window(island);
        let blocks = &mut self.sorted[island].blocks;
        blocks.clear();
        self.covered.clear();
        for block in window.cells_of(window.unknown).flat_map(|cell| board.blocks_with(cell)) {
            let unknown = |mask, &cell: &usize| match board.marks[cell] {
                Mark::Sea => Some(mask),
                Mark::Unknown => Some(shapes.bit(island, cell)).filter(|&bit| bit != 0).map(|bit| mask | bit),
                Mark::Land | Mark::Rim => None,
            };
            if self.covered.insert(block[0]) {
                blocks.extend(block.iter().try_fold(0, unknown).map(|mask| (mask, block[0])));
            }
        }
    }

    fn find_waters(&mut self, board: &Board, shapes: &Shapes, flood: &mut Flood, island: usize) {
        let window = shapes.window(island);
        let is_water = |cell: usize| matches!(board.marks[cell], Mark::Sea | Mark::Unknown);
        let is_outside = |cell| is_water(cell) && shapes.bit(island, cell) == 0;
        let mut open = Water { shore: 0, size: OPEN_WATER, sea: None };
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
            let sea = flood.cells().find(|&cell| board.is(cell, Mark::Sea));
            if is_open || flood.visits.len() >= OPEN_WATER {
                open = Water { shore: open.shore | shore, sea: open.sea.or(sea), ..open };
            } else {
                self.waters.push(Water { shore, size: flood.visits.len(), sea });
            }
        }
        self.waters.extend((open.shore != 0).then_some(open));
    }
}

/// If a shape, with sea on its border, leaves two sea cells that cannot be joined: one in the smallest part.
///
/// It floods the window from a sea cell. A water that the flood touches carries it to all that water's shore.
fn cut_off(window: &Window, waters: &[Water], shape: ShapeMasks) -> Option<usize> {
    let (open, sea) = ((window.sea | window.unknown) & !shape.body, window.sea | shape.border);
    let spread = |mut reached: Mask| {
        let mut done = 0;
        while reached != done {
            let fresh = reached & !done;
            done = reached;
            reached = bits(fresh).fold(reached, |mask, bit| mask | window.beside[bit]);
            let touched = waters.iter().filter(|water| water.shore & fresh != 0);
            reached = touched.fold(reached, |mask, water| mask | water.shore) & open;
        }
        reached
    };
    let (mut left, mut parts, mut smallest) = (sea, 0, None);
    let mut add =
        |part: (usize, usize)| (parts, smallest) = (parts + 1, Some(smallest.map_or(part, |own| part.min(own))));
    let mut covered = 0;
    while left != 0 {
        let part = spread(lowest(left));
        let touched = || waters.iter().filter(|water| water.shore & part != 0);
        let size = part.count_ones() as usize + touched().map(|water| water.size).sum::<usize>();
        let known = window.cells_of(part & window.sea).next().or_else(|| touched().find_map(|water| water.sea));
        add((size, known.or_else(|| window.cells_of(part & sea).next())?));
        (left, covered) = (left & !part, covered | part);
    }
    for water in waters.iter().filter(|water| water.sea.is_some()) {
        if water.shore & covered == 0 {
            covered |= spread(water.shore & open);
            add((water.size, water.sea?));
        }
    }
    smallest.filter(|_| parts > 1).map(|(_, cell)| cell)
}
