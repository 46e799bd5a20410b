//! Learning a technique: its worked example, and then positions to practise it on.

mod practice;
#[cfg(test)]
mod tests;
mod view;

use shima_board::{Input, Key, Pane, Viewport};
use shima_core::explain::Rule;
use shima_core::generate::Exercise;
use shima_core::{Kind, Position, Puzzle};
use shima_jobs::job::exercise::Teach;
use shima_jobs::{Job, Output};
use shima_scene::{Board, Emphasis, Notes, Scene};

use self::practice::{Answer, Hand};
use crate::context::{Context, Reply, Ticket};
use crate::mode::Mode;
use crate::outcome::Outcome;
use crate::reasoning::{Setting, Walk};
use crate::{Surface, profile};

#[derive(Clone)]
pub enum Message {
    /// Shows a technique's example.
    Example(Rule),
    /// Sets a new position.
    Practise,
    Pen(usize),
    /// Shows a step that she could have found.
    Reveal,
    Retry,
    Beat(usize),
    Ask(Outcome),
}

pub struct Coach {
    rule: Rule,
    /// The lesson whose example this is, by its place in the course.
    lesson: Option<usize>,
    is_practice: bool,
    pane: Pane,
    /// The board on show. While the first is awaited it is empty.
    exercise: Box<Exercise>,
    job: Option<Ticket>,
    /// Whether the last job came to nothing.
    has_failed: bool,
    hand: Hand,
    answer: Option<Answer>,
    /// The reason on show.
    walk: Option<Walk>,
    /// The positions that she has answered, and those right at the first try.
    score: [usize; 2],
}

impl Coach {
    pub fn new(kind: Kind, rule: Rule, lesson: Option<usize>, is_practice: bool, context: &mut Context) -> Self {
        let puzzle = Puzzle::new(kind, 5, 5, []).unwrap_or_else(|_| profile::of(kind).starter());
        let (position, pane) = (Position::start(&puzzle), Pane::new(&puzzle));
        let exercise = Box::new(Exercise { puzzle, solution: position.clone(), position, steps: Vec::new() });
        let (job, has_failed, hand, answer, walk, score) = Default::default();
        let mut coach = Self { rule, lesson, is_practice, pane, exercise, job, has_failed, hand, answer, walk, score };
        coach.fetch(context);
        coach
    }

    pub fn update(&mut self, message: Message, context: &mut Context) -> Option<Outcome> {
        match message {
            Message::Example(rule) => {
                (self.rule, self.is_practice) = (rule, false);
                self.fetch(context);
            }
            Message::Practise => {
                self.is_practice = true;
                self.fetch(context);
            }
            Message::Pen(pen) => self.hand.pen = pen,
            Message::Reveal => self.reveal(),
            Message::Retry => (self.answer, self.walk, self.job) = Default::default(),
            Message::Beat(beat) => self.walk.as_mut()?.go_to(beat),
            Message::Ask(outcome) => return Some(outcome),
        }
        None
    }

    fn fetch(&mut self, context: &mut Context) {
        let seed = self.is_practice.then(|| context.host.random().into());
        let (kind, rule) = (self.puzzle().kind(), self.rule);
        let ancestor = crate::lessons::needing(kind, rule);
        self.job = Some(context.start(Job::Teach(Teach { kind, rule, seed, ancestor })));
        (self.answer, self.walk, self.has_failed) = Default::default();
        self.exercise.steps.clear();
        context.reveal_status();
    }

    /// Whether the board waits for her mark.
    fn is_asking(&self) -> bool {
        self.is_practice && !self.exercise.steps.is_empty() && self.answer.as_ref().is_none_or(Answer::is_miss)
    }
}

impl Mode for Coach {
    fn puzzle(&self) -> &Puzzle {
        &self.exercise.puzzle
    }

    fn pane(&mut self) -> &mut Pane {
        &mut self.pane
    }

    fn viewport(&self, _: Surface) -> &Viewport {
        &self.pane.viewport
    }

    fn scene(&self, _: Surface, context: &Context) -> Scene {
        let Exercise { puzzle, position, .. } = &*self.exercise;
        if let Some(walk) = &self.walk {
            let (concludes, language) = (matches!(self.answer, Some(Answer::Right)), context.language());
            let setting = Setting { puzzle, before: position, ink: position, concludes, time: f32::INFINITY, language };
            return walk.paint(&setting, &|board| self.pane.paint(board));
        }
        let missed = self.answer.as_ref().and_then(Answer::mark).map(|mark| mark.site);
        let board = Board::new(puzzle, position).notes(Notes::Limits).sites(Emphasis::Possible, 1.0, missed);
        self.pane.paint(board.sites(Emphasis::Target, 1.0, self.hand.cursor))
    }

    fn input(&mut self, _: Surface, input: Input, context: &mut Context) {
        self.point(input, context);
    }

    fn key(&mut self, key: &Key, context: &mut Context) -> Option<Outcome> {
        match key.name.as_str() {
            _ if key.command => None,
            "Escape" => Some(Outcome::Resume(None)),
            _ => self.press(key, context).then_some(Outcome::Handled),
        }
    }

    fn hear(&mut self, _: &mut Context) -> Option<Outcome> {
        let reply = self.job.as_ref()?.news()?;
        self.job = None;
        match (reply, &self.answer) {
            (Reply::Done(Output::Teach(Some(exercise))), _) => {
                self.walk = exercise.steps.first().filter(|_| !self.is_practice).map(|step| Walk::new(step, []));
                self.pane.viewport.frame(Board::bounds(&exercise.puzzle));
                self.pane.viewport.fit();
                (self.exercise, self.hand) = (exercise, Hand { pen: self.hand.pen, ..Hand::default() });
            }
            (Reply::Done(Output::Refute(chain)), &Some(Answer::Wrong(mark))) => self.walk = Walk::refuting(mark, chain),
            (_, answer) => self.has_failed = answer.is_none(),
        }
        None
    }
}
