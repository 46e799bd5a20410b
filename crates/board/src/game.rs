//! What differs between the games. Each part of [`Game`] is a file of the same name in `hashi/` and `nurikabe/`.

use shima_core::{Bounds, Cell, Kind, Language, Phrase, Position, Puzzle};
use shima_scene::Board;

use crate::hand::{Command, Drag, Hand};
use crate::hashi::Hashi;
use crate::marks::{Mark, Marks};
use crate::nurikabe::Nurikabe;
use crate::study::Study;
use crate::{Look, PlayBoard, Pointer, RuleCard};

/// A game as it is played by hand.
pub trait Game: Marking + Gestures + Keys + Speech + Drawing + Guide {}

impl Game for Hashi {}
impl Game for Nurikabe {}

pub fn of(kind: Kind) -> &'static dyn Game {
    match kind {
        Kind::Hashi => &Hashi,
        Kind::Nurikabe => &Nurikabe,
    }
}

/// The marks that a gesture or a key asks for, or why it can make none.
pub type Intent = Result<Vec<(usize, Mark)>, Phrase>;

/// What marks there are, and what they mean.
pub trait Marking {
    fn slots(&self, puzzle: &Puzzle) -> usize;

    /// Whether a player could make this mark in this slot.
    fn fits(&self, puzzle: &Puzzle, slot: usize, mark: Mark) -> bool;

    /// What a mark says of its site.
    fn meaning(&self, mark: Mark) -> Bounds;

    /// The mark that says the most of these bounds.
    fn mark_of(&self, bounds: Bounds) -> Mark;

    /// The slots that must be erased before this one can change.
    fn locks(&self, puzzle: &Puzzle, slot: usize) -> Vec<usize>;

    /// Fills in what can be seen in the study's marks.
    fn study(&self, puzzle: &Puzzle, study: &mut Study);
}

/// Playing with a mouse, finger or pen.
pub trait Gestures {
    /// Whether a press begins a drag. If not, it taps or pans.
    fn claims(&self, puzzle: &Puzzle, pointer: Pointer, is_zoomed: bool) -> bool;

    /// Takes a drag on to the pointer.
    fn follow(&self, puzzle: &Puzzle, marks: &Marks, drag: &mut Drag, pointer: Pointer);

    fn release(&self, puzzle: &Puzzle, marks: &Marks, drag: Drag) -> Intent;

    /// Whether a tap that follows another at the same place builds on it, so that the two are no call to zoom.
    fn builds_on_tap(&self, drag: &Drag) -> bool;
}

/// Playing from the keyboard.
pub trait Keys {
    /// The nearest cell that the cursor can rest on.
    fn nearest_stop(&self, puzzle: &Puzzle, cell: Cell) -> Option<Cell>;

    /// Carries out a command at a stop, and moves the hand's cursor if it leads to another.
    fn press(&self, puzzle: &Puzzle, marks: &Marks, hand: &mut Hand, stop: Cell, command: Command) -> Intent;
}

/// What a screen reader says.
pub trait Speech {
    /// What is at a stop, in sentences.
    fn describe(&self, board: &PlayBoard, stop: Cell, language: Language) -> Vec<String>;
}

/// What the game adds to the picture.
pub trait Drawing {
    fn decorate<'a>(&self, board: &PlayBoard, look: &Look, picture: Board<'a>) -> Board<'a>;

    /// Whether a cell of a solution is part of an island.
    fn is_land(&self, puzzle: &Puzzle, solution: &Position, cell: Cell) -> bool;
}

/// What a newcomer is told.
pub trait Guide {
    fn name(&self) -> Phrase;

    fn rules(&self) -> [RuleCard; 3];

    /// The pen for the answer's marks, and the pen for notes.
    fn pens(&self) -> [Pen; 2];

    /// How to play with a pointer.
    fn pointing(&self) -> Phrase;

    /// Keys, separated by spaces, and what they do.
    fn shortcuts(&self) -> Vec<(&'static str, Phrase)>;
}

pub struct Pen {
    pub name: Phrase,
    /// An SVG path, 24 units square.
    pub icon: &'static str,
    /// What to do with it: with a mouse, and with a finger.
    pub prompts: [Phrase; 2],
}
