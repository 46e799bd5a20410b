//! The tree of a search's guesses, laid out as it grows.
//!
//! A node's row is its depth. A first child goes straight below its parent, and any other opens a new column on the
//! right. So no node ever moves, and the nodes are in order of time and of column at once.

use std::collections::VecDeque;
use std::ops::Range;

use shima_jobs::job::search::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeKind {
    Root,
    Guess,
    DeadEnd,
    Solution,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub kind: NodeKind,
    /// The moment just after its event.
    pub moment: u64,
    pub column: u32,
    pub row: u32,
    pub parent_column: u32,
    /// The greatest row of any node up to this one.
    pub deepest: u32,
    /// How many nodes earlier its parent came, or 0 for the root.
    parent_distance: u32,
}

pub struct Tree {
    nodes: VecDeque<Node>,
    dropped: u64,
    /// The root and the guesses in force, each as its number among all nodes and its column.
    path: Vec<(u64, u32)>,
    columns: u32,
    deepest: u32,
}

impl Tree {
    pub fn new() -> Self {
        let root = Node {
            kind: NodeKind::Root,
            moment: 0,
            column: 0,
            row: 0,
            parent_column: 0,
            deepest: 0,
            parent_distance: 0,
        };
        Self { nodes: VecDeque::from([root]), dropped: 0, path: vec![(0, 0)], columns: 1, deepest: 0 }
    }

    /// Follows the event that led to a moment.
    pub fn apply(&mut self, event: Event, moment: u64) {
        match event {
            Event::Decide(_) => {
                let guess = self.add(NodeKind::Guess, moment);
                self.path.push(guess);
            }
            Event::Conflict(_) => _ = self.add(NodeKind::DeadEnd, moment),
            Event::Solution => _ = self.add(NodeKind::Solution, moment),
            Event::Backjump(level) => self.path.truncate(level as usize + 1),
            Event::Restart => self.path.truncate(1),
            Event::Candidates(_) | Event::Propagate(..) | Event::Learn(_) => {}
        }
    }

    pub fn get(&self, index: usize) -> Option<Node> {
        self.nodes.get(index).copied()
    }

    /// How many of the nodes that are kept exist at a moment.
    pub fn count_at(&self, moment: u64) -> usize {
        self.nodes.partition_point(|node| node.moment <= moment)
    }

    /// The indexes of the nodes in these columns.
    pub fn in_columns(&self, columns: Range<u32>) -> Range<usize> {
        let before = |column| self.nodes.partition_point(|node| node.column < column);
        before(columns.start)..before(columns.end)
    }

    /// A node, its parent, and so on, as far as they are kept.
    pub fn lineage(&self, index: usize) -> impl Iterator<Item = Node> + '_ {
        let parent = |&index: &usize| {
            let distance = self.get(index)?.parent_distance as usize;
            index.checked_sub(distance).filter(|_| distance > 0)
        };
        std::iter::successors(Some(index), parent).filter_map(|index| self.get(index))
    }

    pub fn drop_before(&mut self, moment: u64) {
        let count = self.count_at(moment);
        self.nodes.drain(..count);
        self.dropped += count as u64;
    }

    pub fn bytes(&self) -> usize {
        // The queue's spare room is at most as large again.
        2 * size_of::<Node>() * self.nodes.len()
    }

    fn add(&mut self, kind: NodeKind, moment: u64) -> (u64, u32) {
        let number = self.dropped + self.nodes.len() as u64;
        let (parent, parent_column) = self.path.last().copied().unwrap_or_default();
        let parent_distance = u32::try_from(number - parent).unwrap_or(u32::MAX);
        self.columns = self.columns.saturating_add(u32::from(parent_distance > 1));
        let (column, row) = (self.columns - 1, self.path.len() as u32);
        self.deepest = self.deepest.max(row);
        self.nodes.push_back(Node { kind, moment, column, row, parent_column, deepest: self.deepest, parent_distance });
        (number, column)
    }
}
