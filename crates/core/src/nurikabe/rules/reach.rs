//! Which islands can reach which cells.
//!
//! A *node* is an unknown cell, or the root of a stray, which is entered whole. One flood from all islands at once
//! keeps, at each node, the two islands that arrive with the most cells to spare. Only an island itself can enter a
//! cell beside it, and every other cell is the same to all, so a third island could go nowhere that those two cannot.

use super::board::{Board, Mark, NONE};
use super::flood::Flood;
use crate::explain::reasoner::Why;
use crate::seen::Seen;

/// In `neighbour`: a cell beside several islands.
const CONTESTED: u32 = NONE - 1;
/// On a way longer than this, a cell that can be stepped around is not tested as a gate: each test is a flood.
const LONG_WAY: usize = 20;

/// An island that reaches a node, and the cells that it can still take after it.
#[derive(Clone, Copy, PartialEq)]
struct Arrival {
    island: u32,
    spare: i32,
}

const NOBODY: Arrival = Arrival { island: NONE, spare: -1 };

#[derive(Clone, Copy)]
struct Node {
    /// The best two arrivals, the better first.
    arrivals: [Arrival; 2],
    /// The island beside it, `NONE` or `CONTESTED`.
    neighbour: u32,
    /// The cells of the strays beside it, which come with it.
    stray_cells: i32,
}

const OPEN: Node = Node { arrivals: [NOBODY; 2], neighbour: NONE, stray_cells: 0 };

/// A node on a way back from some targets to an island.
#[derive(Clone, Copy)]
struct Leg {
    node: usize,
    /// The cells that the way has taken, this node's included.
    length: i32,
    from: u32,
}

pub struct Reach {
    version: u64,
    nodes: Vec<Node>,
    strays: Vec<usize>,
    queue: Vec<(u32, Arrival)>,
    met: Seen,
    legs: Vec<Leg>,
    lengths: Vec<i32>,
    suspects: Vec<usize>,
    /// For each cell, the most that any clue could have to spare there on an empty board. Built on first use.
    most_spare: Vec<i32>,
}

impl Reach {
    pub fn new(board: &Board) -> Self {
        Self {
            version: 0,
            nodes: vec![OPEN; board.marks.len()],
            strays: Vec::new(),
            queue: Vec::new(),
            met: Seen::new(board.marks.len()),
            legs: Vec::new(),
            lengths: vec![0; board.marks.len()],
            suspects: Vec::new(),
            most_spare: Vec::new(),
        }
    }

    /// Brings the flood up to date.
    pub fn update(&mut self, board: &Board) -> &mut Self {
        if std::mem::replace(&mut self.version, board.version) != board.version {
            self.survey(board);
            let mut next = 0;
            while let Some(&(node, arrival)) = self.queue.get(next) {
                next += 1;
                if self.nodes[node as usize].arrivals.contains(&arrival) {
                    self.spread(board, node as usize, arrival);
                }
            }
            board.spend(5 * board.unknown().len() + 6 * next);
        }
        self
    }

    /// Resets the nodes, and lets each island claim its exits.
    fn survey(&mut self, board: &Board) {
        self.queue.clear();
        self.strays.clear();
        self.met.clear();
        for cell in board.unknown() {
            let (mut node, mut has_strays) = (OPEN, false);
            for near in board.beside_with(cell, Mark::Land) {
                match board.group(near).island {
                    NONE => has_strays = true,
                    island if node.neighbour == NONE || node.neighbour == island => node.neighbour = island,
                    _ => node.neighbour = CONTESTED,
                }
            }
            if has_strays {
                for stray in board.strays_beside(cell) {
                    node.stray_cells += board.group(stray).size as i32;
                    if self.met.insert(stray) {
                        self.nodes[stray] = OPEN;
                        self.strays.push(stray);
                    }
                }
            }
            self.nodes[cell] = node;
            if node.neighbour < CONTESTED {
                let spare = board.need(node.neighbour as usize) as i32 - 1;
                if spare >= node.stray_cells {
                    self.offer(cell, Arrival { island: node.neighbour, spare });
                }
            }
        }
    }

    fn spread(&mut self, board: &Board, node: usize, Arrival { island, spare }: Arrival) {
        if board.is(node, Mark::Land) {
            let paid = board.group(node).size as i32;
            board.around(node, Mark::Unknown).for_each(|exit| self.enter(exit, island, spare, paid));
            return;
        }
        for near in board.beside(node) {
            if board.is(near, Mark::Unknown) {
                self.enter(near, island, spare, 0);
            } else if self.nodes[node].stray_cells > 0 && board.is_stray(near) {
                self.offer(board.root(near), Arrival { island, spare: spare - board.group(near).size as i32 });
            }
        }
    }

    /// Steps into an unknown cell. A shortest way has not yet paid for any stray beside it but the one just left.
    #[inline]
    fn enter(&mut self, cell: usize, island: u32, spare: i32, paid: i32) {
        let Node { neighbour, stray_cells, .. } = self.nodes[cell];
        if neighbour == NONE && spare > stray_cells - paid {
            self.offer(cell, Arrival { island, spare: spare - 1 });
        }
    }

    #[inline]
    fn offer(&mut self, node: usize, arrival: Arrival) {
        let [best, second] = &mut self.nodes[node].arrivals;
        if arrival.spare > best.spare {
            if best.island != arrival.island {
                *second = *best;
            }
            *best = arrival;
        } else if arrival.spare > second.spare && best.island != arrival.island {
            *second = arrival;
        } else {
            return;
        }
        if arrival.spare > 0 {
            self.queue.push((node as u32, arrival));
        }
    }

    /// The roots of the strays that have an exit.
    pub fn strays(&self) -> &[usize] {
        &self.strays
    }

