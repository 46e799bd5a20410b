//! Solve a puzzle, and settle whether its solution is the only one.

use serde::{Deserialize, Serialize};
use shima_core::solve::{Options, Report, Solver, Strategy};
use shima_core::{Position, Puzzle};

use crate::channel::BUDGET;
use crate::{Channel, Output};

/// The request. It answers [`Output::Solve`], as progress and at the end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solve {
    pub puzzle: Puzzle,
    /// Marks that the solutions must agree with.
    pub from: Option<Position>,
    pub strategy: Strategy,
    /// Whether to stop at one solution.
    pub first: bool,
    /// The time limit in milliseconds.
    pub limit: Option<u32>,
}

/// What is known, and the time that it took.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solved {
    pub report: Report,
    pub micros: u64,
}

impl Solve {
    /// A full solve from the clues, with no time limit.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { puzzle: puzzle.clone(), from: None, strategy: Strategy::default(), first: false, limit: None }
    }

    pub async fn run(self, channel: &Channel) -> Solved {
        let options = Options::default().strategy(self.strategy).first(self.first);
        let mut solver = match &self.from {
            Some(position) => Solver::from_position(&self.puzzle, position, options),
            None => Solver::new(&self.puzzle, options),
        };
        loop {
            let ended = solver.run(BUDGET);
            channel.pause().await;
            let so_far = || Solved { report: solver.report(), micros: (channel.millis() * 1000.0) as u64 };
            if ended || channel.is_past(self.limit) {
                return so_far();
            }
            channel.progress(|| Output::Solve(so_far()));
        }
    }
}
