//! The *groups*: sets of islands joined by known bridges. Joins can be taken back, latest first.

use crate::partition::{Merge, Partition};

/// The totals of one group.
#[derive(Clone, Copy)]
pub struct Group {
    pub size: usize,
    /// The sum of its islands' needs.
    pub need: i32,
    /// How many links to other groups may still take a bridge.
    pub exits: i32,
}

pub struct Groups {
    /// A group's *leader* is the member that names its set.
    sets: Partition,
    /// Valid at leaders. An entry is left as it was when its group is absorbed.
    totals: Vec<Group>,
    /// For each join that merged two groups, the merge and the larger group's totals before.
    joins: Vec<Option<(Merge, Group)>>,
}

impl Groups {
    /// Each island by itself, from its need and its number of links.
    pub fn new(islands: impl Iterator<Item = (i32, usize)>) -> Self {
        let totals: Vec<Group> = islands.map(|(need, links)| Group { size: 1, need, exits: links as i32 }).collect();
        Self { sets: Partition::new(totals.len()), totals, joins: Vec::new() }
    }

    pub fn leader(&self, island: usize) -> usize {
        self.sets.set_of(island)
    }

    pub fn of(&self, island: usize) -> Group {
        self.totals[self.leader(island)]
    }

    pub fn together(&self, [one, other]: [usize; 2]) -> bool {
        self.leader(one) == self.leader(other)
    }

    /// The islands of a group, starting with this one.
    pub fn members(&self, first: usize) -> impl Iterator<Item = usize> + '_ {
        self.sets.members(first)
    }

    /// Lowers the need and the exits of an island's group.
    pub fn reduce(&mut self, island: usize, need: i32, exits: i32) {
        let group = &mut self.totals[self.sets.set_of(island)];
        group.need -= need;
        group.exits -= exits;
    }

    /// Records a first bridge between two islands. `reachable` lists the neighbours that an island may still join.
    pub fn join<Near: Iterator<Item = usize>>(&mut self, ends: [usize; 2], reachable: impl Fn(usize) -> Near) {
        let Some(merge @ Merge { small, large }) = self.sets.plan(ends[0], ends[1]) else {
            return self.joins.push(None);
        };
        let between = self.members(small).flat_map(reachable).filter(|&near| self.leader(near) == large).count();
        let (one, other) = (self.totals[small], self.totals[large]);
        let exits = one.exits + other.exits - 2 * between as i32;
        self.totals[large] = Group { size: one.size + other.size, need: one.need + other.need, exits };
        self.joins.push(Some((merge, other)));
        self.sets.merge(merge);
    }

    /// Takes back the latest join.
    pub fn part(&mut self) {
        if let Some(Some((merge, before))) = self.joins.pop() {
            self.totals[merge.large] = before;
            self.sets.part(merge);
        }
    }
}
