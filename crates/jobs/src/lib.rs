//! What the page asks of its worker, and how the worker runs it.
//!
//! The page keeps a [`Client`] and the worker a [`Runner`]; only bytes pass between them. A [`Job`] is plain data.
//! Its work is an `async fn` that pauses every millisecond or so, which lets the runner take turns between jobs and
//! drop one that is cancelled. Nothing here touches the browser or reads a clock, and a program that uses only the
//! client links no solver.

mod channel;
mod client;
pub mod job;
mod protocol;
mod runner;
#[cfg(test)]
mod tests;

pub use channel::Channel;
pub use client::{Client, Received};
pub use job::{Job, Output};
pub use protocol::{JobId, Stage, Update};
pub use runner::{Runner, finish, transcript};
