//! What the solver needs of a game.

use std::panic::{RefUnwindSafe, UnwindSafe};

use shima_engine::{self as engine, Engine, Lit, Propagator, Source, Trail};

use super::{Argument, Candidate, Claim, Options, Reason, Strategy, Switches, Trace};
use crate::{Position, Puzzle};

/// A game's rules as variables and propagators. Different solutions of the model are different on the board.
pub(crate) trait Model: Propagator + Sized {
    /// Deduces what it can without the engine, and models the rest. Only if `is_traced` does it give a prelude.
    fn prepare(puzzle: &Puzzle, position: &Position, options: Options, is_traced: bool) -> Prepared<Self>;

    /// What a literal says about the board, if anything.
    fn claim(&self, lit: Lit) -> Option<Claim>;

    /// Why `lit` is forced, or if it is false, why that is a dead end. `reason` comes with the claims of the premises,
    /// and the argument that the source has in any model. This says what is particular to the game.
    fn argue(&self, lit: Lit, source: Source, premises: &[Lit], trail: &Trail, reason: &mut Reason);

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

/// The events before the engine starts, each with the work of finding its reason. If it never starts, they end with
/// the solution or the dead end. They are found as they are wanted, since a large board has long reasons.
pub(crate) type Prelude = Box<dyn Iterator<Item = (Trace, usize)> + Send + Sync + UnwindSafe + RefUnwindSafe>;

/// A model, and the way to it.
pub(crate) struct Prepared<M> {
    pub start: Start<M>,
    /// How many marks were deduced without the engine.
    pub deduced: usize,
    pub prelude: Option<Prelude>,
}

impl<M: Model> Prepared<M> {
    /// A search that nothing comes before.
    pub fn search(engine: Box<Engine<M>>) -> Self {
        Self { start: Start::Search(engine), deduced: 0, prelude: None }
    }

    /// The clues alone are a dead end.
    pub fn refuted(argument: Argument, is_traced: bool) -> Self {
        let prelude =
            || Box::new(std::iter::once((Trace::conflict(Reason::new(argument, None, Vec::new())), 1_usize))) as _;
        Self { start: Start::Impossible, deduced: 0, prelude: is_traced.then(prelude) }
    }
}

/// The engine for a model of this many variables.
pub(crate) fn engine<M: Model>(vars: usize, model: M, options: Options) -> Box<Engine<M>> {
    let strategy = match options.strategy {
        Strategy::Learning => engine::Strategy::Learning,
        Strategy::Classic => engine::Strategy::Classic,
    };
    Box::new(Engine::new(vars, model, strategy))
}

/// The classic strategy's guess: at the first of the candidates with the fewest options, which cost `work` to list, or
/// with that switched off, at the first open variable.
pub(crate) fn next_guess(model: &impl Model, switches: Switches, work: usize, trail: &mut Trail) -> Option<Lit> {
    trail.spend(work);
    if !switches.most_constrained {
        let var = (1..=trail.vars()).find(|&var| trail.is_open(Lit::positive(var)))?;
        return Some(Lit::new(var, model.first_phase(var)));
    }
    model.candidates(trail).min_by_key(|branch| branch.candidate.options).map(|branch| branch.guess)
}
