//! Results in the shapes that the command line prints and the WebAssembly package returns.
//!
//! Each type serialises with serde. Cells are `[row, column]`, counted from 0.

mod help;

pub use help::{Checked, Fault, Hinted};
use serde::Serialize;

use crate::explain::{self, Outcome, Rule};
use crate::formats::Reading;
use crate::solve::{Report, Verdict};
use crate::{Bounds, Cell, Fact, Kind, Language, Place, Position, Puzzle};

/// The answer of `solve`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solved {
    /// The puzzle's canonical link.
    pub link: String,
    /// How many solutions there are.
    pub verdict: Verdict,
    /// The solutions found, at most two.
    pub solutions: Vec<Marks>,
    /// The effort.
    pub stats: Stats,
}

impl Solved {
    /// A search's report. `micros` is the wall time from the parsed puzzle to the verdict.
    pub fn new(puzzle: &Puzzle, report: &Report, micros: u64) -> Self {
        let crate::solve::Stats { decisions, conflicts, propagations, .. } = report.stats;
        Self {
            link: puzzle.to_string(),
            verdict: report.verdict,
            solutions: report.solutions.iter().map(|solution| Marks::solution(puzzle, solution)).collect(),
            stats: Stats { micros, decisions, conflicts, propagations },
        }
    }
}

/// The time and the work that a search took.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Stats {
    /// Wall time in microseconds, model building included.
    pub micros: u64,
    /// Guesses.
    pub decisions: u64,
    /// Dead ends.
    pub conflicts: u64,
    /// Values that were forced.
    pub propagations: u64,
}

/// What is drawn on a board. The lists are sorted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Marks {
    /// A Hashi board.
    #[non_exhaustive]
    Hashi {
        /// The pairs of islands that are joined.
        bridges: Vec<Bridge>,
    },
    /// A Nurikabe board.
    #[non_exhaustive]
    Nurikabe {
        /// The sea.
        shaded: Vec<Cell>,
        /// The cells without a clue that are marked as land. A solution has no such list.
        #[serde(skip_serializing_if = "Option::is_none")]
        dots: Option<Vec<Cell>>,
    },
}

impl Marks {
    /// The bridges or the shaded cells of a solution.
    pub fn solution(puzzle: &Puzzle, solution: &Position) -> Self {
        Self::new(puzzle, solution, false)
    }

    /// The bridges, or the shaded cells and the dots, of an unfinished board.
    pub fn progress(puzzle: &Puzzle, position: &Position) -> Self {
        Self::new(puzzle, position, true)
    }

    fn new(puzzle: &Puzzle, position: &Position, with_dots: bool) -> Self {
        let (mut bridges, mut shaded, mut dots) = (Vec::new(), Vec::new(), Vec::new());
        for (site, &bounds) in position.sites().iter().enumerate().filter(|(_, bounds)| with_dots || bounds.min > 0) {
            match puzzle.place(site) {
                Some(Place::Link(from, to)) if bounds.min > 0 => bridges.push(Bridge { from, to, count: bounds.min }),
                Some(Place::Cell(cell)) if bounds == Bounds::SEA => shaded.push(cell),
                Some(Place::Cell(cell)) if bounds == Bounds::LAND && puzzle.clue(cell).is_none() => dots.push(cell),
                _ => {}
            }
        }
        bridges.sort_unstable_by_key(|bridge| (bridge.from, bridge.to));
        match puzzle.kind() {
            Kind::Hashi => Self::Hashi { bridges },
            Kind::Nurikabe => Self::Nurikabe { shaded, dots: with_dots.then_some(dots) },
        }
    }
}

/// The bridges between two islands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Bridge {
    /// The upper or left island.
    pub from: Cell,
    /// The lower or right island.
    pub to: Cell,
    /// 1 or 2.
    pub count: u8,
}

/// The answer of `explain`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Explained {
    /// The puzzle's canonical link.
    pub link: String,
    /// How the explanation ended.
    pub outcome: Outcome,
    /// The lowest tier that suffices for these steps. It grades the puzzle only if the explanation has ended.
    pub level: u8,
    /// The steps, in order.
    pub steps: Vec<Step>,
}

impl Explained {
    /// An explanation, with its sentences in this language.
    pub fn new(puzzle: &Puzzle, outcome: Outcome, steps: &[explain::Step], language: Language) -> Self {
        Self {
            link: puzzle.to_string(),
            outcome,
            level: steps.iter().map(explain::Step::level).fold(1, u8::max),
            steps: steps.iter().map(|step| Step::new(puzzle, step, language)).collect(),
        }
    }
}

