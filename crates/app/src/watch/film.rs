//! What the transport needs of an explanation or of a search.

use std::ops::RangeInclusive;

use shima_core::formats::Sketch;
use shima_core::{Cell, Language};
use shima_scene::Scene;

use crate::reasoning::Finish;

/// A row of moments that may still be growing, and the one that is shown. Time is in steps: a plain step takes 1.
pub trait Film {
    fn moment(&self) -> u64;

    /// The moments that can be shown now.
    fn moments(&self) -> RangeInclusive<u64>;

    /// How many steps or events have arrived. The last moment may be one more, which shows how it ended.
    fn length(&self) -> u64;

    /// Which part of the moment's animation is on, counted from 0.
    fn part(&self) -> usize {
        0
    }

    /// Whether every moment has arrived.
    fn is_complete(&self) -> bool;

    /// Shows a moment at rest, or the nearest that there is.
    fn seek(&mut self, moment: u64);

    /// The moment that one step forward or back leads to, if it is there.
    fn neighbour(&self, forward: bool) -> Option<u64>;

    /// The next or the previous landmark: a hard step, or a node of the tree.
    fn landmark(&self, forward: bool) -> Option<u64>;

    /// Starts this moment's animation from its beginning.
    fn replay(&mut self);

    /// Plays this moment on, and returns the time left over once it has had its due.
    fn animate(&mut self, time: f32) -> Option<f32>;

    /// Makes the animation stop at the end of its present part, such as one link of a chain, or lets it run on.
    fn hold(&mut self, _held: bool) {}

    /// Drops what lies far behind if memory is short, and returns whether there is room for more.
    fn make_room(&mut self) -> bool;

    /// The marks at this moment, once its animation is over.
    fn board(&self) -> Sketch;

    /// This moment in words.
    fn sentence(&self, language: Language) -> String;

    /// Where on the board to look.
    fn spot(&self) -> Option<Cell>;

    /// The board. If `still`, nothing is half grown.
    fn scene(&self, language: Language, still: bool, finish: Finish<'_>) -> Scene;

    /// Goes some steps forward, or as far as has arrived.
    fn skip(&mut self, steps: u32);

    /// Whether there is nothing more to show, now or later.
    fn is_at_end(&self) -> bool {
        self.is_complete() && self.moment() == *self.moments().end()
    }
}
