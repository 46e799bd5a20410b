//! Solve: the verdict, and the solution shown over the game. The player's marks are not touched.

#[cfg(test)]
mod tests;
mod view;

use shima_board::{Input, Key, Pane, Viewport};
use shima_core::formats::Sketch;
use shima_core::solve::Verdict;
use shima_core::{Cell, Place, Position, Puzzle};
use shima_jobs::job::solve::{Solve, Solved};
use shima_jobs::{Job, Output};
use shima_scene::{Board, Emphasis, Notes, Scene};

use crate::Surface;
use crate::context::{Context, Reply, Ticket};
use crate::mode::{Exhibit, Mode};
use crate::outcome::Outcome;
use crate::ui::Pictures;
use crate::words::solve as words;

/// How long a solution takes to appear, in milliseconds.
const REVEAL: f64 = 450.0;

#[derive(Clone)]
pub enum Message {
    /// Solves again, from the player's marks or from the clues.
    FromMarks(bool),
    /// Puts one of two solutions on the board.
    Show(usize),
    Cancel,
    Ask(Outcome),
}

/// A solve that is running or has ended.
pub struct Solution {
    puzzle: Puzzle,
    /// The player's marks.
    marks: Option<Sketch>,
    /// Whether the solutions must agree with them.
    from_marks: bool,
    pane: Pane,
    job: Option<Ticket>,
    /// The latest news.
    solved: Option<Solved>,
    /// Which of two solutions is on the board.
    shown: usize,
    /// When the first solution came.
    since: f64,
    thumbnails: Pictures,
}

impl Solution {
    pub fn new(puzzle: &Puzzle, marks: Option<Sketch>, context: &mut Context) -> Self {
        let (from_marks, pane, job, solved, shown, since, thumbnails) = Default::default();
        let mut solution =
            Self { puzzle: puzzle.clone(), marks, from_marks, pane, job, solved, shown, since, thumbnails };
        solution.start(context);
        solution
    }

    pub fn update(&mut self, message: Message, context: &mut Context) -> Option<Outcome> {
        match message {
            Message::FromMarks(from_marks) => {
                self.from_marks = from_marks;
                self.start(context);
            }
            Message::Show(index) => {
                self.shown = index;
                self.pane.viewport.look_at(self.first_difference()?);
            }
            Message::Cancel if self.solutions().is_empty() => return Some(Outcome::Resume(Some(words::CANCELLED))),
            // A solution that has been found stays, with its uniqueness unsettled.
            Message::Cancel => self.job = None,
            Message::Ask(outcome) => return Some(outcome),
        }
        None
    }

    /// The verdict, once there is one.
    pub fn verdict(&self) -> Option<Verdict> {
        self.solved.as_ref().filter(|_| self.job.is_none()).map(|solved| solved.report.verdict)
    }

    fn start(&mut self, context: &mut Context) {
        let from = self.start_marks().map(|marks| marks.all.clone());
        self.job = Some(context.start(Job::Solve(Solve { from, ..Solve::new(&self.puzzle) })));
        (self.solved, self.shown, self.since, self.thumbnails) = (None, 0, context.now, Pictures::default());
        context.reveal_status();
    }

    fn start_marks(&self) -> Option<&Sketch> {
        self.marks.as_ref().filter(|_| self.from_marks)
    }

    fn solutions(&self) -> &[Position] {
        self.solved.as_ref().map_or(&[], |solved| &solved.report.solutions)
    }

    /// The sites where two solutions differ.
    fn differences(&self) -> Vec<usize> {
        let [one, other] = self.solutions() else { return Vec::new() };
        one.changes_from(other).map(|fact| fact.site).collect()
    }

    fn first_difference(&self) -> Option<Cell> {
        let (Place::Cell(cell) | Place::Link(cell, _)) = self.puzzle.place(*self.differences().first()?)?;
        Some(cell)
    }

    fn board<'a>(&'a self, position: &'a Position) -> Board<'a> {
        Board::new(&self.puzzle, position).notes(Notes::None).sites(Emphasis::Target, 1.0, self.differences())
    }
}

impl Mode for Solution {
    fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    fn pane(&mut self) -> &mut Pane {
        &mut self.pane
    }

    fn viewport(&self, _: Surface) -> &Viewport {
        &self.pane.viewport
    }

    fn scene(&self, _: Surface, context: &Context) -> Scene {
        let start = Position::start(&self.puzzle).into();
        let Sketch { ink, all } = self.start_marks().unwrap_or(&start);
        self.pane.paint(match self.solutions().get(self.shown) {
            Some(solution) => self.board(solution).growing(all, context.look().progress(self.since, REVEAL)),
            None => self.board(all).pencil(ink),
        })
    }

    fn input(&mut self, _: Surface, input: Input, context: &mut Context) {
        self.pane.browse(input, context.now);
    }

    fn key(&mut self, key: &Key, context: &mut Context) -> Option<Outcome> {
        let message = match key.name.as_str() {
            _ if key.command => return None,
            "Escape" if self.job.is_some() => Message::Cancel,
            "Escape" => Message::Ask(Outcome::Resume(None)),
            "ArrowLeft" | "ArrowRight" if self.solutions().len() == 2 => Message::Show(self.shown ^ 1),
            _ => return None,
        };
        self.update(message, context).or(Some(Outcome::Handled))
    }

    fn hear(&mut self, context: &mut Context) -> Option<Outcome> {
        let reply = self.job.as_ref()?.news()?;
        self.job.take_if(|_| matches!(reply, Reply::Done(_)));
        let (Reply::Progress(Output::Solve(solved)) | Reply::Done(Output::Solve(solved))) = reply else {
            return Some(Outcome::Resume(None));
        };
        if self.solutions().is_empty() {
            self.since = context.now;
        }
        self.solved = Some(solved);
        None
    }

    fn frame(&mut self, context: &mut Context) -> bool {
        context.look().progress(self.since, REVEAL) < 1.0
    }

    fn exhibit(&self, _: &Context) -> Option<Exhibit> {
        let solution = self.solutions().get(self.shown)?;
        Some(Exhibit { scene: self.board(solution).scene(), marks: solution.clone() })
    }
}
