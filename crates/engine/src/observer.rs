//! Watching the search.

use crate::{Lit, Reason, Trail};

/// What forced a literal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// A clause of one literal that was added before the search.
    Given,
    /// Any other clause, learnt or added.
    Clause,
    /// The propagator, with this reason.
    Propagator(Reason),
    /// Under the decisions in force, the classic strategy has finished with the opposite literal.
    Flip,
}

/// One thing that the search does.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// This literal is about to be guessed.
    Decide(Lit),
    /// Why the next literal is forced; or, if `lit` is false, why the next conflict arises. Only an observer that
    /// [asks why](Observer::ASKS_WHY) gets it.
    #[non_exhaustive]
    Because {
        /// The literal.
        lit: Lit,
        /// What forced it.
        source: Source,
        /// The true literals that it follows from.
        premises: &'a [Lit],
    },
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

    /// Whether the engine should build every reason, for [`Event::Because`]. The search stays the same.
    const ASKS_WHY: bool = false;

    /// Takes one event.
    fn see(&mut self, event: Event<'_>, propagator: &P, trail: &Trail);
}

impl<P> Observer<P> for () {
    const LISTENS: bool = false;

    #[inline]
    fn see(&mut self, _: Event<'_>, _: &P, _: &Trail) {}
}
