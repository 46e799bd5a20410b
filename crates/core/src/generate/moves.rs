//! The small changes of a design's search, the same for both games.
//!
//! Most are made by the solver: clues become `?`, a few sites of the solution are set free, and it fills them in again
//! under some demand. So whatever comes of a change has a solution, and keeps every locked clue.

use std::sync::Arc;

use super::designer::START_WORK;
use super::terms::{Aim, Fit, Terms};
use super::{Candidate, Random};
use crate::draft::changed_cells;
use crate::layout::{clues_around, middle, rewrite, steps_to};
use crate::solve::{Options, Solver};
use crate::solved::Solved;
use crate::{Bounds, Cell, Clue, Fact, Kind, Position, Puzzle};

/// The work allowed for filling a window in.
const FILLING_WORK: u64 = 30_000;

#[derive(Clone)]
pub(super) struct Variant {
    solved: Solved,
    terms: Arc<Terms>,
    fit: Fit,
}

impl Candidate for Variant {
    fn puzzle(&self) -> &Puzzle {
        &self.solved.puzzle
    }

    fn vary(&self, site: usize, random: &mut Random, work: &mut u64) -> Option<(Self, Vec<Cell>)> {
        let (terms, puzzle) = (&self.terms, self.puzzle());
        *work += START_WORK + 30 * puzzle.area() as u64;
        let flaw = random.pick(&self.fit.flaws).filter(|_| random.percent(50));
        let centre = flaw.unwrap_or_else(|| middle(puzzle, site));
        let replaces = if terms.aim == Aim::Pattern { 20 * usize::from(terms.bends) } else { 40 };
        let solved = if terms.only_shifts() || random.percent(replaces) {
            self.replace_clue(centre, random, work)
        } else if flaw.is_some() || random.percent(if terms.idea.numbers.is_empty() { 20 } else { 80 }) {
            self.renumber(centre, random, work)
        } else {
            self.redraw(site, random, work)
        }?;
        let moved = solved.solution.changes_from(&self.solved.solution).map(|fact| middle(&solved.puzzle, fact.site));
        let changed = moved.chain(changed_cells(puzzle, &solved.puzzle)).collect();
        Some((Self::new(solved, terms), changed))
    }

    fn misfit(&self) -> i64 {
        self.fit.misfit
    }

    fn is_presentable(&self) -> bool {
        self.fit.is_presentable
    }
}

impl Variant {
    pub fn new(solved: Solved, terms: &Arc<Terms>) -> Self {
        Self { fit: terms.fit(&solved), solved, terms: Arc::clone(terms) }
    }

    pub fn has_flaws(&self) -> bool {
        !self.fit.flaws.is_empty()
    }

    pub fn sites(&self) -> usize {
        self.solved.solution.sites().len()
    }

    /// Gives a site near this one another value.
    fn redraw(&self, site: usize, random: &mut Random, work: &mut u64) -> Option<Solved> {
        let (puzzle, start) = (self.puzzle(), Position::start(self.puzzle()));
        let centre = middle(puzzle, site);
        let is_near = |&other: &usize| start.sites()[other].is_open() && steps_to(puzzle, other, centre) <= 2;
        let site = random.pick(&(0..self.sites()).filter(is_near).collect::<Vec<_>>())?;
        let values = self.solved.values().max + 1;
        let value = (self.solved.solution.sites()[site].min + 1 + random.below(usize::from(values) - 1) as u8) % values;
        let demand = Fact { site, bounds: Bounds::exactly(value) };
        self.refill(&self.loosened(Vec::new(), random), &[middle(puzzle, site)], Some(demand), random, work)
    }

    /// Gives a clue near a cell another number: an allowed one, the draft's, or the next.
    fn renumber(&self, centre: Cell, random: &mut Random, work: &mut u64) -> Option<Solved> {
        let (terms, puzzle) = (&self.terms, self.puzzle());
        let mut cells = clues_around(puzzle, centre);
        cells.retain(|&cell| !terms.idea.is_locked(cell));
        let cell = random.pick(&cells[..cells.len().min(if puzzle.clue(centre).is_some() { 1 } else { 3 })])?;
        let now = puzzle.clue(cell)?.number()?;
        let drafted = terms.draft.clue(cell).and_then(Clue::number).filter(|_| terms.style.is_none());
        let number = match drafted.filter(|&drafted| drafted != now && random.percent(50)) {
            Some(drafted) => drafted as u16,
            None => random.pick(&terms.idea.numbers).unwrap_or((now + 2 * random.below(2) - 1) as u16),
        };
        (number > 0 && number <= puzzle.kind().max_clue() && usize::from(number) != now).then_some(())?;
        // A Nurikabe island changes at its coast, wherever its clue is.
        let island = self.island_of(cell);
        let centres = [random.pick(&island).unwrap_or(cell), random.pick(&island).unwrap_or(cell)];
        self.refill(&self.loosened(vec![(cell, Some(Clue::Number(number)))], random), &centres, None, random, work)
    }

