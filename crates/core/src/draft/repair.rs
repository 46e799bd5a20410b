//! "Make it unique": a greedy search for a few changes of clues that leave one solution.
//!
//! A draft with no solution is first loosened until it has one. Then, while two solutions differ somewhere, the
//! variation that leaves the least open there is taken. Last, each change that turns out not to be needed is undone.

use super::ambiguity::{Survey, frame};
use super::{cause, changed_cells, differences};
use crate::generate::{Idea, Random};
use crate::layout::{clues_around, copy_cells, middle, relax, rewrite, sites_around};
use crate::solve::{Report, Verdict};
use crate::solved::Solved;
use crate::task::{Meter, Probe, patience};
use crate::{Cell, Clue, Position, Puzzle};

/// The number of times that the search starts again from the draft.
const ATTEMPTS: usize = 6;
/// An answer that changes no more cells than this ends the search: it is one clue moved, or one bridge.
const SMALL_ENOUGH: usize = 2;
/// An attempt is given up after this many rounds, and one more for each clue.
const ROUNDS: usize = 20;
/// The number of sites around the trouble within which what is left open is measured.
const WINDOW: usize = 120;
/// The number of sites at which variations are made.
const VARIED: usize = 20;
/// The number of variations that are measured in a round.
const MEASURED: usize = 60;
/// The number of clues near a contradiction that are tried first as its one cause.
const SUSPECTS: usize = 40;
/// With at most this many changes, they are also undone in pairs.
const PAIRED: usize = 16;

pub(super) async fn find(draft: &Puzzle, idea: Option<&Idea>, meter: &Meter, show: &dyn Fn(&Puzzle)) {
    let report = meter.solve(draft, u64::MAX).await;
    if report.verdict == Verdict::Unique && idea.is_none_or(|idea| idea.is_kept(draft, draft)) {
        return show(draft);
    }
    let limit = patience(draft).max(4 * meter.work());
    let mut repairer = Repairer { draft, idea, meter, limit, random: Random::new(0) };
    let mut starts = if report.verdict == Verdict::None { repairer.loosen().await } else { vec![draft.clone()] };
    // With many `?` clues, numbering them all and then pruning is far quicker than numbering them one by one.
    let blanks = draft.clues().filter(|&(_, clue)| clue == Clue::Any).count();
    if blanks > if idea.is_some() { 0 } else { SMALL_ENOUGH } {
        let locked = idea.map_or(&[][..], |idea| &idea.locked);
        let numbered = |solution| copy_cells(&Solved { puzzle: draft.clone(), solution }.numbered(), draft, locked);
        starts.splice(..0, report.solutions.into_iter().map(numbered));
    }
    starts.retain(|start| repairer.keeps_idea(start));
    let mut least = usize::MAX;
    for start in starts.iter().cycle().take(ATTEMPTS) {
        let Some(unique) = repairer.tighten(start.clone()).await else { continue };
        if least == usize::MAX {
            show(&unique);
        }
        let pruned = repairer.prune(unique).await;
        if repairer.cost(&pruned) < least {
            least = repairer.cost(&pruned);
            show(&pruned);
        }
        if least <= SMALL_ENOUGH {
            return;
        }
    }
}

/// Whether a proposal is still a puzzle, and still the setter's. An empty board, a lone island and a board that is all
/// land have one solution too, and are the easiest way out of many a fault.
pub(super) fn is_worth_proposing(draft: &Puzzle, proposal: &Puzzle, solution: &Position) -> bool {
    let clues = |puzzle: &Puzzle| puzzle.clues().count();
    let blanks = |puzzle: &Puzzle| puzzle.clues().filter(|&(_, clue)| clue == Clue::Any).count();
    let has_bridge_or_sea = solution.sites().iter().any(|bounds| bounds.min > 0);
    has_bridge_or_sea && clues(proposal) >= clues(draft).div_ceil(2).max(1) && blanks(proposal) <= blanks(draft)
}

struct Repairer<'a> {
    draft: &'a Puzzle,
    idea: Option<&'a Idea>,
    meter: &'a Meter,
    /// The work allowed for solving a whole board.
    limit: u64,
    random: Random,
}

