//! A draft with its history, and its stored form.

use shima_core::{Cell, Puzzle};

use crate::context::Record;
use crate::games::puzzle_of;

/// The most bytes of history that are stored on either side of the present.
const STORED_HISTORY: usize = 24_000;

/// A puzzle in the making. Its other versions are kept as text, which is small: a link, and then any locks.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    puzzle: Puzzle,
    /// The clues that Shima may not change.
    locked: Vec<Cell>,
    /// The versions that undo leads to, the nearest last.
    past: Vec<String>,
    /// The versions that redo leads to, the nearest last.
    future: Vec<String>,
}

impl Draft {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, locked: Vec::new(), past: Vec::new(), future: Vec::new() }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn locked(&self) -> &[Cell] {
        &self.locked
    }

    /// Whether there is a change to undo, and one to redo.
    pub fn can_travel(&self) -> [bool; 2] {
        [!self.past.is_empty(), !self.future.is_empty()]
    }

    /// Makes a new version, and returns whether it differs. A lock goes with its clue.
    pub fn change(&mut self, puzzle: Puzzle, locked: &[Cell]) -> bool {
        let old = self.version();
        self.locked = puzzle.clues().map(|(cell, _)| cell).filter(|cell| locked.contains(cell)).collect();
        self.puzzle = puzzle;
        let differs = self.version() != old;
        if differs {
            self.past.push(old);
            self.future.clear();
        }
        differs
    }

    /// Undoes or redoes one change, and returns whether there was one.
    pub fn travel(&mut self, back: bool) -> bool {
        let old = self.version();
        let (from, to) = if back { (&mut self.past, &mut self.future) } else { (&mut self.future, &mut self.past) };
        let Some(version) = from.pop().and_then(|text| read_version(&text)) else { return false };
        to.push(old);
        (self.puzzle, self.locked) = version;
        true
    }

    /// The link, and then the index of each locked cell.
    fn version(&self) -> String {
        let indices = self.locked.iter().filter_map(|&cell| self.puzzle.index(cell));
        indices.fold(self.puzzle.to_string(), |text, index| text + " " + &index.to_string())
    }

    /// Undoes one change for good, and returns whether there was one.
    pub fn take_back(&mut self) -> bool {
        self.travel(true) && self.future.pop().is_some()
    }

    /// `saved` is in seconds since 1970. Each `undo` and `redo` follows, the nearest first.
    pub fn record(&self, saved: u64) -> Record {
        let mut record = Record::default().with("saved", saved).with("puzzle", self.version());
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
        let (puzzle, locked) = read_version(record.get("puzzle")?)?;
        Some((Self { puzzle, locked, past, future }, record.parse("saved")?))
    }
}

fn read_version(text: &str) -> Option<(Puzzle, Vec<Cell>)> {
    let mut words = text.split(' ');
    let puzzle = puzzle_of(words.next()?)?;
    let locked = words.filter_map(|index| index.parse().ok()).map(|index| puzzle.cell(index)).collect();
    Some((puzzle, locked))
}
