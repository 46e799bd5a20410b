//! Hashi's slots are its links and then its islands. A link holds 1 or 2 bridges or a cross, and an island a lock.

use shima_core::{Bounds, Puzzle, check};

use super::Hashi;
use crate::game::Marking;
use crate::study::Study;
use crate::{Mark, Marks};

pub const CROSS: Mark = 3;
pub const LOCK: Mark = 1;

pub fn lock_slot(puzzle: &Puzzle, island: usize) -> usize {
    puzzle.graph().links().len() + island
}

pub fn is_locked(puzzle: &Puzzle, marks: &Marks, island: usize) -> bool {
    marks.0[lock_slot(puzzle, island)] == LOCK
}

/// Whether a link ends at a locked island.
pub fn is_frozen(puzzle: &Puzzle, marks: &Marks, link: usize) -> bool {
    puzzle.graph().links()[link].ends().iter().any(|&island| is_locked(puzzle, marks, island))
}

/// Whether a link has no bridge, and another's is in its way.
pub fn is_blocked(puzzle: &Puzzle, marks: &Marks, link: usize) -> bool {
    bridges(marks, link) == 0 && puzzle.graph().crossings(link).any(|other| bridges(marks, other) > 0)
}

fn bridges(marks: &Marks, link: usize) -> usize {
    if marks.0[link] == CROSS { 0 } else { marks.0[link].into() }
}

/// The number of bridges at an island.
pub fn degree(puzzle: &Puzzle, marks: &Marks, island: usize) -> usize {
    puzzle.graph().islands()[island].links().map(|link| bridges(marks, link)).sum()
}

impl Marking for Hashi {
    fn slots(&self, puzzle: &Puzzle) -> usize {
        lock_slot(puzzle, puzzle.graph().islands().len())
    }

    fn fits(&self, puzzle: &Puzzle, slot: usize, mark: Mark) -> bool {
        slot < self.slots(puzzle) && mark <= if slot < lock_slot(puzzle, 0) { CROSS } else { LOCK }
    }

    /// One bridge means at least one.
    fn meaning(&self, mark: Mark) -> Bounds {
        [Bounds::OPEN, Bounds::new(1, 2), Bounds::exactly(2), Bounds::exactly(0)][usize::from(mark)]
    }

    fn mark_of(&self, bounds: Bounds) -> Mark {
        if bounds.max == 0 { CROSS } else { bounds.min }
    }

    fn locks(&self, puzzle: &Puzzle, slot: usize) -> Vec<usize> {
        let ends = puzzle.graph().links().get(slot).into_iter().flat_map(|link| link.ends());
        ends.map(|island| lock_slot(puzzle, island)).collect()
    }

    fn study(&self, puzzle: &Puzzle, study: &mut Study) {
        let (graph, marks) = (puzzle.graph(), &study.marks);
        let islands = graph.islands();
        let full = (0..islands.len()).filter(|&at| islands[at].clue().number() == Some(degree(puzzle, marks, at)));
        study.satisfied = full.map(|island| islands[island].cell()).collect();
        let joined = |island: usize| {
            let built = islands[island].links().filter(|&link| bridges(marks, link) > 0);
            built.map(move |link| graph.links()[link].other(island))
        };
        let groups = check::components(islands.len(), |island| degree(puzzle, marks, island) > 0, joined);
        study.groups = groups.iter().map(|group| group.iter().map(|&at| islands[at].cell()).collect()).collect();
    }
}
