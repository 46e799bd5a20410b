//! Checks a puzzle that was typed in, without giving its solution away.

use serde::{Deserialize, Serialize};
use shima_core::Puzzle;
use shima_core::draft::{self, Typo};
use shima_core::solve::{Options, Solver, Verdict};

use crate::Channel;
use crate::channel::BUDGET;

/// Answers [`Output::Proofread`](crate::Output::Proofread), once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proofread {
    pub puzzle: Puzzle,
    /// The time limit in milliseconds.
    pub limit: Option<u32>,
}

/// How many solutions there are and, if none or several, the likeliest slips.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proof {
    pub verdict: Verdict,
    pub typos: Vec<Typo>,
}

impl Proofread {
    pub async fn run(self, channel: &Channel) -> Proof {
        let mut solver = Solver::new(&self.puzzle, Options::default());
        while !solver.run(BUDGET) && !channel.is_past(self.limit) {
            channel.pause().await;
        }
        let verdict = solver.report().verdict;
        let mut task = draft::typos(&self.puzzle);
        if matches!(verdict, Verdict::None | Verdict::Multiple) {
            channel.run(&mut task, self.limit).await;
        }
        Proof { verdict, typos: task.answer().clone() }
    }
}
