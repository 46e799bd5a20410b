//! Drawing the copy. Over a picture it is small and in the accent colour, so that what it copies can be seen beside it.

use shima_core::{Bounds, Cell, Place, Position};
use shima_scene::{Board, Color, Emphasis, Point, Rect, Scene, Style};

use super::Proof;
use crate::clues::{Drag, edits};

/// The size of a clue's digits, in cells, and the pixels that they grow to keep.
const DIGITS: f32 = 0.34;
const DIGIT_PIXELS: f32 = 11.0;
/// How far paper shows around a line, so that the line can be seen on any picture.
const HALO: f32 = 0.05;
const RING: f32 = 0.58;

/// A typed puzzle: its clues, and nothing else until she asks for it to be checked.
pub fn typed(proof: &Proof) -> Scene {
    let (moved, cursor) = dragged(proof);
    let puzzle = moved.as_ref().unwrap_or(proof.puzzle());
    let start = Position::start(puzzle);
    let mut scene = proof.clues.pane.paint(Board::new(puzzle, &start).cells(Emphasis::Cursor, 1.0, [cursor]));
    ring_suspects(&mut scene, proof);
    scene
}

pub fn over_picture(proof: &Proof) -> Scene {
    let (mut scene, viewport) = (Scene::new(Board::bounds(proof.puzzle())), proof.viewport());
    let (position, start, window) = (proof.position(), Position::start(proof.puzzle()), viewport.window().grow(1.0));
    for (color, halo) in [(Color::Paper, HALO), (Color::Accent, 0.0)] {
        for fact in position.changes_from(&start) {
            let place = proof.puzzle().place(fact.site);
            place.into_iter().for_each(|place| paint_mark(&mut scene, place, fact.bounds, color, halo));
        }
    }
    let (moved, cursor) = dragged(proof);
    if let Some(cell) =
        proof.marking().map_or(proof.clues.is_touched().then_some(cursor), |board| board.keyboard_cursor())
    {
        for (color, width) in [(Color::Paper, 0.06 + HALO), (Color::Accent, 0.06)] {
            scene.rounded(Rect::of(cell), 0.08, Style::stroke(color, width));
        }
    }
    ring_suspects(&mut scene, proof);
    let size = (DIGIT_PIXELS / viewport.scale()).clamp(DIGITS, 0.55);
    let clues = moved.as_ref().unwrap_or(proof.puzzle()).clues().filter(|&(cell, _)| window.contains(Point::of(cell)));
    for (cell, clue) in clues {
        let (text, centre) = (clue.to_string(), Point::of(cell).offset(0.4, -0.4));
        let (width, height) = (size * (0.62 + 0.56 * text.len() as f32), 1.18 * size);
        let badge = Rect::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height);
        scene.rounded(badge, height / 2.0, Style::fill(Color::Accent));
        scene.text(centre, size, text, Color::Paper);
    }
    scene
}

/// The puzzle as it would be if a dragged clue were let go, and the cursor.
fn dragged(proof: &Proof) -> (Option<shima_core::Puzzle>, Cell) {
    match proof.clues.drag() {
        Some(Drag { from, to: Some(to) }) => (edits::swap(proof.puzzle(), from, to), to),
        _ => (None, proof.clues.cursor()),
    }
}

fn ring_suspects(scene: &mut Scene, proof: &Proof) {
    for cell in proof.doubts.iter().copied().chain(proof.typos().iter().map(|typo| typo.cell())) {
        scene.circle(Point::of(cell), RING, Style::stroke(Color::Paper, 0.06 + HALO));
        scene.circle(Point::of(cell), RING, Style::stroke(Color::Error, 0.06));
    }
}

fn paint_mark(scene: &mut Scene, place: Place, bounds: Bounds, color: Color, halo: f32) {
    let stroke = Style::stroke(color, 0.05 + halo);
    match place {
        Place::Cell(cell) if bounds == Bounds::SEA => {
            scene.rounded(Rect::of(cell).grow(halo - 0.33), 0.04, Style::fill(color));
        }
        Place::Cell(cell) => scene.circle(Point::of(cell), 0.17, stroke),
        Place::Link(from, to) => {
            let (from, to) = (Point::of(from), Point::of(to));
            let (inset, middle) = ((0.45 / from.distance(to)).min(0.4), from.towards(to, 0.5));
            let shifts: &[f32] = match bounds.min {
                0 => &[],
                1 => &[0.0],
                _ => &[-0.1, 0.1],
            };
            for &shift in shifts {
                let aside = |end: Point| if from.y == to.y { end.offset(0.0, shift) } else { end.offset(shift, 0.0) };
                scene.line(aside(from.towards(to, inset)), aside(to.towards(from, inset)), stroke);
            }
            for slope in [-0.12, 0.12].into_iter().filter(|_| bounds.max == 0) {
                scene.line(middle.offset(-0.12, slope), middle.offset(0.12, -slope), stroke);
            }
        }
    }
}
