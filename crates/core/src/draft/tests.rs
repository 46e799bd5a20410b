use super::*;
use crate::layout::{copy_cells, relax};
use crate::testing::{Rng, all_solutions, hashi, nurikabe, random_puzzle, tiny_puzzle};
use crate::{Bounds, Kind};

/// Tiny puzzles of both games, each with all its solutions.
fn samples(seed: u64, count: usize) -> impl Iterator<Item = (Puzzle, Vec<Position>)> {
    let mut rng = Rng::new(seed);
    (0..count).map(move |index| {
        let puzzle = tiny_puzzle([Kind::Hashi, Kind::Nurikabe][index % 2], &mut rng);
        let solutions = all_solutions(&puzzle);
        (puzzle, solutions)
    })
}

/// Whether brute force finds a solution when only these clues keep their numbers.
fn solvable_with(puzzle: &Puzzle, numbered: &[Cell]) -> bool {
    let all: Vec<Cell> = puzzle.clues().map(|(cell, _)| cell).collect();
    !all_solutions(&copy_cells(&relax(puzzle, &all), puzzle, numbered)).is_empty()
}

fn cause_of(puzzle: &Puzzle) -> Cause {
    match assess(puzzle).finish() {
        Assessment::None(cause) => cause,
        other => panic!("{puzzle} has a solution: {other:?}"),
    }
}

#[test]
fn what_is_forced_and_what_is_open_match_brute_force() {
    let mut checked = 0;
    for (puzzle, solutions) in samples(1, 400).filter(|(_, solutions)| solutions.len() > 1) {
        let Assessment::Multiple(found) = assess(&puzzle).finish() else { panic!("{puzzle} has several solutions") };
        assert!(found.complete && found.solutions[0] != found.solutions[1]);
        assert!(found.solutions.iter().all(|solution| solutions.contains(solution)));
        for (site, &forced) in found.forced.sites().iter().enumerate() {
            let values = || solutions.iter().map(|solution| solution.sites()[site].min);
            assert_eq!(forced, Bounds::new(values().min().unwrap(), values().max().unwrap()), "{puzzle} {site}");
            assert_eq!(found.open.contains(&site), forced.is_open());
        }
        checked += 1;
    }
    assert!(checked > 40, "{checked}");
}

#[test]
fn the_clues_blamed_are_enough_and_each_is_needed() {
    let mut checked = 0;
    for (puzzle, _) in samples(2, 400).filter(|(puzzle, solutions)| solutions.is_empty() && puzzle.area() <= 20) {
        let clues = cause_of(&puzzle).clues.unwrap();
        assert!(!solvable_with(&puzzle, &clues), "{puzzle}");
        for spared in 0..clues.len() {
            assert!(solvable_with(&puzzle, &[&clues[..spared], &clues[spared + 1..]].concat()), "{puzzle}");
        }
        checked += 1;
    }
    assert!(checked > 30, "{checked}");
}

#[test]
fn a_local_fault_is_blamed_on_its_own_clue_and_region() {
    let cause = cause_of(&hashi("2.3.2 / ..... / 2.3.6").0);
    assert_eq!(cause.clues.as_deref(), Some(&[Cell::new(2, 4)][..]));

    let touching = cause_of(&nurikabe("12... / ..... / ...3.").0);
    assert_eq!(touching.clues, Some(Vec::new()));
    assert!(touching.region().contains(&Cell::new(0, 1)));
}

#[test]
fn a_unique_draft_is_graded_with_a_step_for_each_open_site() {
    for (puzzle, solutions) in samples(3, 100).filter(|(_, solutions)| solutions.len() == 1) {
        let Assessment::Unique(grade) = assess(&puzzle).finish() else { panic!("{puzzle} is unique") };
        assert_eq!(grade.solution, solutions[0]);
        let steps = grade.summary.unwrap().steps;
        for (bounds, &step) in Position::start(&puzzle).sites().iter().zip(&grade.order) {
            assert!(step <= steps && (step > 0) == bounds.is_open(), "{puzzle}");
        }
    }
}

#[test]
fn repairs_are_unique_by_brute_force_and_small() {
    let (mut drafts, mut repairs, mut changes) = (0, 0, 0);
    for (puzzle, solutions) in samples(4, 300) {
        let repaired = repair(&puzzle).finish();
        if solutions.len() == 1 {
            assert_eq!(repaired, Some(puzzle));
            continue;
        }
        drafts += 1;
        assert!(repaired.is_some() || solutions.is_empty() || puzzle.area() <= 2, "{puzzle}");
        if let Some(repaired) = repaired {
            assert_eq!(all_solutions(&repaired).len(), 1, "{puzzle} became {repaired}");
            assert!(repair::is_worth_proposing(&puzzle, &repaired, &all_solutions(&repaired)[0]), "{repaired}");
            repairs += 1;
            changes += changed_cells(&puzzle, &repaired).count();
        }
    }
    assert!(10 * repairs >= 9 * drafts && changes <= 2 * repairs, "{repairs} of {drafts}, {changes} changes");
}

#[test]
fn a_repair_is_never_a_lone_island_an_empty_board_or_all_land() {
    let apart = repair(&hashi("2.. / ... / ..3").0).finish().unwrap();
    assert_eq!((apart.clues().count(), all_solutions(&apart).len()), (3, 1), "{apart}");
    assert!(apart.clues().all(|(_, clue)| clue.number().is_some()), "{apart}");
    for (hopeless, _) in [hashi("... / .2. / ..."), nurikabe("2")] {
        assert_eq!(repair(&hopeless).finish(), None, "{hopeless}");
    }
    for (draft, _) in [nurikabe("9. / .."), nurikabe("9.."), nurikabe("?. / .."), nurikabe("... / ... / ...")] {
        let repaired = repair(&draft).finish().unwrap_or_else(|| panic!("{draft}"));
        let [only] = &all_solutions(&repaired)[..] else { panic!("{repaired} is not unique") };
        assert!(repaired.clues().count() > 0 && only.sites().contains(&Bounds::SEA), "{draft} became {repaired}");
    }
}

#[test]
fn answers_do_not_depend_on_budgets_and_work_keeps_to_them() {
    for kind in [Kind::Hashi, Kind::Nurikabe] {
        let puzzle = random_puzzle(kind, 6, 6, &mut Rng::new(5));
        let (mut assessment, mut repairing) = (assess(&puzzle), repair(&puzzle));
        assert!(!assessment.run(1) && *assessment.answer() == Assessment::Unknown);
        while !assessment.run(1_000) {}
        let mut before = 0;
        while !repairing.run(1_000) {
            assert!(repairing.work() - before < 500_000);
            before = repairing.work();
        }
        assert_eq!(*assessment.answer(), assess(&puzzle).finish());
        assert_eq!(*repairing.answer(), repair(&puzzle).finish());
    }
}
