//! Teaching: a technique's example, a position to practise it on, and why a mark is wrong.

use serde::{Deserialize, Serialize};
use shima_core::explain::{Rule, Step};
use shima_core::generate::Exercise;
use shima_core::help::Question;
use shima_core::{Fact, Kind, Position, Puzzle};

use crate::Channel;

/// The time after which the search for an exercise or a reason is given up, in milliseconds.
const LIMIT: Option<u32> = Some(15_000);

/// Answers [`Output::Teach`](crate::Output::Teach).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Teach {
    pub kind: Kind,
    pub rule: Rule,
    /// Without one, the answer is the technique's own example, whose `solution` is only its position.
    pub seed: Option<u64>,
    /// See [`Exercise::find`].
    pub ancestor: Option<Puzzle>,
}

impl Teach {
    pub async fn run(self, channel: &Channel) -> Option<Box<Exercise>> {
        let Some(seed) = self.seed else {
            let example = self.rule.example(self.kind)?;
            let (puzzle, position, steps) = (example.puzzle, example.position, vec![example.step]);
            return Some(Box::new(Exercise { puzzle, solution: position.clone(), position, steps }));
        };
        let mut task = Exercise::find(self.kind, self.rule, seed, self.ancestor);
        channel.run(&mut task, LIMIT).await;
        task.answer().clone().map(Box::new)
    }
}

/// Answers [`Output::Refute`](crate::Output::Refute); see [`Question::refute`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Refute {
    pub puzzle: Puzzle,
    pub position: Position,
    pub mark: Fact,
}

impl Refute {
    pub async fn run(self, channel: &Channel) -> Vec<Step> {
        let mut task = Question::new(&self.puzzle, &self.position).refute(self.mark);
        channel.run(&mut task, LIMIT).await;
        task.answer().clone()
    }
}
