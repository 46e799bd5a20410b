//! `assess`: what the editor says of a draft.

use serde::Serialize;
use shima_core::draft::{self, Assessment};
use shima_core::explain::Rule;
use shima_core::json::{Marks, Set, Step};
use shima_core::solve::Verdict;
use shima_core::{Cell, Fact, Language, Position, Puzzle};
use wasm_bindgen::prelude::*;

use crate::BUDGET;
use crate::bridge::{Failure, now, to_js};
use crate::options::Options;

#[derive(Serialize)]
struct Assessed {
    link: String,
    verdict: Verdict,
    solutions: Vec<Marks>,
    #[serde(flatten)]
    details: Details,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Details {
    Unique { level: Option<u8>, techniques: Vec<Technique> },
    Multiple { open: Vec<Set>, complete: bool },
    None { contradiction: Option<Box<Step>>, clues: Option<Vec<Cell>> },
    Unknown {},
}

#[derive(Serialize)]
struct Technique {
    rule: Rule,
    count: usize,
}

#[wasm_bindgen]
pub fn assess(puzzle: JsValue, options: JsValue) -> Result<JsValue, Failure> {
    let options = Options::new(options)?;
    let (puzzle, deadline) = (options.read(&puzzle)?.puzzle, options.deadline()?);
    let mut task = draft::assess(&puzzle);
    while !task.run(BUDGET) && now() <= deadline {}
    let assessment = task.answer();
    let (solutions, details) = describe(&puzzle, &assessment, options.language);
    let solutions = solutions.iter().map(|solution| Marks::solution(&puzzle, solution)).collect();
    to_js(&Assessed { link: puzzle.to_string(), verdict: assessment.verdict(), solutions, details })
}

fn describe<'a>(puzzle: &Puzzle, assessment: &'a Assessment, language: Language) -> (&'a [Position], Details) {
    match assessment {
        Assessment::Unknown => (&[], Details::Unknown {}),
        Assessment::Unique(grade) => {
            let used = grade.summary.iter().flat_map(|summary| &summary.techniques);
            let techniques = used.map(|&(rule, count)| Technique { rule, count }).collect();
            let level = grade.summary.as_ref().map(|summary| summary.level);
            (std::slice::from_ref(&grade.solution), Details::Unique { level, techniques })
        }
        Assessment::Multiple(ambiguity) => {
            let in_first =
                |&site: &usize| Set::new(puzzle, Fact { site, bounds: ambiguity.solutions[0].sites()[site] });
            let open = ambiguity.open.iter().filter_map(in_first).collect();
            (&ambiguity.solutions, Details::Multiple { open, complete: ambiguity.complete })
        }
        Assessment::None(cause) => {
            let contradiction = cause.contradiction.as_ref().map(|step| Box::new(Step::new(puzzle, step, language)));
            (&[], Details::None { contradiction, clues: cause.clues.clone() })
        }
    }
}
