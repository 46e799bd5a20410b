//! What the page's features need to know of each game, beyond how it is played.

use shima_core::{Bounds, Kind, Message, Phrase, Puzzle};

use crate::lessons::{self, Lesson};
use crate::words::{coach, edit, paint, solve};

/// A mark's name, and the bounds that it claims of a site that has some already.
pub type Claim = (Phrase, fn(Bounds) -> Bounds);

pub struct Profile {
    /// The puzzle of a first visit.
    starter: &'static str,
    pub lessons: &'static [Lesson],
    /// The greatest clue that makes sense on a board.
    pub largest_clue: fn(&Puzzle) -> usize,
    /// The digits that a clue can have. With 0 among them, it can have several.
    pub digits: &'static [usize],
    pub has_tatham_id: bool,
    /// Whether its answer fills the cells of a grid. If not, it is lines between islands, with no border.
    pub fills_cells: bool,
    /// What a screen reader says before it lists an answer.
    pub answer: Phrase,
    /// What the editor says of this many sites that are still open.
    pub open_sites: fn(usize) -> Message,
    /// The name of drawing an answer in the editor, and how to begin.
    pub painting: [Phrase; 2],
    /// What can be said of a site in practice. The second is what the right button says.
    pub claims: &'static [Claim],
}

static HASHI: Profile = Profile {
    starter: "hashi/9/9/2g5h3h3o4g6g2g2i2g1g3h4o2g3h5h3g3h1g2h1g1h2j2h3g4g3",
    lessons: lessons::HASHI,
    largest_clue: |puzzle| puzzle.kind().max_clue().into(),
    digits: &[1, 2, 3, 4, 5, 6, 7, 8],
    has_tatham_id: true,
    fills_cells: false,
    answer: solve::BRIDGES,
    open_sites: |count| edit::OpenRoutes { count }.into(),
    painting: [paint::DRAW, paint::DRAW_PROMPT],
    claims: &[
        (coach::BRIDGE, |now| Bounds::new(now.min + 1, 2)),
        (coach::NO_BRIDGE, |_| Bounds::exactly(0)),
        (coach::AT_MOST_ONE, |_| Bounds::new(0, 1)),
    ],
};

static NURIKABE: Profile = Profile {
    starter: "nurikabe/7/7/k3j2i4k3j2i4v3g1",
    lessons: lessons::NURIKABE,
    largest_clue: Puzzle::area,
    digits: &[1, 2, 3, 4, 5, 6, 7, 8, 9, 0],
    has_tatham_id: false,
    fills_cells: true,
    answer: solve::SHADED,
    open_sites: |count| edit::OpenCells { count }.into(),
    painting: [paint::PAINT, paint::PAINT_PROMPT],
    claims: &[(coach::SEA, |_| Bounds::SEA), (coach::LAND, |_| Bounds::LAND)],
};

/// The games, in the order that the page offers them.
pub const KINDS: [Kind; 2] = [Kind::Hashi, Kind::Nurikabe];

pub fn of(kind: Kind) -> &'static Profile {
    match kind {
        Kind::Hashi => &HASHI,
        Kind::Nurikabe => &NURIKABE,
    }
}

impl Profile {
    pub fn starter(&self) -> Puzzle {
        crate::games::puzzle_of(self.starter).expect("the starters are tested")
    }
}
