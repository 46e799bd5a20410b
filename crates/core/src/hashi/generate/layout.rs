//! Where the islands go. Each new island is joined to the others as it is placed, so the layout can be solved.

use crate::generate::{Random, Request, Symmetry};
use crate::{Cell, Clue, Kind, Place, Puzzle};

/// Short bridges are tried first, until no more fit, and then longer ones.
const LONGEST: [usize; 3] = [3, 5, usize::MAX];

/// An empty square of this side is a hole, and so is an empty stretch of the border one cell longer.
const HOLE: usize = 3;

/// Islands, and a way to join them.
pub struct Layout {
    /// Every clue is `?`.
    pub islands: Puzzle,
    /// For each link, 1 if it is part of a tree that joins the islands, else 0.
    pub tree: Vec<u8>,
    /// How patchy or mechanical it looks.
    pub dullness: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Ground {
    Water,
    Island,
    Across,
    Down,
}

const HEADINGS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

struct Chart {
    width: usize,
    height: usize,
    ground: Vec<Ground>,
    /// The cells that the islands now being placed have changed, and what they were.
    undo: Vec<(usize, Ground)>,
}

/// Places islands on `density` cells in a hundred, or as many as fit. Returns nothing if they miss an edge.
pub fn scatter(request: &Request, density: usize, random: &mut Random) -> Option<Layout> {
    let Request { width, height, symmetry, .. } = *request;
    let area = width * height;
    let twin = |cell: usize| match symmetry {
        Symmetry::None => cell,
        Symmetry::Rotational => area - 1 - cell,
        Symmetry::Mirror => cell - cell % width + (width - 1 - cell % width),
    };
    let mut chart = Chart { width, height, ground: vec![Ground::Water; area], undo: Vec::new() };
    chart.start(symmetry, random);

    // The border goes first in every pass, so that the puzzle fills its frame.
    let mut waiting: Vec<usize> = (0..area).collect();
    random.shuffle(&mut waiting);
    let (mut waiting, inner): (Vec<usize>, Vec<usize>) = waiting.into_iter().partition(|&cell| chart.on_border(cell));
    waiting.extend(inner);
    let mut count = chart.ground.iter().filter(|&&ground| ground == Ground::Island).count();
    for longest in LONGEST {
        let mut before = 0;
        while std::mem::replace(&mut before, count) < count {
            waiting.retain(|&cell| chart.has_room(cell));
            for &cell in &waiting {
                let pair = &[cell, twin(cell)][..if twin(cell) == cell { 1 } else { 2 }];
                if count * 100 < area * density && chart.place_all(pair, longest, random) {
                    count += pair.len();
                }
            }
        }
    }
    let missing = (area * density / 100).saturating_sub(count);
    chart.finish(chart.dullness()? + 2 * missing)
}

impl Chart {
    /// Places the first island or, for a symmetric layout, the corners of a rectangle about the centre.
    fn start(&mut self, symmetry: Symmetry, random: &mut Random) {
        let (width, height) = (self.width, self.height);
        if symmetry == Symmetry::None {
            self.ground[random.below(width * height)] = Ground::Island;
            return;
        }
        let [top, left] = [height, width].map(|side| ((side - 3) / 2).saturating_sub(random.below(3)));
        let (bottom, right) = (height - 1 - top, width - 1 - left);
        self.ground[top * width + left] = Ground::Island;
        for (row, col) in [(top, right), (bottom, left), (bottom, right)] {
            self.place(row * width + col, usize::MAX, random);
        }
    }

    fn on_border(&self, cell: usize) -> bool {
        HEADINGS.into_iter().any(|heading| self.ray(cell, heading).next().is_none())
    }

    /// The cells from beside this one to the border.
    fn ray(&self, cell: usize, (down, right): (isize, isize)) -> impl Iterator<Item = usize> + use<> {
        let (row, col) = (cell / self.width, cell % self.width);
        let length = match (down, right) {
            (1, _) => self.height - 1 - row,
            (-1, _) => row,
            (_, 1) => self.width - 1 - col,
            _ => col,
        };
        let stride = down * self.width as isize + right;
        (1..=length).map(move |steps| cell.wrapping_add_signed(stride * steps as isize))
    }

