//! Playing a puzzle: gestures become moves, moves go into the history, and the history is saved.

mod clock;
mod game;
mod help;
mod history;
mod input;
mod marks;
mod picture;
mod rules;
mod saves;
mod study;
#[cfg(test)]
mod tests;
mod view;

use game::Game;
pub use help::hint;
use history::{History, Move};
pub use rules::in_words as rules_in_words;
pub use saves::Source;
use shima_core::{Kind, Phrase, Position, Puzzle};
use shima_scene::Scene;
use study::Study;

use crate::mode::Mode;
use crate::surface::Pointer;
use crate::ui::Node;
use crate::words::play as words;
use crate::{App, Key, Surface, Viewport};

pub struct Play {
    game: Game,
    /// The game's marks, with those of a drag that has not ended.
    study: Study,
    /// The position before the last change, and when that was.
    change: (Position, f64),
    input: input::Input,
    help: help::Help,
    clock: clock::Clock,
    /// A remark for the status line, until the next move.
    notice: Option<&'static Phrase>,
    shelf: saves::Shelf,
    rules: rules::Rules,
}

impl Default for Play {
    fn default() -> Self {
        Self::new(Game::new(String::new(), saves::starter(Kind::Hashi)))
    }
}

impl Play {
    fn new(game: Game) -> Self {
        let study = Study::new(&game.puzzle, game.history.marks().clone());
        let (input, help, clock, shelf, rules) = Default::default();
        let change = (study.position.clone(), f64::NEG_INFINITY);
        Self { game, study, change, input, help, clock, notice: None, shelf, rules }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.game.puzzle
    }

    /// The player's marks.
    pub fn position(&self) -> &Position {
        &self.study.position
    }

    pub fn id(&self) -> &str {
        &self.game.id
    }

    pub fn is_open(&self) -> bool {
        !self.game.id.is_empty()
    }

    /// Puts a remark in the status line, until the next move.
    pub fn remark(&mut self, notice: &'static Phrase) {
        self.notice = Some(notice);
    }
}

impl App {
    fn make_move(&mut self, made: Move) {
        self.change_history(|history| history.make(made));
    }

    fn undo_move(&mut self) {
        self.change_history(History::undo);
    }

    fn redo_move(&mut self) {
        self.change_history(History::redo);
    }

    /// The one way that a game changes. `change` returns whether it did.
    fn change_history(&mut self, change: impl FnOnce(&mut History) -> bool) {
        self.play.input.end_drag();
        let changed = change(&mut self.play.game.history);
        self.show_marks();
        if changed {
            self.play.notice = None;
            self.end_help();
            self.save_game();
        }
    }

    /// Brings the board up to date with the history and the drag.
    fn show_marks(&mut self) {
        let play = &mut self.play;
        let mut marks = play.game.history.marks().clone();
        play.input.pending().iter().for_each(|&(slot, mark)| marks.0[slot] = mark);
        if marks != play.study.marks {
            let before = std::mem::replace(&mut play.study, Study::new(&play.game.puzzle, marks));
            play.change = (before.position, self.now);
        }
    }

    /// Whether the game is won. A drag that passes through the solution does not count until it ends.
    fn is_won(&self) -> bool {
        self.play.study.solved && self.play.input.pending().is_empty() && !self.play.game.history.is_empty()
    }
}

pub struct Playing;

impl Mode for Playing {
    fn leave(&self, app: &mut App) {
        app.end_help();
        app.play.notice = None;
    }

    fn status(&self, app: &App) -> String {
        view::status(app)
    }

    fn panel(&self, app: &App) -> Node {
        view::panel(app)
    }

    fn tools(&self, app: &App) -> Option<Node> {
        Some(view::tools(app))
    }

    fn instructions(&self, app: &App) -> String {
        rules::spoken_keys(app)
    }

    fn scene(&self, app: &App, _surface: Surface, viewport: &Viewport) -> Scene {
        picture::scene(app, viewport)
    }

    fn pointer(&self, app: &mut App, _surface: Surface, pointer: Pointer) -> bool {
        input::pointer(app, pointer)
    }

    fn key(&self, app: &mut App, key: &Key) -> bool {
        input::key(app, key)
    }

    fn frame(&self, app: &mut App) -> bool {
        picture::is_moving(app)
    }
}
