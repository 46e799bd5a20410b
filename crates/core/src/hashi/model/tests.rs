use shima_engine::Engine;

use super::*;
use crate::solve::model::Start;
use crate::solve::tests::audit;
use crate::solve::{Options, Solver, Strategy, Verdict};
use crate::testing::{Rng, all_solutions, tiny_puzzle};
use crate::{Cell, Kind};

#[test]
fn every_reason_holds_in_every_solution() {
    let (mut rng, mut rules) = (Rng::new(4), 0);
    for seed in 0..1000 {
        let puzzle = tiny_puzzle(Kind::Hashi, &mut rng);
        // On boards this small, the groups leave the depth-first search nothing to find unless they are off.
        let switches = Switches { connectivity: seed % 4 > 0, ..Switches::default() };
        let options = Options::default().strategy(Strategy::Classic).switches(switches);
        let start = match HashiModel::prepare(&puzzle, &Position::start(&puzzle), options, false).start {
            Start::Search(engine) if seed % 2 == 1 => {
                let surplus = surplus::allowance(puzzle.graph());
                Start::Search(Box::new(engine.wrap(|model| HashiModel { surplus, ..model })))
            }
            start => start,
        };
        rules |= audit(&puzzle, start, seed);
    }
    assert_eq!(rules, 0b11111, "a rule was never met");
}

#[test]
fn counting_never_refutes_a_board_that_has_a_solution() {
    let (mut rng, mut refuted) = (Rng::new(7), [0; 2]);
    for _ in 0..1000 {
        let puzzle = tiny_puzzle(Kind::Hashi, &mut rng);
        let untouched = Engine::new(2 * puzzle.graph().links().len(), (), shima_engine::Strategy::Classic);
        let mut balance = Balance::new(puzzle.graph(), untouched.trail());
        for (count, refutes) in refuted.iter_mut().zip([balance.has_odd_region(), balance.lacks_flow()]) {
            assert!(!refutes || all_solutions(&puzzle).is_empty(), "{puzzle}");
            *count += usize::from(refutes);
        }
    }
    assert!(refuted.iter().all(|&count| count > 20), "{refuted:?}");
}

/// On a full lattice every bridge joins a black square to a white one, so the colours' totals have to agree.
#[test]
fn a_lopsided_chessboard_is_refuted_at_once() {
    let clue = |row, col| Clue::Number(if row == col && row % 8 == 4 { 4 } else { 3 });
    let clues = (0..16).flat_map(|row| (0..16).map(move |col| (Cell::new(row, col), clue(row, col))));
    let mut solver = Solver::new(&Puzzle::new(Kind::Hashi, 16, 16, clues).unwrap(), Options::default());
    solver.run(10_000_000);
    assert_eq!(solver.report().verdict, Verdict::None);
}

#[test]
fn work_grows_with_the_area_and_not_its_square() {
    let work = |side: usize| {
        let clues = (0..side).flat_map(|row| (0..side).map(move |col| (Cell::new(2 * row, 2 * col), Clue::Number(3))));
        let mut solver = Solver::new(&Puzzle::new(Kind::Hashi, 2 * side, 2 * side, clues).unwrap(), Options::default());
        assert!(solver.run(u64::MAX));
        solver.work()
    };
    assert!(work(96) < 25 * work(32));
}

/// Each classic decision looks at every island, so a slice on the largest board has room for only one.
#[test]
fn a_classic_decision_counts_the_islands_that_it_weighs() {
    let puzzle: Puzzle = format!("hashi/200/200/{}", ".".repeat(40_000)).parse().unwrap();
    let mut solver = Solver::new(&puzzle, Options::default().strategy(crate::solve::Strategy::Classic));
    for _ in 0..4 {
        solver.run(200_000);
    }
    let decisions = solver.report().stats.decisions;
    assert!((1..=4).contains(&decisions), "{decisions} decisions");
}
