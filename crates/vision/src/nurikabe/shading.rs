//! Which cells are shaded, and which have a dot.
//!
//! A program fills cells with a few colours, of which the sea's is the least like the clues'. On paper, shading is
//! whatever is darker than the paper nearby, or scribbled. The solution only ever helps to say what a colour means.

use shima_core::{Bounds, Cell, Fact, Position, Puzzle};

use crate::board::Board;
use crate::colour::{self, Colour, brightness, distance};
use crate::numbers::{mean, median, quantile, share};
use crate::point::Frame;
use crate::raster::Picture;

/// Colours that are closer than this are one.
const SAME: f32 = 12.0;
/// Pencil makes a cell darker than this share of the paper's brightness.
const PENCILLED: f32 = 0.83;

/// Samples of a cell, away from its lines.
fn samples(picture: &Picture, cell: &Frame) -> Vec<Colour> {
    let (sample, along) = (picture.sampler(cell.size() / 12.0), |index: usize| (index as f32 - 2.5) * 0.125);
    (0..36).map(|index| sample(cell.at(along(index % 6), along(index / 6)))).collect()
}

/// A cell's colour, apart from what is written in it.
pub fn fill(picture: &Picture, cell: &Frame) -> Colour {
    colour::median(&samples(picture, cell))
}

pub fn shading(picture: &Picture, board: &Board) -> Position {
    let puzzle = &board.checked.puzzle;
    let cells = || (0..puzzle.area()).map(|index| puzzle.cell(index));
    let samples: Vec<_> = cells().map(|cell| samples(picture, &board.grid.frame(cell))).collect();
    let dots: Vec<bool> = cells().map(|cell| board.glyphs.get(&cell).is_some_and(|glyph| glyph.dot > 0.5)).collect();
    let scribbles: Vec<bool> =
        cells().map(|cell| board.glyphs.get(&cell).is_some_and(|glyph| glyph.scribble > 0.5)).collect();
    // A bold clue can cover half of its cell, but not the corners.
    let fills: Vec<Colour> = (cells().zip(&samples))
        .map(|(cell, all)| match puzzle.clue(cell) {
            Some(_) => colour::median(&[0, 5, 6, 11, 24, 29, 30, 35].map(|index| all[index])),
            None => colour::median(all),
        })
        .collect();

    let mut marks = match is_paper(puzzle, &fills, &samples, &scribbles) {
        true => pencilled(puzzle, &samples, &scribbles, &dots),
        false => filled(board, &fills, &dots),
    };
    for (mark, _) in marks.iter_mut().zip(&dots).filter(|(mark, dot)| **dot && **mark != Bounds::SEA) {
        *mark = Bounds::LAND;
    }
    let mut position = Position::start(puzzle);
    for (site, bounds) in marks.into_iter().enumerate().filter(|&(site, _)| puzzle.clue(puzzle.cell(site)).is_none()) {
        position.set(Fact { site, bounds });
    }
    position
}

/// Whether the clues are dark on light, and the board is unevenly lit or written on by hand.
fn is_paper(puzzle: &Puzzle, fills: &[Colour], samples: &[Vec<Colour>], scribbles: &[bool]) -> bool {
    let clues: Vec<usize> = puzzle.clues().filter_map(|(cell, _)| puzzle.index(cell)).collect();
    let is_light =
        share(clues.iter().map(|&i| brightness(colour::mean(samples[i].iter().copied())) < brightness(fills[i]))) > 0.5;
    // On a screen, nearly every cell has exactly the colour of several others.
    let twins = |&fill: &Colour| fills.iter().filter(|&&other| distance(fill, other) < 1.5).count();
    let is_flat = share(fills.iter().step_by(fills.len() / 200 + 1).map(|fill| twins(fill) > fills.len() / 8)) > 0.75;
    is_light && (!is_flat || share(scribbles.iter().copied()) > 0.06)
}

