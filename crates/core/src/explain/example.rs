//! A small board for each rule, for tests and pictures.

use super::{Explainer, Rule, RuleSet, Step};
use crate::{Kind, Position, Puzzle, hashi, nurikabe};

/// A rule at work on a small board.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Example {
    /// The clues.
    pub puzzle: Puzzle,
    /// The board just before the step.
    pub position: Position,
    /// The step, for which this is the easiest rule that applies.
    pub step: Step,
}

impl Rule {
    /// An example of this rule in a game. Every technique of tiers 1 to 4 has one.
    pub fn example(self, kind: Kind) -> Option<Example> {
        let (puzzle, mut position) = match kind {
            Kind::Hashi => hashi::rules::example(self),
            Kind::Nurikabe => nurikabe::rules::example(self),
        }?;
        let mut explainer = Explainer::from_position(&puzzle, &position, RuleSet::ALL);
        loop {
            let step = explainer.step(u64::MAX)?;
            if step.rule == self {
                return Some(Example { puzzle, position, step });
            }
            step.apply(&mut position);
        }
    }
}
