//! What is known of a puzzle's answer, in one form for both games.
//!
//! A *site* is one unknown of the answer, and holds a small number. In Nurikabe it is a cell, by
//! [`Puzzle::index`], and holds 1 for sea or 0 for land. In Hashi it is a link of [`Puzzle::graph`], and holds its
//! number of bridges.

use serde::{Deserialize, Serialize};

use crate::{Cell, Kind, Puzzle};

/// The values that a site may still take, from `min` to `max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Bounds {
    /// The least value.
    pub min: u8,
    /// The greatest value.
    pub max: u8,
}

impl Bounds {
    /// A shaded cell.
    pub const SEA: Self = Self::exactly(1);
    /// A cell with a clue or a dot.
    pub const LAND: Self = Self::exactly(0);
    /// A cell that may be sea or land.
    pub const UNKNOWN: Self = Self::new(0, 1);
    /// A link that may take any number of bridges.
    pub const OPEN: Self = Self::new(0, 2);

    /// The values from `min` to `max`.
    pub const fn new(min: u8, max: u8) -> Self {
        Self { min, max }
    }

    /// Just one value.
    pub const fn exactly(value: u8) -> Self {
        Self::new(value, value)
    }

    /// Whether more than one value is left.
    pub fn is_open(self) -> bool {
        self.min < self.max
    }

    /// Whether this value is left.
    pub fn allows(self, value: u8) -> bool {
        self.min <= value && value <= self.max
    }

    /// Whether every value of the other is left.
    pub(crate) fn contains(self, other: Self) -> bool {
        self.min <= other.min && other.max <= self.max
    }

    /// The values that both allow, if there are any.
    pub fn meet(self, other: Self) -> Option<Self> {
        let both = Self::new(self.min.max(other.min), self.max.min(other.max));
        (both.min <= both.max).then_some(both)
    }
}

/// A claim that one site lies within bounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fact {
    /// The site.
    pub site: usize,
    /// Its bounds.
    pub bounds: Bounds,
}

/// Where a site is on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// A Nurikabe cell.
    Cell(Cell),
    /// A Hashi link, with its upper or left island first.
    Link(Cell, Cell),
}

impl Puzzle {
    /// Where a site is, if the puzzle has it.
    pub fn place(&self, site: usize) -> Option<Place> {
        match self.kind() {
            Kind::Nurikabe => (site < self.area()).then(|| Place::Cell(self.cell(site))),
            Kind::Hashi => {
                let graph = self.graph();
                let [from, to] = graph.links().get(site)?.ends().map(|island| graph.islands()[island].cell());
                Some(Place::Link(from, to))
            }
        }
    }

    /// The site at a place, if the puzzle has one there. A link's ends may come in either order.
    pub fn site(&self, place: Place) -> Option<usize> {
        match (self.kind(), place) {
            (Kind::Nurikabe, Place::Cell(cell)) => self.index(cell),
            (Kind::Hashi, Place::Link(from, to)) => {
                let graph = self.graph();
                let (from, to) = (graph.island_at(from)?, graph.island_at(to)?);
                graph.islands()[from].links().find(|&link| graph.links()[link].other(from) == to)
            }
            _ => None,
        }
    }
}

/// Bounds for every site of a puzzle: a player's marks, what has been deduced, or a solution.
///
/// A player's single bridge means "at least one" (1 to 2), and a cross means exactly 0. The board as drawn is each
/// site's `min`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position(Vec<Bounds>);

impl Position {
    /// The position in which only the clues are known.
    pub fn start(puzzle: &Puzzle) -> Self {
        Self(match puzzle.kind() {
            Kind::Hashi => vec![Bounds::OPEN; puzzle.graph().links().len()],
            Kind::Nurikabe => {
                puzzle.grid().iter().map(|clue| if clue.is_some() { Bounds::LAND } else { Bounds::UNKNOWN }).collect()
            }
        })
    }

    pub(crate) fn from_values(values: impl IntoIterator<Item = u8>) -> Self {
        Self(values.into_iter().map(Bounds::exactly).collect())
    }

    /// The bounds of every site.
    pub fn sites(&self) -> &[Bounds] {
        &self.0
    }

    /// Replaces a site's bounds. A site that the puzzle lacks is ignored.
    pub fn set(&mut self, fact: Fact) {
        if let Some(bounds) = self.0.get_mut(fact.site) {
            *bounds = fact.bounds;
        }
    }

    /// Whether every site has one value.
    pub fn is_decided(&self) -> bool {
        !self.0.iter().any(|bounds| bounds.is_open())
    }

    /// The facts of this position at the sites where another differs.
    pub fn changes_from<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Fact> + 'a {
        let pairs = self.0.iter().zip(&other.0).enumerate();
        pairs.filter(|(_, (own, other))| own != other).map(|(site, (&bounds, _))| Fact { site, bounds })
    }
}
