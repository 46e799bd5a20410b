//! A draft with its history, and its stored form.

use shima_core::Puzzle;

use crate::context::Record;
use crate::games::puzzle_of;

/// The most bytes of history that are stored on either side of the present.
const STORED_HISTORY: usize = 24_000;

/// A puzzle in the making. Its other versions are kept as links, which are small.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    puzzle: Puzzle,
    /// The versions that undo leads to, the nearest last.
    past: Vec<String>,
    /// The versions that redo leads to, the nearest last.
    future: Vec<String>,
}

impl Draft {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, past: Vec::new(), future: Vec::new() }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Whether there is a change to undo, and one to redo.
    pub fn can_travel(&self) -> [bool; 2] {
        [!self.past.is_empty(), !self.future.is_empty()]
    }

    /// Makes a new version, and returns whether it differs.
    pub fn change(&mut self, puzzle: Puzzle) -> bool {
        let differs = puzzle != self.puzzle;
        if differs {
            self.past.push(std::mem::replace(&mut self.puzzle, puzzle).to_string());
            self.future.clear();
        }
        differs
    }

    /// Undoes or redoes one change, and returns whether there was one.
    pub fn travel(&mut self, back: bool) -> bool {
        let (from, to) = if back { (&mut self.past, &mut self.future) } else { (&mut self.future, &mut self.past) };
        let Some(puzzle) = from.pop().and_then(|link| puzzle_of(&link)) else { return false };
        to.push(std::mem::replace(&mut self.puzzle, puzzle).to_string());
        true
    }

    /// Undoes one change for good, and returns whether there was one.
    pub fn take_back(&mut self) -> bool {
        self.travel(true) && self.future.pop().is_some()
    }

    /// `saved` is in seconds since 1970. Each `undo` and `redo` follows, the nearest first.
    pub fn record(&self, saved: u64) -> Record {
        let mut record = Record::default().with("saved", saved).with("puzzle", &self.puzzle);
        for (name, links) in [("undo", &self.past), ("redo", &self.future)] {
            let end = record.0.len() + STORED_HISTORY;
            for link in links.iter().rev() {
                if record.0.len() > end {
                    break;
                }
                record = record.with(name, link);
            }
        }
        record
    }

    /// A stored draft, and when it was saved.
    pub fn read(record: &Record) -> Option<(Self, u64)> {
        let [past, future] = ["undo", "redo"].map(|name| record.all(name).rev().map(String::from).collect());
        Some((Self { puzzle: puzzle_of(record.get("puzzle")?)?, past, future }, record.parse("saved")?))
    }
}
