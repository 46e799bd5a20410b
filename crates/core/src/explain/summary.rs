//! An explanation in a few figures.

use serde::{Deserialize, Serialize};

use super::{Rule, Step};
use crate::Position;

/// What an explanation has needed so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Summary {
    /// The lowest tier that suffices for the steps so far; see [`Step::level`]. It is 1 if there is no step, and grades
    /// the puzzle only once the explanation has ended.
    pub level: u8,
    /// The number of steps.
    pub steps: usize,
    /// Each technique used, easiest first, with its number of steps. Steps inside chains are not counted.
    pub techniques: Vec<(Rule, usize)>,
    /// The index of the hardest step: of those of the highest level, the first that has the most to follow.
    pub hardest: Option<usize>,
    /// The number of sites that each tier has decided, tier 1 first.
    pub decided: [usize; 5],
    /// The number of sites that were open at the start.
    pub open: usize,
    effort: (u8, usize, Rule),
}

impl Summary {
    /// The summary of no steps from this position.
    #[doc(hidden)] // For the page, which counts steps as its worker sends them.
    pub fn new(start: &Position) -> Self {
        let open = start.sites().iter().filter(|bounds| bounds.is_open()).count();
        let effort = (0, 0, Rule::Clash);
        Self { level: 1, steps: 0, techniques: Vec::new(), hardest: None, decided: [0; 5], open, effort }
    }

    /// Counts the next step.
    #[doc(hidden)] // For the page, which counts steps as its worker sends them.
    pub fn add(&mut self, step: &Step) {
        self.level = self.level.max(step.level());
        let effort = (step.level(), step.effort(), step.rule);
        if effort > self.effort {
            (self.effort, self.hardest) = (effort, Some(self.steps));
        }
        self.steps += 1;
        self.decided[usize::from(step.tier() - 1)] += step.sets.iter().filter(|fact| !fact.bounds.is_open()).count();
        if !step.rule.is_contradiction() {
            match self.techniques.binary_search_by_key(&step.rule, |&(rule, _)| rule) {
                Ok(at) => self.techniques[at].1 += 1,
                Err(at) => self.techniques.insert(at, (step.rule, 1)),
            }
        }
    }
}
