//! An answer to a puzzle: what `solve` prints as JSON, a link or a file with progress, or a grid.

use std::cell::Cell as Counter;

use serde::Deserialize;

use super::fields::syntax;
use super::{MAX_INPUT, Reading, Request, check_length, grid, janko, message, pzprv3, read, tidy};
use crate::words::check as words;
use crate::{Bounds, Cell, Error, Fact, Kind, Place, Position, Puzzle};

/// The line that `solve` prints, or one of its solutions.
#[derive(Deserialize)]
struct Json {
    link: Option<String>,
    solutions: Option<Vec<Json>>,
    bridges: Option<Vec<Bridge>>,
    shaded: Option<Vec<Cell>>,
}

#[derive(Deserialize)]
struct Bridge {
    from: Cell,
    to: Cell,
    count: u8,
}

/// Reads an answer to `puzzle`, or to the puzzle that the text names. The answer is the reading's progress.
///
/// A solution in JSON and a Nurikabe grid are finished answers, so what they leave unmarked is land, or has no bridge. A
/// grid may leave out the clues. A link or a file gives just the marks that it holds.
///
/// ```
/// use shima_core::{Puzzle, check, formats};
///
/// let puzzle: Puzzle = "nurikabe/3/1/1g1".parse()?;
/// for text in [r#"{"shaded": [[0, 1]]}"#, "1 # 1"] {
///     let marks = formats::read_answer(text, Some(&puzzle))?.progress.unwrap();
///     assert_eq!(check::judge(&puzzle, &marks).status, check::Status::Solved);
/// }
/// # Ok::<(), shima_core::Error>(())
/// ```
///
/// # Errors
/// As for [`read`], and if the answer is to another puzzle, or marks a place that the puzzle lacks.
pub fn read_answer(text: &str, puzzle: Option<&Puzzle>) -> Result<Reading, Error> {
    read_answer_of(text, puzzle.map(Puzzle::kind), puzzle)
}

/// Reads an answer that is still to get its clues, for a [`Design`](crate::generate::Design). `kind` is the game, and
/// `board` the board, where the text does not name them.
///
/// # Errors
/// As for [`read_answer`].
pub fn read_painting(text: &str, kind: Option<Kind>, board: Option<&Puzzle>) -> Result<Reading, Error> {
    read_answer_of(text, kind, None).or_else(|error| board.map_or(Err(error), |board| read_answer(text, Some(board))))
}

fn read_answer_of(text: &str, kind: Option<Kind>, puzzle: Option<&Puzzle>) -> Result<Reading, Error> {
    check_length(text.len() as u64)?;
    let text = text.trim_start_matches('\u{feff}');
    if text.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with(['"', '}'])) {
        return read_json(text, puzzle);
    }
    let mut reading = read(text, kind)?;
    let is_finished = reading.puzzle.kind() == Kind::Nurikabe && is_grid(text, kind);
    let (own, puzzle) = (&reading.puzzle, puzzle.unwrap_or(&reading.puzzle).clone());
    let is_sketch = is_finished
        && (own.kind(), own.width(), own.height()) == (puzzle.kind(), puzzle.width(), puzzle.height())
        && own.clues().all(|(cell, clue)| puzzle.clue(cell) == Some(clue));
    if *own != puzzle && !is_sketch {
        return Err(syntax(words::OTHER_PUZZLE));
    }
    let marks = reading.progress.take().unwrap_or_else(|| Position::start(own));
    let drawn = || Position::from_values(marks.sites().iter().map(|bounds| bounds.min));
    Ok(Reading { progress: Some(if is_finished { drawn() } else { marks }), puzzle, ..reading })
}

/// Whether [`read`] takes a text for a grid.
fn is_grid(text: &str, chosen: Option<Kind>) -> bool {
    let (text, request) = (tidy::normalise(text), Request { chosen, wanted: 1, inflatable: Counter::new(MAX_INPUT) });
    let formats = [pzprv3::find, janko::find, message::find, grid::find];
    formats.iter().position(|format| !format(&text, &request).is_empty()) == Some(formats.len() - 1)
}

fn read_json(text: &str, puzzle: Option<&Puzzle>) -> Result<Reading, Error> {
    let mut json: Json = serde_json::from_str(text).map_err(|_| syntax(words::NO_ANSWER))?;
    let named: Option<Puzzle> = json.link.as_deref().map(str::parse).transpose()?;
    let puzzle = match (puzzle, named) {
        (Some(puzzle), Some(named)) if *puzzle != named => return Err(syntax(words::OTHER_PUZZLE)),
        (puzzle, named) => named.or(puzzle.cloned()).ok_or_else(|| syntax(words::NO_PUZZLE))?,
    };
    let marks: Vec<(Place, u8)> = match json.solutions.take().and_then(|all| all.into_iter().next()).unwrap_or(json) {
        Json { bridges: Some(all), .. } => all.iter().map(|own| (Place::Link(own.from, own.to), own.count)).collect(),
        Json { shaded: Some(all), .. } => all.iter().map(|&cell| (Place::Cell(cell), 1)).collect(),
        _ => return Err(syntax(words::NO_ANSWER)),
    };
    let mut answer = Position::from_values(Position::start(&puzzle).sites().iter().map(|_| 0));
    for (place, value) in marks {
        let pair = |cell: Cell| format!("[{}, {}]", cell.row, cell.col);
        let site = puzzle.site(place).ok_or_else(|| match place {
            Place::Cell(cell) => syntax(words::NoCell { cell: pair(cell) }),
            Place::Link(from, to) => syntax(words::NoLink { from: pair(from), to: pair(to) }),
        })?;
        // A bridge that is listed twice is two bridges, but a cell is only ever shaded once.
        let total = if let Place::Link(..) = place { value.saturating_add(answer.sites()[site].min) } else { value };
        if total > Bounds::OPEN.max {
            return Err(syntax(words::TOO_MANY_BRIDGES));
        }
        answer.set(Fact { site, bounds: Bounds::exactly(total) });
    }
    Ok(Reading { progress: Some(answer), ..Reading::new(puzzle) })
}
