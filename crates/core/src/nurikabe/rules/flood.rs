//! A reusable breadth-first flood fill.

use super::board::Board;
use crate::Cell;
use crate::seen::Seen;

/// A cell that a flood has entered.
#[derive(Clone, Copy)]
pub struct Visit {
    pub cell: usize,
    /// The steps from the nearest source.
    pub depth: u32,
    /// The index of the visit that it came from; a source's own.
    pub from: u32,
}

pub struct Flood {
    /// The sources, then the cells entered, nearest first.
    pub visits: Vec<Visit>,
    met: Seen,
}

impl Flood {
    pub fn new(board: &Board) -> Self {
        Self { visits: Vec::new(), met: Seen::new(board.marks.len()) }
    }

    /// Spreads from the sources, until it has `most` cells or a few more. `enter` is asked once about each cell met,
    /// the rim included, with its depth.
    pub fn run(
        &mut self,
        board: &Board,
        sources: impl IntoIterator<Item = usize>,
        most: usize,
        mut enter: impl FnMut(usize, usize) -> bool,
    ) {
        self.visits.clear();
        self.met.clear();
        for cell in sources {
            if self.met.insert(cell) {
                self.visits.push(Visit { cell, depth: 0, from: self.visits.len() as u32 });
            }
        }
        let mut from = 0;
        while from < self.visits.len() && self.visits.len() < most {
            let Visit { cell, depth, .. } = self.visits[from];
            for near in board.beside(cell) {
                if self.met.insert(near) && enter(near, depth as usize + 1) {
                    self.visits.push(Visit { cell: near, depth: depth + 1, from: from as u32 });
                }
            }
            from += 1;
        }
        board.spend(4 * from);
    }

    pub fn cells(&self) -> impl Iterator<Item = usize> + '_ {
        self.visits.iter().map(|visit| visit.cell)
    }

    /// Whether the flood has entered a cell or stopped at it.
    pub fn has_met(&self, cell: usize) -> bool {
        self.met.contains(cell)
    }

    /// Adds its cells to an animation, each to the wave of its depth.
    pub fn animate(&self, board: &Board, waves: &mut Vec<Vec<Cell>>) {
        for visit in &self.visits {
            waves.resize(waves.len().max(visit.depth as usize + 1), Vec::new());
            waves[visit.depth as usize].push(board.place(visit.cell));
        }
    }
}
