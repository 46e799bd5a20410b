//! From rows of fields to clues and marks.

use super::layout::{self, Row, Sheet, Value};
use crate::formats::fields::{self, excerpt, syntax, unsupported};
use crate::formats::notation;
use crate::formats::{Found, Reading, words};
use crate::{Bounds, Cell, Clue, Error, Fact, Kind, Message, Position, Puzzle};

/// A cell as it was written.
struct Field<'a> {
    cell: Cell,
    line: usize,
    text: &'a str,
    value: Value,
}

pub fn read(sheet: Sheet, kind: Kind) -> Found {
    let width = sheet.width();
    if width == 0 {
        return Err(syntax(words::NO_GRID));
    }
    Puzzle::check_size(width, sheet.rows.len())?;
    let fields = fields_of(&sheet, kind)?;
    let short = sheet.rows.iter().find(|row| row.length < width);
    if short.is_some() && !sheet.spaces_are_cells {
        return Err(ragged(&sheet.rows));
    }
    let letters = || {
        fields.iter().filter_map(|field| if let Value::Letter(clue) = field.value { Some((field, clue)) } else { None })
    };
    if let Some(clue) = letters().map(|(_, clue)| clue).max().filter(|_| !notation::of(kind).has_long_clues) {
        return Err(unsupported(words::BridgesVariant { most: clue.div_ceil(4) }));
    }

    let mut clues = Vec::new();
    for &Field { cell, value, .. } in &fields {
        match value {
            Value::Any => clues.push((cell, Clue::Any)),
            Value::Number(number) | Value::Letter(number) => clues.push((cell, fields::clue(kind, cell, number)?)),
            Value::Empty | Value::Shaded | Value::Dot => {}
        }
    }
    let puzzle = Puzzle::new(kind, width, sheet.rows.len(), clues)?;
    // Clues never touch, so letters that do are marks of some other kind.
    if let Some((field, _)) =
        letters().find(|(field, _)| puzzle.beside(field.cell).any(|near| puzzle.clue(near).is_some()))
    {
        return Err(unknown(field.line, field.cell, field.text));
    }
    let letter = letters()
        .next()
        .map(|(field, clue)| words::LetterClue { letter: excerpt(field.text), line: field.line, clue }.into());
    let padded = short.map(|row| words::RowsPadded { line: row.line, width }.into());
    let mut reading = Reading::new(puzzle);
    reading.warnings.extend([padded, letter, mixed_marks(&fields)].into_iter().flatten().chain(sheet.warnings));
    add_shading(&mut reading, &fields);
    Ok(reading)
}

fn fields_of<'a>(sheet: &Sheet<'a>, kind: Kind) -> Result<Vec<Field<'a>>, Error> {
    // No Hashi variant has islands above 16, which is `g`.
    let suits_game = |value: &Value| {
        notation::of(kind).marks_cells || !matches!(value, Value::Shaded | Value::Dot | Value::Letter(17..))
    };
    let mut fields = Vec::new();
    for (row, &Row { line, ref cells, .. }) in sheet.rows.iter().enumerate() {
        for (col, &text) in cells.iter().enumerate() {
            let cell = Cell::new(row, col);
            let value = layout::value(text).filter(suits_game).ok_or_else(|| unknown(line, cell, text))?;
            fields.push(Field { cell, line, text, value });
        }
    }
    Ok(fields)
}

fn unknown(line: usize, cell: Cell, text: &str) -> Error {
    syntax(words::UnknownCell { line, cell: cell.col + 1, text: excerpt(text) })
}

/// Blames the first row whose length is not the usual one.
fn ragged(rows: &[Row]) -> Error {
    let share = |length| rows.iter().filter(|row| row.length == length).count();
    let usual = rows.iter().rev().map(|row| row.length).max_by_key(|&length| share(length)).unwrap_or(0);
    let odd = rows.iter().find(|row| row.length != usual).unwrap_or(&rows[0]);
    syntax(words::Ragged { line: odd.line, cells: odd.length, usual })
}

/// Beside another mark for empty cells, `*` and `-1` are likely to mean shading or `?`.
fn mixed_marks(fields: &[Field]) -> Option<Message> {
    let marks = || fields.iter().filter(|field| layout::is_mark(field.text));
    let odd = marks().find(|field| matches!(field.text, "*" | "-1"))?;
    marks()
        .any(|field| field.text != odd.text)
        .then(|| words::MixedMarks { mark: excerpt(odd.text), line: odd.line }.into())
}

fn add_shading(reading: &mut Reading, fields: &[Field]) {
    let mut marks = Position::start(&reading.puzzle);
    for field in fields {
        let bounds = match field.value {
            Value::Shaded => Bounds::SEA,
            Value::Dot => Bounds::LAND,
            _ => continue,
        };
        marks.set(Fact { site: field.cell.row * reading.puzzle.width() + field.cell.col, bounds });
    }
    reading.mark(marks);
}
