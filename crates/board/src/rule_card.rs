//! A rule of a game, with a 3×3 board that shows it.

use shima_core::{Bounds, Cell, Clue, Fact, Kind, Phrase, Position, Puzzle};
use shima_scene::{Board, Emphasis, Notes, Scene};

pub struct RuleCard {
    pub text: Phrase,
    /// Row by row: a digit is a clue, and `#` is sea.
    pub(crate) cells: &'static str,
    /// The bridges of each link.
    pub(crate) bridges: &'static [u8],
    /// The indexes of the cells to point at, and how.
    pub(crate) stress: (&'static [usize], Emphasis),
}

impl RuleCard {
    pub(crate) fn new(text: Phrase, cells: &'static str, stressed: &'static [usize]) -> Self {
        Self { text, cells, bridges: &[], stress: (stressed, Emphasis::Premise) }
    }

    pub fn scene(&self, kind: Kind) -> Option<Scene> {
        let cells = || self.cells.bytes().enumerate();
        let digits = cells().filter(|(_, letter)| letter.is_ascii_digit());
        let clues = digits.map(|(at, digit)| (Cell::new(at / 3, at % 3), Clue::Number((digit - b'0').into())));
        let puzzle = Puzzle::new(kind, 3, 3, clues).ok()?;
        let mut position = Position::start(&puzzle);
        let sea = cells().filter(|&(_, letter)| letter == b'#').map(|(site, _)| (site, 1));
        for (site, value) in sea.chain(self.bridges.iter().copied().enumerate()) {
            position.set(Fact { site, bounds: Bounds::exactly(value) });
        }
        let (stressed, emphasis) = self.stress;
        let board = Board::new(&puzzle, &position).notes(Notes::None);
        Some(board.cells(emphasis, 1.0, stressed.iter().map(|&at| puzzle.cell(at))).scene())
    }
}
