//! Pointers and keys. A drag shows its marks as it goes, and becomes one move when it ends.

mod bridges;
mod cells;
mod keys;
mod speech;

pub use keys::key;
use shima_core::{Cell, Kind};
use shima_scene::Point;

use super::history::Move;
use super::marks::Mark;
use crate::App;
use crate::surface::{Phase, Pointer};

#[derive(Default)]
pub struct Input {
    /// Whether the switch is set to dots or crosses, rather than sea or bridges.
    pub noting: bool,
    drag: Option<Drag>,
    /// Where the mouse is, or the finger last was.
    pub hover: Option<Point>,
    /// Where the player is working.
    pub cursor: Option<Cell>,
    /// Whether the keyboard is in use, so that the cursor shows.
    pub typing: bool,
    /// Set when the next arrow key marks a link: with a cross if true.
    pub aiming: Option<bool>,
}

struct Drag {
    start: Point,
    last: Point,
    /// Whether it makes dots or crosses.
    noting: bool,
    marks: Vec<(usize, Mark)>,
    /// Whether it has ever been more than a tap.
    travelled: bool,
    /// In Nurikabe, what its first cell held, and what it writes.
    brush: Option<(Mark, Mark)>,
}

impl Input {
    /// The marks of the drag so far.
    pub fn pending(&self) -> &[(usize, Mark)] {
        self.drag.as_ref().map_or(&[], |drag| &drag.marks)
    }

    pub fn end_drag(&mut self) {
        self.drag = None;
    }
}

pub use bridges::possible_links;

pub fn pointer(app: &mut App, pointer: Pointer) -> bool {
    match pointer.phase {
        Phase::Down => return press(app, pointer),
        Phase::Drag => follow(app, pointer.at),
        Phase::Up => release(app, pointer),
        Phase::Tap => {
            begin(app, pointer);
            release(app, pointer);
        }
        Phase::Cancel => {
            (app.play.input.drag, app.play.input.hover) = (None, None);
            app.show_marks();
        }
        Phase::Hover => app.play.input.hover = Some(pointer.at),
        Phase::Leave if pointer.touch => {}
        Phase::Leave => app.play.input.hover = None,
    }
    false
}

/// A press off the board pans. So does a finger on Hashi's water, once there is somewhere to pan to.
fn press(app: &mut App, pointer: Pointer) -> bool {
    let puzzle = app.play.puzzle();
    let taken = match puzzle.kind() {
        Kind::Nurikabe => pointer.cell(puzzle).is_some(),
        Kind::Hashi => {
            let can_pan = !app.viewport(crate::Surface::Board).is_fitted();
            bridges::island_at(puzzle, pointer.at).is_some() || (pointer.cell(puzzle).is_some() && !can_pan)
        }
    };
    if taken {
        begin(app, pointer);
    }
    taken
}

fn begin(app: &mut App, pointer: Pointer) {
    let (at, cell) = (pointer.at, pointer.cell(app.play.puzzle()));
    let input = &mut app.play.input;
    (input.typing, input.aiming, input.hover, input.cursor) = (false, None, Some(at), cell.or(input.cursor));
    let noting = input.noting != pointer.secondary;
    input.drag = Some(Drag { start: at, last: at, noting, marks: Vec::new(), travelled: false, brush: None });
    follow(app, at);
}

fn follow(app: &mut App, to: Point) {
    let (game, Some(drag)) = (&app.play.game, &mut app.play.input.drag) else { return };
    match game.puzzle.kind() {
        Kind::Hashi => bridges::follow(game, drag, to),
        Kind::Nurikabe => cells::follow(game, drag, to),
    }
    drag.last = to;
    app.show_marks();
}

fn release(app: &mut App, pointer: Pointer) {
    follow(app, pointer.at);
    let Some(drag) = app.play.input.drag.take() else { return };
    // A finger leaves nothing under it, unless it has tapped an island to see where its bridges can go.
    app.play.input.hover = (!pointer.touch || drag.marks.is_empty()).then_some(pointer.at);
    match app.play.puzzle().kind() {
        Kind::Hashi if drag.marks.is_empty() => bridges::release_without_mark(app, &drag),
        _ => app.make_move(Move::Write(drag.marks)),
    }
    app.show_marks();
}
