//! Hashi: join the islands with bridges.

pub(crate) mod check;
mod puzzle;
pub(crate) mod rules;

pub use puzzle::{Graph, Island, Link};
