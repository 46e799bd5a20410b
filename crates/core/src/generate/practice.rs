//! Small positions in which one technique is the next step.
//!
//! Some techniques turn up in one small puzzle of hundreds, which is too slow to generate. So one puzzle is generated and
//! then changed a little at a time, in favour of those that need techniques near the wanted one, until it is needed.
//! If that takes long, a puzzle that is known to need it is changed instead.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::moves::Variant;
use super::terms::{Aim, Terms};
use super::{Candidate, Generator, Random, Request};
use crate::explain::{Explainer, Rule, RuleSet, Step, conclusions};
use crate::solve::Verdict;
use crate::solved::Solved;
use crate::task::{Meter, SLICE};
use crate::{Cell, Kind, Position, Puzzle, Task};

/// The changes tried on one puzzle, and the most puzzles to generate.
const CHANGES: usize = 400;
const PUZZLES: u32 = 150;
/// The work allowed for solving a changed puzzle, and for explaining it.
const SOLVER_WORK: u64 = 50_000;
const EXPLAINER_WORK: u64 = 300_000;
/// The most cases and links that the step may have, so that it can be found.
const HEAVIEST: usize = 7;
/// How readily a change for the worse is kept; see [`Random::noise`].
const NOISE: i64 = 3;

/// A position of a puzzle with one solution, in which a technique applies and no easier one does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[doc(hidden)] // For the page's practice.
pub struct Exercise {
    pub puzzle: Puzzle,
    pub position: Position,
    pub solution: Position,
    /// Every step that the technique gives here. There is at least one.
    pub steps: Vec<Step>,
}

impl Exercise {
    /// Looks for one. Each seed gives another. There is none for what is no technique of the game.
    ///
    /// An `ancestor` is a puzzle that needs the technique. With one, the search is short.
    pub fn find(kind: Kind, rule: Rule, seed: u64, ancestor: Option<Puzzle>) -> Task<Option<Self>> {
        Task::new(None, async move |meter: &Meter, show: &dyn Fn(Option<Self>)| {
            if !Rule::of(kind).any(|own| own == rule) || rule.is_contradiction() || rule.tier() > 4 {
                return;
            }
            let side = if kind == Kind::Hashi { 7 } else { 6 + usize::from(rule.tier() > 1) };
            let request = Request::new(kind, side, side, rule.tier()).seed(seed);
            let mut search = Search { rule, random: Random::for_request(&request), meter };
            for index in 0..PUZZLES {
                let mut found = search.approach(request.index(index)).await;
                if let Some(ancestor) = ancestor.as_ref().filter(|_| found.is_none()) {
                    found = search.drift(ancestor).await;
                }
                if found.is_some() {
                    return show(found);
                }
            }
        })
    }
}

/// The techniques that come before one. Two hardly ever come first, since easier ones do their work.
fn rivals(rule: Rule) -> RuleSet {
    let tier = match rule {
        Rule::OnlyOwner => 1,
        Rule::EitherWay => 3,
        _ => rule.tier(),
    };
    RuleSet::ALL.up_to(tier).with(rule, true)
}

struct Search<'a> {
    rule: Rule,
    random: Random,
    meter: &'a Meter,
}

impl Search<'_> {
    /// Changes a generated puzzle until it needs the technique.
    async fn approach(&mut self, request: Request) -> Option<Exercise> {
        let mut generator = Generator::new(request).ok()?;
        let puzzle = loop {
            match generator.run(SLICE).ok()? {
                Some(puzzle) => break puzzle,
                None => self.meter.spend(SLICE).await,
            }
        };
        let mut best = (self.start(puzzle).await?, 0);
        let mut next = Some(best.0.clone());
        for _ in 0..CHANGES {
            if let Some(variant) = next {
                match self.judge(&variant).await {
                    Ok(exercise) => return Some(exercise),
                    Err(Some(promise)) if promise + self.random.noise(NOISE) >= best.1 => best = (variant, promise),
                    Err(_) => {}
                }
            }
            next = self.change(&best.0).await;
        }
        None
    }

    /// Turns a puzzle that needs the technique, and changes it as far as it goes on needing it.
    async fn drift(&mut self, ancestor: &Puzzle) -> Option<Exercise> {
        let [flips_rows, flips_columns, transposes] = [(); 3].map(|()| self.random.percent(50));
        let (width, height) = (ancestor.width(), ancestor.height());
        let turn = |cell: Cell| {
            let row = if flips_rows { height - 1 - cell.row } else { cell.row };
            let column = if flips_columns { width - 1 - cell.col } else { cell.col };
            if transposes { Cell::new(column, row) } else { Cell::new(row, column) }
        };
        let (width, height) = if transposes { (height, width) } else { (width, height) };
        let turned = Puzzle::new(ancestor.kind(), width, height, ancestor.clues().map(|(at, clue)| (turn(at), clue)));
        let mut variant = self.start(turned.ok()?).await?;
        let mut found = self.judge(&variant).await.ok();
        for _ in 0..CHANGES {
            if let Some(next) = self.change(&variant).await
                && let Ok(exercise) = self.judge(&next).await
            {
                (variant, found) = (next, Some(exercise));
            }
        }
        found
    }

    async fn start(&self, puzzle: Puzzle) -> Option<Variant> {
        let solution = self.meter.solve(&puzzle, u64::MAX).await.solutions.pop()?;
        let (draft, idea) = (puzzle.clone(), Default::default());
        let terms = Terms { draft, aim: Aim::Rework, idea, bends: false, style: None, slack: 0 };
        Some(Variant::new(Solved { puzzle, solution }, &Arc::new(terms)))
    }

    async fn change(&mut self, variant: &Variant) -> Option<Variant> {
        let mut work = 0;
        let changed = variant.vary(self.random.below(variant.sites()), &mut self.random, &mut work);
        self.meter.spend(work).await;
        let (next, _) = changed?;
        let puzzle = next.puzzle();
        // Between Hashi islands that touch there is nothing to tap.
        let touches = puzzle.clues().any(|(cell, _)| puzzle.beside(cell).any(|near| puzzle.clue(near).is_some()));
        (puzzle != variant.puzzle() && next.is_presentable() && !touches).then_some(next)
    }

    /// An exercise from a puzzle, or else, if it has one solution, how near it comes to giving one.
    async fn judge(&mut self, variant: &Variant) -> Result<Exercise, Option<i64>> {
        let puzzle = variant.puzzle().clone();
        let mut report = self.meter.solve(&puzzle, SOLVER_WORK).await;
        let solution = report.solutions.pop().filter(|_| report.verdict == Verdict::Unique).ok_or(None)?;
        let (positions, promise) = uses(&puzzle, self.rule, self.meter).await;
        let position = positions.get(self.random.below(positions.len())).cloned().ok_or(Some(promise))?;
        let steps = conclusions(&puzzle, &position, self.rule);
        if steps.is_empty() { Err(Some(promise)) } else { Ok(Exercise { puzzle, position, solution, steps }) }
    }
}

