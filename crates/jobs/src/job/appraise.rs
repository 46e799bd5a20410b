//! What is said of a puzzle in a list or a book: its verdict, its solution and its level.

use serde::{Deserialize, Serialize};
use shima_core::explain::{Explainer, RuleSet};
use shima_core::solve::{Options, Solver, Verdict};
use shima_core::{Position, Puzzle};

use crate::Channel;
use crate::channel::BUDGET;

/// Answers [`Output::Appraise`](crate::Output::Appraise), once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Appraise {
    pub puzzle: Puzzle,
    /// The time limit in milliseconds.
    pub limit: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Appraisal {
    pub puzzle: Puzzle,
    pub verdict: Verdict,
    /// A solution, if one was found.
    pub solution: Option<Position>,
    /// Known only if there is one solution, and the explanation has ended in time.
    pub level: Option<u8>,
}

impl Appraise {
    pub async fn run(self, channel: &Channel) -> Appraisal {
        appraise(self.puzzle, self.limit, channel).await
    }
}

/// Works for at most `limit` milliseconds from now.
pub(super) async fn appraise(puzzle: Puzzle, limit: u32, channel: &Channel) -> Appraisal {
    let end = Some((channel.millis() as u32).saturating_add(limit));
    let mut solver = Solver::new(&puzzle, Options::default());
    while !solver.run(BUDGET) && !channel.is_past(end) {
        channel.pause().await;
    }
    let (report, mut explainer) = (solver.report(), Explainer::new(&puzzle, RuleSet::ALL));
    while report.verdict == Verdict::Unique && !explainer.run(BUDGET, &mut Vec::new()) && !channel.is_past(end) {
        channel.pause().await;
    }
    let level = explainer.is_finished().then(|| explainer.summary().level);
    Appraisal { puzzle, verdict: report.verdict, solution: report.solutions.into_iter().next(), level }
}
