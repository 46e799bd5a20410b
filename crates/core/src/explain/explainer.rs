//! An explanation in progress.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::deducer::{Deducer, Found};
use super::either_way::EitherWay;
use super::oracle::Oracle;
use super::reasoner::{Reason, Why};
use super::what_if::WhatIf;
use super::{Advance, Rule, RuleSet, Step, Summary};
use crate::words::outcome as words;
use crate::{Cell, Fact, Phrase, Position, Puzzle};

/// Past this many cells of reasons, steps are abridged: they would grow with the square of an island's size.
const MOST_LISTED: usize = 6_000_000;

/// How an explanation has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// Every site is decided, and no rule of the game is broken.
    Solved,
    /// There is no solution. The last step shows why, and sets nothing.
    Contradiction,
    /// There are several solutions, and nothing more is forced.
    Ambiguous,
    /// `search` is switched off, and the rules that are on get no further.
    Stuck,
    /// It has not ended.
    Unknown,
}

impl Outcome {
    /// The name that JSON uses.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Contradiction => "contradiction",
            Self::Ambiguous => "ambiguous",
            Self::Stuck => "stuck",
            Self::Unknown => "unknown",
        }
    }

    /// The outcome in a sentence.
    pub fn description(self) -> Phrase {
        match self {
            Self::Solved => words::SOLVED,
            Self::Contradiction => words::CONTRADICTION,
            Self::Ambiguous => words::AMBIGUOUS,
            Self::Stuck => words::STUCK,
            Self::Unknown => words::UNKNOWN,
        }
    }
}

/// Works out the steps of an explanation. It can be paused, resumed and, by dropping it, cancelled.
///
/// The steps are the same on every platform, and do not depend on the budgets.
pub struct Explainer {
    deducer: Deducer,
    rules: RuleSet,
    stage: Stage,
    what_if: WhatIf,
    oracle: Oracle,
    /// A site at which the starting position disagrees with the clues.
    clash: Option<usize>,
    near: Cell,
    summary: Summary,
    /// The cells that the steps have listed as reasons.
    listed: usize,
    outcome: Option<Outcome>,
}

impl fmt::Debug for Explainer {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Explainer")
            .field("puzzle", self.deducer.puzzle())
            .field("summary", &self.summary)
            .field("outcome", &self.outcome())
            .finish_non_exhaustive()
    }
}

/// Which rules are being tried for the next step.
enum Stage {
    /// Tiers 1 to 3.
    Rules,
    WhatIf,
    EitherWay(Box<EitherWay>),
    Search,
}

impl Explainer {
    /// An explanation from the clues alone.
    pub fn new(puzzle: &Puzzle, rules: RuleSet) -> Self {
        Self::from_position(puzzle, &Position::start(puzzle), rules)
    }

    /// An explanation that takes a position's marks as given. Its first step is a hint.
    pub fn from_position(puzzle: &Puzzle, position: &Position, rules: RuleSet) -> Self {
        let mut deducer = Deducer::new(puzzle, rules);
        let mut clash = None;
        for (site, &bounds) in position.sites().iter().enumerate().take(deducer.position().sites().len()) {
            if !deducer.narrow(Fact { site, bounds }) {
                clash = Some(site);
            }
        }
        let summary = Summary::new(deducer.position());
        let (stage, what_if, oracle) = (Stage::Rules, WhatIf::default(), Oracle::new(&deducer));
        Self { deducer, rules, stage, what_if, oracle, clash, near: Cell::default(), summary, listed: 0, outcome: None }
    }

    /// This explanation, preferring a first step near a cell, such as that of the player's last move.
    pub fn near(self, cell: Cell) -> Self {
        let puzzle = self.deducer.puzzle();
        Self { near: Cell::new(cell.row.min(puzzle.height()), cell.col.min(puzzle.width())), ..self }
    }

