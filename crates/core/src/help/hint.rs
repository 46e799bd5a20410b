//! A hint: a mistake if there is one, and otherwise the next mark that the player can make.

use serde::{Deserialize, Serialize};

use super::{Question, Standing, review};
use crate::explain::{Explainer, Outcome, RuleSet, Step, runs};
use crate::task::{Meter, SLICE};
use crate::{Kind, Position, check};

/// What to tell the player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Advice {
    /// The marks at these sites must come off.
    Mistake(Vec<usize>),
    /// A step that draws a bridge, shades a cell, or finds land by a rule of tier 3 or above.
    Step {
        /// The step.
        step: Box<Step>,
        /// The earlier steps that it rests on, in order, each with just the marks that are needed. They only rule
        /// bridges out or place easy dots, which many players do not mark, so they make no hint by themselves.
        groundwork: Vec<Step>,
    },
    /// The board is already a solution.
    Complete,
    /// There are several solutions, and nothing more is forced.
    Ambiguous,
    /// The puzzle itself has no solution.
    Unsolvable,
    /// The task has not ended, or was hurried and found no step.
    Unknown,
}

pub(super) async fn find(question: &Question, meter: &Meter) -> Advice {
    let Question { puzzle, position, near, .. } = question;
    if check::is_solution(puzzle, position) {
        return Advice::Complete;
    }
    match review::find(question, meter).await {
        Standing::Wrong { sites, .. } => return Advice::Mistake(sites),
        Standing::Unsolvable => return Advice::Unsolvable,
        // If the search was hurried, a step from the marks is still of use.
        Standing::Right | Standing::Unknown => {}
    }
    let (mut explainer, mut earlier) =
        (Explainer::from_position(puzzle, position, RuleSet::ALL).near(*near).for_bridges(), Vec::new());
    while !explainer.is_finished() {
        let before = explainer.work();
        match explainer.step(SLICE) {
            Some(step) if step.is_contradiction() => break,
            Some(step) if makes_mark(puzzle.kind(), position, &step) => {
                let groundwork = needed_by(&step, earlier);
                return Advice::Step { step: Box::new(step), groundwork };
            }
            step => earlier.extend(step),
        }
        meter.spend(explainer.work() - before).await;
    }
    if explainer.outcome() == Outcome::Ambiguous { Advice::Ambiguous } else { Advice::Unknown }
}

/// Whether a step is more than groundwork. Sea and bridges both raise a site's least value.
fn makes_mark(kind: Kind, position: &Position, step: &Step) -> bool {
    let draws = step.sets.iter().any(|fact| fact.bounds.min > position.sites()[fact.site].min);
    draws || kind == Kind::Nurikabe && step.tier() >= 3
}

/// Those of the earlier steps that a step rests on, directly or not, with each run as one.
fn needed_by(step: &Step, earlier: Vec<Step>) -> Vec<Step> {
    let sites: Vec<usize> = step.marks.iter().copied().chain(step.sets.iter().map(|fact| fact.site)).collect();
    runs::merge(runs::trim(earlier, &sites))
}
