//! What a shell runs: the whole page, or a board in another.

use shima_board::Viewport;
use shima_core::Puzzle;
use shima_core::formats::Credit;
use shima_scene::{Palette, Scene};

use super::{Event, Message};
use crate::context::Context;
use crate::ui::Node;
use crate::{Effect, Surface, words};

pub trait Program {
    /// Takes in one event, and returns what the shell is to do about it.
    fn update(&mut self, event: Event) -> Vec<Effect>;

    fn view(&self) -> Node<Message>;

    fn document(&self) -> Document;

    /// What to draw on a canvas.
    fn picture(&self, surface: Surface) -> Scene;

    fn viewport(&self, surface: Surface) -> &Viewport;

    fn palette(&self) -> &'static Palette;

    /// Whether the last [`Event::Frame`] wants another.
    fn is_animating(&self) -> bool;
}

/// What belongs on the document, or on a board's element, rather than in the view.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Document {
    pub title: String,
    pub language: &'static str,
    pub dark: bool,
}

impl Document {
    pub(super) fn new(puzzle: &Puzzle, credit: &Credit, context: &Context) -> Self {
        Self {
            title: format!("{} · Shima", words::puzzle_name(puzzle, credit, context.language())),
            language: context.say(&words::HTML_LANG),
            dark: *context.palette() == Palette::DARK,
        }
    }
}
