//! What the player is in the middle of doing.

use shima_core::Cell;
use shima_scene::Point;

use crate::{Direction, Mark};

#[derive(Default)]
pub struct Hand {
    /// Whether the pen makes dots or crosses, rather than sea or bridges.
    pub noting: bool,
    /// Whether a drag moves a board that is zoomed in, so that only taps mark.
    pub panning: bool,
    /// Where the player is working.
    pub cursor: Option<Cell>,
    pub(crate) drag: Option<Drag>,
    /// Where the mouse is, or the finger last was.
    pub(crate) hover: Option<Point>,
    /// Whether the keyboard is in use, so that the cursor shows.
    pub(crate) typing: bool,
    /// Set when the next arrow key makes a mark: a note if true.
    pub(crate) aiming: Option<bool>,
    /// Whether the last gesture made a move, and nothing has been done since.
    pub(crate) has_marked: bool,
}

/// A press and what has followed. It shows its marks as it goes, and becomes one move when it ends.
pub struct Drag {
    pub start: Point,
    pub last: Point,
    /// Whether it makes notes.
    pub noting: bool,
    pub marks: Vec<(usize, Mark)>,
    /// Whether it has ever been more than a tap.
    pub travelled: bool,
    /// What its first slot held, and what it writes.
    pub brush: Option<(Mark, Mark)>,
}

/// What a key asks for at the cursor.
#[derive(Clone, Copy)]
pub enum Command {
    Go(Direction),
    /// An arrow with Shift.
    Draw(Direction),
    Mark {
        noting: bool,
    },
    Clear,
    Lock,
}

impl Hand {
    /// The marks of the drag so far.
    pub(crate) fn pending(&self) -> &[(usize, Mark)] {
        self.drag.as_ref().map_or(&[], |drag| &drag.marks)
    }
}
