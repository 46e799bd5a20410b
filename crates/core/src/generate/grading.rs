//! A puzzle in the making, and how far the rules of its level get on it.

use super::Random;
use crate::explain::{Deduction, Explainer, Outcome, Rule, RuleSet, deduce, deduce_around};
use crate::solve::{Options, Solver, Verdict};
use crate::{Cell, Fact, Kind, Position, Puzzle};

/// How many sites tier 3 may leave open in a puzzle of level 4: at least, where the level has to be felt, and at most.
const OPEN_AT_LEVEL_4: [usize; 2] = [8, 60];
/// The longest chain that a puzzle of level 4 may need, so that a person can follow it.
const LONGEST_CHAIN: usize = 15;
/// The work allowed for seeing that such a puzzle is unique, and for explaining it.
const SOLVER_WORK: u64 = 30_000;
const EXPLAINER_WORK: u64 = 2_000_000;

/// What a step of the tier below a design's level is worth, in hundredths of an open site.
const PROMISE: usize = 40;
/// The rules that cost an estimate more than they add. The first is always left out. The others are only where clues
/// can move, since easier rules can then be made to do.
const DEAR: [Rule; 4] = [Rule::StretchedIsland, Rule::IslandPair, Rule::BadShapes, Rule::NoShapeCovers];

#[derive(Clone, Copy)]
pub(crate) struct Goal {
    /// Without one, any puzzle with one solution will do.
    pub level: Option<u8>,
    /// Set for a generated puzzle, whose level has to be felt in several places. For a design, one step is enough.
    pub is_firm: bool,
}

impl Goal {
    fn tier(self) -> u8 {
        self.level.map_or(3, |level| level.min(3))
    }
}

pub struct Grading {
    puzzle: Puzzle,
    goal: Goal,
    /// What the rules decide, and how many sites they leave.
    position: Position,
    open: usize,
    /// How many more steps of the level's own tier it should need, as of the last check.
    shortfall: usize,
    /// The steps of the tier below that one, as of the same check. The more there are, the nearer it is.
    promise: usize,
    /// Whether `position` keeps what was decided far from the changes since then, without deducing it again.
    is_estimate: bool,
}

impl Grading {
    /// Runs the rules from the clues alone.
    pub fn new(puzzle: &Puzzle, goal: Goal, work: &mut u64) -> Self {
        let deduction = deduce(puzzle, goal.tier());
        let wanted = 1 + if goal.is_firm { puzzle.area() / 100 } else { 0 };
        let steps = goal.level.and_then(|level| deduction.steps.get(usize::from(level) - 1));
        let shortfall = steps.map_or(0, |&steps| wanted.saturating_sub(steps));
        let promise =
            goal.level.and_then(|level| deduction.steps.get(usize::from(level).checked_sub(2)?)).copied().unwrap_or(0);
        Self { shortfall, promise, is_estimate: false, ..Self::estimate(puzzle, goal, deduction, work) }
    }

    fn estimate(puzzle: &Puzzle, goal: Goal, deduction: Deduction, work: &mut u64) -> Self {
        *work += deduction.work + 20 * puzzle.area() as u64;
        let open = deduction.position.sites().iter().filter(|bounds| bounds.is_open()).count();
        Self {
            puzzle: puzzle.clone(),
            goal,
            position: deduction.position,
            open,
            shortfall: 0,
            promise: 0,
            is_estimate: true,
        }
    }

    /// The grading of a puzzle whose clues or answer differ from this one's at some cells.
    pub fn revise(&self, puzzle: &Puzzle, changed: &[Cell], work: &mut u64) -> Self {
        // Hashi's rules are quick, and its sites change with its islands.
        if puzzle.kind() == Kind::Hashi {
            return Self::new(puzzle, self.goal, work);
        }
        let (start, mut position, radius) = (Position::start(puzzle), self.position.clone(), self.radius_of_doubt());
        for site in cells_near(puzzle, changed, radius) {
            position.set(Fact { site, bounds: start.sites()[site] });
        }
        let skipped = &DEAR[..if self.goal.is_firm && self.goal.level == Some(3) { DEAR.len() } else { 1 }];
        // The marks just outside may decide those cells again.
        let deduction =
            deduce_around(puzzle, self.goal.tier(), skipped, &position, &cells_near(puzzle, changed, radius + 1));
        Self { promise: self.promise, ..Self::estimate(puzzle, self.goal, deduction, work) }
    }

