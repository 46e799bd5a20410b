//! Shading on paper: what is scribbled, or darker than the paper nearby and not just in shadow.

use shima_core::{Bounds, Cell, Puzzle};

use super::shading::{SIDE, Surface, pooled};
use crate::colour::brightness;
use crate::numbers::{mean, median, quantile, share};

/// Pencil leaves a cell less than this share of the paper's brightness.
const DARK: f32 = 0.84;
/// What may be a scribble need only be this dark.
const DULL: f32 = 0.93;

/// A cell's brightness, by row and column.
type Levels = [[f32; SIDE]; SIDE];

pub fn marks(puzzle: &Puzzle, surfaces: &[Surface]) -> Vec<Bounds> {
    let cells: Vec<Levels> = surfaces.iter().map(|surface| surface.samples.map(|row| row.map(brightness))).collect();
    let levels = |index: usize| cells[index].as_flattened().iter().copied();
    let indices = || 0..puzzle.area();
    let beside = |index: usize| puzzle.beside(puzzle.cell(index)).filter_map(|cell| puzzle.index(cell));

    // The sea is thin and shadows are wide, so a closing removes the one and keeps the other.
    let lightest: Vec<f32> = indices().map(|index| quantile(levels(index), 0.7)).collect();
    let paper = spread(puzzle, &spread(puzzle, &lightest, f32::max), f32::min);
    let level = |index: usize| if surfaces[index].has_dot { median(levels(index)) } else { mean(levels(index)) };
    let is_below = |index: usize, limit: f32| level(index) < limit * paper[index];

    // A shadow is smooth, and takes no notice of where cells end.
    let grain = quantile(cells.iter().map(roughness), 0.15);
    let is_drawn = |index: usize| {
        let depth = paper[index] - level(index);
        let is_step = |other: usize| step([index, other].map(|it| (puzzle.cell(it), &cells[it]))) > 0.7 * depth;
        roughness(&cells[index]) > grain + 0.12 * depth || beside(index).any(is_step)
    };
    let is_sure = |index: usize| {
        let Surface { scribble, has_dot, .. } = surfaces[index];
        scribble > 0.5
            || scribble > 0.08 && !has_dot && is_below(index, DULL)
            || is_below(index, DARK) && is_drawn(index)
    };
    let sure: Vec<bool> = indices().map(is_sure).collect();
    let is_amid = |index: usize| is_below(index, DARK) && share(beside(index).map(|other| sure[other])) > 0.3;
    let shaded: Vec<bool> = indices().map(|index| sure[index] || is_amid(index)).collect();
    // Otherwise it is the tint of the cells that have no clue.
    let is_sea = pooled(puzzle, &shaded) < 0.7;
    shaded.iter().map(|&shaded| if shaded && is_sea { Bounds::SEA } else { Bounds::UNKNOWN }).collect()
}

/// For each cell, the value that is picked from the block of 3 by 3 around it.
fn spread(puzzle: &Puzzle, values: &[f32], pick: fn(f32, f32) -> f32) -> Vec<f32> {
    let near = |at: usize, length: usize| at.saturating_sub(1)..(at + 2).min(length);
    let block = |index: usize| {
        let (cell, width) = (puzzle.cell(index), puzzle.width());
        let rows = near(cell.row, puzzle.height()).flat_map(|row| &values[row * width..][near(cell.col, width)]);
        rows.copied().fold(values[index], pick)
    };
    (0..values.len()).map(block).collect()
}

/// How far a sample typically is from the mean of those around it.
fn roughness(levels: &Levels) -> f32 {
    let inner = (1..SIDE - 1).flat_map(|row| (1..SIDE - 1).map(move |col| (row, col)));
    mean(inner.map(|(row, col)| {
        let around = [levels[row - 1][col], levels[row + 1][col], levels[row][col - 1], levels[row][col + 1]];
        (levels[row][col] - mean(around)).abs()
    }))
}

/// How much lighter the second cell is than the first, nearly all along the side that they share.
fn step([one, other]: [(Cell, &Levels); 2]) -> f32 {
    let facing = |(cell, levels): (Cell, &Levels), towards: Cell, along: usize| {
        let pick = |own: usize, other: usize| if own == other { along } else { (SIDE - 1) * usize::from(other > own) };
        levels[pick(cell.row, towards.row)][pick(cell.col, towards.col)]
    };
    quantile((0..SIDE).map(|along| facing(other, one.0, along) - facing(one, other.0, along)), 0.2)
}
