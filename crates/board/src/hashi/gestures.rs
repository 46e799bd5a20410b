//! A drag or a flick from an island, a click on a gap, and a click on an island.

use shima_core::{Cell, Puzzle};
use shima_scene::{Point, Rect};

use super::Hashi;
use super::marking::{CROSS, LOCK, degree, is_blocked, is_frozen, is_locked, lock_slot};
use crate::game::{Gestures, Intent};
use crate::hand::Drag;
use crate::words::hashi as words;
use crate::{BLANK, Direction, Mark, Marks, Pointer};

/// How far a drag from an island must go to choose a direction, in cells.
const FLICK: f32 = 0.4;
/// How far beside a link a click may fall.
const REACH: f32 = 0.6;

impl Gestures for Hashi {
    /// A press on the water pans, once there is somewhere to pan to.
    fn claims(&self, puzzle: &Puzzle, pointer: Pointer, is_zoomed: bool) -> bool {
        island_at(puzzle, pointer.at).is_some() || (pointer.cell(puzzle).is_some() && !is_zoomed)
    }

    fn follow(&self, puzzle: &Puzzle, marks: &Marks, drag: &mut Drag, pointer: Pointer) {
        drag.travelled |= drag.start.distance(pointer.at) >= FLICK;
        let link = chosen(puzzle, marks, drag, pointer.at).filter(|&link| !is_frozen(puzzle, marks, link));
        drag.marks = Vec::from_iter(link.map(|link| (link, cycled(marks.0[link], drag.noting))));
    }

    /// A gesture that marked no link met a lock, or was a click on an island, or was called off.
    fn release(&self, puzzle: &Puzzle, marks: &Marks, drag: Drag) -> Intent {
        if !drag.marks.is_empty() {
            return Ok(drag.marks);
        } else if chosen(puzzle, marks, &drag, drag.last).is_some() {
            return Err(words::FROZEN);
        }
        let island = island_at(puzzle, drag.start).filter(|_| !drag.travelled);
        Ok(Vec::from_iter(island.and_then(|island| toggled_lock(puzzle, marks, island))))
    }

    /// Two taps on a gap build two bridges.
    fn builds_on_tap(&self, drag: &Drag) -> bool {
        !drag.marks.is_empty() && !drag.noting
    }
}

/// Unlocks an island, or locks it if it is finished.
pub fn toggled_lock(puzzle: &Puzzle, marks: &Marks, island: usize) -> Option<(usize, Mark)> {
    let (slot, degree) = (lock_slot(puzzle, island), degree(puzzle, marks, island));
    let is_finished = puzzle.graph().islands()[island].clue().number().map_or(degree > 0, |clue| clue == degree);
    if is_locked(puzzle, marks, island) { Some((slot, BLANK)) } else { is_finished.then_some((slot, LOCK)) }
}

fn ends(puzzle: &Puzzle, link: usize) -> [Point; 2] {
    let graph = puzzle.graph();
    graph.links()[link].ends().map(|island| Point::of(graph.islands()[island].cell()))
}

pub fn island_at(puzzle: &Puzzle, at: Point) -> Option<usize> {
    let cell = Cell::new(at.y as usize, at.x as usize);
    puzzle.graph().island_at(cell).filter(|_| Point::of(cell).distance(at) <= 0.55)
}

/// The link that leaves an island in a direction.
pub fn link_towards(puzzle: &Puzzle, island: usize, direction: Direction) -> Option<usize> {
    let (graph, here) = (puzzle.graph(), puzzle.graph().islands()[island].cell());
    graph.islands()[island].links().find(|&link| {
        let there = graph.islands()[graph.links()[link].other(island)].cell();
        (there.col.cmp(&here.col) as isize, there.row.cmp(&here.row) as isize) == direction
    })
}

/// The link that a click means. Where two cross, one with a bridge wins, and then the nearer.
pub fn link_at(puzzle: &Puzzle, marks: &Marks, at: Point) -> Option<usize> {
    let near = (0..puzzle.graph().links().len()).filter_map(|link| {
        let [from, to] = ends(puzzle, link);
        let (along, length, aside) = if from.y == to.y {
            (at.x - from.x, to.x - from.x, at.y - from.y)
        } else {
            (at.y - from.y, to.y - from.y, at.x - from.x)
        };
        let penalty = if is_blocked(puzzle, marks, link) { 1.0 } else { 0.0 };
        (along > 0.33 && along < length - 0.33 && aside.abs() <= REACH).then_some((link, aside.abs() + penalty))
    });
    near.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(link, _)| link)
}

/// What a gesture writes over a link's mark: bridges cycle through 0, 1 and 2, and a cross comes and goes.
pub fn cycled(old: Mark, noting: bool) -> Mark {
    match (old, noting) {
        (CROSS, true) | (2, false) => BLANK,
        (_, true) => CROSS,
        (1, false) => 2,
        (_, false) => 1,
    }
}

/// The link that a drag has chosen by the time it reaches a point.
fn chosen(puzzle: &Puzzle, marks: &Marks, drag: &Drag, to: Point) -> Option<usize> {
    let (right, down) = (to.x - drag.start.x, to.y - drag.start.y);
    match island_at(puzzle, drag.start) {
        Some(island) if drag.start.distance(to) >= FLICK => {
            let level = right.abs() > down.abs();
            link_towards(puzzle, island, if level { (right.signum() as isize, 0) } else { (0, down.signum() as isize) })
        }
        Some(_) if drag.travelled => None,
        // Islands side by side have their gap within reach of both.
        Some(_) => link_at(puzzle, marks, drag.start).filter(|&link| {
            let [from, to] = ends(puzzle, link);
            from.distance(to) < 1.5 && Rect::between(from, to).grow(0.25).contains(drag.start)
        }),
        None => link_at(puzzle, marks, drag.start).filter(|&link| {
            let [from, end] = ends(puzzle, link);
            Rect::between(from, end).grow(1.0).contains(to)
        }),
    }
}
