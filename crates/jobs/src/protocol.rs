//! The messages between the page and the worker.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Job, Output};

/// The worker's first message, as bare bytes so that any build can compare it. It changes with the sources.
pub(crate) const GREETING: &[u8] = concat!("shima ", env!("CARGO_PKG_VERSION"), " ", env!("SHIMA_BUILD")).as_bytes();

/// Names a job for as long as the page is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct JobId(pub(crate) u32);

/// From the page to the worker.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Request {
    Start(JobId, Job),
    Cancel(JobId),
    /// The page has taken one [`Stage::Part`], and has room for another.
    More(JobId),
}

/// From the worker to the page: news of one job.
#[derive(Debug, Serialize, Deserialize)]
pub struct Update {
    pub id: JobId,
    pub stage: Stage,
    pub output: Output,
}

/// Where an [`Update`] comes in its job.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    /// How far the job has got. It comes a few times a second, and needs no answer.
    Progress,
    /// A piece of a streamed result. The job runs only a few pieces ahead of [`Client::more`](crate::Client::more).
    Part,
    /// The job's last word.
    Done,
}

pub(crate) fn encode(message: &impl Serialize) -> Vec<u8> {
    // Only a sequence of unknown length fails to encode, and no message has one.
    postcard::to_allocvec(message).unwrap_or_default()
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
