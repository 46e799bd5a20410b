//! Play, driven as a user would drive it.

mod gestures;
mod help;
mod history;
mod saves;

use shima_core::Kind;

use crate::Button;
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
    fn tap(&mut self, row: u8, col: u8) -> &mut Self {
        self.drag(Button::Primary, &[(row.into(), col.into())])
    }

    fn right_click(&mut self, row: u8, col: u8) -> &mut Self {
        self.drag(Button::Secondary, &[(row.into(), col.into())])
    }

    /// The marks on show. Nurikabe: rows of `#` sea and `o` dot. Hashi: a digit or `x` for each link.
    fn marks(&self) -> String {
        let (puzzle, marks) = (self.app.play.puzzle(), &self.app.play.study.marks.0);
        let spell =
            |marks: &[u8], letters: &[u8]| marks.iter().map(|&at| char::from(letters[usize::from(at)])).collect();
        match puzzle.kind() {
            Kind::Hashi => spell(&marks[..puzzle.graph().links().len()], b"012x"),
            Kind::Nurikabe => marks.chunks(puzzle.width()).map(|row| spell(row, b".#o")).collect::<Vec<_>>().join(" "),
        }
    }

    fn moves(&self) -> usize {
        self.app.play.game.history.depth()
    }
}
