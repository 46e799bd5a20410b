//! The rules of tiers 1 to 3.

use crate::explain::Rule;
use crate::explain::game::{Agenda, Entry, Finding, Game};
use crate::{Cell, Fact, Position, Puzzle};

pub(crate) static ENTRIES: &[Entry] = &[];

pub(crate) fn start(_puzzle: &Puzzle) -> Box<dyn Game> {
    Box::new(Rules)
}

/// A board whose explanation uses this rule.
pub(crate) fn example(_rule: Rule) -> Option<(Puzzle, Position)> {
    None
}

struct Rules;

impl Game for Rules {
    fn narrow(&mut self, _fact: Fact) {}

    fn undo(&mut self, _old: Fact) {}

    fn wake(&mut self, _rule: Rule, _changed: Option<&[usize]>, _agenda: &mut Agenda) {}

    fn look(&mut self, _rule: Rule, _anchor: usize, _finding: &mut Finding) -> bool {
        false
    }

    fn locate(&self, _rule: Rule, _anchor: usize) -> Cell {
        Cell::default()
    }

    fn work(&self) -> u64 {
        0
    }
}
