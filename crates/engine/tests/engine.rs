//! The engine against batsat and against brute force, on seeded random problems.

use batsat::{BasicSolver, SolverInterface, lbool};
use rand_core::RngCore;
use rand_pcg::Pcg32;
use shima_engine::{Engine, Event, Lit, Observer, Outcome, Past, Propagation, Propagator, Reason, Strategy, Trail};

const STRATEGIES: [Strategy; 2] = [Strategy::Learning, Strategy::Classic];

fn random_clauses(rng: &mut Pcg32, vars: usize, count: usize, mixed: bool) -> Vec<Vec<Lit>> {
    let mut clause = || {
        let length = if mixed { 1 + rng.next_u32() % 5 } else { 3 };
        (0..length).map(|_| Lit::new(1 + rng.next_u32() as usize % vars, rng.next_u32() & 1 == 0)).collect()
    };
    (0..count).map(|_| clause()).collect()
}

fn engine<P: Propagator>(vars: usize, clauses: &[Vec<Lit>], propagator: P, strategy: Strategy) -> Engine<P> {
    let mut engine = Engine::new(vars, propagator, strategy);
    clauses.iter().for_each(|clause| engine.add_clause(clause));
    engine
}

fn batsat_satisfies(vars: usize, clauses: &[Vec<Lit>]) -> bool {
    let mut solver = BasicSolver::default();
    let vars: Vec<_> = (0..=vars).map(|_| solver.new_var_default()).collect();
    for clause in clauses {
        solver.add_clause_reuse(&mut clause.iter().map(|l| batsat::Lit::new(vars[l.var()], l.is_positive())).collect());
    }
    solver.solve_limited(&[]) == lbool::TRUE
}

#[test]
fn agrees_with_batsat_at_the_threshold() {
    let mut rng = Pcg32::new(1, 1);
    let (mut satisfiable, mut most_conflicts) = (0, 0);
    // The large problems take enough conflicts for restarts and clause deletion.
    for vars in (10..90).chain([170; 6]) {
        let clauses = random_clauses(&mut rng, vars, vars * 43 / 10, false);
        let expected = batsat_satisfies(vars, &clauses);
        satisfiable += usize::from(expected);
        for strategy in STRATEGIES.into_iter().filter(|&strategy| vars < 50 || strategy == Strategy::Learning) {
            let mut engine = engine(vars, &clauses, (), strategy);
            assert_eq!(engine.run(u64::MAX, &mut ()) == Outcome::Solution, expected, "{vars} {strategy:?}");
            assert!(!expected || clauses.iter().all(|clause| clause.iter().any(|&lit| engine.trail().is_true(lit))));
            most_conflicts = most_conflicts.max(engine.counts().conflicts);
        }
    }
    assert!((20..70).contains(&satisfiable) && most_conflicts > 3000, "{satisfiable} {most_conflicts}");
}

/// Many small problems side by side make deep trails, where long backjumps are cut short and facts arrive late.
#[test]
fn agrees_with_batsat_on_many_independent_parts() {
    let (mut rng, mut satisfiable) = (Pcg32::new(4, 1), 0);
    for _ in 0..60 {
        let (parts, size) = (40, 16);
        let shift = |part: usize, lit: &Lit| Lit::new(part * size + lit.var(), lit.is_positive());
        let mut clauses: Vec<Vec<Lit>> = Vec::new();
        for part in 0..parts {
            let own = random_clauses(&mut rng, size, 50, false);
            clauses.extend(own.iter().map(|clause| clause.iter().map(|lit| shift(part, lit)).collect()));
        }
        let mut engine = engine(parts * size, &clauses, (), Strategy::Learning);
        let solved = engine.run(u64::MAX, &mut Replay::default()) == Outcome::Solution;
        assert_eq!(solved, batsat_satisfies(parts * size, &clauses));
        assert!(!solved || clauses.iter().all(|clause| clause.iter().any(|&lit| engine.trail().is_true(lit))));
        satisfiable += usize::from(solved);
    }
    assert!((3..57).contains(&satisfiable), "{satisfiable}");
}

