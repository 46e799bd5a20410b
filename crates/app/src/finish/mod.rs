//! What is said of the game in hand: its name and level while it is played, and how it went once it is won.

#[cfg(test)]
mod tests;
mod view;

use shima_board::{Move, PlayBoard};
use shima_core::help::Advice;
use shima_core::solve::Verdict;
use shima_jobs::job::appraise::Appraise;
use shima_jobs::job::hint::Hint;
use shima_jobs::{Job, Output};

use crate::context::{Context, Reply, Ticket};
use crate::games::{Act, Details, Incident, Story};
use crate::outcome::Outcome;
use crate::results::{self, Tally};
use crate::{Effect, Outgoing, days, names};

/// The time that the worker may spend unasked on a level, or on the step at a pause, in milliseconds.
const LIMIT: u32 = 2_000;
/// The most hints whose techniques a result keeps.
const TROUBLES: usize = 12;

#[derive(Clone)]
pub enum Message {
    /// Sends the result as this text.
    Share(String),
    Ask(Outcome),
}

#[derive(Default)]
pub struct Finish {
    /// The id of the game that all the rest is about.
    id: String,
    pub occasion: Option<shima_core::Message>,
    appraising: Option<Ticket>,
    pub level: Option<u8>,
    has_other_solutions: bool,
    /// The result, and the best time at its size and level, once the game has been seen won.
    tally: Option<(Tally, Option<u32>)>,
    /// Whether she has restarted since that result.
    is_again: bool,
    /// The searches for the steps at her long pauses.
    pauses: Vec<Ticket>,
    /// The result's text, and whether the browser has copied it, once it has said.
    copy: Option<(String, Option<bool>)>,
}

impl Finish {
    /// Catches up with the game, after any event.
    pub fn follow(&mut self, details: &Details, board: &PlayBoard, context: &mut Context) {
        let puzzle = board.puzzle();
        if self.id != details.id {
            let occasion = names::occasion(puzzle, &days::list(context));
            let is_wanted = details.level.is_none() && puzzle.clues().next().is_some();
            let appraising =
                is_wanted.then(|| context.start(Job::Appraise(Appraise { puzzle: puzzle.clone(), limit: LIMIT })));
            *self = Self { id: details.id.clone(), occasion, appraising, level: details.level, ..Self::default() };
        }
        let mut is_changed = self.hear();
        if !board.is_won() {
            self.copy = None;
        } else if let Some(win) = details.journal.win() {
            self.is_again = details.journal.entries()[win..].iter().any(|(_, act)| *act == Act::Make(Move::Restart));
            if self.tally.is_none() {
                let tally = Tally::load(&self.id, context).or_else(|| self.add_up(details, board, context));
                (is_changed, self.tally) = (true, tally.map(|tally| (tally, None)));
            }
        }
        if let Some((tally, best)) = self.tally.as_mut().filter(|_| is_changed) {
            (tally.level, tally.mistakes) =
                (tally.level.or(self.level), tally.mistakes.filter(|_| !self.has_other_solutions));
            if Tally::load(&self.id, context).as_ref() != Some(tally) {
                tally.store(&self.id, context);
            }
            *best = results::best(&results::list(context), tally);
        }
    }

    /// Takes in the worker's answers, and returns whether there were any.
    fn hear(&mut self) -> bool {
        let jobs = self.pauses.len() + usize::from(self.appraising.is_some());
        let mut replies = Vec::new();
        let mut has_ended = |job: &mut Ticket| job.news().map(|reply| replies.push(reply)).is_some();
        self.appraising.take_if(&mut has_ended);
        self.pauses.retain_mut(|job| !has_ended(job));
        for reply in replies {
            match (reply, &mut self.tally) {
                (Reply::Done(Output::Appraise(found)), _) => {
                    (self.level, self.has_other_solutions) = (found.level, found.verdict == Verdict::Multiple);
                }
                (Reply::Done(Output::Hint(Advice::Step { step, groundwork })), Some((tally, _))) => {
                    tally.trouble.extend(groundwork.iter().map(|earlier| earlier.rule).chain([step.rule]).max());
                }
                _ => {}
            }
        }
        jobs > self.pauses.len() + usize::from(self.appraising.is_some())
    }

    /// The result of a game that she has won herself. To open someone's solution is not to.
    fn add_up(&mut self, details: &Details, board: &PlayBoard, context: &mut Context) -> Option<Tally> {
        let puzzle = board.puzzle();
        let story = Story::new(puzzle, details)?;
        (story.entries.iter().filter(|(_, act)| matches!(act, Act::Make(_))).count() > details.given).then_some(())?;
        let mut trouble = Vec::new();
        for &(at, incident) in &story.incidents {
            match incident {
                Incident::Hint(rule) => trouble.extend(rule),
                Incident::Pause(_) => {
                    let job = Hint {
                        puzzle: puzzle.clone(),
                        position: story.sound_position(at),
                        near: None,
                        limit: Some(LIMIT),
                    };
                    self.pauses.push(context.start(Job::Hint(job)));
                }
                Incident::Mistake(_) => {}
            }
        }
        trouble.sort_by_cached_key(|&rule| std::cmp::Reverse(rule));
        trouble.truncate(TROUBLES);
        Some(Tally {
            link: puzzle.to_string(),
            finished: context.host.epoch(),
            seconds: (details.millis / 1000.0) as u32,
            level: self.level,
            hints: story.is_timed.then(|| story.count(|incident| matches!(incident, Incident::Hint(_)))),
            mistakes: story.is_timed.then(|| story.count(|incident| matches!(incident, Incident::Mistake(_)))),
            looked: story.entries.iter().any(|(_, act)| *act == Act::Look),
            shared: details.given > 0,
            trouble,
        })
    }

    pub fn update(&mut self, message: Message, context: &mut Context) -> Option<Outcome> {
        match message {
            Message::Share(text) if context.system.shares && context.system.touch => {
                context.perform(Effect::Send(Outgoing::ShareText(text)))
            }
            Message::Share(text) => {
                context.perform(Effect::Send(Outgoing::Copy(text.clone())));
                self.copy = Some((text, None));
            }
            Message::Ask(outcome) => return Some(outcome),
        }
        None
    }

    /// The browser has answered a request to copy.
    pub fn copied(&mut self, taken: bool) {
        self.copy.iter_mut().for_each(|copy| copy.1 = Some(taken));
    }
}
