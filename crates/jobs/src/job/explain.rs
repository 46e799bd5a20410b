//! Stream the steps of an explanation.

use serde::{Deserialize, Serialize};
use shima_core::explain::{Explainer, Outcome, RuleSet, Step};
use shima_core::{Position, Puzzle};

use crate::channel::BUDGET;
use crate::{Channel, Output};

/// The most steps that wait for a batch to fill.
const BATCH: usize = 128;

/// The request. It answers [`Output::Explain`], in parts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explain {
    pub puzzle: Puzzle,
    /// Marks to take as given.
    pub from: Position,
    pub rules: RuleSet,
}

/// The next steps of an explanation.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Steps {
    pub steps: Vec<Step>,
    /// How it ended, in the last batch.
    pub outcome: Option<Outcome>,
}

impl Explain {
    pub async fn run(self, channel: &Channel) -> Steps {
        let mut explainer = Explainer::from_position(&self.puzzle, &self.from, self.rules);
        let mut steps = Vec::new();
        while !explainer.run(BUDGET, &mut steps) {
            if channel.is_due(steps.len(), BATCH) {
                channel.send(Output::Explain(Steps { steps: std::mem::take(&mut steps), outcome: None })).await;
            } else {
                channel.pause().await;
            }
        }
        Steps { steps, outcome: Some(explainer.outcome()) }
    }
}
