//! The steps of an explanation, kept so that the board can be wound to any of them.

use shima_core::explain::{Outcome, Step, Summary};
use shima_core::{Cell, Fact, Position};
use shima_jobs::job::explain::Steps;

/// An explanation so far. Moment `n` is the one after `n` steps.
pub struct StepHistory {
    steps: Vec<Step>,
    /// For each step, the bounds that it replaced.
    undo: Vec<Vec<Fact>>,
    /// The board after the latest step.
    head: Position,
    /// The board at `moment`.
    position: Position,
    moment: usize,
    summary: Summary,
    outcome: Option<Outcome>,
    /// The memory in the steps' highlights and chains.
    detail: usize,
    /// How many steps, from the first, have lost theirs.
    stripped: usize,
}

impl StepHistory {
    pub fn new(from: Position) -> Self {
        Self {
            steps: Vec::new(),
            undo: Vec::new(),
            summary: Summary::new(&from),
            head: from.clone(),
            position: from,
            moment: 0,
            outcome: None,
            detail: 0,
            stripped: 0,
        }
    }

    pub fn append(&mut self, batch: Steps) {
        for step in batch.steps {
            let old = |fact: &Fact| Some(Fact { site: fact.site, bounds: *self.head.sites().get(fact.site)? });
            self.undo.push(step.sets.iter().filter_map(old).collect());
            step.apply(&mut self.head);
            self.summary.add(&step);
            self.detail += detail(&step);
            self.steps.push(step);
        }
        self.outcome = batch.outcome;
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn stripped(&self) -> usize {
        self.stripped
    }

    /// Winds the board to a moment, or to the latest.
    pub fn wind(&mut self, moment: usize) {
        let moment = moment.min(self.steps.len());
        self.steps[self.moment.min(moment)..moment].iter().for_each(|step| step.apply(&mut self.position));
        let undone = self.undo[moment.min(self.moment)..self.moment].iter().rev().flatten();
        undone.for_each(|&fact| self.position.set(fact));
        self.moment = moment;
    }

    /// The board as it is wound.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The board one step earlier.
    pub fn before(&self) -> Position {
        let mut before = self.position.clone();
        self.undo[..self.moment].last().into_iter().flatten().for_each(|&fact| before.set(fact));
        before
    }

    /// Strips the oldest steps of their highlights and chains until the rest fit in `limit` bytes, but never the
    /// current step. Returns whether they fit.
    pub fn trim(&mut self, limit: usize) -> bool {
        while self.detail > limit && self.stripped + 1 < self.moment {
            let step = &mut self.steps[self.stripped];
            self.detail -= detail(step);
            (step.focus, step.premises, step.marks, step.spread) = Default::default();
            (step.shapes, step.cases, step.branches) = Default::default();
            self.stripped += 1;
        }
        self.detail <= limit
    }
}

/// Roughly the memory in a step's highlights and chains.
fn detail(step: &Step) -> usize {
    let waves = step.spread.iter().map(|wave| wave.len() + 2);
    let shapes = step.shapes.iter().map(|shape| shape.facts.len() + shape.fault_cells.len() + 4);
    let cases = step.cases.iter().map(|case| case.facts.len() + case.cells.len() + 8);
    let items =
        step.focus.len() + step.premises.len() + step.marks.len() + waves.chain(shapes).chain(cases).sum::<usize>();
    let chains = step.branches.iter().flat_map(|branch| &branch.chain);
    items * size_of::<Cell>() + chains.map(|link| size_of::<Step>() + detail(link)).sum::<usize>()
}

#[cfg(test)]
mod tests {
    use shima_core::Puzzle;
    use shima_core::explain::{Explainer, RuleSet};

    use super::*;

    #[test]
    fn trimming_strips_only_the_steps_already_seen_and_keeps_their_marks() {
        let puzzle: Puzzle = "nurikabe/9/1/8n".parse().unwrap();
        let (mut explainer, mut steps) = (Explainer::new(&puzzle, RuleSet::ALL), Vec::new());
        explainer.run(u64::MAX, &mut steps);
        let mut history = StepHistory::new(Position::start(&puzzle));
        history.append(Steps { steps: steps.clone(), outcome: None });
        let from = |first: usize| steps[first..].iter().map(detail).sum();

        history.wind(5);
        assert_eq!((history.trim(from(0)), history.stripped()), (true, 0));
        assert_eq!((history.trim(from(2)), history.stripped()), (true, 2));
        assert_eq!((history.trim(0), history.stripped()), (false, 4));
        assert!(history.steps()[..4].iter().all(|step| step.premises.is_empty()));
        assert_eq!(history.steps()[4..], steps[4..]);

        history.wind(0);
        assert_eq!(*history.position(), Position::start(&puzzle));
        history.wind(usize::MAX);
        assert_eq!(history.position(), explainer.position());
    }
}
