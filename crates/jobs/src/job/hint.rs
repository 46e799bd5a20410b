//! A hint: a mistake if there is one, and otherwise the next mark that the player can make.

use serde::{Deserialize, Serialize};
pub use shima_core::help::Advice;
use shima_core::help::Question;
use shima_core::{Cell, Position, Puzzle};

use crate::Channel;

/// The request. It answers [`Output::Hint`](crate::Output::Hint).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    pub puzzle: Puzzle,
    pub position: Position,
    /// Where the player is working.
    pub near: Option<Cell>,
    /// The time limit in milliseconds. The search for mistakes gets half of it.
    pub limit: Option<u32>,
}

impl Hint {
    pub async fn run(self, channel: &Channel) -> Advice {
        let mut task = Question::new(&self.puzzle, &self.position).near(self.near.unwrap_or_default()).hint();
        if !channel.run(&mut task, self.limit.map(|limit| limit / 2)).await {
            task.hurry();
            channel.run(&mut task, self.limit).await;
        }
        task.answer().clone()
    }
}
