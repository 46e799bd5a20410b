//! The sea is connected: barriers find the cut cells during the search, and a ring of land is each one's reason.

use std::collections::VecDeque;

use shima_engine::{Conflict, Lit, Past, Propagation, Reason, Trail};

use super::barriers::{Barriers, MarkSource, Ring};
use super::grid::{Mark, Spot};
use super::rule;
use super::variables::Variables;
use crate::seen::Seen;

/// What a lazy reason is built from.
struct RingReason {
    ring: Ring,
    /// The true literals, beside the ring's land, that the conclusion rests on.
    premises: [Lit; 2],
    /// The trail's length when it was found.
    found_at: usize,
    /// The barriers had taken in the land before this position. Later land may lie across the way to a pond.
    charted: usize,
}

/// The barriers' view of the marks during the search: the engine's trail.
struct OnTrail<'a> {
    variables: &'a Variables,
    trail: &'a mut Trail,
    findings: &'a mut Vec<RingReason>,
}

impl OnTrail<'_> {
    fn record(&mut self, ring: Ring, premises: [Lit; 2]) -> Reason {
        let (found_at, gap) = (self.trail.lits().len(), self.variables.sea[ring.gap]);
        let charted = if self.trail.is_false(gap) { self.trail.position(gap) } else { found_at };
        self.findings.push(RingReason { ring, premises, found_at, charted });
        Reason::Lazy(rule::RING, self.findings.len() as u32 - 1)
    }
}

impl MarkSource for OnTrail<'_> {
    type Conflict = Conflict;

    fn is_sea(&self, spot: Spot) -> bool {
        self.trail.is_true(self.variables.sea[spot])
    }

    fn is_unknown(&self, spot: Spot) -> bool {
        self.trail.is_open(self.variables.sea[spot])
    }

    fn keep_open(&mut self, ring: Ring, ponds: [Spot; 2]) -> Propagation {
        let reason = self.record(ring, ponds.map(|pond| self.variables.sea[pond]));
        self.trail.imply(self.variables.sea[ring.gap], reason)
    }

    fn drain(&mut self, ring: Ring, pond: Spot, pocket: &[u32]) -> Propagation {
        let reason = self.record(ring, [self.variables.sea[pond], !self.variables.sea[ring.gap]]);
        pocket.iter().try_for_each(|&spot| self.trail.imply(!self.variables.sea[spot as usize], reason))
    }
}

pub(super) struct Sea {
    barriers: Barriers,
    /// Land that the barriers have yet to take in.
    fresh_land: Vec<u32>,
    findings: Vec<RingReason>,
    tracer: Option<Tracer>,
}

impl Sea {
    pub fn new(barriers: Barriers) -> Self {
        Self { barriers, fresh_land: Vec::new(), findings: Vec::new(), tracer: None }
    }

    #[inline]
    pub fn assigned(&mut self, spot: Spot, is_sea: bool) {
        if is_sea {
            self.barriers.add_sea(spot);
        } else {
            self.fresh_land.push(spot as u32);
        }
    }

    #[inline]
    pub fn remove_land(&mut self, spot: Spot) {
        self.barriers.remove_land(spot);
    }

    pub fn undo(&mut self, length: usize) {
        self.fresh_land.clear();
        self.barriers.forget_suspects();
        self.findings.truncate(self.findings.partition_point(|finding| finding.found_at < length));
    }

    pub fn settle(&mut self, variables: &Variables, trail: &mut Trail) -> Propagation {
        let mut search = OnTrail { variables, trail, findings: &mut self.findings };
        for spot in self.fresh_land.drain(..) {
            self.barriers.add_land(spot as usize, &mut search)?;
        }
        self.barriers.settle(&mut search)?;
        trail.spend(std::mem::take(&mut self.barriers.work));
        if self.barriers.lost_track { drain_other_basins(variables, trail) } else { Ok(()) }
    }

    pub fn explain_ring(
        &mut self,
        variables: &Variables,
        finding: usize,
        past: Past<'_>,
        because: &mut Vec<Lit>,
    ) -> usize {
        let RingReason { ring, premises, charted, .. } = self.findings[finding];
        because.extend(premises);
        self.tracer.get_or_insert_with(|| Tracer::new(variables)).trace(variables, ring, past.rewound(charted), because)
    }
}

