//! Both games' solvers, and every reason that their propagators give, against brute force.

use shima_engine::{self as engine, Lit, Observer, Outcome, Past, Propagation, Propagator, Reason, Trail};

use super::model::{Model, Start};
use super::*;
use crate::testing::{Rng, all_solutions, partial_position, random_puzzle, solutions_from, tiny_puzzle};
use crate::{Bounds, Fact, check};

const KINDS: [Kind; 2] = [Kind::Hashi, Kind::Nurikabe];
const STRATEGIES: [Strategy; 2] = [Strategy::Learning, Strategy::Classic];

fn solve(puzzle: &Puzzle, position: &Position, options: Options) -> Report {
    let mut solver = Solver::from_position(puzzle, position, options);
    assert!(solver.run(u64::MAX));
    solver.report()
}

#[test]
fn verdicts_agree_with_brute_force_from_any_position() {
    let mut rng = Rng::new(1);
    for round in 0..1600 {
        let puzzle = tiny_puzzle(KINDS[round % 2], &mut rng);
        let mut position = Position::start(&puzzle);
        let mut expected = all_solutions(&puzzle);
        if let Some(solution) = expected.first().filter(|found| !found.sites().is_empty() && rng.percent(30)) {
            position = partial_position(&puzzle, solution, 20, &mut rng);
            let site = rng.below(position.sites().len());
            if position.sites()[site].is_open() {
                position.set(Fact { site, bounds: Bounds::exactly(rng.below(2) as u8) });
            }
            expected = solutions_from(&puzzle, &position);
        }
        for strategy in STRATEGIES {
            let report = solve(&puzzle, &position, Options::default().strategy(strategy));
            let verdict = [Verdict::None, Verdict::Unique, Verdict::Multiple][expected.len().min(2)];
            assert_eq!(report.verdict, verdict, "{puzzle} {strategy:?}");
            assert!(report.solutions.iter().all(|found| expected.contains(found)), "{puzzle}");
            assert!(verdict != Verdict::Multiple || report.solutions[0] != report.solutions[1], "{puzzle}");
        }
    }
}

#[test]
fn strategies_agree_on_boards_too_large_for_brute_force() {
    let mut rng = Rng::new(2);
    for round in 0..300 {
        let puzzle = random_puzzle(KINDS[round % 2], 6 + rng.below(3), 6 + rng.below(3), &mut rng);
        let learnt = solve(&puzzle, &Position::start(&puzzle), Options::default());
        assert!(learnt.solutions.iter().all(|found| check::is_solution(&puzzle, found)), "{puzzle}");
        let mut classic = Solver::new(&puzzle, Options::default().strategy(Strategy::Classic));
        if classic.run(1_000_000) {
            assert_eq!(classic.report().verdict, learnt.verdict, "{puzzle}");
        }
    }
}

#[test]
fn first_stops_at_one_solution_and_an_unfinished_search_is_unknown() {
    let puzzle: Puzzle = "nurikabe/6/6/h7zg9k".parse().unwrap();
    let mut solver = Solver::new(&puzzle, Options::default().first(true));
    assert!(!solver.run(1));
    assert_eq!(solver.report().verdict, Verdict::Unknown);
    let puzzle: Puzzle = "hashi/3/3/3g3i3g3".parse().unwrap();
    let report = solve(&puzzle, &Position::start(&puzzle), Options::default().first(true));
    assert_eq!((report.verdict, report.solutions.len()), (Verdict::Solved, 1));
}

#[test]
fn replaying_the_events_gives_the_solutions_and_the_counts() {
    let mut rng = Rng::new(3);
    for round in 0..200 {
        let puzzle = random_puzzle(KINDS[round % 2], 6, 6, &mut rng);
        let options = Options::default().strategy(STRATEGIES[round / 2 % 2]);
        let (mut solver, mut events) = (Solver::new(&puzzle, options), Vec::new());
        while !solver.watch(500, &mut events) {}
        assert_eq!(solver.report(), solve(&puzzle, &Position::start(&puzzle), options));
        let (mut board, mut saved, mut solutions) = (Position::start(&puzzle), Vec::new(), Vec::new());
        for event in &events {
            if let Event::Decide(_) = event {
                saved.push(board.clone());
            }
            match *event {
                Event::Decide(Claim::Site(fact)) | Event::Propagate(Claim::Site(fact)) => {
                    board.set(Fact {
                        bounds: board.sites()[fact.site].meet(fact.bounds).unwrap_or(fact.bounds),
                        ..fact
                    });
                }
                Event::Backjump(level) => board = saved.split_off(level).swap_remove(0),
                Event::Restart => board = saved.split_off(0).swap_remove(0),
                Event::Solution => solutions.push(board.clone()),
                _ => {}
            }
        }
        assert_eq!(solutions, solver.report().solutions, "{puzzle}");
        let count = |wanted: fn(&Event) -> bool| events.iter().filter(|event| wanted(event)).count() as u64;
        assert_eq!(count(|event| matches!(event, Event::Decide(_))), solver.report().stats.decisions);
        assert_eq!(count(|event| matches!(event, Event::Conflict(_))), solver.report().stats.conflicts);
    }
}

