use super::walk::Walk;
use super::*;
use crate::solve::tests::audit;
use crate::solve::{Options, Solver, Strategy, Verdict};
use crate::testing::{Rng, planted_puzzle, random_puzzle, tiny_puzzle};
use crate::{Cell, Clue, Kind, check};

/// A small board with a few clues anywhere, so that it has many solutions or none.
fn loose_puzzle(rng: &mut Rng) -> Puzzle {
    let (width, height, count) = (3 + rng.below(3), 3 + rng.below(2), 1 + rng.below(3));
    let share = width * height * (30 + rng.below(55)) / 100 / count;
    let mut clue =
        || (Cell::new(rng.below(height), rng.below(width)), Clue::Number((1 + rng.below(2 * share + 1)) as u16));
    Puzzle::new(Kind::Nurikabe, width, height, (0..count).map(|_| clue())).unwrap()
}

#[test]
fn every_reason_holds_in_every_solution() {
    let (mut rng, mut rules) = (Rng::new(5), 0);
    for seed in 0..1500 {
        let puzzle = if seed % 3 == 0 { loose_puzzle(&mut rng) } else { tiny_puzzle(Kind::Nurikabe, &mut rng) };
        // A low limit sends some or all of the islands into the crowd.
        let (limit, count) = [(MAX_ZONE_CELLS, true), (MAX_ZONE_CELLS, false), (4, true), (0, false)][rng.below(4)];
        let position = Position::start(&puzzle);
        let limits = Limits { max_zone_cells: limit, always_count: count };
        let options = Options::default().strategy(Strategy::Classic);
        rules |= audit(&puzzle, NurikabeModel::prepare_with(limits, &puzzle, &position, options, false).start, seed);
    }
    assert_eq!(rules, (1 << 15) - 1, "a rule was never met");
}

#[test]
fn the_walk_stops_only_on_solutions() {
    let (mut rng, mut found) = (Rng::new(6), 0);
    for _ in 0..150 {
        let puzzle = random_puzzle(Kind::Nurikabe, 8, 7, &mut rng);
        let mut root = Root::new(&puzzle, true, ());
        let mut zones = Zones::new(root.grid, MAX_ZONE_CELLS);
        if root.deduce(&puzzle, &Position::start(&puzzle), &mut zones).is_err() || root.barriers.lost_track {
            continue;
        }
        let mut walk = Walk::new(&WalkStart::new(&root), root.grid, &root.cells.marks);
        if walk.run(50_000).1 {
            found += 1;
            let solution = Position::from_values(root.grid.rows().flatten().map(|spot| walk.is_sea(spot).into()));
            assert!(check::is_solution(&puzzle, &solution), "{puzzle}");
        }
    }
    assert!(found > 30, "{found}");
}

/// The verdict within a budget that plain clause learning would exceed many times over.
fn verdict(side: usize, clues: &[(usize, usize, u16)]) -> Verdict {
    let clue = |size| if size == 0 { Clue::Any } else { Clue::Number(size) };
    let clues = clues.iter().map(|&(row, col, size)| (Cell::new(row, col), clue(size)));
    let mut solver = Solver::new(&Puzzle::new(Kind::Nurikabe, side, side, clues).unwrap(), Options::default());
    solver.run(30_000_000);
    solver.report().verdict
}

#[test]
fn scarce_sea_is_settled_by_the_length_of_its_walls() {
    // A 5×6 block in a corner takes 12 cells of wall, and nothing that holds its clue takes fewer.
    assert_eq!(verdict(24, &[(0, 5, 30), (20, 20, 24 * 24 - 42)]), Verdict::Unique);
    assert_eq!(verdict(24, &[(0, 5, 30), (20, 20, 24 * 24 - 41)]), Verdict::None);
    // The sea has to go all the way round one of two clues that touch at a corner.
    assert_eq!(verdict(13, &[(2, 2, 169 - 49 - 31), (3, 3, 49)]), Verdict::Unique);
}

#[test]
fn scarce_land_is_refuted_by_counting_and_loose_boards_are_solved() {
    assert_eq!(verdict(20, &[(3, 3, 80), (15, 15, 85)]), Verdict::None);
    assert_eq!(verdict(15, &[(7, 2, 0)]), Verdict::Multiple);
    assert_eq!(verdict(15, &[(3, 3, 60), (11, 9, 55)]), Verdict::Multiple);
}

#[test]
fn a_setters_first_boards_are_settled() {
    let settle = |link: &str| {
        let mut solver = Solver::new(&link.parse().unwrap(), Options::default());
        solver.run(30_000_000);
        solver.report().verdict
    };
    assert_eq!(settle("nurikabe/11/11/z4y-54zzxbzg"), Verdict::Unique);
    // The `?` would have to meet the edge twice.
    assert_eq!(settle("nurikabe/12/12/2i8zo8u1r2zzl2o4w.k"), Verdict::None);
    assert_eq!(verdict(100, &[(50, 40, 0)]), Verdict::Multiple);
}

#[test]
fn a_crowd_of_any_size_leaves_a_planted_solution_to_be_found() {
    let (mut rng, mut crowds) = (Rng::new(8), 0);
    for round in 0..60 {
        let puzzle = planted_puzzle(Kind::Nurikabe, 10 + round % 5, &mut rng);
        let limits = Limits { max_zone_cells: rng.below(20), always_count: false };
        let prepared =
            NurikabeModel::prepare_with(limits, &puzzle, &Position::start(&puzzle), Options::default(), false);
        let solution = match prepared.start {
            Start::Search(mut engine) => {
                crowds += usize::from(engine.propagator().crowd.is_some());
                assert_eq!(engine.run(500_000_000, &mut ()), shima_engine::Outcome::Solution, "{puzzle}");
                engine.propagator().solution(engine.trail())
            }
            Start::Solved(solution) => solution,
            Start::Impossible => panic!("{puzzle}"),
        };
        assert!(check::is_solution(&puzzle, &solution), "{puzzle}");
    }
    assert!(crowds > 20, "{crowds}");
}

/// The first conflicts on this board have thousands of reasons that each trace a long ring.
#[test]
fn one_conflict_on_the_largest_board_does_not_overrun_a_slice_for_long() {
    let lines = || (0..200).step_by(3);
    let clues = lines().flat_map(|row| lines().map(move |col| (Cell::new(row, col), Clue::Number(4))));
    let mut solver = Solver::new(&Puzzle::new(Kind::Nurikabe, 200, 200, clues).unwrap(), Options::default());
    while solver.report().stats.conflicts < 3 {
        let before = solver.work();
        assert!(!solver.run(200_000));
        assert!(solver.work() - before < 15_000_000, "{} units", solver.work() - before);
    }
}
