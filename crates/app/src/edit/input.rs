//! Keys, keypad and pointer, turned into edits.

use shima_core::draft::changed_cells;
use shima_core::{Cell, Clue, Kind};
use shima_scene::Rect;

use super::clues::{self, Edge, Reshape};
use super::{picture, words};
use crate::surface::{Phase, Pointer};
use crate::{App, Key, Surface};

/// A digit typed within this many milliseconds of the last goes on with the same number.
const TYPING: f64 = 1_500.0;

/// An edit in progress.
#[derive(Default)]
pub struct Input {
    /// When the last digit of the number at the cursor was typed, and whether typing it changed the draft.
    typed: Option<(f64, bool)>,
    pub drag: Option<Drag>,
}

/// A press on a clue.
#[derive(Clone, Copy)]
pub struct Drag {
    pub from: Cell,
    /// Where it would be dropped, once it has left its cell. Off the board, that is back where it was.
    pub to: Option<Cell>,
}

impl App {
    pub(super) fn point_in_draft(&mut self, pointer: Pointer) -> bool {
        let editor = &mut self.editor;
        let puzzle = editor.draft.puzzle();
        let cell = pointer.cell(puzzle);
        match (pointer.phase, editor.input.drag, cell) {
            // A press on an empty cell is left to the viewport, so that it can pan; if it does not, it is a tap.
            (Phase::Down, _, Some(from)) if !pointer.secondary && puzzle.clue(from).is_some() => {
                editor.input.drag = Some(Drag { from, to: None });
                return true;
            }
            (Phase::Drag, Some(Drag { from, to }), _) if to.is_some() || cell != Some(from) => {
                editor.input.drag = Some(Drag { from, to: cell.or(Some(from)) });
            }
            (Phase::Up, Some(Drag { from, to }), _) => {
                editor.input.drag = None;
                match to {
                    Some(to) => self.move_clue(from, to),
                    None => self.tap(from, false),
                }
            }
            (Phase::Cancel, ..) => editor.input.drag = None,
            (Phase::Tap, _, Some(cell)) => self.tap(cell, pointer.secondary),
            _ => {}
        }
        false
    }

    /// A first tap chooses a cell, and later ones step its clue.
    fn tap(&mut self, cell: Cell, secondary: bool) {
        let chosen = std::mem::replace(&mut self.editor.chosen, true) && cell == self.editor.cursor;
        self.put_cursor(cell);
        if secondary || chosen {
            self.step_clue(!secondary);
        }
    }

    pub(super) fn press_in_draft(&mut self, key: &Key) -> bool {
        let (puzzle, cursor) = (self.editor.draft.puzzle().clone(), self.editor.cursor);
        let edge = match key.name.as_str() {
            "ArrowUp" => Some(Edge::Top),
            "ArrowLeft" => Some(Edge::Left),
            "ArrowRight" => Some(Edge::Right),
            "ArrowDown" => Some(Edge::Bottom),
            _ => None,
        };
        match (edge, key.command, key.name.as_str()) {
            (Some(edge), true, _) => self.reshape(if key.shift { Reshape::Shrink(edge) } else { Reshape::Grow(edge) }),
            (Some(edge), false, _) => {
                let next = edge.next(&puzzle, cursor).unwrap_or(cursor);
                if key.shift && puzzle.clue(cursor).is_some() {
                    self.move_clue(cursor, next)
                } else {
                    self.put_cursor(next)
                }
            }
            (_, true, "z") => self.travel_draft(!key.shift),
            (_, true, "y") => self.travel_draft(false),
            (_, true, _) => return false,
            (_, _, "Home") => self.put_cursor(Cell::new(cursor.row, 0)),
            (_, _, "End") => self.put_cursor(Cell::new(cursor.row, puzzle.width() - 1)),
            (_, _, "n") => {
                let cells = || puzzle.clues().map(|(cell, _)| cell);
                let before = || cells().take_while(|&cell| cell < cursor).last().or_else(|| cells().last());
                let after = || cells().find(|&cell| cell > cursor).or_else(|| cells().next());
                self.put_cursor(if key.shift { before() } else { after() }.unwrap_or(cursor));
            }
            (_, _, " " | "Enter") => self.step_clue(!key.shift),
            (_, _, "?" | "？") => _ = self.write_clue(Some(Clue::Any)),
            (_, _, "Delete" | "Backspace") => _ = self.write_clue(None),
            (_, _, name) => match name.as_bytes() {
                [digit @ b'0'..=b'9'] => self.type_digit((digit - b'0').into()),
                _ => return false,
            },
        }
        true
    }