/// The cells that a flood from `pond` covers, and the land that stops it.
fn basin(variables: &Variables, pond: Spot, past: Past<'_>) -> (Vec<bool>, Vec<Lit>) {
    let (mut covered, mut shore, mut stack) = (vec![false; variables.grid.len()], Vec::new(), vec![pond]);
    covered[pond] = true;
    while let Some(spot) = stack.pop() {
        for near in variables.grid.beside(spot) {
            if variables.marks[near] == Mark::Wall || std::mem::replace(&mut covered[near], true) {
            } else if past.is_false(variables.sea[near]) {
                shore.push(!variables.sea[near]);
            } else {
                stack.push(near);
            }
        }
    }
    (covered, shore)
}

/// The plain way, for boards that came apart before they had any sea: what the first pond cannot reach is land.
pub(super) fn drain_other_basins(variables: &Variables, trail: &mut Trail) -> Propagation {
    let cells = || variables.grid.rows().flatten();
    let Some(pond) = cells().find(|&spot| trail.is_true(variables.sea[spot])) else { return Ok(()) };
    trail.spend(6 * variables.grid.len());
    let (covered, _) = basin(variables, pond, trail.past(trail.lits().len()));
    let reason = Reason::Lazy(rule::BASIN, pond as u32);
    cells().filter(|&spot| !covered[spot]).try_for_each(|spot| trail.imply(!variables.sea[spot], reason))
}

pub(super) fn explain_basin(variables: &Variables, pond: Spot, past: Past<'_>, because: &mut Vec<Lit>) -> usize {
    because.push(variables.sea[pond]);
    because.extend(basin(variables, pond, past).1);
    6 * variables.grid.len()
}

/// Finds the ring with the fewest cells that the search has made land. Older barriers are free, and count as one cell.
struct Tracer {
    /// For each spot, the cell that stands for its old barrier, or itself.
    node: Vec<u32>,
    /// For each such cell, the unknown cells that touch its barrier.
    touching: Vec<Vec<u32>>,
    seen: Seen,
    came_from: Vec<u32>,
    queue: VecDeque<u32>,
}

impl Tracer {
    fn new(variables: &Variables) -> Self {
        let (grid, marks) = (variables.grid, &variables.marks);
        let mut node: Vec<u32> = (0..grid.len() as u32).collect();
        let (mut touching, mut seen, mut stack) = (vec![Vec::new(); grid.len()], Seen::new(grid.len()), Vec::new());
        let is_barrier = |spot: Spot| matches!(marks[spot], Mark::Land | Mark::Wall);
        let steps = [1, grid.stride - 1, grid.stride, grid.stride + 1];
        for first in (0..grid.len()).filter(|&spot| is_barrier(spot)) {
            if node[first] as usize != first {
                continue;
            }
            seen.clear();
            seen.insert(first);
            stack.push(first);
            while let Some(spot) = stack.pop() {
                node[spot] = first as u32;
                for near in steps.into_iter().flat_map(|step| [spot + step, spot.wrapping_sub(step)]) {
                    if near >= grid.len() || !seen.insert(near) {
                    } else if is_barrier(near) {
                        stack.push(near);
                    } else if marks[near] == Mark::Unknown {
                        touching[first].push(near as u32);
                    }
                }
            }
        }
        Self { node, touching, seen, came_from: vec![0; grid.len()], queue: VecDeque::new() }
    }

    fn trace(&mut self, variables: &Variables, ring: Ring, past: Past<'_>, because: &mut Vec<Lit>) -> usize {
        let [one, other] = ring.ends.map(|end| self.node[end] as usize);
        let (start, goal) =
            if self.touching[one].len() <= self.touching[other].len() { (one, other) } else { (other, one) };
        self.seen.clear();
        self.seen.insert(ring.gap);
        self.seen.insert(start);
        self.queue.clear();
        self.queue.push_back(start as u32);
        let mut work = 0;
        while !self.seen.contains(goal)
            && let Some(from) = self.queue.pop_front()
        {
            let mut enter = |near: Spot| {
                work += 2;
                let is_old = matches!(variables.marks[near], Mark::Land | Mark::Wall);
                let node = self.node[near];
                if (is_old || past.is_false(variables.sea[near])) && self.seen.insert(node as usize) {
                    self.came_from[node as usize] = from;
                    if is_old || past.is_fact(!variables.sea[near]) {
                        self.queue.push_front(node);
                    } else {
                        self.queue.push_back(node);
                    }
                }
            };
            if variables.marks[from as usize] == Mark::Unknown {
                variables.grid.around(from as usize).into_iter().for_each(enter);
            } else {
                self.touching[from as usize].iter().for_each(|&near| enter(near as usize));
            }
        }
        let route = std::iter::successors(Some(goal), |&node| (node != start).then(|| self.came_from[node] as usize));
        because.extend(route.filter(|&node| variables.marks[node] == Mark::Unknown).map(|node| !variables.sea[node]));
        work
    }
}
