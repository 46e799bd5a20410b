//! Hashi: join the islands with bridges.

mod puzzle;

pub use puzzle::{Graph, Island, Link};
