//! pzprv3 files, and the state URLs that carry them.

use super::fields::{self, syntax};
use super::table::{self, ACROSS, DOWN, Table};
use super::{Reading, words};
use crate::{Bounds, Clue, Error, Kind, Position, Puzzle};

/// A line that starts with one of these ends the board.
const TRAILERS: [&str; 5] = ["info:", "history:", "__HISTORY__", "TrialData", "http"];

/// Whether a trimmed text starts as a pzprv3 file does.
pub fn recognises(text: &str) -> bool {
    let line = text.split('\n').nth(usize::from(text.starts_with("v:"))).unwrap_or_default();
    match line.trim_end().strip_prefix("pzprv3") {
        Some(rest) => rest.is_empty() || rest.strip_prefix('.').and_then(fields::whole).is_some(),
        None => false,
    }
}

pub fn read(text: &str) -> Result<Reading, Error> {
    let lines = table::filled_lines(text).take_while(|(_, line)| !TRAILERS.iter().any(|start| line.starts_with(start)));
    let mut table = Table::new(lines);
    let variant = table.line().starts_with("v:");
    if variant {
        table.line();
    }
    let kind = fields::game(table.line())?;
    let mut reading = table.board(kind, "-")?;
    if variant {
        reading.warnings.push(words::VARIANT_IGNORED.with(&[]));
    }
    if kind == Kind::Hashi && !table.is_finished() {
        let mut pieces = table::no_pieces(&reading.puzzle);
        let width = reading.puzzle.width();
        for (direction, rows, columns) in segment_blocks(&reading.puzzle) {
            table.block(rows, columns, &mut |cell, field| {
                let piece = ["-1", "0", "1", "2"].iter().position(|&known| known == field);
                pieces[direction][cell.row * width + cell.col] = piece.map_or(0, |piece| piece as i8 - 1);
                Ok(piece.is_some())
            })?;
        }
        table::join_pieces(&mut reading, pieces, 0);
    }
    table.finish()?;
    Ok(reading)
}

/// The direction, the rows and the columns of each block of segments.
fn segment_blocks(puzzle: &Puzzle) -> [(usize, usize, usize); 2] {
    [(ACROSS, puzzle.height(), puzzle.width() - 1), (DOWN, puzzle.height() - 1, puzzle.width())]
}

/// Reads the part of a state URL's query that holds the file.
pub fn read_state(part: &str) -> Result<Reading, Error> {
    let text = fields::unescape(part).replace('/', "\n");
    if recognises(&text) { read(&text) } else { Err(syntax(&words::STATE_HEADER, &[])) }
}

/// The pzprv3 file that puzz.link's File menu opens, with any marks.
pub fn write_pzprv3(puzzle: &Puzzle, progress: Option<&Position>) -> String {
    let marks = progress.map_or(&[][..], Position::sites);
    let name = if puzzle.kind() == Kind::Hashi { "hashikake" } else { "nurikabe" };
    let mut text = format!("pzprv3\n{name}\n{}\n{}\n", puzzle.height(), puzzle.width());
    let mut block = |rows, columns, field: &dyn Fn(usize) -> String| {
        for row in 0..rows {
            text.extend((0..columns).map(|col| field(row * puzzle.width() + col) + " "));
            text.push('\n');
        }
    };
    let shading = if puzzle.kind() == Kind::Nurikabe { marks } else { &[] };
    block(puzzle.height(), puzzle.width(), &|cell| match (puzzle.grid()[cell], shading.get(cell)) {
        (Some(Clue::Any), _) => "-".into(),
        (Some(clue), _) => clue.to_string(),
        (None, Some(&Bounds::SEA)) => "#".into(),
        (None, Some(&Bounds::LAND)) => "+".into(),
        (None, _) => ".".into(),
    });
    if puzzle.kind() == Kind::Hashi {
        let mut pieces = table::no_pieces(puzzle);
        for (link, bounds) in marks.iter().enumerate() {
            let (direction, cells) = table::span(puzzle, link);
            let (piece, length) = if bounds.max == 0 { (-1, 1) } else { (bounds.min.min(2) as i8, cells.len()) };
            cells.iter().take(length).for_each(|&cell| pieces[direction][cell] = piece);
        }
        for (direction, rows, columns) in segment_blocks(puzzle) {
            block(rows, columns, &|cell| pieces[direction][cell].to_string());
        }
    }
    text
}

/// The address that opens this puzzle at puzz.link with these marks on it.
pub fn write_puzzlink_state(puzzle: &Puzzle, progress: &Position) -> String {
    let mut address = String::from("https://puzz.link/p?");
    for character in write_pzprv3(puzzle, Some(progress)).chars() {
        match character {
            ' ' => address += "%20",
            '#' => address += "%23",
            '+' => address += "%2B",
            '\n' => address.push('/'),
            _ => address.push(character),
        }
    }
    address + "/"
}
