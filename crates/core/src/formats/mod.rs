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

mod answer;
mod applet;
mod credit;
mod fields;
mod grid;
mod janko;
mod kanpen;
mod link;
mod message;
mod notation;
mod penpa;
mod puzzlink;
mod pzprv3;
mod share;
mod table;
mod tatham;
#[cfg(test)]
mod tests;
mod tidy;

use std::cell::Cell;
use std::str::FromStr;

pub use answer::{read_answer, read_painting};
pub use credit::Credit;
pub use grid::write_text;
pub use puzzlink::write_puzzlink;
pub use pzprv3::{write_puzzlink_state, write_pzprv3};
pub use share::{Sketch, View, read_share, write_reading, write_share};
pub use tatham::write_tatham;

use crate::explain::RuleSet;
use crate::solve::Switches;
use crate::words::formats as words;
use crate::{Error, ErrorCode, Kind, Message, Position, Puzzle};

/// The most bytes of text that [`read`] takes, and the most that a compressed link may inflate to: 16 MiB.
pub const MAX_INPUT: usize = 16 << 20;

/// The most puzzles that [`read_all`] takes from one text.
pub const MAX_PUZZLES: usize = 500;

/// A format gives the puzzles that it finds in a text, or none if the text is not of its kind.
type Format = fn(&str, &Request) -> Vec<Found>;

/// The formats, in the order in which they are asked. Links have a table of their own, in `link`.
const FORMATS: [Format; 6] = [unreadable, pzprv3::find, janko::find, message::find, grid::find, link::find_alone];

/// One puzzle of a text, or why it cannot be read.
type Found = Result<Reading, Error>;

/// What the formats need to know besides the text.
struct Request {
    /// The game to assume where the text names none.
    chosen: Option<Kind>,
    /// How many puzzles are wanted.
    wanted: usize,
    /// The bytes that the text's compressed links may still inflate to, all together.
    inflatable: Cell<usize>,
}

/// What a text held.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The clues.
    pub puzzle: Puzzle,
    /// The title and the author, where the text has them.
    pub credit: Credit,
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
    /// The parts of the search that the view has on.
    pub switches: Switches,
    /// What may have been lost or misread.
    pub warnings: Vec<Message>,
}

impl Reading {
    /// A puzzle, and nothing more.
    pub fn new(puzzle: Puzzle) -> Self {
        let (credit, progress, pencil, view, moment, rules, switches, warnings) = Default::default();
        Self { puzzle, credit, progress, pencil, view, moment, rules, switches, warnings }
    }

    /// Takes these marks as the progress, unless there are none.
    fn mark(&mut self, marks: Position) {
        self.progress = (marks != Position::start(&self.puzzle)).then_some(marks);
    }
}

/// Reads a puzzle in any format. `kind` is the game to assume where the text names none.
///
/// Of several puzzles it gives the first, with a warning; [`read_all`] gives them all.
///
/// # Errors
/// If the text is damaged, too large, or of another game or variant. If it is readable but its game is unknown, the
/// code is [`ErrorCode::Ambiguous`]: ask, and read again.
pub fn read(text: &str, kind: Option<Kind>) -> Result<Reading, Error> {
    let mut found = find(text, kind, 2);
    let several = found.len() > 1;
    let mut reading = found.swap_remove(0)?;
    reading.warnings.extend(several.then(|| words::SEVERAL.into()));
    Ok(reading)
}

/// Every puzzle of a text, each as [`read`] would give it alone. There is always at least one item.
///
/// If the text goes on after [`MAX_PUZZLES`] items, one more says so, with the code [`ErrorCode::TooLarge`].
///
/// ```
/// let found = shima_core::formats::read_all("Easy: hashi/3/1/1g1, and harder: hashi/3/1/2g2.", None);
/// let links: Vec<_> = found.iter().flatten().map(|reading| reading.puzzle.to_string()).collect();
/// assert_eq!(links, ["hashi/3/1/1g1", "hashi/3/1/2g2"]);
/// ```
pub fn read_all(text: &str, kind: Option<Kind>) -> Vec<Result<Reading, Error>> {
    let mut found = find(text, kind, MAX_PUZZLES + 1);
    if let Some(excess) = found.get_mut(MAX_PUZZLES) {
        *excess = Err(too_many_puzzles());
    }
    found
}

fn too_many_puzzles() -> Error {
    fields::too_large(words::TooManyPuzzles { limit: MAX_PUZZLES })
}

/// What the first format that knows the text finds in it: from one item up to `wanted`.
fn find(text: &str, chosen: Option<Kind>, wanted: usize) -> Vec<Found> {
    if let Err(error) = check_length(text.len() as u64) {
        return vec![Err(error)];
    }
    let (text, request) = (tidy::normalise(text), Request { chosen, wanted, inflatable: Cell::new(MAX_INPUT) });
    let found = FORMATS.iter().map(|format| format(&text, &request)).find(|found| !found.is_empty());
    let mut found = found.unwrap_or_else(|| vec![Err(fields::syntax(words::NO_GRID))]);
    found.truncate(wanted);
    // These characters are what is left of a binary file, or of text in another encoding.
    if !found.iter().any(is_readable) && text.contains(['\0', char::REPLACEMENT_CHARACTER]) {
        return vec![Err(fields::syntax(words::NOT_UTF8))];
    }
    found
}

/// Whether a puzzle was read, or will be once its game is chosen.
fn is_readable(found: &Found) -> bool {
    found.as_ref().err().is_none_or(|error| error.code() == ErrorCode::Ambiguous)
}

/// Files that are recognised only to say what to do instead.
fn unreadable(text: &str, _: &Request) -> Vec<Found> {
    let files = [("<?xml", words::XML), ("SAVEFILE:", words::TATHAM_SAVE)].into_iter();
    let known = files.filter(|(start, _)| text.trim_start().starts_with(start));
    known.map(|(_, advice)| Err(fields::unsupported(advice))).collect()
}

/// Refuses an input of this many bytes if it is over [`MAX_INPUT`], so that a large file need not be loaded.
///
/// # Errors
/// [`ErrorCode::TooLarge`], as [`read`] would give.
pub fn check_length(bytes: u64) -> Result<(), Error> {
    if bytes > MAX_INPUT as u64 {
        return Err(fields::too_large(words::InputTooLarge { limit: MAX_INPUT >> 20 }));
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
