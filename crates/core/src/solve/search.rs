//! One game's search for up to two solutions.

use shima_engine::{self as engine, Engine, Outcome};

use super::model::{Model, Start};
use super::recorder::Listener;
use super::{Claim, Event, Options, Report, Stats, Strategy, Verdict};
use crate::{Position, Puzzle};

/// The work counted for each site, for deduction before the search and for building the model.
const WORK_PER_SITE: u64 = 25;

pub(super) struct Search<M> {
    /// What to solve, until the first run.
    unprepared: Option<(Puzzle, Position)>,
    engine: Option<Box<Engine<M>>>,
    solutions: Vec<Position>,
    /// Whether `solutions` holds all that there are.
    exhausted: bool,
    /// The effort before the engine started.
    stats: Stats,
    work: u64,
}

impl<M: Model> Search<M> {
    pub fn new(puzzle: &Puzzle, position: Position) -> Self {
        let unprepared = Some((puzzle.clone(), position));
        Self { unprepared, engine: None, solutions: Vec::new(), exhausted: false, stats: Stats::default(), work: 0 }
    }

    pub fn run(&mut self, options: Options, budget: u64, listener: &mut impl Listener<M>) -> bool {
        if let Some((puzzle, position)) = self.unprepared.take() {
            self.prepare(&puzzle, &position, options.strategy, listener);
        }
        let Some(engine) = &mut self.engine else { return true };
        let limit = engine.work().saturating_add(budget);
        while !self.exhausted && self.solutions.len() < if options.first { 1 } else { 2 } {
            match engine.run(limit.saturating_sub(engine.work()), listener) {
                Outcome::Paused => return false,
                Outcome::Exhausted => self.exhausted = true,
                Outcome::Solution => {
                    self.solutions.push(engine.propagator().solution(engine.trail()));
                    listener.hear(Event::Solution);
                }
            }
        }
        true
    }

    fn prepare(&mut self, puzzle: &Puzzle, position: &Position, strategy: Strategy, listener: &mut impl Listener<M>) {
        let strategy = match strategy {
            Strategy::Learning => engine::Strategy::Learning,
            Strategy::Classic => engine::Strategy::Classic,
        };
        self.work = WORK_PER_SITE * (1 + position.sites().len() as u64);
        let start = M::prepare(puzzle, position, strategy, |fact| {
            self.stats.propagations += 1;
            listener.hear(Event::Propagate(Claim::Site(fact)));
        });
        match start {
            Start::Search(engine) => self.engine = Some(engine),
            Start::Solved(solution) => {
                self.solutions.push(solution);
                listener.hear(Event::Solution);
            }
            Start::Impossible => {
                self.stats.conflicts += 1;
                listener.hear(Event::Conflict(Box::default()));
            }
        }
        self.exhausted = self.engine.is_none();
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
