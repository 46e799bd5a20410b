//! The answers of `check` and `hint`.

use serde::Serialize;

use super::{Set, Step};
use crate::check::{Judgement, Status, Violation};
use crate::help::Advice;
use crate::{Cell, Fact, Language, Position, Puzzle};

/// The answer of `check`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Checked {
    /// The puzzle's canonical link.
    pub link: String,
    /// How the marks stand.
    pub status: Status,
    /// The rules that they break.
    pub faults: Vec<Fault>,
}

/// One broken rule, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fault {
    /// Which rule is broken.
    pub rule: Violation,
    /// What is wrong.
    pub text: String,
    /// The cells at fault, row by row. In Hashi they are islands.
    pub cells: Vec<Cell>,
}

impl Checked {
    /// A judgement, with its sentences in this language.
    pub fn new(puzzle: &Puzzle, judgement: &Judgement, language: Language) -> Self {
        let faults = judgement.faults.iter().map(|fault| Fault {
            rule: fault.violation,
            text: fault.message.text(language),
            cells: fault.cells.clone(),
        });
        Self { link: puzzle.to_string(), status: judgement.status, faults: faults.collect() }
    }
}

/// The answer of `hint`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Hinted {
    /// `step`, `mistake`, `solved`, `ambiguous`, `contradiction` or `unknown`.
    pub status: &'static str,
    /// For `step`: a step that draws a bridge or decides a cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<Step>,
    /// For `step`: the steps that first rule out bridges for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub groundwork: Option<Vec<Step>>,
    /// For `mistake`: the marks to take off.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wrong: Option<Vec<Set>>,
}

impl Hinted {
    /// Advice about these marks, with its sentences in this language.
    pub fn new(puzzle: &Puzzle, marks: &Position, advice: &Advice, language: Language) -> Self {
        let plain = |status| Self { status, step: None, groundwork: None, wrong: None };
        let shape = |step| Step::new(puzzle, step, language);
        let mark = |&site: &usize| Set::new(puzzle, Fact { site, bounds: *marks.sites().get(site)? });
        match advice {
            Advice::Mistake(sites) => Self { wrong: Some(sites.iter().filter_map(mark).collect()), ..plain("mistake") },
            Advice::Step { step, groundwork } => Self {
                step: Some(shape(step)),
                groundwork: Some(groundwork.iter().map(shape).collect()),
                ..plain("step")
            },
            Advice::Complete => plain("solved"),
            Advice::Ambiguous => plain("ambiguous"),
            Advice::Unsolvable => plain("contradiction"),
            Advice::Unknown => plain("unknown"),
        }
    }
}
