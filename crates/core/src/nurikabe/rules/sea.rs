//! The rules about the sea as a whole: it is connected, and its size is known.

use super::Rules;
use super::barrier::{cite_wall, explain_split, flood_water, nearest_sea, wall};
use super::board::{Board, Mark, NONE};
use super::flood::Flood;
use crate::explain::reasoner::{Finding, Reason, Why};
use crate::seen::Seen;

/// A pond up to this size is shown whole.
const SMALL_POND: usize = 8;

/// The result of one depth-first search over the unknown cells and the ponds, each pond being one node.
pub struct SeaSearch {
    version: u64,
    /// Whether two ponds cannot be joined.
    split: bool,
    /// The cells without which two ponds cannot be joined. Some may have become sea since.
    bottlenecks: Vec<usize>,
    /// The unknown cells that the sea cannot reach.
    dry: Vec<usize>,
    nodes: Vec<Node>,
    /// For each side of each unknown cell, `4 * cell + side`: the next such side that meets the same pond.
    next_side: Vec<u32>,
    ponds: Seen,
    stack: Vec<usize>,
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// When the search came here, from 1, and the earliest node that its subtree touches.
    order: u32,
    low: u32,
    /// The next edge to follow: a cell's side, or an entry of `next_side` for a pond.
    edge: u32,
    /// Whether its subtree has a pond.
    has_pond: bool,
}

impl SeaSearch {
    pub fn new(board: &Board) -> Self {
        Self {
            version: 0,
            split: false,
            bottlenecks: Vec::new(),
            dry: Vec::new(),
            nodes: vec![Node::default(); board.marks.len()],
            next_side: vec![NONE; 4 * board.marks.len()],
            ponds: Seen::new(board.marks.len()),
            stack: Vec::new(),
        }
    }

    /// Brings the search up to date.
    pub fn update(&mut self, board: &Board) -> &Self {
        if std::mem::replace(&mut self.version, board.sea_version) != board.sea_version {
            self.bottlenecks.clear();
            self.dry.clear();
            self.split = board.sea > 0 && {
                self.link(board);
                self.search(board) < board.ponds
            };
        }
        self
    }

    fn link(&mut self, board: &Board) {
        let pond_node = Node { edge: NONE, has_pond: true, ..Node::default() };
        self.ponds.clear();
        self.nodes[board.root(board.first_sea)] = pond_node;
        for cell in board.unknown() {
            self.nodes[cell] = Node::default();
            for (side, near) in board.beside(cell).into_iter().enumerate() {
                if board.is(near, Mark::Sea) {
                    let pond = board.root(near);
                    if self.ponds.insert(pond) {
                        self.nodes[pond] = pond_node;
                    }
                    let edge = 4 * cell + side;
                    self.next_side[edge] = std::mem::replace(&mut self.nodes[pond].edge, edge as u32);
                }
            }
        }
        board.spend(12 * board.unknown().len());
    }

    /// Returns the number of ponds that it reaches.
    fn search(&mut self, board: &Board) -> usize {
        let (mut order, mut ponds) = (1, 1);
        let mut at = board.root(board.first_sea);
        (self.nodes[at].order, self.nodes[at].low) = (order, order);
        loop {
            if let Some(next) = self.next_neighbour(board, at) {
                let seen = self.nodes[next].order;
                if seen == 0 {
                    order += 1;
                    ponds += usize::from(self.nodes[next].has_pond);
                    (self.nodes[next].order, self.nodes[next].low) = (order, order);
                    self.stack.push(at);
                    at = next;
                } else {
                    self.nodes[at].low = self.nodes[at].low.min(seen);
                }
            } else if let Some(parent) = self.stack.pop() {
                let (Node { low, has_pond, .. }, above) = (self.nodes[at], &mut self.nodes[parent]);
                // Nothing below reaches past the parent, so the ponds below need it to meet the first pond.
                if has_pond && low >= above.order && board.is(parent, Mark::Unknown) {
                    self.bottlenecks.push(parent);
                }
                (above.low, above.has_pond) = (above.low.min(low), above.has_pond || has_pond);
                at = parent;
            } else {
                break;
            }
        }
        if order as usize - ponds < board.unknown().len() {
            self.dry.extend(board.unknown().filter(|&cell| self.nodes[cell].order == 0));
        }
        ponds
    }

    fn next_neighbour(&mut self, board: &Board, at: usize) -> Option<usize> {
        let edge = &mut self.nodes[at].edge;
        if board.is(at, Mark::Sea) {
            let side = *edge as usize;
            *edge = *self.next_side.get(side)?;
            return Some(side / 4);
        }
        loop {
            let near = *board.beside(at).get(*edge as usize)?;
            *edge += 1;
            match board.marks[near] {
                Mark::Unknown => return Some(near),
                Mark::Sea => return Some(board.root(near)),
                Mark::Land | Mark::Rim => {}
            }
        }
    }

    pub fn bottlenecks(&self) -> &[usize] {
        &self.bottlenecks
    }

    pub fn dry(&self) -> &[usize] {
        &self.dry
    }

    /// Two ponds that cannot be joined.
    pub fn split_sea(&self, board: &Board, flood: &mut Flood, finding: &mut Finding) -> bool {
        self.split
            && finding.because(|why| {
                let [at, other_at] = explain_split(board, flood, None, why);
                Reason::SplitSea { at, other_at }
            })
    }
}

