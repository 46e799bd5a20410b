//! The events of a search, in terms of cells.

use serde::Serialize;
use shima_core::json::{Marks, Set};
use shima_core::solve::{self, Solver};
use shima_core::{Cell, Place, Puzzle};

/// `SearchEvent` in `types.d.ts`.
#[derive(Serialize)]
pub struct Event {
    #[serde(rename = "type")]
    name: &'static str,
    /// The number of decisions in force after the event.
    level: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    set: Option<Set>,
    #[serde(skip_serializing_if = "Option::is_none")]
    owner: Option<Owner>,
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<Vec<Candidate>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<Cell>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Marks>,
}

#[derive(Serialize)]
struct Owner {
    cell: Cell,
    clue: Cell,
    owns: bool,
}

#[derive(Serialize)]
struct Candidate {
    cell: Cell,
    options: usize,
}

/// Describes a search's events, which it must be given in order.
#[derive(Default)]
pub struct Narrator {
    level: usize,
    solutions: usize,
}

impl Narrator {
    pub fn describe(&mut self, event: solve::Event, puzzle: &Puzzle, solver: &Solver) -> Option<Event> {
        match event {
            solve::Event::Decide(_) => self.level += 1,
            solve::Event::Backjump(level) => self.level = level,
            solve::Event::Restart => self.level = 0,
            solve::Event::Solution => self.solutions += 1,
            _ => {}
        }
        let level = self.level;
        let named = |name| Event {
            name,
            level,
            set: None,
            owner: None,
            candidates: None,
            cells: None,
            size: None,
            solution: None,
        };
        let claimed = |name, claim| match claim {
            solve::Claim::Site(fact) => Event { set: Set::new(puzzle, fact), ..named(name) },
            solve::Claim::Owner { cell, clue, owns } => {
                Event { owner: Some(Owner { cell: puzzle.cell(cell), clue: puzzle.cell(clue), owns }), ..named(name) }
            }
            _ => named(name),
        };
        Some(match event {
            solve::Event::Candidates(list) => {
                let list = list.iter().map(|each| Candidate { cell: puzzle.cell(each.cell), options: each.options });
                Event { candidates: Some(list.collect()), ..named("candidates") }
            }
            solve::Event::Decide(claim) => claimed("decide", claim),
            solve::Event::Propagate(claim) => claimed("propagate", claim),
            solve::Event::Conflict(sites) => Event { cells: Some(cells_of(puzzle, &sites)), ..named("conflict") },
            solve::Event::Learn(size) => Event { size: Some(size), ..named("learn") },
            solve::Event::Backjump(_) => named("backjump"),
            solve::Event::Restart => named("restart"),
            solve::Event::Solution => {
                let solution =
                    solver.report().solutions.get(self.solutions - 1).map(|own| Marks::solution(puzzle, own));
                Event { solution, ..named("solution") }
            }
            _ => return None,
        })
    }
}

/// The cells of these sites, or the islands at their ends, in reading order.
fn cells_of(puzzle: &Puzzle, sites: &[usize]) -> Vec<Cell> {
    let ends = |place| match place {
        Place::Cell(cell) => [cell, cell],
        Place::Link(from, to) => [from, to],
    };
    let mut cells: Vec<Cell> = sites.iter().filter_map(|&site| puzzle.place(site)).flat_map(ends).collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}
