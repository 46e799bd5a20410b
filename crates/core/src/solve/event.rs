//! What a search does, in terms of the board.

use crate::Fact;

/// Something that the search holds true for now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Claim {
    /// A site lies within these bounds, as well as those it had.
    Site(Fact),
    /// A Nurikabe cell is, or is not, part of a clue's island. This changes no mark by itself.
    Owner {
        /// The cell, by index.
        cell: usize,
        /// The clue's cell, by index.
        clue: usize,
        /// Whether the island has the cell.
        owns: bool,
    },
    /// A guess about something that has no place on the board, such as how far an island extends.
    Aside,
}

/// An island or pond that the classic strategy could branch on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Candidate {
    /// One of its cells, by index.
    pub cell: usize,
    /// How many ways it has to go on.
    pub options: usize,
}

/// One event of a search. Replaying the events from the starting position gives the search's own board.
///
/// The *level* is the number of decisions in force. Claims made at level 0 are facts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Classic only, before a decision: the few most constrained places, the chosen one first.
    Candidates(Box<[Candidate]>),
    /// A guess, which opens the next level.
    Decide(Claim),
    /// A claim forced by those before it.
    Propagate(Claim),
    /// A dead end, with some of the sites that clash.
    Conflict(Box<[usize]>),
    /// A clause of this many literals was learnt from the last conflict.
    Learn(usize),
    /// Everything above this level is undone.
    Backjump(usize),
    /// Everything above level 0 is undone, and what was learnt is kept.
    Restart,
    /// The board is a solution.
    Solution,
}