/// A cell without which two ponds cannot be joined is sea.
pub(super) fn sea_bottleneck(rules: &mut Rules, cell: usize, finding: &mut Finding) -> bool {
    let Rules { board, flood, sea, .. } = rules;
    let sea = sea.update(board);
    board.is(cell, Mark::Unknown)
        && sea.bottlenecks.contains(&cell)
        && board.conclude(finding, Mark::Sea, [cell])
        && finding.because(|why| {
            let [at, other_at] = explain_split(board, flood, Some(cell), why);
            Reason::SeaBottleneck { at, other_at }
        })
}

/// Cells that the sea cannot reach are land.
pub(super) fn dry_pocket(rules: &mut Rules, cell: usize, finding: &mut Finding) -> bool {
    let Rules { board, flood, sea, .. } = rules;
    let sea = sea.update(board);
    if !board.is(cell, Mark::Unknown) || sea.dry.is_empty() || sea.nodes[cell].order != 0 {
        return false;
    }
    flood_water(board, flood, cell, &[]);
    board.conclude(finding, Mark::Land, flood.cells())
        && finding.because(|why| {
            flood.animate(board, &mut why.spread);
            board.show(why, wall(board, flood));
            let sea = nearest_sea(board, cell, |_| true).unwrap_or(board.first_sea);
            board.show(why, [sea]);
            Reason::DryPocket { at: board.place(sea) }
        })
}

/// A pond takes its only exit, if there is another pond.
pub fn sea_exit(board: &Board, flood: &mut Flood, sea: usize, finding: &mut Finding) -> bool {
    let Some(exit) = board.group(sea).only_exit().filter(|_| board.ponds > 1) else { return false };
    board.conclude(finding, Mark::Sea, [exit])
        && finding.because(|why| {
            let (end, size) = (board.beside_exit(sea), board.group(sea).size as usize);
            let other = nearest_sea(board, exit, |cell| board.root(cell) != board.root(sea)).unwrap_or(sea);
            flood_water(board, flood, end, &[exit]);
            board.show(why, flood.cells().take(if size <= SMALL_POND { size } else { 1 }));
            board.cite(why, [other]);
            cite_wall(board, flood, other, &[exit], why);
            Reason::SeaExit { at: board.place(end) }
        })
}

/// The only pond takes its only exit, if the sea is still too small.
pub fn sea_must_grow(board: &Board, finding: &mut Finding) -> bool {
    let Some(total) = board.sea_total().filter(|&total| board.ponds == 1 && board.sea < total) else { return false };
    board.conclude(finding, Mark::Sea, board.group(board.first_sea).only_exit())
        && finding.because(|why| {
            board.show_walled(why, board.first_sea);
            Reason::SeaMustGrow { at: board.place(board.beside_exit(board.first_sea)), total, sea: board.sea }
        })
}

fn show_all(board: &Board, why: &mut Why, mark: Mark) {
    board.spend(board.area());
    board.show(why, board.cells().filter(|&cell| board.is(cell, mark)));
}

/// More land or more sea than the clues allow, or too little land to reach every 2×2 block.
pub fn wrong_total(board: &Board, finding: &mut Finding) -> bool {
    let Some(land) = board.clue_total else { return false };
    // A clue touches four blocks, and each further cell of its island at most two more.
    let reached = 2 * (land + board.islands.len());
    let blocks = (board.width - 1) * (board.area() / board.width - 1);
    let (mark, reason) = match board.sea_total() {
        None => (Mark::Land, Reason::CluesExceedBoard { total: land, area: board.area() }),
        Some(_) if board.land() > land => (Mark::Land, Reason::TooMuchLand { total: land, land: board.land() }),
        Some(sea) if board.sea > sea => (Mark::Sea, Reason::TooMuchSea { total: sea, sea: board.sea }),
        Some(_) if reached < blocks => (Mark::Land, Reason::PoolIsCertain { reached, blocks }),
        Some(_) => return false,
    };
    finding.because(|why| {
        show_all(board, why, mark);
        reason
    })
}

/// Once all the sea or all the land is there, the rest is the other. And the sea needs a region large enough.
pub fn sea_count(board: &Board, flood: &mut Flood, finding: &mut Finding) -> bool {
    let (Some(land), Some(sea)) = (board.clue_total, board.sea_total()) else { return false };
    let (full, rest, total, reason) = if board.sea == sea {
        (Mark::Sea, Mark::Land, sea, Reason::SeaComplete { total: sea })
    } else if board.land() == land {
        (Mark::Land, Mark::Sea, land, Reason::LandComplete { total: land })
    } else {
        return board.sea == 0 && small_region(board, flood, sea, finding);
    };
    board.conclude(finding, rest, board.unknown())
        && finding.because(|why| {
            show_all(board, why, full);
            if total == 0 {
                show_all(board, why, rest);
            }
            if sea == 0 { Reason::AllLand } else { reason }
        })
}

/// With no sea yet, a region too small for the whole of it is land. Later, `dry-pocket` does this work.
fn small_region(board: &Board, flood: &mut Flood, sea: usize, finding: &mut Finding) -> bool {
    let mut covered = vec![false; board.marks.len()];
    board.unknown().any(|cell| {
        !covered[cell] && {
            flood_water(board, flood, cell, &[]);
            flood.cells().for_each(|cell| covered[cell] = true);
            flood.visits.len() < sea
                && board.conclude(finding, Mark::Land, flood.cells())
                && finding.because(|why| {
                    flood.animate(board, &mut why.spread);
                    board.show(why, wall(board, flood));
                    Reason::SmallRegion { total: sea, size: flood.visits.len() }
                })
        }
    })
}
