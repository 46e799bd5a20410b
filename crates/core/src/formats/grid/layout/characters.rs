//! One character to a cell: `2.3`, or `2 3` with a space for the empty cell.
//!
//! Nurikabe's clues never touch, so there a run of digits is one cell, unless `0` is the only mark for an empty one.

use super::{Row, Sheet};
use crate::Kind;
use crate::formats::grid::line::{self, Class, Line, MARKS};
use crate::formats::notation;

/// Rows with no space among their cells.
pub fn packed<'a>(lines: &'a [Line], kind: Kind) -> Option<Sheet<'a>> {
    let is_marked = line::rows(lines).any(|line| line.has_mark() || line.text.contains(MARKS));
    let cells = |line: &'a Line| if is_marked { line.text.trim() } else { line.text.trim_end() };
    if line::rows(lines).any(|line| cells(line).contains(' ')) {
        return None;
    }
    let is_punctuated = |line: &Line| line.text.contains(MARKS) || (!is_marked && line.text.contains(['#', '+']));
    let joins_digits = notation::of(kind).has_long_clues && line::rows(lines).any(is_punctuated);
    let rows = line::rows(lines).map(|line| row(line.number, cells(line), joins_digits)).collect();
    Some(Sheet { rows, is_marked, ..Sheet::default() })
}

/// Rows with spaces for empty cells. A blank line is a row too.
pub fn columns<'a>(lines: &'a [Line], kind: Kind) -> Sheet<'a> {
    let rows = lines.iter().filter(|line| matches!(line.class, Class::Row | Class::Blank));
    let rows = rows
        .skip_while(|line| line.text.is_empty())
        .map(|line| row(line.number, &line.text, notation::of(kind).has_long_clues));
    Sheet { rows: rows.collect(), spaces_are_cells: true, ..Sheet::default() }
}

pub fn row(line: usize, mut rest: &str, joins_digits: bool) -> Row<'_> {
    let cells = std::iter::from_fn(|| {
        let run = if joins_digits { rest.bytes().take_while(u8::is_ascii_digit).count() } else { 0 };
        let cell;
        (cell, rest) = rest.split_at(run.max(rest.chars().next()?.len_utf8()));
        Some(cell)
    });
    Row::new(line, cells)
}
