//! "Am I still right?": whether a player's marks can be completed, and if not, which are wrong and since when.

use serde::{Deserialize, Serialize};
use shima_core::help::Question;
pub use shima_core::help::Standing;
use shima_core::{Fact, Position, Puzzle};

use crate::Channel;

/// The request. It answers [`Output::Review`](crate::Output::Review).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub puzzle: Puzzle,
    pub position: Position,
    /// See [`Question::undo`]. It may be empty.
    pub undo: Vec<Vec<Fact>>,
    /// The time in milliseconds after which no long search is made.
    pub limit: Option<u32>,
}

impl Review {
    pub async fn run(self, channel: &Channel) -> Standing {
        let mut task = Question::new(&self.puzzle, &self.position).undo(self.undo).mistakes();
        channel.run(&mut task, self.limit).await;
        task.hurry();
        channel.run(&mut task, None).await;
        task.answer().clone()
    }
}
