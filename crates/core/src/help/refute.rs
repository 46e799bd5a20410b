//! Why a mark is wrong: what follows from it, up to a broken rule.

use super::Question;
use crate::explain::{Explainer, RuleSet, Step, runs};
use crate::layout::middle;
use crate::task::Meter;
use crate::{Fact, Position};

pub(super) async fn find(Question { puzzle, position, .. }: &Question, mark: Fact, meter: &Meter) -> Vec<Step> {
    let mut supposed: Position = position.clone();
    supposed.set(mark);
    let mut explainer = Explainer::from_position(puzzle, &supposed, RuleSet::ALL).near(middle(puzzle, mark.site));
    let mut steps = Vec::new();
    meter.explain(&mut explainer, u64::MAX, &mut |step| steps.push(step)).await;
    if steps.last().is_some_and(Step::is_contradiction) { runs::merge(runs::trim(steps, &[])) } else { Vec::new() }
}
