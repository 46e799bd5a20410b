//! The timer. It starts with the first move, and runs only while the game is in view and unfinished.

use crate::App;
use crate::mode::Tab;
use crate::settings::Switch;

#[derive(Default)]
pub struct Clock {
    since: Option<f64>,
    ticking: bool,
}

impl App {
    /// The time played, in milliseconds.
    pub(super) fn time_played(&self) -> f64 {
        self.play.game.millis + self.play.clock.since.map_or(0.0, |since| self.now - since)
    }

    /// Starts or stops the clock, as things now stand.
    pub(crate) fn mind_clock(&mut self) {
        let in_view = self.visible && self.tab == Tab::Play && self.solution.is_none() && self.dialog.is_none();
        if !in_view || self.play.game.history.is_empty() || self.play.study.solved {
            return self.stop_clock();
        }
        self.play.clock.since.get_or_insert(self.now);
        if self.settings.is_on(Switch::Timer) && !std::mem::replace(&mut self.play.clock.ticking, true) {
            let to_next_second = 1005 - (self.time_played() as u64 % 1000) as u32;
            self.after(to_next_second, |app| app.play.clock.ticking = false);
        }
    }

    pub(super) fn stop_clock(&mut self) {
        if let Some(since) = self.play.clock.since.take() {
            self.play.game.millis += self.now - since;
            self.save_game();
        }
    }
}

/// A time as `4:07` or `1:04:07`.
pub fn format(millis: f64) -> String {
    let seconds = (millis / 1000.0) as u32;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
