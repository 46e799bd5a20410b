//! `svg`: a picture of a puzzle, a position or a step.

use serde::Deserialize;
use shima_core::{Bounds, Cell, Fact, Place, Position};
use shima_scene::{Board, Emphasis, Notes, Palette};
use wasm_bindgen::prelude::*;

use crate::bridge::Failure;
use crate::options::Options;

#[derive(Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Theme {
    #[default]
    Print,
    Light,
    Dark,
}

/// What a picture needs of a step.
#[derive(Default, Deserialize)]
struct Step {
    premises: Vec<Cell>,
    sets: Vec<Set>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a mark of a step")]
enum Set {
    Cell { cell: Cell, shaded: bool },
    Link { from: Cell, to: Cell, min: u8, max: u8 },
}

#[wasm_bindgen]
pub fn svg(puzzle: JsValue, options: JsValue) -> Result<String, Failure> {
    let options = Options::new(options)?;
    let reading = options.read(&puzzle)?;
    let (puzzle, credit) = (&reading.puzzle, &reading.credit);
    let given = options.progress(puzzle)?.or(reading.progress.clone());
    let mut position = given.unwrap_or_else(|| Position::start(puzzle));
    let steps: Vec<Step> = options.get("steps")?.unwrap_or_default();
    let mut decided = Vec::new();
    for step in &steps {
        decided.clear();
        for set in &step.sets {
            let (place, bounds) = match *set {
                Set::Cell { cell, shaded } => {
                    (Place::Cell(cell), Some(if shaded { Bounds::SEA } else { Bounds::LAND }))
                }
                Set::Link { from, to, min, max } => {
                    (Place::Link(from, to), (min <= max && max <= 2).then(|| Bounds::new(min, max)))
                }
            };
            let fact = puzzle.site(place).zip(bounds).map(|(site, bounds)| Fact { site, bounds });
            let fact = fact.ok_or_else(|| Failure::syntax("option \"steps\": a mark does not fit this puzzle"))?;
            position.set(fact);
            decided.push(fact.site);
        }
    }
    let mut board = Board::new(puzzle, &position);
    if let Some(last) = steps.last() {
        let premises = last.premises.iter().copied().filter(|&cell| puzzle.index(cell).is_some());
        board =
            board.notes(Notes::Limits).cells(Emphasis::Premise, 1.0, premises).sites(Emphasis::Target, 1.0, decided);
    }
    let palette = match options.get("theme")?.unwrap_or_default() {
        Theme::Print => Palette::PRINT,
        Theme::Light => Palette::LIGHT,
        Theme::Dark => Palette::DARK,
    };
    Ok(board.scene().titled(credit.title(), credit.author()).svg(&palette))
}
