//! The search's board at one moment, rebuilt from its events.

use shima_core::{Bounds, Fact, Position};
use shima_jobs::job::search::{Claim, Event};

/// How often each thing has happened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub events: u64,
    pub guesses: u64,
    pub forced: u64,
    pub dead_ends: u64,
    pub learnt: u64,
    pub restarts: u64,
    pub solutions: u64,
}

/// A board, and what it takes to undo each guess in force.
#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    pub position: Position,
    pub counts: Counts,
    /// The guesses in force, each with the length of `undo` when it was made.
    guesses: Vec<(Claim, usize)>,
    /// The bounds that each change under a guess replaced, oldest first.
    undo: Vec<(u32, Bounds)>,
}

impl Trail {
    pub fn new(position: Position) -> Self {
        Self { position, counts: Counts::default(), guesses: Vec::new(), undo: Vec::new() }
    }

    pub fn apply(&mut self, event: Event) {
        self.counts.events += 1;
        match event {
            Event::Candidates(_) => {}
            Event::Decide(claim) => {
                self.counts.guesses += 1;
                self.guesses.push((claim, self.undo.len()));
                self.claim(claim);
            }
            Event::Propagate(claim) => {
                self.counts.forced += 1;
                self.claim(claim);
            }
            Event::Conflict(_) => self.counts.dead_ends += 1,
            Event::Learn(_) => self.counts.learnt += 1,
            Event::Backjump(level) => self.unwind(level as usize),
            Event::Restart => {
                self.counts.restarts += 1;
                self.unwind(0);
            }
            Event::Solution => self.counts.solutions += 1,
        }
    }

    /// The guesses in force, the first one first.
    pub fn guesses(&self) -> impl ExactSizeIterator<Item = Claim> + '_ {
        self.guesses.iter().map(|&(claim, _)| claim)
    }

    /// The board without what rests on a guess.
    pub fn facts(&self) -> Position {
        let mut facts = self.position.clone();
        self.undo.iter().rev().for_each(|&(site, bounds)| facts.set(Fact { site: site as usize, bounds }));
        facts
    }

    /// The memory that a copy takes.
    pub fn bytes(&self) -> usize {
        size_of_val(self.position.sites()) + size_of_val(&self.guesses[..]) + size_of_val(&self.undo[..])
    }

    fn claim(&mut self, claim: Claim) {
        let (Claim::Site { bounds, .. }, Some(site)) = (claim, claim.subject()) else { return };
        let Some(&old) = self.position.sites().get(site) else { return };
        // A claim that clashes with the board is followed by its dead end, and leaves no mark.
        let Some(bounds) = old.meet(bounds) else { return };
        if !self.guesses.is_empty() {
            self.undo.push((site as u32, old));
        }
        self.position.set(Fact { site, bounds });
    }

    fn unwind(&mut self, level: usize) {
        let Some(&(_, keep)) = self.guesses.get(level) else { return };
        self.guesses.truncate(level);
        for (site, bounds) in self.undo.drain(keep..).rev() {
            self.position.set(Fact { site: site as usize, bounds });
        }
    }
}
