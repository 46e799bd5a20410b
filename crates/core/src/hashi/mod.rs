//! Hashi: join the islands with bridges.

pub(crate) mod check;
pub(crate) mod generate;
pub(crate) mod mend;
pub(crate) mod model;
mod puzzle;
pub(crate) mod rules;

pub use puzzle::{Graph, Island, Link};
