//! PencilBox text, and the Kanpen URLs that carry it.

use super::fields::{self, before, excerpt, unsupported};
use super::table::{self, ACROSS, DOWN, Table};
use super::{Reading, puzzlink, words};
use crate::{Error, Kind};

/// Whether these lines start with two numbers and then a row of several fields.
pub fn starts_like_pencilbox<'a>(mut lines: impl Iterator<Item = &'a str>) -> bool {
    let mut line = || lines.next().unwrap_or_default().trim();
    fields::whole(line()).is_some() && fields::whole(line()).is_some() && line().contains(' ')
}

pub fn read_pencilbox(text: &str, kind: Kind) -> Result<Reading, Error> {
    let mut table = Table::new(table::filled_lines(text));
    let mut reading = table.board(kind, if kind == Kind::Hashi { "9" } else { "?" })?;
    if kind == Kind::Hashi && !table.is_finished() {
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

/// Reads a line, if it is a Kanpen URL.
pub fn read_url(line: &str) -> Option<Result<Reading, Error>> {
    let problem = line.split_once(".html?problem=");
    let (path, value) = problem.or_else(|| line.split_once(".html?pzpr="))?;
    let kind = match fields::page(path) {
        "nurikabe" => Kind::Nurikabe,
        "hashi" => Kind::Hashi,
        other => return Some(Err(unsupported(&words::OTHER_GAME, &[&excerpt(other)]))),
    };
    let value = before(value, '&');
    Some(if problem.is_some() {
        read_pencilbox(&fields::unescape(value).replace('/', "\n").replace('_', " "), kind)
    } else {
        let path = puzzlink::clean_path(value);
        puzzlink::read_fields(kind, path.strip_prefix('/').unwrap_or(&path))
    })
}
