//! The board as it is played.

use shima_core::{Cell, Language};
use shima_scene::{Board, Color, Emphasis, Notes, Scene};

use crate::PlayBoard;

/// How long a new mark takes to grow, in milliseconds.
const GROW: f64 = 110.0;
/// How long the light takes to cross a finished board.
const SWEEP: f64 = 1500.0;
const TINTS: usize = 8;

/// What the board points out by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Helps {
    /// Broken rules.
    pub errors: bool,
    /// Satisfied clues, dimmed.
    pub dim: bool,
    /// Connected groups, tinted.
    pub tint: bool,
    /// The size of growing islands.
    pub counts: bool,
    /// The bridges that are possible under the pointer.
    pub possible: bool,
}

/// How to show and speak a board.
#[derive(Clone, Debug, Default)]
pub struct Look {
    /// In milliseconds.
    pub now: f64,
    pub reduced_motion: bool,
    pub language: Language,
    pub helps: Helps,
    /// The cells that a hint points at. While there are any, it has the board to itself.
    pub pointed: Vec<Cell>,
}

impl Look {
    /// How far a motion that began at `start` and lasts `millis` has got, from 0 to 1, easing out. With reduced
    /// motion it is always over.
    pub fn progress(&self, start: f64, millis: f64) -> f32 {
        let left = if self.reduced_motion { 0.0 } else { 1.0 - ((self.now - start) / millis).clamp(0.0, 1.0) };
        1.0 - (left * left) as f32
    }
}

impl PlayBoard {
    /// Whether the picture needs another frame.
    pub fn is_moving(&self, look: &Look) -> bool {
        look.progress(self.change.1, if self.is_won() { SWEEP } else { GROW }) < 1.0
    }

    /// The picture, to which a hint may add its own emphasis.
    pub fn scene(&self, look: &Look, emphasise: &dyn Fn(Board) -> Board) -> Scene {
        let ink = self.sketch().ink;
        // A mark shows from the first frame, and only its last part grows.
        let grown = 0.4 + 0.6 * look.progress(self.change.1, GROW);
        let board = Board::new(self.puzzle(), self.position()).growing(&self.change.0, grown);
        let board = if self.is_won() {
            self.celebrate(look, board.notes(Notes::None))
        } else {
            let board = board.notes(Notes::Marks).pencil(&ink);
            emphasise(self.game().decorate(self, look, self.help(look, board)))
        };
        self.paint(board)
    }

    /// Paints any picture of the puzzle in this board's pane, under its cursor.
    pub fn paint(&self, board: Board<'_>) -> Scene {
        self.pane.paint(board.cells(Emphasis::Cursor, 1.0, self.hand.cursor.filter(|_| self.hand.typing)))
    }

    fn help<'a>(&self, look: &Look, mut board: Board<'a>) -> Board<'a> {
        let study = &self.study;
        if look.helps.tint {
            for (tint, cells) in (0..).zip(tints(&study.groups)) {
                board = board.cells(Emphasis::Wash(Color::Tint(tint)), 1.0, cells);
            }
        }
        if look.helps.dim {
            board = board.cells(Emphasis::Done, 1.0, study.satisfied.iter().copied());
        }
        let faults = || study.faults.iter().filter(|_| look.helps.errors && look.pointed.is_empty());
        board = board.cells(Emphasis::Error, 1.0, faults().flat_map(|fault| fault.cells.iter().copied()));
        board.sites(Emphasis::Error, 1.0, faults().flat_map(|fault| fault.links.iter().copied()))
    }

    /// One band of light passes over the islands, from corner to corner.
    fn celebrate<'a>(&self, look: &Look, mut board: Board<'a>) -> Board<'a> {
        const SHADES: usize = 6;
        let (puzzle, progress) = (self.puzzle(), look.progress(self.change.1, SWEEP));
        if progress >= 1.0 {
            return board;
        }
        let mut shades: [Vec<_>; SHADES] = Default::default();
        let cells = (0..puzzle.area()).map(|index| puzzle.cell(index));
        for cell in cells.filter(|&cell| self.game().is_land(puzzle, self.position(), cell)) {
            let along = (cell.row + cell.col) as f32 / (puzzle.width() + puzzle.height()) as f32;
            let distance = (along - (1.6 * progress - 0.3)).abs() / 0.3;
            if let Some(shade) = shades.get_mut((distance * SHADES as f32) as usize) {
                shade.push(cell);
            }
        }
        for (shade, cells) in shades.into_iter().enumerate() {
            board = board.cells(Emphasis::Wash(Color::Glow), 1.0 - shade as f32 / SHADES as f32, cells);
        }
        board
    }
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
