//! Reading and writing puzzles as links and text.
//!
//! [`read`] recognises every format by itself. A [`Puzzle`] also parses from any of them that names its game, and
//! displays as its canonical link.
//!
//! ```
//! use shima_core::{Puzzle, formats};
//!
//! let puzzle: Puzzle = "https://puzz.link/p?bridges/3/1/1g1&utm_source=chat".parse()?;
//! assert_eq!(puzzle.to_string(), "hashi/3/1/1g1");
//! assert_eq!(formats::write_puzzlink(&puzzle), "https://puzz.link/p?hashi/3/1/1g1");
//! # Ok::<(), shima_core::Error>(())
//! ```

mod fields;
mod grid;
mod json_parts;
mod kanpen;
mod penpa;
mod puzzlink;
mod pzprv3;
mod share;
mod table;
mod tatham;
#[cfg(test)]
mod tests;
mod tidy;
mod words;

use std::str::FromStr;

pub use grid::write_text;
pub use puzzlink::write_puzzlink;
pub use pzprv3::{write_puzzlink_state, write_pzprv3};
pub use share::{Sketch, View, write_reading, write_share};
pub use tatham::write_tatham;

use crate::explain::RuleSet;
use crate::{Error, ErrorCode, Kind, Message, Position, Puzzle};

/// The most bytes of text that [`read`] takes, and the most that a compressed link may inflate to: 16 MiB.
pub const MAX_INPUT: usize = 16 << 20;

/// What a text held.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The clues.
    pub puzzle: Puzzle,
    /// A player's marks, if there were any.
    pub progress: Option<Position>,
    /// The board with a share link's pencil marks added to `progress`, if it had any.
    pub pencil: Option<Position>,
    /// The view that a share link points at.
    pub view: Option<View>,
    /// The board that the view showed when the link was made. Another version may reach it at another step, or never.
    pub moment: Option<Sketch>,
    /// The techniques that the view may use.
    pub rules: RuleSet,
    /// What may have been lost or misread.
    pub warnings: Vec<Message>,
}

impl Reading {
    /// A puzzle, and nothing more.
    pub fn new(puzzle: Puzzle) -> Self {
        let (progress, pencil, view, moment, rules, warnings) = Default::default();
        Self { puzzle, progress, pencil, view, moment, rules, warnings }
    }

    /// Takes these marks as the progress, unless there are none.
    fn mark(&mut self, marks: Position) {
        self.progress = (marks != Position::start(&self.puzzle)).then_some(marks);
    }
}

/// Reads a puzzle in any format. `kind` is the game to assume where the text names none.
///
/// # Errors
/// If the text is damaged, too large, or of another game or variant. If it is readable but its game is unknown, the
/// code is [`ErrorCode::Ambiguous`]: ask, and read again.
pub fn read(text: &str, kind: Option<Kind>) -> Result<Reading, Error> {
    check_length(text.len() as u64)?;
    recognise(&tidy::normalise(text), kind).map_err(|error| {
        // These characters are what is left of a binary file, or of text in another encoding.
        let garbled = error.code() != ErrorCode::Ambiguous && text.contains(['\0', char::REPLACEMENT_CHARACTER]);
        if garbled { fields::syntax(&words::NOT_UTF8, &[]) } else { error }
    })
}

/// Hands the text to the first format that it looks like.
fn recognise(text: &str, kind: Option<Kind>) -> Result<Reading, Error> {
    let trimmed = text.trim();
    if trimmed.starts_with("<?xml") {
        return Err(fields::unsupported(&words::XML, &[]));
    }
    if trimmed.starts_with("SAVEFILE:") {
        return Err(fields::unsupported(&words::TATHAM_SAVE, &[]));
    }
    if pzprv3::recognises(trimmed) {
        return pzprv3::read(text);
    }
    if let Some(reading) = read_link(&tidy::unwrap_link(trimmed), kind) {
        return reading;
    }
    if kanpen::starts_like_pencilbox(table::filled_lines(text).map(|(_, line)| line)) {
        let reading = fields::as_game(kind, &|kind| kanpen::read_pencilbox(text, kind));
        // With blank lines among its first three, it may as well be a grid that has spaces for empty cells.
        let damaged = reading.as_ref().is_err_and(|error| error.code() != ErrorCode::Ambiguous);
        if !damaged || kanpen::starts_like_pencilbox(trimmed.split('\n')) {
            return reading;
        }
    }
    grid::read(text, kind)
}

/// Reads a text, if it is one line that looks like a link or a game id.
fn read_link(line: &str, kind: Option<Kind>) -> Option<Result<Reading, Error>> {
    if line.contains('\n') {
        return None;
    }
    // Any link may follow the `#` of the app's address.
    let is_link = |text: &&str| fields::has_slash(text) || tatham::recognises(text);
    let line = share::fragment(line).filter(is_link).unwrap_or(line);
    if share::recognises(line) {
        Some(share::read(line))
    } else if penpa::recognises(line) {
        Some(penpa::read(line, kind))
    } else if tatham::recognises(line) {
        Some(tatham::read(line))
    } else {
        kanpen::read_url(line).or_else(|| fields::has_slash(line).then(|| puzzlink::read(line)))
    }
}

/// Refuses an input of this many bytes if it is over [`MAX_INPUT`], so that a large file need not be loaded.
///
/// # Errors
/// [`ErrorCode::TooLarge`], as [`read`] would give.
pub fn check_length(bytes: u64) -> Result<(), Error> {
    if bytes > MAX_INPUT as u64 {
        return Err(Error::new(ErrorCode::TooLarge, words::INPUT_TOO_LARGE.with(&[&(MAX_INPUT >> 20)])));
    }
    Ok(())
}

impl FromStr for Puzzle {
    type Err = Error;

    /// The clues of [`read`], without its progress and warnings.
    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(read(text, None)?.puzzle)
    }
}
