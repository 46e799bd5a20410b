//! What a board hears from the browser.

use shima_scene::Point;

/// Something that happened on a canvas. Points are CSS pixels from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Contact(Contact),
    /// The wheel turned over a point, by this many pixels down.
    Wheel(Point, f32),
    /// The canvas has this width and height.
    Resize(f32, f32),
}

/// A key press that no form control has a use for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Key {
    /// As `KeyboardEvent.key`, with letters in lower case: `z`, `ArrowUp`, `Enter`, or a space.
    pub name: String,
    pub shift: bool,
    /// Control, or Command on a Mac.
    pub command: bool,
}

/// A unit step, as columns right and rows down.
pub type Direction = (isize, isize);

impl Key {
    /// Where the key points, if it is an arrow.
    pub fn direction(&self) -> Option<Direction> {
        match self.name.as_str() {
            "ArrowUp" => Some((0, -1)),
            "ArrowDown" => Some((0, 1)),
            "ArrowLeft" => Some((-1, 0)),
            "ArrowRight" => Some((1, 0)),
            _ => None,
        }
    }
}

/// One report of a mouse, finger or pen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Contact {
    pub id: i32,
    pub motion: Motion,
    pub at: Point,
    pub button: Button,
    pub touch: bool,
    /// Whether it is a finger that came down somewhere else on the page. It can only join in a pinch.
    pub stray: bool,
    /// Whether no other finger was down when it came.
    pub alone: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Motion {
    #[default]
    Down,
    Move,
    Up,
    /// The browser took the pointer away, or it left the canvas with no button held.
    Gone,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Button {
    #[default]
    Primary,
    /// The right button, or the left with Control.
    Secondary,
    /// The middle button, or the left with Shift. It always pans.
    Middle,
}
