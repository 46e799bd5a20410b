//! Files and printed pages.

use shima_core::solve::Verdict;
use shima_core::{Position, formats};
use shima_jobs::job::solve::Solve;
use shima_jobs::{Job, Output};
use shima_scene::{Board, Color, Palette, Point, Scene, Style};

use super::{Offer, Share, words};
use crate::Outgoing;
use crate::context::{Context, Reply, Ticket};
use crate::outcome::Outcome;
use crate::print::{self, Sheet};
use crate::words::puzzle_name;

#[derive(Clone, Copy)]
pub enum Format {
    Png,
    Svg,
    Pzprv3,
    Text,
}

/// The search for a solution to print.
#[derive(Default)]
pub enum Solving {
    #[default]
    Idle,
    Running(Ticket),
    NoSolution,
}

/// The board on paper that fills the corners too, which some programs would show as black.
fn opaque(board: &Scene) -> Scene {
    let mut picture = Scene::new(board.bounds());
    picture.rect(board.bounds(), Style::fill(Color::Paper));
    picture.place(board, 1.0, Point::default());
    picture
}

impl Share {
    pub(super) fn file(&self, format: Format) -> Outgoing {
        let (puzzle, Offer { scene, marks, .. }) = (&self.puzzle, self.offer());
        let (credit, scene) = (&self.credit, &scene.titled(self.credit.title(), self.credit.author()));
        let name = |ending: &str| format!("{}-{}x{}.{ending}", puzzle.kind().name(), puzzle.width(), puzzle.height());
        let file = |ending, mime, text| Outgoing::File { name: name(ending), mime, text };
        match format {
            Format::Png => Outgoing::Png { name: name("png"), scene: opaque(scene) },
            Format::Svg => file("svg", "image/svg+xml", scene.svg(&Palette::PRINT)),
            Format::Pzprv3 => {
                file("pzprv3.txt", "text/plain", formats::write_pzprv3(puzzle, marks.as_ref()) + &credit.below_pzprv3())
            }
            Format::Text => file("txt", "text/plain", credit.above_grid() + &formats::write_text(puzzle)),
        }
    }

    /// Prints the board, and any solution on a page of its own.
    pub(super) fn print(&self, solution: Option<&Position>, context: &Context) -> Outcome {
        let (puzzle, language) = (&self.puzzle, context.language());
        let heading = context.fill(words::Solution { board: puzzle_name(puzzle, &self.credit, language) });
        let solution = solution.map(|solution| Sheet::new(heading, &Board::new(puzzle, solution).scene()));
        let posed = Sheet::of_puzzle(puzzle, &self.credit, &self.offer().scene, language);
        Outcome::Print(print::pages([posed].into_iter().chain(solution)))
    }

    pub(super) fn solve(&mut self, context: &mut Context) {
        self.solving = Solving::Running(context.start(Job::Solve(Solve { first: true, ..Solve::new(&self.puzzle) })));
    }

    pub(super) fn hear_solution(&mut self, context: &Context) -> Option<Outcome> {
        let Solving::Running(job) = &self.solving else { return None };
        match job.news()? {
            Reply::Done(Output::Solve(solved)) if solved.report.verdict == Verdict::None => {
                self.solving = Solving::NoSolution
            }
            Reply::Done(Output::Solve(solved)) => {
                self.solving = Solving::Idle;
                return Some(self.print(solved.report.solutions.first(), context));
            }
            Reply::Lost => self.solving = Solving::Idle,
            _ => {}
        }
        None
    }
}
