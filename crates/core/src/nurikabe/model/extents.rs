//! Variables for how far each island extends: `occupies(island, line)`, for every row and column.
//!
//! They exist only where the sea is scarce. They let the search settle an island's outline before its cells.

use shima_engine::{Lit, Past};

use super::grid::{Mark, Spot};
use super::root::{NOBODY, Root};
use super::variables::Variables;

/// What is known of an island along one axis.
#[derive(Clone, Copy)]
pub(super) struct Span {
    /// The first and last line that it surely occupies.
    pub sure: [usize; 2],
    /// Whether it may touch each edge of the board.
    pub may_touch: [bool; 2],
}

/// One island's variables along one axis.
pub(super) struct Axis {
    /// `occupies`, for each line.
    pub lines: Vec<Lit>,
    /// The clue's line.
    pub home: usize,
}

impl Axis {
    /// The last line on each side of the clue before one fails the test.
    fn stretch(&self, test: impl Fn(Lit) -> bool) -> [usize; 2] {
        let before = self.lines[..self.home].iter().rev().take_while(|&&lit| test(lit)).count();
        let after = self.lines[self.home + 1..].iter().take_while(|&&lit| test(lit)).count();
        [self.home - before, self.home + after]
    }

    pub fn edges(&self) -> [Lit; 2] {
        [self.lines[0], self.lines[self.lines.len() - 1]]
    }

    pub fn span(&self, past: Past<'_>) -> Span {
        Span { sure: self.stretch(|lit| past.is_true(lit)), may_touch: self.edges().map(|lit| !past.is_false(lit)) }
    }

    /// The number of lines that the island may occupy, and the true literals that stop it on each side.
    fn room(&self, past: Past<'_>) -> (usize, [Lit; 2]) {
        let [first, last] = self.stretch(|lit| !past.is_false(lit));
        let stop = |line: usize| self.lines.get(line).map_or(Lit::TRUE, |&lit| !lit);
        (last + 1 - first, [stop(first.wrapping_sub(1)), stop(last + 1)])
    }
}

/// An island's rows and columns.
pub(super) struct Extent {
    pub axes: [Axis; 2],
    /// Its clue's cell.
    pub clue: Spot,
    /// Its size, or for `?` the least.
    pub size: usize,
}

impl Extent {
    /// If the island's box is too small for it, the literals that make it so.
    pub fn too_tight(&self, past: Past<'_>) -> Option<[Lit; 4]> {
        let [(rows, [above, below]), (cols, [left, right])] = self.axes.each_ref().map(|axis| axis.room(past));
        (rows * cols < self.size).then_some([above, below, left, right])
    }
}

/// Makes every island's variables, numbered on from `*vars`, and the clauses that define them.
pub(super) fn define(root: &Root, variables: &Variables, vars: &mut usize, clauses: &mut Vec<Vec<Lit>>) -> Vec<Extent> {
    let grid = root.grid;
    let coordinates = |spot: usize| <[usize; 2]>::from(grid.row_col(spot));
    // For each island and line, the literals that put a cell there.
    let mut cells = vec![[grid.height, grid.width].map(|lines| vec![Vec::new(); lines]); root.islands.len()];
    let mut place = |island: usize, spot: usize, owns: Lit| {
        cells[island].iter_mut().zip(coordinates(spot)).for_each(|(lines, line)| lines[line].push(owns));
    };
    for spot in (0..grid.len()).filter(|&spot| variables.marks[spot] == Mark::Land && root.island_at[spot] != NOBODY) {
        place(root.island_at[spot].into(), spot, Lit::TRUE);
    }
    for territory in &variables.territories {
        let Some(clue) = territory.clue else { continue };
        for var in territory.vars.clone() {
            place(root.island_at[clue].into(), variables.all[var].spot as usize, Lit::positive(var));
        }
    }
    let mut axis = |cells: &[Vec<Lit>], home: usize| {
        let lines: Vec<Lit> = cells.iter().map(|owns| any_of(owns, vars, clauses)).collect();
        // An island is connected, so it occupies every line between its clue and a cell.
        for (line, pair) in lines.windows(2).enumerate() {
            clauses.push(if line < home { vec![!pair[0], pair[1]] } else { vec![pair[0], !pair[1]] });
        }
        Axis { lines, home }
    };
    let extents = root.islands.iter().zip(&cells).map(|(island, cells)| Extent {
        axes: [0, 1].map(|index| axis(&cells[index], coordinates(island.clue)[index])),
        clue: island.clue,
        size: (island.size + island.exact_need().unwrap_or(0)) as usize,
    });
    extents.collect()
}

/// A literal that holds exactly when one of these does.
fn any_of(lits: &[Lit], vars: &mut usize, clauses: &mut Vec<Vec<Lit>>) -> Lit {
    if lits.is_empty() || lits.contains(&Lit::TRUE) {
        return Lit::new(0, !lits.is_empty());
    }
    *vars += 1;
    let any = Lit::positive(*vars);
    clauses.extend(lits.iter().map(|&lit| vec![!lit, any]));
    clauses.push(lits.iter().copied().chain([!any]).collect());
    any
}
