//! A puzzle with one of its solutions, and reading clues off that solution.

use crate::check::components;
use crate::layout::rewrite;
use crate::{Bounds, Cell, Clue, Kind, Place, Position, Puzzle};

/// A cell and its new content.
type Rewrite = (Cell, Option<Clue>);

#[derive(Clone)]
pub(crate) struct Solved {
    pub puzzle: Puzzle,
    pub solution: Position,
}

/// What differs between the games.
struct PerGame {
    /// The clues that a solution calls for.
    clues: fn(&Solved) -> Vec<Rewrite>,
    islands: fn(&Solved) -> Vec<Vec<usize>>,
    carried: fn(&Solved, &Puzzle) -> Position,
    values: Bounds,
}

impl Solved {
    fn per_game(&self) -> PerGame {
        match self.puzzle.kind() {
            Kind::Hashi => PerGame {
                clues: Self::bridge_counts,
                islands: |_| Vec::new(),
                carried: Self::carried_bridges,
                values: Bounds::OPEN,
            },
            Kind::Nurikabe => PerGame {
                clues: Self::island_sizes,
                islands: Self::patches,
                carried: |solved, _| solved.solution.clone(),
                values: Bounds::UNKNOWN,
            },
        }
    }

    /// The puzzle with every number read off the solution, those of `?` clues too.
    pub fn numbered(&self) -> Puzzle {
        rewrite(&self.puzzle, (self.per_game().clues)(self))
    }

    /// The islands within which a clue can move, each as its cells' indices. Hashi has none.
    pub fn islands(&self) -> Vec<Vec<usize>> {
        (self.per_game().islands)(self)
    }

    /// The solution as a position of a puzzle whose clues are in other places.
    pub fn carried(&self, other: &Puzzle) -> Position {
        (self.per_game().carried)(self, other)
    }

    /// For each cell, whether it is in or beside an island large enough to be part of a picture. Empty for Hashi.
    pub fn figure(&self) -> Vec<bool> {
        let (puzzle, islands) = (&self.puzzle, self.islands());
        let mut figure = vec![false; if islands.is_empty() { 0 } else { puzzle.area() }];
        for &index in islands.iter().filter(|island| island.len() > 2).flatten() {
            puzzle
                .beside(puzzle.cell(index))
                .filter_map(|cell| puzzle.index(cell))
                .for_each(|near| figure[near] = true);
        }
        figure
    }

    /// The values that a site can take.
    pub fn values(&self) -> Bounds {
        self.per_game().values
    }

    fn bridge_counts(&self) -> Vec<Rewrite> {
        let islands = self.puzzle.graph().islands().iter();
        let bridges = |link: usize| u16::from(self.solution.sites()[link].min);
        islands.map(|island| (island.cell(), Some(Clue::Number(island.links().map(bridges).sum())))).collect()
    }

    /// Each link has the bridges that left its first island in its direction.
    fn carried_bridges(&self, other: &Puzzle) -> Position {
        let mut leaving = vec![[0; 2]; other.area()];
        for (site, bounds) in self.solution.sites().iter().enumerate() {
            steps_of(&self.puzzle, site).for_each(|(index, axis)| leaving[index][axis] = bounds.min);
        }
        let first = |site| steps_of(other, site).next().map_or(0, |(index, axis)| leaving[index][axis]);
        Position::from_values((0..other.graph().links().len()).map(first))
    }

    /// Each island keeps one of its clues' cells, or gets one. All other clues go.
    fn island_sizes(&self) -> Vec<Rewrite> {
        let mut changes: Vec<_> = self.puzzle.clues().map(|(cell, _)| (cell, None)).collect();
        for island in self.patches() {
            let home = island.iter().find(|&&index| self.puzzle.grid()[index].is_some()).unwrap_or(&island[0]);
            changes.push((self.puzzle.cell(*home), Some(Clue::Number(island.len() as u16))));
        }
        changes
    }

    fn patches(&self) -> Vec<Vec<usize>> {
        let puzzle = &self.puzzle;
        let beside = |index| puzzle.beside(puzzle.cell(index)).filter_map(|cell| puzzle.index(cell));
        components(puzzle.area(), |index| self.solution.sites()[index] == Bounds::LAND, beside)
    }
}

/// The cells that a link leaves on its way, by index, each with its axis: 0 across, and 1 down.
fn steps_of(puzzle: &Puzzle, site: usize) -> impl Iterator<Item = (usize, usize)> {
    let (from, to) = match puzzle.place(site) {
        Some(Place::Link(from, to)) => (from, to),
        _ => Default::default(),
    };
    let (axis, index) = (usize::from(from.row != to.row), |cell: Cell| cell.row * puzzle.width() + cell.col);
    (index(from)..index(to)).step_by([1, puzzle.width()][axis]).map(move |cell| (cell, axis))
}
