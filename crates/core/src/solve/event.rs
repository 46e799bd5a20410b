//! What a search does, in terms of the board.

use crate::{Bounds, Fact, Kind};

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
    /// A Nurikabe island has, or has not, a cell in a row or a column. It arises only where the sea is scarce.
    #[non_exhaustive]
    Extent {
        /// The clue's cell, by index.
        clue: usize,
        /// Whether the line is a row.
        is_row: bool,
        /// The row or the column.
        line: usize,
        /// Whether the island has a cell there.
        reaches: bool,
    },
    /// Something else that has no place on the board.
    Aside,
}

impl Claim {
    /// A [`Claim::Extent`].
    #[doc(hidden)] // For the page, which keeps claims packed.
    pub fn extent(clue: usize, is_row: bool, line: usize, reaches: bool) -> Self {
        Self::Extent { clue, is_row, line, reaches }
    }

    /// The site that it is about, if it has a place on the board. A Nurikabe cell is its own site.
    pub fn site(self) -> Option<usize> {
        match self {
            Self::Site(Fact { site, .. }) | Self::Owner { cell: site, .. } => Some(site),
            Self::Extent { .. } | Self::Aside => None,
        }
    }

    /// The claim that holds exactly when this one does not. A search bounds a site from one side at a time.
    pub fn opposite(self, kind: Kind) -> Self {
        match self {
            Self::Site(Fact { site, bounds: Bounds { min: 0, max } }) => {
                let most = if kind == Kind::Hashi { Bounds::OPEN } else { Bounds::UNKNOWN }.max;
                Self::Site(Fact { site, bounds: Bounds::new(max.saturating_add(1), most) })
            }
            Self::Site(Fact { site, bounds }) => Self::Site(Fact { site, bounds: Bounds::new(0, bounds.min - 1) }),
            Self::Owner { cell, clue, owns } => Self::Owner { cell, clue, owns: !owns },
            Self::Extent { clue, is_row, line, reaches } => Self::Extent { clue, is_row, line, reaches: !reaches },
            Self::Aside => Self::Aside,
        }
    }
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
/// The *level* is the number of decisions in force. Claims made at level 0 are facts, until the first solution. After
/// it, every claim only says what a second solution would have to be like.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Classic only, before a decision: the few most constrained places, the chosen one first.
    Candidates(Box<[Candidate]>),
    /// A guess, which opens the next level.
    Decide(Claim),
    /// A claim forced by those before it.
    Propagate(Claim),
    /// A dead end, with some of the sites that its claims are about.
    Conflict(Box<[usize]>),
    /// A clause of this many literals was learnt from the last conflict, or rules out the last solution.
    Learn(usize),
    /// Everything above this level is undone.
    Backjump(usize),
    /// Everything above level 0 is undone, and what was learnt is kept.
    Restart,
    /// The board is a solution.
    Solution,
}
