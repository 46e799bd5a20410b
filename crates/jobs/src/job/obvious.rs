//! "Fill in the obvious": the dots and crosses that follow at a glance from the player's marks.

use serde::{Deserialize, Serialize};
use shima_core::help::Question;
use shima_core::{Fact, Position, Puzzle};

use crate::Channel;

/// The request. It answers [`Output::Obvious`](crate::Output::Obvious), with the facts to set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Obvious {
    pub puzzle: Puzzle,
    pub position: Position,
}

impl Obvious {
    pub async fn run(self, channel: &Channel) -> Vec<Fact> {
        let mut task = Question::new(&self.puzzle, &self.position).obvious();
        channel.run(&mut task, None).await;
        task.answer().clone()
    }
}
