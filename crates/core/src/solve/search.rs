//! One game's search for up to two solutions.

use shima_engine::{Engine, Lit, Outcome};

use super::model::{Model, Prelude, Prepared, Start};
use super::recorder::{Listener, Recorder};
use super::{Claim, Options, Report, Stats, Trace, Verdict};
use crate::{Position, Puzzle};

/// The work counted for each site, for deduction before the search and for building the model.
const WORK_PER_SITE: u64 = 25;

pub(super) struct Search<M> {
    /// What to solve, until the first run.
    unprepared: Option<(Puzzle, Position)>,
    engine: Option<Box<Engine<M>>>,
    /// What is still to be told of the deduction before the engine.
    prelude: Option<Prelude>,
    solutions: Vec<Position>,
    /// Whether `solutions` holds all that there are.
    exhausted: bool,
    /// The effort before the engine started.
    stats: Stats,
    work: u64,
}

impl<M: Model> Search<M> {
    pub fn new(puzzle: &Puzzle, position: Position) -> Self {
        let (engine, prelude, solutions, exhausted, stats, work) = Default::default();
        Self { unprepared: Some((puzzle.clone(), position)), engine, prelude, solutions, exhausted, stats, work }
    }

    pub fn run(&mut self, options: Options, budget: u64) -> bool {
        self.prepare(options, false);
        self.search(options, budget, &mut ())
    }

    pub fn trace(&mut self, options: Options, mut budget: u64, traces: &mut Vec<Trace>) -> bool {
        self.prepare(options, true);
        // Once a silent run has set the engine going, it is too late to tell what came before.
        if self.engine.as_ref().is_none_or(|engine| engine.work() == 0) {
            for (trace, work) in self.prelude.iter_mut().flatten() {
                traces.push(trace);
                budget = budget.saturating_sub(work as u64);
                if budget == 0 {
                    return false;
                }
            }
        }
        self.prelude = None;
        self.search(options, budget, &mut Recorder::new(traces, options))
    }

    fn search(&mut self, options: Options, budget: u64, listener: &mut impl Listener<M>) -> bool {
        let Some(engine) = &mut self.engine else { return true };
        let limit = engine.work().saturating_add(budget);
        while !self.exhausted && self.solutions.len() < if options.first { 1 } else { 2 } {
            match engine.run(limit.saturating_sub(engine.work()), listener) {
                Outcome::Paused => return false,
                Outcome::Exhausted => self.exhausted = true,
                Outcome::Solution => {
                    self.solutions.push(engine.propagator().solution(engine.trail()));
                    listener.hear_solution();
                }
            }
        }
        true
    }

    fn prepare(&mut self, options: Options, is_traced: bool) {
        let Some((puzzle, position)) = self.unprepared.take() else { return };
        self.work = WORK_PER_SITE * (1 + position.sites().len() as u64);
        let Prepared { start, deduced, prelude } = M::prepare(&puzzle, &position, options, is_traced);
        (self.stats.propagations, self.prelude) = (deduced as u64, prelude);
        match start {
            Start::Search(engine) => self.engine = Some(engine),
            Start::Solved(solution) => self.solutions.push(solution),
            Start::Impossible => self.stats.conflicts += 1,
        }
        self.exhausted = self.engine.is_none();
    }

    pub fn possible_owners(&self) -> Option<(u64, Vec<Claim>)> {
        let engine = self.engine.as_ref()?;
        let claims = (1..=engine.trail().vars()).filter_map(|var| engine.propagator().claim(Lit::positive(var)));
        Some((self.stats.propagations, claims.filter(|claim| matches!(claim, Claim::Owner { .. })).collect()))
    }

    pub fn work(&self) -> u64 {
        self.work + self.engine.as_ref().map_or(0, |engine| engine.work())
    }

    pub fn report(&self, options: Options) -> Report {
        let verdict = match (self.solutions.len(), self.exhausted) {
            (0, true) => Verdict::None,
            (0, false) => Verdict::Unknown,
            (1, true) if !options.first => Verdict::Unique,
            (1, _) => Verdict::Solved,
            _ => Verdict::Multiple,
        };
        let counts = self.engine.as_ref().map(|engine| engine.counts()).unwrap_or_default();
        let stats = Stats {
            decisions: counts.decisions,
            conflicts: counts.conflicts + self.stats.conflicts,
            propagations: counts.propagations + self.stats.propagations,
        };
        Report { verdict, solutions: self.solutions.clone(), stats }
    }
}
