//! Play, driven as a user would drive it.

mod gestures;
mod help;
mod history;
mod saves;

use shima_board::Button;
use shima_core::Kind;

use crate::testing::Page;

/// Islands 3 2 / 2 1 at the corners of a 3×3 board. Its links are the top, left, bottom and right.
const SQUARE: &str = "hashi/3/3/3g2i2g1";
/// Four islands whose two links cross in the middle.
const PLUS: &str = "hashi/3/3/g1g1g1g1g";
/// A 2 at the top left and a 2 at the bottom right of a 4×3 board.
const LAKE: &str = "nurikabe/4/3/2p2";
/// The first visit's Nurikabe.
const SEVEN: &str = "nurikabe/7/7/k3j2i4k3j2i4v3g1";

impl Page {
    fn right_click(&mut self, row: u8, col: u8) -> &mut Self {
        self.drag(Button::Secondary, &[(row.into(), col.into())])
    }

    /// The marks on show. Nurikabe: rows of `#` sea and `o` dot. Hashi: a digit or `x` for each link.
    pub fn marks(&self) -> String {
        let board = &self.app.play.board;
        let (puzzle, mut marks) = (board.puzzle(), board.history().marks().0.clone());
        // Those of a drag too.
        let start = shima_core::Position::start(puzzle);
        board.position().changes_from(&start).for_each(|fact| marks[fact.site] = board.game().mark_of(fact.bounds));
        let spell =
            |marks: &[u8], letters: &[u8]| marks.iter().map(|&at| char::from(letters[usize::from(at)])).collect();
        match puzzle.kind() {
            Kind::Hashi => spell(&marks[..puzzle.graph().links().len()], b"012x"),
            Kind::Nurikabe => marks.chunks(puzzle.width()).map(|row| spell(row, b".#o")).collect::<Vec<_>>().join(" "),
        }
    }

    fn moves(&self) -> usize {
        self.app.play.board.history().depth()
    }
}