    pub fn is_reached(&self, node: usize) -> bool {
        self.nodes[node].arrivals[0] != NOBODY
    }

    /// The most cells that any island can still take after a node.
    pub fn spare(&self, node: usize) -> usize {
        self.nodes[node].arrivals[0].spare.max(0) as usize
    }

    /// The island that reaches a node, if just one does.
    pub fn only_island(&self, node: usize) -> Option<usize> {
        let [best, second] = self.nodes[node].arrivals;
        (best != NOBODY && second == NOBODY).then_some(best.island as usize)
    }

    /// Searches back from some nodes, without one cell, for an island that reaches them and that `accept` takes.
    /// Returns the last leg of the way.
    pub fn find_way(
        &mut self,
        board: &Board,
        targets: &[usize],
        without: Option<usize>,
        mut accept: impl FnMut(usize) -> bool,
    ) -> Option<u32> {
        self.legs.clear();
        self.met.clear();
        if let Some(cell) = without {
            self.met.insert(cell);
            self.lengths[cell] = 0;
        }
        targets.iter().for_each(|&node| self.extend(board, node, 0, NONE));
        let mut at = 0;
        while let Some(&Leg { node, length, .. }) = self.legs.get(at as usize) {
            board.spend(6);
            let neighbour = self.nodes[node].neighbour;
            if neighbour != NONE {
                if accept(neighbour as usize) {
                    return Some(at);
                }
            } else if board.is(node, Mark::Land) {
                board.around(node, Mark::Unknown).for_each(|exit| self.extend(board, exit, length, at));
            } else {
                for near in board.beside(node) {
                    match board.marks[near] {
                        Mark::Unknown => self.extend(board, near, length, at),
                        Mark::Land => self.extend(board, board.root(near), length, at),
                        Mark::Sea | Mark::Rim => {}
                    }
                }
            }
            at += 1;
        }
        None
    }

    /// Takes a way on to a node, if some island gets there with enough to spare for the way so far.
    #[inline]
    fn extend(&mut self, board: &Board, node: usize, so_far: i32, from: u32) {
        if self.nodes[node].arrivals[0].spare >= so_far {
            let length = so_far + if board.is(node, Mark::Land) { board.group(node).size as i32 } else { 1 };
            if self.met.insert(node) || length < self.lengths[node] {
                self.lengths[node] = length;
                self.legs.push(Leg { node, length, from });
            }
        }
    }

    /// An unknown cell that is wanted and that every way from an island to these nodes passes, if they can be reached.
    pub fn gate(&mut self, board: &Board, targets: &[usize], is_wanted: impl Fn(usize) -> bool) -> Option<usize> {
        let way = |legs: &[Leg], last: u32, each: &mut dyn FnMut(usize)| {
            std::iter::successors(legs.get(last as usize), |leg| legs.get(leg.from as usize))
                .for_each(|leg| each(leg.node));
        };
        let last = self.find_way(board, targets, None, |_| true)?;
        self.suspects.clear();
        way(&self.legs, last, &mut |node| self.suspects.extend(board.is(node, Mark::Unknown).then_some(node)));
        if self.suspects.len() > LONG_WAY {
            let is_open = |cell| {
                board.is(cell, Mark::Land) || board.is(cell, Mark::Unknown) && self.nodes[cell].arrivals[0] != NOBODY
            };
            self.suspects.retain(|&cell| !board.has_bypass(cell, is_open));
        }
        self.suspects.retain(|&cell| is_wanted(cell));
        while let Some(suspect) = self.suspects.pop() {
            let Some(last) = self.find_way(board, targets, Some(suspect), |_| true) else { return Some(suspect) };
            self.met.clear();
            way(&self.legs, last, &mut |node| _ = self.met.insert(node));
            self.suspects.retain(|&other| self.met.contains(other));
        }
        None
    }

    /// Cites whatever lies on the ways to these cells, without one cell, as far back as any clue could come from.
    /// Returns the islands met, nearest first.
    pub fn cite_ways(
        &mut self,
        board: &Board,
        flood: &mut Flood,
        targets: &[usize],
        without: Option<usize>,
        why: &mut Why,
    ) -> Vec<usize> {
        if self.most_spare.is_empty() {
            self.most_spare = most_spare(board);
        }
        let mut patches = Vec::new();
        self.met.clear();
        let mut pass = |cell: usize, depth: usize| {
            if board.is(cell, Mark::Rim) || Some(cell) == without || self.most_spare[cell] < depth as i32 {
                return false;
            }
            board.cite(why, [cell]);
            if board.is(cell, Mark::Sea) || board.island_of(cell).is_some() {
                return false;
            }
            let lands = board.beside_with(cell, Mark::Land).map(|land| board.root(land));
            patches.extend(lands.filter(|&patch| self.met.insert(patch)));
            board.is(cell, Mark::Land) || self.nodes[cell].neighbour == NONE
        };
        let sources: Vec<usize> = targets.iter().copied().filter(|&cell| pass(cell, 0)).collect();
        flood.run(board, sources, usize::MAX, pass);
        board.cite(why, patches.iter().flat_map(|&patch| board.members(patch)));
        patches.into_iter().filter_map(|patch| board.island_of(patch)).collect()
    }
}

/// The most that any clue has to spare at each cell if nothing is in its way: a distance transform in two sweeps.
fn most_spare(board: &Board) -> Vec<i32> {
    let mut most_spare = vec![-1; board.marks.len()];
    board.islands.iter().for_each(|island| most_spare[island.cell] = island.size as i32 - 1);
    for site in (0..board.area()).chain((0..board.area()).rev()) {
        let cell = board.cell(site);
        most_spare[cell] =
            board.beside(cell).into_iter().fold(most_spare[cell], |most, near| most.max(most_spare[near] - 1));
    }
    most_spare
}
