//! A click or a drag shades, dots or erases cells.

use shima_core::Puzzle;
use shima_scene::Point;

use super::Nurikabe;
use super::marking::{DOT, SEA};
use crate::game::{Gestures, Intent, Marking};
use crate::hand::Drag;
use crate::{BLANK, Mark, Marks, Pointer};

/// How far into a cell a drag must get to mark it, so that it can pass a corner without marking what is beside it.
const INSET: f32 = 0.12;

/// What a click writes over a mark: the pen's own mark, or nothing if that is there already.
pub fn toggled(old: Mark, noting: bool) -> Mark {
    let own = if noting { DOT } else { SEA };
    if old == own { BLANK } else { own }
}

impl Gestures for Nurikabe {
    fn claims(&self, puzzle: &Puzzle, pointer: Pointer, _: bool) -> bool {
        pointer.cell(puzzle).is_some()
    }

    /// Marks every cell in view on the way, however fast the pointer went. Of other marks, a drag changes only those
    /// that are like its first cell's.
    fn follow(&self, puzzle: &Puzzle, Marks(old): &Marks, drag: &mut Drag, pointer: Pointer) {
        let (from, to) = (drag.last, pointer.at);
        let steps = (from.distance(to) * 8.0) as u32;
        for step in 0..=steps {
            let at = from.towards(to, if steps == 0 { 1.0 } else { step as f32 / steps as f32 });
            let inset = if at == drag.start { 0.0 } else { INSET };
            let is_inside = |middle: Point| (at.x - middle.x).abs().max((at.y - middle.y).abs()) <= 0.5 - inset;
            let cell = Pointer { at, ..pointer }.cell(puzzle).filter(|&cell| is_inside(Point::of(cell)));
            let slot = cell.and_then(|cell| puzzle.index(cell));
            let Some(slot) = slot.filter(|&slot| self.fits(puzzle, slot, BLANK)) else { continue };
            let (first, mark) = *drag.brush.get_or_insert((old[slot], toggled(old[slot], drag.noting)));
            if (old[slot] == first || old[slot] == BLANK) && old[slot] != mark && !drag.marks.contains(&(slot, mark)) {
                drag.marks.push((slot, mark));
            }
        }
    }

    fn release(&self, _: &Puzzle, _: &Marks, drag: Drag) -> Intent {
        Ok(drag.marks)
    }

    fn builds_on_tap(&self, _: &Drag) -> bool {
        false
    }
}
