//! A running job's link to the runner.

use std::cell::{Cell, RefCell};

use shima_core::Task;

use crate::{Output, Stage};

/// The units of work between two pauses: about a millisecond.
pub const BUDGET: u64 = 200_000;
/// How many parts a stream may send before the page has taken any.
const WINDOW: u32 = 2;
/// The least time between two reports of progress, in milliseconds.
const PROGRESS_EVERY: f64 = 100.0;
/// The longest that a stream's items wait for a batch to fill, in milliseconds.
const PATIENCE: f64 = 12.0;

/// Lets a job pause, learn its running time, and send news.
#[derive(Default)]
pub struct Channel {
    millis: Cell<f64>,
    last_progress: Cell<f64>,
    next_part: Cell<f64>,
    unanswered: Cell<u32>,
    outbox: RefCell<Vec<(Stage, Output)>>,
}

impl Channel {
    /// Gives the runner its turn back. A job that is cancelled never returns from here.
    pub async fn pause(&self) {
        shima_core::pause().await;
    }

    /// The job's own running time up to its last pause, in milliseconds.
    pub fn millis(&self) -> f64 {
        self.millis.get()
    }

    /// Whether the job has used up a time limit in milliseconds.
    pub fn is_past(&self, limit: Option<u32>) -> bool {
        limit.is_some_and(|limit| self.millis() >= f64::from(limit))
    }

    /// Reports progress, unless the last report is still fresh.
    pub fn progress(&self, output: impl FnOnce() -> Output) {
        if self.millis() - self.last_progress.get() >= PROGRESS_EVERY {
            self.last_progress.set(self.millis());
            self.outbox.borrow_mut().push((Stage::Progress, output()));
        }
    }

    /// Whether to send a batch of `count` items: it is the first, it is full, or it has waited long enough.
    pub fn is_due(&self, count: usize, full: usize) -> bool {
        count >= full || (count > 0 && self.millis() >= self.next_part.get())
    }

    /// Sends a piece of a streamed result, and waits while the page is behind.
    pub async fn send(&self, output: Output) {
        self.next_part.set(self.millis() + PATIENCE);
        self.unanswered.set(self.unanswered.get() + 1);
        self.outbox.borrow_mut().push((Stage::Part, output));
        self.pause().await;
    }

    /// Runs a task until the job has used up `limit` milliseconds, and returns whether it has ended.
    pub async fn run<T: 'static>(&self, task: &mut Task<T>, limit: Option<u32>) -> bool {
        while !task.run(BUDGET) {
            if self.is_past(limit) {
                return false;
            }
            self.pause().await;
        }
        true
    }

    pub(crate) fn spend(&self, millis: f64) {
        self.millis.set(self.millis() + millis);
    }

    pub(crate) fn answer(&self) {
        self.unanswered.set(self.unanswered.get().saturating_sub(1));
    }

    pub(crate) fn is_blocked(&self) -> bool {
        self.unanswered.get() >= WINDOW
    }

    pub(crate) fn take_news(&self) -> Vec<(Stage, Output)> {
        self.outbox.take()
    }
}