/// Wraps a model, guesses at random, and collects every reason that the model gives as a clause.
struct Audit<M> {
    model: M,
    vars: usize,
    rng: Rng,
    clauses: Vec<Vec<Lit>>,
    lazy_rules: u32,
}

impl<M: Propagator> Propagator for Audit<M> {
    fn assigned(&mut self, lit: Lit, trail: &mut Trail) -> Propagation {
        if let Some(reason) = trail.reason(lit) {
            let (past, mut because) = (trail.past(trail.position(lit)), Vec::new());
            match reason {
                Reason::One(first) => because.push(first),
                Reason::Two(first, second) => because.extend([first, second]),
                Reason::Lazy(rule, datum) => drop(self.explain(lit, rule, datum, past, &mut because)),
                _ => unreachable!(),
            }
            assert!(because.iter().all(|&premise| past.is_true(premise)), "{reason:?} names a later literal");
            self.clauses.push(because.iter().map(|&premise| !premise).chain([lit]).collect());
        }
        self.model.assigned(lit, trail)
    }

    fn settle(&mut self, trail: &mut Trail) -> Propagation {
        self.model.settle(trail)
    }

    fn undo(&mut self, length: usize, undone: &[Lit]) {
        self.model.undo(length, undone);
    }

    fn explain(&mut self, lit: Lit, rule: u8, datum: u32, past: Past<'_>, because: &mut Vec<Lit>) -> usize {
        self.lazy_rules |= 1 << rule;
        self.model.explain(lit, rule, datum, past, because)
    }

    fn most_constrained(&mut self, trail: &mut Trail) -> Option<Lit> {
        let open: Vec<usize> = (1..=self.vars).filter(|&var| trail.is_open(Lit::positive(var))).collect();
        Some(Lit::new(open[self.rng.below(open.len())], self.rng.percent(50)))
    }
}

#[derive(Default)]
struct Clashes(Vec<Vec<Lit>>);

impl<P> Observer<P> for Clashes {
    fn see(&mut self, event: engine::Event<'_>, _: &P, trail: &Trail) {
        if let engine::Event::Conflict(clash) = event {
            assert!(clash.iter().all(|&lit| trail.is_true(lit)));
            self.0.push(clash.iter().map(|&lit| !lit).collect());
        }
    }
}

/// Lists all the solutions of a model prepared for the classic strategy, and checks that they are brute force's and that every reason given on the way
/// holds in each. Returns the lazy rules that were met, as a bit set.
pub(crate) fn audit<M: Model>(puzzle: &Puzzle, start: Start<M>, seed: u64) -> u32 {
    let mut expected = all_solutions(puzzle);
    let (mut found, mut rules) = (Vec::new(), 0);
    match start {
        Start::Impossible => {}
        Start::Solved(solution) => found.push(solution),
        Start::Search(prepared) => {
            let (vars, rng, mut clashes) = (prepared.trail().vars(), Rng::new(seed), Clashes::default());
            let mut engine = prepared.wrap(|model| Audit { model, vars, rng, clauses: Vec::new(), lazy_rules: 0 });
            let mut assignments = Vec::new();
            while engine.run(u64::MAX, &mut clashes) == Outcome::Solution {
                found.push(engine.propagator().model.solution(engine.trail()));
                assignments.push((0..=vars).map(|var| engine.trail().is_true(Lit::positive(var))).collect::<Vec<_>>());
            }
            for clause in engine.propagator().clauses.iter().chain(&clashes.0) {
                let holds = |values: &Vec<bool>| clause.iter().any(|lit| values[lit.var()] == lit.is_positive());
                assert!(assignments.iter().take(200).all(holds), "{puzzle}: unsound reason {clause:?}");
            }
            rules = engine.propagator().lazy_rules;
        }
    }
    for solutions in [&mut found, &mut expected] {
        solutions.sort_by_cached_key(|solution| solution.sites().iter().map(|bounds| bounds.min).collect::<Vec<_>>());
    }
    assert!(found == expected, "{puzzle}: {} solutions, not {}", found.len(), expected.len());
    rules
}

#[test]
fn a_planted_solution_is_found_on_boards_of_10_to_30() {
    let mut rng = Rng::new(19);
    for kind in [Kind::Hashi, Kind::Nurikabe] {
        for side in (10..=30).step_by(2) {
            let puzzle = crate::testing::planted_puzzle(kind, side, &mut rng);
            let mut solver = Solver::new(&puzzle, Options::default().first(true));
            solver.run(400_000_000);
            let found = solver.report().solutions.pop();
            assert!(found.is_some_and(|solution| crate::check::is_solution(&puzzle, &solution)), "{puzzle}");
        }
    }
}
