//! Changing a draft while keeping the setter's idea. The searches that change least are tried first.

use std::cell::Cell as Counter;

use super::{changed_cells, repair};
use crate::generate::{Design, Generator, Idea, Proof};
use crate::layout::copy_cells;
use crate::task::{Meter, SLICE, patience};
use crate::{Cell, Clue, Puzzle};

/// The work allowed for each design, and once it has an answer, for finding one that changes less.
const EFFORT: u64 = 500_000_000;
const POLISH: u64 = 60_000_000;

pub(super) async fn find(draft: &Puzzle, idea: &Idea, level: Option<u8>, meter: &Meter, show: &dyn Fn(&Puzzle)) {
    let least = Counter::new(None);
    let offer = |puzzle: &Puzzle| {
        let changes = changed_cells(draft, puzzle).count();
        if idea.is_kept(draft, puzzle) && least.get().is_none_or(|least| changes < least) {
            least.set(Some(changes));
            show(puzzle);
        }
    };
    let follow = async |design: Design, effort: u64| {
        let Ok(mut generator) = Generator::designing(design.keeping(idea).level(level).tireless()) else { return };
        let mut end = meter.work() + effort;
        while meter.work() < end
            && let Ok(made) = generator.run(SLICE)
        {
            if let Some(puzzle) = made {
                offer(&prune(puzzle, draft, idea, level, meter).await);
                end = end.min(meter.work() + POLISH);
            }
            meter.spend(SLICE).await;
        }
    };
    if draft.clues().any(|(cell, clue)| clue == Clue::Any && !idea.is_locked(cell)) {
        follow(Design::pattern(draft), EFFORT).await;
    }
    if least.get().is_none() && level.is_none() {
        repair::find(draft, Some(idea), meter, &offer).await;
    }
    if least.get().is_none() {
        follow(Design::rework(draft), 4 * EFFORT).await;
    }
}

/// Undoes the changes that are not needed. They hang together, so those near each other are undone together.
async fn prune(mut puzzle: Puzzle, draft: &Puzzle, idea: &Idea, level: Option<u8>, meter: &Meter) -> Puzzle {
    for radius in [8, 5, 3, 2, 0] {
        for centre in changed_cells(draft, &puzzle).collect::<Vec<_>>() {
            let is_near = |cell: &Cell| cell.row.abs_diff(centre.row) + cell.col.abs_diff(centre.col) <= radius;
            let undone = copy_cells(&puzzle, draft, &changed_cells(draft, &puzzle).filter(is_near).collect::<Vec<_>>());
            if undone == puzzle || !idea.is_kept(draft, &undone) {
                continue;
            }
            let (mut proof, end) = (Proof::new(undone, level), meter.work() + patience(draft));
            while meter.work() < end {
                let mut work = 0;
                let passed = proof.advance(&mut work);
                meter.spend(work + 1).await;
                if let Some(passed) = passed {
                    puzzle = if passed { proof.puzzle } else { puzzle };
                    break;
                }
            }
        }
    }
    puzzle
}
