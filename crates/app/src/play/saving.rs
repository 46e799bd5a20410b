//! The game's clock and its record.
//!
//! Every tab that shows a game follows its one record: a tab takes up what is stored before it makes a move, and
//! stores the move at once. The clock starts with the first move, and runs only while the game is in view and not won.

use shima_core::formats::Credit;

use super::{Help, Play};
use crate::Effect;
use crate::context::{Alarm, Context, Switch};
use crate::games::{self, Act, Details, Finish, Listing, SavedGame};
use crate::mode::Mode;

#[derive(Default)]
pub struct Clock {
    /// When the time was last added up, while the clock runs.
    since: Option<f64>,
    ticking: bool,
}

impl Play {
    /// Starts or stops the clock, as things now stand.
    pub fn mind_clock(&mut self, in_view: bool, context: &mut Context) {
        let was_running = self.add_up_time(context.now);
        let runs = in_view && !self.board.history().is_empty() && self.details.finish != Finish::Stands;
        self.clock.since = runs.then_some(context.now);
        // A game that another tab has deleted is not brought back for its time alone.
        if was_running && !runs && context.load(&games::key(self.id())).is_some() {
            self.save(context);
        }
        if runs && context.settings().is_on(Switch::Timer) && !std::mem::replace(&mut self.clock.ticking, true) {
            context.perform(Effect::Wake(Alarm::Clock, 1005 - (self.details.millis as u64 % 1000) as u32));
        }
    }

    pub fn tick(&mut self) {
        self.clock.ticking = false;
    }

    /// Returns whether the clock runs.
    fn add_up_time(&mut self, now: f64) -> bool {
        let Some(since) = &mut self.clock.since else { return false };
        self.details.millis += now - std::mem::replace(since, now);
        true
    }

    /// The history has changed.
    pub(super) fn changed(&mut self, context: &mut Context) {
        self.add_up_time(context.now);
        let second = (self.details.millis / 1000.0) as u32;
        self.details.journal.follow(second, self.board.history());
        if self.board.is_won() {
            self.details.journal.note(second, Act::Win);
            (self.details.finish, self.clock.since) = (Finish::Stands, None);
        }
        self.save(context);
    }

    /// Notes help that she has had. Before the first move there is no record, and it waits for one.
    pub fn note(&mut self, act: Act, context: &mut Context) {
        self.add_up_time(context.now);
        let (journal, second) = (&mut self.details.journal, (self.details.millis / 1000.0) as u32);
        let before = journal.entries().len();
        journal.note(second, act);
        if journal.entries().len() > before && self.stored.is_some() {
            self.save(context);
        }
    }

    pub fn details(&self) -> &Details {
        &self.details
    }

    /// It is stored with the next move.
    pub fn set_level(&mut self, level: Option<u8>) {
        self.details.level = level;
    }

    pub fn credit(&self) -> &Credit {
        &self.details.credit
    }

    pub fn set_credit(&mut self, credit: &Credit, context: &mut Context) {
        if self.details.credit != *credit {
            self.details.credit = credit.clone();
            self.save(context);
        }
    }

    fn save(&mut self, context: &mut Context) {
        let (key, history) = (games::key(self.id()), self.board.history());
        self.stored =
            (!history.is_empty()).then(|| games::write(&self.details, self.puzzle(), history, context.host.epoch()));
        match &self.stored {
            Some(record) => context.store(&key, record.clone()),
            None => context.remove(&key),
        }
    }

    /// Takes up what another tab has made of this game. A `thorough` look also finds one that it has begun.
    pub fn follow_storage(&mut self, thorough: bool, context: &mut Context) {
        let game = match context.load(&games::key(self.id())) {
            None if thorough && self.board.history().is_empty() => {
                games::begun_since(&games::list(context), self.puzzle(), self.id())
            }
            Some(record) if Some(&record) != self.stored.as_ref() => {
                let game = Listing::new(self.id(), record).and_then(|listing| listing.game());
                let game = game.filter(|game| game.puzzle == *self.puzzle());
                if game.is_none() {
                    // A later version has written it, perhaps. It is left as it is.
                    self.details.id = games::new_id(context);
                }
                game
            }
            _ => None,
        };
        let Some(SavedGame { mut details, history, .. }) = game else { return };
        self.add_up_time(context.now);
        if details.finish == Finish::Stands {
            self.clock.since = None;
        } else {
            details.millis = details.millis.max(self.details.millis);
        }
        (self.stored, self.details) = (context.load(&games::key(&details.id)), details);
        let own = self.board.history();
        if own.depth() != history.depth() || own.moves().ne(history.moves()) {
            self.board.change(context.now, |own| {
                *own = history;
                true
            });
            (self.help, self.remark) = (Help::None, None);
        }
    }
}
