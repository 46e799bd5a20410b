//! Nurikabe's rules of tiers 1 to 3: where each is to be tried, and which function tries it.
//!
//! A *patch* is a connected set of land: an *island* if it holds a clue, and otherwise a *stray*. A *pond* is a
//! connected set of sea. The *exits* of either are the unknown cells beside it.

mod board;
mod examples;
mod faults;
mod flood;
mod local;
mod placements;
mod reach;
mod room;
mod sea;
mod shapes;
#[cfg(test)]
mod tests;
mod ways;
mod words;

pub(crate) use examples::example;
pub(crate) use words::ENTRIES;

use self::board::{Board, Mark};
use self::faults::Faults;
use self::flood::Flood;
use self::reach::Reach;
use self::sea::Sea;
use self::shapes::{Mask, Shapes};
use self::ways::Ways;
use crate::explain::Rule;
use crate::explain::game::{Agenda, Finding, Game, Why};
use crate::{Bounds, Cell, Fact, Puzzle};

/// The most places that an island is compared with, to see whether it is near a change.
const AREAS: usize = 16;

pub(crate) fn start(puzzle: &Puzzle) -> Box<dyn Game> {
    let board = Board::new(puzzle);
    Box::new(Rules {
        flood: Flood::new(&board),
        sea: Sea::new(&board),
        reach: Reach::new(&board),
        shapes: Shapes::new(&board),
        faults: Faults::new(&board),
        scratch: Vec::new(),
        demands: Vec::new(),
        board,
    })
}

/// The board, and the analyses of it that several rules share. Each is brought up to date when a rule asks for it.
struct Rules {
    board: Board,
    flood: Flood,
    sea: Sea,
    reach: Reach,
    shapes: Shapes,
    faults: Faults,
    scratch: Vec<usize>,
    demands: Vec<Mask>,
}

/// Whether a rule's anchors are islands. All others are cells.
fn is_about_islands(rule: Rule) -> bool {
    use Rule::*;
    matches!(rule, NoRoom | ExactFit | IslandBottleneck | NoShape | CommonCells | CommonBorder | NoShapeCovers)
        || matches!(rule, BadShapes | IslandPair)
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

    /// Wakes a rule of `local`, or `sea-exit`, around one changed cell.
    fn wake_around(&self, rule: Rule, cell: usize, agenda: &mut Agenda) {
        use Rule::*;
        let board = &self.board;
        let mut groups_beside = |mark| board.beside_with(cell, mark).for_each(|near| agenda.add(board.root(near)));
        match (rule, board.marks[cell]) {
            (WalledIn | IslandExit | StrayExit | CornerChoice, Mark::Sea) => groups_beside(Mark::Land),
            (SeaExit, Mark::Land) => groups_beside(Mark::Sea),
            (SeaExit, Mark::Sea) => [board.first_sea, cell].into_iter().for_each(|sea| agenda.add(board.root(sea))),
            (Pool | NoPool, Mark::Sea) | (EnclosedCell, Mark::Unknown) => agenda.add(cell),
            (EnclosedCell, Mark::Sea) => board.beside_with(cell, Mark::Unknown).for_each(|near| agenda.add(near)),
            (Pool | NoPool | EnclosedCell, _) => {}
            (_, Mark::Land) => agenda.add(board.root(cell)),
            _ => {}
        }
    }
}

impl Game for Rules {
    fn narrow(&mut self, fact: Fact) {
        self.board.mark(self.board.cell(fact.site), if fact.bounds == Bounds::SEA { Mark::Sea } else { Mark::Land });
    }

    fn undo(&mut self, _old: Fact) {
        self.board.undo();
        self.shapes.forget(&self.board);
    }

