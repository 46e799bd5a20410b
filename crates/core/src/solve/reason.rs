//! Why a search does what it does.

use serde::{Deserialize, Serialize};

use super::{Claim, Event};
use crate::Phrase;
use crate::words::search as words;

/// The most sites that [`Event::Conflict`] lists.
const CLASHES_SHOWN: usize = 24;

/// An event of a search, with its reason.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace {
    /// What happened.
    pub event: Event,
    /// For [`Event::Propagate`], what forced the claim. For [`Event::Conflict`], what cannot all hold.
    pub reason: Option<Reason>,
    /// For [`Event::Learn`], the clause: at least one of these claims holds. The first is forced after the jump.
    pub clause: Vec<Claim>,
}

impl From<Event> for Trace {
    fn from(event: Event) -> Self {
        Self { event, reason: None, clause: Vec::new() }
    }
}

impl Trace {
    pub(crate) fn forced(claim: Claim, reason: Reason) -> Self {
        Self { reason: Some(reason), ..Event::Propagate(claim).into() }
    }

    pub(crate) fn conflict(reason: Reason) -> Self {
        let mut sites: Vec<usize> = reason.claims.iter().filter_map(|claim| claim.site()).collect();
        sites.dedup();
        sites.truncate(CLASHES_SHOWN);
        Self { reason: Some(reason), ..Event::Conflict(sites.into()).into() }
    }

    /// Whether it is anything but a forced claim with no place on the board.
    pub fn is_on_board(&self) -> bool {
        !matches!(self.event, Event::Propagate(claim) if claim.site().is_none())
    }
}

/// A rule, and the claims that it was applied to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason {
    /// What held at that moment, and was used. The clues go without saying, and so may distant facts that were deduced
    /// before the search had a model.
    pub claims: Vec<Claim>,
    /// How the rule was applied.
    #[doc(hidden)] // For the page's pictures.
    pub argument: Argument,
    /// The cell that the sentence names, by index. It is usually an island's clue.
    #[doc(hidden)] // For the page's pictures.
    pub anchor: Option<usize>,
}

impl Reason {
    #[doc(hidden)] // For the page, which keeps reasons packed.
    pub fn new(argument: Argument, anchor: Option<usize>, claims: Vec<Claim>) -> Self {
        Self { claims, argument, anchor }
    }

    /// The rule.
    pub fn rule(&self) -> Rule {
        self.argument.rule()
    }

    /// The same with its claims in the board's order, each once.
    pub(crate) fn tidied(mut self) -> Self {
        self.claims.sort_unstable_by_key(|claim| match *claim {
            Claim::Site(fact) => (fact.site, 0, fact.bounds.min.into(), fact.bounds.max.into()),
            Claim::Owner { cell, clue, .. } => (cell, 1, clue, 0),
            Claim::Extent { clue, is_row, line, .. } => (usize::MAX, clue, is_row.into(), line),
            Claim::Aside => (usize::MAX, usize::MAX, 0, 0),
        });
        self.claims.dedup();
        self
    }
}

/// What forces a claim of a search, or is broken at a dead end. Its serde form is its name in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Rule {
    /// Hashi: an island has as many bridges as its clue.
    Degree,
    /// Hashi: bridges do not cross.
    Crossing,
    /// Hashi: two bridges include one.
    Bounds,
    /// The islands of Hashi, or the sea of Nurikabe, are all connected.
    Connection,
    /// Nurikabe: an island has as many cells as its clue.
    IslandSize,
    /// Nurikabe: land is joined to a clue that is near enough.
    Reach,
    /// Nurikabe: a land cell is part of one island, with the land beside it.
    Ownership,
    /// Nurikabe: no 2×2 block is all sea.
    Pool,
    /// The clues add up to what the board needs.
    Counting,
    /// A clause that was learnt earlier.
    LearntClause,
    /// Every way on from the opposite guess has been tried.
    Backtrack,
    /// A mark that the search started from.
    Given,
}

impl Rule {
    /// Its name for people.
    pub fn title(self) -> Phrase {
        match self {
            Self::Degree => words::DEGREE,
            Self::Crossing => words::CROSSING,
            Self::Bounds => words::BOUNDS,
            Self::Connection => words::CONNECTION,
            Self::IslandSize => words::ISLAND_SIZE,
            Self::Reach => words::REACH,
            Self::Ownership => words::OWNERSHIP,
            Self::Pool => words::POOL,
            Self::Counting => words::COUNTING,
            Self::LearntClause => words::LEARNT_CLAUSE,
            Self::Backtrack => words::BACKTRACK,
            Self::Given => words::GIVEN,
        }
    }
}

/// One way in which a rule is applied. Each has its own sentences in `search.ftl`, which say what it is.
#[doc(hidden)] // For the page's pictures. It follows the solver's models, so it may change with them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Argument {
    Given,
    Learnt,
    Backtrack,
    // Hashi.
    Bounds,
    Crossing,
    Full,
    Short,
    Twins,
    Group,
    CutEdge,
    Parity,
    Surplus,
    // Nurikabe: owners.
    SeaUnowned,
    Owned,
    Apart,
    Joined,
    Foreign,
    Border,
    Between,
    LastOwner,
    // Nurikabe: islands.
    Complete,
    Exit,
    Corner,
    Cramped,
    Extent,
    TooFar,
    Unowned,
    Unreached,
    Stray,
    OnlyWay,
    // Nurikabe: the sea.
    Pool,
    SeaCut,
    Pocket,
    Circle,
    Shore,
    SeaScarce,
    LandScarce,
}

impl Argument {
    pub fn rule(self) -> Rule {
        use Argument::*;
        match self {
            Given => Rule::Given,
            Learnt => Rule::LearntClause,
            Backtrack => Rule::Backtrack,
            Bounds => Rule::Bounds,
            Crossing => Rule::Crossing,
            Full | Short => Rule::Degree,
            Twins | Group | CutEdge | SeaCut | Pocket | Circle | Shore => Rule::Connection,
            Parity | Surplus | SeaScarce | LandScarce => Rule::Counting,
            SeaUnowned | Owned | Apart | Joined | Foreign | Border | Between | LastOwner => Rule::Ownership,
            Complete | Exit | Corner | Cramped | Extent => Rule::IslandSize,
            TooFar | Unowned | Unreached | Stray | OnlyWay => Rule::Reach,
            Pool => Rule::Pool,
        }
    }
}
