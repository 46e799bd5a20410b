//! The stages of a design's search: finding a first solution, stirring it, and mending it.

use std::sync::Arc;

use super::design::refusal;
use super::moves::Variant;
use super::terms::{Aim, Terms};
use super::{Candidate, Goal, Idea, Maker, Mending, Random, Symmetry};
use crate::layout::{clues_around, middle, rewrite, sites_around};
use crate::nurikabe::generate::Style;
use crate::solve::{Options, Solver, Verdict};
use crate::solved::Solved;
use crate::task::SLICE;
use crate::words::generate as words;
use crate::{Cell, Clue, Error, Kind, Puzzle};

/// The changes tried without getting any further, after which the search starts afresh. Changes to the answer
/// often fail, and get three times as many.
const PATIENCE: usize = 600;
/// With each further amount of this much work, more blemishes are allowed.
const ROUND: u64 = 50_000_000;
/// How readily a change for the worse is kept while stirring; see [`Random::noise`].
const NOISE: i64 = 60;
/// The work allowed for a first solution of a draft that the search has loosened by chance.
const FIRST_WORK: u64 = 3_000_000;

/// The work counted for setting up an attempt or a change, however small the board.
pub(super) const START_WORK: u64 = 2_000;

pub(crate) struct Designer {
    terms: Arc<Terms>,
    goal: Goal,
    /// Where each attempt starts, once that is known.
    origin: Option<Solved>,
    /// How many first solutions have been looked for.
    searches: usize,
    stage: Stage,
    not_found: Error,
    /// What the best attempt has left open.
    nearest: Option<(Puzzle, Vec<usize>)>,
}

enum Stage {
    Start,
    Solving(Puzzle, Box<Solver>),
    /// The changes that are left to make without asking the rules.
    Stirring(Variant, usize),
    Mending(Box<Mending<Variant>>),
    Refused(Error),
}

impl Designer {
    pub(super) fn new(terms: Terms, origin: Option<Solved>, goal: Goal, not_found: Error) -> Self {
        Self { terms: Arc::new(terms), goal, origin, searches: 0, stage: Stage::Start, not_found, nearest: None }
    }

    /// Makes the clues' places of a solved Nurikabe symmetric, and then mends it.
    pub fn symmetric(start: Solved, symmetry: Symmetry, style: Style, goal: Goal) -> Self {
        let idea = Idea { symmetry, ..Idea::default() };
        let terms =
            Terms { draft: start.puzzle.clone(), aim: Aim::Rework, idea, bends: false, style: Some(style), slack: 0 };
        Self::new(terms, Some(start), goal, refusal(words::NO_CHANGE_FOUND))
    }

    /// The draft to find a first solution of. One that is reworked keeps its numbers at first, and then ever more of
    /// them are `?`. Where places may change, the tries take turns to add a clue and to delete some, wherever chance
    /// puts them.
    fn loosened(&self, random: &mut Random) -> Puzzle {
        let Terms { draft, idea, aim, .. } = &*self.terms;
        let centre = draft.cell(random.below(draft.area()));
        let mut cells = clues_around(draft, centre);
        cells.retain(|&cell| !idea.is_locked(cell));
        let mut edits: Vec<_> = match self.searches % 3 {
            0 => Vec::new(),
            1 => vec![(centre, Some(Clue::Any))],
            _ => {
                let deleted = (0..=self.searches / 150 % (cells.len() / 2 + 1)).filter_map(|_| random.pick(&cells));
                deleted.map(|cell| (cell, None)).collect()
            }
        };
        edits.extend(edits.clone().into_iter().map(|(cell, clue)| (idea.symmetry.twin(draft, cell), clue)));
        let is_allowed = edits.iter().all(|&(cell, _)| self.terms.frees(cell));
        let freed = if *aim == Aim::Rework { self.searches.saturating_mul(self.searches) / 4 } else { usize::MAX };
        let blanks = cells.into_iter().take(freed).map(|cell| (cell, Some(Clue::Any)));
        rewrite(draft, blanks.chain(edits.into_iter().filter(|_| is_allowed)))
    }

    fn solve(&mut self, pattern: Puzzle, mut solver: Box<Solver>, work: &mut u64) -> Stage {
        let before = solver.work();
        solver.run(SLICE);
        *work += solver.work() - before;
        let (mut report, is_fixed) = (solver.report(), self.terms.aim == Aim::Pattern && !self.terms.bends);
        match report.solutions.pop() {
            Some(solution) => self.origin = Some(self.terms.numbered(Solved { puzzle: pattern, solution })),
            None if report.verdict == Verdict::None && is_fixed => {
                return Stage::Refused(refusal(words::NO_NUMBERS_FIT));
            }
            None if report.verdict == Verdict::None => {}
            None if is_fixed || solver.work() < FIRST_WORK * self.searches as u64 => {
                return Stage::Solving(pattern, solver);
            }
            None => {}
        }
        Stage::Start
    }