/// One deduction, or the contradiction that ends a line of reasoning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// The rule's name.
    pub rule: Rule,
    /// The rule's tier, from 1 to 5.
    pub tier: u8,
    /// What to mark, and why.
    pub text: String,
    /// The cells that it rests on.
    pub premises: Vec<Cell>,
    /// What it decides. A contradiction decides nothing.
    pub sets: Vec<Set>,
    /// Every alternative that the reader has to check, if the step goes through some.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cases: Vec<Case>,
    /// In tier 4, the steps that follow from each supposition, one branch after another.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chain: Option<Vec<Step>>,
    /// In tier 4, the suppositions: one for a what-if, several for a split into cases.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub branches: Option<Vec<Branch>>,
}

impl Step {
    /// A step, with its sentences in this language.
    pub fn new(puzzle: &Puzzle, step: &explain::Step, language: Language) -> Self {
        let sets = |facts: &[Fact]| facts.iter().filter_map(|&fact| Set::new(puzzle, fact)).collect();
        let branches = Some(&step.branches).filter(|branches| !branches.is_empty());
        let chain = step.branches.iter().flat_map(|branch| &branch.chain);
        let branch = |branch: &explain::Branch| Branch { suppose: sets(&branch.suppose), length: branch.chain.len() };
        let case = |case: &explain::Case| Case {
            text: case.text(language),
            rule: case.rule,
            count: case.count,
            sets: sets(&case.facts),
            cells: case.cells.clone(),
        };
        Self {
            rule: step.rule,
            tier: step.tier(),
            text: step.text(language),
            premises: step.premises.clone(),
            sets: sets(&step.sets),
            cases: step.cases.iter().map(case).collect(),
            chain: branches.map(|_| chain.map(|link| Self::new(puzzle, link, language)).collect()),
            branches: branches.map(|branches| branches.iter().map(branch).collect()),
        }
    }
}

/// One alternative that a step goes through. It may stand for many shapes or placements.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Case {
    /// What becomes of it.
    pub text: String,
    /// The rule that it breaks, if it breaks one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<Rule>,
    /// How many shapes or placements it stands for.
    pub count: usize,
    /// One shape or placement of this kind.
    pub sets: Vec<Set>,
    /// Where it breaks the rule.
    pub cells: Vec<Cell>,
}

/// One supposition of a tier 4 step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Branch {
    /// What is supposed.
    pub suppose: Vec<Set>,
    /// How many steps of the chain follow from it.
    pub length: usize,
}

/// A [`Fact`] in terms of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Set {
    /// A Nurikabe cell is decided.
    #[non_exhaustive]
    Cell {
        /// The cell.
        cell: Cell,
        /// Whether it is sea.
        shaded: bool,
    },
    /// The number of bridges between two islands is bounded.
    #[non_exhaustive]
    Link {
        /// The upper or left island.
        from: Cell,
        /// The lower or right island.
        to: Cell,
        /// The fewest bridges.
        min: u8,
        /// The most bridges.
        max: u8,
    },
}

impl Set {
    /// The fact, if the puzzle has its site.
    pub fn new(puzzle: &Puzzle, fact: Fact) -> Option<Self> {
        let Bounds { min, max } = fact.bounds;
        Some(match puzzle.place(fact.site)? {
            Place::Cell(cell) => Self::Cell { cell, shaded: min > 0 },
            Place::Link(from, to) => Self::Link { from, to, min, max },
        })
    }
}

/// What a text held: the answer of `convert --json` and of `parse`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Parsed {
    /// The puzzle's canonical link.
    pub link: String,
    /// The title, if the text has one.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub title: String,
    /// The author, likewise.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub author: String,
    /// The player's marks. Its lists are empty if there were none.
    pub progress: Marks,
    /// What may have been lost or misread.
    pub warnings: Vec<String>,
}

impl Parsed {
    /// A reading, with its warnings in this language.
    pub fn new(reading: &Reading, language: Language) -> Self {
        let puzzle = &reading.puzzle;
        Self {
            link: puzzle.to_string(),
            title: reading.credit.title().into(),
            author: reading.credit.author().into(),
            progress: Marks::progress(puzzle, reading.progress.as_ref().unwrap_or(&Position::start(puzzle))),
            warnings: reading.warnings.iter().map(|warning| warning.text(language)).collect(),
        }
    }
}
