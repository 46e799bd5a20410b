//! The parts that views are made of.

pub mod icons;
mod node;
mod pictures;
mod widgets;

pub use node::{Content, Handler, Node, el};
pub use pictures::Pictures;
pub use widgets::*;
