//! The islands are all connected: a depth-first search over the links that are still possible finds a split, which
//! is a conflict, and the cut edges, which are forced.

use shima_engine::{Lit, Past, Propagation, Reason, Trail};

use super::{is_about_joining, joined, link_of, rule};
use crate::hashi::Graph;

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
    /// Whether a link has closed since the last search.
    stale: bool,
    /// When the search reached each island, from 1, or which flood did.
    order: Vec<u32>,
    path: Vec<Visit>,
    floods: [Vec<u32>; 2],
}

impl Connection {
    pub fn new(graph: &Graph) -> Self {
        Self { stale: true, order: vec![0; graph.islands().len()], path: Vec::new(), floods: Default::default() }
    }

    pub fn closed(&mut self, _link: usize) {
        self.stale = true;
    }

    pub fn undo(&mut self) {
        self.stale = false;
    }

    pub fn settle(&mut self, graph: &Graph, trail: &mut Trail) -> Propagation {
        if !std::mem::take(&mut self.stale) || self.order.is_empty() {
            return Ok(());
        }
        trail.spend(6 * self.order.len());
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
                    trail.imply(joined(entry as usize), Reason::Lazy(rule::CUT, 0))?;
                }
            }
        }
        match self.order.iter().position(|&order| order == 0) {
            Some(island) => trail.imply(Lit::FALSE, Reason::Lazy(rule::CUT, island as u32)),
            None => Ok(()),
        }
    }

    /// The reason is the closed links around the smaller side: of the forced link, or of islands 0 and `apart`.
    pub fn explain(&mut self, graph: &Graph, lit: Lit, apart: usize, past: Past<'_>, because: &mut Vec<Lit>) -> usize {
        let starts = if is_about_joining(lit) { graph.links()[link_of(lit)].ends() } else { [0, apart] };
        self.order.fill(0);
        for (side, start) in starts.into_iter().enumerate() {
            self.floods[side].clear();
            self.floods[side].push(start as u32);
            self.order[start] = side as u32 + 1;
        }
        let mut turn = 0;
        while let Some(&island) = self.floods[turn % 2].get(turn / 2) {
            for link in graph.islands()[island as usize].links() {
                let other = graph.links()[link].other(island as usize);
                if self.order[other] == 0 && !past.is_false(joined(link)) {
                    self.order[other] = turn as u32 % 2 + 1;
                    self.floods[turn % 2].push(other as u32);
                }
            }
            turn += 1;
        }
        for &island in &self.floods[turn % 2] {
            let leaves = |&link: &usize| self.order[graph.links()[link].other(island as usize)] != turn as u32 % 2 + 1;
            let exits = graph.islands()[island as usize].links().filter(leaves).map(joined);
            because.extend(exits.filter(|&exit| exit != lit).map(|exit| !exit));
        }
        6 * turn
    }
}