fn pencilled(puzzle: &Puzzle, samples: &[Vec<Colour>], scribbles: &[bool], dots: &[bool]) -> Vec<Bounds> {
    let levels = |index: usize| samples[index].iter().map(|&colour| brightness(colour));
    let lightest: Vec<f32> = (0..puzzle.area()).map(|index| quantile(levels(index), 0.7)).collect();
    // The sea is thin and shadows are wide, so closing with a block of 3 by 3 cells leaves the light on the paper.
    let around = |values: &[f32], pick: fn(f32, f32) -> f32| -> Vec<f32> {
        let block = |index: usize| {
            let cell = puzzle.cell(index);
            let near = |at: usize, length: usize| at.saturating_sub(1)..(at + 2).min(length);
            let rows = near(cell.row, puzzle.height());
            rows.flat_map(|row| near(cell.col, puzzle.width()).map(move |col| row * puzzle.width() + col))
                .map(|i| values[i])
                .fold(values[index], pick)
        };
        (0..values.len()).map(block).collect()
    };
    let paper = around(&around(&lightest, f32::max), f32::min);
    let level = |index: usize| if dots[index] { median(levels(index)) } else { mean(levels(index)) };
    let dark: Vec<bool> = (0..puzzle.area()).map(|index| level(index) < PENCILLED * paper[index]).collect();
    // The edge of a shadow is smooth, and takes no notice of the cells.
    let is_drawn = |index: usize| {
        let (cell, depth) = (puzzle.cell(index), paper[index] - level(index));
        let at = |index: usize, row: usize, column: usize| brightness(samples[index][6 * row + column]);
        let bumps = (0..16).map(|i| (1 + i / 4, 1 + i % 4)).map(|(row, column)| {
            let around = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)];
            (at(index, row, column) - mean(around.map(|(row, column)| at(index, row, column)))).abs()
        });
        let is_step = |other: Cell| {
            let edge = |of: Cell, to: Cell, i: usize| {
                let pick = |own: usize, other: usize| if own == other { i } else { 5 * usize::from(other > own) };
                at(of.row * puzzle.width() + of.col, pick(of.row, to.row), pick(of.col, to.col))
            };
            quantile((0..6).map(|i| edge(other, cell, i) - edge(cell, other, i)), 0.2) > 0.65 * depth
        };
        mean(bumps) > 0.12 * depth || puzzle.beside(cell).any(is_step)
    };
    let drawn: Vec<bool> = (0..puzzle.area()).map(|index| scribbles[index] || dark[index] && is_drawn(index)).collect();
    let is_amid = |index: usize| {
        share(puzzle.beside(puzzle.cell(index)).filter_map(|it| puzzle.index(it)).map(|it| drawn[it])) > 0.4
    };
    let shaded: Vec<bool> = (0..puzzle.area()).map(|index| drawn[index] || dark[index] && is_amid(index)).collect();
    let is_sea = pooled(puzzle, &shaded) < 0.7;
    shaded.iter().map(|&shaded| if shaded && is_sea { Bounds::SEA } else { Bounds::UNKNOWN }).collect()
}

fn filled(board: &Board, fills: &[Colour], dots: &[bool]) -> Vec<Bounds> {
    let puzzle = &board.checked.puzzle;
    let is_clue = |index: usize| puzzle.clue(puzzle.cell(index)).is_some();
    let land = colour::median(&(0..fills.len()).filter(|&i| is_clue(i)).map(|i| fills[i]).collect::<Vec<_>>());
    let mut colours = vec![land];
    for &fill in fills {
        if colours.iter().all(|&known| distance(known, fill) > SAME) {
            colours.push(fill);
        }
    }
    let nearest = |fill: &Colour| {
        (0..colours.len()).min_by(|&a, &b| distance(colours[a], *fill).total_cmp(&distance(colours[b], *fill)))
    };
    let classes: Vec<usize> = fills.iter().filter_map(nearest).collect();
    let members =
        |class: usize| classes.iter().enumerate().filter(move |(_, other)| **other == class).map(|(index, _)| index);

    // The colour of cells that are not marked yet covers land and sea alike, in whole blocks.
    let is_blank = |class: usize| {
        let blocks = pooled(puzzle, &classes.iter().map(|&other| other == class).collect::<Vec<_>>());
        let sea = board
            .checked
            .solution
            .as_ref()
            .map(|solution| share(members(class).map(|i| solution.sites()[i] == Bounds::SEA)));
        let is_all = members(class).count() + board.clues() == fills.len();
        is_all || sea.map_or(blocks > 0.6, |sea| blocks > 0.4 && sea < 0.85 || members(class).count() > 5 && sea < 0.5)
    };
    let is_land = |class: usize| class == 0 || share(members(class).map(|i| is_clue(i) || dots[i])) > 0.3;
    let (others, candidates): (Vec<usize>, Vec<usize>) =
        (0..colours.len()).partition(|&class| is_land(class) || is_blank(class));
    let remoteness =
        |colour: Colour| others.iter().map(|&other| distance(colours[other], colour)).fold(f32::MAX, f32::min);
    // A cursor or a highlight has few cells, and is pale.
    let weight = |class: usize| remoteness(colours[class]) * (members(class).count() as f32).sqrt();
    let sea = candidates
        .iter()
        .copied()
        .max_by(|&a, &b| weight(a).total_cmp(&weight(b)))
        .filter(|&class| weight(class) > 55.0);
    let has_blank = others.iter().any(|&class| !is_land(class));

    let mark = |&class: &usize| match sea {
        Some(sea)
            if candidates.contains(&class)
                && distance(colours[class], colours[sea]) < 1.2 * remoteness(colours[class]) =>
        {
            Bounds::SEA
        }
        _ if has_blank && class == 0 => Bounds::LAND,
        _ => Bounds::UNKNOWN,
    };
    classes.iter().map(mark).collect()
}

/// The share of the chosen cells that lie in a block of 2 by 2 chosen cells.
fn pooled(puzzle: &Puzzle, chosen: &[bool]) -> f32 {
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
