//! No solution: where the contradiction is, and a few clues that are enough to cause it.
//!
//! Turning a number into `?` keeps every solution. So if there is still none with only a few numbers left, those few
//! are the cause, whatever the other clues say.

use serde::{Deserialize, Serialize};

use crate::explain::{Explainer, RuleSet, Step};
use crate::layout::{clues_around, copy_cells, relax};
use crate::task::{Meter, Probe, patience};
use crate::{Cell, Clue, Position, Puzzle};

/// Why a draft has no solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cause {
    /// The contradiction that the techniques reach without search, if they reach one. Its cells are the region at
    /// fault.
    pub contradiction: Option<Step>,
    /// The number of steps of the explanation up to there, the contradiction included.
    pub steps: usize,
    /// What the techniques had deduced by then.
    pub position: Position,
    /// Once known, clues that leave no solution even if every other clue is `?`, row by row. Each is needed, unless a
    /// long search could not tell. It is empty if no numbers would do in the clues' places.
    pub clues: Option<Vec<Cell>>,
}

impl Cause {
    /// The cells that the contradiction is about.
    pub fn region(&self) -> &[Cell] {
        self.contradiction.as_ref().map_or(&[], |step| if step.focus.is_empty() { &step.premises } else { &step.focus })
    }
}

pub(super) async fn find(puzzle: &Puzzle, meter: &Meter, show: &dyn Fn(&Cause)) {
    show(&Cause { contradiction: None, steps: 0, position: Position::start(puzzle), clues: None });
    let mut cause = contradiction(puzzle, meter).await;
    show(&cause);
    cause.clues = Some(clashing_clues(puzzle, centre(&cause), meter).await);
    show(&cause);
}

/// Follows the techniques as far as they go in a reasonable time.
pub(super) async fn contradiction(puzzle: &Puzzle, meter: &Meter) -> Cause {
    let mut explainer = Explainer::new(puzzle, RuleSet::ALL.up_to(4));
    let mut last = None;
    meter.explain(&mut explainer, 10 * patience(puzzle), &mut |step| last = Some(step)).await;
    Cause {
        contradiction: last.filter(Step::is_contradiction),
        steps: explainer.summary().steps,
        position: explainer.position().clone(),
        clues: None,
    }
}

/// A cell of the region at fault.
pub(super) fn centre(cause: &Cause) -> Cell {
    cause.region().get(cause.region().len() / 2).copied().unwrap_or_default()
}

/// Drops clues from a set that has no solution: the farthest first, in runs that halve in length.
async fn clashing_clues(puzzle: &Puzzle, centre: Cell, meter: &Meter) -> Vec<Cell> {
    let mut kept = clues_around(puzzle, centre);
    kept.retain(|&cell| puzzle.clue(cell) != Some(Clue::Any));
    let layout = relax(puzzle, &kept);
    let start = Position::start(puzzle);
    let mut run = kept.len();
    while run > 0 {
        let mut end = kept.len();
        while end > 0 {
            let dropped = end.saturating_sub(run)..end;
            end = dropped.start;
            let rest = [&kept[..dropped.start], &kept[dropped.end..]].concat();
            let loosened = copy_cells(&layout, puzzle, &rest);
            if let Probe::Impossible = meter.probe(&loosened, &start, patience(puzzle) / 2).await {
                kept = rest;
            }
        }
        run = if run == 1 { 0 } else { run.div_ceil(2).min(kept.len()) };
    }
    puzzle.clues().map(|(cell, _)| cell).filter(|cell| kept.contains(cell)).collect()
}
