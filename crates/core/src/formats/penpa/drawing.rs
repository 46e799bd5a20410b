//! The clues in a Penpa+ drawing.

use std::collections::BTreeMap;

use serde_json::Value;
use serde_json::value::RawValue;

use super::board::Board;
use super::{DRAWING_LINE, damaged};
use crate::formats::fields::{self, excerpt, unsupported};
use crate::formats::notation;
use crate::formats::{Found, Reading, words};
use crate::{Clue, Error, Kind, Puzzle};

/// The modes in which a number fills its cell.
const CELL_MODES: [&str; 5] = ["1", "5", "6", "8", "10"];
/// The styles in which a number has a circle round it.
const CIRCLED: [&str; 3] = ["6", "7", "11"];
/// The one circle that is too small to be an island.
const TINY_DOT: &str = "circle_SS";

pub fn read(drawing: &str, board: &Board, kind: Kind) -> Found {
    // Layers stay unparsed until they are needed, so that an editing history costs no memory.
    let mut layers: BTreeMap<String, &RawValue> = serde_json::from_str(drawing).map_err(|_| damaged(DRAWING_LINE))?;
    let mut take = |name| -> Result<BTreeMap<String, Value>, Error> {
        serde_json::from_str(layers.remove(name).map_or("{}", RawValue::get)).map_err(|_| damaged(DRAWING_LINE))
    };
    let (symbols, numbers) = (take("symbol")?, take("number")?);
    let mut unread = layers.iter().any(|(name, layer)| !name.starts_with("command_") && !is_blank(layer.get()));

    // Circles come first, so that a number in one replaces it.
    let mut clues = Vec::new();
    for (key, entry) in symbols {
        let is_circle = part(&entry, 1).is_some_and(|name| name.starts_with("circle") && name != TINY_DOT);
        match board.cell(&key) {
            Some(cell) if is_circle && notation::of(kind).circles_clues => clues.push((cell, Clue::Any)),
            _ => unread = true,
        }
    }
    for (key, entry) in numbers {
        let [value, style, mode] = [0, 1, 2].map(|index| part(&entry, index));
        let value = value.ok_or_else(|| damaged(DRAWING_LINE))?;
        let is_circled = style.is_some_and(|style| CIRCLED.contains(&style.as_str()));
        let value = match value.trim() {
            "" if is_circled && notation::of(kind).circles_clues => "?",
            "" => {
                unread |= is_circled;
                continue;
            }
            value => value,
        };
        let text = excerpt(value);
        let Some(cell) = board.cell(&key) else { return Err(unsupported(words::PenpaOutside { text })) };
        let fills_cell = mode.is_some_and(|mode| CELL_MODES.contains(&mode.as_str()));
        let clue = match fields::whole(value) {
            Some(number) if fills_cell => fields::clue(kind, cell, number)?,
            None if fills_cell && value == "?" => Clue::Any,
            _ => return Err(unsupported(words::PenpaText { row: cell.row + 1, column: cell.col + 1, text })),
        };
        clues.push((cell, clue));
    }
    let (width, height) = board.size();
    let mut reading = Reading::new(Puzzle::new(kind, width, height, clues)?);
    reading.warnings.extend(unread.then(|| words::PENPA_DRAWING.into()));
    Ok(reading)
}

/// An item of an entry as text. Penpa+ writes the same value as a string here and as a number there.
fn part(entry: &Value, index: usize) -> Option<String> {
    entry.get(index).map(|part| part.as_str().map_or_else(|| part.to_string(), str::to_owned))
}

fn is_blank(layer: &str) -> bool {
    layer == "null" || layer.chars().all(|character| character.is_whitespace() || "[]{},".contains(character))
}
