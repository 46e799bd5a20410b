//! Solve: the verdict, and the solution shown over the game. The player's marks are not touched.

#[cfg(test)]
mod tests;
mod view;

use shima_core::solve::Verdict;
use shima_core::{Cell, Place, Position, Puzzle};
use shima_jobs::job::solve::{Solve, Solved};
use shima_jobs::{Job, JobId, Output};
use shima_scene::{Board, Emphasis, Notes, Scene};

use crate::mode::{Mode, Tab};
use crate::ui::{Node, Pictures};
use crate::words::solve as words;
use crate::worker::Reply;
use crate::{App, Key, Surface, Viewport};

/// How long a solution takes to appear, in milliseconds.
const REVEAL: f64 = 450.0;

/// A solve that is running or has ended.
pub struct Solution {
    job: Option<JobId>,
    /// Whether the solutions must agree with the player's marks.
    from_marks: bool,
    /// The latest news.
    solved: Option<Solved>,
    /// Which of two solutions is on the board.
    shown: usize,
    /// When the first solution came.
    since: f64,
    thumbnails: Pictures,
}

impl Solution {
    /// The verdict, once there is one.
    pub fn verdict(&self) -> Option<Verdict> {
        self.solved.as_ref().filter(|_| self.job.is_none()).map(|solved| solved.report.verdict)
    }

    fn solutions(&self) -> &[Position] {
        self.solved.as_ref().map_or(&[], |solved| &solved.report.solutions)
    }

    /// The sites where two solutions differ.
    fn differences(&self) -> Vec<usize> {
        let [one, other] = self.solutions() else { return Vec::new() };
        one.changes_from(other).map(|fact| fact.site).collect()
    }

    fn first_difference(&self, puzzle: &Puzzle) -> Option<Cell> {
        let (Place::Cell(cell) | Place::Link(cell, _)) = puzzle.place(*self.differences().first()?)?;
        Some(cell)
    }

    fn board<'a>(&self, puzzle: &'a Puzzle, position: &'a Position) -> Board<'a> {
        Board::new(puzzle, position).notes(Notes::None).sites(Emphasis::Target, 1.0, self.differences())
    }
}

/// A press of Solve, in any mode.
pub fn solve(app: &mut App) {
    app.adopt_puzzle();
    app.switch_to(Tab::Play);
    start(app, false);
}

fn start(app: &mut App, from_marks: bool) {
    app.leave_mode();
    app.reveal_status();
    let from = app.marks().filter(|_| from_marks).cloned();
    let job = Some(app.start(Job::Solve(Solve { from, ..Solve::new(app.play.puzzle()) }), hear));
    app.solution =
        Some(Solution { job, from_marks, solved: None, shown: 0, since: app.now, thumbnails: Pictures::default() });
}

fn hear(app: &mut App, reply: Reply) {
    let Some(solution) = &mut app.solution else { return };
    let done = matches!(reply, Reply::Done(_));
    let (Reply::Progress(Output::Solve(solved)) | Reply::Done(Output::Solve(solved))) = reply else {
        return app.close_solution();
    };
    if solution.solutions().is_empty() {
        solution.since = app.now;
    }
    solution.solved = Some(solved);
    solution.job.take_if(|_| done);
}

/// Puts one of two solutions on the board, with their difference in view.
fn show(app: &mut App, index: usize) {
    let Some(solution) = &mut app.solution else { return };
    solution.shown = index;
    if let Some(cell) = solution.first_difference(app.play.puzzle()) {
        app.viewport_mut(Surface::Board).look_at(cell);
    }
}

/// Stops the search. A solution that it has found stays, with its uniqueness unsettled.
fn cancel(app: &mut App) {
    match app.solution.as_mut().filter(|solution| !solution.solutions().is_empty()) {
        Some(solution) => solution.job.take().into_iter().for_each(|job| app.cancel(job)),
        None => {
            app.close_solution();
            app.play.remark(&words::CANCELLED);
        }
    }
}

impl App {
    /// Goes back to the game, if a solution is on show.
    pub(crate) fn close_solution(&mut self) {
        if let Some(job) = self.solution.take().and_then(|solution| solution.job) {
            self.cancel(job);
        }
    }
}

pub struct Solving;

impl Mode for Solving {
    fn leave(&self, app: &mut App) {
        app.close_solution();
    }

    fn status(&self, app: &App) -> String {
        app.solution.as_ref().map(|solution| view::status(app, solution)).unwrap_or_default()
    }

    fn panel(&self, app: &App) -> Node {
        app.solution.as_ref().map_or_else(|| crate::ui::el("div"), |solution| view::panel(app, solution))
    }

    fn tools(&self, app: &App) -> Option<Node> {
        app.solution.as_ref().map(|solution| view::tools(app, solution))
    }

    fn instructions(&self, app: &App) -> String {
        app.solution.as_ref().map(|solution| view::spoken(app, solution)).unwrap_or_default()
    }

    fn scene(&self, app: &App, _surface: Surface, viewport: &Viewport) -> Scene {
        let (puzzle, start) = (app.play.puzzle(), Position::start(app.play.puzzle()));
        let Some(solution) = &app.solution else { return Scene::default() };
        let from = if solution.from_marks { app.play.position() } else { &start };
        let board = solution.board(puzzle, solution.solutions().get(solution.shown).unwrap_or(from));
        board.growing(from, app.progress(solution.since, REVEAL)).window(viewport.window(), viewport.scale()).scene()
    }

    fn key(&self, app: &mut App, key: &Key) -> bool {
        match (key.name.as_str(), &mut app.solution) {
            _ if key.command => return false,
            ("Escape", Some(Solution { job: Some(_), .. })) => cancel(app),
            ("Escape", _) => app.close_solution(),
            ("ArrowLeft" | "ArrowRight", Some(solution)) if solution.solutions().len() == 2 => {
                let other = solution.shown ^ 1;
                show(app, other);
            }
            _ => return false,
        }
        true
    }

    fn frame(&self, app: &mut App) -> bool {
        app.solution.as_ref().is_some_and(|solution| app.progress(solution.since, REVEAL) < 1.0)
    }
}
