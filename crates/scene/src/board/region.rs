//! Emphasis on a set of cells, outlined as one region. Only a plain wash fills them, so sea looks like sea and land
//! like land.

use shima_core::{Bounds, Cell, Place, Puzzle};

use super::{Board, Emphasis};
use crate::{Color, Point, Rect, Scene, Style};

/// The wash and the outline of an emphasis. Cells get a wash only where there is no outline; islands and links get both.
pub(super) fn styles(emphasis: Emphasis) -> (Option<Style>, Option<Style>) {
    let wash = |color, alpha| Some(Style::fill(color).alpha(alpha));
    match emphasis {
        Emphasis::Premise => (wash(Color::Glow, 0.36), Some(Style::stroke(Color::Glow, 0.1))),
        Emphasis::Target => (wash(Color::Accent, 0.16), Some(Style::stroke(Color::Accent, 0.075))),
        Emphasis::Possible => (wash(Color::Accent, 0.1), Some(Style::stroke(Color::Accent, 0.035).dashed(0.125))),
        Emphasis::Error => (wash(Color::Error, 0.2), Some(Style::stroke(Color::Error, 0.075))),
        Emphasis::Wash(color) => (wash(color, 0.3), None),
        Emphasis::Done | Emphasis::Locked | Emphasis::Cursor => (None, None),
    }
}

pub(super) fn paint(scene: &mut Scene, board: &Board<'_>, cells: &[Cell], emphasis: Emphasis, strength: f32) {
    let (puzzle, (wash, outline)) = (board.puzzle, styles(emphasis));
    let is_sea = |cell| puzzle.site(Place::Cell(cell)).is_some_and(|site| board.site(site)[0] == Bounds::SEA);
    if let Some(wash) = wash.filter(|_| outline.is_none()) {
        cells.iter().for_each(|&cell| scene.rect(Rect::of(cell), wash.alpha(strength)));
    }
    if emphasis == Emphasis::Error {
        for (sea, color) in [(false, Color::Error), (true, Color::Paper)] {
            let style = Style::stroke(color, 0.035).alpha(0.8 * strength);
            let cells = cells.iter().filter(|&&cell| puzzle.clue(cell).is_none() && is_sea(cell) == sea);
            cells.for_each(|&cell| hatch(scene, cell, -1.0, style));
        }
    }
    let Some(outline) = outline.filter(|_| !cells.is_empty()) else { return };
    let edges = edges(puzzle, cells);
    // A rim of paper keeps the outline clear against the sea.
    let rim = Style::stroke(Color::Paper, outline.width + 0.06).alpha(strength);
    edges.iter().filter(|_| outline.dash == 0.0).for_each(|&(from, to)| edge(scene, from, to, rim));
    edges.iter().for_each(|&(from, to)| edge(scene, from, to, outline.alpha(strength)));
}

/// The sides of cells that have the region on one side only, each from its top or left end.
fn edges(puzzle: &Puzzle, cells: &[Cell]) -> Vec<(Point, Point)> {
    let mut inside = vec![false; puzzle.area()];
    cells.iter().filter_map(|&cell| puzzle.index(cell)).for_each(|index| inside[index] = true);
    let mut edges = Vec::new();
    for &Cell { row, col } in cells {
        let corner = |right, down| Point::new(col as f32 + right, row as f32 + down);
        for (near, from, to) in [
            (Cell::new(row.wrapping_sub(1), col), corner(0.0, 0.0), corner(1.0, 0.0)),
            (Cell::new(row + 1, col), corner(0.0, 1.0), corner(1.0, 1.0)),
            (Cell::new(row, col.wrapping_sub(1)), corner(0.0, 0.0), corner(0.0, 1.0)),
            (Cell::new(row, col + 1), corner(1.0, 0.0), corner(1.0, 1.0)),
        ] {
            if !puzzle.index(near).is_some_and(|index| inside[index]) {
                edges.push((from, to));
            }
        }
    }
    edges
}

/// One side of a cell, a little long so that corners close.
fn edge(scene: &mut Scene, from: Point, to: Point, style: Style) {
    let over = if style.dash > 0.0 { 0.0 } else { style.width / 2.0 };
    scene.line(from.towards(to, -over), to.towards(from, -over), style);
}

/// Diagonal lines that join up from cell to cell. They rise if `slope` is 1, as pencil does, and fall if it is -1.
pub(super) fn hatch(scene: &mut Scene, cell: Cell, slope: f32, style: Style) {
    let at = |right: f32, down: f32| Point::of(cell).offset(right * slope, down);
    for along in [-0.25, 0.25] {
        scene.line(at(-0.5, along), at(along, -0.5), style);
        scene.line(at(along, 0.5), at(0.5, along), style);
    }
}

pub(super) fn corners(scene: &mut Scene, cell: Cell, strength: f32) {
    for style in [Style::stroke(Color::Paper, 0.12), Style::stroke(Color::Accent, 0.065)] {
        for (right, down) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
            let corner = Point::of(cell).offset(0.5 * right, 0.5 * down);
            let (over, style) = (style.width / 2.0, style.alpha(strength));
            scene.line(corner.offset(over * right, 0.0), corner.offset(-0.28 * right, 0.0), style);
            scene.line(corner.offset(0.0, over * down), corner.offset(0.0, -0.28 * down), style);
        }
    }
}
