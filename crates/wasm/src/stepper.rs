//! `Stepper`: an explanation or a search, one event at a time.

use serde::Deserialize;
use shima_core::explain::{Explainer, Rule, RuleSet};
use shima_core::formats::Reading;
use shima_core::solve::{self, Solver, Strategy, Switches};
use shima_core::{Language, Position, Puzzle, json};
use wasm_bindgen::prelude::*;

use crate::BUDGET;
use crate::bridge::{Failure, now, to_js};
use crate::event::Narrator;
use crate::options::Options;

/// The units of work that a search runs ahead of the events that it has given.
const SEARCH_BUDGET: u64 = 2_000;

#[derive(Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Mode {
    #[default]
    Logic,
    Search,
    Classic,
}

enum Source {
    Logic(Box<Explainer>),
    Search(Box<SearchEvents>),
}

struct SearchEvents {
    solver: Solver,
    narrator: Narrator,
    waiting: std::vec::IntoIter<solve::Trace>,
    ended: bool,
}

/// The time that a stepper has worked. Time between calls does not count.
struct Allowance {
    spent: f64,
    limit: Option<u32>,
}

impl Allowance {
    /// Does some work, unless the time is used up.
    fn work<T>(&mut self, work: impl FnOnce() -> T) -> Option<T> {
        if self.limit.is_some_and(|limit| self.spent > f64::from(limit)) {
            return None;
        }
        let start = now();
        let result = work();
        self.spent += now() - start;
        Some(result)
    }
}

#[wasm_bindgen]
pub struct Stepper {
    puzzle: Puzzle,
    language: Language,
    source: Source,
    allowance: Allowance,
}

#[wasm_bindgen]
impl Stepper {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: JsValue, options: JsValue) -> Result<Self, Failure> {
        let options = Options::new(options)?;
        let Reading { puzzle, progress, .. } = options.read(&puzzle)?;
        let own = if options.get("fromMarks")? == Some(true) { progress } else { None };
        let from = options.progress(&puzzle)?.or(own).unwrap_or_else(|| Position::start(&puzzle));
        let mut switches = Switches::default();
        switches.propagation = options.get("propagation")?.unwrap_or(true);
        switches.connectivity = options.get("connectivity")?.unwrap_or(true);
        switches.most_constrained = options.get("mostConstrained")?.unwrap_or(true);
        let search = |strategy| {
            let solver =
                Solver::from_position(&puzzle, &from, solve::Options::default().strategy(strategy).switches(switches));
            let waiting = Vec::new().into_iter();
            Source::Search(Box::new(SearchEvents { solver, narrator: Narrator::default(), waiting, ended: false }))
        };
        let source = match options.get("mode")?.unwrap_or_default() {
            Mode::Logic => {
                let rules = RuleSet::from(options.get::<Vec<Rule>>("without")?.unwrap_or_default());
                Source::Logic(Box::new(Explainer::from_position(&puzzle, &from, rules)))
            }
            Mode::Search => search(Strategy::Learning),
            Mode::Classic => search(Strategy::Classic),
        };
        let allowance = Allowance { spent: 0.0, limit: options.limit()? };
        Ok(Self { puzzle, language: options.language, source, allowance })
    }

    pub fn step(&mut self) -> Result<JsValue, Failure> {
        match &mut self.source {
            Source::Logic(explainer) => {
                while !explainer.is_finished() {
                    let Some(found) = self.allowance.work(|| explainer.step(BUDGET)) else { break };
                    if let Some(step) = found {
                        return to_js(&json::Step::new(&self.puzzle, &step, self.language));
                    }
                }
            }
            Source::Search(search) => loop {
                if let Some(event) = search.waiting.next() {
                    match search.narrator.describe(event, &self.puzzle, &search.solver, self.language) {
                        Some(event) => return to_js(&event),
                        None => continue,
                    }
                }
                if search.ended {
                    break;
                }
                let mut events = Vec::new();
                let Some(ended) = self.allowance.work(|| search.solver.trace(SEARCH_BUDGET, &mut events)) else {
                    break;
                };
                (search.waiting, search.ended) = (events.into_iter(), ended);
            },
        }
        Ok(JsValue::UNDEFINED)
    }

    pub fn result(&self) -> Result<JsValue, Failure> {
        match &self.source {
            Source::Logic(explainer) => to_js(&LogicResult {
                link: self.puzzle.to_string(),
                outcome: explainer.outcome().name(),
                level: explainer.summary().level,
            }),
            Source::Search(search) => {
                to_js(&json::Solved::new(&self.puzzle, &search.solver.report(), (self.allowance.spent * 1000.0) as u64))
            }
        }
    }
}

/// How far an explanation has got.
#[derive(serde::Serialize)]
struct LogicResult {
    link: String,
    outcome: &'static str,
    level: u8,
}
