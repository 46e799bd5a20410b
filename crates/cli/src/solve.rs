//! `shima solve`.

use std::time::Duration;

use serde::Serialize;
use shima_core::formats::Reading;
use shima_core::json::Solved;
use shima_core::solve::{Options, Report, Solver, Verdict};
use shima_core::{Position, Puzzle};

use crate::args::Solve;
use crate::batch::Task;
use crate::board;
use crate::clock::{self, Clock};
use crate::output::{Status, count, list};

pub struct Timed {
    pub report: Report,
    micros: u64,
}

impl Timed {
    pub fn json(&self, puzzle: &Puzzle) -> Solved {
        Solved::new(puzzle, &self.report, self.micros)
    }
}

pub fn search(puzzle: &Puzzle, options: Options, timeout: Option<Duration>) -> Timed {
    let clock = Clock::start(timeout);
    let mut solver = Solver::new(puzzle, options);
    clock.run(|budget| solver.run(budget));
    Timed { report: solver.report(), micros: clock.micros() }
}

impl Task for Solve {
    type Answer = Timed;

    fn answer(&self, Reading { puzzle, .. }: &Reading) -> Timed {
        search(puzzle, Options::default().strategy(self.strategy).first(self.first), self.run.timeout)
    }

    fn status(answer: &Timed) -> Status {
        match answer.report.verdict {
            Verdict::Unique | Verdict::Multiple | Verdict::Solved => Status::Done,
            Verdict::None => Status::NoSolution,
            Verdict::Unknown => Status::OutOfTime,
        }
    }

    fn json(&self, puzzle: &Puzzle, answer: &Timed) -> impl Serialize {
        answer.json(puzzle)
    }

    fn text(&self, puzzle: &Puzzle, Timed { report, micros }: &Timed) -> String {
        let boards = match &report.solutions[..] {
            [] => board::draw(puzzle, &Position::start(puzzle)),
            [only] => board::draw(puzzle, only),
            [one, other, ..] => {
                board::draw(puzzle, one) + &board::draw(puzzle, other) + &difference(puzzle, one, other)
            }
        };
        let verdict = sentence(report.verdict, self.first);
        let stats = report.stats;
        let work = [(stats.decisions, "decision"), (stats.conflicts, "conflict"), (stats.propagations, "propagation")];
        let work = work.map(|(number, noun)| count(number, noun)).join(", ");
        format!("{}\n{boards}{verdict}\n{}; {work}\n", board::title(puzzle), clock::show(*micros))
    }

    fn summary(answer: &Timed) -> String {
        format!("{}\t{}", answer.report.verdict.name(), clock::show(answer.micros))
    }
}

/// The verdict in words. `first` says whether the search was told to stop at one solution.
pub fn sentence(verdict: Verdict, first: bool) -> &'static str {
    match verdict {
        Verdict::Unique => "Solved: the solution is unique.",
        Verdict::Multiple => "Solved, but not unique: there are at least two solutions.",
        Verdict::None => "No solution.",
        Verdict::Solved if first => "Solved; other solutions were not looked for.",
        Verdict::Solved => "Solved, but time ran out before uniqueness was settled.",
        Verdict::Unknown => "Time ran out before a solution was found.",
    }
}

/// Where two solutions part, so that the eye need not hunt for it.
fn difference(puzzle: &Puzzle, one: &Position, other: &Position) -> String {
    let places = one.changes_from(other).filter_map(|fact| puzzle.place(fact.site));
    format!("They differ at {}.\n", list(&places.map(board::name).collect::<Vec<_>>(), 8))
}
