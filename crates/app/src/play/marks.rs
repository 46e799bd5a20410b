//! What a player has written on a board.

use shima_core::{Bounds, Fact, Kind, Position, Puzzle};

/// A mark, as saved games store it. What it means depends on its slot.
pub type Mark = u8;

pub const BLANK: Mark = 0;
/// In a Nurikabe cell.
pub const SEA: Mark = 1;
pub const DOT: Mark = 2;
/// On a Hashi link, where 1 and 2 are bridges.
pub const CROSS: Mark = 3;
/// On a Hashi island.
pub const LOCK: Mark = 1;

/// What each mark says of its site. One bridge means at least one.
fn meanings(kind: Kind) -> &'static [Bounds] {
    const HASHI: [Bounds; 4] = [Bounds::OPEN, Bounds::new(1, 2), Bounds::exactly(2), Bounds::exactly(0)];
    match kind {
        Kind::Hashi => &HASHI,
        Kind::Nurikabe => &[Bounds::UNKNOWN, Bounds::SEA, Bounds::LAND],
    }
}

/// The mark that says the most of these bounds.
pub fn mark_of(kind: Kind, bounds: Bounds) -> Mark {
    match (bounds.max, kind) {
        (0, Kind::Hashi) => CROSS,
        (0, Kind::Nurikabe) => DOT,
        _ => bounds.min,
    }
}

/// The slot of a Hashi island's lock.
pub fn lock_slot(puzzle: &Puzzle, island: usize) -> usize {
    puzzle.graph().links().len() + island
}

/// Whether a player could make this mark in this slot.
pub fn fits(puzzle: &Puzzle, slot: usize, mark: Mark) -> bool {
    match puzzle.kind() {
        Kind::Nurikabe => slot < puzzle.area() && puzzle.clue(puzzle.cell(slot)).is_none() && mark <= DOT,
        Kind::Hashi if slot < lock_slot(puzzle, 0) => mark <= CROSS,
        Kind::Hashi => slot < lock_slot(puzzle, puzzle.graph().islands().len()) && mark <= LOCK,
    }
}

/// A mark for each *slot*: the puzzle's sites and then, in Hashi, its islands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks(pub Vec<Mark>);

impl Marks {
    pub fn blank(puzzle: &Puzzle) -> Self {
        let slots = match puzzle.kind() {
            Kind::Hashi => lock_slot(puzzle, puzzle.graph().islands().len()),
            Kind::Nurikabe => puzzle.area(),
        };
        Self(vec![BLANK; slots])
    }

    pub fn position(&self, puzzle: &Puzzle) -> Position {
        let mut position = Position::start(puzzle);
        for (site, &mark) in self.0.iter().enumerate().filter(|&(_, &mark)| mark != BLANK) {
            // A lock's slot is no site, so the position ignores it.
            position.set(fact(puzzle.kind(), site, mark));
        }
        position
    }

    pub fn is_locked(&self, puzzle: &Puzzle, island: usize) -> bool {
        self.0[lock_slot(puzzle, island)] == LOCK
    }

    /// The number of bridges on a link.
    pub fn bridges(&self, link: usize) -> usize {
        if self.0[link] == CROSS { 0 } else { self.0[link].into() }
    }

    /// The number of bridges at an island.
    pub fn degree(&self, puzzle: &Puzzle, island: usize) -> usize {
        puzzle.graph().islands()[island].links().map(|link| self.bridges(link)).sum()
    }
}

pub fn fact(kind: Kind, site: usize, mark: Mark) -> Fact {
    Fact { site, bounds: meanings(kind)[usize::from(mark)] }
}
