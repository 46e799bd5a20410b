//! The constraints of a problem that are not clauses.

use crate::{Lit, Past, Propagation, Trail};

/// Constraints that imply literals. It must report a conflict on every complete assignment that breaks them.
///
/// `()` is the propagator with no constraints.
pub trait Propagator {
    /// Cheap, local reasoning. It is called once for each literal of the trail, in order.
    ///
    /// # Errors
    /// On a conflict. The literal counts as seen all the same.
    fn assigned(&mut self, _lit: Lit, _trail: &mut Trail) -> Propagation {
        Ok(())
    }

    /// Costly reasoning, called when nothing cheap is left. It may return as soon as it has implied something.
    ///
    /// # Errors
    /// On a conflict.
    fn settle(&mut self, _trail: &mut Trail) -> Propagation {
        Ok(())
    }

    /// The trail is about to shrink to `length` literals, of which [`assigned`](Self::assigned) had seen `undone`
    /// beyond that. What remains had been settled.
    fn undo(&mut self, _length: usize, _undone: &[Lit]) {}

    /// Builds a [lazy reason](crate::Reason::Lazy): appends literals that were true in `past` and that imply `lit`.
    /// Returns the work done.
    fn explain(&mut self, _lit: Lit, _rule: u8, _datum: u32, _past: Past<'_>, _because: &mut Vec<Lit>) -> usize {
        0
    }

    /// The open literal that the classic strategy should try next. Without one it takes any.
    fn most_constrained(&mut self, _trail: &mut Trail) -> Option<Lit> {
        None
    }

    /// The learning strategy has restarted.
    fn restarted(&mut self, _trail: &Trail) {}

    /// Before a decision of the learning strategy, work that implies nothing, such as local search. It should
    /// [spend](Trail::spend) a short slice, and return true to be called again.
    fn explore(&mut self, _trail: &mut Trail) -> bool {
        false
    }

    /// An open literal that the learning strategy should try ahead of the most active one.
    fn urgent(&mut self, _trail: &Trail) -> Option<Lit> {
        None
    }

    /// The value to try first for a variable that has never had one.
    fn first_phase(&self, _var: usize) -> bool {
        false
    }
}

impl Propagator for () {}
