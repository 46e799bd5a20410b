//! What a search says of itself is true: its reasons, dead ends, clauses and facts, against the board and its solutions.

use std::collections::HashSet;

use super::*;
use crate::check::components;
use crate::testing::{Rng, partial_position, random_puzzle, solutions_from, tiny_puzzle};
use crate::{Bounds, Cell, Clue, Fact, Language};

/// Whether a claim is true of a solution. `owners` has the clue of each Nurikabe cell's island.
fn is_true(claim: Claim, puzzle: &Puzzle, (solution, owners): &(Position, Vec<Option<usize>>)) -> bool {
    match claim {
        Claim::Site(fact) => fact.bounds.contains(solution.sites()[fact.site]),
        Claim::Owner { cell, clue, owns } => (owners[cell] == Some(clue)) == owns,
        Claim::Extent { clue, is_row, line, reaches } => {
            let on_line = |cell: Cell| line == if is_row { cell.row } else { cell.col };
            reaches == (0..puzzle.area()).any(|cell| owners[cell] == Some(clue) && on_line(puzzle.cell(cell)))
        }
        Claim::Aside => unreachable!("these boards are small"),
    }
}

fn with_owners(puzzle: &Puzzle, solution: Position) -> (Position, Vec<Option<usize>>) {
    let mut owners = vec![None; puzzle.area()];
    let is_land = |cell: usize| puzzle.kind() == Kind::Nurikabe && solution.sites()[cell] == Bounds::LAND;
    let beside = |cell: usize| puzzle.beside(puzzle.cell(cell)).filter_map(|near| puzzle.index(near));
    for island in components(puzzle.area(), is_land, beside) {
        let clue = island.iter().copied().find(|&cell| puzzle.grid()[cell].is_some());
        island.iter().for_each(|&cell| owners[cell] = clue);
    }
    (solution, owners)
}

/// Replays a search, and checks it against `known`: some of the solutions, or by default those that it finds itself.
/// Returns the arguments that it used.
fn audit(puzzle: &Puzzle, from: &Position, options: Options, known: Option<Vec<Position>>) -> Vec<Argument> {
    let (mut solver, mut traces) = (Solver::from_position(puzzle, from, options), Vec::new());
    let mut ended = false;
    while !ended && traces.len() < 4_000 {
        ended = solver.trace(700, &mut traces);
    }
    if ended {
        let mut silent = Solver::from_position(puzzle, from, options);
        silent.run(u64::MAX);
        assert_eq!((silent.report(), silent.work()), (solver.report(), solver.work()), "{puzzle}: watching changed it");
        let found = solver.report().solutions;
        assert!(
            known
                .as_ref()
                .is_none_or(|all| found.len() == all.len().min(2) && found.iter().all(|own| all.contains(own)))
        );
    }
    let known = known.unwrap_or_else(|| solver.report().solutions).into_iter().take(12);
    let mut left: Vec<_> = known.map(|solution| with_owners(puzzle, solution)).collect();

    let (mut held, mut levels, mut clauses, mut found) = (Vec::new(), Vec::new(), Vec::<Vec<Claim>>::new(), 0);
    for Trace { event, reason, clause } in &traces {
        let context = (puzzle, options, event, reason);
        let holds = |claim: &Claim| {
            held.contains(claim) || matches!(claim, Claim::Site(fact) if fact.bounds.contains(from.sites()[fact.site]))
        };
        let forced = if let Event::Propagate(claim) = *event { Some(claim) } else { None };
        assert_eq!(reason.is_some(), forced.is_some() || matches!(event, Event::Conflict(_)), "{context:?}");
        if let Some(reason) = reason {
            assert!(reason.claims.iter().all(holds), "{context:?}: a claim did not hold");
            // So a dead end blames something false, whichever solution is meant.
            for solution in left.iter().filter(|own| reason.claims.iter().all(|&claim| is_true(claim, puzzle, own))) {
                assert!(
                    forced.is_some_and(|claim| is_true(claim, puzzle, solution)),
                    "{context:?}: it does not follow"
                );
            }
            if reason.rule() == Rule::LearntClause {
                let parts = || reason.claims.iter().map(|claim| claim.opposite(puzzle.kind())).chain(forced);
                assert!(
                    clauses.iter().any(|clause| parts().all(|part| clause.contains(&part))),
                    "{context:?}: no clause"
                );
            }
            let text = reason.text(forced, puzzle, Language::English);
            assert!(!text.contains("largest") && !text.contains("  "), "{context:?}: {text}");
        }
        match *event {
            Event::Decide(claim) => {
                levels.push(held.len());
                held.push(claim);
            }
            Event::Propagate(claim) => {
                assert!(
                    !levels.is_empty() || left.iter().all(|own| is_true(claim, puzzle, own)),
                    "{context:?}: false ink"
                );
                held.push(claim);
            }
            Event::Learn(size) => {
                assert!(size == clause.len() && clause.iter().all(|claim| holds(&claim.opposite(puzzle.kind()))));
                assert!(left.iter().all(|own| clause.iter().any(|&claim| is_true(claim, puzzle, own))), "{context:?}");
                clauses.push(clause.clone());
            }
            Event::Backjump(level) => held.truncate(levels.split_off(level)[0]),
            Event::Restart => held.truncate(levels.split_off(0)[0]),
            // From here on, the search speaks only of the other solutions.
            Event::Solution => {
                left.retain(|(solution, _)| *solution != solver.report().solutions[found]);
                found += 1;
            }
            _ => {}
        }
    }
    traces.iter().filter_map(|trace| Some(trace.reason.as_ref()?.argument)).collect()
}

