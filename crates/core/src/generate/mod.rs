//! Making puzzles with one solution, at a chosen level.
//!
//! Each game proposes candidates in its own way. This module gives one out only when the solver has proved it
//! unique and its explanation has the level asked for.
//!
//! ```
//! use shima_core::Kind;
//! use shima_core::generate::{Generator, Request};
//!
//! let mut generator = Generator::new(Request::new(Kind::Hashi, 7, 7, 2).seed(5))?;
//! let puzzle = loop {
//!     match generator.run(100_000)? {
//!         Some(puzzle) => break puzzle,
//!         None => println!("{}%", generator.progress().percent),
//!     }
//! };
//! assert!(puzzle.to_string().starts_with("hashi/7/7/"));
//! # Ok::<(), shima_core::Error>(())
//! ```

mod proof;
mod random;
mod request;

pub(crate) use random::Random;
pub use request::{LEVELS, Request, SIDES, Symmetry};

use serde::{Deserialize, Serialize};

use crate::words::generate as words;
use crate::{Error, ErrorCode, Kind, Puzzle, hashi, nurikabe};
use proof::Proof;

/// The work, for each cell of the board, after which a request counts as one that cannot be met.
const PATIENCE: u64 = 30_000_000;

/// One game's way of proposing puzzles.
pub(crate) trait Maker: Send {
    /// Does a few milliseconds of work at most, and adds it to `work` in the solver's units. Returns a candidate once
    /// it has one; if called again after that, it starts on another.
    fn advance(&mut self, random: &mut Random, work: &mut u64) -> Option<Puzzle>;

    /// Roughly how far the current candidate has come, from 0 to 100.
    fn percent(&self) -> u8;
}

fn maker(request: &Request) -> Result<Box<dyn Maker>, Error> {
    match request.kind {
        Kind::Nurikabe => Ok(nurikabe::generate::maker(request)),
        Kind::Hashi => hashi::generate::maker(request).ok_or_else(|| unavailable(request)),
    }
}

fn unavailable(request: &Request) -> Error {
    let Request { level, width, height, symmetry, .. } = *request;
    let message = match symmetry {
        Symmetry::None => words::Unavailable { level, width, height }.into(),
        _ => words::UnavailableSymmetric { level, width, height }.into(),
    };
    Error::new(ErrorCode::Unsupported, message)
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
    candidate: Option<Proof>,
    progress: Progress,
    given: Vec<Puzzle>,
    failed: bool,
}

impl Generator {
    /// A generator that has done no work yet.
    ///
    /// # Errors
    /// If the size or level is out of range, or it is known that there is no such puzzle.
    pub fn new(request: Request) -> Result<Self, Error> {
        request.validate()?;
        let (random, maker) = (Random::for_request(&request), maker(&request)?);
        let progress = Progress::default();
        Ok(Self { request, random, maker, candidate: None, progress, given: Vec::new(), failed: false })
    }

    /// Works for about `budget` units, those of [`Solver::run`](crate::solve::Solver::run), and returns a
    /// puzzle if one is ready.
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
        let Some(proof) = &mut self.candidate else {
            let candidate = self.maker.advance(&mut self.random, &mut self.progress.work);
            self.progress.percent = self.progress.percent.max(self.maker.percent().min(99));
            self.candidate = candidate.map(|puzzle| Proof::new(puzzle, self.request.level));
            return None;
        };
        let passed = proof.advance(&mut self.progress.work)?;
        self.candidate.take().filter(|_| passed).map(|proof| proof.puzzle)
    }
}

impl Iterator for Generator {
    type Item = Result<Puzzle, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed { None } else { self.run(u64::MAX).transpose() }
    }
}

impl std::fmt::Debug for Generator {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Generator").field("progress", &self.progress()).finish_non_exhaustive()
    }
}
