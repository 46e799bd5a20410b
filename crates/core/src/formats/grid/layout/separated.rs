//! Fields between separators, as a spreadsheet saves them: `2,,"13"`.

use super::{Row, SEPARATORS, Sheet, is_mark, trim_field};
use crate::Kind;
use crate::formats::grid::line::{self, Class, Line};
use crate::formats::words;

pub fn divide<'a>(lines: &'a [Line], _: Kind) -> Option<Sheet<'a>> {
    let has_rows = line::rows(lines).next().is_some();
    let filled = || lines.iter().filter(|line| line.class == Class::Row || (line.class == Class::Blank && !has_rows));
    let separator = SEPARATORS.into_iter().find(|&separator| filled().any(|line| line.text.contains(separator)))?;
    // Tabs may only indent rows of another layout.
    let is_indented = |line: &Line| !super::is_cell(trim_field(&line.text));
    if separator == '\t' && filled().all(|line| !line.text.trim().contains('\t')) && filled().any(is_indented) {
        return None;
    }
    let row = |line: &'a Line| Row::new(line.number, line.text.split(separator).map(trim_field));
    let is_marked = line::rows(lines).any(|line| line.text.split(separator).map(trim_field).any(is_mark));
    // Where empty cells are marked, a line of separators is a spreadsheet's blank line and no row.
    let is_row = |line: &&Line| {
        line.class == Class::Row || (line.class == Class::Blank && !is_marked && line.text.contains(separator))
    };
    let mut sheet = Sheet { rows: lines.iter().filter(is_row).map(row).collect(), is_marked, ..Sheet::default() };

    let (width, height) = (sheet.width(), sheet.rows.len());
    let is_terminated = |row: &Row| row.cells.last() == Some(&"");
    let (last, others) = sheet.rows.split_last()?;
    // A program's list has no separator after its last item.
    if others.iter().all(is_terminated) && (is_terminated(last) || last.length + 1 == width) {
        if is_marked {
            sheet.rows.iter_mut().filter(|row| is_terminated(row)).for_each(|row| row.remove(row.length - 1));
        } else if width != height {
            sheet.warnings.push(words::LAST_COLUMN_BLANK.into());
        }
    }
    // A spreadsheet saves the blank lines around a grid just as it saves the grid's own empty rows.
    let is_blank = |row: &&Row| row.cells.iter().all(|cell| cell.is_empty());
    let blank = sheet.rows.iter().take_while(is_blank).count() + sheet.rows.iter().rev().take_while(is_blank).count();
    if (width + 1..=width + blank).contains(&height) && blank < height {
        sheet.warnings.push(words::EDGE_ROWS_BLANK.into());
    }
    Some(sheet)
}
