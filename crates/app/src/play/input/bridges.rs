//! Hashi's gestures: a drag or a flick from an island, a click on a gap, and a click on an island.

use shima_core::{Cell, Puzzle};
use shima_scene::{Point, Rect};

use super::Drag;
use crate::App;
use crate::play::game::Game;
use crate::play::history::Move;
use crate::play::marks::{BLANK, CROSS, LOCK, Mark, Marks, lock_slot};
use crate::play::words;

/// How far a drag from an island must go to choose a direction, in cells.
const FLICK: f32 = 0.4;
/// How far beside a link a click may fall.
const REACH: f32 = 0.6;

/// A unit step, as columns right and rows down.
pub type Direction = (i32, i32);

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
        (there.col.cmp(&here.col) as i32, there.row.cmp(&here.row) as i32) == direction
    })
}

fn is_blocked(puzzle: &Puzzle, marks: &Marks, link: usize) -> bool {
    marks.bridges(link) == 0 && puzzle.graph().crossings(link).any(|other| marks.bridges(other) > 0)
}

pub fn is_frozen(puzzle: &Puzzle, marks: &Marks, link: usize) -> bool {
    puzzle.graph().links()[link].ends().iter().any(|&island| marks.is_locked(puzzle, island))
}

/// The link that a click means. Where two cross, one with a bridge wins, and then the nearer.
fn link_at(puzzle: &Puzzle, marks: &Marks, at: Point) -> Option<usize> {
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

/// The links near a point that could take one more bridge: an island's, or the one that a click would change.
pub fn possible_links(puzzle: &Puzzle, marks: &Marks, at: Point) -> Vec<usize> {
    let graph = puzzle.graph();
    let Some(island) = island_at(puzzle, at) else {
        return Vec::from_iter(link_at(puzzle, marks, at).filter(|&link| !is_frozen(puzzle, marks, link)));
    };
    let has_room =
        |end: usize| graph.islands()[end].clue().number().is_none_or(|clue| marks.degree(puzzle, end) < clue);
    let open = |&link: &usize| marks.0[link] < 2 && !is_blocked(puzzle, marks, link) && !is_frozen(puzzle, marks, link);
    let links = graph.islands()[island].links().filter(open);
    links.filter(|&link| graph.links()[link].ends().into_iter().all(has_room)).collect()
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
fn chosen(game: &Game, drag: &Drag, to: Point) -> Option<usize> {
    let (puzzle, marks) = (&game.puzzle, game.history.marks());
    let (right, down) = (to.x - drag.start.x, to.y - drag.start.y);
    match island_at(puzzle, drag.start) {
        Some(island) if drag.start.distance(to) >= FLICK => {
            let level = right.abs() > down.abs();
            link_towards(puzzle, island, if level { (right.signum() as i32, 0) } else { (0, down.signum() as i32) })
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

pub fn follow(game: &Game, drag: &mut Drag, to: Point) {
    let marks = game.history.marks();
    drag.travelled |= drag.start.distance(to) >= FLICK;
    let link = chosen(game, drag, to).filter(|&link| !is_frozen(&game.puzzle, marks, link));
    drag.marks = Vec::from_iter(link.map(|link| (link, cycled(marks.0[link], drag.noting))));
}

/// A gesture that marked no link met a lock, or was a click on an island, or was called off.
pub fn release_without_mark(app: &mut App, drag: &Drag) {
    if chosen(&app.play.game, drag, drag.last).is_some() {
        app.remark_on_move(&words::FROZEN);
    } else if let Some(island) = island_at(app.play.puzzle(), drag.start).filter(|_| !drag.travelled) {
        toggle_lock(app, island);
    }
}

pub fn toggle_lock(app: &mut App, island: usize) {
    let (puzzle, marks) = (app.play.puzzle(), app.play.game.history.marks());
    let (slot, degree) = (lock_slot(puzzle, island), marks.degree(puzzle, island));
    if marks.is_locked(puzzle, island) {
        app.make_move(Move::Write(vec![(slot, BLANK)]));
    } else if puzzle.graph().islands()[island].clue().number().map_or(degree > 0, |clue| clue == degree) {
        app.make_move(Move::Write(vec![(slot, LOCK)]));
    } else if app.play.input.typing {
        app.remark_on_move(&words::NOT_FINISHED);
    }
}

impl App {
    /// Says why a gesture did nothing.
    pub(super) fn remark_on_move(&mut self, notice: &'static shima_core::Phrase) {
        self.end_help();
        self.play.remark(notice);
    }
}
