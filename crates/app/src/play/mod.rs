//! Playing a puzzle.

use shima_core::{Kind, Position, Puzzle};
use shima_scene::{Board, Scene};

use crate::mode::Mode;
use crate::ui::{Node, el};
use crate::{App, Surface, Viewport};

/// Where a game comes from.
pub enum Source {
    /// The last game played, of one kind or of any; else the puzzle that Shima starts with.
    Latest(Option<Kind>),
    /// The last game of this puzzle, or a new one.
    Puzzle(Puzzle),
    /// The game with this id, if it is still there.
    Saved(Puzzle, String),
    /// Someone's marks, which become a game of their own.
    Marks(Puzzle, Position),
}

pub struct Play {
    puzzle: Puzzle,
    position: Position,
    id: String,
}

impl Default for Play {
    fn default() -> Self {
        let puzzle = Puzzle::new(Kind::Hashi, 1, 1, []).expect("one empty cell is a board");
        Self { position: Position::start(&puzzle), puzzle, id: String::new() }
    }
}

impl Play {
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The player's marks.
    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn is_open(&self) -> bool {
        !self.id.is_empty()
    }
}

impl App {
    pub(crate) fn load_game(&mut self, source: Source) {
        let (puzzle, marks) = match source {
            Source::Latest(_) => (self.play.puzzle.clone(), None),
            Source::Puzzle(puzzle) | Source::Saved(puzzle, _) => (puzzle, None),
            Source::Marks(puzzle, marks) => (puzzle, Some(marks)),
        };
        let position = marks.unwrap_or_else(|| Position::start(&puzzle));
        self.play = Play { puzzle, position, id: self.host.random().to_string() };
    }
}

pub fn hint(app: &mut App) {
    app.adopt_puzzle();
}

pub struct Playing;

impl Mode for Playing {
    fn status(&self, _app: &App) -> String {
        String::new()
    }

    fn panel(&self, _app: &App) -> Node {
        el("div")
    }

    fn scene(&self, app: &App, _surface: Surface, viewport: &Viewport) -> Scene {
        Board::new(&app.play.puzzle, &app.play.position).window(viewport.window(), viewport.scale()).scene()
    }
}
