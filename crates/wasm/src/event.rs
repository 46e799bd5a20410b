//! The events of a search, in terms of cells.

use serde::Serialize;
use shima_core::json::{Marks, Set};
use shima_core::solve::{self, Reason, Rule, Solver, Trace};
use shima_core::{Cell, Language, Place, Puzzle};

/// `SearchEvent` in `types.d.ts`.
#[derive(Default, Serialize)]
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
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<Rule>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    claims: Option<Vec<Claim>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clause: Option<Vec<Claim>>,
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

/// `Claim` in `types.d.ts`.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Claim {
    Set(Set),
    Owner(Owner),
    Text(String),
}

impl Claim {
    fn new(claim: solve::Claim, puzzle: &Puzzle, language: Language) -> Self {
        let placed = match claim {
            solve::Claim::Site(fact) => Set::new(puzzle, fact).map(Self::Set),
            solve::Claim::Owner { cell, clue, owns } => {
                Some(Self::Owner(Owner { cell: puzzle.cell(cell), clue: puzzle.cell(clue), owns }))
            }
            _ => None,
        };
        placed.unwrap_or_else(|| Self::Text(claim.text(puzzle, language)))
    }
}

/// Describes a search's events, which it must be given in order.
#[derive(Default)]
pub struct Narrator {
    level: usize,
    solutions: usize,
    is_at_solution: bool,
}

impl Narrator {
    pub fn describe(&mut self, trace: Trace, puzzle: &Puzzle, solver: &Solver, language: Language) -> Option<Event> {
        match trace.event {
            solve::Event::Decide(_) => self.level += 1,
            solve::Event::Backjump(level) => self.level = level,
            solve::Event::Restart => self.level = 0,
            solve::Event::Solution => self.solutions += 1,
            _ if !trace.is_on_board() => return None,
            _ => {}
        }
        let was_at_solution = std::mem::replace(&mut self.is_at_solution, trace.event == solve::Event::Solution);
        let shapes =
            |claims: &[solve::Claim]| claims.iter().map(|&claim| Claim::new(claim, puzzle, language)).collect();
        let forced = if let solve::Event::Propagate(claim) = trace.event { Some(claim) } else { None };
        let reason = trace.reason.as_ref();
        let mut event = Event {
            level: self.level,
            rule: reason.map(Reason::rule),
            text: reason.map(|reason| reason.text(forced, puzzle, language)),
            claims: reason.map(|reason| shapes(&reason.claims)),
            ..Event::default()
        };
        if let solve::Event::Decide(claim) | solve::Event::Propagate(claim) = trace.event {
            event.text.get_or_insert_with(|| claim.text(puzzle, language));
            match Claim::new(claim, puzzle, language) {
                Claim::Set(set) => event.set = Some(set),
                Claim::Owner(owner) => event.owner = Some(owner),
                Claim::Text(_) => {}
            }
        }
        Some(match trace.event {
            solve::Event::Candidates(list) => {
                let list = list.iter().map(|each| Candidate { cell: puzzle.cell(each.cell), options: each.options });
                Event { name: "candidates", candidates: Some(list.collect()), ..event }
            }
            solve::Event::Decide(_) => Event { name: "decide", ..event },
            solve::Event::Propagate(_) => Event { name: "propagate", ..event },
            solve::Event::Conflict(sites) => Event { name: "conflict", cells: Some(cells_of(puzzle, &sites)), ..event },
            solve::Event::Learn(size) => {
                let text = Some(solve::clause_text(&trace.clause, was_at_solution, puzzle, language));
                Event { name: "learn", size: Some(size), clause: Some(shapes(&trace.clause)), text, ..event }
            }
            solve::Event::Backjump(_) => Event { name: "backjump", ..event },
            solve::Event::Restart => Event { name: "restart", ..event },
            solve::Event::Solution => {
                let solution =
                    solver.report().solutions.get(self.solutions - 1).map(|own| Marks::solution(puzzle, own));
                Event { name: "solution", solution, ..event }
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
