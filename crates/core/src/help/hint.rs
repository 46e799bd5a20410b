//! A hint: a mistake if there is one, and otherwise the next mark that the player can make.

use serde::{Deserialize, Serialize};

use super::{Question, Standing, review};
use crate::explain::{Explainer, Outcome, RuleSet, Step};
use crate::task::{Meter, SLICE};
use crate::{Kind, Position, check};

/// What to tell the player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Advice {
    /// The marks at these sites must come off.
    Mistake(Vec<usize>),
    /// A step that draws a bridge or decides a cell.
    Step {
        /// The step.
        step: Box<Step>,
        /// In Hashi, the earlier steps that it rests on, in order. They only rule bridges out, which players
        /// seldom mark, so they make no hint by themselves.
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
    // Any step decides a Nurikabe cell, but a Hashi step may only rule bridges out.
    let makes_mark: fn(&Position, &Step) -> bool = match puzzle.kind() {
        Kind::Hashi => draws_bridge,
        Kind::Nurikabe => |_, _| true,
    };
    let (mut explainer, mut earlier) =
        (Explainer::from_position(puzzle, position, RuleSet::ALL).near(*near), Vec::new());
    while !explainer.is_finished() {
        let before = explainer.work();
        match explainer.step(SLICE) {
            Some(step) if step.is_contradiction() => break,
            Some(step) if makes_mark(position, &step) => {
                let groundwork = needed_by(&step, earlier, position.sites().len());
                return Advice::Step { step: Box::new(step), groundwork };
            }
            step => earlier.extend(step),
        }
        meter.spend(explainer.work() - before).await;
    }
    if explainer.outcome() == Outcome::Ambiguous { Advice::Ambiguous } else { Advice::Unknown }
}

fn draws_bridge(position: &Position, step: &Step) -> bool {
    step.sets.iter().any(|fact| position.sites().get(fact.site).is_some_and(|old| fact.bounds.min > old.min))
}

/// Those of the earlier steps that a step rests on, directly or not.
fn needed_by(step: &Step, mut earlier: Vec<Step>, sites: usize) -> Vec<Step> {
    let mut cited = vec![false; sites];
    step.marks.iter().for_each(|&site| cited[site] = true);
    earlier.reverse();
    earlier.retain(|step| {
        let needed = step.sets.iter().any(|fact| cited[fact.site]);
        step.marks.iter().for_each(|&site| cited[site] |= needed);
        needed
    });
    earlier.reverse();
    earlier
}