    fn start(&mut self, random: &mut Random) -> Stage {
        let Some(origin) = self.origin.clone().map(|solved| Variant::new(solved, &self.terms)) else {
            let pattern = self.loosened(random);
            self.searches += 1;
            let solver = Solver::new(&pattern, Options::default().first(true));
            return Stage::Solving(pattern, Box::new(solver));
        };
        // The solver's first solution has few bridges, which is dull, or little land, which is a good start
        // and is stirred only so that offers differ.
        let stirs = match (&self.terms.aim, origin.puzzle().kind()) {
            (Aim::Pattern, Kind::Hashi) => 2 * origin.sites(),
            _ if self.terms.only_shifts() || self.terms.style.is_some() => origin.sites() / 3 + 1,
            (Aim::Pattern, _) => random.below(origin.sites() / 4 + 2),
            _ => 0,
        };
        Stage::Stirring(origin, stirs)
    }

    /// A generated puzzle is stirred until it has its symmetry, however long that takes.
    fn stir(&self, variant: Variant, left: usize, random: &mut Random, work: &mut u64) -> Stage {
        let changed = variant.vary(random.below(variant.sites()), random, work).map(|(next, _)| next);
        let variant = changed.filter(|next| next.misfit() <= variant.misfit() + random.noise(NOISE)).unwrap_or(variant);
        let goes_on = self.terms.style.is_some() && variant.has_flaws() && random.percent(95);
        Stage::Stirring(variant, left - usize::from(!goes_on))
    }

    fn note(&mut self, mending: &Mending<Variant>) {
        let open = mending.grading().open();
        if open > 0 && self.nearest.as_ref().is_none_or(|(_, least)| open < least.len()) {
            self.nearest = Some((mending.puzzle().clone(), mending.grading().open_sites().collect()));
        }
    }
}

impl Maker for Designer {
    fn advance(&mut self, random: &mut Random, work: &mut u64) -> Option<Puzzle> {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Start) {
            Stage::Start => {
                *work += START_WORK + 20 * self.terms.draft.area() as u64;
                self.start(random)
            }
            Stage::Solving(pattern, solver) => self.solve(pattern, solver, work),
            Stage::Stirring(variant, 0) => {
                let mut mending = Mending::new(variant, self.goal, work);
                if mending.is_finished(work) {
                    return Some(mending.puzzle().clone());
                }
                self.note(&mending);
                let is_stuck = !self.terms.redraws() && !self.terms.only_shifts();
                if is_stuck { Stage::Refused(self.not_found.clone()) } else { Stage::Mending(Box::new(mending)) }
            }
            Stage::Stirring(variant, left) => self.stir(variant, left, random, work),
            Stage::Mending(mending) if mending.failures > PATIENCE * if self.terms.redraws() { 3 } else { 1 } => {
                let rounds = usize::try_from(*work / ROUND).unwrap_or(usize::MAX).min(1_000);
                self.terms = Arc::new(Terms { slack: rounds * (rounds + 1) / 2, ..Terms::clone(&self.terms) });
                Stage::Start
            }
            Stage::Mending(mut mending) => {
                if let Some(puzzle) = mending.advance(random, work) {
                    return Some(puzzle);
                }
                self.note(&mending);
                Stage::Mending(mending)
            }
            refused @ Stage::Refused(_) => refused,
        };
        None
    }

    fn percent(&self) -> u8 {
        if let Stage::Mending(mending) = &self.stage { (mending.grading().percent() * 95 / 100) as u8 } else { 0 }
    }

    fn refusal(&self) -> Option<Error> {
        if let Stage::Refused(error) = &self.stage { Some(error.clone()) } else { None }
    }

    /// First comes the empty cell that has the most open sites near it.
    fn trouble(&self) -> Vec<Cell> {
        let Some((puzzle, open)) = &self.nearest else { return Vec::new() };
        let cells = || open.iter().map(|&site| middle(puzzle, site));
        let is_clear = |&cell: &Cell| puzzle.beside(cell).chain([cell]).all(|near| puzzle.clue(near).is_none());
        let crowd =
            |one: Cell| cells().filter(|other| one.row.abs_diff(other.row) + one.col.abs_diff(other.col) <= 2).count();
        let centre = cells().max_by_key(|cell| (is_clear(cell), crowd(*cell))).unwrap_or_default();
        sites_around(puzzle, open.iter().copied(), centre).into_iter().map(|site| middle(puzzle, site)).collect()
    }
}
