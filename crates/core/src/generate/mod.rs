//! Making puzzles with one solution, at a chosen level.
//!
//! Each game proposes candidates in its own way. This module proves each one unique before it gives it out.

mod random;
mod request;
mod words;

pub(crate) use random::Random;
pub use request::{LEVELS, Request, SIDES, Symmetry};

use serde::{Deserialize, Serialize};

use crate::solve::{Options, Solver, Verdict};
use crate::{Error, ErrorCode, Kind, Puzzle};

/// The work between two looks at the budget. It is fixed, so that results do not depend on budgets.
const SLICE: u64 = 100_000;

/// The work, for each cell of the board, after which a request counts as one that cannot be met.
const PATIENCE: u64 = 400_000_000;

/// One game's way of proposing puzzles.
pub(crate) trait Maker {
    /// Does a few milliseconds of work at most, and adds it to `work` in the solver's units. Returns a candidate once
    /// it has one; if called again after that, it starts on another.
    fn advance(&mut self, random: &mut Random, work: &mut u64) -> Option<Puzzle>;

    /// Roughly how far the current candidate has come, from 0 to 100.
    fn percent(&self) -> u8;
}

fn maker(request: &Request) -> Result<Box<dyn Maker>, Error> {
    match request.kind {
        Kind::Hashi => Err(unavailable(request)),
        Kind::Nurikabe => Err(unavailable(request)),
    }
}

fn unavailable(request: &Request) -> Error {
    Error::new(ErrorCode::Unsupported, words::UNAVAILABLE.with(&[&request.level, &request.width, &request.height]))
}

/// How far a [`Generator`] has come with its current puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Progress {
    /// An estimate from 0 to 99. It never goes down.
    pub percent: u8,
    /// The units of work done.
    pub work: u64,
}

/// Makes the puzzles of a request, one after another. It can be paused, resumed and, by dropping it, cancelled.
///
/// As an iterator it takes as long as each puzzle needs, and ends after an error.
pub struct Generator {
    request: Request,
    random: Random,
    maker: Box<dyn Maker>,
    candidate: Option<(Puzzle, Solver)>,
    progress: Progress,
    given: Vec<Puzzle>,
    failed: bool,
}

impl Generator {
    /// A generator that has done no work yet.
    ///
    /// # Errors
    /// If the size or level is out of range, or the game lacks the symmetry.
    pub fn new(request: Request) -> Result<Self, Error> {
        request.validate()?;
        let (random, maker) = (Random::for_request(&request), maker(&request)?);
        let progress = Progress::default();
        Ok(Self { request, random, maker, candidate: None, progress, given: Vec::new(), failed: false })
    }

    /// Works for about `budget` units, those of [`Solver::run`], and returns a puzzle if one is ready.
    ///
    /// The call after that starts on the seed's next puzzle, passing over any that it has given already. The puzzles
    /// are the same on every platform, whatever the budgets.
    ///
    /// # Errors
    /// If a long search finds no puzzle of this level at this size.
    pub fn run(&mut self, budget: u64) -> Result<Option<Puzzle>, Error> {
        let end = self.progress.work.saturating_add(budget.max(1));
        while self.progress.work < end {
            if self.progress.work > PATIENCE * (self.request.width * self.request.height) as u64 {
                self.failed = true;
                return Err(unavailable(&self.request));
            }
            if let Some(puzzle) = self.advance() {
                self.request.index = self.request.index.wrapping_add(1);
                (self.random, self.maker) = (Random::for_request(&self.request), maker(&self.request)?);
                if !self.given.contains(&puzzle) {
                    self.given.push(puzzle.clone());
                    self.progress = Progress::default();
                    return Ok(Some(puzzle));
                }
            }
        }
        Ok(None)
    }

    /// How far the current puzzle has come.
    pub fn progress(&self) -> Progress {
        self.progress
    }

    fn advance(&mut self) -> Option<Puzzle> {
        self.progress.work += 1;
        let Some((_, solver)) = &mut self.candidate else {
            let candidate = self.maker.advance(&mut self.random, &mut self.progress.work);
            self.progress.percent = self.progress.percent.max(self.maker.percent().min(99));
            self.candidate = candidate.map(|puzzle| (puzzle.clone(), Solver::new(&puzzle, Options::default())));
            return None;
        };
        let before = solver.work();
        let ended = solver.run(SLICE);
        self.progress.work += solver.work() - before;
        let (puzzle, solver) = self.candidate.take_if(|_| ended)?;
        (solver.report().verdict == Verdict::Unique).then_some(puzzle)
    }
}

impl Iterator for Generator {
    type Item = Result<Puzzle, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed { None } else { self.run(u64::MAX).transpose() }
    }
}
