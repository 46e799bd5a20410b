//! Keys, keypad and pointer, turned into edits.

use shima_board::{Input, Key, Phase, Pointer};
use shima_core::draft::changed_cells;
use shima_core::{Cell, Clue, Puzzle};
use shima_scene::Rect;

use super::edits::{self, Edge, Reshape};
use super::{ClueBoard, Message, words};
use crate::context::Context;
use crate::profile;
use crate::words::board_name;

/// A digit typed within this many milliseconds of the last goes on with the same number.
const TYPING: f64 = 1_500.0;

/// An edit in progress.
#[derive(Default)]
pub struct Gesture {
    /// When the last digit of the number at the cursor was typed, and whether typing it changed the draft.
    typed: Option<(f64, bool)>,
    drag: Option<Drag>,
}

/// A press on a clue.
#[derive(Clone, Copy)]
pub struct Drag {
    pub from: Cell,
    /// Where it would be dropped, once it has left its cell. Off the board, that is back where it was.
    pub to: Option<Cell>,
}

impl ClueBoard {
    pub fn drag(&self) -> Option<Drag> {
        self.gesture.drag
    }

    /// A press on an empty cell is left to the pane, so that it can pan; if it does not, it is a tap.
    pub fn input(&mut self, input: Input, now: f64) {
        let puzzle = self.draft.puzzle().clone();
        let claims =
            |pointer: Pointer| !pointer.secondary && pointer.cell(&puzzle).is_some_and(|at| puzzle.clue(at).is_some());
        for pointer in self.pane.take(input, now, &claims) {
            match (pointer.phase, self.gesture.drag, pointer.cell(&puzzle)) {
                (Phase::Down, _, Some(from)) => self.gesture.drag = Some(Drag { from, to: None }),
                (Phase::Drag, Some(Drag { from, to }), cell) if to.is_some() || cell != Some(from) => {
                    self.gesture.drag = Some(Drag { from, to: cell.or(Some(from)) });
                }
                (Phase::Up, Some(Drag { from, to }), _) => {
                    self.gesture.drag = None;
                    match to {
                        Some(to) => self.move_clue(from, to),
                        None => self.tap(from, false),
                    }
                }
                (Phase::Cancel, ..) => self.gesture.drag = None,
                (Phase::Tap, _, Some(cell)) => self.tap(cell, pointer.secondary),
                _ => {}
            }
        }
    }

    /// A first tap chooses a cell, and later ones step its clue.
    fn tap(&mut self, cell: Cell, secondary: bool) {
        let chosen = std::mem::replace(&mut self.chosen, true) && cell == self.cursor;
        self.put_cursor(cell);
        if secondary || chosen {
            self.step_clue(!secondary);
        }
    }

    /// Returns whether the key was used.
    pub fn key(&mut self, key: &Key, context: &mut Context) -> bool {
        let (puzzle, cursor) = (self.draft.puzzle().clone(), self.cursor);
        let edge = key.direction().map(|direction| match direction {
            (_, -1) => Edge::Top,
            (_, 1) => Edge::Bottom,
            (-1, _) => Edge::Left,
            _ => Edge::Right,
        });
        let mut send = |message| self.update(message, context);
        match (edge, key.command, key.name.as_str()) {
            (Some(edge), true, _) => {
                send(Message::Reshape(if key.shift { Reshape::Shrink(edge) } else { Reshape::Grow(edge) }))
            }
            (Some(edge), false, _) => {
                let next = edge.next(&puzzle, cursor).unwrap_or(cursor);
                if key.shift && puzzle.clue(cursor).is_some() {
                    self.move_clue(cursor, next)
                } else {
                    self.put_cursor(next)
                }
            }
            (_, true, "z") if !key.shift => send(Message::Undo),
            (_, true, "z" | "y") => send(Message::Redo),
            (_, true, _) => return false,
            (_, _, "Home") => self.put_cursor(Cell::new(cursor.row, 0)),
            (_, _, "End") => self.put_cursor(Cell::new(cursor.row, puzzle.width() - 1)),
            (_, _, "n") => {
                let cells = || puzzle.clues().map(|(cell, _)| cell);
                let before = || cells().take_while(|&cell| cell < cursor).last().or_else(|| cells().last());
                let after = || cells().find(|&cell| cell > cursor).or_else(|| cells().next());
                self.put_cursor(if key.shift { before() } else { after() }.unwrap_or(cursor));
            }
            (_, _, " " | "Enter") => send(Message::Step(!key.shift)),
            (_, _, "?" | "？") => send(Message::Write(Some(Clue::Any))),
            (_, _, "Delete" | "Backspace") => send(Message::Write(None)),
            (_, _, name) => match name.as_bytes() {
                [digit @ b'0'..=b'9'] => send(Message::Digit((digit - b'0').into())),
                _ => return false,
            },
        }
        true
    }