    fn wake(&mut self, rule: Rule, changed: Option<&[usize]>, agenda: &mut Agenda) {
        use Rule::*;
        let board = &self.board;
        match rule {
            // The techniques that strike shapes find these as they go.
            NoGoodShape | NoRoomForBoth => {}
            IslandOfOne | BetweenClues if changed.is_some() => {}
            IslandOfOne | BetweenClues => board.islands.iter().for_each(|island| agenda.add(island.cell)),
            SplitSea | SeaMustGrow | WrongTotal | SeaCount => agenda.add(0),
            SeaBottleneck => self.sea.update(board).bottlenecks().iter().for_each(|&cell| agenda.add(cell)),
            DryPocket => self.sea.update(board).dry().iter().for_each(|&cell| agenda.add(cell)),
            LostStray | StrayBottleneck | OnlyOwner => {
                self.reach.update(board).strays().iter().for_each(|&stray| agenda.add(stray));
            }
            OutOfReach => {
                let reach = self.reach.update(board);
                board.unknown().filter(|&cell| !reach.is_reached(cell)).for_each(|cell| agenda.add(cell));
            }
            PoolRescue => self.ways().wake_blocks(agenda),
            _ if is_about_islands(rule) => self.wake_islands(changed, agenda),
            _ => match changed {
                Some(sites) => sites.iter().for_each(|&site| self.wake_around(rule, board.cell(site), agenda)),
                None => board.cells().for_each(|cell| self.wake_around(rule, cell, agenda)),
            },
        }
    }

    fn look(&mut self, rule: Rule, anchor: usize, finding: &mut Finding) -> bool {
        use Rule::*;
        let Self { board, flood, sea, scratch, .. } = self;
        match rule {
            Pool => local::pool(board, anchor, finding),
            JoinedClues => local::joined_clues(board, anchor, finding),
            Oversized => local::oversized(board, anchor, finding),
            WalledIn => local::walled_in(board, anchor, finding),
            IslandOfOne => local::island_of_one(board, anchor, finding),
            BetweenClues => local::between_clues(board, anchor, finding),
            IslandComplete => local::island_complete(board, anchor, finding),
            BetweenIslands => local::between_islands(board, anchor, finding),
            NoPool => local::no_pool(board, anchor, finding),
            EnclosedCell => local::enclosed_cell(board, anchor, finding),
            IslandExit => local::island_exit(board, anchor, finding),
            StrayExit => local::stray_exit(board, anchor, finding),
            SeaExit => sea::sea_exit(board, anchor, finding),
            SplitSea => sea.update(board).split_sea(board, flood, finding),
            LostStray => self.ways().lost_stray(anchor, finding),
            NoRoom => room::no_room(board, flood, anchor, finding),
            CornerChoice => local::corner_choice(board, anchor, finding),
            TooBig => local::too_big(board, anchor, finding),
            OutOfReach => self.ways().out_of_reach(anchor, finding),
            ExactFit => room::exact_fit(board, flood, anchor, finding),
            SeaBottleneck => sea.update(board).sea_bottleneck(board, flood, anchor, finding),
            DryPocket => sea.update(board).dry_pocket(board, flood, anchor, finding),
            IslandBottleneck => room::island_bottleneck(board, flood, scratch, anchor, finding),
            StrayBottleneck => self.ways().stray_bottleneck(anchor, finding),
            SeaMustGrow => sea::sea_must_grow(board, finding),
            WrongTotal => sea::wrong_total(board, finding),
            NoShape => self.no_shape(anchor, finding),
            OnlyOwner => self.ways().only_owner(anchor, finding),
            PoolRescue => self.ways().pool_rescue(anchor, finding),
            CommonCells => self.common(anchor, Mark::Land, finding),
            CommonBorder => self.common(anchor, Mark::Sea, finding),
            NoShapeCovers => self.no_shape_covers(anchor, finding),
            BadShapes => self.bad_shapes(anchor, finding),
            IslandPair => self.island_pair(anchor, finding),
            SeaCount => sea::sea_count(board, flood, finding),
            _ => false,
        }
    }

    fn locate(&self, rule: Rule, anchor: usize) -> Cell {
        if is_about_islands(rule) { self.board.islands[anchor].place } else { self.board.place(anchor) }
    }

    fn work(&self) -> u64 {
        self.board.work()
    }

    fn cases(&mut self, clue: Cell, why: &mut Why) -> Vec<Vec<Fact>> {
        self.board.island_of(self.board.cell_at(clue)).map_or_else(Vec::new, |island| self.shape_cases(island, why))
    }
}
