//! One solution: how hard it is, and in what order it falls.

use serde::{Deserialize, Serialize};

use crate::explain::{Explainer, RuleSet, Step, Summary};
use crate::task::Meter;
use crate::{Position, Puzzle};

/// A draft's only solution, and how a person would reach it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Grade {
    /// The solution.
    pub solution: Position,
    /// The level and the techniques needed, once the explanation is complete.
    pub summary: Option<Summary>,
    /// For each site, the number of the step that decides it, from 1, or 0 for a clue's cell. Empty until `summary`
    /// is known.
    pub order: Vec<usize>,
}

pub(super) async fn find(puzzle: &Puzzle, solution: &Position, meter: &Meter, show: &dyn Fn(Grade)) {
    show(Grade { solution: solution.clone(), summary: None, order: Vec::new() });
    let mut explainer = Explainer::new(puzzle, RuleSet::ALL);
    let (mut order, mut steps) = (vec![0; solution.sites().len()], 0);
    let mut note = |step: Step| {
        steps += 1;
        step.sets.iter().for_each(|fact| order[fact.site] = steps);
    };
    meter.explain(&mut explainer, u64::MAX, &mut note).await;
    show(Grade { solution: solution.clone(), summary: Some(explainer.summary().clone()), order });
}