    /// The next step. `None` means that the explanation [has ended](Self::is_finished), or that about `budget` units
    /// of work were not enough and the next call will carry on. A million units take a few milliseconds.
    pub fn step(&mut self, budget: u64) -> Option<Step> {
        if self.is_finished() {
            return None;
        }
        let mut step = self.find(self.work().saturating_add(budget))?;
        self.summary.add(&step);
        match step.sets.last() {
            Some(fact) => self.near = self.deducer.ends(fact.site)[0],
            None => self.outcome = Some(Outcome::Contradiction),
        }
        self.listed = self.listed.saturating_add(step.weight());
        if self.listed > MOST_LISTED {
            step.abridge(self.near);
        }
        Some(step)
    }

    /// Appends the steps that about `budget` units of work find, and returns whether the explanation has ended.
    pub fn run(&mut self, budget: u64, steps: &mut Vec<Step>) -> bool {
        let limit = self.work().saturating_add(budget);
        while let Some(step) = self.step(limit.saturating_sub(self.work())) {
            steps.push(step);
            if self.work() >= limit {
                break;
            }
        }
        self.is_finished()
    }

    fn find(&mut self, limit: u64) -> Option<Step> {
        if let Some(site) = self.clash {
            let why = Why { focus: self.deducer.ends(site).to_vec(), ..Why::default() };
            return Some(self.deducer.step(Rule::Clash, Reason::Clash, why));
        }
        loop {
            let progress = match &mut self.stage {
                Stage::Rules => match self.deducer.find(Some(self.near), limit) {
                    Found::Rule(rule) => return Some(self.deducer.take_step(rule)),
                    Found::Paused => return None,
                    Found::Nothing => Advance::Exhausted,
                },
                Stage::WhatIf => self.what_if.advance(&mut self.deducer),
                Stage::EitherWay(either_way) => either_way.advance(&mut self.deducer),
                Stage::Search => self.oracle.advance(&mut self.deducer),
            };
            match progress {
                Advance::Step(step) => {
                    self.stage = Stage::Rules;
                    return Some(*step);
                }
                Advance::Exhausted => self.outcome = self.next_stage().err(),
                Advance::Working => self.deducer.add_work(1),
            }
            if self.is_finished() || self.work() >= limit {
                return None;
            }
        }
    }

    /// Moves on to the next harder rule that is on, or says why there is none.
    fn next_stage(&mut self) -> Result<(), Outcome> {
        let Self { deducer, oracle, rules, near, .. } = self;
        if deducer.position().is_decided() {
            return Err(Outcome::Solved);
        }
        let tried = match self.stage {
            Stage::Rules => None,
            Stage::WhatIf => Some(Rule::WhatIf),
            Stage::EitherWay(_) => Some(Rule::EitherWay),
            Stage::Search => return Err(Outcome::Ambiguous),
        };
        let is_due = |rule| tried < Some(rule) && rules.contains(rule);
        if ![Rule::WhatIf, Rule::EitherWay, Rule::Search].into_iter().any(is_due) {
            return Err(Outcome::Stuck);
        }
        oracle.survey(deducer);
        if oracle.nothing_is_forced(deducer) {
            return Err(Outcome::Ambiguous);
        }
        self.stage = if is_due(Rule::WhatIf) {
            self.what_if.begin(deducer, oracle, *near);
            Stage::WhatIf
        } else if is_due(Rule::EitherWay) {
            Stage::EitherWay(Box::new(EitherWay::begin(deducer, *near)))
        } else {
            oracle.begin(deducer, *near);
            Stage::Search
        };
        Ok(())
    }

    /// Whether there are no more steps.
    pub fn is_finished(&self) -> bool {
        self.outcome.is_some()
    }

    /// How it has ended.
    pub fn outcome(&self) -> Outcome {
        self.outcome.unwrap_or(Outcome::Unknown)
    }

    /// The board after the steps so far.
    pub fn position(&self) -> &Position {
        self.deducer.position()
    }

    /// The steps so far, in figures.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// The units of work done so far.
    pub fn work(&self) -> u64 {
        self.deducer.work()
    }
}