fn some_options(rng: &mut Rng) -> Options {
    let (propagation, connectivity, most_constrained) = (rng.percent(85), rng.percent(75), rng.percent(70));
    let strategy = if rng.percent(50) { Strategy::Learning } else { Strategy::Classic };
    Options::default().strategy(strategy).switches(Switches { propagation, connectivity, most_constrained })
}

#[test]
fn every_reason_holds_and_every_dead_end_blames_something_false() {
    let (mut rng, mut met) = (Rng::new(15), HashSet::new());
    for round in 0..4_000 {
        let (kind, options) = ([Kind::Hashi, Kind::Nurikabe][round % 2], some_options(&mut rng));
        if round % 8 >= 6 {
            let puzzle = random_puzzle(kind, 6 + rng.below(3), 6 + rng.below(3), &mut rng);
            met.extend(audit(&puzzle, &Position::start(&puzzle), options, None));
            continue;
        }
        let puzzle = tiny_puzzle(kind, &mut rng);
        let mut from = Position::start(&puzzle);
        let mut all = solutions_from(&puzzle, &from);
        if let Some(solution) = all.first().filter(|found| !found.sites().is_empty() && rng.percent(20)) {
            from = partial_position(&puzzle, solution, 15, &mut rng);
            let site = rng.below(from.sites().len());
            if from.sites()[site].is_open() {
                from.set(Fact { site, bounds: Bounds::exactly(rng.below(2) as u8) });
            }
            all = solutions_from(&puzzle, &from);
        }
        met.extend(audit(&puzzle, &from, options, Some(all)));
    }
    // Only where the sea is scarce does the search speak of rows and columns.
    let clues = [(Cell::new(0, 2), Clue::Number(6)), (Cell::new(6, 6), Clue::Number(64 - 6 - 6))];
    let scarce = Puzzle::new(Kind::Nurikabe, 8, 8, clues).unwrap();
    met.extend(audit(&scarce, &Position::start(&scarce), Options::default(), None));
    // Only a search that drags on counts loops, and only a large island's shore is followed.
    for puzzle in [crate::testing::planted_puzzle(Kind::Hashi, 14, &mut rng), "nurikabe/6/6/g.m2r3r".parse().unwrap()] {
        met.extend(audit(&puzzle, &Position::start(&puzzle), Options::default(), None));
    }
    assert_eq!(met.len(), Argument::LandScarce as usize + 1, "an argument was never met: {met:?}");
}

#[test]
fn the_reasons_before_the_search_are_enough_without_the_other_marks() {
    // On a board with many solutions, little follows from the clues alone, so a missing claim would show.
    let (mut rng, mut checked) = (Rng::new(16), 0);
    for _ in 0..600 {
        let puzzle = tiny_puzzle(Kind::Nurikabe, &mut rng);
        let all = solutions_from(&puzzle, &Position::start(&puzzle));
        let Some(solution) = all.get(1) else { continue };
        let (from, mut traces) = (partial_position(&puzzle, solution, 30, &mut rng), Vec::new());
        let mut solver = Solver::from_position(&puzzle, &from, Options::default());
        solver.trace(u64::MAX, &mut traces);
        let all: Vec<_> = all.iter().map(|own| (own.clone(), Vec::new())).collect();
        for trace in traces.iter().take(solver.possible_owners().map_or(usize::MAX, |(count, _)| count as usize)) {
            let (Event::Propagate(claim), Some(reason)) = (&trace.event, &trace.reason) else { continue };
            let mut agreeing = all.iter().filter(|own| reason.claims.iter().all(|&claim| is_true(claim, &puzzle, own)));
            assert!(agreeing.all(|own| is_true(*claim, &puzzle, own)), "{puzzle}: {trace:?}");
            checked += 1;
        }
    }
    assert!(checked > 300, "{checked}");
}

#[test]
fn a_search_without_propagation_forces_no_mark() {
    let switches = Switches { propagation: false, ..Switches::default() };
    for link in ["hashi/3/3/2g2i2g2", "nurikabe/4/3/i1m6"] {
        let puzzle: Puzzle = link.parse().unwrap();
        let options = Options::default().strategy(Strategy::Classic).switches(switches);
        let (mut solver, mut traces) = (Solver::new(&puzzle, options), Vec::new());
        assert!(solver.trace(u64::MAX, &mut traces) && solver.report().verdict == Verdict::Unique);
        let forced =
            traces.iter().filter(|trace| matches!(trace.event, Event::Propagate(_))).flat_map(|trace| &trace.reason);
        assert!(forced.map(Reason::rule).all(|rule| matches!(rule, Rule::Backtrack | Rule::Bounds)), "{link}");
        assert!(solver.report().stats.conflicts > 0);
    }
}
