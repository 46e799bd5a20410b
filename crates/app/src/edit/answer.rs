//! Asking the worker about the draft.
//!
//! Invariant: what [`Answer`] holds is about the draft as it is now. Every change replaces it whole, and cancels its
//! jobs, in the same event.

use shima_core::Puzzle;
use shima_core::draft::Assessment;
use shima_jobs::job::draft::{Assess, Repair};
use shima_jobs::{Job, JobId, Output};

use crate::worker::Reply;
use crate::{App, Effect};

/// How long a question may take unless the setter asks for more, in milliseconds.
const LIMIT: u32 = 20_000;

/// How "Make it unique" stands.
#[derive(Default)]
pub enum Proposal {
    #[default]
    Unasked,
    Searching(JobId),
    Ready(Puzzle),
    NotFound,
}

#[derive(Default)]
pub struct Answer {
    /// Nothing until the verdict is known.
    pub assessment: Option<Box<Assessment>>,
    /// The job that is still adding to it.
    pub job: Option<JobId>,
    pub proposal: Proposal,
}

impl App {
    pub(super) fn forget_answer(&mut self) {
        self.drop_proposal();
        if let Some(job) = std::mem::take(&mut self.editor.answer).job {
            self.cancel(job);
        }
    }

    /// Asks afresh about the draft. A board with no clues is not yet a puzzle.
    pub(super) fn assess_draft(&mut self) {
        self.forget_answer();
        if !self.editor.is_blank() {
            self.assess_within(Some(LIMIT));
        }
    }

    pub(super) fn assess_within(&mut self, limit: Option<u32>) {
        let job = Job::Assess(Assess { puzzle: self.editor.draft.puzzle().clone(), limit });
        self.editor.answer.job = Some(self.start(job, |app, reply| {
            let answer = &mut app.editor.answer;
            if matches!(reply, Reply::Done(_) | Reply::Lost) {
                answer.job = None;
            }
            // There is one part at most, so the job never waits for `more`.
            if let Reply::Progress(output) | Reply::Part(output) | Reply::Done(output) = reply
                && let Output::Assess(assessment) = output
                && !matches!(*assessment, Assessment::Unknown)
            {
                answer.assessment = Some(assessment);
            }
        }));
    }

    pub(super) fn propose(&mut self) {
        self.drop_proposal();
        let job = Job::Repair(Repair { puzzle: self.editor.draft.puzzle().clone(), limit: Some(LIMIT) });
        self.editor.answer.proposal = Proposal::Searching(self.start(job, |app, reply| {
            app.editor.answer.proposal = match reply {
                Reply::Done(Output::Repair(Some(repaired))) => Proposal::Ready(repaired.0),
                Reply::Done(_) => Proposal::NotFound,
                Reply::Lost => Proposal::Unasked,
                Reply::Progress(_) | Reply::Part(_) => return,
            };
        }));
    }

    pub(super) fn accept_proposal(&mut self) {
        if let Proposal::Ready(puzzle) = &self.editor.answer.proposal {
            self.change_draft(Some(puzzle.clone()));
            self.effects.push(Effect::Focus("board"));
        }
    }

    pub(super) fn drop_proposal(&mut self) {
        if let Proposal::Searching(job) = std::mem::take(&mut self.editor.answer.proposal) {
            self.cancel(job);
        }
    }
}