    /// Adds, deletes or moves a clue near a cell, and does the same with its twin.
    fn replace_clue(&self, centre: Cell, random: &mut Random, work: &mut u64) -> Option<Solved> {
        let (terms, puzzle) = (&self.terms, self.puzzle());
        let clues = clues_around(puzzle, centre);
        let near =
            random.pick(&clues[..clues.len().min(if puzzle.clue(centre).is_some() { 1 } else { 4 })]).unwrap_or(centre);
        let island = self.island_of(near);
        let edits = match if terms.only_shifts() { 0 } else { random.below(6) } {
            0..3 if island.len() > 1 => vec![(near, None), (random.pick(&island)?, Some(Clue::Any))],
            0..4 => vec![(near, None), (random.pick(&puzzle.beside(near).collect::<Vec<_>>())?, Some(Clue::Any))],
            4 => vec![(near, None)],
            _ => vec![(random.pick(&[vec![centre], puzzle.beside(centre).collect()].concat())?, Some(Clue::Any))],
        };
        let twin = |&(cell, clue): &(Cell, Option<Clue>)| (terms.idea.symmetry.twin(puzzle, cell), clue);
        let mut edits: Vec<_> = edits.iter().flat_map(|edit| [*edit, twin(edit)]).collect();
        for clue in edits.iter_mut().filter_map(|(_, clue)| clue.as_mut()) {
            *clue = random.pick(&terms.idea.numbers).filter(|_| random.percent(80)).map_or(Clue::Any, Clue::Number);
        }
        edits.iter().all(|&(cell, _)| terms.frees(cell)).then_some(())?;
        let centres: Vec<Cell> = edits.iter().map(|&(cell, _)| cell).collect();
        if terms.idea.symmetry == Default::default() && centres.len() == 4 && island.contains(&centres[2]) {
            let puzzle = rewrite(puzzle, [(near, None), (centres[2], puzzle.clue(near))]);
            return Some(Solved { puzzle, solution: self.solved.solution.clone() });
        }
        terms.redraws().then_some(())?;
        self.refill(&self.loosened(edits, random), &centres, None, random, work)
    }

    /// The cells to which a clue can move while the solution stays.
    fn island_of(&self, clue: Cell) -> Vec<Cell> {
        let puzzle = self.puzzle();
        let island = self
            .solved
            .islands()
            .into_iter()
            .find(|island| puzzle.index(clue).is_some_and(|own| island.contains(&own)));
        island.into_iter().flatten().map(|index| puzzle.cell(index)).collect()
    }

    /// The puzzle with `?` for the clues that are not locked, and then some edits. Where only some numbers are allowed
    /// most clues keep theirs, since a `?` would seldom come out as one.
    fn loosened(&self, edits: Vec<(Cell, Option<Clue>)>, random: &mut Random) -> Puzzle {
        let (idea, puzzle) = (&self.terms.idea, self.puzzle());
        let kept = if idea.numbers.is_empty() { 0 } else { 70 };
        let is_free = |&cell: &Cell| !idea.is_locked(cell) && (self.fit.flaws.contains(&cell) || !random.percent(kept));
        let freed = puzzle.clues().map(|(cell, _)| cell).filter(is_free).map(|cell| (cell, Some(Clue::Any)));
        rewrite(puzzle, freed.chain(edits))
    }

    /// A solution of a pattern that differs from this one only around some cells, with its numbers.
    fn refill(
        &self,
        pattern: &Puzzle,
        centres: &[Cell],
        demand: Option<Fact>,
        random: &mut Random,
        work: &mut u64,
    ) -> Option<Solved> {
        let (start, mut frame) = (Position::start(pattern), self.solved.carried(pattern));
        // The solver always fills a window in the same way, so variety comes from its size and its holes.
        let radius = match pattern.kind() {
            Kind::Hashi => random.below(6),
            Kind::Nurikabe => 1 + random.below(4),
        };
        for (site, &bounds) in start.sites().iter().enumerate() {
            let steps = centres.iter().map(|&centre| steps_to(pattern, site, centre)).min().unwrap_or(0);
            if !bounds.is_open() || steps == 0 || (steps <= radius && random.percent(75)) {
                frame.set(Fact { site, bounds });
            }
        }
        demand.into_iter().for_each(|fact| frame.set(fact));
        let mut solver = Solver::from_position(pattern, &frame, Options::default().first(true));
        solver.run(FILLING_WORK);
        *work += solver.work();
        Some(self.terms.numbered(Solved { puzzle: pattern.clone(), solution: solver.report().solutions.pop()? }))
    }
}
