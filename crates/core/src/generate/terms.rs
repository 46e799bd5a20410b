//! What a design's search may change, and how well a candidate keeps to the design.

use serde::{Deserialize, Serialize};

use super::Idea;
use crate::layout::copy_cells;
use crate::nurikabe::generate::Style;
use crate::solved::Solved;
use crate::{Cell, Clue, Kind, Position, Puzzle};

/// The costs, in hundredths of an open site: of a clue that breaks the idea, of each point of [`dullness`], of another
/// number in a draft, of a clue added to it or deleted, and of a change to a painted answer, in its figure and
/// elsewhere.
const FLAW: i64 = 1_200;
const DULL: i64 = 80;
const RENUMBERED: i64 = 40;
const REPLACED: i64 = 100;
const SPOILT: i64 = 500;
const REPAINTED: i64 = 30;
/// The cells of an island beyond this many count as dull.
const LARGE: usize = 7;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Aim {
    /// The draft's places.
    Pattern,
    Answer(Position),
    /// As much of the draft as can be.
    Rework,
}

#[derive(Clone)]
pub(super) struct Terms {
    pub draft: Puzzle,
    pub aim: Aim,
    pub idea: Idea,
    /// See [`Design::bending`](super::Design::bending).
    pub bends: bool,
    /// For a generated puzzle, whose draft is only where the search starts.
    pub style: Option<Style>,
    /// How many blemishes a finished puzzle may have. It grows as attempts fail.
    pub slack: usize,
}

/// How a candidate stands.
#[derive(Clone)]
pub(super) struct Fit {
    pub misfit: i64,
    /// The clues that break the idea.
    pub flaws: Vec<Cell>,
    pub is_presentable: bool,
}

impl Terms {
    /// Whether the answer may change.
    pub fn redraws(&self) -> bool {
        self.bends || !matches!(self.aim, Aim::Answer(_))
    }

    /// Whether the answer is painted, and its clues can move within their islands.
    pub fn only_shifts(&self) -> bool {
        !self.redraws() && self.draft.kind() == Kind::Nurikabe
    }

    /// Whether a clue may be put in a cell, or taken from it.
    pub fn frees(&self, cell: Cell) -> bool {
        let is_placed = self.aim == Aim::Pattern && (!self.bends || self.draft.clue(cell).is_some());
        !is_placed && !self.idea.is_locked(cell)
    }

    /// A solution of a draft with some clues as `?`, with numbers again.
    pub fn numbered(&self, solved: Solved) -> Solved {
        Solved { puzzle: copy_cells(&solved.numbered(), &self.draft, &self.idea.locked), ..solved }
    }

    pub fn fit(&self, solved: &Solved) -> Fit {
        let (puzzle, draft) = (&solved.puzzle, &self.draft);
        let mut flaws: Vec<Cell> = self.idea.misnumbered(puzzle).collect();
        if let Some(style) = &self.style {
            let (misfit, is_allowed) = style.judge(puzzle);
            flaws.extend(self.idea.unpaired(puzzle));
            let misfit = 2 * misfit + 2 * FLAW * flaws.len() as i64;
            return Fit { misfit, is_presentable: is_allowed && flaws.is_empty(), flaws };
        }
        let clues = puzzle.clues().count();
        let added = || puzzle.clues().map(|(cell, _)| cell).filter(|&cell| draft.clue(cell).is_none());
        let (distance, blemishes) = match &self.aim {
            Aim::Pattern => {
                let first = added().next().into_iter().flat_map(|cell| [cell, self.idea.symmetry.twin(puzzle, cell)]);
                flaws.extend(added().filter(|cell| first.clone().all(|own| own != *cell)));
                dullness(puzzle)
            }
            Aim::Answer(_) if !self.bends => (0, 0),
            Aim::Answer(answer) => {
                let painted = Solved { puzzle: draft.clone(), solution: answer.clone() };
                let (carried, figure) = (painted.carried(puzzle), painted.figure());
                let changes = solved.solution.changes_from(&carried);
                let (spoilt, rest): (Vec<_>, Vec<_>) = changes.partition(|fact| figure.get(fact.site) != Some(&false));
                let islands = if puzzle.kind() == Kind::Hashi { self.rewritten(puzzle) } else { 0 };
                (islands + SPOILT * spoilt.len() as i64 + REPAINTED * rest.len() as i64, spoilt.len())
            }
            Aim::Rework => (self.rewritten(puzzle), 0),
        };
        let is_whole = self.aim != Aim::Rework || 2 * clues >= draft.clues().count();
        let is_drawn = solved.solution.sites().iter().any(|bounds| bounds.min > 0);
        let is_presentable = flaws.is_empty() && blemishes <= self.slack && is_whole && is_drawn;
        Fit { misfit: distance + FLAW * flaws.len() as i64, flaws, is_presentable }
    }

    fn rewritten(&self, puzzle: &Puzzle) -> i64 {
        let cost = |pair: (&Option<Clue>, &Option<Clue>)| match pair {
            (old, new) if old == new => 0,
            (Some(Clue::Any), Some(_)) => 0,
            (Some(_), Some(_)) => RENUMBERED,
            _ => REPLACED,
        };
        self.draft.grid().iter().zip(puzzle.grid()).map(cost).sum()
    }
}

/// How far the numbers are from those of a published puzzle: too many 1s, too few bridges, or islands too large to
/// reason about. The 1s are blemishes too.
fn dullness(puzzle: &Puzzle) -> (i64, usize) {
    let numbers = || puzzle.clues().filter_map(|(_, clue)| clue.number());
    let ones = numbers().filter(|&number| number == 1).count().saturating_sub(numbers().count() / 4);
    let rest = match puzzle.kind() {
        Kind::Hashi => (numbers().count() * 11 / 4).saturating_sub(numbers().sum()),
        Kind::Nurikabe => numbers().map(|number| number.saturating_sub(LARGE)).sum(),
    };
    (DULL * (ones + rest) as i64, ones.saturating_sub(1).div_ceil(2))
}
