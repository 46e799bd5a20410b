//! A group of joined islands that is not the whole board needs a way out. This is the cheap, incremental part of
//! connectivity, and is enough to judge a complete assignment.

use shima_engine::{Lit, Propagation, Reason, Trail};

use super::{joined, rule};
use crate::hashi::Graph;
use crate::partition::{Merge, Partition};

/// The open links that leave a group.
#[derive(Clone, Copy)]
struct Exits {
    count: u32,
    /// Their numbers combined by exclusive or, which names the last one left.
    parity: u32,
}

pub(super) struct Groups {
    partition: Partition,
    exits: Vec<Exits>,
    is_closed: Vec<bool>,
    /// Each merge, with its link and the larger group's exits before it.
    merges: Vec<(usize, Merge, Exits)>,
    /// Islands whose group has been down to one exit or none.
    pinched: Vec<usize>,
}

impl Groups {
    pub fn new(graph: &Graph) -> Self {
        let exits = graph.islands().iter().map(|island| Exits {
            count: island.links().len() as u32,
            parity: island.links().fold(0, |parity, link| parity ^ link as u32),
        });
        let exits: Vec<Exits> = exits.collect();
        Self {
            partition: Partition::new(exits.len()),
            is_closed: vec![false; graph.links().len()],
            merges: Vec::with_capacity(exits.len()),
            pinched: (0..exits.len()).filter(|&island| exits[island].count < 2).collect(),
            exits,
        }
    }

    pub fn join(&mut self, graph: &Graph, link: usize) {
        let [one, other] = graph.links()[link].ends();
        let Some(merge @ Merge { small, large }) = self.partition.plan(one, other) else { return };
        let mut between = 0;
        for island in self.partition.members(small) {
            let inward = |&link: &usize| self.partition.set_of(graph.links()[link].other(island)) == large;
            between += graph.islands()[island].links().filter(|&link| !self.is_closed[link]).filter(inward).count();
        }
        self.partition.merge(merge);
        self.merges.push((link, merge, self.exits[large]));
        let added = self.exits[small];
        self.change(large, added.count as i32 - 2 * between as i32, added.parity);
    }

    /// How many bridges have joined two groups.
    pub fn merges(&self) -> usize {
        self.merges.len()
    }

    pub fn unjoin(&mut self, link: usize) {
        if let Some((_, merge, exits)) = self.merges.pop_if(|(merged_by, ..)| *merged_by == link) {
            self.partition.part(merge);
            self.exits[merge.large] = exits;
        }
    }

    pub fn set_closed(&mut self, graph: &Graph, link: usize, closed: bool) {
        self.is_closed[link] = closed;
        let groups = graph.links()[link].ends().map(|island| self.partition.set_of(island));
        if groups[0] != groups[1] {
            groups.into_iter().for_each(|group| self.change(group, if closed { -1 } else { 1 }, link as u32));
        }
    }

    #[inline]
    fn change(&mut self, group: usize, count: i32, parity: u32) {
        let exits = &mut self.exits[group];
        *exits = Exits { count: exits.count.wrapping_add_signed(count), parity: exits.parity ^ parity };
        if exits.count < 2 {
            self.pinched.push(group);
        }
    }

    pub fn forget_changes(&mut self) {
        self.pinched.clear();
    }

    pub fn settle(&mut self, trail: &mut Trail) -> Propagation {
        // A closed group's reason takes a flood of it, so the smallest is the one to report.
        let mut closed: Option<usize> = None;
        while let Some(island) = self.pinched.pop() {
            let group = self.partition.set_of(island);
            let bound = closed.map_or(self.exits.len(), |closed| self.partition.size(closed));
            match self.exits[group] {
                Exits { count: 0, .. } if self.partition.size(group) < bound => closed = Some(group),
                Exits { count: 1, parity } => {
                    trail.imply(joined(parity as usize), Reason::Lazy(rule::EXIT, group as u32))?
                }
                _ => {}
            }
        }
        closed.map_or(Ok(()), |group| trail.imply(Lit::FALSE, Reason::Lazy(rule::EXIT, group as u32)))
    }
}
