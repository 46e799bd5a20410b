//! Where the islands go. Each new island is joined to the others as it is placed, so the layout can be solved.

use crate::generate::{Random, Request, Symmetry};
use crate::{Cell, Clue, Kind, Place, Puzzle};

/// Islands stop being added when they cover this many cells in a hundred.
const DENSITY: usize = 34;

/// Short bridges are tried first, until no more fit, and then longer ones.
const LONGEST: [usize; 3] = [3, 5, usize::MAX];

/// Every square of this side holds an island, and every stretch of the border that is one cell longer.
const WIDEST_GAP: usize = 4;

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

/// Islands, all `?`, and for each link 1 if it is part of a tree that joins them, else 0.
///
/// Returns nothing if this attempt came out sparse or patchy.
pub fn scatter(request: &Request, random: &mut Random) -> Option<(Puzzle, Vec<u8>)> {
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
                if count * 100 < area * DENSITY && chart.place_all(pair, longest, random) {
                    count += pair.len();
                }
            }
        }
    }
    (count * 100 >= area * (DENSITY - 4) && chart.is_even()).then(|| chart.finish())?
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

    /// Whether the islands reach every corner and edge, and leave no wide gap.
    fn is_even(&self) -> bool {
        let (width, height) = (self.width, self.height);
        let holds = |top: usize, left: usize, rows: usize, cols: usize| {
            (top..top + rows).any(|row| self.ground[row * width + left..][..cols].contains(&Ground::Island))
        };
        let long = (WIDEST_GAP + 1).max(width.max(height) / 4);
        let (across, down) = (long.min(width), long.min(height));
        let corners =
            [0, height - 2].into_iter().all(|top| [0, width - 2].into_iter().all(|left| holds(top, left, 2, 2)));
        corners
            && (0..=width - across).all(|left| holds(0, left, 1, across) && holds(height - 1, left, 1, across))
            && (0..=height - down).all(|top| holds(top, 0, down, 1) && holds(top, width - 1, down, 1))
            && (0..=height - WIDEST_GAP)
                .all(|top| (0..=width - WIDEST_GAP).all(|left| holds(top, left, WIDEST_GAP, WIDEST_GAP)))
    }

    fn finish(&self) -> Option<(Puzzle, Vec<u8>)> {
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
        let built = built.collect();
        Some((layout, built))
    }
}
