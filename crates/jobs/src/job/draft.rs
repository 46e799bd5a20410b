//! The editor's two questions: what are this draft's solutions like, and what would make it unique?

use serde::{Deserialize, Serialize};
use shima_core::Puzzle;
use shima_core::draft::{self, Assessment};
use shima_core::solve::Verdict;

use crate::channel::BUDGET;
use crate::{Channel, Output};

/// Once there is a repair, the search for a smaller one ends at this many milliseconds.
const POLISH: u32 = 1_500;
/// A verdict waits this many milliseconds for its details, so that a quick answer comes in one piece.
const DETAILS: u32 = 30;

/// Answers [`Output::Assess`]: as a part once the verdict is known, as progress with details, and at the end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assess {
    pub puzzle: Puzzle,
    /// The time limit in milliseconds.
    pub limit: Option<u32>,
}

impl Assess {
    pub async fn run(self, channel: &Channel) -> Box<Assessment> {
        let mut task = draft::assess(&self.puzzle);
        let mut told = false;
        while !task.run(BUDGET) && !channel.is_past(self.limit) {
            let so_far = || Output::Assess(Box::new(task.answer().clone()));
            if told {
                channel.progress(so_far);
            } else if task.answer().verdict() != Verdict::Unknown && channel.is_past(Some(DETAILS)) {
                told = true;
                channel.send(so_far()).await;
            }
            channel.pause().await;
        }
        Box::new(task.answer().clone())
    }
}

/// Answers [`Output::Repair`], with nothing if no repair is found in time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Repair {
    pub puzzle: Puzzle,
    /// The time limit in milliseconds.
    pub limit: Option<u32>,
}

/// A puzzle that is proved unique.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Repaired(pub Puzzle);

impl Repair {
    pub async fn run(self, channel: &Channel) -> Option<Repaired> {
        let mut task = draft::repair(&self.puzzle);
        while !task.run(BUDGET) && !channel.is_past(if task.answer().is_some() { Some(POLISH) } else { self.limit }) {
            channel.pause().await;
        }
        task.answer().clone().map(Repaired)
    }
}
