//! The jobs, one to a file: each has its request, its answer and its work.

pub mod animation;
pub mod appraise;
pub mod design;
pub mod draft;
pub mod exercise;
pub mod explain;
pub mod generate;
pub mod hint;
pub mod obvious;
pub mod proofread;
pub mod qr;
pub mod read;
pub mod review;
pub mod search;
pub mod solve;

use serde::{Deserialize, Serialize};

use crate::Channel;

/// Work for the worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    Read(read::Read),
    Assess(draft::Assess),
    Rework(draft::Rework),
    Design(design::Design),
    Mend(design::Mend),
    Appraise(appraise::Appraise),
    Proofread(proofread::Proofread),
    Generate(generate::Generate),
    Solve(solve::Solve),
    Review(review::Review),
    Hint(hint::Hint),
    Obvious(obvious::Obvious),
    Teach(exercise::Teach),
    Refute(exercise::Refute),
    Explain(explain::Explain),
    Search(search::Search),
    Compress(animation::Compress),
    Join(animation::Join),
    Qr(qr::Qr),
}

/// What a job says, in the variant of the job's own name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Output {
    Read(read::Contents),
    Assess(Box<shima_core::draft::Assessment>),
    Rework(Option<shima_core::Puzzle>),
    Design(design::Designed),
    Mend(Option<shima_core::Position>),
    Appraise(appraise::Appraisal),
    Proofread(proofread::Proof),
    Generate(generate::Made),
    Solve(solve::Solved),
    Review(review::Standing),
    Hint(hint::Advice),
    Obvious(Vec<shima_core::Fact>),
    Teach(Option<Box<shima_core::generate::Exercise>>),
    Refute(Vec<shima_core::explain::Step>),
    Explain(explain::Steps),
    Search(search::Events),
    Compress(animation::Patch),
    Join(Option<Vec<u8>>),
    Qr(Option<qr::Code>),
}

impl Job {
    pub(crate) async fn run(self, channel: &Channel) -> Output {
        match self {
            Self::Read(job) => Output::Read(job.run()),
            Self::Assess(job) => Output::Assess(job.run(channel).await),
            Self::Rework(job) => Output::Rework(job.run(channel).await),
            Self::Design(job) => Output::Design(job.run(channel).await),
            Self::Mend(job) => Output::Mend(job.run(channel).await),
            Self::Appraise(job) => Output::Appraise(job.run(channel).await),
            Self::Proofread(job) => Output::Proofread(job.run(channel).await),
            Self::Generate(job) => Output::Generate(job.run(channel).await),
            Self::Solve(job) => Output::Solve(job.run(channel).await),
            Self::Review(job) => Output::Review(job.run(channel).await),
            Self::Hint(job) => Output::Hint(job.run(channel).await),
            Self::Obvious(job) => Output::Obvious(job.run(channel).await),
            Self::Teach(job) => Output::Teach(job.run(channel).await),
            Self::Refute(job) => Output::Refute(job.run(channel).await),
            Self::Explain(job) => Output::Explain(job.run(channel).await),
            Self::Search(job) => Output::Search(job.run(channel).await),
            Self::Compress(job) => Output::Compress(job.run()),
            Self::Qr(job) => Output::Qr(job.run()),
            Self::Join(job) => Output::Join(job.run()),
        }
    }
}
