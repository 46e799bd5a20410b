//! The rules of Nurikabe, read straight off the board.

use crate::check::{Fault, Violation, components, drop_largest};
use crate::words::check as words;
use crate::{Bounds, Clue, Message, Puzzle};

/// What is broken, whatever goes in the unknown cells.
pub(crate) fn faults(puzzle: &Puzzle, sites: &[Bounds]) -> Vec<Fault> {
    let (width, clues) = (puzzle.width(), puzzle.grid());
    let sea = |cell: usize| sites[cell].min > 0 && clues[cell].is_none();
    let land = |cell: usize| sites[cell].max == 0 || clues[cell].is_some();
    let beside = |cell: usize| puzzle.beside(puzzle.cell(cell)).map(|near| near.row * width + near.col);
    let regions = |member: &dyn Fn(usize) -> bool| components(sites.len(), member, beside);
    let clues_in = |region: &[usize]| region.iter().filter_map(|&cell| clues[cell]).collect::<Vec<Clue>>();
    let mut faults = Vec::new();
    let mut report = |violation: Violation, message: Message, cells: &[usize]| {
        faults.push(Fault::new(violation, message, cells.iter().map(|&cell| puzzle.cell(cell))));
    };

    for cell in 0..sites.len() {
        if clues[cell].is_some() && sites[cell].min > 0 {
            report(Violation::ShadedClue, words::SHADED_CLUE.into(), &[cell]);
        }
        let block = [cell, cell + 1, cell + width, cell + width + 1];
        if block[3] < sites.len() && block.into_iter().all(sea) && cell % width + 1 < width {
            report(Violation::Pool, words::POOL.into(), &block);
        }
    }

    for patch in regions(&land) {
        match clues_in(&patch)[..] {
            [Clue::Number(size)] if patch.len() > size.into() => {
                report(Violation::IslandTooBig, words::IslandTooBig { clue: size, size: patch.len() }.into(), &patch);
            }
            [] | [_] => {}
            ref several => report(Violation::TwoClues, words::TwoClues { count: several.len() }.into(), &patch),
        }
    }

    for room in regions(&|cell| !sea(cell)) {
        match clues_in(&room)[..] {
            [Clue::Number(size)] if room.len() < size.into() => {
                report(Violation::IslandTooSmall, words::IslandTooSmall { clue: size, size: room.len() }.into(), &room);
            }
            [] if room.iter().any(|&cell| land(cell)) => report(Violation::NoClue, words::NO_CLUE.into(), &room),
            _ => {}
        }
    }

    let mut seas = regions(&|cell| !land(cell));
    seas.iter_mut().for_each(|basin| basin.retain(|&cell| sea(cell)));
    seas.retain(|cells| !cells.is_empty());
    drop_largest(&mut seas);
    for cells in seas {
        report(Violation::SplitSea, words::SPLIT_SEA.into(), &cells);
    }
    faults
}

#[cfg(test)]
mod tests {
    use crate::check::{self, Violation, Violation::*};
    use crate::testing::{all_solutions, nurikabe};
    use crate::{Bounds, Cell, Fact, Position};

    fn broken(picture: &str) -> Vec<Violation> {
        let (puzzle, position) = nurikabe(picture);
        check::broken(&puzzle, &position).iter().map(|fault| fault.violation).collect()
    }

    #[test]
    fn each_broken_rule_is_named() {
        assert_eq!(broken("##. / ##2"), [Pool]);
        assert_eq!(broken("#2# / #.#"), []);
        assert_eq!(broken("#2# / #o#"), [SplitSea]);
        assert_eq!(broken("2oo"), [IslandTooBig]);
        assert_eq!(broken("?oo"), []);
        assert_eq!(broken("3.#"), [IslandTooSmall]);
        assert_eq!(broken("2o?"), [TwoClues]);
        assert_eq!(broken("1#.o"), [NoClue]);
        assert_eq!(broken("1#.."), []);
    }

    #[test]
    fn the_smaller_part_of_a_split_sea_is_at_fault() {
        let (puzzle, position) = nurikabe("#1##");
        assert_eq!(check::broken(&puzzle, &position)[0].cells, [Cell::new(0, 0)]);
    }

    #[test]
    fn an_answer_needs_no_dots_and_may_not_shade_a_clue() {
        let (puzzle, mut position) = nurikabe("2.#1");
        assert!(check::is_solution(&puzzle, &position));
        position.set(Fact { site: 3, bounds: Bounds::SEA });
        assert_eq!(check::answer(&puzzle, &position)[0].violation, ShadedClue);
        assert!(!check::is_solution(&puzzle, &Position::from_values([])));
    }

    #[test]
    fn edge_cases_have_the_stated_number_of_solutions() {
        for (picture, count) in [("4./..", 1), ("...", 1), ("../..", 0), ("11.", 0), ("?..", 3), ("2../.../..2", 2)] {
            assert_eq!(all_solutions(&nurikabe(picture).0).len(), count, "{picture}");
        }
    }
}
