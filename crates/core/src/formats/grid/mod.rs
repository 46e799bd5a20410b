//! Plain grids, as people type them and spreadsheets save them.

mod layout;
mod title;

use super::fields::{self, excerpt, syntax};
use super::{Reading, words};
use crate::{Cell, Clue, Error, ErrorCode, Kind, MAX_SIDE, Puzzle};
use layout::{Layout, Lines, Style};

pub fn read(text: &str, chosen: Option<Kind>) -> Result<Reading, Error> {
    let (titles, lines) = title::split(text);
    // A long table of some other kind is refused before any layout is tried. One line may be a header.
    if lines.iter().filter(|(_, line)| !line.chars().all(title::is_padding)).nth(MAX_SIDE + 1).is_some() {
        return Err(Error::new(ErrorCode::TooLarge, words::TOO_MANY_ROWS.with(&[&MAX_SIDE])));
    }
    fields::as_game(fields::game_in_title(titles).or(chosen), &|kind| read_lines(lines, kind))
}

fn read_lines(lines: Lines, kind: Kind) -> Result<Reading, Error> {
    if let Some(reading) = read_under_header(lines, kind) {
        return reading;
    }
    let header = lines.iter().next().filter(|(_, line)| Header::parse(line).is_some());
    read_rows(Layout::of(lines, kind), lines, kind, header.map(|(number, _)| number)).or_else(|error| {
        // Lines of spaces may be rows, but if that makes no grid they may be padding above a header.
        let padding = lines.text.len() - lines.text.trim_start_matches([' ', '\n']).len();
        let skipped = lines.text[..padding].matches('\n').count();
        let rest = Lines { text: &lines.text[padding..], first: lines.first + skipped };
        (skipped > 0).then(|| read_under_header(rest, kind)).flatten().unwrap_or(Err(error))
    })
}

/// Reads the rows below the first line, if that is a header which fits them.
fn read_under_header(lines: Lines, kind: Kind) -> Option<Result<Reading, Error>> {
    let (header, below) = (Header::parse(fields::before(lines.text, '\n'))?, lines.skip_first());
    let mut layouts = [Layout::of(below, kind), Layout::plain(Style::Spaced)].into_iter();
    let layout = layouts.find(|&layout| layout.style != Style::Columns && header.fits(layout, below))?;
    Some(read_rows(layout, below, kind, None))
}

/// A first line that may give the size and the number of clues.
struct Header {
    sides: [usize; 2],
    clues: Option<usize>,
}

impl Header {
    fn parse(line: &str) -> Option<Self> {
        let mut numbers = line.split(' ').filter(|field| !field.is_empty()).map(fields::whole);
        let sides = [numbers.next()??, numbers.next()??];
        let clues = numbers.next().map_or(Some(None), |clues| clues.map(Some))?;
        numbers.next().is_none().then_some(Self { sides, clues })
    }

    fn fits(&self, layout: Layout, lines: Lines) -> bool {
        let height = layout.rows(lines).count();
        let Some(which) = self.sides.iter().position(|&side| side == height) else { return false };
        let cells = layout.rows(lines).flat_map(|(_, row)| layout.cells(row));
        height > 0
            && layout.rows(lines).all(|(_, row)| layout.cells(row).count() == self.sides[1 - which])
            && self
                .clues
                .is_none_or(|clues| clues == cells.filter(|&cell| layout.value(cell) != Some(Value::Empty)).count())
    }
}

/// What a cell of a grid holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Value {
    Empty,
    Any,
    Number(usize),
}

/// Reads the rows. `header` is the number of a line that looks like a header, but does not fit as one.
fn read_rows(layout: Layout, lines: Lines, kind: Kind, header: Option<usize>) -> Result<Reading, Error> {
    let lengths = layout.rows(lines).map(|(number, row)| (number, layout.cells(row).count()));
    let (width, height) = lengths.clone().fold((0, 0), |(width, height), (_, cells)| (cells.max(width), height + 1));
    if width == 0 {
        return Err(syntax(&words::NO_GRID, &[]));
    }
    Puzzle::check_size(width, height)?;
    let mut values = Vec::new();
    for (row, (number, line)) in layout.rows(lines).enumerate() {
        for (col, field) in layout.cells(line).enumerate() {
            let unknown = || syntax(&words::UNKNOWN_CELL, &[&number, &(col + 1), &excerpt(field)]);
            values.push((Cell::new(row, col), layout.value(field).ok_or_else(unknown)?));
        }
    }
    let lengths: Vec<_> = lengths.collect();
    let short = lengths.iter().find(|&&(_, cells)| cells < width);
    if short.is_some() && layout.style != Style::Columns {
        return Err(ragged(&lengths, header));
    }
    let mut clues = Vec::new();
    for (cell, value) in values {
        match value {
            Value::Empty => {}
            Value::Any => clues.push((cell, Clue::Any)),
            Value::Number(number) => clues.push((cell, fields::clue(kind, cell, number)?)),
        }
    }
    let mut reading = Reading::new(Puzzle::new(kind, width, height, clues)?);
    reading.warnings.extend(short.map(|(number, _)| words::ROWS_PADDED.with(&[number, &width])));
    Ok(reading)
}

/// Blames the first row whose length is not the usual one, and a header only if no row is to blame.
fn ragged(lengths: &[(usize, usize)], header: Option<usize>) -> Error {
    let rows = &lengths[usize::from(header.is_some())..];
    let share = |length| rows.iter().filter(|row| row.1 == length).count();
    let usual = rows.iter().rev().map(|row| row.1).max_by_key(|&length| share(length)).unwrap_or(0);
    match rows.iter().find(|row| row.1 != usual) {
        Some((number, 1)) => syntax(&words::RAGGED_ONE, &[number, &usual]),
        Some((number, cells)) => syntax(&words::RAGGED, &[number, cells, &usual]),
        None => syntax(&words::HEADER_MISFIT, &[&lengths[0].0, &usual, &rows.len()]),
    }
}

/// The clues as a plain grid, under the game's name and a line with the height and the width.
pub fn write_text(puzzle: &Puzzle) -> String {
    let mut text = format!("{}\n{} {}\n", puzzle.kind().name(), puzzle.height(), puzzle.width());
    for (index, clue) in puzzle.grid().iter().enumerate() {
        text += &clue.map_or(".".into(), |clue| clue.to_string());
        text.push(if (index + 1) % puzzle.width() == 0 { '\n' } else { ' ' });
    }
    text
}