impl Repairer<'_> {
    fn cost(&self, puzzle: &Puzzle) -> usize {
        changed_cells(self.draft, puzzle).count()
    }

    fn keeps_idea(&self, puzzle: &Puzzle) -> bool {
        self.idea.is_none_or(|idea| idea.is_kept(self.draft, puzzle))
    }

    async fn is_unique(&self, puzzle: &Puzzle) -> bool {
        self.keeps_idea(puzzle) && self.accepts(puzzle, &self.meter.solve(puzzle, self.limit).await)
    }

    fn accepts(&self, puzzle: &Puzzle, report: &Report) -> bool {
        report.verdict == Verdict::Unique && is_worth_proposing(self.draft, puzzle, &report.solutions[0])
    }

    /// If a loosened draft has a solution, that puzzle with numbers again for the `?` clues that it was given.
    async fn renumber(&self, puzzle: Puzzle) -> Option<Puzzle> {
        let Probe::Found(solution) = self.meter.probe(&puzzle, &Position::start(&puzzle), self.limit).await else {
            return None;
        };
        let loosened: Vec<Cell> = changed_cells(self.draft, &puzzle).collect();
        let solved = Solved { puzzle, solution };
        let renumbered = copy_cells(&solved.puzzle, &solved.numbered(), &loosened);
        is_worth_proposing(self.draft, &renumbered, &solved.solution).then_some(renumbered)
    }

    /// Puzzles with a solution that are near a draft with none, the most promising first.
    async fn loosen(&self) -> Vec<Puzzle> {
        let draft = self.draft;
        let cause = cause::contradiction(draft, self.meter).await;
        let suspects = clues_around(draft, cause::centre(&cause));
        let near = || suspects.iter().take(SUSPECTS);
        let empty = cause.region().iter().filter(|&&cell| draft.clue(cell).is_none()).take(SUSPECTS / 4);
        let freed = near().chain(empty).map(|&cell| (cell, Some(Clue::Any)));
        let far = suspects.iter().skip(SUSPECTS).map(|&cell| (cell, Some(Clue::Any)));
        let mut starts = Vec::new();
        for edit in freed.chain(near().map(|&cell| (cell, None))).chain(far) {
            let start = self.renumber(rewrite(draft, [edit])).await;
            let Some(start) = start.filter(|start| self.keeps_idea(start)) else { continue };
            if self.is_unique(&start).await {
                return vec![start];
            }
            starts.push(start);
            if starts.len() == SUSPECTS / 2 {
                break;
            }
        }
        if starts.is_empty() {
            let mut kept = suspects.clone();
            let base = self.without_misplaced(&mut kept).await;
            starts.extend(self.loosen_many(base, &kept).await);
        }
        if starts.is_empty() {
            starts.extend(self.with_corner(&suspects).await);
        }
        starts
    }

    /// Adds a clue in the row of one suspect and the column of another. It joins islands that cannot see each other.
    async fn with_corner(&self, suspects: &[Cell]) -> Option<Puzzle> {
        let corners = suspects.iter().flat_map(|one| suspects.iter().map(|other| Cell::new(one.row, other.col)));
        for corner in corners.filter(|&cell| self.draft.clue(cell).is_none()).take(SUSPECTS) {
            let base = relax(self.draft, &[corner]);
            if self.renumber(relax(&base, suspects)).await.is_some() {
                return self.loosen_many(base, suspects).await;
            }
        }
        None
    }

    /// Frees more and more of the suspects' numbers, and then takes back as many as possible.
    async fn loosen_many(&self, base: Puzzle, suspects: &[Cell]) -> Option<Puzzle> {
        let mut count = 0;
        let mut solvable = loop {
            match self.renumber(relax(&base, &suspects[..count])).await {
                Some(solvable) => break solvable,
                None if count == suspects.len() => return None,
                None => count = (2 * count + 2).min(suspects.len()),
            }
        };
        for cell in changed_cells(&base, &solvable).collect::<Vec<_>>() {
            let rest: Vec<Cell> = changed_cells(&base, &solvable).filter(|&other| other != cell).collect();
            if solvable.clue(cell) != base.clue(cell) {
                solvable = self.renumber(relax(&base, &rest)).await.unwrap_or(solvable);
            }
        }
        Some(solvable)
    }

    /// The draft without clues that no numbers could suit, such as an island that sees no other.
    async fn without_misplaced(&self, clues: &mut Vec<Cell>) -> Puzzle {
        let mut puzzle = self.draft.clone();
        for _ in 0..ROUNDS {
            let cause = cause::contradiction(&relax(&puzzle, clues), self.meter).await;
            let Some(&cell) = cause.region().iter().find(|cell| clues.contains(cell)) else { break };
            clues.retain(|&other| other != cell);
            puzzle = rewrite(&puzzle, [(cell, None)]);
        }
        puzzle
    }

    /// Changes a puzzle that has a solution until it has just one.
    async fn tighten(&mut self, mut puzzle: Puzzle) -> Option<Puzzle> {
        let mut visited = Vec::new();
        for _ in 0..ROUNDS + self.draft.clues().count() {
            let report = self.meter.solve(&puzzle, self.limit).await;
            let [one, other] = match &report.solutions[..] {
                [one, other] => [one, other],
                _ => return self.accepts(&puzzle, &report).then_some(puzzle),
            };
            visited.push(puzzle.clone());
            if let Some(better) = self.improve(&puzzle, [one, other], &visited).await {
                puzzle = better;
            }
        }
        None
    }

    /// The best variation near a place where two solutions differ.
    async fn improve(&mut self, puzzle: &Puzzle, solutions: [&Position; 2], visited: &[Puzzle]) -> Option<Puzzle> {
        let differing = differences(solutions[0], solutions[1]);
        let centre = middle(puzzle, differing[self.random.below(differing.len())]);
        let around = sites_around(puzzle, 0..solutions[0].sites().len(), centre);
        let window = [&around[..around.len().min(WINDOW)], &differing].concat();

        // Half of the sites to vary are where the solutions differ, and the rest are around those.
        let mut sites = sites_around(puzzle, differing, centre);
        sites.truncate(VARIED / 2);
        let beside: Vec<usize> = around.into_iter().filter(|site| !sites.contains(site)).take(VARIED / 2).collect();
        sites.extend(beside);

        let mut variations = Vec::new();
        for solution in solutions {
            let solved = Solved { puzzle: puzzle.clone(), solution: solution.clone() };
            variations.extend(solved.variations(&sites, self.meter).await);
        }
        variations.retain(|variation| self.keeps_idea(&variation.puzzle));
        self.random.shuffle(&mut variations);
        variations.sort_by_cached_key(|variation| changed_cells(puzzle, &variation.puzzle).count());

        let (mut best, mut least, mut tried) = (None, usize::MAX, Vec::new());
        for variation in &variations {
            if visited.contains(&variation.puzzle) || tried.contains(&&variation.puzzle) {
                continue;
            }
            tried.push(&variation.puzzle);
            let open = self.count_open(variation, &window, least.max(1)).await;
            if open == 0 && self.is_unique(&variation.puzzle).await {
                return Some(variation.puzzle.clone());
            }
            if open < least {
                (best, least) = (Some(variation.puzzle.clone()), open);
            }
            if tried.len() >= if least == 0 { MEASURED / 4 } else { MEASURED } {
                break;
            }
        }
        best
    }

    /// How many sites of a window can differ while the rest of the solution stays. Counting stops at `enough`.
    async fn count_open(&self, Solved { puzzle, solution }: &Solved, window: &[usize], enough: usize) -> usize {
        let mut survey = Survey::new(puzzle, frame(&Position::start(puzzle), solution, window), solution);
        survey.deduce(self.meter).await;
        for &site in window {
            // A window that is hard to settle counts as open: a puzzle should not get harder to check.
            let settled = survey.settle(site, self.meter, patience(puzzle) / 8).await;
            if !settled {
                return survey.open().count() + survey.unsettled().count();
            } else if survey.open().nth(enough - 1).is_some() {
                break;
            }
        }
        survey.open().count()
    }

    /// Undoes the changes that uniqueness does not need.
    async fn prune(&self, mut puzzle: Puzzle) -> Puzzle {
        let changed: Vec<Cell> = changed_cells(self.draft, &puzzle).collect();
        for (rank, &cell) in changed.iter().enumerate() {
            let partners = &changed[..if changed.len() <= PAIRED { rank } else { 0 }];
            for &partner in [cell].iter().chain(partners) {
                let undone = copy_cells(&puzzle, self.draft, &[cell, partner]);
                if undone != puzzle && self.is_unique(&undone).await {
                    puzzle = undone;
                }
            }
        }
        puzzle
    }
}
