//! Mending a painted sea: joining its parts and breaking up its pools, with few changes.
//!
//! The least number of changes is a Steiner tree at best, so it is sought by annealing. The sea is first joined along
//! shortest ways. Then single cells flip, never splitting it, in favour of fewer pools and fewer changes.

use std::collections::VecDeque;

use crate::check::components;
use crate::generate::Random;
use crate::solved::Solved;
use crate::task::Meter;
use crate::{Position, Puzzle};

/// The cost of a changed cell, and of a pool: more than the changes that it takes to break one.
const CHANGE: i64 = 100;
const POOL: i64 = 270;
/// A change costs this much more in the painting's figure, which decides between equally few.
const SPOILT: i64 = 25;
/// The noise at the start of a run and at its end; see [`Random::noise`].
const NOISE: [i64; 2] = [34, 8];
/// The flips tried for each cell in a run.
const SWEEPS: i64 = 500;
/// A small board gets more runs, up to this many cells in all.
const CELLS: usize = 1_500;

#[derive(Clone, Copy, PartialEq)]
enum Ground {
    Sea,
    Land,
    /// A clue, or the rim around the board.
    Rock,
}

#[derive(Clone)]
struct Chart {
    stride: usize,
    ground: Vec<Ground>,
}

pub(crate) async fn mended(puzzle: &Puzzle, painted: &Position, meter: &Meter) -> Option<Position> {
    let stride = puzzle.width() + 2;
    let cells: Vec<usize> =
        (0..puzzle.area()).map(|site| puzzle.cell(site)).map(|at| (at.row + 1) * stride + at.col + 1).collect();
    let mut painting = Chart { stride, ground: vec![Ground::Rock; stride * (puzzle.height() + 2)] };
    for (site, &cell) in cells.iter().enumerate().filter(|&(site, _)| puzzle.grid()[site].is_none()) {
        painting.ground[cell] = if painted.sites()[site].min > 0 { Ground::Sea } else { Ground::Land };
    }
    let (mut is_figure, solved) =
        (vec![false; painting.ground.len()], Solved { puzzle: puzzle.clone(), solution: painted.clone() });
    cells.iter().zip(solved.figure()).for_each(|(&cell, is_in)| is_figure[cell] = is_in);
    let (mut random, mut best) = (Random::new(0), None::<([i64; 2], Chart)>);
    for _ in 0..(CELLS / cells.len()).clamp(1, 30) {
        let mut chart = painting.clone();
        chart.join(&mut random, meter).await;
        let changed = || cells.iter().filter(|&&cell| chart.ground[cell] != painting.ground[cell]);
        let (mut changes, mut spoilt) =
            (changed().count() as i64, changed().filter(|&&cell| is_figure[cell]).count() as i64);
        let mut pools =
            cells.iter().filter(|&&cell| chart.is_sea(cell)).map(|&cell| chart.pools_at(cell) as i64).sum::<i64>() / 4;
        for sweep in 0..SWEEPS {
            let noise = NOISE[0] - (NOISE[0] - NOISE[1]) * sweep / SWEEPS;
            for _ in 0..cells.len() {
                if pools == 0 && best.as_ref().is_none_or(|(least, _)| [changes, spoilt] < *least) {
                    best = Some(([changes, spoilt], chart.clone()));
                }
                let cell = cells[random.below(cells.len())];
                let more = if chart.ground[cell] == painting.ground[cell] { 1 } else { -1 };
                let more_spoilt = more * i64::from(is_figure[cell]);
                let more_pools = chart.pools_at(cell) as i64 * if chart.is_sea(cell) { -1 } else { 1 };
                if CHANGE * more + SPOILT * more_spoilt + POOL * more_pools <= random.noise(noise) && chart.flip(cell) {
                    (changes, spoilt, pools) = (changes + more, spoilt + more_spoilt, pools + more_pools);
                }
            }
            meter.scan(puzzle).await;
        }
    }
    best.map(|(_, chart)| Position::from_values(cells.iter().map(|&cell| chart.is_sea(cell).into())))
}

