//! What deduction at the root notes about each mark, so that its reason can be found afterwards.

use super::grid::Spot;

/// The rule that made a mark, and where. `known` is the number of marks that a sweep of the board started from.
#[derive(Clone, Copy)]
pub(super) enum Cause {
    Given,
    TooMuchLand,
    TooLittleLand,
    /// Opposite corners of a 2×2 block.
    Pool([Spot; 2]),
    /// Land without a clue.
    Stray(Spot),
    /// A cell beside two islands.
    Between(Spot),
    /// These three name the island's clue.
    Complete(Spot),
    Exit(Spot),
    Corner(Spot),
    Room {
        clue: Spot,
        known: usize,
    },
    Unreached {
        known: usize,
    },
    SeaCut {
        gap: Spot,
        ponds: [Spot; 2],
    },
    Pocket {
        pond: Spot,
        known: usize,
    },
}

/// Hears the cause of each mark. `()` is the silent journal, and compiles to nothing.
pub(super) trait Journal {
    #[inline]
    fn marked(&mut self, _cause: Cause) {}

    /// The rule is broken outright, or would overwrite the mark at a spot.
    #[inline]
    fn failed(&mut self, _cause: Cause, _spot: Option<Spot>) {}
}

impl Journal for () {}

/// The journal that keeps what it hears.
#[derive(Default)]
pub(super) struct Diary {
    /// One for each mark, in order.
    pub causes: Vec<Cause>,
    pub failure: Option<(Cause, Option<Spot>)>,
}

impl Journal for Diary {
    fn marked(&mut self, cause: Cause) {
        self.causes.push(cause);
    }

    fn failed(&mut self, cause: Cause, spot: Option<Spot>) {
        self.failure = Some((cause, spot));
    }
}