    /// How far from a change cells are deduced again. A cell kept beyond that may have rested on what was changed,
    /// which costs more to find out on a larger board, and is likelier with the short-sighted rules of tier 1.
    fn radius_of_doubt(&self) -> usize {
        3 + usize::from(!self.goal.is_firm) + self.puzzle.area() / if self.goal.tier() == 1 { 400 } else { 600 }
    }

    /// Replaces the estimate by the truth, if by the estimate there is nothing left to mend. Returns whether the truth
    /// is a puzzle of the level.
    pub fn settle(&mut self, work: &mut u64) -> bool {
        if self.is_estimate && (self.open == 0 || self.is_unique_beyond_the_rules(work)) {
            *self = Self::new(&self.puzzle, self.goal, work);
        }
        match self.goal.level {
            _ if self.is_estimate => false,
            None => self.open == 0 || self.is_unique_beyond_the_rules(work),
            Some(4) => self.is_unique_beyond_the_rules(work) && self.has_short_chains(work),
            Some(_) => self.open == 0 && self.shortfall == 0,
        }
    }

    /// Whether the solver finishes what the rules leave, if the goal allows them to leave that much.
    fn is_unique_beyond_the_rules(&self, work: &mut u64) -> bool {
        let [least, most] = OPEN_AT_LEVEL_4;
        let allowed = match self.goal {
            Goal { level: Some(4), is_firm: true } => least..most + 1,
            Goal { level: Some(4) | None, .. } => 1..usize::MAX,
            _ => 0..0,
        };
        allowed.contains(&self.open) && {
            let mut solver = Solver::from_position(&self.puzzle, &self.position, Options::default());
            solver.run(SOLVER_WORK);
            *work += solver.work();
            solver.report().verdict == Verdict::Unique
        }
    }

    fn has_short_chains(&self, work: &mut u64) -> bool {
        let mut explainer = Explainer::from_position(&self.puzzle, &self.position, RuleSet::ALL.up_to(4)).hasty();
        let mut steps = Vec::new();
        explainer.run(EXPLAINER_WORK, &mut steps);
        *work += explainer.work();
        explainer.outcome() == Outcome::Solved && steps.iter().all(|step| step.chain_length() <= LONGEST_CHAIN)
    }

    /// How far it is from finished, in hundredths of an open site.
    pub fn cost(&self) -> i64 {
        let promise = if self.goal.is_firm { 0 } else { PROMISE * self.promise };
        if self.open == 0 { 200 * self.shortfall as i64 - promise as i64 } else { 100 * self.open as i64 }
    }

    pub fn open_sites(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.position.sites().len()).filter(|&site| self.position.sites()[site].is_open())
    }

    /// A site that the rules leave open, mostly one at the edge of what they decide. Any site, if they leave none.
    pub fn trouble(&self, random: &mut Random) -> usize {
        let (puzzle, sites) = (&self.puzzle, self.position.sites());
        let anywhere = puzzle.kind() == Kind::Hashi || !random.percent(if self.goal.is_firm { 98 } else { 80 });
        let is_decided =
            |cell| puzzle.clue(cell).is_none() && puzzle.index(cell).is_some_and(|site| !sites[site].is_open());
        let is_trouble = |&site: &usize| anywhere || puzzle.beside(puzzle.cell(site)).any(is_decided);
        let trouble: Vec<usize> = self.open_sites().filter(is_trouble).collect();
        random.pick(&trouble).unwrap_or_else(|| random.below(sites.len()))
    }

    /// How readily a change for the worse is kept; see [`Random::noise`]. A design has fewer ways out of a dead end.
    pub fn noise(&self) -> i64 {
        if self.goal.is_firm { 30 } else { 75 }
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    pub fn is_estimate(&self) -> bool {
        self.is_estimate
    }

    pub fn open(&self) -> usize {
        self.open
    }

    /// The share of the sites that are decided, from 0 to 100.
    pub fn percent(&self) -> usize {
        100 - 100 * self.open / self.position.sites().len().max(1)
    }
}

/// The indices of the cells at most `radius` steps from any of some.
fn cells_near(puzzle: &Puzzle, cells: &[Cell], radius: usize) -> Vec<usize> {
    let (width, mut is_near) = (puzzle.width(), vec![false; puzzle.area()]);
    for &Cell { row, col } in cells {
        for near in row.saturating_sub(radius)..puzzle.height().min(row + radius + 1) {
            let across = radius - row.abs_diff(near);
            is_near[near * width..][col.saturating_sub(across)..width.min(col + across + 1)].fill(true);
        }
    }
    (0..puzzle.area()).filter(|&index| is_near[index]).collect()
}
