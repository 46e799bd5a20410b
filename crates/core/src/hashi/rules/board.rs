//! A position, with the counts that the rules read.
//!
//! An island's *need* is its clue less the bridges that it is known to have. A link's *room* is how many more bridges
//! its bounds and the needs of its ends allow.

use super::groups::Groups;
use crate::explain::reasoner::Why;
use crate::hashi::Graph;
use crate::{Bounds, Cell, Fact, Puzzle};

/// The need of a `?` with no bridge. It is too great to limit a room, or for its group ever to seem finished.
const ENDLESS: i32 = 1000;

/// A link, seen from one of its islands.
#[derive(Clone, Copy, Default)]
pub struct Arm {
    pub link: usize,
    pub other: usize,
}

pub struct Board {
    puzzle: Puzzle,
    pub bounds: Vec<Bounds>,
    pub needs: Vec<i32>,
    pub groups: Groups,
    /// Changes whenever the position does.
    pub version: u64,
    ends: Vec<[usize; 2]>,
    arms: Vec<([Arm; 4], usize)>,
}

impl Board {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (islands, links) = (puzzle.graph().islands(), puzzle.graph().links());
        let needs: Vec<i32> =
            islands.iter().map(|island| island.clue().number().map_or(ENDLESS, |clue| clue as i32)).collect();
        let arms = islands.iter().enumerate().map(|(index, island)| {
            let mut arms = [Arm::default(); 4];
            for (arm, link) in arms.iter_mut().zip(island.links()) {
                *arm = Arm { link, other: links[link].other(index) };
            }
            (arms, island.links().len())
        });
        Self {
            puzzle: puzzle.clone(),
            bounds: vec![Bounds::OPEN; links.len()],
            groups: Groups::new(needs.iter().zip(islands).map(|(&need, island)| (need, island.links().len()))),
            needs,
            version: 1,
            ends: links.iter().map(|link| link.ends()).collect(),
            arms: arms.collect(),
        }
    }

    pub fn narrow(&mut self, Fact { site: link, bounds }: Fact) {
        let old = std::mem::replace(&mut self.bounds[link], bounds);
        self.account(link, old, bounds, 1);
        if old.min == 0 && bounds.min > 0 {
            let (arms, bounds) = (&self.arms, &self.bounds);
            self.groups.join(self.ends[link], |island| {
                let (arms, count) = &arms[island];
                arms[..*count].iter().filter(|arm| bounds[arm.link].max > 0).map(|arm| arm.other)
            });
        }
    }

    pub fn undo(&mut self, Fact { site: link, bounds: old }: Fact) {
        let bounds = std::mem::replace(&mut self.bounds[link], old);
        if old.min == 0 && bounds.min > 0 {
            self.groups.part();
        }
        self.account(link, old, bounds, -1);
    }

    /// Counts a narrowing of a link in the needs and exits or, with a `sign` of -1, takes it out again.
    fn account(&mut self, link: usize, wide: Bounds, narrow: Bounds, sign: i32) {
        let (ends, built) = (self.ends[link], sign * i32::from(narrow.min - wide.min));
        let closed = if narrow.max == 0 && !self.groups.together(ends) { sign } else { 0 };
        for end in ends {
            self.needs[end] -= built;
            self.groups.reduce(end, built, closed);
        }
        self.version += 1;
    }

    pub fn graph(&self) -> &Graph {
        self.puzzle.graph()
    }

    pub fn islands(&self) -> usize {
        self.needs.len()
    }

    pub fn ends(&self, link: usize) -> [usize; 2] {
        self.ends[link]
    }

    pub fn arms(&self, island: usize) -> &[Arm] {
        let (arms, count) = &self.arms[island];
        &arms[..*count]
    }

    pub fn cell(&self, island: usize) -> Cell {
        self.graph().islands()[island].cell()
    }

    /// The cells of a link's two islands.
    pub fn route(&self, link: usize) -> [Cell; 2] {
        self.ends(link).map(|end| self.cell(end))
    }

    /// An island's number, or 0 for `?`.
    pub fn clue(&self, island: usize) -> usize {
        self.graph().islands()[island].clue().number().unwrap_or(0)
    }

    pub fn is_numbered(&self, island: usize) -> bool {
        self.needs[island] < ENDLESS / 2
    }

    /// Whether an island has a number, and is short of it.
    pub fn is_needy(&self, island: usize) -> bool {
        self.needs[island] > 0 && self.is_numbered(island)
    }

    /// How many more bridges a link's own bounds allow.
    pub fn slack(&self, link: usize) -> i32 {
        i32::from(self.bounds[link].max - self.bounds[link].min)
    }

    /// The room of each of an island's links, in the order of [`arms`](Self::arms).
    pub fn rooms(&self, island: usize) -> [i32; 4] {
        let mut rooms = [0; 4];
        for (room, arm) in rooms.iter_mut().zip(self.arms(island)) {
            *room = self.slack(arm.link).min(self.needs[island]).min(self.needs[arm.other]).max(0);
        }
        rooms
    }

    /// A link's bounds if it takes from `least` to `most` more bridges.
    pub fn with_more(&self, link: usize, least: i32, most: i32) -> Bounds {
        let built = self.bounds[link].min;
        Bounds::new(built + least as u8, built + most as u8)
    }

    /// Gives an island's bridges as the reason for its need.
    pub fn cite_need(&self, island: usize, why: &mut Why) {
        why.context.push(self.cell(island));
        why.marks.extend(self.arms(island).iter().map(|arm| arm.link).filter(|&link| self.bounds[link].min > 0));
    }

    /// Makes an island the focus, and gives the reasons for its need and for the room of its links.
    pub fn cite_rooms(&self, island: usize, why: &mut Why) {
        why.focus.push(self.cell(island));
        for arm in self.arms(island) {
            why.marks.push(arm.link);
            why.context.push(self.cell(arm.other));
            if self.needs[arm.other] < self.slack(arm.link).min(self.needs[island]) {
                self.cite_need(arm.other, why);
            }
        }
    }

    /// Gives the bridges of an island's group as the reason for its need.
    pub fn cite_group(&self, island: usize, why: &mut Why) {
        self.groups.members(island).for_each(|member| self.cite_need(member, why));
    }
}
