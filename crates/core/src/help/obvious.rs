//! "Fill in the obvious": the dots and crosses that only keep the books.

use super::Question;
use crate::explain::{Explainer, Rule, RuleSet, Step};
use crate::task::Meter;
use crate::{Fact, Position, Puzzle};

/// The rules that never shade a cell or draw a bridge, and that a player applies at a glance.
const BOOKKEEPING: [Rule; 6] =
    [Rule::IslandFull, Rule::NoCrossing, Rule::NoPool, Rule::IslandExit, Rule::StrayExit, Rule::ExactFit];

pub(super) async fn find(Question { puzzle, position, .. }: &Question, meter: &Meter) -> Vec<Fact> {
    let rules = BOOKKEEPING.into_iter().fold(RuleSet::ALL.up_to(0), |rules, rule| rules.with(rule, true));
    let mut explainer = Explainer::from_position(puzzle, position, rules).hasty();
    let (mut filled, mut is_withheld) = (position.clone(), vec![false; position.sites().len()]);
    let mut take = |step: Step| {
        let is_deduction = step.rule == Rule::ExactFit && !is_walled_in(puzzle, &filled, &step);
        if is_deduction || step.marks.iter().any(|&site| is_withheld[site]) {
            step.sets.iter().for_each(|fact| is_withheld[fact.site] = true);
        } else {
            step.apply(&mut filled);
        }
    };
    meter.explain(&mut explainer, u64::MAX, &mut take).await;
    // A dot and a cross are both a bound of 0. That a bridge stays single is no mark that a player makes.
    filled.changes_from(position).filter(|fact| fact.bounds.max == 0).collect()
}

/// Whether a step's cells have only each other and marked cells beside them.
fn is_walled_in(puzzle: &Puzzle, position: &Position, step: &Step) -> bool {
    let beside = step.sets.iter().flat_map(|fact| puzzle.beside(puzzle.cell(fact.site)));
    beside.filter_map(|cell| puzzle.index(cell)).all(|site| {
        !position.sites()[site].is_open() || step.sets.binary_search_by_key(&site, |fact| fact.site).is_ok()
    })
}
