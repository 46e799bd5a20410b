//! Hashi: join the islands with bridges.

pub(crate) mod check;
mod puzzle;

pub use puzzle::{Graph, Island, Link};
