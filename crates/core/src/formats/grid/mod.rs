//! Plain grids, as people type them, spreadsheets save them and programs hold them.
//!
//! | step | file |
//! |---|---|
//! | each line is a row, a remark or a blank; rows in brackets become lines | `line`, `literal`, `tokens` |
//! | a line that could be either is judged by the rows beside it | `neighbours` |
//! | the lines divide into one block for each puzzle | `blocks`, `header` |
//! | a block's rows divide into fields | `layout`, `labels` |
//! | the fields become clues | `board`, unless `clue_list` objects |

mod blocks;
mod board;
mod clue_list;
mod header;
mod labels;
mod layout;
mod line;
mod literal;
mod neighbours;
mod tokens;

use super::fields::{self, syntax};
use super::{Credit, Found, Request, is_readable, kanpen, too_many_puzzles, words};
use crate::{Kind, MAX_SIDE, Puzzle};
use blocks::Block;
use header::Header;
use line::{Class, Line};

pub fn find(text: &str, request: &Request) -> Vec<Found> {
    // They are taken before their dots and dashes are made plain.
    let credits: Vec<(usize, &str)> = (1..).zip(text.lines()).filter(|(_, line)| Credit::is_line(line)).collect();
    let text = line::plain_marks(text);
    let (mut lines, is_whole) = line::collect(literal::lines(&text));
    neighbours::settle(&mut lines);
    let chosen = request.chosen.or_else(|| line::game_named(&lines));
    let read = |block: Block| {
        let mut reading = fields::as_game(block.game.or(chosen), &|kind| read_block(block.lines, kind))?;
        let original = |title: &Line| Some(credits[credits.binary_search_by_key(&title.number, |it| it.0).ok()?].1);
        reading.credit = Credit::of_lines(block.titles.iter().filter_map(original));
        reading.warnings.extend(block.joined_at.map(|line| words::RowsJoined { line }.into()));
        if reading.puzzle.width() != reading.puzzle.height() {
            reading
                .warnings
                .extend(neighbours::doubtful_title(&lines, block.lines).map(|line| words::TitleOrRow { line }.into()));
        }
        Ok(reading)
    };
    let mut found: Vec<Found> = blocks::split(&lines).into_iter().take(request.wanted).map(read).collect();
    if !is_whole && found.iter().any(is_readable) {
        found.push(Err(too_many_puzzles()));
    }
    found
}

/// Lines that another format knows to be the rows of one grid.
pub struct Rows<'a>(Vec<Line<'a>>);

impl<'a> Rows<'a> {
    pub fn new(rows: impl Iterator<Item = (usize, &'a str)>) -> Self {
        Self(rows.take(MAX_SIDE + 1).map(|(number, text)| Line::new(number, text, Class::Row)).collect())
    }

    pub fn read(&self, kind: Kind) -> Found {
        board::read(layout::divide(&self.0, kind), kind)
    }
}

fn read_block(lines: &[Line], kind: Kind) -> Found {
    if let Some(cut) = lines.iter().find(|line| line.class == Class::Cut) {
        return Err(syntax(words::ListCut { line: cut.number }));
    }
    if let Some(reading) = read_pencilbox(lines, kind) {
        return Ok(reading);
    }
    let fit = header::fit(lines, kind).filter(|fit| line::rows(&lines[fit.end..]).next().is_none());
    let objection = clue_list::objection(lines, kind, fit.is_some())?;
    let mut reading = match fit {
        Some(fit) => board::read(fit.sheet, kind),
        None if line::rows(lines).count() > MAX_SIDE + 1 => {
            Err(fields::too_large(words::TooManyRows { limit: MAX_SIDE }))
        }
        None => read_rows(lines, kind).or_else(|error| read_under_misfit(lines, kind).unwrap_or(Err(error))),
    }?;
    reading.warnings.extend(objection);
    Ok(reading)
}

fn read_rows(lines: &[Line], kind: Kind) -> Found {
    board::read(labels::strip(layout::divide(lines, kind)), kind)
}

/// PencilBox text is a grid under its height and its width, with marks of its own and perhaps a block of bridges.
fn read_pencilbox(lines: &[Line], kind: Kind) -> Option<super::Reading> {
    let header = Header::candidates(lines).into_iter().find(|header| header.lines == 2)?;
    let is_header = header.sides[1] > 1 && (header.is_flush || line::rows(&lines[header.end..]).any(Line::has_mark));
    kanpen::read_pencilbox(line::rows(lines).map(|line| (line.number, line.text.trim())), kind)
        .ok()
        .filter(|_| is_header)
}

/// If the first lines look like a header and the rest is a grid that they do not fit, it is they that are at fault.
fn read_under_misfit(lines: &[Line], kind: Kind) -> Option<Found> {
    let header = Header::candidates(lines).into_iter().next()?;
    let sheet = layout::divide(&lines[header.end..], kind);
    let (width, height, line) = (sheet.width(), sheet.rows.len(), lines[header.end - 1].number);
    if sheet.spaces_are_cells || height == 0 {
        return None;
    }
    let last = &lines[header.end - 1];
    if line::rows(&lines[header.end..]).any(|row| row.shape() == last.shape()) {
        return None;
    }
    // A short number that is no side of the board is taken for the puzzle's own.
    let is_serial = header.is_one_number && header.sides[0] != width && 2 * last.text.trim().len() < width;
    Some(board::read(sheet, kind).and_then(|mut reading| {
        if header.lines == 2 && header.sides.iter().any(|&side| side > MAX_SIDE) {
            Puzzle::check_size(header.sides[1], header.sides[0])?;
        }
        reading.warnings.push(words::NumberLeftOut { line }.into());
        if is_serial { Ok(reading) } else { Err(syntax(words::HeaderMisfit { line, width, height })) }
    }))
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
