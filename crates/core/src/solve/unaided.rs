//! The search with propagation switched off: guess a mark, let the checker look at the board, and go on or back.

use shima_engine::{self as engine, Lit, Past, Propagation, Propagator, Source, Trail};

use super::model::{self, Branch, Model, Prepared};
use super::{Argument, Candidate, Claim, Options, Reason, Switches};
use crate::check::{self, Fault, Violation};
use crate::{Bounds, Fact, Kind, Position, Puzzle, hashi, nurikabe};

/// The checker's work for each site.
const WORK_PER_SITE: usize = 60;

/// The places to branch, each with its guess.
pub(crate) type Branches = Vec<(Candidate, Fact)>;

/// What differs between the games.
pub(crate) struct Particulars {
    /// The bounds of a site with no mark.
    pub open: Bounds,
    /// A fault in the search's terms: the marks that are enough to make it, whether given or guessed.
    pub blame: fn(&Puzzle, &[Bounds], &Fault) -> Reason,
    pub branches: fn(&Puzzle, &[Bounds]) -> Branches,
}

pub(crate) struct Unaided {
    puzzle: Puzzle,
    game: &'static Particulars,
    start: Position,
    switches: Switches,
    /// What each variable says, from variable 1 on: that a site has at least some value. They are in order.
    variables: Vec<(usize, u8)>,
    /// Why the last dead end was one.
    clash: Option<Reason>,
}

impl Unaided {
    /// The literal that says that a site has at least this value.
    fn at_least(&self, site: usize, value: u8) -> Lit {
        match self.variables.binary_search(&(site, value)) {
            Ok(index) => Lit::positive(index + 1),
            Err(_) => Lit::new(0, value <= self.start.sites()[site].min),
        }
    }

    fn lit(&self, Fact { site, bounds }: Fact) -> Lit {
        if bounds.min > 0 { self.at_least(site, bounds.min) } else { !self.at_least(site, bounds.max + 1) }
    }

    fn board(&self, trail: &Trail) -> Position {
        let mut board = self.start.clone();
        for claim in trail.lits().iter().filter_map(|&lit| self.claim(lit)) {
            if let Claim::Site(fact @ Fact { site, bounds }) = claim {
                board.set(Fact { bounds: board.sites()[site].meet(bounds).unwrap_or(bounds), ..fact });
            }
        }
        board
    }
}

impl Model for Unaided {
    fn prepare(puzzle: &Puzzle, position: &Position, options: Options, is_traced: bool) -> Prepared<Self> {
        let mut start = Position::start(puzzle);
        for (site, &given) in (0..start.sites().len()).zip(position.sites()) {
            let Some(bounds) = start.sites()[site].meet(given) else {
                return Prepared::refuted(Argument::Given, is_traced);
            };
            start.set(Fact { site, bounds });
        }
        let values = |(site, bounds): (usize, &Bounds)| (bounds.min + 1..=bounds.max).map(move |value| (site, value));
        let variables: Vec<_> = start.sites().iter().enumerate().flat_map(values).collect();
        let game = match puzzle.kind() {
            Kind::Hashi => &hashi::model::unaided::PARTICULARS,
            Kind::Nurikabe => &nurikabe::model::unaided::PARTICULARS,
        };
        let vars = variables.len();
        let model = Self { puzzle: puzzle.clone(), game, start, switches: options.switches, variables, clash: None };
        Prepared::search(model::engine(vars, model, options))
    }

    fn claim(&self, lit: Lit) -> Option<Claim> {
        let &(site, value) = self.variables.get(lit.var().checked_sub(1)?)?;
        let bounds = if lit.is_positive() { Bounds::new(value, self.game.open.max) } else { Bounds::new(0, value - 1) };
        Some(Claim::Site(Fact { site, bounds }))
    }

    fn argue(&self, _: Lit, source: Source, _: &[Lit], _: &Trail, reason: &mut Reason) {
        match (source, &self.clash) {
            (Source::Propagator(engine::Reason::Lazy(..)), Some(clash)) => reason.clone_from(clash),
            (Source::Propagator(_), _) => reason.argument = Argument::Bounds,
            _ => {}
        }
    }

    fn solution(&self, trail: &Trail) -> Position {
        self.board(trail)
    }

    fn candidates(&self, trail: &Trail) -> impl Iterator<Item = Branch> {
        let branches = (self.game.branches)(&self.puzzle, self.board(trail).sites());
        branches.into_iter().map(|(candidate, guess)| Branch { candidate, guess: self.lit(guess) })
    }
}

impl Propagator for Unaided {
    /// Keeps the variables of one site in step. That changes no mark.
    fn assigned(&mut self, lit: Lit, trail: &mut Trail) -> Propagation {
        let (site, value) = self.variables[lit.var() - 1];
        let next = if lit.is_positive() { self.at_least(site, value - 1) } else { !self.at_least(site, value + 1) };
        trail.imply(next, engine::Reason::One(lit))
    }

    fn settle(&mut self, trail: &mut Trail) -> Propagation {
        let board = self.board(trail);
        trail.spend(WORK_PER_SITE * (1 + board.sites().len()));
        let checks_connection = self.switches.connectivity || trail.is_complete();
        let counts = |fault: &&Fault| {
            checks_connection || !matches!(fault.violation, Violation::ClosedGroup | Violation::SplitSea)
        };
        let faults = check::broken(&self.puzzle, &board);
        let Some(fault) = faults.iter().find(counts) else { return Ok(()) };
        self.clash = Some((self.game.blame)(&self.puzzle, board.sites(), fault));
        trail.imply(Lit::FALSE, engine::Reason::Lazy(0, 0))
    }

    fn explain(&mut self, _: Lit, _: u8, _: u32, _: Past<'_>, because: &mut Vec<Lit>) -> usize {
        for claim in self.clash.iter().flat_map(|clash| &clash.claims) {
            if let Claim::Site(fact) = *claim {
                because.push(self.lit(fact));
            }
        }
        because.len()
    }

    fn most_constrained(&mut self, trail: &mut Trail) -> Option<Lit> {
        model::next_guess(self, self.switches, 10 * self.variables.len(), trail)
    }

    fn first_phase(&self, var: usize) -> bool {
        self.variables[var - 1].1 == 1
    }
}
