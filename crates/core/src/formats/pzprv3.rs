//! pzprv3 files, and the state URLs that carry them.

use serde::Deserialize;

use super::fields::{self, syntax};
use super::table::{self, ACROSS, DOWN, Table};
use super::{Credit, Found, Reading, Request, words};
use crate::formats::notation;
use crate::{Bounds, Clue, Error, Position, Puzzle};

/// A line that starts with one of these ends the board.
const TRAILERS: [&str; 6] = ["info:", "history:", "__HISTORY__", "TrialData", "```", "~~~"];

pub fn is_header(line: &str) -> bool {
    line.strip_prefix("pzprv3")
        .is_some_and(|rest| rest.is_empty() || rest.strip_prefix('.').and_then(fields::whole).is_some())
}

/// Reads each file in a text, whatever stands around it.
pub fn find(text: &str, request: &Request) -> Vec<Found> {
    let (mut lines, mut found, mut above) = (table::filled_lines(text), Vec::new(), "");
    while let Some((_, line)) = lines.next().filter(|_| found.len() < request.wanted) {
        if is_header(line) {
            let reading = read(lines.clone(), above.starts_with("v:"));
            found.push(reading.map(|reading| Reading { credit: credit(lines.clone()), ..reading }));
        }
        above = line;
    }
    found
}

/// What the JSON after `info:` says of the file that these lines continue.
fn credit<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Credit {
    let own = lines.map(|(_, line)| line).take_while(|line| !is_header(line));
    let text: String = own.skip_while(|line| !line.starts_with("info:")).collect();
    let json = text.strip_prefix("info:").unwrap_or_default();
    let info = Info::deserialize(&mut serde_json::Deserializer::from_str(json)).unwrap_or_default();
    Credit::new(&info.metadata.title, &info.metadata.author)
}

#[derive(Default, Deserialize)]
struct Info {
    metadata: Metadata,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Metadata {
    title: String,
    author: String,
}

/// Reads the lines below the header. `variant` says whether a line above it declared extra rules.
fn read<'a>(mut lines: impl Iterator<Item = (usize, &'a str)> + 'a, variant: bool) -> Found {
    let is_prose = |line: &str| fields::has_word(fields::before(line.trim_start_matches(['#', '/', ' ']), ' '));
    let is_data = move |line: &str| {
        !is_prose(line) && !line.starts_with("v:") && !TRAILERS.iter().any(|start| line.starts_with(start))
    };
    let name = lines.next();
    let mut table = Table::new(name.into_iter().chain(lines.take_while(move |(_, line)| is_data(line))));
    let kind = fields::game(table.line())?;
    let mut reading = table.board(kind, "-")?;
    if variant {
        reading.warnings.push(words::VARIANT_IGNORED.into());
    }
    if !notation::of(kind).marks_cells && !table.is_finished() {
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
    let variant = text.starts_with("v:");
    let mut lines = table::filled_lines(&text).skip(variant.into());
    match lines.next() {
        Some((_, line)) if is_header(line) => read(lines, variant),
        _ => Err(syntax(words::STATE_HEADER)),
    }
}

/// The pzprv3 file that puzz.link's File menu opens, with any marks.
pub fn write_pzprv3(puzzle: &Puzzle, progress: Option<&Position>) -> String {
    let marks = progress.map_or(&[][..], Position::sites);
    let name = notation::of(puzzle.kind()).pzprv3_name;
    let mut text = format!("pzprv3\n{name}\n{}\n{}\n", puzzle.height(), puzzle.width());
    let mut block = |rows, columns, field: &dyn Fn(usize) -> String| {
        for row in 0..rows {
            text.extend((0..columns).map(|col| field(row * puzzle.width() + col) + " "));
            text.push('\n');
        }
    };
    let shading = if notation::of(puzzle.kind()).marks_cells { marks } else { &[] };
    block(puzzle.height(), puzzle.width(), &|cell| match (puzzle.grid()[cell], shading.get(cell)) {
        (Some(Clue::Any), _) => "-".into(),
        (Some(clue), _) => clue.to_string(),
        (None, Some(&Bounds::SEA)) => "#".into(),
        (None, Some(&Bounds::LAND)) => "+".into(),
        (None, _) => ".".into(),
    });
    if !notation::of(puzzle.kind()).marks_cells {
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
