//! A game's moves, with unlimited undo and redo. Trials and restarts are moves like any other.

use shima_core::Puzzle;

use crate::marks::{BLANK, Mark, Marks};

/// What one gesture does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Writes marks in slots.
    Write(Vec<(usize, Mark)>),
    /// Begins a trial, inside any that is open.
    Try,
    /// Ends the innermost trial, and keeps its marks.
    Accept,
    /// Ends the innermost trial, and takes its marks back.
    Discard,
    /// Ends every trial, and clears the board.
    Restart,
}

/// A move that was made, and what is needed to take it back.
#[derive(Clone, Debug)]
struct Entry {
    made: Move,
    overwritten: Vec<(usize, Mark)>,
    ended_trials: Vec<Marks>,
}

#[derive(Clone, Debug)]
pub struct History {
    marks: Marks,
    /// The marks as they were when each open trial began, the outermost first.
    trials: Vec<Marks>,
    done: Vec<Entry>,
    /// The next to redo is last.
    undone: Vec<Move>,
    /// What could be redone before the last move was made.
    displaced: Vec<Move>,
}

impl History {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (trials, done, undone, displaced) = Default::default();
        Self { marks: Marks::blank(puzzle), trials, done, undone, displaced }
    }

    pub fn marks(&self) -> &Marks {
        &self.marks
    }

    pub fn trials(&self) -> &[Marks] {
        &self.trials
    }

    /// How many moves can be undone.
    pub fn depth(&self) -> usize {
        self.done.len()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn is_empty(&self) -> bool {
        self.done.is_empty() && self.undone.is_empty()
    }

    /// Every move in order, those that have been undone included.
    pub fn moves(&self) -> impl Iterator<Item = &Move> {
        self.done.iter().map(|entry| &entry.made).chain(self.undone.iter().rev())
    }

    /// For each move, the latest first, the marks that take it back.
    pub fn way_back(&self) -> impl Iterator<Item = &[(usize, Mark)]> {
        self.done.iter().rev().map(|entry| entry.overwritten.as_slice())
    }

    /// Makes a move, and returns whether it changed anything. One that does not leaves no trace.
    pub fn make(&mut self, made: Move) -> bool {
        let changed = self.apply(made);
        if changed {
            self.displaced = std::mem::take(&mut self.undone);
        }
        changed
    }

    /// Takes back the move that has just been made, as if it never was.
    pub(crate) fn retract(&mut self) -> bool {
        let undone = self.undo();
        self.undone = std::mem::take(&mut self.displaced);
        undone
    }

    pub fn undo(&mut self) -> bool {
        let Some(entry) = self.done.pop() else { return false };
        entry.overwritten.iter().for_each(|&(slot, mark)| self.marks.0[slot] = mark);
        if entry.made == Move::Try {
            self.trials.pop();
        }
        self.trials.extend(entry.ended_trials);
        self.undone.push(entry.made);
        true
    }

    pub fn redo(&mut self) -> bool {
        self.undone.pop().is_some_and(|made| self.apply(made))
    }

    fn apply(&mut self, made: Move) -> bool {
        let ended_trials = match made {
            Move::Write(_) | Move::Try => Vec::new(),
            Move::Accept | Move::Discard => Vec::from_iter(self.trials.pop()),
            Move::Restart => std::mem::take(&mut self.trials),
        };
        let mut overwritten = Vec::new();
        let slots = self.marks.0.len();
        let mut write = |(slot, mark): (usize, Mark)| {
            let old = std::mem::replace(&mut self.marks.0[slot], mark);
            overwritten.extend((old != mark).then_some((slot, old)));
        };
        match &made {
            Move::Write(marks) => marks.iter().copied().for_each(write),
            Move::Discard => ended_trials.iter().flat_map(|base| base.0.iter().copied().enumerate()).for_each(write),
            Move::Restart => (0..slots).for_each(|slot| write((slot, BLANK))),
            Move::Try => self.trials.push(self.marks.clone()),
            Move::Accept => {}
        }
        // A slot that was written twice must get its first value back.
        overwritten.reverse();
        let changed = made == Move::Try || !overwritten.is_empty() || !ended_trials.is_empty();
        self.done.extend(changed.then_some(Entry { made, overwritten, ended_trials }));
        changed
    }
}
