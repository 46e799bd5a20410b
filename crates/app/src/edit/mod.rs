//! The editor: a draft, and what the worker knows of its solutions.

mod answer;
mod findings;
mod idea;
mod painting;
mod picture;
mod proposal;
mod shelf;
#[cfg(test)]
mod tests;
mod view;

use shima_board::{Input, Key, Pane, Viewport};
use shima_core::Puzzle;
use shima_core::draft::Assessment;
use shima_core::formats::{Credit, Reading, View};
use shima_scene::Scene;

use self::answer::Answer;
use self::idea::Brief;
use self::painting::Painting;
use self::proposal::Proposal;
use self::shelf::{Shelf, Slot};
use crate::books::Entry;
use crate::clues::{self, ClueBoard, Draft};
use crate::context::Context;
use crate::mode::Mode;
use crate::outcome::Outcome;
use crate::words::edit as words;
use crate::{Surface, ui};

type Node = ui::Node<Message>;

#[derive(Clone)]
pub enum Message {
    Clues(clues::Message),
    Show(Shown),
    KeepChecking,
    StopChecking,
    Proposal(proposal::Message),
    Idea(idea::Message),
    Painting(painting::Message),
    AddToBook,
    /// Opens the explanation at this step.
    ShowWhy(usize),
    Shelf(shelf::Message),
}

/// What the board shows besides the clues. Nothing of a solution shows until it is asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shown {
    #[default]
    Clues,
    /// The solution or, of several, what is in them all.
    Solution,
    /// The step at which each site is decided.
    Order,
    /// One of several solutions.
    OneOf(usize),
}

pub struct Editor {
    board: ClueBoard,
    brief: Brief,
    /// While the setter paints the answer, this has the canvas.
    painting: Option<Painting>,
    slot: Slot,
    shelf: Shelf,
    answer: Answer,
    /// What the setter last asked to see; see [`Editor::shown`].
    asked: Shown,
}

impl Editor {
    /// The editor on a puzzle, or on the stored draft with this key. `last` is the editor as it was left.
    pub fn open(
        last: Option<Box<Self>>,
        puzzle: &Puzzle,
        credit: &Credit,
        key: Option<&str>,
        context: &mut Context,
    ) -> Box<Self> {
        // The draft in hand has its whole history, of which only the nearest part is stored.
        let is_in_hand = last.as_ref().is_some_and(|last| key.map_or(last.puzzle() == puzzle, |key| last.key() == key));
        let mut editor = last.unwrap_or_else(|| {
            let (brief, painting, slot, shelf, answer, asked) = Default::default();
            Box::new(Self {
                board: ClueBoard::new(Draft::new(puzzle.clone())),
                brief,
                painting,
                slot,
                shelf,
                answer,
                asked,
            })
        });
        editor.shelf.read(context);
        if !is_in_hand {
            editor.take_up(puzzle, key, context);
        }
        if !credit.is_empty() && (is_in_hand || editor.credit().is_empty()) {
            editor.brief.set_credit(credit);
        }
        editor.assess(context);
        editor
    }

    /// Another mode takes the board.
    pub fn rest(&mut self) {
        self.stop_painting();
        self.board.rest();
        self.answer = Answer::default();
    }

    pub fn update(&mut self, message: Message, context: &mut Context) -> Option<Outcome> {
        self.board.refusal = None;
        match message {
            Message::Clues(message) => self.board.update(message, context),
            Message::Show(shown) => self.asked = shown,
            Message::KeepChecking => self.assess_within(None, context),
            Message::StopChecking => self.answer.job = None,
            Message::Proposal(message) => self.update_proposal(message, context),
            Message::Idea(message) => self.update_idea(message, context),
            Message::Painting(message) => self.update_painting(message, context),
            Message::AddToBook => return Some(Outcome::Bind(vec![Entry::new(self.puzzle(), self.credit())])),
            Message::ShowWhy(step) => {
                context.focus("panel");
                return Some(Outcome::Explain(self.puzzle().clone(), step));
            }
            Message::Shelf(message) => self.update_shelf(message, context),
        }
        self.hear_board(context);
        None
    }

    fn shown_pane(&self) -> &Pane {
        self.painting.as_ref().map_or(&self.board.pane, |painting| &painting.board.pane)
    }

    fn assessment(&self) -> &Assessment {
        self.answer.assessment.as_deref().unwrap_or(&Assessment::Unknown)
    }

    /// What was asked for, or the nearest that the verdict allows.
    fn shown(&self) -> Shown {
        match (self.asked, self.assessment()) {
            (Shown::Order, Assessment::Unique(_)) | (Shown::OneOf(_), Assessment::Multiple(_)) | (Shown::Clues, _) => {
                self.asked
            }
            _ => Shown::Solution,
        }
    }

    fn hear_board(&mut self, context: &mut Context) {
        let report = self.board.take_report();
        if report.changed {
            self.save(context);
            self.assess(context);
        }
        if report.at_cursor {
            context.announce(picture::describe(self, context));
        }
    }
}

impl Mode for Editor {
    fn puzzle(&self) -> &Puzzle {
        self.board.puzzle()
    }

    fn pane(&mut self) -> &mut Pane {
        self.painting.as_mut().map_or(&mut self.board.pane, |painting| &mut painting.board.pane)
    }

    fn viewport(&self, _: Surface) -> &Viewport {
        &self.shown_pane().viewport
    }

    fn scene(&self, _: Surface, context: &Context) -> Scene {
        picture::scene(self, context)
    }

    fn input(&mut self, _: Surface, input: Input, context: &mut Context) {
        match &mut self.painting {
            Some(painting) => {
                let report = painting.board.input(input, context.now);
                self.hear_painting(report, context);
            }
            None => self.board.input(input, context.now),
        }
        self.hear_board(context);
    }

    fn key(&mut self, key: &Key, context: &mut Context) -> Option<Outcome> {
        let is_used = match (&mut self.painting, key.name.as_str()) {
            // A painting has no trials, and no islands to lock.
            (Some(_), "t" | "l") => false,
            (Some(painting), _) => {
                painting.board.key(key, context.now).map(|report| self.hear_painting(report, context)).is_some()
            }
            (None, "l") if !key.command => {
                self.update_idea(idea::Message::Lock, context);
                true
            }
            (None, _) => self.board.key(key, context),
        };
        self.hear_board(context);
        is_used.then_some(Outcome::Handled)
    }

    fn hear(&mut self, context: &mut Context) -> Option<Outcome> {
        self.answer.hear();
        self.hear_proposal(context);
        self.hear_mending(context);
        None
    }

    fn frame(&mut self, context: &mut Context) -> bool {
        self.painting.as_ref().is_some_and(|painting| painting.board.is_moving(&context.look()))
    }

    fn link(&self) -> Reading {
        let mut link = Reading::new(self.puzzle().clone());
        link.view = Some(View::Edit);
        link
    }
}
