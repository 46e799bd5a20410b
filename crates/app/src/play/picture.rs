//! The board as it is played.

use shima_core::{Cell, Kind, Position};
use shima_scene::{Board, Color, Emphasis, Notes, Point, Scene};

use super::input::possible_links;
use crate::settings::Switch;
use crate::{App, Viewport};

/// How long a new mark takes to grow, in milliseconds.
const GROW: f64 = 110.0;
/// How long the light takes to cross a finished board.
const SWEEP: f64 = 1500.0;
const TINTS: usize = 8;

pub fn is_moving(app: &App) -> bool {
    app.progress(app.play.change.1, if app.is_won() { SWEEP } else { GROW }) < 1.0
}

pub fn scene(app: &App, viewport: &Viewport) -> Scene {
    let (play, puzzle) = (&app.play, app.play.puzzle());
    let supposed = play.help.supposed(&play.study.position);
    let position = supposed.as_ref().unwrap_or(&play.study.position);
    let before_trials: Option<Position> = play.game.history.trials().first().map(|marks| marks.position(puzzle));
    let mut board = Board::new(puzzle, position).window(viewport.window(), viewport.scale());
    // A mark shows from the first frame, and only its last part grows.
    board = board.growing(&play.change.0, 0.4 + 0.6 * app.progress(play.change.1, GROW));
    if app.is_won() {
        board = celebrate(app, board.notes(Notes::None));
    } else {
        board = board.notes(if supposed.is_some() { Notes::Limits } else { Notes::Marks });
        board = board.pencil(before_trials.as_ref().unwrap_or(&play.study.position));
        board = play.help.emphasise(puzzle, helps(app, board));
    }
    board.cells(Emphasis::Cursor, 1.0, play.input.cursor.filter(|_| play.input.typing)).scene()
}

/// The helps that the settings allow.
fn helps<'a>(app: &'a App, mut board: Board<'a>) -> Board<'a> {
    let (puzzle, study, input) = (app.play.puzzle(), &app.play.study, &app.play.input);
    let on = |switch| app.settings.is_on(switch);
    if on(Switch::Tint) {
        for (tint, cells) in tints(&study.groups).into_iter().enumerate() {
            board = board.cells(Emphasis::Wash(Color::Tint(tint as u8)), 1.0, cells);
        }
    }
    if on(Switch::Dim) {
        board = board.cells(Emphasis::Done, 1.0, study.satisfied.iter().copied());
    }
    // Help that points at something has the board to itself.
    if on(Switch::Errors) && app.play.help.cells(puzzle).is_empty() {
        board = board.cells(Emphasis::Error, 1.0, study.faults.iter().flat_map(|fault| fault.cells.iter().copied()));
        board = board.sites(Emphasis::Error, 1.0, study.faults.iter().flat_map(|fault| fault.links.iter().copied()));
    }
    for growth in study.growing.iter().filter(|_| on(Switch::Counts)) {
        if let Some(clue) = puzzle.clue(growth.clue) {
            board = board.label(growth.clue, app.fill(crate::words::Count { part: growth.cells.len(), whole: clue }));
        }
    }
    if puzzle.kind() == Kind::Hashi {
        let islands = puzzle.graph().islands().iter().enumerate();
        let locked = islands.filter(|&(island, _)| study.marks.is_locked(puzzle, island));
        board = board.cells(Emphasis::Locked, 1.0, locked.map(|(_, island)| island.cell()));
        let cursor = input.cursor.filter(|_| input.typing).map(Point::of);
        let wanted = (on(Switch::Possible) || input.aiming.is_some()) && input.pending().is_empty();
        if let Some(at) = input.hover.or(cursor).filter(|_| wanted) {
            board = board.sites(Emphasis::Possible, 0.8, possible_links(puzzle, &study.marks, at));
        }
        board = board.cells(Emphasis::Target, 1.0, input.cursor.filter(|_| input.aiming.is_some()));
    }
    board
}

/// The cells of each tint. A group's first cell picks its tint, so that it keeps it as it grows, but no tint is used
/// twice while another is free.
fn tints(groups: &[Vec<Cell>]) -> [Vec<Cell>; TINTS] {
    let mut tints: [Vec<Cell>; TINTS] = Default::default();
    for group in groups {
        let own = (3 * group[0].row + group[0].col) % TINTS;
        let free = (own..own + TINTS).map(|tint| tint % TINTS).find(|&tint| tints[tint].is_empty());
        tints[free.unwrap_or(own)].extend(group);
    }
    tints
}

/// One band of light passes over the islands, from corner to corner.
fn celebrate<'a>(app: &'a App, mut board: Board<'a>) -> Board<'a> {
    const SHADES: usize = 6;
    let (puzzle, progress) = (app.play.puzzle(), app.progress(app.play.change.1, SWEEP));
    if progress >= 1.0 {
        return board;
    }
    let mut shades: [Vec<_>; SHADES] = Default::default();
    for (index, cell) in (0..puzzle.area()).map(|index| (index, puzzle.cell(index))) {
        let is_land = match puzzle.kind() {
            Kind::Hashi => puzzle.clue(cell).is_some(),
            Kind::Nurikabe => app.play.study.position.sites()[index].min == 0,
        };
        let along = (cell.row + cell.col) as f32 / (puzzle.width() + puzzle.height()) as f32;
        let distance = (along - (1.6 * progress - 0.3)).abs() / 0.3;
        if let Some(shade) = shades.get_mut((distance * SHADES as f32) as usize).filter(|_| is_land) {
            shade.push(cell);
        }
    }
    for (shade, cells) in shades.into_iter().enumerate() {
        board = board.cells(Emphasis::Wash(Color::Glow), 1.0 - shade as f32 / SHADES as f32, cells);
    }
    board
}
