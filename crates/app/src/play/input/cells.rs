//! Nurikabe's gestures: a click or a drag shades, dots or erases cells.

use shima_core::Cell;
use shima_scene::Point;

use super::Drag;
use crate::play::game::Game;
use crate::play::marks::{self, BLANK, DOT, Mark, SEA};

/// How far into a cell a drag must get to mark it, so that it can pass a corner without marking what is beside it.
const INSET: f32 = 0.12;

/// What a click writes over a mark: the tool's own mark, or nothing if that is there already.
pub fn toggled(old: Mark, noting: bool) -> Mark {
    let own = if noting { DOT } else { SEA };
    if old == own { BLANK } else { own }
}

/// Marks every cell on the way, however fast the pointer went. Of other marks, a drag changes only those that are like
/// its first cell's.
pub fn follow(game: &Game, drag: &mut Drag, to: Point) {
    let (puzzle, old) = (&game.puzzle, &game.history.marks().0);
    let (from, steps) = (drag.last, (drag.last.distance(to) * 8.0) as u32);
    for step in 0..=steps {
        let at = from.towards(to, if steps == 0 { 1.0 } else { step as f32 / steps as f32 });
        let cell = Cell::new(at.y as usize, at.x as usize);
        let middle = Point::of(cell);
        let inset = if at == drag.start { 0.0 } else { INSET };
        let inside = (at.x - middle.x).abs().max((at.y - middle.y).abs()) <= 0.5 - inset;
        let Some(slot) = puzzle.index(cell).filter(|&slot| inside && marks::fits(puzzle, slot, BLANK)) else {
            continue;
        };
        let (first, mark) = *drag.brush.get_or_insert((old[slot], toggled(old[slot], drag.noting)));
        if (old[slot] == first || old[slot] == BLANK) && old[slot] != mark && !drag.marks.contains(&(slot, mark)) {
            drag.marks.push((slot, mark));
        }
    }
}
