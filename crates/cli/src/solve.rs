//! `shima solve`.

use serde::Serialize;
use shima_core::json::Solved;
use shima_core::solve::{Options, Report, Solver, Verdict};
use shima_core::{Place, Position, Puzzle};

use crate::args::Solve;
use crate::batch::Task;
use crate::board;
use crate::clock::{self, Clock};
use crate::output::{Status, count};

pub struct Timed {
    report: Report,
    micros: u64,
}

impl Task for Solve {
    type Answer = Timed;

    fn answer(&self, puzzle: &Puzzle) -> Timed {
        let clock = Clock::start(self.run.timeout);
        let mut solver = Solver::new(puzzle, Options::default().strategy(self.strategy).first(self.first));
        clock.run(|budget| solver.run(budget));
        Timed { report: solver.report(), micros: clock.micros() }
    }

    fn status(answer: &Timed) -> Status {
        match answer.report.verdict {
            Verdict::Unique | Verdict::Multiple | Verdict::Solved => Status::Done,
            Verdict::None => Status::NoSolution,
            Verdict::Unknown => Status::OutOfTime,
        }
    }

    fn json(puzzle: &Puzzle, answer: &Timed) -> impl Serialize {
        Solved::new(puzzle, &answer.report, answer.micros)
    }

    fn text(&self, puzzle: &Puzzle, Timed { report, micros }: &Timed) -> String {
        let boards = match &report.solutions[..] {
            [] => board::draw(puzzle, &Position::start(puzzle)),
            [only] => board::draw(puzzle, only),
            [one, other, ..] => {
                board::draw(puzzle, one) + &board::draw(puzzle, other) + &difference(puzzle, one, other)
            }
        };
        let verdict = match report.verdict {
            Verdict::Unique => "Solved: the solution is unique.",
            Verdict::Multiple => "Solved, but not unique: there are at least two solutions.",
            Verdict::None => "No solution.",
            Verdict::Solved if self.first => "Solved; other solutions were not looked for.",
            Verdict::Solved => "Solved, but time ran out before uniqueness was settled.",
            Verdict::Unknown => "Time ran out before a solution was found.",
        };
        let stats = report.stats;
        let work = [(stats.decisions, "decision"), (stats.conflicts, "conflict"), (stats.propagations, "propagation")];
        let work = work.map(|(number, noun)| count(number, noun)).join(", ");
        format!("{}\n{boards}{verdict}\n{}; {work}\n", board::title(puzzle), clock::show(*micros))
    }

    fn summary(answer: &Timed) -> String {
        format!("{}\t{}", answer.report.verdict.name(), clock::show(answer.micros))
    }
}

/// Where two solutions part, so that the eye need not hunt for it.
fn difference(puzzle: &Puzzle, one: &Position, other: &Position) -> String {
    const LISTED: usize = 8;
    let places: Vec<Place> = one.changes_from(other).filter_map(|fact| puzzle.place(fact.site)).collect();
    let listed: Vec<String> = places.iter().take(LISTED).map(|&place| board::name(place)).collect();
    let more = if places.len() > LISTED { format!(" and {} more", places.len() - LISTED) } else { String::new() };
    format!("They differ at {}{more}.\n", listed.join(", "))
}
