//! `hint` and `check`: the next thing to tell a player, and whether an answer is right.

use shima_core::json::{Checked, Hinted};
use shima_core::{Position, Puzzle, check};
use shima_jobs::job::hint::Hint;
use wasm_bindgen::prelude::*;

use crate::bridge::{Failure, now, to_js};
use crate::options::Options;

#[wasm_bindgen]
pub fn hint(puzzle: JsValue, options: JsValue) -> Result<JsValue, Failure> {
    let options = Options::new(options)?;
    let (puzzle, position) = marked(&puzzle, &options)?;
    let job = Hint {
        puzzle: puzzle.clone(),
        position: position.clone(),
        near: options.get("near")?,
        limit: options.limit()?,
    };
    let advice = shima_jobs::finish(async |channel| job.run(channel).await, &now);
    to_js(&Hinted::new(&puzzle, &position, &advice, options.language))
}

#[wasm_bindgen]
pub fn check(puzzle: JsValue, options: JsValue) -> Result<JsValue, Failure> {
    let options = Options::new(options)?;
    let (puzzle, marks) = marked(&puzzle, &options)?;
    let marks = options.answer(&puzzle)?.unwrap_or(marks);
    to_js(&Checked::new(&puzzle, &check::judge(&puzzle, &marks), options.language))
}

/// A puzzle, with the marks of the `progress` option or else of its text.
fn marked(text: &JsValue, options: &Options) -> Result<(Puzzle, Position), Failure> {
    let reading = options.read(text)?;
    let marks = options.progress(&reading.puzzle)?.or(reading.progress);
    let marks = marks.unwrap_or_else(|| Position::start(&reading.puzzle));
    Ok((reading.puzzle, marks))
}
