//! Jobs for the worker, and what to do when it dies.

use std::cell::Cell;
use std::rc::{Rc, Weak};

use shima_jobs::job::solve::Solve;
use shima_jobs::{Client, Job, JobId, Output, Received, Stage};

use super::{Alarm, Context, Effect, Topic};
use crate::{profile, words};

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
    /// Call [`Context::more`] once it is taken in.
    Part(Output),
    Done(Output),
    /// The worker died. The user has been told, and a new worker takes the next job.
    Lost,
}

type Inbox = Cell<Option<Reply>>;

/// A job that has been started. Dropping the ticket cancels it.
pub struct Ticket {
    id: JobId,
    inbox: Rc<Inbox>,
}

impl Ticket {
    /// The job's latest news. The root lets every feature look after each message from the worker.
    pub fn news(&self) -> Option<Reply> {
        self.inbox.take()
    }
}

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
    jobs: Vec<(JobId, Weak<Inbox>)>,
    life: Life,
    watched: bool,
    silent_pulses: u32,
    /// The job that asks for a sign of life.
    probe: Option<Ticket>,
}

impl Context {
    #[must_use]
    pub fn start(&mut self, job: Job) -> Ticket {
        if self.worker.life == Life::Absent {
            self.start_worker();
        }
        if !std::mem::replace(&mut self.worker.watched, true) {
            self.perform(Effect::Wake(Alarm::Worker, PULSE));
        }
        let ticket = Ticket { id: self.worker.client.start(job), inbox: Rc::default() };
        self.worker.jobs.push((ticket.id, Rc::downgrade(&ticket.inbox)));
        ticket
    }

    /// Lets a streaming job send one more part.
    pub fn more(&mut self, ticket: &Ticket) {
        self.worker.client.more(ticket.id);
    }

    /// For one of several boards that share a worker.
    pub fn share_worker(&mut self, serial: u32) {
        self.worker.client = Client::sharing(serial);
    }

    pub fn cancel_jobs(&mut self) {
        let Worker { client, jobs, .. } = &mut self.worker;
        jobs.drain(..).for_each(|(id, _)| client.cancel(id));
    }

    pub fn start_worker(&mut self) {
        (self.worker.life, self.worker.silent_pulses) = (Life::Loading, 0);
        self.perform(Effect::StartWorker);
    }

    pub(super) fn post_to_worker(&mut self) {
        let Worker { client, jobs, .. } = &mut self.worker;
        jobs.extract_if(.., |(_, inbox)| inbox.strong_count() == 0).for_each(|(id, _)| client.cancel(id));
        self.effects.extend(client.outgoing().into_iter().map(Effect::Post));
    }

    pub fn hear_worker(&mut self, message: &[u8]) {
        self.worker.silent_pulses = 0;
        match self.worker.client.receive(message) {
            Received::Nothing => self.worker.life = Life::Ready,
            Received::Mismatch => {
                self.alerts.add(Topic::Worker, words::WORKER_MISMATCH);
                self.abandon_jobs();
            }
            Received::Update(update) => {
                // A worker that answers has got over whatever was said of it.
                self.alerts.dismiss(Topic::Worker);
                let Some(at) = self.worker.jobs.iter().position(|(id, _)| *id == update.id) else { return };
                let inbox = self.worker.jobs[at].1.upgrade();
                let reply = match update.stage {
                    Stage::Progress => Reply::Progress(update.output),
                    Stage::Part => Reply::Part(update.output),
                    Stage::Done => {
                        self.worker.jobs.remove(at);
                        Reply::Done(update.output)
                    }
                };
                inbox.inspect(|inbox| inbox.set(Some(reply)));
            }
        }
    }

    /// A worker that ran is replaced at once. One that never loaded is tried again with the next job, not in a loop.
    pub fn lose_worker(&mut self) {
        let ran = self.worker.life == Life::Ready;
        self.alerts.add(Topic::Worker, if ran { words::WORKER_DIED } else { words::WORKER_MISSING });
        self.abandon_jobs();
        if ran {
            self.start_worker();
        }
    }

    fn abandon_jobs(&mut self) {
        self.worker.life = Life::Absent;
        self.worker.client.reset();
        self.worker
            .jobs
            .drain(..)
            .filter_map(|(_, inbox)| inbox.upgrade())
            .for_each(|inbox| inbox.set(Some(Reply::Lost)));
    }

    /// A worker that is killed from outside says nothing, so a silent one is given a trivial job to answer.
    pub fn take_pulse(&mut self) {
        let worker = &mut self.worker;
        worker.watched = !worker.jobs.is_empty();
        worker.silent_pulses = if worker.watched { worker.silent_pulses + 1 } else { 0 };
        if !worker.watched {
            return;
        }
        if worker.silent_pulses > if worker.life == Life::Ready { SILENCE } else { LOADING } {
            self.lose_worker();
        } else if worker.silent_pulses == 2 {
            self.worker.probe = Some(self.start(Job::Solve(Solve::new(&profile::of(profile::KINDS[0]).starter()))));
        }
        self.perform(Effect::Wake(Alarm::Worker, PULSE));
    }
}
