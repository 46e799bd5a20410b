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

use shima_board::{Input, Key, Pane, Viewport};
use shima_core::draft::Assessment;
use shima_core::formats::{Reading, View};
use shima_core::{Cell, Clue, Puzzle};
use shima_scene::{Board, Scene};

use self::answer::{Answer, Proposal};
use self::clues::Reshape;
use self::draft::Draft;
use self::shelf::{Shelf, Slot};
use crate::context::Context;
use crate::mode::Mode;
use crate::outcome::Outcome;
use crate::words::edit as words;
use crate::{Surface, ui};

type Node = ui::Node<Message>;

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
    ShowOne(OneView),
    /// Shows one of several solutions, or what is forced.
    Flip(Option<usize>),
    KeepChecking,
    Propose,
    Accept,
    DropProposal,
    /// Opens the explanation at this step.
    ShowWhy(usize),
    Shelf(shelf::Message),
}

/// What the board shows of a draft with one solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OneView {
    #[default]
    Solution,
    Order,
    Clues,
}

pub struct Editor {
    draft: Draft,
    slot: Slot,
    shelf: Shelf,
    answer: Answer,
    pane: Pane,
    gesture: input::Gesture,
    /// Why the last key did nothing.
    refusal: Option<shima_core::Message>,
    cursor: Cell,
    /// Whether a pointer has chosen a cell yet. Until then, a tap on the cursor's cell only chooses it.
    chosen: bool,
    one_view: OneView,
    /// Of several solutions, the one on show. With none, the board shows what is forced.
    flipped_to: Option<usize>,
}

impl Editor {
    /// The editor on a puzzle, or on the stored draft with this key. `last` is the editor as it was left.
    pub fn open(last: Option<Box<Self>>, puzzle: &Puzzle, key: Option<&str>, context: &mut Context) -> Box<Self> {
        // The draft in hand has its whole history, of which only the nearest part is stored.
        let is_in_hand = last.as_ref().is_some_and(|last| key.map_or(last.puzzle() == puzzle, |key| last.key() == key));
        let mut editor = last.unwrap_or_else(|| {
            let (slot, shelf, answer, pane, gesture, refusal, cursor, chosen, one_view, flipped_to) =
                Default::default();
            let draft = Draft::new(puzzle.clone());
            Box::new(Self { draft, slot, shelf, answer, pane, gesture, refusal, cursor, chosen, one_view, flipped_to })
        });
        editor.shelf.read(context);
        if !is_in_hand {
            editor.take_up(puzzle, key, context);
        }
        editor.assess(context);
        editor
    }

    /// Another mode takes the board.
    pub fn rest(&mut self) {
        self.pane.drop_drag();
        (self.answer, self.gesture, self.refusal) = Default::default();
    }

    pub fn update(&mut self, message: Message, context: &mut Context) -> Option<Outcome> {
        self.refusal = None;
        match message {
            Message::Digit(digit) => self.type_digit(digit, context),
            Message::Write(clue) => _ = self.write_clue(clue, context),
            Message::Step(up) => self.step_clue(up, context),
            Message::Undo => self.travel(true, context),
            Message::Redo => self.travel(false, context),
            Message::Reshape(reshape) => self.reshape(reshape, context),
            Message::Clear => _ = self.change(clues::clear(self.puzzle()), context),
            Message::ShowOne(view) => self.one_view = view,
            Message::Flip(solution) => self.flipped_to = solution,
            Message::KeepChecking => self.assess_within(None, context),
            Message::Propose => self.propose(context),
            Message::Accept => {
                let Proposal::Ready(puzzle) = &self.answer.proposal else { return None };
                self.change(Some(puzzle.clone()), context);
                context.focus("board");
            }
            Message::DropProposal => {
                self.answer.proposal = Proposal::Unasked;
                context.focus("repair");
            }
            Message::ShowWhy(step) => {
                context.focus("panel");
                return Some(Outcome::Explain(self.puzzle().clone(), step));
            }
            Message::Shelf(message) => self.update_shelf(message, context),
        }
        None
    }

    fn is_blank(&self) -> bool {
        self.puzzle().clues().next().is_none()
    }

    fn assessment(&self) -> &Assessment {
        self.answer.assessment.as_deref().unwrap_or(&Assessment::Unknown)
    }

    /// Makes a new version of the draft, if there is one and it differs. Returns whether it did.
    fn change(&mut self, puzzle: Option<Puzzle>, context: &mut Context) -> bool {
        let changed = puzzle.is_some_and(|puzzle| self.draft.change(puzzle));
        if changed {
            self.changed(context);
        }
        changed
    }

    fn changed(&mut self, context: &mut Context) {
        self.save(context);
        self.show(context);
    }

    /// Brings the board and the verdict up to date with the draft.
    fn show(&mut self, context: &mut Context) {
        let (Cell { row, col }, puzzle) = (self.cursor, self.draft.puzzle());
        self.cursor = Cell::new(row.min(puzzle.height() - 1), col.min(puzzle.width() - 1));
        self.pane.viewport.frame(Board::bounds(puzzle));
        self.gesture = input::Gesture::default();
        self.assess(context);
    }
}

impl Mode for Editor {
    fn puzzle(&self) -> &Puzzle {
        self.draft.puzzle()
    }

    fn pane(&mut self) -> &mut Pane {
        &mut self.pane
    }

    fn viewport(&self, _: Surface) -> &Viewport {
        &self.pane.viewport
    }

    fn scene(&self, _: Surface, _: &Context) -> Scene {
        picture::scene(self)
    }

    fn input(&mut self, _: Surface, input: Input, context: &mut Context) {
        self.take(input, context);
    }

    fn key(&mut self, key: &Key, context: &mut Context) -> Option<Outcome> {
        self.press(key, context).then_some(Outcome::Handled)
    }

    fn hear(&mut self, _: &mut Context) -> Option<Outcome> {
        self.answer.hear();
        None
    }

    fn link(&self) -> Reading {
        let mut link = Reading::new(self.puzzle().clone());
        link.view = Some(View::Edit);
        link
    }
}
