//! Nurikabe's slots are its cells. One without a clue holds sea or a dot.

use shima_core::{Bounds, Cell, Puzzle, check};

use super::Nurikabe;
use crate::Mark;
use crate::game::Marking;
use crate::study::{Growth, Study};

pub const SEA: Mark = 1;
pub const DOT: Mark = 2;

impl Marking for Nurikabe {
    fn slots(&self, puzzle: &Puzzle) -> usize {
        puzzle.area()
    }

    fn fits(&self, puzzle: &Puzzle, slot: usize, mark: Mark) -> bool {
        slot < puzzle.area() && puzzle.clue(puzzle.cell(slot)).is_none() && mark <= DOT
    }

    fn meaning(&self, mark: Mark) -> Bounds {
        [Bounds::UNKNOWN, Bounds::SEA, Bounds::LAND][usize::from(mark)]
    }

    fn mark_of(&self, bounds: Bounds) -> Mark {
        if bounds.max == 0 { DOT } else { bounds.min }
    }

    fn locks(&self, _: &Puzzle, _: usize) -> Vec<usize> {
        Vec::new()
    }

    fn study(&self, puzzle: &Puzzle, study: &mut Study) {
        let marks = &study.marks.0;
        let regions = |member: &dyn Fn(usize) -> bool| -> Vec<Vec<Cell>> {
            let beside = |index| puzzle.beside(puzzle.cell(index)).filter_map(|cell| puzzle.index(cell));
            let regions = check::components(puzzle.area(), member, beside);
            regions.iter().map(|region| region.iter().map(|&index| puzzle.cell(index)).collect()).collect()
        };
        let only_clue = |cells: &[Cell]| {
            let mut clues = cells.iter().filter_map(|&cell| Some((cell, puzzle.clue(cell)?)));
            clues.next().filter(|_| clues.next().is_none())
        };
        study.groups = regions(&|index| marks[index] == SEA);
        // An island is finished once the sea walls it in at the right size, whether or not it has dots.
        let mut finished = vec![false; puzzle.area()];
        for region in regions(&|index| marks[index] != SEA) {
            if let Some((cell, _)) = only_clue(&region).filter(|(_, clue)| clue.number() == Some(region.len())) {
                study.satisfied.push(cell);
                finished[cell.row * puzzle.width() + cell.col] = true;
            }
        }
        for cells in regions(&|index| marks[index] == DOT || puzzle.clue(puzzle.cell(index)).is_some()) {
            if let Some((clue, _)) = only_clue(&cells)
                && cells.len() > 1
                && !finished[clue.row * puzzle.width() + clue.col]
            {
                study.growing.push(Growth { clue, cells });
            }
        }
        // With all the sea there is to shade, the board is as good as handed in.
        let land: Option<usize> = puzzle.clues().map(|(_, clue)| clue.number()).sum();
        let sea: usize = study.groups.iter().map(Vec::len).sum();
        if study.faults.is_empty() && sea > 0 && land.is_some_and(|land| land + sea >= puzzle.area()) {
            study.faults = check::answer(puzzle, &study.position);
        }
    }
}
