//! Numbers or letters along the top and the side of a grid, and the heading that a Markdown table must have.

use super::layout::{self, Sheet};
use crate::formats::{fields, words};

/// Fewer numbers in a row than this may be clues that happen to count up.
const SURE_RUN: usize = 5;

pub fn strip(mut sheet: Sheet) -> Sheet {
    let [top, body @ ..] = &sheet.rows[..] else { return sheet };
    if sheet.spaces_are_cells || body.is_empty() || body.iter().any(|row| row.cells.is_empty()) {
        return sheet;
    }
    let width = body[0].length;
    let has_corner = top.length + 1 == width || top.cells.first() == Some(&"");
    let names = &top.cells[usize::from(has_corner && top.length == width)..];
    let side = |rows: &[layout::Row]| counts_up(rows.iter().map(|row| row.cells.first().copied().unwrap_or_default()));
    let has_side = has_corner && side(body);
    let is_lettered = names.first().is_some_and(|name| fields::whole(name).is_none());
    let has_top =
        counts_up(names.iter().copied()) && (has_side || sheet.has_heading || is_lettered || names.len() >= SURE_RUN);
    let has_names = sheet.has_heading && names.iter().all(|name| !layout::is_cell(name));
    let is_blank = sheet.has_heading && top.cells.iter().all(|cell| cell.is_empty());

    let drops_side = if has_top { has_side } else { sheet.rows.len() >= SURE_RUN && width > 1 && side(&sheet.rows) };
    if is_blank && !sheet.is_marked {
        sheet.warnings.push(words::BLANK_HEADING.into());
    } else if (has_top && !sheet.has_heading && !has_side) || (drops_side && !has_top) {
        sheet.warnings.push(words::LABELS_LEFT_OUT.into());
    }
    // Where empty cells are blank, a blank heading is taken for a row if the board is square with it.
    if has_top || has_names || (is_blank && (sheet.is_marked || sheet.rows.len() != width)) {
        sheet.rows.remove(0);
    }
    if drops_side {
        sheet.rows.iter_mut().for_each(|row| row.remove(0));
    }
    sheet
}

/// Whether at least two fields count up from 0, 1 or A.
fn counts_up<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
    let labels: Vec<&str> = labels.collect();
    let from = |start: usize| (start..).zip(&labels).all(|(count, label)| fields::whole(label) == Some(count));
    let is_alphabet = ('a'..='z').zip(&labels).all(|(letter, label)| label.eq_ignore_ascii_case(&letter.to_string()));
    labels.len() > 1 && (from(0) || from(1) || is_alphabet)
}
