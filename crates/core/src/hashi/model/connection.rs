//! The islands are all connected: a depth-first search over the links that are still possible finds a split, which
//! is a conflict, and the cut edges, which are forced.

use shima_engine::{Lit, Past, Propagation, Reason, Trail};

use super::{is_about_joining, joined, link_of, rule};
use crate::hashi::Graph;
use crate::seen::Seen;

/// A search costs this much for each island.
const WORK_PER_ISLAND: usize = 8;
/// Groups catch most of what a search would, so it waits until the engine has done this many times its cost.
const PATIENCE: usize = 8;

/// An island on the search's path.
struct Visit {
    island: u32,
    /// The link that led here.
    entry: u32,
    /// How many of its links have been tried.
    tried: u32,
    /// The earliest island that its subtree has a link back to.
    low: u32,
}

pub(super) struct Connection {
    /// The engine's work at which the next search is due.
    due: u64,
    /// When the search reached each island, from 1.
    order: Vec<u32>,
    path: Vec<Visit>,
    floods: [Vec<u32>; 2],
    flooded: [Seen; 2],
}

impl Connection {
    pub fn new(graph: &Graph) -> Self {
        let islands = graph.islands().len();
        let flooded = [(); 2].map(|()| Seen::new(islands));
        Self { due: 0, order: vec![0; islands], path: Vec::new(), floods: Default::default(), flooded }
    }

    /// If `is_last_resort`, nothing else checks connection, and this does so only on a full board.
    pub fn settle(&mut self, graph: &Graph, is_last_resort: bool, trail: &mut Trail) -> Propagation {
        if trail.is_complete() != is_last_resort
            || (trail.work() < self.due && !is_last_resort)
            || self.order.is_empty()
        {
            return Ok(());
        }
        trail.spend(WORK_PER_ISLAND * self.order.len());
        self.due = trail.work() + (PATIENCE * WORK_PER_ISLAND * self.order.len()) as u64;
        self.order.fill(0);
        self.order[0] = 1;
        self.path.push(Visit { island: 0, entry: u32::MAX, tried: 0, low: 1 });
        let mut reached = 1;
        while let Some(visit) = self.path.last_mut() {
            let island = visit.island as usize;
            if let Some(link) = graph.islands()[island].links().nth(visit.tried as usize) {
                visit.tried += 1;
                let other = graph.links()[link].other(island);
                if link as u32 == visit.entry || trail.is_false(joined(link)) {
                } else if self.order[other] > 0 {
                    visit.low = visit.low.min(self.order[other]);
                } else {
                    reached += 1;
                    self.order[other] = reached;
                    self.path.push(Visit { island: other as u32, entry: link as u32, tried: 0, low: reached });
                }
                continue;
            }
            let (entry, low) = (visit.entry, visit.low);
            self.path.pop();
            if let Some(parent) = self.path.last_mut() {
                parent.low = parent.low.min(low);
                if low == self.order[island] {
                    trail.imply(joined(entry as usize), Reason::Lazy(rule::CUT, island as u32))?;
                }
            }
        }
        match self.order.iter().position(|&order| order == 0) {
            Some(island) => trail.imply(Lit::FALSE, Reason::Lazy(rule::CUT, island as u32)),
            None => Ok(()),
        }
    }

    /// The reason is the closed links around the smaller side of the forced link, or around `island`'s side of a split.
    pub fn explain(&mut self, graph: &Graph, lit: Lit, island: usize, past: Past<'_>, because: &mut Vec<Lit>) -> usize {
        let starts = if is_about_joining(lit) { graph.links()[link_of(lit)].ends() } else { [island; 2] };
        for (side, start) in starts.into_iter().enumerate() {
            self.floods[side].clear();
            self.floods[side].push(start as u32);
            self.flooded[side].clear();
            self.flooded[side].insert(start);
        }
        let neighbours = |island: u32| {
            let links = graph.islands()[island as usize].links().filter(|&link| joined(link) != lit);
            links.map(move |link| (joined(link), graph.links()[link].other(island as usize)))
        };
        let mut turn = 0;
        while let Some(&island) = self.floods[turn % 2].get(turn / 2) {
            for (link, other) in neighbours(island) {
                if !past.is_false(link) && self.flooded[turn % 2].insert(other) {
                    self.floods[turn % 2].push(other as u32);
                }
            }
            turn += 1;
        }
        let links = self.floods[turn % 2].iter().flat_map(|&island| neighbours(island));
        because.extend(links.filter(|&(_, other)| !self.flooded[turn % 2].contains(other)).map(|(link, _)| !link));
        6 * turn
    }
}
