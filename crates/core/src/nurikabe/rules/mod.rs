//! Nurikabe's rules of tiers 1 to 3.
//!
//! A *patch* is a connected set of land: an *island* if it holds a clue, and otherwise a *stray*. A *pond* is a
//! connected set of sea. The *exits* of either are the unknown cells beside it.

mod barrier;
mod board;
mod cases;
mod examples;
mod flaws;
mod flood;
mod local;
mod placements;
mod reach;
mod room;
mod sea;
mod shapes;
mod stretch;
mod table;
#[cfg(test)]
mod tests;
mod ways;

pub(crate) use examples::example;

use self::board::{Board, Mark};
use self::flaws::Flaws;
use self::flood::Flood;
use self::reach::Reach;
use self::sea::SeaSearch;
use self::shapes::{Mask, Shapes};
use self::stretch::Stretch;
use self::table::{Anchors, Local, TABLE};
use self::ways::Ways;
use crate::explain::Rule;
use crate::explain::reasoner::{Agenda, Faults, Finding, Reason, Reasoner, Why};
use crate::{Bounds, Cell, Fact, Puzzle};

/// The most places that an island is compared with, to see whether it is near a change.
const AREAS: usize = 16;

pub(crate) fn start(puzzle: &Puzzle) -> Box<dyn Reasoner> {
    let board = Board::new(puzzle);
    Box::new(Rules {
        flood: Flood::new(&board),
        sea: SeaSearch::new(&board),
        reach: Reach::new(&board),
        shapes: Shapes::new(&board),
        flaws: Flaws::new(&board),
        stretch: Stretch::new(&board),
        scratch: Vec::new(),
        demands: Vec::new(),
        board,
    })
}

/// The board, and the analyses of it that several rules share. Each is brought up to date when a rule asks for it.
struct Rules {
    board: Board,
    flood: Flood,
    sea: SeaSearch,
    reach: Reach,
    shapes: Shapes,
    flaws: Flaws,
    stretch: Stretch,
    scratch: Vec<usize>,
    /// Scratch space for `island-pair`.
    demands: Vec<Mask>,
}

impl Rules {
    fn ways(&mut self) -> Ways<'_> {
        Ways { board: &self.board, reach: self.reach.update(&self.board), flood: &mut self.flood }
    }

    /// Wakes the islands that must grow and could get to a changed cell, or to a cell beside one.
    fn wake_islands(&mut self, changed: Option<&[usize]>, agenda: &mut Agenda) {
        let board = &self.board;
        // The changes as a few rectangles, each around a run of them.
        let mut areas = [[usize::MAX, 0, usize::MAX, 0]; AREAS];
        let sites = changed.unwrap_or_default();
        let runs = sites.chunks(sites.len().div_ceil(AREAS).max(1));
        let areas = &mut areas[..runs.len()];
        for ([top, bottom, left, right], run) in areas.iter_mut().zip(runs) {
            for Cell { row, col } in run.iter().map(|&site| board.place(board.cell(site))) {
                (*top, *bottom, *left, *right) = (row.min(*top), row.max(*bottom), col.min(*left), col.max(*right));
            }
        }
        board.spend(board.islands.len() + sites.len());
        for (index, island) in board.islands.iter().enumerate().filter(|&(index, _)| board.must_grow(index)) {
            let Cell { row, col } = island.place;
            let is_near = |&[top, bottom, left, right]: &[usize; 4]| {
                row.abs_diff(row.clamp(top, bottom)) + col.abs_diff(col.clamp(left, right)) <= island.size + 1
            };
            if changed.is_none() || areas.iter().any(is_near) {
                agenda.add(index);
            }
        }
    }

    /// Wakes a rule around one changed cell or, at the start, around any cell.
    fn wake_near(&self, local: Local, cell: usize, agenda: &mut Agenda) {
        let (board, mark) = (&self.board, self.board.marks[cell]);
        let mut groups_beside = |mark| board.beside_with(cell, mark).for_each(|near| agenda.add(board.root(near)));
        match local {
            Local::NewSea => agenda.add_if(mark == Mark::Sea, cell),
            Local::BesideSea if mark == Mark::Sea => {
                board.beside_with(cell, Mark::Unknown).for_each(|near| agenda.add(near))
            }
            Local::BesideSea => agenda.add_if(mark == Mark::Unknown, cell),
            Local::PatchExits if mark == Mark::Sea => groups_beside(Mark::Land),
            Local::Patches | Local::PatchExits => agenda.add_if(mark == Mark::Land, board.root(cell)),
            Local::PondExits => match mark {
                Mark::Land => groups_beside(Mark::Sea),
                Mark::Sea => [board.first_sea, cell].into_iter().for_each(|sea| agenda.add(board.root(sea))),
                Mark::Unknown | Mark::Rim => {}
            },
        }
    }
}

