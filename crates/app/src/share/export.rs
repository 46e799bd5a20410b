//! Files and printed pages.

use shima_core::solve::Verdict;
use shima_core::{Position, formats};
use shima_jobs::job::solve::Solve;
use shima_jobs::{Job, Output};
use shima_scene::{Board, Color, Palette, Point, Scene, Style};

use super::{Share, Solution, words};
use crate::print::Sheet;
use crate::words::board_name;
use crate::worker::Reply;
use crate::{App, Effect, Outgoing};

#[derive(Clone, Copy)]
pub enum Format {
    Png,
    Svg,
    Pzprv3,
    Text,
}

fn scene(share: &Share) -> Scene {
    Board::new(&share.puzzle, share.shared_marks().unwrap_or(&Position::start(&share.puzzle))).scene()
}

/// The board on paper that fills the corners too, which some programs would show as black.
fn opaque(board: &Scene) -> Scene {
    let mut picture = Scene::new(board.bounds());
    picture.rect(board.bounds(), Style::fill(Color::Paper));
    picture.place(board, 1.0, Point::default());
    picture
}

pub fn save(app: &mut App, format: Format) {
    let Some(share) = &app.share else { return };
    let puzzle = &share.puzzle;
    let name = |ending: &str| format!("{}-{}x{}.{ending}", puzzle.kind().name(), puzzle.width(), puzzle.height());
    let file = |ending, mime, text| Outgoing::File { name: name(ending), mime, text };
    app.effects.push(Effect::Send(match format {
        Format::Png => Outgoing::Png { name: name("png"), scene: opaque(&scene(share)) },
        Format::Svg => file("svg", "image/svg+xml", scene(share).svg(&Palette::PRINT)),
        Format::Pzprv3 => file("pzprv3.txt", "text/plain", formats::write_pzprv3(puzzle, share.shared_marks())),
        Format::Text => file("txt", "text/plain", formats::write_text(puzzle)),
    }));
}

/// Prints the board, and any solution on a page of its own.
pub fn print(app: &mut App, solution: Option<&Position>) {
    let Some(share) = &app.share else { return };
    let puzzle = &share.puzzle;
    let mut sheets = vec![Sheet::of_puzzle(puzzle, &scene(share), app.language())];
    if let Some(solution) = solution {
        let heading = app.fill(words::Solution { board: board_name(puzzle, app.language()) });
        sheets.push(Sheet::new(heading, &Board::new(puzzle, solution).scene()));
    }
    app.print(sheets);
}

pub fn print_with_solution(app: &mut App) {
    let Some(share) = &app.share else { return };
    let job = app.start(Job::Solve(Solve { first: true, ..Solve::new(&share.puzzle) }), |app, reply| match reply {
        Reply::Done(Output::Solve(solved)) if solved.report.verdict == Verdict::None => set(app, Solution::Absent),
        Reply::Done(Output::Solve(solved)) => {
            set(app, Solution::Idle);
            print(app, solved.report.solutions.first());
        }
        Reply::Lost => set(app, Solution::Idle),
        _ => {}
    });
    set(app, Solution::Sought(job));
}

pub fn stop_search(app: &mut App) {
    if let Some(Solution::Sought(job)) = app.share.as_ref().map(|share| share.solution) {
        app.cancel(job);
        set(app, Solution::Idle);
    }
}

fn set(app: &mut App, solution: Solution) {
    app.share.iter_mut().for_each(|share| share.solution = solution);
}
