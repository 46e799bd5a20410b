//! Blocks of space-separated fields, and the bridges drawn in them. pzprv3 and PencilBox files are made of these.

use super::fields::{self, excerpt, syntax};
use super::{Reading, words};
use crate::formats::notation;
use crate::{Bounds, Cell, Clue, Error, Fact, Kind, Place, Position, Puzzle};

/// The lines that are not blank, trimmed, each with its number.
pub fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.split('\n').map(str::trim)).filter(|(_, line)| !line.is_empty())
}

/// The lines of a file that are still to be read.
pub struct Table<'a> {
    lines: std::iter::Peekable<Box<dyn Iterator<Item = (usize, &'a str)> + 'a>>,
    last: usize,
}

impl<'a> Table<'a> {
    pub fn new(lines: impl Iterator<Item = (usize, &'a str)> + 'a) -> Self {
        let lines: Box<dyn Iterator<Item = _>> = Box::new(lines);
        Self { lines: lines.peekable(), last: 0 }
    }

    /// The next line, or an empty one at the end.
    pub fn line(&mut self) -> &'a str {
        let (number, line) = self.lines.next().unwrap_or((self.last, ""));
        self.last = number;
        line
    }

    pub fn is_finished(&mut self) -> bool {
        self.lines.peek().is_none()
    }

    pub fn finish(mut self) -> Result<(), Error> {
        match self.lines.next() {
            Some((number, line)) => Err(syntax(words::ExtraLine { line: number, text: excerpt(line) })),
            None => Ok(()),
        }
    }

    /// Reads `rows` lines of `columns` fields. `take` says whether it knows a field.
    pub fn block(
        &mut self,
        rows: usize,
        columns: usize,
        take: &mut dyn FnMut(Cell, &str) -> Result<bool, Error>,
    ) -> Result<(), Error> {
        for row in 0..if columns == 0 { 0 } else { rows } {
            let line = self.line();
            match line.split_whitespace().count() {
                0 => return Err(syntax(words::LinesMissing { line: self.last, found: row, rows })),
                count if count != columns => {
                    return Err(syntax(words::FieldCount { line: self.last, found: count, columns }));
                }
                _ => {}
            }
            for (col, field) in line.split_whitespace().enumerate() {
                if !take(Cell::new(row, col), field)? {
                    return Err(syntax(words::UnknownField { line: self.last, field: col + 1, text: excerpt(field) }));
                }
            }
        }
        Ok(())
    }

    /// Reads the height, the width and the cells, with any shading. `any` is how the file writes the clue `?`.
    pub fn board(&mut self, kind: Kind, any: &str) -> Result<Reading, Error> {
        let (height, width) = (self.line(), self.line());
        let (width, height) = fields::size(width, height)?;
        let (mut clues, mut facts) = (Vec::new(), Vec::new());
        self.block(height, width, &mut |cell, field| {
            let site = cell.row * width + cell.col;
            match (field, fields::whole(field)) {
                (".", _) => {}
                _ if field == any => clues.push((cell, Clue::Any)),
                (_, Some(number)) => clues.push((cell, fields::clue(kind, cell, number)?)),
                ("#", _) if notation::of(kind).marks_cells => facts.push(Fact { site, bounds: Bounds::SEA }),
                ("+", _) if notation::of(kind).marks_cells => facts.push(Fact { site, bounds: Bounds::LAND }),
                _ => return Ok(false),
            }
            Ok(true)
        })?;
        let mut reading = Reading::new(Puzzle::new(kind, width, height, clues)?);
        if !facts.is_empty() {
            let mut marks = Position::start(&reading.puzzle);
            facts.into_iter().for_each(|fact| marks.set(fact));
            reading.mark(marks);
        }
        Ok(reading)
    }
}

pub const ACROSS: usize = 0;
pub const DOWN: usize = 1;

/// Pieces of bridge, [`ACROSS`] and [`DOWN`], by cell: a count of bridges, or -1 for a cross.
pub type Pieces = [Vec<i8>; 2];

pub fn no_pieces(puzzle: &Puzzle) -> Pieces {
    [vec![0; puzzle.area()], vec![0; puzzle.area()]]
}

/// A link's direction, and its cells by index from its first island up to, but without, its second.
pub fn span(puzzle: &Puzzle, link: usize) -> (usize, Vec<usize>) {
    let Some(Place::Link(from, to)) = puzzle.place(link) else { return (ACROSS, Vec::new()) };
    let (direction, stride) = if from.row == to.row { (ACROSS, 1) } else { (DOWN, puzzle.width()) };
    let [from, to] = [from, to].map(|cell| cell.row * puzzle.width() + cell.col);
    (direction, (from..to).step_by(stride).collect())
}

/// Joins pieces into bridges, as the reading's progress. The first `skip` cells of each link hold no piece.
pub fn join_pieces(reading: &mut Reading, mut pieces: Pieces, skip: usize) {
    let puzzle = reading.puzzle.clone();
    let mut marks = Position::start(&puzzle);
    // Horizontal links go first, as they win at a crossing.
    for pass in [ACROSS, DOWN] {
        for site in 0..marks.sites().len() {
            let (direction, cells) = span(&puzzle, site);
            let cells = cells.get(skip..).unwrap_or_default();
            let values = || cells.iter().map(|&cell| pieces[direction][cell]);
            let crossed = || puzzle.graph().crossings(site).any(|other| marks.sites()[other].min > 0);
            match (direction == pass, values().min(), values().max()) {
                (true, Some(-1), Some(..=0)) => marks.set(Fact { site, bounds: Bounds::exactly(0) }),
                (true, Some(count @ 1..=2), Some(most)) if count == most && !crossed() => {
                    marks.set(Fact { site, bounds: Bounds::new(count as u8, 2) });
                    cells.iter().for_each(|&cell| pieces[direction][cell] = 0);
                }
                _ => {}
            }
        }
    }
    if let Some(left) = (0..puzzle.area()).find(|&cell| pieces[ACROSS][cell] > 0 || pieces[DOWN][cell] > 0) {
        let Cell { row, col } = puzzle.cell(left);
        reading.warnings.push(words::PiecesDropped { row: row + 1, column: col + 1 }.into());
    }
    reading.mark(marks);
}
