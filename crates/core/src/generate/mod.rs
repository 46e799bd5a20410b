//! Making puzzles with one solution, at a chosen level: any puzzle of a [`Request`], or one to a setter's [`Design`].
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

mod design;
mod designer;
mod grading;
mod idea;
mod mending;
mod moves;
mod practice;
mod proof;
mod random;
mod request;
mod terms;
#[cfg(test)]
mod tests;

pub use design::Design;
pub(crate) use designer::Designer;
pub(crate) use grading::Goal;
pub use idea::Idea;
pub(crate) use mending::{Candidate, Mending};
#[doc(hidden)]
pub use practice::Exercise;
pub(crate) use proof::Proof;
pub(crate) use random::Random;
pub use request::{LEVELS, Request, SIDES, Symmetry};

use serde::{Deserialize, Serialize};

use crate::words::generate as words;
use crate::{Cell, Error, ErrorCode, Kind, Puzzle, hashi, nurikabe};

/// The work, for each cell of the board, after which a request counts as one that cannot be met.
const PATIENCE: u64 = 30_000_000;

/// One game's way of proposing puzzles.
pub(crate) trait Maker: Send {
    /// Does a few milliseconds of work at most, and adds it to `work` in the solver's units. Returns a candidate once
    /// it has one; if called again after that, it starts on another.
    fn advance(&mut self, random: &mut Random, work: &mut u64) -> Option<Puzzle>;

    /// Roughly how far the current candidate has come, from 0 to 100.
    fn percent(&self) -> u8;

    /// Why it is of no use to go on, once that is proved.
    fn refusal(&self) -> Option<Error> {
        None
    }

    /// See [`Generator::trouble`].
    fn trouble(&self) -> Vec<Cell> {
        Vec::new()
    }
}

/// What a generator was asked for.
enum Order {
    Plain(Request),
    /// A design, and which of its puzzles, counted from 0.
    Designed(Design, u32),
}

impl Order {
    fn start(&self) -> Result<(Random, Box<dyn Maker>), Error> {
        Ok(match self {
            Self::Designed(design, index) => (design.random(*index), Box::new(design.designer()?)),
            Self::Plain(request) => (Random::for_request(request), maker(request)?),
        })
    }

    fn move_on(&mut self) {
        let (Self::Plain(Request { index, .. }) | Self::Designed(_, index)) = self;
        *index = index.wrapping_add(1);
    }

    fn level(&self) -> Option<u8> {
        match self {
            Self::Plain(request) => Some(request.level),
            Self::Designed(design, _) => design.level,
        }
    }

    /// The refusal, if this much work on one puzzle is too much.
    fn gives_up(&self, work: u64) -> Option<Error> {
        match self {
            Self::Plain(request) => {
                (work > PATIENCE * (request.width * request.height) as u64).then(|| unavailable(request))
            }
            Self::Designed(design, _) => {
                (!design.is_tireless && work > PATIENCE * design.draft.area() as u64).then(|| design.not_found())
            }
        }
    }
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
    order: Order,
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
        Self::with(Order::Plain(request))
    }

    /// A generator of puzzles to a setter's design.
    ///
    /// # Errors
    /// If the size or level is out of range, or a painted answer breaks a rule.
    pub fn designing(design: Design) -> Result<Self, Error> {
        Self::with(Order::Designed(design, 0))
    }

    fn with(order: Order) -> Result<Self, Error> {
        let ((random, maker), progress) = (order.start()?, Progress::default());
        Ok(Self { order, random, maker, candidate: None, progress, given: Vec::new(), failed: false })
    }

    /// Works for about `budget` units, those of [`Solver::run`](crate::solve::Solver::run), and returns a
    /// puzzle if one is ready.
    ///
    /// The call after that starts on the seed's next puzzle, passing over any that it has given already. The puzzles
    /// are the same on every platform, whatever the budgets.
    ///
    /// # Errors
    /// If a long search finds no puzzle of this level at this size, or none to this design.
    pub fn run(&mut self, budget: u64) -> Result<Option<Puzzle>, Error> {
        let end = self.progress.work.saturating_add(budget.max(1));
        while self.progress.work < end {
            if let Some(refusal) = self.maker.refusal().or_else(|| self.order.gives_up(self.progress.work)) {
                self.failed = true;
                return Err(refusal);
            }
            if let Some(puzzle) = self.advance() {
                self.order.move_on();
                (self.random, self.maker) = self.order.start()?;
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

    /// While a design has no puzzle: the cells that its best attempt has left undecided. The one where another clue
    /// is likeliest to help comes first.
    pub fn trouble(&self) -> Vec<Cell> {
        self.maker.trouble()
    }

    fn advance(&mut self) -> Option<Puzzle> {
        self.progress.work += 1;
        let Some(proof) = &mut self.candidate else {
            let candidate = self.maker.advance(&mut self.random, &mut self.progress.work);
            self.progress.percent = self.progress.percent.max(self.maker.percent().min(99));
            self.candidate = candidate.map(|puzzle| Proof::new(puzzle, self.order.level()));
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
