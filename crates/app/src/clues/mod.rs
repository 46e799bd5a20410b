//! A board whose clues can be written, moved and undone. The editor has one, and so has a puzzle that is copied in.

mod draft;
pub mod edits;
mod input;
mod view;

pub use draft::Draft;
pub use input::Drag;
use shima_board::Pane;
use shima_core::generate::Symmetry;
use shima_core::{Cell, Clue, Puzzle};
use shima_scene::Board;
pub use view::symmetry_choice;

use self::edits::Reshape;
use crate::context::Context;
use crate::words::{board_name, clues as words};

#[derive(Clone)]
pub enum Message {
    Digit(usize),
    Write(Option<Clue>),
    /// Steps the clue up, or down.
    Step(bool),
    Undo,
    Redo,
    Reshape(Reshape),
    Clear,
}

/// What has happened since the owner last asked.
#[derive(Clone, Copy, Default)]
pub struct Report {
    /// Whether the draft has changed.
    pub changed: bool,
    /// Whether a screen reader should hear of the cell at the cursor.
    pub at_cursor: bool,
}

pub struct ClueBoard {
    pub pane: Pane,
    /// Why the last key did nothing.
    pub refusal: Option<shima_core::Message>,
    /// Where a clue is written, moved or deleted, its twin follows.
    pub symmetry: Symmetry,
    draft: Draft,
    gesture: input::Gesture,
    cursor: Cell,
    /// Whether a pointer has chosen a cell yet. Until then, a tap on the cursor's cell only chooses it.
    chosen: bool,
    /// Whether the cursor has been put anywhere, by any means.
    touched: bool,
    report: Report,
}

impl ClueBoard {
    pub fn new(draft: Draft) -> Self {
        let (refusal, symmetry, gesture, cursor, chosen, touched, report) = Default::default();
        Self { pane: Pane::new(draft.puzzle()), refusal, symmetry, draft, gesture, cursor, chosen, touched, report }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.draft.puzzle()
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    pub fn is_touched(&self) -> bool {
        self.touched
    }

    pub fn is_blank(&self) -> bool {
        self.puzzle().clues().next().is_none()
    }

    /// Takes up another draft, from its first cell.
    pub fn open(&mut self, draft: Draft) {
        (self.cursor, self.chosen) = Default::default();
        self.follow(draft);
    }

    /// Takes up another state of the same draft.
    pub fn follow(&mut self, draft: Draft) {
        self.draft = draft;
        self.settle();
    }

    /// Calls off any edit in progress.
    pub fn rest(&mut self) {
        self.pane.drop_drag();
        (self.gesture, self.refusal) = Default::default();
    }

    pub fn take_report(&mut self) -> Report {
        std::mem::take(&mut self.report)
    }

    pub fn update(&mut self, message: Message, context: &mut Context) {
        self.refusal = None;
        match message {
            Message::Digit(digit) => self.type_digit(digit, context.now),
            Message::Write(clue) => _ = self.write_clue(clue),
            Message::Step(up) => self.step_clue(up),
            Message::Undo => self.travel(true, context),
            Message::Redo => self.travel(false, context),
            Message::Reshape(reshape) => {
                let Some(reshaped) = reshape.apply(self.puzzle()) else { return };
                self.cursor = reshape.carry(self.puzzle(), self.cursor).unwrap_or(self.cursor);
                context.announce(board_name(&reshaped, context.language()));
                let locked =
                    self.draft.locked().iter().filter_map(|&cell| reshape.carry(self.puzzle(), cell)).collect();
                self.change_with_locks(Some(reshaped), locked);
            }
            Message::Clear => _ = self.change(edits::clear(self.puzzle())),
        }
    }

    /// Makes a new version of the draft, if there is one and it differs. Returns whether it did.
    pub fn change(&mut self, puzzle: Option<Puzzle>) -> bool {
        self.change_with_locks(puzzle, self.draft.locked().to_vec())
    }

    pub fn change_with_locks(&mut self, puzzle: Option<Puzzle>, locked: Vec<Cell>) -> bool {
        let changed = puzzle.is_some_and(|puzzle| self.draft.change(puzzle, &locked));
        if changed {
            self.changed();
        }
        changed
    }

    /// A cell's content, for a screen reader.
    pub fn content(&self, cell: Cell, context: &Context) -> String {
        match self.puzzle().clue(cell) {
            Some(Clue::Any) => context.fill(words::ANY),
            Some(clue) => clue.to_string(),
            None => context.fill(words::EMPTY),
        }
    }

    fn changed(&mut self) {
        self.report.changed = true;
        self.settle();
    }

    /// Brings the cursor and the pane up to date with the draft.
    fn settle(&mut self) {
        let (Cell { row, col }, puzzle) = (self.cursor, self.draft.puzzle());
        self.cursor = Cell::new(row.min(puzzle.height() - 1), col.min(puzzle.width() - 1));
        self.pane.viewport.frame(Board::bounds(puzzle));
        self.gesture = input::Gesture::default();
    }
}
