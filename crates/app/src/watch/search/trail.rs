//! The search's board at one moment, rebuilt from its events.

use shima_core::solve::{Argument, Claim};
use shima_core::{Bounds, Fact, Position};
use shima_jobs::job::search::{Event, Packed};

/// How often each thing has happened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub events: u64,
    pub guesses: u64,
    /// The claims that a rule or a clause has forced.
    pub forced: u64,
    pub dead_ends: u64,
    pub learnt: u64,
    pub restarts: u64,
    pub solutions: u64,
}

/// What a claim in force rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Fact,
    /// It is the guess of this depth.
    Guess(usize),
    /// Some guess, or the supposition that there is a second solution.
    Supposed,
}

/// The claims in force, the board that they make, and what it takes to undo each guess.
#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    pub position: Position,
    pub counts: Counts,
    /// The claims in the order in which they were made, each with the low bits of its moment.
    held: Vec<(Packed, u32)>,
    /// How many of them are facts. After the first solution there are no more, as it is a second that is looked for.
    facts: usize,
    /// Each guess's place in `held`, and the length of `undo` when it was made.
    guesses: Vec<(usize, usize)>,
    /// The bounds that each change since the last fact replaced, oldest first.
    undo: Vec<(u32, Bounds)>,
}

impl Trail {
    pub fn new(position: Position) -> Self {
        let (counts, held, facts, guesses, undo) = Default::default();
        Self { position, counts, held, facts, guesses, undo }
    }

    pub fn apply(&mut self, event: Event) {
        self.counts.events += 1;
        match event {
            Event::Candidates(_) => {}
            Event::Decide(claim) => {
                self.counts.guesses += 1;
                self.guesses.push((self.held.len(), self.undo.len()));
                self.hold(claim);
            }
            Event::Propagate(claim, why) => {
                let is_deduced = !matches!(why.argument, Argument::Given | Argument::Bounds | Argument::Backtrack);
                self.counts.forced += u64::from(is_deduced);
                self.hold(claim);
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

    /// The claims in force, the first one first.
    pub fn claims(&self) -> impl DoubleEndedIterator<Item = Packed> + ExactSizeIterator + '_ {
        self.held.iter().map(|&(claim, _)| claim)
    }

    /// The guesses in force, the first one first.
    pub fn guesses(&self) -> impl ExactSizeIterator<Item = Claim> + '_ {
        self.guesses.iter().map(|&(index, _)| self.claim(index).get())
    }

    /// Where a claim is among those in force.
    pub fn find(&self, claim: Packed) -> Option<usize> {
        self.claims().rposition(|own| own == claim)
    }

    pub fn claim(&self, index: usize) -> Packed {
        self.held[index].0
    }

    /// The moment that made the claim at an index.
    pub fn moment(&self, index: usize) -> u64 {
        self.counts.events - u64::from((self.counts.events as u32).wrapping_sub(self.held[index].1))
    }

    /// How many of the first claims are facts.
    pub fn fact_count(&self) -> usize {
        self.facts
    }

    pub fn standing(&self, index: usize) -> Standing {
        match self.guesses.binary_search_by_key(&index, |&(own, _)| own) {
            Ok(earlier) => Standing::Guess(earlier + 1),
            Err(_) if index < self.facts => Standing::Fact,
            Err(_) => Standing::Supposed,
        }
    }

    /// The board with only its facts.
    pub fn facts(&self) -> Position {
        let mut facts = self.position.clone();
        self.undo.iter().rev().for_each(|&(site, bounds)| facts.set(Fact { site: site as usize, bounds }));
        facts
    }

    /// The memory that a copy takes.
    pub fn bytes(&self) -> usize {
        let stacks = size_of_val(&self.held[..]) + size_of_val(&self.guesses[..]) + size_of_val(&self.undo[..]);
        size_of_val(self.position.sites()) + stacks
    }

    fn hold(&mut self, claim: Packed) {
        let is_fact = self.guesses.is_empty() && self.counts.solutions == 0;
        self.held.push((claim, self.counts.events as u32));
        self.facts += usize::from(is_fact);
        let Claim::Site(Fact { site, bounds }) = claim.get() else { return };
        let Some(&old) = self.position.sites().get(site) else { return };
        // A claim that clashes with the board is followed by its dead end, and leaves no mark.
        let Some(bounds) = old.meet(bounds) else { return };
        if !is_fact {
            self.undo.push((site as u32, old));
        }
        self.position.set(Fact { site, bounds });
    }

    fn unwind(&mut self, level: usize) {
        let Some(&(held, undo)) = self.guesses.get(level) else { return };
        self.guesses.truncate(level);
        self.held.truncate(held);
        for (site, bounds) in self.undo.drain(undo..).rev() {
            self.position.set(Fact { site: site as usize, bounds });
        }
    }
}
