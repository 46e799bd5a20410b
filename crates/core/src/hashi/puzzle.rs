//! The islands of a Hashi puzzle and the links between them.

use std::ops::Range;

use crate::{Cell, Clue, Puzzle};

const NONE: u32 = u32::MAX;

/// A Hashi island.
#[derive(Clone, Debug)]
pub struct Island {
    row: u8,
    col: u8,
    clue: Clue,
    degree: u8,
    links: [u32; 4],
}

impl Island {
    /// Where it is.
    pub fn cell(&self) -> Cell {
        Cell::new(self.row.into(), self.col.into())
    }

    /// Its clue.
    pub fn clue(&self) -> Clue {
        self.clue
    }

    /// Its links, at most four.
    pub fn links(&self) -> impl ExactSizeIterator<Item = usize> + Clone + '_ {
        self.links[..self.degree.into()].iter().map(|&link| link as usize)
    }
}

/// Two islands that see each other.
#[derive(Clone, Debug)]
pub struct Link {
    ends: [u32; 2],
    crossings: Range<u32>,
}

impl Link {
    /// Its islands, the upper or left one first.
    pub fn ends(&self) -> [usize; 2] {
        self.ends.map(|island| island as usize)
    }

    /// The island at the other end from this one.
    pub fn other(&self, island: usize) -> usize {
        (self.ends[0] ^ self.ends[1]) as usize ^ island
    }
}

/// The islands, numbered row by row, and the links, numbered by their lower or right end with the horizontal first.
#[derive(Clone, Debug)]
pub struct Graph {
    islands: Vec<Island>,
    links: Vec<Link>,
    crossings: Vec<u32>,
}

impl Graph {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let count = puzzle.grid().iter().flatten().count();
        let mut graph =
            Self { islands: Vec::with_capacity(count), links: Vec::with_capacity(2 * count), crossings: Vec::new() };
        let mut above = vec![NONE; puzzle.width()];
        // The horizontal link over each water cell, and the pairs of links that cross.
        let mut over = vec![NONE; puzzle.area()];
        let mut pairs = Vec::with_capacity(2 * count);
        for (row, clues) in puzzle.grid().chunks(puzzle.width()).enumerate() {
            let mut left = NONE;
            for (col, clue) in clues.iter().enumerate() {
                let Some(clue) = *clue else { continue };
                let island = graph.islands.len() as u32;
                graph.islands.push(Island { row: row as u8, col: col as u8, clue, degree: 0, links: [NONE; 4] });
                if let Some((link, from)) = graph.join(left, island) {
                    over[row * puzzle.width()..][from.col + 1..col].fill(link);
                }
                if let Some((link, from)) = graph.join(above[col], island) {
                    let passed = (from.row + 1..row).map(|water| over[water * puzzle.width() + col]);
                    pairs.extend(passed.filter(|&other| other != NONE).map(|other| [link, other]));
                }
                (left, above[col]) = (island, island);
            }
        }
        graph.index_crossings(&pairs);
        graph
    }

    /// Links two islands, unless the first is `NONE`. Returns the link and the first island's cell.
    fn join(&mut self, from: u32, to: u32) -> Option<(u32, Cell)> {
        let cell = self.islands.get(from as usize)?.cell();
        let link = self.links.len() as u32;
        self.links.push(Link { ends: [from, to], crossings: 0..0 });
        for end in [from, to] {
            let island = &mut self.islands[end as usize];
            island.links[usize::from(island.degree)] = link;
            island.degree += 1;
        }
        Some((link, cell))
    }

    fn index_crossings(&mut self, pairs: &[[u32; 2]]) {
        for &link in pairs.as_flattened() {
            self.links[link as usize].crossings.end += 1;
        }
        let mut start = 0;
        for link in &mut self.links {
            let count = link.crossings.end;
            link.crossings = start..start;
            start += count;
        }
        self.crossings = vec![NONE; start as usize];
        for &[one, other] in pairs {
            for (link, crossed) in [(one, other), (other, one)] {
                let end = &mut self.links[link as usize].crossings.end;
                self.crossings[*end as usize] = crossed;
                *end += 1;
            }
        }
    }

    /// Every island.
    pub fn islands(&self) -> &[Island] {
        &self.islands
    }

    /// Every link. A link's index is its site in a [`Position`](crate::Position).
    pub fn links(&self) -> &[Link] {
        &self.links
    }

    /// The island in a cell, if there is one.
    pub fn island_at(&self, cell: Cell) -> Option<usize> {
        self.islands.binary_search_by_key(&cell, Island::cell).ok()
    }

    /// The links that cross this one.
    pub fn crossings(&self, link: usize) -> impl ExactSizeIterator<Item = usize> + Clone + '_ {
        let range = self.links.get(link).map_or(0..0, |link| link.crossings.clone());
        self.crossings[range.start as usize..range.end as usize].iter().map(|&other| other as usize)
    }
}