impl Chart {
    fn is_sea(&self, cell: usize) -> bool {
        self.ground[cell] == Ground::Sea
    }

    /// Clockwise, so that each side and the next have a corner between them.
    fn beside(&self, cell: usize) -> [usize; 4] {
        [cell - self.stride, cell + 1, cell + self.stride, cell - 1]
    }

    /// The pools that a cell is in, or would be in as sea.
    fn pools_at(&self, cell: usize) -> usize {
        let sides = self.beside(cell);
        let corners = (0..4).map(|side| (sides[side], sides[(side + 1) % 4]));
        corners.filter(|&(one, two)| [one, two, one + two - cell].into_iter().all(|near| self.is_sea(near))).count()
    }

    /// Turns a cell to its other ground, and returns true, unless it is rock or the sea would come apart.
    fn flip(&mut self, cell: usize) -> bool {
        let (was, shores) =
            (self.ground[cell], self.beside(cell).into_iter().filter(|&near| self.is_sea(near)).count());
        if was == Ground::Rock || shores == 0 {
            return false;
        }
        self.ground[cell] = if was == Ground::Sea { Ground::Land } else { Ground::Sea };
        // Each corner of sea joins two sides.
        let stays_joined = was == Ground::Land || shores <= self.pools_at(cell) + 1 || self.joins_around(cell, shores);
        if !stays_joined {
            self.ground[cell] = was;
        }
        stays_joined
    }

    /// Whether a flood from one of the sea cells beside a cell finds the others.
    fn joins_around(&self, cell: usize, shores: usize) -> bool {
        let (sides, mut seen, mut found) = (self.beside(cell), vec![false; self.ground.len()], 0);
        let mut queue: VecDeque<usize> = sides.into_iter().filter(|&near| self.is_sea(near)).take(1).collect();
        while let Some(at) = queue.pop_front().filter(|_| found < shores) {
            if !std::mem::replace(&mut seen[at], true) {
                found += usize::from(sides.contains(&at));
                queue.extend(self.beside(at).into_iter().filter(|&near| self.is_sea(near) && !seen[near]));
            }
        }
        found == shores
    }

    /// Joins the parts of the sea, the smallest first, each to the nearest. A part that is smaller than the way to it
    /// is dried instead.
    async fn join(&mut self, random: &mut Random, meter: &Meter) {
        loop {
            let mut parts = components(self.ground.len(), |cell| self.is_sea(cell), |cell| self.beside(cell));
            meter.spend(10 * self.ground.len() as u64).await;
            random.shuffle(&mut parts);
            let Some(part) = parts.iter().min_by_key(|part| part.len()).filter(|_| parts.len() > 1) else { return };
            match self.way_out(part, random).filter(|way| way.len() <= part.len() + random.below(2)) {
                Some(way) => way.into_iter().for_each(|cell| self.ground[cell] = Ground::Sea),
                None => part.iter().for_each(|&cell| self.ground[cell] = Ground::Land),
            }
        }
    }

    /// The land on a shortest way from a part of the sea to another.
    fn way_out(&self, part: &[usize], random: &mut Random) -> Option<Vec<usize>> {
        let (mut from, mut queue) = (vec![None; self.ground.len()], part.to_vec());
        part.iter().for_each(|&cell| from[cell] = Some(cell));
        random.shuffle(&mut queue);
        let mut queue = VecDeque::from(queue);
        while let Some(at) = queue.pop_front() {
            for near in self.beside(at) {
                if self.ground[near] == Ground::Rock || from[near].is_some() {
                    continue;
                } else if self.is_sea(near) {
                    return Some(
                        std::iter::successors(Some(at), |&cell| from[cell])
                            .take_while(|&cell| !self.is_sea(cell))
                            .collect(),
                    );
                }
                from[near] = Some(at);
                queue.push_back(near);
            }
        }
        None
    }
}
