//! Painting Nurikabe: a ruled grid, the sea, dots and clues.

use shima_core::{Bounds, Cell};

use super::{Board, Notes, region};
use crate::{Color, Point, Rect, Scene, Style};

pub(super) fn paint(board: &Board<'_>, scene: &mut Scene) {
    let puzzle = board.puzzle;
    let marked = |bounds: Bounds| {
        let sites = board.position.sites().iter().enumerate().take(puzzle.area());
        let cells = sites.filter(move |&(_, &own)| own == bounds).map(|(site, _)| (site, puzzle.cell(site)));
        cells.filter(|&(_, cell)| board.shows(cell) && puzzle.clue(cell).is_none())
    };
    paint_grid(board, scene, 0.75);
    paint_sea(board, scene, marked(Bounds::SEA));
    // Over the sea the grid is just strong enough to count cells by.
    paint_grid(board, scene, 0.22);
    let frame = Rect::new(0.0, 0.0, puzzle.width() as f32, puzzle.height() as f32).grow(0.02);
    scene.rect(frame, Style::stroke(Color::Ink, 0.045));
    for layer in &board.layers {
        let cells: Vec<Cell> = board.cells_of(layer).collect();
        region::paint(scene, board, &cells, layer.emphasis, layer.strength);
    }
    if board.notes >= Notes::Marks && board.legible {
        for (site, cell) in marked(Bounds::LAND) {
            let [now, firm, before] = board.site(site);
            let size = if now == before { 1.0 } else { board.progress };
            if now == firm {
                scene.circle(Point::of(cell), 0.075 * size, Style::fill(Color::Ink));
            } else {
                scene.circle(Point::of(cell), 0.1 * size, Style::stroke(Color::Pencil, 0.035));
            }
        }
    }
    board.paint_clues(scene, &board.clues(), 0.53);
}

fn paint_sea(board: &Board<'_>, scene: &mut Scene, sea: impl Iterator<Item = (usize, Cell)>) {
    // Settled cells are joined into a strip for each run along a row.
    let mut strips: Vec<Rect> = Vec::new();
    let mut pencilled = Vec::new();
    for (site, cell) in sea {
        let [now, firm, before] = board.site(site);
        let (square, grown) = (Rect::of(cell), if now == before || !board.legible { 1.0 } else { board.progress });
        if now != firm {
            pencilled.push((cell, grown));
        } else if grown < 1.0 {
            scene.rounded(square.grow((grown - 1.0) / 2.0), grown * (1.0 - grown), Style::fill(Color::Sea));
        } else if let Some(strip) =
            strips.last_mut().filter(|last| (last.y, last.x + last.width) == (square.y, square.x))
        {
            strip.width += 1.0;
        } else {
            strips.push(square);
        }
    }
    strips.iter().for_each(|&strip| scene.rect(strip, Style::fill(Color::Sea)));
    for &(cell, grown) in &pencilled {
        scene.rect(Rect::of(cell), Style::fill(Color::Pencil).alpha(0.38 * grown));
    }
    for &(cell, grown) in pencilled.iter().filter(|_| board.legible) {
        region::hatch(scene, cell, 1.0, Style::stroke(Color::Pencil, 0.04).alpha(grown));
    }
}

fn paint_grid(board: &Board<'_>, scene: &mut Scene, alpha: f32) {
    let (columns, rows) = (board.puzzle.width(), board.puzzle.height());
    let (width, height) = (columns as f32, rows as f32);
    if board.legible {
        let rule = Style::stroke(Color::Grid, 0.02).alpha(alpha);
        (1..columns).for_each(|x| scene.line(Point::new(x as f32, 0.0), Point::new(x as f32, height), rule));
        (1..rows).for_each(|y| scene.line(Point::new(0.0, y as f32), Point::new(width, y as f32), rule));
    }
}
