//! Puzzles that differ a little from a solved one, each with a solution of its own.
//!
//! They keep the puzzle's sites, so positions carry over: Hashi islands are renumbered but stay where they are.

use crate::check;
use crate::layout::{clues_around, copy_cells, middle, rewrite};
use crate::solved::Solved;
use crate::task::Meter;
use crate::{Bounds, Clue, Fact, Puzzle};

/// Among this many sites, changes are tried in pairs as well as singly.
const PAIRED: usize = 10;
/// The number of nearby `?` clues that are tried with their numbers.
const FILLED: usize = 6;

impl Solved {
    /// The solution with other values at a few sites, if clues can be written for it. Each `?` stays.
    fn altered(&self, facts: &[Fact]) -> Option<Self> {
        let mut altered = self.clone();
        facts.iter().for_each(|&fact| altered.solution.set(fact));
        let numbered = altered.numbered();
        let blanks = self.puzzle.clues().filter(|&(cell, clue)| clue == Clue::Any && numbered.clue(cell).is_some());
        altered.puzzle = rewrite(&numbered, blanks.map(|(cell, clue)| (cell, Some(clue))));
        check::is_solution(&altered.puzzle, &altered.solution).then_some(altered)
    }

    /// The variations at some sites, which come most promising first.
    pub(super) async fn variations(&self, sites: &[usize], meter: &Meter) -> Vec<Self> {
        let Self { puzzle, solution } = self;
        let Some(&first) = sites.first() else { return Vec::new() };
        let mut rewritten = Vec::new();

        let numbered = self.numbered();
        let mut blanks = clues_around(puzzle, middle(puzzle, first));
        blanks.retain(|&cell| puzzle.clue(cell) == Some(Clue::Any));
        rewritten.extend(blanks.iter().take(FILLED).map(|&cell| copy_cells(puzzle, &numbered, &[cell])));
        rewritten.extend(self.moved_clues(sites));
        let mut found: Vec<Self> =
            rewritten.into_iter().map(|puzzle| Self { puzzle, solution: solution.clone() }).collect();

        let most = self.values().max;
        let others = |site: usize| {
            let values = (0..=most).filter(move |&value| !solution.sites()[site].allows(value));
            values.map(move |value| Fact { site, bounds: Bounds::exactly(value) })
        };
        for (rank, &site) in sites.iter().enumerate() {
            for fact in others(site) {
                let partners = sites[..if rank < PAIRED { rank } else { 0 }].iter().flat_map(|&other| others(other));
                for partner in partners.chain([fact]) {
                    meter.scan(puzzle).await;
                    found.extend(self.altered(&[partner, fact]));
                }
            }
        }
        found
    }

    /// For each of the sites that is land, the puzzle with its island's clue moved there.
    fn moved_clues(&self, sites: &[usize]) -> Vec<Puzzle> {
        let puzzle = &self.puzzle;
        let mut moved = Vec::new();
        for island in self.islands() {
            let Some(&home) = island.iter().find(|&&index| puzzle.grid()[index].is_some()) else { continue };
            for &site in island.iter().filter(|&site| *site != home && sites.contains(site)) {
                moved.push(rewrite(puzzle, [(puzzle.cell(home), None), (puzzle.cell(site), puzzle.grid()[home])]));
            }
        }
        moved
    }
}