    fn put_cursor(&mut self, cell: Cell) {
        (self.editor.cursor, self.editor.input.typed) = (cell, None);
        self.viewport_mut(Surface::Board).reveal(Rect::of(cell).grow(0.5));
        self.announce(picture::describe(self));
    }

    /// Returns whether the draft changed.
    pub(super) fn write_clue(&mut self, clue: Option<Clue>) -> bool {
        let cursor = self.editor.cursor;
        let changed = self.change_draft(clues::write(self.editor.draft.puzzle(), cursor, clue));
        self.put_cursor(cursor);
        changed
    }

    /// In Nurikabe, digits in quick succession make one number, which is undone in one step. A lone 0 erases.
    pub(super) fn type_digit(&mut self, digit: usize) {
        let editor = &mut self.editor;
        let puzzle = editor.draft.puzzle();
        let largest = clues::largest(puzzle);
        let typed = editor.input.typed.filter(|(at, _)| self.now - at <= TYPING && puzzle.kind() == Kind::Nurikabe);
        let begun = typed.and(puzzle.clue(editor.cursor)).and_then(Clue::number);
        let longer = begun.map(|begun| 10 * begun + digit).filter(|&longer| longer <= largest);
        if puzzle.kind() == Kind::Hashi && digit > largest {
            return self.announce(self.fill(words::AtMost { max: largest }));
        }
        let undone = longer.is_some() && typed.is_some_and(|(_, changed)| changed) && editor.draft.take_back();
        let number = longer.unwrap_or(digit);
        let changed = self.write_clue((number > 0).then_some(Clue::Number(number as u16)));
        if undone && !changed {
            self.draft_changed();
        }
        self.editor.input.typed = Some((self.now, changed));
    }

    pub(super) fn step_clue(&mut self, up: bool) {
        let puzzle = self.editor.draft.puzzle();
        self.write_clue(clues::stepped(puzzle, puzzle.clue(self.editor.cursor), up));
    }

    fn move_clue(&mut self, from: Cell, to: Cell) {
        self.change_draft(clues::swap(self.editor.draft.puzzle(), from, to));
        self.put_cursor(to);
    }

    pub(super) fn reshape(&mut self, reshape: Reshape) {
        let puzzle = self.editor.draft.puzzle();
        let Some(reshaped) = reshape.apply(puzzle) else { return };
        self.editor.cursor = reshape.carry(puzzle, self.editor.cursor).unwrap_or(self.editor.cursor);
        self.announce(crate::words::board_name(&reshaped, self.language()));
        self.change_draft(Some(reshaped));
    }

    /// Undoes or redoes a change, and goes to where it was.
    pub(super) fn travel_draft(&mut self, back: bool) {
        let before = self.editor.draft.puzzle().clone();
        if !self.editor.draft.travel(back) {
            return;
        }
        self.draft_changed();
        let after = self.editor.draft.puzzle().clone();
        if (before.width(), before.height()) != (after.width(), after.height()) {
            return self.announce(crate::words::board_name(&after, self.language()));
        }
        let changed = || changed_cells(&before, &after);
        let cell = changed().find(|&cell| after.clue(cell).is_some()).or_else(|| changed().next());
        self.put_cursor(cell.unwrap_or(self.editor.cursor));
    }
}