/// The positions at which an explanation uses a technique, and how near it comes to needing it otherwise.
async fn uses(puzzle: &Puzzle, rule: Rule, meter: &Meter) -> (Vec<Position>, i64) {
    let (mut position, mut positions, mut promise) = (Position::start(puzzle), Vec::new(), 0);
    let mut take = |step: Step| {
        // Counting the sea never comes first, so it is set wherever it decides several cells.
        if (step.rule == rule && step.cases.len() + step.chain_length() <= HEAVIEST)
            || (rule == Rule::SeaCount && conclusions(puzzle, &position, rule).len() > 2)
        {
            positions.push(position.clone());
        }
        // Each harder step shows a position in which the wanted one had its turn.
        promise += i64::from(step.tier() == rule.tier()) + 3 * i64::from(step.rule >= rule);
        step.apply(&mut position);
    };
    let mut explainer = Explainer::new(puzzle, rivals(rule)).hasty();
    meter.explain(&mut explainer, EXPLAINER_WORK, &mut take).await;
    (positions, promise + 6 * i64::from(!explainer.position().is_decided()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_an_exercise_the_technique_is_the_next_step_and_all_that_it_gives_is_true() {
        let parity = "hashi/7/7/3g3g2k1g2g3i1k3g4g3q1g3h5h2".parse().ok();
        let hashi = [(Rule::OneEach, None), (Rule::WhatIf, None), (Rule::Parity, parity)];
        let nurikabe = Rule::of(Kind::Nurikabe).filter(|rule| !rule.is_contradiction() && rule.tier() <= 4);
        let hashi = hashi.into_iter().map(|(rule, ancestor)| (Kind::Hashi, rule, ancestor));
        for (kind, rule, ancestor) in hashi.chain(nurikabe.map(|rule| (Kind::Nurikabe, rule, None))) {
            let Exercise { puzzle, position, solution, steps } =
                Exercise::find(kind, rule, 1, ancestor.clone()).finish().unwrap_or_else(|| panic!("{rule:?}"));
            assert_eq!(crate::solve(&puzzle).solutions, std::slice::from_ref(&solution));
            assert!(steps.iter().all(|step| step.rule == rule) && Some(&puzzle) != ancestor.as_ref());
            let given = || steps.iter().flat_map(|step| &step.sets);
            assert!(given().all(|fact| fact.bounds.allows(solution.sites()[fact.site].min)), "{puzzle} {rule:?}");
            let next = Explainer::from_position(&puzzle, &position, rivals(rule)).hasty().step(u64::MAX).unwrap();
            assert!(next.rule == rule || rule == Rule::SeaCount, "{puzzle} {rule:?}");
        }
        // An ancestor may give nothing, for instance if its step is too heavy to be set.
        let barren = "hashi/3/1/1g1".parse().ok();
        assert!(Exercise::find(Kind::Hashi, Rule::Bottleneck, 1, barren).finish().is_some());
        assert_eq!(Exercise::find(Kind::Hashi, Rule::NoPool, 0, None).finish(), None);
        let [one, other] = [1, 2].map(|seed| Exercise::find(Kind::Nurikabe, Rule::NoPool, seed, None).finish());
        assert_ne!(one, other);
    }
}
