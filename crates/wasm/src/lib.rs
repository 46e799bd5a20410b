//! The npm package: Shima's solver, explainer, generator and reader for JavaScript.
//!
//! Callers come through `js/shima.js`. `js/types.d.ts` is its reference, and docs/api.md its manual. The page's worker and
//! the picture reader are this crate's binaries.

mod assess;
mod bridge;
mod event;
mod generate;
mod help;
mod options;
mod plain;
mod stepper;
mod svg;

use shima_core::json::Solved;
use shima_jobs::job::solve::Solve;
use wasm_bindgen::prelude::*;

use bridge::{Failure, now, to_js};
use options::Options;

/// The units of work between two looks at the clock.
const BUDGET: u64 = 200_000;

#[wasm_bindgen]
pub fn solve(puzzle: JsValue, options: JsValue) -> Result<JsValue, Failure> {
    let options = Options::new(options)?;
    let puzzle = options.read(&puzzle)?.puzzle;
    let job = Solve {
        strategy: options.get("strategy")?.unwrap_or_default(),
        first: options.get("first")?.unwrap_or_default(),
        limit: options.limit()?,
        ..Solve::new(&puzzle)
    };
    let solved = shima_jobs::finish(async |channel| job.run(channel).await, &now);
    to_js(&Solved::new(&puzzle, &solved.report, solved.micros))
}

#[wasm_bindgen]
pub fn parse(text: JsValue, options: JsValue) -> Result<JsValue, Failure> {
    let options = Options::new(options)?;
    to_js(&plain::Described::new(&options.read(&text)?, options.language))
}
