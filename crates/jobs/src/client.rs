//! The page's end of the conversation.

use crate::protocol::{GREETING, Request, decode, encode};
use crate::{Job, JobId, Stage, Update};

/// Numbers jobs, holds requests back until the worker is ready, and drops news of cancelled jobs.
///
/// After any call, post the messages of [`outgoing`](Self::outgoing) to the worker.
#[derive(Debug, Default)]
pub struct Client {
    ready: bool,
    last: u32,
    running: Vec<JobId>,
    waiting: Vec<Request>,
}

/// What a message from the worker meant.
#[derive(Debug)]
pub enum Received {
    /// The worker is ready, or the message was about a job that has been cancelled.
    Nothing,
    /// News of a running job.
    Update(Update),
    /// The worker is from another build than the page, and cannot be used.
    Mismatch,
}

impl Client {
    /// One of several that share a worker, and hear all that it says. Their jobs' numbers do not meet.
    pub fn sharing(serial: u32) -> Self {
        Self { last: serial << 18, ..Self::default() }
    }

    /// Starts a job.
    pub fn start(&mut self, job: Job) -> JobId {
        self.last = self.last.wrapping_add(1);
        let id = JobId(self.last);
        self.running.push(id);
        self.waiting.push(Request::Start(id, job));
        id
    }

    /// Stops a job. Nothing more is heard of it.
    pub fn cancel(&mut self, id: JobId) {
        if self.forget(id) {
            self.waiting.push(Request::Cancel(id));
        }
    }

    /// Lets a streaming job send one more [`Stage::Part`]. Call it once for each part that has been taken.
    pub fn more(&mut self, id: JobId) {
        if self.running.contains(&id) {
            self.waiting.push(Request::More(id));
        }
    }

    /// The messages to post now. There are none until the worker has said that it is ready.
    pub fn outgoing(&mut self) -> Vec<Vec<u8>> {
        if self.ready { self.waiting.drain(..).map(|request| encode(&request)).collect() } else { Vec::new() }
    }

    /// Reads a message from the worker.
    pub fn receive(&mut self, bytes: &[u8]) -> Received {
        if !self.ready {
            self.ready = bytes == GREETING;
            return if self.ready { Received::Nothing } else { Received::Mismatch };
        }
        // An update begins with its job's number.
        if decode::<JobId>(bytes).is_some_and(|id| !self.running.contains(&id)) {
            return Received::Nothing;
        }
        let Some(update) = decode::<Update>(bytes) else { return Received::Mismatch };
        if update.stage == Stage::Done {
            self.forget(update.id);
        }
        Received::Update(update)
    }

    /// Prepares for a new worker after the old one has died, and returns the jobs that were lost with it.
    pub fn reset(&mut self) -> Vec<JobId> {
        self.ready = false;
        self.waiting.clear();
        std::mem::take(&mut self.running)
    }

    fn forget(&mut self, id: JobId) -> bool {
        self.running.iter().position(|&running| running == id).map(|at| self.running.remove(at)).is_some()
    }
}
