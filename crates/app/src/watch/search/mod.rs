//! The Search view: the engine's own events with their reasons, on the board, as a tree and as a graph.

mod camera;
mod drawing;
mod graph;
mod log;
mod moment;
mod narration;
mod owners;
pub mod panel;
mod picture;
mod question;
pub mod race;
pub mod rows;
pub mod side;
mod spread;
pub mod switches;
mod tag;
#[cfg(test)]
mod tests;
pub mod tour;
mod trail;
mod tree;

use std::ops::RangeInclusive;

use shima_core::formats::Sketch;
use shima_core::solve::{Strategy, Verdict};
use shima_core::{Cell, Language, Position, Puzzle};
use shima_jobs::job::search::{Event, Events};
use shima_scene::Scene;

use super::film::Film;
use crate::reasoning::Finish;
use crate::words::search as words;
pub use camera::Camera;
use log::Log;
use moment::Moment;
use owners::Zones;
use question::Question;
use trail::Trail;

/// The most memory that the events and the tree may take.
const MEMORY: usize = 48 << 20;

/// A search on show. Moment `n` shows event `n`, and one more shows the verdict.
pub struct SearchView {
    puzzle: Puzzle,
    strategy: Strategy,
    from_marks: bool,
    log: Log,
    zones: Zones,
    verdict: Option<Verdict>,
    moment: u64,
    /// The board at `moment`.
    trail: Trail,
    /// What the viewer has asked about from here. While there is a question, the board shows its answer.
    question: Option<Question>,
    /// The time since the moment's animation began.
    time: f32,
    memory: usize,
}

impl SearchView {
    pub fn new(puzzle: &Puzzle, from: Position, strategy: Strategy) -> Self {
        Self {
            puzzle: puzzle.clone(),
            strategy,
            from_marks: from != Position::start(puzzle),
            trail: Trail::new(from.clone()),
            log: Log::new(from),
            zones: Zones::default(),
            verdict: None,
            moment: 0,
            question: None,
            time: f32::INFINITY,
            memory: MEMORY,
        }
    }

    pub fn append(&mut self, batch: &Events) {
        if let Some((after, owners)) = &batch.owners {
            self.zones = Zones::new(*after, owners);
        }
        self.log.append(batch);
        self.verdict = batch.verdict;
    }

    /// Whether it has dropped its first events.
    pub fn lacks_start(&self) -> bool {
        self.log.first() > 0
    }

    /// The moment that the timeline is at.
    fn present(&self) -> Moment<'_> {
        Moment { search: self, number: self.moment, trail: &self.trail }
    }

    /// The moment that the board shows.
    fn shown(&self) -> Moment<'_> {
        self.question.as_ref().and_then(|question| question.answer(self)).unwrap_or(self.present())
    }

    fn is_stop(&self, moment: u64) -> bool {
        !self.log.event(moment).is_some_and(|event| moment::is_passed_over(event, self.log.event(moment + 1)))
    }

    /// The moments after or before one that are worth a step.
    fn stops(&self, from: u64, forward: bool) -> impl Iterator<Item = u64> + '_ {
        onward(self.moments(), from, forward).filter(|&moment| self.is_stop(moment))
    }
}

/// The moments after or before one, as far as they go.
fn onward(moments: RangeInclusive<u64>, from: u64, forward: bool) -> impl Iterator<Item = u64> {
    let next = move |&moment: &u64| moment.checked_add_signed(if forward { 1 } else { -1 });
    std::iter::successors(next(&from), next).take_while(move |moment| moments.contains(moment))
}

impl Film for SearchView {
    fn moment(&self) -> u64 {
        self.moment
    }

    fn moments(&self) -> RangeInclusive<u64> {
        self.log.first()..=self.log.last() + u64::from(self.is_complete())
    }

    fn length(&self) -> u64 {
        self.log.last()
    }

    fn part(&self) -> usize {
        self.question.as_ref().map_or(0, Question::depth)
    }

    fn is_complete(&self) -> bool {
        self.verdict.is_some()
    }

    fn seek(&mut self, moment: u64) {
        let moments = self.moments();
        self.moment = moment.clamp(*moments.start(), *moments.end());
        self.log.wind(&mut self.trail, self.moment);
        (self.time, self.question) = (f32::INFINITY, None);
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
        let duration = match self.shown().event() {
            Some(Event::Propagate(_, why)) => 0.7 + spread::duration(why.argument),
            Some(Event::Conflict(why)) => 2.0 + spread::duration(why.argument),
            Some(Event::Learn(_) | Event::Solution) => 2.0,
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
        picture::marks(self.present())
    }

    fn sentence(&self, language: Language) -> String {
        let remark = self.question.as_ref().and_then(Question::remark);
        remark.map_or_else(|| narration::sentence(self.shown(), language), |remark| remark.text(language).into())
    }

    fn spot(&self) -> Option<Cell> {
        self.shown().spot()
    }

    fn scene(&self, _: Language, still: bool, finish: Finish<'_>) -> Scene {
        picture::paint(self.shown(), if still { f32::INFINITY } else { self.time }, finish)
    }
}
