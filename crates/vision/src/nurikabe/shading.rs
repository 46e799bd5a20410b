//! Which cells are shaded, and which have a dot.

use shima_core::{Bounds, Fact, Position, Puzzle};

use super::{fills, pencil};
use crate::board::Board;
use crate::colour::{self, Colour, brightness, distance};
use crate::numbers::share;
use crate::point::Frame;
use crate::raster::Picture;

/// A cell is sampled so many times each way.
pub const SIDE: usize = 6;

/// What shading is judged by.
pub struct Surface {
    /// By row and column, away from the cell's lines.
    pub samples: [[Colour; SIDE]; SIDE],
    pub has_dot: bool,
    /// The probability of a scribble.
    pub scribble: f32,
}

fn samples(picture: &Picture, cell: &Frame) -> [[Colour; SIDE]; SIDE] {
    let (sample, along) = (picture.sampler(cell.size() / 12.0), |index: usize| (index as f32 - 2.5) * 0.125);
    std::array::from_fn(|row| std::array::from_fn(|column| sample(cell.at(along(column), along(row)))))
}

/// A cell's colour, apart from what is written in it.
pub fn fill(picture: &Picture, cell: &Frame) -> Colour {
    colour::median(samples(picture, cell).as_flattened())
}

pub fn shading(picture: &Picture, board: &Board) -> Position {
    let puzzle = &board.checked.puzzle;
    let cells = || (0..puzzle.area()).map(|index| puzzle.cell(index));
    let surface = |cell| {
        let (dot, scribble) = board.glyphs.get(&cell).map_or((0.0, 0.0), |glyph| (glyph.dot, glyph.scribble));
        Surface { samples: samples(picture, &board.grid.frame(cell)), has_dot: dot > 0.5, scribble }
    };
    let surfaces: Vec<_> = cells().map(surface).collect();
    // A bold clue can cover half of its cell, but not the corners.
    let fills: Vec<Colour> = (cells().zip(&surfaces))
        .map(|(cell, Surface { samples, .. })| match puzzle.clue(cell) {
            Some(_) => colour::median(
                [0, 1, SIDE - 2, SIDE - 1].map(|row| [samples[row][0], samples[row][SIDE - 1]]).as_flattened(),
            ),
            None => colour::median(samples.as_flattened()),
        })
        .collect();
    let dots: Vec<bool> = surfaces.iter().map(|surface| surface.has_dot).collect();

    let marks = match is_paper(puzzle, &fills, &surfaces) {
        true => pencil::marks(puzzle, &surfaces),
        false => fills::marks(board, &fills, &dots),
    };
    let mut position = Position::start(puzzle);
    for (site, mark) in marks.into_iter().enumerate().filter(|&(site, _)| puzzle.clue(puzzle.cell(site)).is_none()) {
        position.set(Fact { site, bounds: if dots[site] && mark != Bounds::SEA { Bounds::LAND } else { mark } });
    }
    position
}

/// Whether the clues are dark on light, and the board is unevenly lit or written on by hand.
fn is_paper(puzzle: &Puzzle, fills: &[Colour], surfaces: &[Surface]) -> bool {
    let darkens = |index: usize| {
        brightness(colour::mean(surfaces[index].samples.as_flattened().iter().copied())) < brightness(fills[index])
    };
    let is_light = share(puzzle.clues().filter_map(|(cell, _)| puzzle.index(cell)).map(darkens)) > 0.5;
    // On a screen, nearly every cell has exactly the colour of several others.
    let twins = |&fill: &Colour| fills.iter().filter(|&&other| distance(fill, other) < 1.5).count();
    let is_flat = share(fills.iter().step_by(fills.len() / 200 + 1).map(|fill| twins(fill) > fills.len() / 8)) > 0.75;
    is_light && (!is_flat || share(surfaces.iter().map(|surface| surface.scribble > 0.5)) > 0.06)
}

/// The share of the chosen cells that lie in a block of 2 by 2 chosen cells.
pub fn pooled(puzzle: &Puzzle, chosen: &[bool]) -> f32 {
    let width = puzzle.width();
    let mut in_pool = vec![false; chosen.len()];
    for index in (0..chosen.len() - width).filter(|index| index % width + 1 < width) {
        let block = [index, index + 1, index + width, index + width + 1];
        if block.iter().all(|&index| chosen[index]) {
            block.iter().for_each(|&index| in_pool[index] = true);
        }
    }
    share((0..chosen.len()).filter(|&index| chosen[index]).map(|index| in_pool[index]))
}
