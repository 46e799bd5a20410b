//! How each game is written down, so that a reader or a writer need not ask which it has.

use crate::Kind;

pub struct Notation {
    pub pzprv3_name: &'static str,
    /// What PencilBox writes for `?`.
    pub pencilbox_any: &'static str,
    /// Whether marks are shading and dots, among the clues. If not, they are bridges, in blocks of their own.
    pub marks_cells: bool,
    /// Whether a clue can have several digits.
    pub has_long_clues: bool,
    /// Whether a clue is drawn in a circle, so that an empty circle is a `?`.
    pub circles_clues: bool,
    /// Whether a board three cells wide can be so full of numbers that it looks like a list of clues.
    pub can_be_dense: bool,
    pub has_tatham_id: bool,
}

pub fn of(kind: Kind) -> Notation {
    match kind {
        Kind::Hashi => Notation {
            pzprv3_name: "hashikake",
            pencilbox_any: "9",
            marks_cells: false,
            has_long_clues: false,
            circles_clues: true,
            can_be_dense: true,
            has_tatham_id: true,
        },
        Kind::Nurikabe => Notation {
            pzprv3_name: "nurikabe",
            pencilbox_any: "?",
            marks_cells: true,
            has_long_clues: true,
            circles_clues: false,
            can_be_dense: false,
            has_tatham_id: false,
        },
    }
}
