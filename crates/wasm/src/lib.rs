//! The npm package: Shima's solver, explainer, generator and reader for JavaScript.
//!
//! Callers come through `js/shima.js`. `js/types.d.ts` is its reference, and docs/api.md its manual. The page's worker and
//! the picture reader are this crate's binaries.

mod assess;
mod bridge;
mod event;
mod help;
mod options;
mod plain;
mod stepper;
mod svg;

use shima_core::generate::{Generator, Request};
use shima_core::json::Solved;
use shima_jobs::job::solve::Solve;
use wasm_bindgen::prelude::*;

use bridge::{Failure, now, to_js};
use options::Options;

/// The units of work between two looks at the clock.
const BUDGET: u64 = 200_000;
/// The most puzzles that one call generates.
const MAX_COUNT: u32 = 10_000;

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

#[wasm_bindgen]
pub fn generate(options: JsValue) -> Result<JsValue, Failure> {
    let options = Options::new(options)?;
    let width = options.require("width")?;
    let height = options.get("height")?.unwrap_or(width);
    let seed = options.get("seed")?.unwrap_or_else(|| (js_sys::Math::random() * 2f64.powi(53)) as u64);
    let request = Request::new(options.require("kind")?, width, height, options.require("level")?);
    let request = request.seed(seed).symmetry(options.get("symmetry")?.unwrap_or_default());
    let count: Option<u32> = options.get("count")?;
    if count > Some(MAX_COUNT) {
        return Err(Failure::new("too-large", format!("option \"count\" is at most {MAX_COUNT}")));
    }

    let deadline = options.deadline()?;
    let mut generator = Generator::new(request).map_err(|error| options.failure(&error))?;
    let mut links = Vec::new();
    while links.len() < count.unwrap_or(1) as usize {
        if now() > deadline {
            return Err(Failure::new("timeout", "time ran out before the puzzles were made"));
        }
        let puzzle = generator.run(BUDGET).map_err(|error| options.failure(&error))?;
        links.extend(puzzle.map(|puzzle| puzzle.to_string()));
    }
    if count.is_some() { to_js(&links) } else { to_js(&links.first()) }
}
