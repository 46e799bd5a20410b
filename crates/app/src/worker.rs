//! Jobs for the worker, and what to do when it dies.

use std::rc::Rc;

use shima_core::{Kind, Puzzle};
use shima_jobs::job::solve::Solve;
use shima_jobs::{Client, Job, JobId, Output, Received, Stage};

use crate::alerts::Topic;
use crate::{App, Effect, words};

/// The time between two looks at a worker that has jobs, in milliseconds.
const PULSE: u32 = 1000;
/// How many looks a worker may stay silent for, though it was asked for a sign of life, before it is taken for dead.
const SILENCE: u32 = 8;
/// The same for a worker that is still loading.
const LOADING: u32 = 60;

/// News of a job.
#[derive(Debug)]
pub enum Reply {
    Progress(Output),
    /// Call [`App::more`] once it is taken in.
    Part(Output),
    Done(Output),
    /// The worker died. The user has been told, and a new worker takes the next job.
    Lost,
}

type Listener = Rc<dyn Fn(&mut App, Reply)>;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Life {
    #[default]
    Absent,
    Loading,
    Ready,
}

#[derive(Default)]
pub struct Worker {
    client: Client,
    listeners: Vec<(JobId, Listener)>,
    life: Life,
    watched: bool,
    silent_pulses: u32,
}

impl App {
    /// Starts a job. `listener` hears its news until it is done, lost or cancelled.
    pub(crate) fn start(&mut self, job: Job, listener: impl Fn(&mut Self, Reply) + 'static) -> JobId {
        self.start_shared(job, Rc::new(listener))
    }

    /// Stops a job. Nothing more is heard of it.
    pub(crate) fn cancel(&mut self, id: JobId) {
        self.worker.client.cancel(id);
        self.worker.listeners.retain(|(job, _)| *job != id);
    }

    /// Lets a streaming job send one more part.
    pub(crate) fn more(&mut self, id: JobId) {
        self.worker.client.more(id);
    }

    fn start_shared(&mut self, job: Job, listener: Listener) -> JobId {
        if self.worker.life == Life::Absent {
            self.start_worker();
        }
        if !std::mem::replace(&mut self.worker.watched, true) {
            self.after(PULSE, Self::take_pulse);
        }
        let id = self.worker.client.start(job);
        self.worker.listeners.push((id, listener));
        id
    }

    pub(crate) fn start_worker(&mut self) {
        (self.worker.life, self.worker.silent_pulses) = (Life::Loading, 0);
        self.effects.push(Effect::StartWorker);
    }

    pub(crate) fn post_to_worker(&mut self) {
        self.effects.extend(self.worker.client.outgoing().into_iter().map(Effect::Post));
    }

    pub(crate) fn hear_worker(&mut self, message: &[u8]) {
        self.worker.silent_pulses = 0;
        match self.worker.client.receive(message) {
            Received::Nothing => self.worker.life = Life::Ready,
            Received::Mismatch => {
                self.alert(Topic::Worker, words::WORKER_MISMATCH);
                self.abandon_jobs();
            }
            Received::Update(update) => {
                let Some(at) = self.worker.listeners.iter().position(|(id, _)| *id == update.id) else { return };
                let listener = Rc::clone(&self.worker.listeners[at].1);
                let reply = match update.stage {
                    Stage::Progress => Reply::Progress(update.output),
                    Stage::Part => Reply::Part(update.output),
                    Stage::Done => {
                        self.worker.listeners.remove(at);
                        Reply::Done(update.output)
                    }
                };
                listener(self, reply);
            }
        }
    }

    /// A worker that ran is replaced at once. One that never loaded is tried again with the next job, not in a loop.
    pub(crate) fn lose_worker(&mut self) {
        let ran = self.worker.life == Life::Ready;
        self.alert(Topic::Worker, if ran { words::WORKER_DIED } else { words::WORKER_MISSING });
        self.abandon_jobs();
        if ran && self.worker.life == Life::Absent {
            self.start_worker();
        }
    }

    fn abandon_jobs(&mut self) {
        self.worker.life = Life::Absent;
        self.worker.client.reset();
        for (_, listener) in std::mem::take(&mut self.worker.listeners) {
            listener(self, Reply::Lost);
        }
    }

    /// A worker that is killed from outside says nothing, so a silent one is given a trivial job to answer.
    fn take_pulse(&mut self) {
        let worker = &mut self.worker;
        worker.watched = !worker.listeners.is_empty();
        worker.silent_pulses = if worker.watched { worker.silent_pulses + 1 } else { 0 };
        if !worker.watched {
            return;
        }
        if worker.silent_pulses > if worker.life == Life::Ready { SILENCE } else { LOADING } {
            self.lose_worker();
        } else if let (2, Ok(trivial)) = (worker.silent_pulses, Puzzle::new(Kind::Hashi, 1, 1, [])) {
            self.start(Job::Solve(Solve::new(&trivial)), |_, _| {});
        }
        self.after(PULSE, Self::take_pulse);
    }
}
