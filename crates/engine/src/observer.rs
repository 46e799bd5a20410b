//! Watching the search.

use crate::{Lit, Trail};

/// One thing that the search does.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// This literal is about to be guessed.
    Decide(Lit),
    /// This literal was forced.
    Propagate(Lit),
    /// These true literals cannot all hold.
    Conflict(&'a [Lit]),
    /// This clause was learnt.
    Learn(&'a [Lit]),
    /// Everything above this level is undone.
    Backjump(usize),
    /// Everything above level 0 is undone.
    Restart,
}

/// Receives the events of a search with propagator `P`. `()` is the silent observer, and compiles to nothing.
pub trait Observer<P> {
    /// Whether the engine should take any trouble to report.
    const LISTENS: bool = true;

    /// Takes one event.
    fn see(&mut self, event: Event<'_>, propagator: &P, trail: &Trail);
}

impl<P> Observer<P> for () {
    const LISTENS: bool = false;

    #[inline]
    fn see(&mut self, _: Event<'_>, _: &P, _: &Trail) {}
}
