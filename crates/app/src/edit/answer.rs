//! Asking the worker about the draft.
//!
//! Invariant: what [`Answer`] holds is about the draft as it is now. Every change replaces it whole, which cancels its
//! jobs, in the same event.

use shima_core::draft::Assessment;
use shima_jobs::job::draft::Assess;
use shima_jobs::{Job, Output};

use super::{Editor, Proposal};
use crate::context::{Context, Reply, Ticket};

/// How long a question may take unless the setter asks for more, in milliseconds.
pub const LIMIT: u32 = 20_000;

#[derive(Default)]
pub struct Answer {
    /// Nothing until the verdict is known.
    pub assessment: Option<Box<Assessment>>,
    /// The job that is still adding to it.
    pub job: Option<Ticket>,
    /// Whether that job has no time limit.
    pub is_endless: bool,
    pub proposal: Proposal,
}

impl Editor {
    /// Asks afresh about the draft. A board with no clues is not yet a puzzle.
    pub(super) fn assess(&mut self, context: &mut Context) {
        self.answer = Answer::default();
        if !self.board.is_blank() {
            self.assess_within(Some(LIMIT), context);
        }
    }

    pub(super) fn assess_within(&mut self, limit: Option<u32>, context: &mut Context) {
        self.answer.is_endless = limit.is_none();
        self.answer.job = Some(context.start(Job::Assess(Assess { puzzle: self.board.puzzle().clone(), limit })));
    }
}

impl Answer {
    pub fn hear(&mut self) {
        if let Some(reply) = self.job.as_ref().and_then(Ticket::news) {
            self.job.take_if(|_| matches!(reply, Reply::Done(_) | Reply::Lost));
            // There is one part at most, so the job never waits for `more`.
            if let Reply::Progress(output) | Reply::Part(output) | Reply::Done(output) = reply
                && let Output::Assess(assessment) = output
                && !matches!(*assessment, Assessment::Unknown)
            {
                self.assessment = Some(assessment);
            }
        }
    }
}