    fn has_room(&self, cell: usize) -> bool {
        let beside = HEADINGS.into_iter().filter_map(|heading| self.ray(cell, heading).next());
        beside.chain([cell]).all(|near| self.ground[near] != Ground::Island)
    }

    /// Places all of these islands, or none.
    fn place_all(&mut self, cells: &[usize], longest: usize, random: &mut Random) -> bool {
        self.undo.clear();
        let placed = cells.iter().all(|&cell| self.has_room(cell) && self.place(cell, longest, random));
        while let Some((cell, ground)) = self.undo.pop().filter(|_| !placed) {
            self.ground[cell] = ground;
        }
        placed
    }

    /// Places an island on a bridge, which it splits, or in the water with a new bridge to an island in sight.
    fn place(&mut self, cell: usize, longest: usize, random: &mut Random) -> bool {
        if self.ground[cell] == Ground::Water {
            let mut headings = HEADINGS;
            random.shuffle(&mut headings);
            let Some((heading, water)) = headings.into_iter().find_map(|heading| {
                let mut ahead = self.ray(cell, heading).take(longest).map(|next| self.ground[next]).enumerate();
                let (water, ground) = ahead.find(|&(_, ground)| ground != Ground::Water)?;
                (ground == Ground::Island).then_some((heading, water))
            }) else {
                return false;
            };
            for passed in self.ray(cell, heading).take(water) {
                self.set(passed, if heading.0 == 0 { Ground::Across } else { Ground::Down });
            }
        }
        self.set(cell, Ground::Island);
        true
    }

    fn set(&mut self, cell: usize, ground: Ground) {
        self.undo.push((cell, std::mem::replace(&mut self.ground[cell], ground)));
    }

    /// Counts bare corners, empty lines, holes and patches of plain grid. Returns nothing if an edge is empty.
    fn dullness(&self) -> Option<usize> {
        let (width, height) = (self.width, self.height);
        let island = |row: usize, col: usize| self.ground[row * width + col] == Ground::Island;
        let empty = |top: usize, left: usize, rows: usize, cols: usize| {
            usize::from((top..top + rows).all(|row| (left..left + cols).all(|col| !island(row, col))))
        };
        let mut dullness = 0;
        for (top, left) in (0..height).flat_map(|top| (0..width).map(move |left| (top, left))) {
            let fits = |rows: usize, cols: usize| top + rows <= height && left + cols <= width;
            let (on_top_or_bottom, on_side) = (top == 0 || top + 1 == height, left == 0 || left + 1 == width);
            let in_corner = (top == 0 || top + 2 == height) && (left == 0 || left + 2 == width);
            for (applies, rows, cols, weight) in [
                (in_corner, 2, 2, 10),
                (left == 0, 1, width, width / 2),
                (top == 0, height, 1, height / 2),
                (true, HOLE, HOLE, 2),
                (on_top_or_bottom, 1, HOLE + 1, 1),
                (on_side, HOLE + 1, 1, 1),
            ] {
                dullness += if applies && fits(rows, cols) { weight * empty(top, left, rows, cols) } else { 0 };
            }
            dullness += 4 * usize::from(fits(5, 5) && (0..9).all(|at| island(top + at / 3 * 2, left + at % 3 * 2)));
        }
        let edges = [(0, 0, 1, width), (height - 1, 0, 1, width), (0, 0, height, 1), (0, width - 1, height, 1)];
        edges.into_iter().all(|(top, left, rows, cols)| empty(top, left, rows, cols) == 0).then_some(dullness)
    }

    fn finish(&self, dullness: usize) -> Option<Layout> {
        let islands = (0..self.ground.len()).filter(|&cell| self.ground[cell] == Ground::Island);
        let clues = islands.map(|cell| (Cell::new(cell / self.width, cell % self.width), Clue::Any));
        let layout = Puzzle::new(Kind::Hashi, self.width, self.height, clues).ok()?;
        let built = (0..layout.graph().links().len()).map(|link| match layout.place(link) {
            Some(Place::Link(from, to)) => {
                let (stride, bridge) =
                    if from.row == to.row { (1, Ground::Across) } else { (self.width, Ground::Down) };
                u8::from(self.ground[from.row * self.width + from.col + stride] == bridge)
            }
            _ => 0,
        });
        Some(Layout { tree: built.collect(), islands: layout, dullness })
    }
}
