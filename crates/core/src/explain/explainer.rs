//! An explanation in progress.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::deducer::{Deducer, Found, Spot};
use super::either_way::EitherWay;
use super::nested::Nested;
use super::oracle::Oracle;
use super::reasoner::{Reason, Why};
use super::what_if::WhatIf;
use super::{Advance, Rule, RuleSet, Step, Summary};
use crate::words::outcome as words;
use crate::{Cell, Fact, Kind, Phrase, Position, Puzzle};

/// Past this many cells of reasons, steps are abridged: they would grow with the square of an island's size.
const MOST_LISTED: usize = 6_000_000;
/// A step of this effort is taken at once. Above it, the other steps of tier 3 are compared with it.
const EASY: usize = 2;
/// Above this effort, what-ifs are compared with it too.
const FAIR: usize = 5;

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
    /// The lightest step of tier 3 on the board, while a lighter one is sought, and where the rules have found any.
    rival: Option<Step>,
    passed: Vec<Spot>,
    /// Tiers 1 to 3 by themselves, from where what-ifs were first compared with them. They tell each step's level.
    plain: Option<Deducer>,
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
    Nested(Box<Nested>),
    Search,
    /// Whether tiers 1 to 3 could have done without this what-if.
    Grading(Box<Step>),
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
        let (rival, passed, plain, near, listed, outcome) = Default::default();
        Self { deducer, rules, stage, what_if, oracle, rival, passed, plain, clash, near, summary, listed, outcome }
    }

    /// This explanation, taking the first step of the lowest tier however heavy. For when nobody is to read it.
    pub(crate) fn hasty(mut self) -> Self {
        self.what_if.is_hasty = true;
        self
    }

    /// This explanation, preferring what-ifs that draw a bridge to those that rule one out.
    pub(crate) fn for_bridges(mut self) -> Self {
        self.what_if.wants_bridge = self.deducer.puzzle().kind() == Kind::Hashi;
        self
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
        self.listed = self.listed.saturating_add(step.size());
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
            let ends = self.deducer.ends(site);
            let why = Why { focus: ends.to_vec(), ..Why::default() };
            return Some(self.deducer.step(Rule::Clash, Reason::Clash { at: ends[0] }, why));
        }
        loop {
            let progress = match &mut self.stage {
                Stage::Rules => match self.deducer.find(Some(self.near), limit) {
                    Found::Rule(rule) => self.consider(rule),
                    Found::Paused => return None,
                    Found::Nothing => Advance::Exhausted,
                },
                Stage::WhatIf => self.what_if.advance(&mut self.deducer),
                Stage::EitherWay(either_way) => either_way.advance(&mut self.deducer),
                Stage::Nested(nested) => nested.advance(&mut self.deducer),
                Stage::Search => self.oracle.advance(&mut self.deducer),
                Stage::Grading(_) => return self.grade(limit),
            };
            let step = match progress {
                Advance::Step(step) => Some(*step),
                Advance::Exhausted => self.next_stage(),
                Advance::Working => None,
            };
            self.deducer.add_work(1);
            if let Some(step) = step {
                self.passed.drain(..).for_each(|spot| self.deducer.recall(spot));
                self.rival = None;
                if step.tier() != 4 || self.plain.is_none() {
                    self.stage = Stage::Rules;
                    return Some(step);
                }
                self.stage = Stage::Grading(Box::new(step));
            }
            if self.is_finished() || self.work() >= limit {
                return None;
            }
        }
    }

    /// Takes the finding of a rule if it is easy, and otherwise keeps it for comparison.
    fn consider(&mut self, rule: Rule) -> Advance {
        let mut step = self.deducer.draft(rule);
        if step.effort() <= EASY || step.is_contradiction() || self.what_if.is_hasty {
            self.deducer.make(&mut step);
            return Advance::Step(Box::new(step));
        }
        self.passed.push(self.deducer.pass());
        if self.rival.as_ref().is_none_or(|rival| step.effort() < rival.effort()) {
            self.rival = Some(step);
        }
        Advance::Working
    }

    /// Moves on to the next harder rule that is on. If there is none, it takes the rival or else ends.
    fn next_stage(&mut self) -> Option<Step> {
        let Self { deducer, oracle, rules, near, .. } = self;
        if let Some(rival) = &mut self.rival {
            if rival.effort() <= FAIR || !rules.contains(Rule::WhatIf) || !matches!(self.stage, Stage::Rules) {
                deducer.make(rival);
                return self.rival.take();
            }
            self.plain.get_or_insert_with(|| deducer.restarted(*rules));
            oracle.survey(deducer);
            self.what_if.begin(deducer, oracle, *near, Some(rival));
            self.stage = Stage::WhatIf;
        } else if deducer.position().is_decided() {
            self.outcome = Some(Outcome::Solved);
        } else {
            self.outcome = self.next_harder().err();
        }
        None
    }

    fn next_harder(&mut self) -> Result<(), Outcome> {
        let Self { deducer, oracle, rules, near, .. } = self;
        let tried = match self.stage {
            Stage::Rules | Stage::Grading(_) => 0,
            Stage::WhatIf => 1,
            Stage::EitherWay(_) => 2,
            Stage::Nested(_) => 3,
            Stage::Search => return Err(Outcome::Ambiguous),
        };
        let [what_if, either_way, search] =
            [Rule::WhatIf, Rule::EitherWay, Rule::Search].map(|rule| rules.contains(rule));
        // With several solutions most suppositions cannot fail, and nesting would try them all in vain.
        let nested = what_if && !self.what_if.is_hasty && !oracle.has_several_solutions();
        let next = (tried..4).find(|&stage| [what_if, either_way, nested, search][stage]).ok_or(Outcome::Stuck)?;
        oracle.survey(deducer);
        if oracle.nothing_is_forced(deducer) {
            return Err(Outcome::Ambiguous);
        }
        self.stage = match next {
            0 => {
                self.what_if.begin(deducer, oracle, *near, None);
                Stage::WhatIf
            }
            1 => Stage::EitherWay(Box::new(EitherWay::begin(deducer, *near))),
            2 => Stage::Nested(Box::new(Nested::begin(deducer, oracle, *near))),
            _ => {
                oracle.begin(deducer, *near);
                Stage::Search
            }
        };
        Ok(())
    }

    /// Runs tiers 1 to 3 by themselves until they have the marks of the waiting step, or are stuck.
    fn grade(&mut self, limit: u64) -> Option<Step> {
        let (Stage::Grading(step), Some(plain)) = (&mut self.stage, &mut self.plain) else { return None };
        let (before, allowed) = (plain.work(), limit.saturating_sub(self.deducer.work()));
        let suffices = plain.proves(&step.sets, before.saturating_add(allowed));
        self.deducer.add_work((plain.work() - before) as usize);
        step.level = if suffices? { 3 } else { 4 };
        let Stage::Grading(step) = std::mem::replace(&mut self.stage, Stage::Rules) else { return None };
        Some(*step)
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
