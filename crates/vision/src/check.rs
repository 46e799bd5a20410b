//! The solver's opinion of a reading. Published puzzles have one solution, and a misread one seldom has.

use std::collections::BTreeMap;

use shima_core::solve::{Options, Solver, Verdict};
use shima_core::{Cell, Clue, Kind, Position, Puzzle};

use crate::glyph::Glyph;
use crate::numbers::{sort_falling, sort_rising};

/// The solver's work for one picture, for a board as it is first read, and for each other reading of it.
const WORK: u64 = 60_000_000;
const FIRST_WORK: u64 = 20_000_000;
const LATER_WORK: u64 = 2_000_000;
/// A clue that is less likely than this is a doubt, even in a puzzle with one solution.
const SURE: f32 = 0.75;
/// The same for a puzzle that the solver does not vouch for.
const SURE_ALONE: f32 = 0.98;
/// A change costs the logarithm of how much less likely it is. No dearer ones are tried on a board with no solution,
/// so a clue that is 99.9% sure always stays.
const DEAREST: f32 = 6.5;
/// Changes up to this cost are plausible in themselves.
const PLAUSIBLE: f32 = 4.0;
/// So many of the cheapest changes are tried alone, in pairs and in threes.
const COMBINED: [usize; 3] = [40, 12, 7];

pub struct Checked {
    pub puzzle: Puzzle,
    pub verdict: Verdict,
    pub solution: Option<Position>,
    pub doubts: Vec<Cell>,
    /// The cost of the changes that were made.
    pub cost: f32,
}

impl Checked {
    pub fn doubt(&mut self, cells: Vec<Cell>) {
        self.doubts.extend(cells);
        self.doubts.sort();
        self.doubts.dedup();
    }
}

/// A runner-up for a cell.
#[derive(Clone, Copy)]
struct Change {
    cell: Cell,
    clue: Option<Clue>,
    cost: f32,
}

/// Solves within a budget for the whole picture.
pub struct Checker {
    work_left: u64,
}

impl Checker {
    pub fn new() -> Self {
        Self { work_left: WORK }
    }

    /// The likeliest reading that has one solution, or else the likeliest of all.
    pub fn check(
        &mut self,
        kind: Kind,
        width: usize,
        height: usize,
        glyphs: &BTreeMap<Cell, Glyph>,
    ) -> Option<Checked> {
        let most = usize::from(kind.max_clue()).min(if kind == Kind::Nurikabe { width * height } else { usize::MAX });
        let choices: Vec<_> = glyphs.iter().map(|(&cell, glyph)| (cell, choices(glyph, most))).collect();
        let puzzle_with = |changes: &[Change]| {
            let clues = choices.iter().filter_map(|(cell, list)| {
                let change = changes.iter().find(|change| change.cell == *cell);
                Some((*cell, change.map_or(list[0].0, |change| change.clue)?))
            });
            Puzzle::new(kind, width, height, clues).ok()
        };
        let unsure = |sure: f32| choices.iter().filter(move |(_, list)| list[0].1 < sure).map(|&(cell, _)| cell);
        let mut changes: Vec<_> = (choices.iter())
            .flat_map(|(cell, list)| {
                list[1..].iter().map(|&(clue, chance)| Change { cell: *cell, clue, cost: (list[0].1 / chance).ln() })
            })
            .collect();
        sort_rising(&mut changes, |change| change.cost);

        let mut best = self.solve(puzzle_with(&[])?, FIRST_WORK);
        let limit = match best.verdict {
            Verdict::None => DEAREST,
            Verdict::Unique | Verdict::Multiple => PLAUSIBLE,
            _ => 0.0,
        };
        // After the best reading, the search goes on a little: any other with one solution is a rival.
        let (mut doubts, floor) = (Vec::new(), self.work_left * 2 / 3);
        for (cost, changes) in combinations(&changes, limit) {
            if self.work_left <= floor || (best.verdict == Verdict::Unique && cost > best.cost + PLAUSIBLE) {
                break;
            }
            let tried = self.solve(puzzle_with(&changes)?, LATER_WORK);
            if tried.verdict == Verdict::Unique {
                doubts.extend(changes.iter().map(|change| change.cell));
                if best.verdict != Verdict::Unique {
                    best = Checked { cost, ..tried };
                }
            }
        }
        doubts.extend(unsure(if best.verdict == Verdict::Unique { SURE } else { SURE_ALONE }));
        best.doubt(doubts);
        Some(best)
    }

    fn solve(&mut self, puzzle: Puzzle, work: u64) -> Checked {
        let mut solver = Solver::new(&puzzle, Options::default());
        solver.run(work.min(self.work_left / 2).max(LATER_WORK / 4));
        // Setting up takes time too.
        self.work_left = self.work_left.saturating_sub(solver.work() + 100 * puzzle.area() as u64);
        let report = solver.report();
        let solution = report.solutions.into_iter().next();
        Checked { puzzle, verdict: report.verdict, solution, doubts: Vec::new(), cost: 0.0 }
    }
}

/// What a cell may hold, the likeliest first. There is at least one.
fn choices(glyph: &Glyph, most: usize) -> Vec<(Option<Clue>, f32)> {
    let allowed = glyph.values.iter().filter(|(clue, _)| clue.number().is_none_or(|number| number <= most));
    let mut list: Vec<_> = allowed.map(|&(clue, chance)| (Some(clue), chance * glyph.clue)).collect();
    list.push((None, (1.0 - glyph.clue).max(1e-6)));
    sort_falling(&mut list, |choice| choice.1);
    list
}

/// Sets of changes to different cells, by rising cost.
fn combinations(changes: &[Change], limit: f32) -> Vec<(f32, Vec<Change>)> {
    let mut all = Vec::new();
    let mut sets = vec![(0.0, 0, Vec::<Change>::new())];
    for among in COMBINED {
        let mut larger = Vec::new();
        for (cost, next, set) in &sets {
            for (index, change) in changes.iter().enumerate().take(among).skip(*next) {
                if cost + change.cost < limit && set.iter().all(|other| other.cell != change.cell) {
                    larger.push((cost + change.cost, index + 1, [set, &[*change][..]].concat()));
                }
            }
        }
        all.extend(larger.iter().map(|(cost, _, set)| (*cost, set.clone())));
        sets = larger;
    }
    sort_rising(&mut all, |set| set.0);
    all
}
