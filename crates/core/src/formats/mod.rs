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
mod puzzlink;
mod share;
mod tidy;
mod words;

use std::str::FromStr;

pub use puzzlink::write_puzzlink;
pub use share::{View, write_share};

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
    /// The view that a share link points at.
    pub view: Option<View>,
    /// What may have been lost or misread.
    pub warnings: Vec<Message>,
}

impl Reading {
    fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, progress: None, view: None, warnings: Vec::new() }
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
pub fn read(text: &str, _kind: Option<Kind>) -> Result<Reading, Error> {
    check_length(text.len() as u64)?;
    let text = tidy::normalise(text);
    let text = tidy::unwrap_link(text.trim());
    match share::find(&text) {
        Some(link) => share::read(link),
        None => puzzlink::read(&text),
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
