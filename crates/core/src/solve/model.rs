//! What the solver needs of a game.

use shima_engine::{Engine, Lit, Propagator, Strategy, Trail};

use super::{Candidate, Claim};
use crate::{Fact, Position, Puzzle};

/// A game's rules as variables and propagators. Different solutions of the model are different on the board.
pub(crate) trait Model: Propagator + Sized {
    /// Deduces what it can without the engine, passing each fact to `deduced`, and models the rest.
    fn prepare(puzzle: &Puzzle, position: &Position, strategy: Strategy, deduced: impl FnMut(Fact)) -> Start<Self>;

    /// What a literal says about the board, if anything.
    fn claim(&self, lit: Lit) -> Option<Claim>;

    /// The board of a complete assignment.
    fn solution(&self, trail: &Trail) -> Position;

    /// The places where the classic strategy could branch.
    fn candidates(&self, trail: &Trail) -> impl Iterator<Item = Branch>;
}

/// A place to branch, and the guess to make there.
pub(crate) struct Branch {
    pub candidate: Candidate,
    pub guess: Lit,
}

/// Where deduction before the search ended.
pub(crate) enum Start<M> {
    Impossible,
    Solved(Position),
    Search(Box<Engine<M>>),
}

/// The guess at the first of the candidates with the fewest options. `work` is the cost of listing them.
pub(crate) fn most_constrained(model: &impl Model, work: usize, trail: &mut Trail) -> Option<Lit> {
    trail.spend(work);
    model.candidates(trail).min_by_key(|branch| branch.candidate.options).map(|branch| branch.guess)
}
