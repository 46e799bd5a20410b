//! `hint`: the next thing to tell a player.

use serde::Serialize;
use shima_core::json::{Set, Step};
use shima_core::{Fact, Position};
use shima_jobs::job::hint::{Advice, Hint};
use wasm_bindgen::prelude::*;

use crate::bridge::{Failure, now, to_js};
use crate::options::Options;

/// `Hint` in `types.d.ts`.
#[derive(Serialize)]
struct Answer {
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<Step>,
    #[serde(skip_serializing_if = "Option::is_none")]
    groundwork: Option<Vec<Step>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wrong: Option<Vec<Set>>,
}

#[wasm_bindgen]
pub fn hint(puzzle: JsValue, options: JsValue) -> Result<JsValue, Failure> {
    let options = Options::new(options)?;
    let reading = options.read(&puzzle)?;
    let puzzle = reading.puzzle;
    let position = options.progress(&puzzle)?.or(reading.progress).unwrap_or_else(|| Position::start(&puzzle));
    let job = Hint {
        puzzle: puzzle.clone(),
        position: position.clone(),
        near: options.get("near")?,
        limit: options.limit()?,
    };

    let answer = |status| Answer { status, step: None, groundwork: None, wrong: None };
    let shape = |step| Step::new(&puzzle, step, options.language);
    let mark = |&site: &usize| Set::new(&puzzle, Fact { site, bounds: *position.sites().get(site)? });
    let advice = shima_jobs::finish(async |channel| job.run(channel).await, &now);
    to_js(&match &advice {
        Advice::Mistake(sites) => Answer { wrong: Some(sites.iter().filter_map(mark).collect()), ..answer("mistake") },
        Advice::Step { step, groundwork } => Answer {
            step: Some(shape(step)),
            groundwork: Some(groundwork.iter().map(shape).collect()),
            ..answer("step")
        },
        Advice::Complete => answer("solved"),
        Advice::Ambiguous => answer("ambiguous"),
        Advice::Unsolvable => answer("contradiction"),
        _ => answer("unknown"),
    })
}
