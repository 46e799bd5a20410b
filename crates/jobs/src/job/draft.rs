//! The editor's two questions: what are this draft's solutions like, and what would make it unique, easier or harder?

use serde::{Deserialize, Serialize};
use shima_core::Puzzle;
use shima_core::draft::{self, Assessment};
use shima_core::generate::Idea;
use shima_core::solve::Verdict;

use super::design::Designed;
use crate::channel::BUDGET;
use crate::{Channel, Output};

/// Once there is a change, the search for a smaller one ends at this many milliseconds.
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

/// Answers [`Output::Rework`] with a puzzle that is proved unique, or with nothing if none is found in time. Its
/// progress is that of a design.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rework {
    pub puzzle: Puzzle,
    pub idea: Idea,
    pub level: Option<u8>,
    /// The time limit in milliseconds.
    pub limit: u32,
}

impl Rework {
    pub async fn run(self, channel: &Channel) -> Option<Puzzle> {
        let mut task = draft::rework(&self.puzzle, &self.idea, self.level);
        while !task.run(BUDGET) && !channel.is_past(Some(if task.answer().is_some() { POLISH } else { self.limit })) {
            let percent = (100.0 * channel.millis() / f64::from(self.limit.max(1))) as usize;
            channel.progress(|| Output::Design(Designed::Percent(percent.min(99))));
            channel.pause().await;
        }
        task.answer().clone()
    }
}
