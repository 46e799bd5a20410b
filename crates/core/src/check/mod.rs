//! The plain rules of both games. This shares no code with the solver, so each can vouch for the other.
//!
//! Every check takes time in proportion to the board's size.
//!
//! ```
//! use shima_core::check::{self, Violation};
//! use shima_core::{Bounds, Cell, Clue, Fact, Kind, Position, Puzzle};
//!
//! let puzzle = Puzzle::new(Kind::Hashi, 3, 1, [0, 2].map(|col| (Cell::new(0, col), Clue::Number(1))))?;
//! let mut position = Position::start(&puzzle);
//! assert!(check::broken(&puzzle, &position).is_empty());
//! assert_eq!(check::answer(&puzzle, &position)[0].violation, Violation::TooFewBridges);
//!
//! position.set(Fact { site: 0, bounds: Bounds::new(1, 2) });
//! assert!(check::is_solution(&puzzle, &position));
//! # Ok::<(), shima_core::Error>(())
//! ```

use serde::{Deserialize, Serialize};

use crate::{Bounds, Cell, Kind, Message, Position, Puzzle, hashi, nurikabe};

/// A way to break the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Violation {
    /// Hashi: two bridges cross.
    Crossing,
    /// Hashi: an island has more bridges than its clue.
    Overfull,
    /// Hashi: an island is short of bridges, and its links allow no more.
    TooFewBridges,
    /// Hashi: a group of islands is cut off from the rest.
    ClosedGroup,
    /// Nurikabe: a clue's cell is shaded.
    ShadedClue,
    /// Nurikabe: a 2×2 block is all sea.
    Pool,
    /// Nurikabe: part of the sea is cut off from the rest.
    SplitSea,
    /// Nurikabe: an island has more cells than its clue.
    IslandTooBig,
    /// Nurikabe: an island is walled in with fewer cells than its clue.
    IslandTooSmall,
    /// Nurikabe: an island has more than one clue.
    TwoClues,
    /// Nurikabe: land is walled in without a clue.
    NoClue,
}

impl Violation {
    /// The name that JSON uses.
    pub fn name(self) -> &'static str {
        match self {
            Self::Crossing => "crossing",
            Self::Overfull => "overfull",
            Self::TooFewBridges => "too-few-bridges",
            Self::ClosedGroup => "closed-group",
            Self::ShadedClue => "shaded-clue",
            Self::Pool => "pool",
            Self::SplitSea => "split-sea",
            Self::IslandTooBig => "island-too-big",
            Self::IslandTooSmall => "island-too-small",
            Self::TwoClues => "two-clues",
            Self::NoClue => "no-clue",
        }
    }
}

/// One broken rule, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// Which rule is broken.
    pub violation: Violation,
    /// What is wrong, as a sentence.
    pub message: Message,
    /// The cells at fault, row by row. In Hashi they are islands.
    pub cells: Vec<Cell>,
    /// The Hashi links at fault, as sites.
    pub links: Vec<usize>,
}

impl Fault {
    pub(crate) fn new(violation: Violation, message: Message, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut cells: Vec<Cell> = cells.into_iter().collect();
        cells.sort_unstable();
        Self { violation, message, cells, links: Vec::new() }
    }
}

/// How a board stands by the rules alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// The board as drawn is a solution.
    Solved,
    /// No rule is broken yet, and some mark is missing. The marks may still lead nowhere.
    Unfinished,
    /// A rule is broken.
    Wrong,
}

impl Status {
    /// The name that JSON uses.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Unfinished => "unfinished",
            Self::Wrong => "wrong",
        }
    }
}

/// What is to be said of an answer that is handed in.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judgement {
    /// How it stands.
    pub status: Status,
    /// The rules that it breaks. There are some exactly when it is wrong.
    pub faults: Vec<Fault>,
}

/// Judges an answer, finished or not. [`formats::read_answer`](crate::formats::read_answer) reads one.
pub fn judge(puzzle: &Puzzle, marks: &Position) -> Judgement {
    let faults = broken(puzzle, marks);
    let status = match faults[..] {
        [] if is_solution(puzzle, marks) => Status::Solved,
        [] => Status::Unfinished,
        _ => Status::Wrong,
    };
    Judgement { status, faults }
}

/// The rules that a position breaks already, whatever goes on its open sites.
///
/// This finds only what can be seen on the board: a position with no fault may still have no solution.
pub fn broken(puzzle: &Puzzle, position: &Position) -> Vec<Fault> {
    faults(puzzle, position, |bounds| bounds)
}

/// The rules that the board breaks if it is handed in as drawn. Unmarked cells count as land, and unmarked links as
/// having no bridge.
pub fn answer(puzzle: &Puzzle, position: &Position) -> Vec<Fault> {
    faults(puzzle, position, |bounds| Bounds::exactly(bounds.min))
}

/// Whether the board as drawn is a solution; that is, whether [`answer`] finds no fault.
pub fn is_solution(puzzle: &Puzzle, position: &Position) -> bool {
    answer(puzzle, position).is_empty()
}

fn faults(puzzle: &Puzzle, position: &Position, read: fn(Bounds) -> Bounds) -> Vec<Fault> {
    // A position made for another puzzle may be short of sites. Those count as unmarked.
    let start = Position::start(puzzle);
    let sites = position.sites().iter().chain(start.sites().iter().skip(position.sites().len()));
    let sites: Vec<Bounds> = sites.take(start.sites().len()).map(|&bounds| read(bounds)).collect();
    match puzzle.kind() {
        Kind::Hashi => hashi::check::faults(puzzle, &sites),
        Kind::Nurikabe => nurikabe::check::faults(puzzle, &sites),
    }
}

/// The connected sets of the nodes below `count` that `member` accepts.
#[doc(hidden)] // For the page, which shows groups.
pub fn components<Near: IntoIterator<Item = usize>>(
    count: usize,
    member: impl Fn(usize) -> bool,
    near: impl Fn(usize) -> Near,
) -> Vec<Vec<usize>> {
    let mut seen = vec![false; count];
    let mut visit = |node: usize| member(node) && !std::mem::replace(&mut seen[node], true);
    let mut components = Vec::new();
    for first in 0..count {
        if visit(first) {
            let (mut component, mut next) = (vec![first], 0);
            while let Some(&node) = component.get(next) {
                component.extend(near(node).into_iter().filter(|&other| visit(other)));
                next += 1;
            }
            components.push(component);
        }
    }
    components
}

/// Of several parts that are cut off from each other, drops the largest: the others are the ones astray.
pub(crate) fn drop_largest(parts: &mut Vec<Vec<usize>>) {
    if let Some(largest) = (0..parts.len()).rev().max_by_key(|&part| parts[part].len()) {
        parts.remove(largest);
    }
}