/// At most `limit` variables are true. With `late`, it objects only to complete assignments.
struct AtMost {
    vars: usize,
    limit: usize,
    late: bool,
}

impl Propagator for AtMost {
    fn settle(&mut self, trail: &mut Trail) -> Propagation {
        let lits = || (1..=self.vars).map(Lit::positive);
        let count = lits().filter(|&lit| trail.is_true(lit)).count();
        if count > self.limit && (!self.late || trail.is_complete()) {
            return trail.imply(Lit::FALSE, Reason::Lazy(0, self.limit as u32 + 1));
        }
        for lit in lits().filter(|_| count == self.limit && !self.late) {
            if trail.is_open(lit) {
                trail.imply(!lit, Reason::Lazy(0, self.limit as u32))?;
            }
        }
        Ok(())
    }

    fn explain(&mut self, _: Lit, _: u8, count: u32, past: Past<'_>, because: &mut Vec<Lit>) -> usize {
        because.extend((1..=self.vars).map(Lit::positive).filter(|&lit| past.is_true(lit)).take(count as usize));
        self.vars
    }
}

#[test]
fn lists_every_solution_once_with_lazy_and_late_reasons() {
    let mut rng = Pcg32::new(2, 1);
    for round in 0..300 {
        let (vars, limit) = (10, 2 + round % 5);
        let clauses = random_clauses(&mut rng, vars, round % 16, true);
        let holds = |bits: u32, lit: &Lit| (bits >> (lit.var() - 1) & 1 == 1) == lit.is_positive();
        let expected: Vec<u32> = (0..1_u32 << vars)
            .filter(|&bits| bits.count_ones() as usize <= limit)
            .filter(|&bits| clauses.iter().all(|clause| clause.iter().any(|lit| holds(bits, lit))))
            .collect();
        for strategy in STRATEGIES {
            let mut engine = engine(vars, &clauses, AtMost { vars, limit, late: round % 2 == 0 }, strategy);
            let mut found = Vec::new();
            while engine.run(u64::MAX, &mut ()) == Outcome::Solution {
                found.push((0..vars).map(|bit| u32::from(engine.trail().is_true(Lit::positive(bit + 1))) << bit).sum());
            }
            found.sort_unstable();
            assert_eq!(expected, found as Vec<u32>, "round {round}, {strategy:?}");
        }
    }
}

/// Rebuilds the trail from the events alone.
#[derive(Default)]
struct Replay {
    lits: Vec<Lit>,
    levels: Vec<usize>,
}

impl Observer<()> for Replay {
    fn see(&mut self, event: Event<'_>, _: &(), trail: &Trail) {
        match event {
            Event::Decide(lit) => {
                assert_eq!(self.lits, trail.lits()[1..]);
                self.levels.push(self.lits.len());
                self.lits.push(lit);
            }
            Event::Propagate(lit) => self.lits.push(lit),
            Event::Conflict(clash) => assert!(clash.iter().all(|lit| self.lits.contains(lit))),
            Event::Backjump(level) => self.lits.truncate(self.levels.split_off(level)[0]),
            Event::Restart => self.lits.truncate(self.levels.split_off(0)[0]),
            _ => {}
        }
    }
}

#[test]
fn pausing_and_watching_do_not_change_the_search() {
    for (strategy, vars) in [(Strategy::Learning, 110), (Strategy::Classic, 40)] {
        let clauses = random_clauses(&mut Pcg32::new(3, 1), vars, vars * 9 / 2, false);
        let (mut whole, mut sliced) = (engine(vars, &clauses, (), strategy), engine(vars, &clauses, (), strategy));
        let (outcome, mut replay) = (whole.run(u64::MAX, &mut ()), Replay::default());
        let pauses = std::iter::repeat_with(|| sliced.run(50, &mut replay)).take_while(|&now| now != outcome).count();
        assert!(pauses > 10);
        assert_eq!((whole.counts(), whole.work()), (sliced.counts(), sliced.work()));
    }
}
