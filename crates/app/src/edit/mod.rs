//! The editor: a draft, and what the worker knows of its solutions.

mod answer;
mod clues;
mod draft;
mod findings;
mod input;
mod picture;
mod shelf;
#[cfg(test)]
mod tests;
mod view;

use shima_core::draft::Assessment;
use shima_core::formats::View;
use shima_core::{Cell, Kind, Puzzle};
use shima_scene::Scene;

use self::answer::Answer;
use self::draft::Draft;
use self::shelf::{Shelf, Slot};
use crate::mode::Mode;
use crate::surface::Pointer;
use crate::ui::Node;
use crate::words::edit as words;
use crate::{App, Key, Surface, Viewport};

/// What the board shows of a draft with one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum OneView {
    Solution,
    Order,
    Clues,
}

pub struct Editor {
    draft: Draft,
    slot: Slot,
    shelf: Shelf,
    answer: Answer,
    input: input::Input,
    cursor: Cell,
    /// Whether a pointer has chosen a cell yet. Until then, a tap on the cursor's cell only chooses it.
    chosen: bool,
    one_view: OneView,
    /// Of several solutions, the one on show. With none, the board shows what is forced.
    flipped_to: Option<usize>,
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            draft: Draft::new(Puzzle::new(Kind::Hashi, 1, 1, []).expect("one empty cell is a board")),
            slot: Slot::default(),
            shelf: Shelf::default(),
            answer: Answer::default(),
            input: input::Input::default(),
            cursor: Cell::default(),
            chosen: false,
            one_view: OneView::Solution,
            flipped_to: None,
        }
    }
}

impl Editor {
    fn begin(&mut self, draft: Draft, slot: Slot) {
        (self.draft, self.slot, self.input) = (draft, slot, input::Input::default());
        (self.cursor, self.chosen) = (Cell::default(), false);
    }

    fn is_blank(&self) -> bool {
        self.draft.puzzle().clues().next().is_none()
    }

    fn assessment(&self) -> &Assessment {
        self.answer.assessment.as_deref().unwrap_or(&Assessment::Unknown)
    }
}

impl App {
    /// Makes a new version of the draft, if there is one and it differs. Returns whether it did.
    fn change_draft(&mut self, puzzle: Option<Puzzle>) -> bool {
        let changed = puzzle.is_some_and(|puzzle| self.editor.draft.change(puzzle));
        if changed {
            self.draft_changed();
        }
        changed
    }

    fn draft_changed(&mut self) {
        let (Cell { row, col }, editor) = (self.editor.cursor, &mut self.editor);
        let puzzle = editor.draft.puzzle();
        editor.cursor = Cell::new(row.min(puzzle.height() - 1), col.min(puzzle.width() - 1));
        editor.input = input::Input::default();
        self.save_draft();
        self.assess_draft();
        self.show_address(None, false);
    }

    /// Puts a draft that has just been taken up on the board.
    fn show_draft(&mut self) {
        self.viewport_mut(Surface::Board).fit();
        self.assess_draft();
        self.show_address(None, false);
    }

    /// Opens the editor on a puzzle, as a new entry in the browser's history.
    pub(crate) fn edit_puzzle(&mut self, puzzle: Puzzle) {
        self.open_game(crate::play::Source::Puzzle(puzzle), Some(View::Edit), true);
        self.effects.push(crate::Effect::Focus("board"));
    }
}

pub struct Editing;

impl Mode for Editing {
    fn enter(&self, app: &mut App, _view: Option<View>) {
        app.read_shelf();
        // The draft in hand has its whole history, and may be one that could not be stored.
        if app.editor.draft.puzzle() != app.play.puzzle() {
            app.take_up(app.play.puzzle().clone());
        }
        app.assess_draft();
    }

    fn leave(&self, app: &mut App) {
        app.forget_answer();
    }

    fn puzzle(&self, app: &App) -> Puzzle {
        app.editor.draft.puzzle().clone()
    }

    fn moment(&self, _app: &App) -> Option<View> {
        Some(View::Edit)
    }

    fn status(&self, app: &App) -> String {
        findings::status(app)
    }

    fn panel(&self, app: &App) -> Node {
        view::panel(app)
    }

    fn tools(&self, app: &App) -> Option<Node> {
        Some(view::keypad(app))
    }

    fn instructions(&self, app: &App) -> String {
        app.say(&words::KEYBOARD).into()
    }

    fn scene(&self, app: &App, _surface: Surface, viewport: &Viewport) -> Scene {
        picture::scene(&app.editor, viewport)
    }

    fn pointer(&self, app: &mut App, _surface: Surface, pointer: Pointer) -> bool {
        app.point_in_draft(pointer)
    }

    fn key(&self, app: &mut App, key: &Key) -> bool {
        app.press_in_draft(key)
    }
}
