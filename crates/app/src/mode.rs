//! The features that take turns with the board and the panel.

use shima_board::{Input, Key, Pane, Viewport};
use shima_core::formats::Reading;
use shima_core::{Position, Puzzle};
use shima_scene::Scene;

use crate::context::Context;
use crate::outcome::Outcome;
use crate::ui::Node;

/// A canvas of the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Board,
    /// Beside the board, when the mode has something to put there.
    Side,
}

impl Surface {
    pub const ALL: [Self; 2] = [Self::Board, Self::Side];

    /// The canvas's `data-surface`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Side => "side",
        }
    }
}

/// What the root asks of whichever mode has the board.
pub trait Mode {
    fn puzzle(&self) -> &Puzzle;

    /// The board's pane.
    fn pane(&mut self) -> &mut Pane;

    fn viewport(&self, surface: Surface) -> &Viewport;

    /// A surface's picture. What lies outside the viewport's window may be left out.
    fn scene(&self, surface: Surface, context: &Context) -> Scene;

    fn input(&mut self, surface: Surface, input: Input, context: &mut Context);

    /// Returns nothing if the mode has no use for the key.
    fn key(&mut self, key: &Key, context: &mut Context) -> Option<Outcome>;

    /// Takes in any news of its jobs.
    fn hear(&mut self, context: &mut Context) -> Option<Outcome>;

    /// Called before each drawing. Returns whether something is moving, and needs another frame.
    fn frame(&mut self, _context: &mut Context) -> bool {
        false
    }

    /// What a link must hold to lead back here.
    fn link(&self) -> Reading {
        Reading::new(self.puzzle().clone())
    }

    /// What the board shows, if that is the solver's work and can be saved or printed.
    fn exhibit(&self, _context: &Context) -> Option<Exhibit> {
        None
    }
}

pub struct Exhibit {
    /// The whole board, at rest.
    pub scene: Scene,
    /// Its marks in ink.
    pub marks: Position,
}

/// What a board in another page shows besides the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Controls(Vec<String>);

impl Controls {
    /// From names with spaces or commas between them. An unknown name does nothing.
    pub fn new(names: &str) -> Self {
        Self(names.split([' ', ',', '\n', '\t']).map(str::to_ascii_lowercase).collect())
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|own| own == name)
    }
}

/// The parts of the page that a mode fills.
pub struct Parts<M> {
    /// The words in the page's one `role="status"` element.
    pub status: String,
    /// The buttons that lead on, as through the parts of a reason. They stand above the status, whose length varies.
    pub stepper: Option<Node<M>>,
    /// What the panel holds below the status.
    pub panel: Node<M>,
    /// The few controls that sit under the board, always in reach.
    pub tools: Node<M>,
    /// What stands beside the board. It may hold the canvas of [`Surface::Side`].
    pub side: Option<Node<M>>,
    /// How to use the board from the keyboard, for a screen reader.
    pub instructions: String,
}

impl<M: 'static> Parts<M> {
    pub fn map<N: 'static>(self, wrap: fn(M) -> N) -> Parts<N> {
        let Self { status, stepper, panel, tools, side, instructions } = self;
        Parts {
            status,
            stepper: stepper.map(|stepper| stepper.map(wrap)),
            panel: panel.map(wrap),
            tools: tools.map(wrap),
            side: side.map(|side| side.map(wrap)),
            instructions,
        }
    }
}
