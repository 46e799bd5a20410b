//! The Logic view: an explanation, one named rule at a time.

mod history;
pub mod panel;
mod summary;

use std::ops::RangeInclusive;

use shima_core::explain::{Outcome, Step};
use shima_core::formats::Sketch;
use shima_core::{Cell, Fact, Language, Phrase, Place, Position, Puzzle};
use shima_jobs::job::explain::Steps;
use shima_scene::{Board, Emphasis, Scene};

use super::film::Film;
use super::words::{STARTING, sentences};
use crate::reasoning::{Finish, Setting, Walk};
use crate::words::logic as words;
use history::StepHistory;

/// The name of each tier.
const TIERS: [Phrase; 5] =
    [words::TIER_COUNTING, words::TIER_CONNECTION, words::TIER_PLACEMENTS, words::TIER_WHAT_IF, words::TIER_SEARCH];

/// The most memory that the steps' highlights and chains may take.
const MEMORY: usize = 48 << 20;

/// An explanation on show. Moment `n` shows step `n`; one more shows the outcome, unless that is a contradiction.
pub struct Logic {
    puzzle: Puzzle,
    from_marks: bool,
    history: StepHistory,
    moment: usize,
    /// The step at `moment`.
    pub walk: Option<Walk>,
    /// The time since the beat began.
    time: f32,
    /// Whether to stay on this beat.
    held: bool,
}

impl Logic {
    pub fn new(puzzle: &Puzzle, from: Position) -> Self {
        Self {
            puzzle: puzzle.clone(),
            from_marks: from != Position::start(puzzle),
            history: StepHistory::new(from),
            moment: 0,
            walk: None,
            time: 0.0,
            held: false,
        }
    }

    pub fn append(&mut self, batch: Steps) {
        self.history.append(batch);
    }

    /// Plays one beat of the step, and stays there.
    pub fn pick_beat(&mut self, beat: usize) {
        self.walk.iter_mut().for_each(|walk| walk.go_to(beat));
        (self.time, self.held) = (0.0, true);
    }

    /// Picks the next or the previous beat.
    pub fn turn_beat(&mut self, forward: bool) {
        self.pick_beat(if forward { self.part() + 1 } else { self.part().saturating_sub(1) });
    }

    /// The moment of the next step that decides a cell, or a link that touches it.
    pub fn reason_for(&self, cell: Cell) -> Option<u64> {
        let touches = |fact: &Fact| match self.puzzle.place(fact.site) {
            Some(Place::Cell(own)) => own == cell,
            Some(Place::Link(from, to)) => {
                (from.row..=to.row).contains(&cell.row) && (from.col..=to.col).contains(&cell.col)
            }
            None => false,
        };
        // Where a bridge is drawn, the steps that only rule others out are of less interest.
        let draws = self.next_step(&|step| step.sets.iter().any(|fact| touches(fact) && fact.bounds.min > 0));
        draws.or_else(|| self.next_step(&|step| step.sets.iter().any(touches)))
    }

    /// The moment of the next step that passes a test, or else of the first.
    fn next_step(&self, test: &dyn Fn(&Step) -> bool) -> Option<u64> {
        let mut found = (1..).zip(self.history.steps()).filter(|(_, step)| test(step)).map(|(moment, _)| moment);
        found.clone().find(|&moment| moment > self.moment()).or(found.next())
    }

    fn step(&self) -> Option<&Step> {
        self.history.steps().get(self.moment.checked_sub(1)?)
    }

    fn outcome_sentence(&self, outcome: Outcome, language: Language) -> &'static str {
        match outcome {
            Outcome::Contradiction if self.from_marks => words::MARKS_FAIL.text(language),
            _ => outcome.description().text(language),
        }
    }
}

impl Film for Logic {
    fn moment(&self) -> u64 {
        self.moment as u64
    }

    fn moments(&self) -> RangeInclusive<u64> {
        let epilogue = self.history.outcome().is_some_and(|outcome| outcome != Outcome::Contradiction);
        0..=self.history.steps().len() as u64 + u64::from(epilogue)
    }

    fn length(&self) -> u64 {
        self.history.steps().len() as u64
    }

    fn part(&self) -> usize {
        self.walk.as_ref().map_or(0, Walk::at)
    }

    fn is_complete(&self) -> bool {
        self.history.outcome().is_some()
    }

    fn seek(&mut self, moment: u64) {
        self.moment = moment.min(*self.moments().end()) as usize;
        self.history.wind(self.moment);
        self.walk = self.step().map(|step| Walk::new(step, []));
        self.pick_beat(usize::MAX);
        (self.time, self.held) = (f32::INFINITY, false);
    }

    fn neighbour(&self, forward: bool) -> Option<u64> {
        self.moment().checked_add_signed(if forward { 1 } else { -1 }).filter(|next| self.moments().contains(next))
    }

    fn landmark(&self, forward: bool) -> Option<u64> {
        let hard = self.history.summary().level.min(3);
        let steps = (1..).zip(self.history.steps()).filter(|(_, step)| step.tier() >= hard);
        let mut moments = steps.map(|(moment, _)| moment);
        if forward {
            moments.find(|&own| own > self.moment())
        } else {
            moments.filter(|&own| own < self.moment()).last()
        }
    }

    fn replay(&mut self) {
        self.pick_beat(0);
        self.held = false;
    }

    fn animate(&mut self, mut time: f32) -> Option<f32> {
        loop {
            let Some(walk) = &mut self.walk else { return Some(time) };
            let due = (walk.duration() - self.time).max(0.0);
            if time < due {
                self.time += time;
                return None;
            }
            time -= due;
            if self.held || walk.at() == walk.last() {
                self.time = f32::INFINITY;
                return Some(time);
            }
            walk.go_to(walk.at() + 1);
            self.time = 0.0;
        }
    }

    fn hold(&mut self, held: bool) {
        self.held = held;
    }

    fn skip(&mut self, steps: u32) {
        self.seek(self.moment() + u64::from(steps));
    }

    fn make_room(&mut self) -> bool {
        self.history.trim(MEMORY)
    }

    fn board(&self) -> Sketch {
        self.history.position().clone().into()
    }

    fn sentence(&self, language: Language) -> String {
        let ending =
            self.history.outcome().filter(|_| self.is_at_end()).map(|end| self.outcome_sentence(end, language));
        let Some(step) = self.step() else { return ending.unwrap_or(STARTING.text(language)).into() };
        let held = self.walk.as_ref().filter(|walk| self.held && walk.at() < walk.last());
        if let Some(sentence) = held.and_then(|walk| walk.sentence(&self.puzzle, language)) {
            return sentence;
        }
        let title = step.rule.title().text(language);
        let text = words::Step { number: self.moment, rule: title, reason: step.text(language) }.text(language);
        sentences(&text, ending.unwrap_or_default(), language)
    }

    fn spot(&self) -> Option<Cell> {
        self.walk.as_ref()?.spot(&self.puzzle)
    }

    fn scene(&self, language: Language, still: bool, finish: Finish<'_>) -> Scene {
        let (puzzle, time) = (&self.puzzle, if still { f32::INFINITY } else { self.time });
        let Some(walk) = &self.walk else {
            let sites = self.history.position().sites().iter().enumerate();
            let open = sites.filter(|(_, bounds)| self.moment > 0 && bounds.is_open()).map(|(site, _)| site);
            return finish(Board::new(puzzle, self.history.position()).sites(Emphasis::Possible, 1.0, open));
        };
        let before = &self.history.before();
        walk.paint(&Setting { puzzle, before, ink: before, concludes: true, time, language }, finish)
    }
}
