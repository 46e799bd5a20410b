//! The worker's end of the conversation: it gives each job a short slice of time in turn.

use std::collections::VecDeque;
use std::rc::Rc;

use shima_core::Task;

use crate::channel::Channel;
use crate::protocol::{GREETING, Request, decode, encode};
use crate::{Job, JobId, Output, Stage, Update};

/// How long a job runs before the worker looks at its messages, in milliseconds.
const SLICE: f64 = 8.0;

/// The jobs in progress, in the order of their next turns.
#[derive(Default)]
pub struct Runner {
    tasks: VecDeque<(JobId, Running<Output>)>,
}

impl Runner {
    /// The message to post as soon as the worker is listening.
    pub fn greeting() -> &'static [u8] {
        GREETING
    }

    /// Reads a message from the page. A new job gets the next turn.
    pub fn receive(&mut self, bytes: &[u8]) {
        match decode(bytes) {
            Some(Request::Start(id, job)) => self.tasks.push_front((id, Running::job(job))),
            Some(Request::Cancel(id)) => self.tasks.retain(|task| task.0 != id),
            Some(Request::More(id)) => {
                self.tasks.iter().filter(|task| task.0 == id).for_each(|task| task.1.channel.answer());
            }
            None => {}
        }
    }

    /// Whether any job could use a slice. If none could, only a message changes that.
    pub fn is_busy(&self) -> bool {
        self.tasks.iter().any(|(_, task)| !task.channel.is_blocked())
    }

    /// Gives one job a slice, and returns the messages to post. `now` is a clock in milliseconds.
    pub fn slice(&mut self, now: &dyn Fn() -> f64) -> Vec<Vec<u8>> {
        let next = self.tasks.iter().position(|(_, task)| !task.channel.is_blocked());
        let Some((id, mut task)) = next.and_then(|next| self.tasks.remove(next)) else { return Vec::new() };
        let end = task.channel.millis() + SLICE;
        loop {
            let result = task.advance(now);
            let mut news = task.channel.take_news();
            match result {
                Some(output) => news.push((Stage::Done, output)),
                None if news.is_empty() && task.channel.millis() < end => continue,
                None => self.tasks.push_back((id, task)),
            }
            return news.into_iter().map(|(stage, output)| encode(&Update { id, stage, output })).collect();
        }
    }
}

/// Runs one job to its end on this thread, and returns its last word. `now` is a clock in milliseconds.
///
/// It links only the work that it is given: pass, for example, `async |channel| solve.run(channel).await`.
pub fn finish<T: 'static>(work: impl AsyncFnOnce(&Channel) -> T + 'static, now: &dyn Fn() -> f64) -> T {
    let mut running = Running::new(work);
    loop {
        if let Some(result) = running.advance(now) {
            return result;
        }
        running.channel.take_news();
    }
}

/// Runs one job to its end with a clock that stands still, and returns all that it says. It stands in for the worker
/// in tests.
pub fn transcript(job: Job) -> Vec<(Stage, Output)> {
    let (mut task, mut news) = (Running::job(job), Vec::new());
    loop {
        let result = task.advance(&|| 0.0);
        news.extend(task.channel.take_news());
        if let Some(output) = result {
            news.push((Stage::Done, output));
            return news;
        }
    }
}

/// A job that has started, and its link to the runner.
struct Running<T> {
    channel: Rc<Channel>,
    task: Task<Option<T>>,
}

impl Running<Output> {
    fn job(job: Job) -> Self {
        Self::new(async move |channel| job.run(channel).await)
    }
}

impl<T: 'static> Running<T> {
    fn new(work: impl AsyncFnOnce(&Channel) -> T + 'static) -> Self {
        let channel = Rc::new(Channel::default());
        let own = Rc::clone(&channel);
        Self { channel, task: Task::spawn(async move { work(&own).await }) }
    }

    /// Runs the job up to its next pause, and charges it the time.
    fn advance(&mut self, now: &dyn Fn() -> f64) -> Option<T> {
        let start = now();
        let result = self.task.resume();
        self.channel.spend(now() - start);
        result
    }
}
