//! Playing from the keyboard.

use shima_core::{Cell, Kind, Puzzle};
use shima_scene::{Point, Rect};

use super::bridges::{self, Direction};
use super::{cells, speech};
use crate::play::history::Move;
use crate::play::marks::{self, BLANK, Mark};
use crate::play::{hint, words};
use crate::{App, Effect, Key, Surface};

/// Returns whether the key was used.
pub fn key(app: &mut App, key: &Key) -> bool {
    match (key.name.as_str(), key.shift, key.command) {
        ("z", false, _) | ("u", _, false) => step_history(app, false),
        ("z", true, _) | ("y", ..) => step_history(app, true),
        (_, _, true) => return false,
        ("h", ..) => hint(app),
        ("t", ..) => app.make_move(Move::Try),
        ("Escape", ..) => {
            app.drop_gestures();
            app.end_help();
            app.play.input.aiming = None;
        }
        _ => return board_key(app, key),
    }
    true
}

fn step_history(app: &mut App, forward: bool) {
    let depth = app.play.game.history.depth();
    if forward {
        app.redo_move()
    } else {
        app.undo_move()
    }
    if depth != app.play.game.history.depth() {
        app.announce(app.say(if forward { &words::REDONE } else { &words::UNDONE }).to_owned());
    }
}

#[derive(Clone, Copy)]
enum Command {
    Go(Direction),
    /// Shade or build; or, if true, dot or cross.
    Mark(bool),
    Clear,
    Lock,
}

fn board_key(app: &mut App, key: &Key) -> bool {
    let command = match key.name.as_str() {
        "ArrowUp" => Command::Go((0, -1)),
        "ArrowDown" => Command::Go((0, 1)),
        "ArrowLeft" => Command::Go((-1, 0)),
        "ArrowRight" => Command::Go((1, 0)),
        " " | "Enter" => Command::Mark(app.play.input.noting),
        "x" | "." => Command::Mark(true),
        "Backspace" | "Delete" => Command::Clear,
        "l" => Command::Lock,
        _ => return false,
    };
    let puzzle = app.play.puzzle().clone();
    let Some(mut cursor) = nearest_stop(&puzzle, app.play.input.cursor.unwrap_or_default()) else { return false };
    app.play.input.hover = None;
    // The first key only shows where the cursor is.
    if std::mem::replace(&mut app.play.input.typing, true) {
        cursor = match puzzle.graph().island_at(cursor).filter(|_| puzzle.kind() == Kind::Hashi) {
            Some(island) => on_island(app, &puzzle, island, command, key.shift),
            None => on_cell(app, &puzzle, cursor, command, key.shift),
        };
    }
    app.play.input.cursor = Some(cursor);
    app.viewport_mut(Surface::Board).reveal(Rect::of(cursor).grow(1.0));
    app.effects.push(Effect::Focus("board"));
    let aiming = app.play.input.aiming.is_some();
    app.announce(if aiming { app.say(&words::WHICH_WAY).to_owned() } else { speech::describe(app, cursor) });
    true
}

/// The nearest cell that the cursor can rest on: in Hashi, only islands.
fn nearest_stop(puzzle: &Puzzle, cell: Cell) -> Option<Cell> {
    match puzzle.kind() {
        Kind::Nurikabe => Some(cell),
        Kind::Hashi => {
            let islands = puzzle.clues().map(|(island, _)| island);
            islands.min_by_key(|island| island.row.abs_diff(cell.row) + island.col.abs_diff(cell.col))
        }
    }
}

/// Returns where the cursor goes.
fn on_cell(app: &mut App, puzzle: &Puzzle, cell: Cell, command: Command, shift: bool) -> Cell {
    let here = cell.row * puzzle.width() + cell.col;
    let old = app.play.game.history.marks().0[here];
    let mut write = |slot: usize, mark: Mark| {
        if marks::fits(puzzle, slot, mark) {
            app.make_move(Move::Write(vec![(slot, mark)]));
        }
    };
    match command {
        Command::Go((right, down)) => {
            let next =
                Cell::new(cell.row.wrapping_add_signed(down as isize), cell.col.wrapping_add_signed(right as isize));
            let Some(slot) = puzzle.index(next) else { return cell };
            if shift {
                write(slot, if puzzle.clue(cell).is_some() { marks::DOT } else { old });
            }
            return next;
        }
        Command::Mark(noting) => write(here, cells::toggled(old, noting)),
        Command::Clear => write(here, BLANK),
        Command::Lock => {}
    }
    cell
}

/// Returns where the cursor goes.
fn on_island(app: &mut App, puzzle: &Puzzle, island: usize, command: Command, shift: bool) -> Cell {
    let (aiming, marks) = (app.play.input.aiming.take(), app.play.game.history.marks());
    let is_free = |link: &usize| !bridges::is_frozen(puzzle, marks, *link);
    match (command, aiming.or(shift.then_some(app.play.input.noting))) {
        (Command::Go(direction), None) => return next_island(puzzle, island, direction),
        (Command::Go(direction), Some(noting)) => match bridges::link_towards(puzzle, island, direction) {
            Some(link) if is_free(&link) => {
                app.make_move(Move::Write(vec![(link, bridges::cycled(marks.0[link], noting))]))
            }
            Some(_) => app.remark_on_move(&words::FROZEN),
            None => app.remark_on_move(&words::NO_ISLAND),
        },
        (Command::Mark(noting), _) => app.play.input.aiming = (aiming != Some(noting)).then_some(noting),
        (Command::Clear, _) => {
            let links = puzzle.graph().islands()[island].links().filter(is_free);
            app.make_move(Move::Write(links.map(|link| (link, BLANK)).collect()));
        }
        (Command::Lock, _) => bridges::toggle_lock(app, island),
    }
    puzzle.graph().islands()[island].cell()
}

/// The island that a link leads to, or else the nearest on that side. Following links reaches every island.
fn next_island(puzzle: &Puzzle, island: usize, direction: Direction) -> Cell {
    let (graph, here) = (puzzle.graph(), puzzle.graph().islands()[island].cell());
    if let Some(link) = bridges::link_towards(puzzle, island, direction) {
        return graph.islands()[graph.links()[link].other(island)].cell();
    }
    let (from, right, down) = (Point::of(here), direction.0 as f32, direction.1 as f32);
    let ahead = puzzle.clues().filter_map(|(cell, _)| {
        let (x, y) = (Point::of(cell).x - from.x, Point::of(cell).y - from.y);
        let (along, aside) = (x * right + y * down, (x * down - y * right).abs());
        (along > 0.0).then_some(((along + 2.0 * aside) as u32, cell))
    });
    ahead.min().map_or(here, |(_, cell)| cell)
}
