//! Fields between runs of spaces: `2 . 13`.

use super::{Row, Sheet, is_cell};
use crate::Kind;
use crate::formats::grid::line::{self, Line};

pub fn divide<'a>(lines: &'a [Line]) -> Sheet<'a> {
    let rows = line::rows(lines).map(|line| Row::new(line.number, line.text.split_whitespace())).collect();
    Sheet { rows, is_marked: line::rows(lines).any(Line::has_mark), ..Sheet::default() }
}

/// Spaces divide cells if empty ones are written out, or if all but the clues are shaded or dotted.
pub fn if_marked<'a>(lines: &'a [Line], _: Kind) -> Option<Sheet<'a>> {
    let sheet = divide(lines);
    let width = sheet.width();
    let is_filled_in = line::rows(lines).any(|line| line.text.contains('#'))
        && sheet.rows.iter().all(|row| row.length == width && row.cells.iter().all(|cell| is_cell(cell)));
    (sheet.is_marked || is_filled_in).then_some(sheet)
}