    pub fn put_cursor(&mut self, cell: Cell) {
        (self.cursor, self.gesture.typed, self.refusal) = (cell, None, None);
        self.pane.viewport.reveal(Rect::of(cell).grow(0.5));
        (self.touched, self.report.at_cursor) = (true, true);
    }

    /// Returns whether the draft changed.
    pub(super) fn write_clue(&mut self, clue: Option<Clue>) -> bool {
        let twin = self.symmetry.twin(self.puzzle(), self.cursor);
        // Only the places are symmetric, so a twin starts as `?` and keeps any number.
        let paired = if self.draft.locked().contains(&twin) {
            self.puzzle().clue(twin)
        } else {
            clue.map(|_| self.puzzle().clue(twin).unwrap_or(Clue::Any))
        };
        let puzzle =
            edits::write(self.puzzle(), twin, paired).and_then(|puzzle| edits::write(&puzzle, self.cursor, clue));
        let changed = self.change(puzzle);
        self.put_cursor(self.cursor);
        changed
    }

    /// Where clues can be long, digits in quick succession make one number, which is undone in one step. A lone 0 erases.
    pub(super) fn type_digit(&mut self, digit: usize, now: f64) {
        let (puzzle, profile) = (self.draft.puzzle(), profile::of(self.draft.puzzle().kind()));
        let typed = self.gesture.typed.take().filter(|(at, _)| now - at <= TYPING && profile.digits.contains(&0));
        let begun = typed.and(puzzle.clue(self.cursor)).and_then(Clue::number);
        let (number, max) = (10 * begun.unwrap_or(0) + digit, (profile.largest_clue)(puzzle));
        if number > max {
            self.refusal = Some(words::AtMost { max }.into());
            return;
        }
        let undone = begun.is_some() && typed.is_some_and(|(_, changed)| changed) && self.draft.take_back();
        let changed = self.write_clue((number > 0).then_some(Clue::Number(number as u16)));
        if undone && !changed {
            self.changed();
        }
        self.gesture.typed = Some((now, changed));
    }

    pub(super) fn step_clue(&mut self, up: bool) {
        let puzzle = self.draft.puzzle();
        self.write_clue(edits::stepped(puzzle, puzzle.clue(self.cursor), up));
    }

    /// The draft and its locks, if a clue and its twin were moved.
    pub fn moved(&self, from: Cell, to: Cell) -> (Option<Puzzle>, Vec<Cell>) {
        let (mut puzzle, mut locked) = (Some(self.puzzle().clone()), self.draft.locked().to_vec());
        let twins = [from, to].map(|cell| self.symmetry.twin(self.puzzle(), cell));
        let are_apart = twins.iter().all(|twin| ![from, to].contains(twin));
        for [one, other] in [[from, to]].into_iter().chain(are_apart.then_some(twins)) {
            puzzle = puzzle.and_then(|puzzle| edits::swap(&puzzle, one, other));
            for cell in locked.iter_mut().filter(|cell| [one, other].contains(cell)) {
                *cell = if *cell == one { other } else { one };
            }
        }
        // Onto an axis, two twins become one clue; off it, one clue becomes two.
        let follow = |puzzle: Puzzle, (cell, twin): (Cell, Cell)| {
            let paired = puzzle.clue(cell).map(|_| puzzle.clue(twin).unwrap_or(Clue::Any));
            if [from, to].contains(&twin) || locked.contains(&twin) {
                Some(puzzle)
            } else {
                edits::write(&puzzle, twin, paired)
            }
        };
        (puzzle.and_then(|puzzle| [from, to].into_iter().zip(twins).try_fold(puzzle, follow)), locked)
    }

    fn move_clue(&mut self, from: Cell, to: Cell) {
        let (puzzle, locked) = self.moved(from, to);
        self.change_with_locks(puzzle, locked);
        self.put_cursor(to);
    }

    /// Undoes or redoes a change, and goes to where it was.
    pub(super) fn travel(&mut self, back: bool, context: &mut Context) {
        let before = self.draft.puzzle().clone();
        if !self.draft.travel(back) {
            return;
        }
        self.changed();
        let after = self.draft.puzzle().clone();
        if (before.width(), before.height()) != (after.width(), after.height()) {
            return context.announce(board_name(&after, context.language()));
        }
        let changed = || changed_cells(&before, &after);
        let cell = changed().find(|&cell| after.clue(cell).is_some()).or_else(|| changed().next());
        self.put_cursor(cell.unwrap_or(self.cursor));
    }
}