impl Reasoner for Rules {
    fn rules(&self) -> Vec<Rule> {
        TABLE.iter().map(|&(rule, ..)| rule).collect()
    }

    fn narrow(&mut self, fact: Fact) {
        self.board.mark(self.board.cell(fact.site), if fact.bounds == Bounds::SEA { Mark::Sea } else { Mark::Land });
    }

    fn undo(&mut self, _old: Fact) {
        self.board.undo();
        self.shapes.forget(&self.board);
    }

    fn wake(&mut self, row: usize, changed: Option<&[usize]>, agenda: &mut Agenda) {
        let ((_, anchors, _), board) = (TABLE[row], &self.board);
        match anchors {
            Anchors::Near(local) => match changed {
                Some(sites) => sites.iter().for_each(|&site| self.wake_near(local, board.cell(site), agenda)),
                None => board.cells().for_each(|cell| self.wake_near(local, cell, agenda)),
            },
            Anchors::Clues if changed.is_none() => board.islands.iter().for_each(|island| agenda.add(island.cell)),
            Anchors::Clues | Anchors::Nowhere => {}
            Anchors::Islands => self.wake_islands(changed, agenda),
            Anchors::Strays => self.reach.update(board).strays().iter().for_each(|&stray| agenda.add(stray)),
            Anchors::Unreached => {
                let reach = self.reach.update(board);
                board.unknown().filter(|&cell| !reach.is_reached(cell)).for_each(|cell| agenda.add(cell));
            }
            Anchors::Blocks => self.ways().wake_blocks(agenda),
            Anchors::Errands => {
                self.ways().wake_blocks(agenda);
                self.reach.strays().iter().for_each(|&stray| agenda.add(stray));
            }
            Anchors::SeaCuts => self.sea.update(board).bottlenecks().iter().for_each(|&cell| agenda.add(cell)),
            Anchors::DryCells => self.sea.update(board).dry().iter().for_each(|&cell| agenda.add(cell)),
            Anchors::Board => agenda.add(0),
        }
    }

    fn look(&mut self, row: usize, anchor: usize, finding: &mut Finding) -> bool {
        let (.., look) = TABLE[row];
        look(self, anchor, finding)
    }

    fn locate(&self, row: usize, anchor: usize) -> Cell {
        let (_, anchors, _) = TABLE[row];
        if anchors == Anchors::Islands { self.board.islands[anchor].place } else { self.board.place(anchor) }
    }

    fn work(&self) -> u64 {
        self.board.work()
    }

    fn cases(&mut self, clue: Cell, why: &mut Why) -> Vec<Vec<Fact>> {
        self.board.island_of(self.board.cell_at(clue)).map_or_else(Vec::new, |island| self.shape_cases(island, why))
    }

    fn what_if(&self, _supposed: u8, left: Bounds, steps: usize, fault: Faults) -> Reason {
        if left == Bounds::SEA { Reason::AsLand { steps, fault } } else { Reason::AsSea { steps, fault } }
    }
}
