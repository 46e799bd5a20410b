//! The *groups*: sets of islands joined by known bridges. Joins can be taken back, latest first.

use std::iter;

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
    /// For each island, the member that stands for its group.
    leaders: Vec<usize>,
    /// Each group's members form a ring.
    next: Vec<usize>,
    /// Valid at leaders. An entry is left as it was when its group is absorbed.
    totals: Vec<Group>,
    /// For each join that merged two groups, the leader of the one absorbed and the other's totals before.
    joins: Vec<Option<(usize, Group)>>,
}

impl Groups {
    /// Each island by itself, from its need and its number of links.
    pub fn new(islands: impl Iterator<Item = (i32, usize)>) -> Self {
        let totals: Vec<Group> = islands.map(|(need, links)| Group { size: 1, need, exits: links as i32 }).collect();
        let leaders: Vec<usize> = (0..totals.len()).collect();
        Self { next: leaders.clone(), leaders, totals, joins: Vec::new() }
    }

    pub fn leader(&self, island: usize) -> usize {
        self.leaders[island]
    }

    pub fn of(&self, island: usize) -> Group {
        self.totals[self.leaders[island]]
    }

    pub fn together(&self, [one, other]: [usize; 2]) -> bool {
        self.leaders[one] == self.leaders[other]
    }

    /// The islands of a group, starting with this one.
    pub fn members(&self, first: usize) -> impl Iterator<Item = usize> + '_ {
        iter::successors(Some(first), move |&island| Some(self.next[island]).filter(|&next| next != first))
    }

    /// Lowers the need and the exits of an island's group.
    pub fn reduce(&mut self, island: usize, need: i32, exits: i32) {
        let group = &mut self.totals[self.leaders[island]];
        group.need -= need;
        group.exits -= exits;
    }

    /// Records a first bridge between two islands. `reachable` lists the neighbours that an island may still join.
    pub fn join<Near: Iterator<Item = usize>>(&mut self, ends: [usize; 2], reachable: impl Fn(usize) -> Near) {
        let [mut small, mut large] = ends.map(|end| self.leaders[end]);
        if small == large {
            return self.joins.push(None);
        }
        if self.totals[small].size > self.totals[large].size {
            (small, large) = (large, small);
        }
        let between = self.members(small).flat_map(reachable).filter(|&near| self.leaders[near] == large).count();
        let (one, other) = (self.totals[small], self.totals[large]);
        let exits = one.exits + other.exits - 2 * between as i32;
        self.totals[large] = Group { size: one.size + other.size, need: one.need + other.need, exits };
        self.joins.push(Some((small, other)));
        self.appoint(small, large);
        self.next.swap(small, large);
    }

    /// Takes back the latest join.
    pub fn part(&mut self) {
        if let Some(Some((small, before))) = self.joins.pop() {
            let large = self.leaders[small];
            self.totals[large] = before;
            self.next.swap(small, large);
            self.appoint(small, small);
        }
    }

    fn appoint(&mut self, first: usize, leader: usize) {
        let mut island = first;
        for _ in 0..self.totals[first].size {
            self.leaders[island] = leader;
            island = self.next[island];
        }
    }
}
