//! A puzzle in the making, and how far the rules of its level get on it.

use std::ops::RangeInclusive;

use super::layout::Layout;
use super::style::Style;
use crate::explain::{Deduction, Explainer, Outcome, RuleSet, deduce, deduce_around};
use crate::generate::Random;
use crate::solve::{Options, Solver, Verdict};
use crate::{Fact, Position, Puzzle};

/// How many cells tier 3 may leave open in a puzzle of level 4.
const OPEN_AT_LEVEL_4: RangeInclusive<usize> = 8..=60;
/// The longest chain that a puzzle of level 4 may need, so that a person can follow it.
const LONGEST_CHAIN: usize = 15;
/// The work allowed for seeing that such a puzzle is unique, and for explaining it.
const SOLVER_WORK: u64 = 200_000;
const EXPLAINER_WORK: u64 = 2_000_000;

pub struct Attempt {
    layout: Layout,
    puzzle: Puzzle,
    level: u8,
    /// What the rules decide, and how many cells they leave.
    position: Position,
    open: usize,
    /// How many more steps of the level's own tier it should need, as of the last check.
    shortfall: usize,
    /// Whether `position` keeps what was decided far from the changes since then, without deducing it again.
    is_estimate: bool,
}

impl Attempt {
    pub fn new(mut layout: Layout, level: u8, random: &mut Random, work: &mut u64) -> Option<Self> {
        let puzzle = layout.place_clues(random)?;
        let mut attempt = Self {
            position: Position::start(&puzzle),
            layout,
            puzzle,
            level,
            open: 0,
            shortfall: 0,
            is_estimate: false,
        };
        attempt.check(work);
        Some(attempt)
    }

    /// This attempt with a changed layout and an estimate of what is then decided, unless the puzzle is the same.
    pub fn revise(&self, mut layout: Layout, random: &mut Random, work: &mut u64) -> Option<Self> {
        let puzzle = layout.place_clues(random);
        *work += std::mem::take(&mut layout.work);
        let puzzle = puzzle.filter(|puzzle| *puzzle != self.puzzle)?;
        let (start, mut position) = (Position::start(&puzzle), self.position.clone());
        let radius = self.radius_of_doubt();
        let doubtful = layout.sites_near_changes(&self.layout, radius);
        doubtful.iter().for_each(|&site| position.set(Fact { site, bounds: start.sites()[site] }));
        // The marks just outside, diagonally too, may decide those cells again.
        let changed = layout.sites_near_changes(&self.layout, radius + 2);
        let deduction = deduce_around(&puzzle, self.level.min(3), &position, &changed);
        let mut attempt = Self { layout, puzzle, position, shortfall: 0, is_estimate: true, ..*self };
        attempt.take(deduction, work);
        Some(attempt)
    }

    /// How far from a change cells are deduced again. A cell kept beyond that may have rested on what was changed,
    /// which costs more to find out on a larger board, and is likelier with the short-sighted rules of tier 1.
    fn radius_of_doubt(&self) -> usize {
        3 + self.puzzle.area() / if self.level == 1 { 400 } else { 600 }
    }

    fn take(&mut self, deduction: Deduction, work: &mut u64) {
        *work += deduction.work;
        self.open = deduction.position.sites().iter().filter(|bounds| bounds.is_open()).count();
        self.position = deduction.position;
    }

    /// Runs the rules from the clues alone.
    fn check(&mut self, work: &mut u64) {
        let deduction = deduce(&self.puzzle, self.level.min(3));
        let steps = deduction.steps.get(usize::from(self.level) - 1);
        self.shortfall = steps.map_or(0, |&steps| (1 + self.puzzle.area() / 100).saturating_sub(steps));
        self.is_estimate = false;
        self.take(deduction, work);
    }

    /// Replaces the estimate by the truth, if by the estimate there is nothing left to mend. Returns whether it did.
    pub fn check_if_promising(&mut self, style: &Style, work: &mut u64) -> bool {
        let promising = self.open == 0 || self.may_be_level_4(style, work);
        if promising {
            self.check(work);
        }
        promising
    }

    fn may_be_level_4(&self, style: &Style, work: &mut u64) -> bool {
        self.level == 4 && OPEN_AT_LEVEL_4.contains(&self.open) && style.allows(&self.layout.sizes) && {
            let mut solver = Solver::from_position(&self.puzzle, &self.position, Options::default());
            solver.run(SOLVER_WORK);
            *work += solver.work();
            solver.report().verdict == Verdict::Unique
        }
    }

    /// Whether an attempt that has been checked is a puzzle of its level.
    pub fn is_finished(&self, style: &Style, work: &mut u64) -> bool {
        if self.level < 4 {
            return self.open == 0 && self.shortfall == 0 && style.allows(&self.layout.sizes);
        }
        self.may_be_level_4(style, work) && {
            let (mut explainer, mut steps) =
                (Explainer::from_position(&self.puzzle, &self.position, RuleSet::ALL.up_to(4)).hasty(), Vec::new());
            explainer.run(EXPLAINER_WORK, &mut steps);
            *work += explainer.work();
            explainer.outcome() == Outcome::Solved && steps.iter().all(|step| step.chain_length() <= LONGEST_CHAIN)
        }
    }

    /// How far it is from finished, in hundredths of an open cell.
    pub fn cost(&self, style: &Style) -> i64 {
        let faults = if self.open == 0 { 2 * self.shortfall } else { self.open };
        100 * faults as i64 + 2 * style.misfit(&self.layout.sizes)
    }

    /// A site that the rules leave open, mostly one at the edge of what they decide. Any site, if they leave none.
    pub fn trouble(&self, random: &mut Random) -> usize {
        let (puzzle, sites) = (&self.puzzle, self.position.sites());
        let anywhere = !random.percent(90);
        let is_decided =
            |cell| puzzle.clue(cell).is_none() && puzzle.index(cell).is_some_and(|site| !sites[site].is_open());
        let is_trouble =
            |&site: &usize| sites[site].is_open() && (anywhere || puzzle.beside(puzzle.cell(site)).any(is_decided));
        let trouble: Vec<usize> = (0..sites.len()).filter(is_trouble).collect();
        if trouble.is_empty() { random.below(sites.len()) } else { trouble[random.below(trouble.len())] }
    }

    pub fn is_estimate(&self) -> bool {
        self.is_estimate
    }

    pub fn open(&self) -> usize {
        self.open
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn into_puzzle(self) -> Puzzle {
        self.puzzle
    }
}
