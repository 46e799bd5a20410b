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
    /// The step. No easier rule applies, unless easier rules always do this one's work.
    pub step: Step,
}

impl Rule {
    /// An example of this rule in a game. Every technique of tiers 1 to 4 has one.
    #[doc(hidden)] // For the pictures of the manual.
    pub fn example(self, kind: Kind) -> Option<Example> {
        let (puzzle, start) = match kind {
            Kind::Hashi => hashi::rules::example(self),
            Kind::Nurikabe => nurikabe::rules::example(self),
        }?;
        [RuleSet::ALL, RuleSet::ALL.up_to(0).with(self, true)].into_iter().find_map(|rules| {
            let (mut explainer, mut position) = (Explainer::from_position(&puzzle, &start, rules), start.clone());
            loop {
                let step = explainer.step(u64::MAX)?;
                if step.rule == self {
                    return Some(Example { puzzle: puzzle.clone(), position, step });
                }
                step.apply(&mut position);
            }
        })
    }
}
