//! PencilBox text, and the Kanpen URLs that carry it.

use super::fields::{self, before, excerpt, unsupported};
use super::table::{self, ACROSS, DOWN, Table};
use super::{Reading, puzzlink, words};
use crate::formats::notation;
use crate::{Error, Kind};

/// Reads trimmed lines, each with its number.
pub fn read_pencilbox<'a>(lines: impl Iterator<Item = (usize, &'a str)> + 'a, kind: Kind) -> Result<Reading, Error> {
    let mut table = Table::new(lines);
    let mut reading = table.board(kind, notation::of(kind).pencilbox_any)?;
    if !notation::of(kind).marks_cells && !table.is_finished() {
        let puzzle = &reading.puzzle;
        let mut pieces = table::no_pieces(puzzle);
        table.block(puzzle.height(), puzzle.width(), &mut |cell, field| {
            let Some(code) = fields::whole(field) else { return Ok(false) };
            if puzzle.clue(cell).is_none() {
                let index = cell.row * puzzle.width() + cell.col;
                (pieces[ACROSS][index], pieces[DOWN][index]) = ((code / 4).min(3) as i8, (code % 4) as i8);
            }
            Ok(true)
        })?;
        table::join_pieces(&mut reading, pieces, 1);
    }
    table.finish()?;
    Ok(reading)
}

pub fn recognises(line: &str) -> bool {
    line.contains(".html?problem=") || line.contains(".html?pzpr=")
}

pub fn read_url(line: &str) -> Result<Reading, Error> {
    let problem = line.split_once(".html?problem=");
    let (path, value) = problem.or_else(|| line.split_once(".html?pzpr=")).unwrap_or_default();
    let kind = match fields::page(path) {
        "nurikabe" => Kind::Nurikabe,
        "hashi" => Kind::Hashi,
        other => return Err(unsupported(words::OtherGame { game: excerpt(other) })),
    };
    let value = before(value, '&');
    if problem.is_some() {
        let text = fields::unescape(value).replace('/', "\n").replace('_', " ");
        read_pencilbox(table::filled_lines(&text), kind)
    } else {
        let path = puzzlink::clean_path(value);
        puzzlink::read_fields(kind, path.strip_prefix('/').unwrap_or(&path))
    }
}
