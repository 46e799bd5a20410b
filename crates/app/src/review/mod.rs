//! Replaying a won game, with a stop at each long pause, hint and mistake.

#[cfg(test)]
mod tests;
mod view;

use shima_board::{Input, Key, Pane, Viewport};
use shima_core::formats::Sketch;
use shima_core::help::Advice;
use shima_core::{Position, Puzzle};
use shima_jobs::job::exercise::Refute;
use shima_jobs::job::hint::Hint;
use shima_jobs::{Job, Output};
use shima_scene::{Board, Emphasis, Notes, Scene};

use crate::context::{Context, Reply, Ticket};
use crate::games::{Act, Incident, Story, ink};
use crate::mode::Mode;
use crate::outcome::Outcome;
use crate::reasoning::{Setting, Walk};
use crate::{Surface, places};

/// The time between two moves of the replay, in milliseconds.
const PACE: u32 = 350;
/// The longest that the search for a step may take.
const LIMIT: Option<u32> = Some(15_000);

#[derive(Clone)]
pub enum Message {
    /// Shows the game just before this entry of its journal.
    Seek(usize),
    /// Stops at an incident.
    Visit(usize),
    /// At a mistake: shows the step that was there to be seen, or else why it was wrong.
    Instead(bool),
    Run(bool),
    Beat(usize),
    Ask(Outcome),
}

/// An incident on show.
struct Stop {
    index: usize,
    /// Her right marks at that time.
    position: Position,
    /// Whether it shows why a mistake was wrong, and not the easiest step.
    refutes: bool,
    job: Option<Ticket>,
    walk: Option<Walk>,
}

pub struct Review {
    puzzle: Puzzle,
    story: Story,
    pane: Pane,
    at: usize,
    /// Her marks there, and the sites that the entry before has changed.
    marks: Sketch,
    changed: Vec<usize>,
    stop: Option<Stop>,
    /// While the replay runs: when its next move is due.
    due: Option<f64>,
}

impl Review {
    pub fn new(puzzle: &Puzzle, story: Story) -> Self {
        let (marks, pane) = (Position::start(puzzle).into(), Pane::new(puzzle));
        Self { puzzle: puzzle.clone(), story, pane, at: 0, marks, changed: Vec::new(), stop: None, due: None }
    }

    pub fn update(&mut self, message: Message, context: &mut Context) -> Option<Outcome> {
        self.due = None;
        match message {
            Message::Seek(at) => self.seek(at),
            Message::Visit(index) => self.visit(index, true, context),
            Message::Instead(instead) => self.visit(self.stop.as_ref()?.index, !instead, context),
            Message::Run(false) => {}
            Message::Run(true) => {
                self.seek(if self.at == self.story.entries.len() { 0 } else { self.at + 1 });
                self.run_on(context);
            }
            Message::Beat(beat) => self.stop.as_mut()?.walk.as_mut()?.go_to(beat),
            Message::Ask(outcome) => return Some(outcome),
        }
        None
    }

    fn seek(&mut self, at: usize) {
        (self.at, self.stop) = (at.min(self.story.entries.len()), None);
        let mut history = self.story.history(self.at.saturating_sub(1));
        let before = history.marks().position(&self.puzzle);
        self.story.entries[..self.at].last().inspect(|(_, act)| _ = act.replay(&mut history));
        self.marks = Sketch { ink: ink(&history, &self.puzzle), all: history.marks().position(&self.puzzle) };
        self.changed = self.marks.all.changes_from(&before).map(|fact| fact.site).collect();
    }

    fn visit(&mut self, index: usize, wants_why: bool, context: &mut Context) {
        let Some(&(at, incident)) = self.story.incidents.get(index) else { return };
        self.seek(at);
        let (puzzle, position) = (self.puzzle.clone(), self.story.sound_position(at));
        // Among equally easy steps, the one where she went on.
        let next = self.story.entries[at..].iter().find_map(|(_, act)| match act {
            Act::Make(shima_board::Move::Write(marks)) => places::middle(&puzzle, marks.first()?.0),
            _ => None,
        });
        let (job, refutes) = match incident {
            Incident::Mistake(mark) if wants_why => {
                (Job::Refute(Refute { puzzle, position: position.clone(), mark }), true)
            }
            _ => (Job::Hint(Hint { puzzle, position: position.clone(), near: next, limit: LIMIT }), false),
        };
        self.stop = Some(Stop { index, position, refutes, job: Some(context.start(job)), walk: None });
        context.reveal_status();
    }

    /// The incident after the place on show, or else the first.
    fn next_incident(&self) -> usize {
        let later = || self.story.incidents.iter().position(|&(at, _)| at >= self.at);
        let next = self.stop.as_ref().map_or_else(later, |stop| Some(stop.index + 1));
        next.filter(|&next| next < self.story.incidents.len()).unwrap_or(0)
    }

    /// The replay halts by itself at each incident, and at the end.
    fn run_on(&mut self, context: &mut Context) {
        match self.story.incidents.iter().position(|&(at, _)| at == self.at) {
            Some(index) => self.visit(index, true, context),
            None if self.at == self.story.entries.len() => {}
            None => {
                self.due = Some(context.now + f64::from(PACE));
            }
        }
    }
}

impl Mode for Review {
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
        if let Some(Stop { position, walk: Some(walk), .. }) = &self.stop {
            let (puzzle, language) = (&self.puzzle, context.language());
            let setting =
                Setting { puzzle, before: position, ink: position, concludes: false, time: f32::INFINITY, language };
            return walk.paint(&setting, &|board| self.pane.paint(board));
        }
        let board = Board::new(&self.puzzle, &self.marks.all).notes(Notes::Marks).pencil(&self.marks.ink);
        self.pane.paint(board.sites(Emphasis::Target, 0.7, self.changed.iter().copied()))
    }

    fn input(&mut self, _: Surface, input: Input, context: &mut Context) {
        self.pane.browse(input, context.now);
    }

    fn key(&mut self, key: &Key, context: &mut Context) -> Option<Outcome> {
        let message = match key.name.as_str() {
            _ if key.command => return None,
            "Escape" => Message::Ask(Outcome::Resume(None)),
            "ArrowLeft" => Message::Seek(self.at.saturating_sub(1)),
            "ArrowRight" => Message::Seek(self.at + 1),
            " " => Message::Run(self.due.is_none()),
            _ => return None,
        };
        self.update(message, context).or(Some(Outcome::Handled))
    }

    fn hear(&mut self, _: &mut Context) -> Option<Outcome> {
        let stop = self.stop.as_mut()?;
        let reply = stop.job.as_ref()?.news()?;
        stop.job = None;
        stop.walk = match (reply, self.story.incidents[stop.index].1) {
            (Reply::Done(Output::Hint(Advice::Step { step, groundwork })), _) => Some(Walk::new(&step, groundwork)),
            (Reply::Done(Output::Refute(chain)), Incident::Mistake(mark)) => Walk::refuting(mark, chain),
            _ => None,
        };
        self.pane.viewport.look_at(stop.walk.as_ref()?.spot(&self.puzzle)?);
        None
    }

    fn frame(&mut self, context: &mut Context) -> bool {
        if self.due.take_if(|due| *due <= context.now).is_some() {
            self.seek(self.at + 1);
            self.run_on(context);
        }
        self.due.is_some()
    }
}
