//! The Search view: the engine's own events, on the board and as a tree.

mod camera;
pub mod compare;
pub mod drawing;
mod log;
mod narration;
pub mod panel;
mod picture;
#[cfg(test)]
mod tests;
mod trail;
mod tree;

use std::ops::RangeInclusive;

use shima_core::formats::Sketch;
use shima_core::solve::{Strategy, Verdict};
use shima_core::{Cell, Language, Position, Puzzle};
use shima_jobs::job::search::{Claim, Event, Events};
use shima_scene::Scene;

use super::film::Film;
use crate::places::middle;
use crate::reasoning::Finish;
use crate::words::search as words;
pub use camera::Camera;
pub use compare::Comparison;
use log::Log;
use trail::Trail;

/// The most memory that the events and the tree may take.
const MEMORY: usize = 40 << 20;

/// A search on show. Moment `n` shows event `n`, and one more shows the verdict.
pub struct Search {
    puzzle: Puzzle,
    strategy: Strategy,
    from_marks: bool,
    log: Log,
    verdict: Option<Verdict>,
    moment: u64,
    /// The board at `moment`.
    trail: Trail,
    /// The time since the moment's animation began.
    time: f32,
    memory: usize,
}

impl Search {
    pub fn new(puzzle: &Puzzle, from: Position, strategy: Strategy) -> Self {
        Self {
            puzzle: puzzle.clone(),
            strategy,
            from_marks: from != Position::start(puzzle),
            trail: Trail::new(from.clone()),
            log: Log::new(from),
            verdict: None,
            moment: 0,
            time: f32::INFINITY,
            memory: MEMORY,
        }
    }

    pub fn append(&mut self, batch: &Events) {
        self.log.append(batch);
        self.verdict = batch.verdict;
    }

    fn event(&self) -> Option<Event> {
        self.log.event(self.moment)
    }

    /// The moments after or before one that are worth a step.
    fn stops(&self, from: u64, forward: bool) -> impl Iterator<Item = u64> + '_ {
        let moments = self.moments();
        let next = move |&moment: &u64| moment.checked_add_signed(if forward { 1 } else { -1 });
        let onward = std::iter::successors(next(&from), next).take_while(move |moment| moments.contains(moment));
        onward.filter(|&moment| !self.log.event(moment).is_some_and(is_bookkeeping))
    }
}

/// Whether an event only settles which island may have a cell. Those are most of a Nurikabe search, and change no mark.
fn is_bookkeeping(event: Event) -> bool {
    matches!(event, Event::Propagate(Claim::Owner { .. }))
}

impl Film for Search {
    fn moment(&self) -> u64 {
        self.moment
    }

    fn moments(&self) -> RangeInclusive<u64> {
        self.log.first()..=self.log.last() + u64::from(self.is_complete())
    }

    fn length(&self) -> u64 {
        self.log.last()
    }

    fn is_complete(&self) -> bool {
        self.verdict.is_some()
    }

    fn seek(&mut self, moment: u64) {
        let moments = self.moments();
        self.moment = moment.clamp(*moments.start(), *moments.end());
        self.log.wind(&mut self.trail, self.moment);
        self.time = f32::INFINITY;
    }

    fn neighbour(&self, forward: bool) -> Option<u64> {
        self.stops(self.moment, forward).next()
    }

    fn landmark(&self, forward: bool) -> Option<u64> {
        let tree = self.log.tree();
        let index = if forward {
            tree.count_at(self.moment)
        } else {
            tree.count_at(self.moment.checked_sub(1)?).checked_sub(1)?
        };
        Some(tree.get(index)?.moment)
    }

    fn replay(&mut self) {
        self.time = 0.0;
    }

    fn animate(&mut self, time: f32) -> Option<f32> {
        // What a guess forces passes briskly, and the turns of the search get time to sink in.
        let duration = match self.event() {
            Some(Event::Propagate(_)) => 0.7,
            Some(Event::Conflict(_) | Event::Solution) => 2.0,
            Some(_) => 1.3,
            None => 0.0,
        };
        let left = time - (duration - self.time).max(0.0);
        self.time += time;
        (left >= 0.0).then_some(left)
    }

    fn skip(&mut self, steps: u32) {
        if steps > 0 {
            let stop = self.stops(self.moment, true).nth(steps as usize - 1);
            self.seek(stop.unwrap_or(u64::MAX));
        }
    }

    fn make_room(&mut self) -> bool {
        self.log.trim(self.memory, self.moment)
    }

    fn board(&self) -> Sketch {
        match self.log.solution().filter(|_| self.moment > self.log.last()) {
            Some(solution) => solution.clone().into(),
            None if self.event() == Some(Event::Solution) => self.trail.position.clone().into(),
            None => Sketch { ink: self.trail.facts(), all: self.trail.position.clone() },
        }
    }

    fn sentence(&self, language: Language) -> String {
        narration::sentence(self, language)
    }

    fn spot(&self) -> Option<Cell> {
        match self.event()? {
            Event::Decide(claim) | Event::Propagate(claim) => middle(&self.puzzle, claim.subject()?),
            Event::Conflict(_) => middle(&self.puzzle, *self.log.list(self.moment).first()? as usize),
            Event::Candidates(_) => Some(self.puzzle.cell(*self.log.list(self.moment).first()? as usize)),
            _ => None,
        }
    }

    fn scene(&self, _: Language, still: bool, finish: Finish<'_>) -> Scene {
        picture::paint(self, if still { f32::INFINITY } else { self.time }, finish)
    }
}
