//! Hashi for the engine: two variables for each link, "at least one bridge" and "two".

mod balance;
mod connection;
mod degree;
mod groups;
mod surplus;
#[cfg(test)]
mod tests;
pub(crate) mod unaided;

use shima_engine::{Lit, Past, Propagation, Propagator, Reason, Source, Trail};

use self::balance::Balance;
use self::connection::Connection;
use self::degree::Degree;
use self::groups::Groups;
use crate::hashi::Graph;
use crate::solve::model::{self, Branch, Model, Prepared};
use crate::solve::{self, Argument, Candidate, Claim, Options, Switches};
use crate::{Bounds, Clue, Fact, Position, Puzzle};

/// The work of counting one island's options.
const WORK_PER_CANDIDATE: usize = 10;

/// The rules with lazy reasons.
mod rule {
    pub const FULL: u8 = 0;
    pub const SHORT: u8 = 1;
    pub const CUT: u8 = 2;
    pub const EXIT: u8 = 3;
    pub const SURPLUS: u8 = 4;
}

/// The link has at least one bridge.
fn joined(link: usize) -> Lit {
    Lit::positive(2 * link + 1)
}

/// The link has two bridges.
fn doubled(link: usize) -> Lit {
    Lit::positive(2 * link + 2)
}

fn link_of(lit: Lit) -> usize {
    (lit.var() - 1) / 2
}

fn is_about_joining(lit: Lit) -> bool {
    lit.var() % 2 == 1
}

/// The sum of the clues, unless one is `?`.
fn bridge_ends(graph: &Graph) -> Option<usize> {
    graph.islands().iter().map(|island| island.clue().number()).sum()
}

/// Two islands may not use each other up while there are more: what that says of a link, if anything.
#[inline]
fn twins_limit(graph: &Graph, link: usize) -> Option<Lit> {
    let limit = match graph.links()[link].ends().map(|end| graph.islands()[end].clue()) {
        [Clue::Number(1), Clue::Number(1)] => !joined(link),
        [Clue::Number(2), Clue::Number(2)] => !doubled(link),
        _ => return None,
    };
    (graph.islands().len() > 2).then_some(limit)
}

pub(crate) struct HashiModel {
    puzzle: Puzzle,
    switches: Switches,
    degrees: Vec<Degree>,
    groups: Groups,
    connection: Connection,
    /// Whether every island has been looked at once.
    started: bool,
    restarts: u32,
    /// The bridges built, and how many of them may join nothing new, once the search has dragged on enough to ask.
    bridges: usize,
    surplus: Option<isize>,
    /// Whether to try the counting arguments, now that the search is back at level 0.
    should_count: bool,
}

impl Model for HashiModel {
    fn prepare(puzzle: &Puzzle, position: &Position, options: Options, is_traced: bool) -> Prepared<Self> {
        let graph = puzzle.graph();
        let (islands, links) = (graph.islands(), graph.links());
        // Each bridge has two ends.
        if bridge_ends(graph).is_some_and(|ends| ends % 2 == 1) {
            return Prepared::refuted(Argument::Parity, is_traced);
        }
        let degrees = islands.iter().map(Degree::new).collect();
        let model = Self {
            puzzle: puzzle.clone(),
            switches: options.switches,
            degrees,
            groups: Groups::new(graph),
            connection: Connection::new(graph),
            started: false,
            restarts: 0,
            bridges: 0,
            surplus: None,
            should_count: false,
        };
        let mut engine = model::engine(2 * links.len(), model, options);
        for (index, bounds) in position.sites().iter().enumerate().take(links.len()) {
            let at_least =
                |count: u8| [Lit::TRUE, joined(index), doubled(index), Lit::FALSE][usize::from(count.min(3))];
            if *bounds != Bounds::OPEN {
                engine.add_clause(&[at_least(bounds.min)]);
                engine.add_clause(&[!at_least(bounds.max.saturating_add(1))]);
            }
            if let Some(limit) = twins_limit(graph, index).filter(|_| options.switches.connectivity) {
                engine.add_clause(&[limit]);
            }
        }
        Prepared::search(engine)
    }

    fn claim(&self, lit: Lit) -> Option<Claim> {
        let count = if is_about_joining(lit) { 1 } else { 2 };
        let bounds = if lit.is_positive() { Bounds::new(count, 2) } else { Bounds::new(0, count - 1) };
        (lit.var() > 0).then(|| Claim::Site(Fact { site: link_of(lit), bounds }))
    }

    fn argue(&self, lit: Lit, source: Source, _: &[Lit], trail: &Trail, reason: &mut solve::Reason) {
        let graph = self.puzzle.graph();
        let at = |island: u32| self.puzzle.index(graph.islands()[island as usize].cell());
        (reason.argument, reason.anchor) = match source {
            Source::Given if self.switches.connectivity && twins_limit(graph, link_of(lit)) == Some(lit) => {
                (Argument::Twins, None)
            }
            Source::Propagator(Reason::One(Lit::TRUE)) => {
                reason.claims.extend(trail.lits().iter().filter_map(|&lit| self.claim(lit)));
                (Argument::Parity, None)
            }
            Source::Propagator(Reason::One(other)) if link_of(other) == link_of(lit) => (Argument::Bounds, None),
            Source::Propagator(Reason::One(_)) => (Argument::Crossing, None),
            Source::Propagator(Reason::Lazy(rule::FULL, island)) => (Argument::Full, at(island)),
            Source::Propagator(Reason::Lazy(rule::SHORT, island)) => (Argument::Short, at(island)),
            Source::Propagator(Reason::Lazy(rule::CUT, island)) => (Argument::CutEdge, at(island)),
            Source::Propagator(Reason::Lazy(rule::SURPLUS, _)) => (Argument::Surplus, None),
            Source::Propagator(Reason::Lazy(_, island)) => (Argument::Group, at(island)),
            _ => return,
        };
    }

    fn solution(&self, trail: &Trail) -> Position {
        let bridges = |link| u8::from(trail.is_true(joined(link))) + u8::from(trail.is_true(doubled(link)));
        Position::from_values((0..self.puzzle.graph().links().len()).map(bridges))
    }

    fn candidates(&self, trail: &Trail) -> impl Iterator<Item = Branch> {
        self.degrees.iter().zip(self.puzzle.graph().islands()).filter_map(|(degree, island)| {
            let guess = degree.open_lit(trail)?;
            let cell = self.puzzle.index(island.cell())?;
            Some(Branch { candidate: Candidate { cell, options: degree.options(trail) }, guess })
        })
    }
}

impl Propagator for HashiModel {
    fn assigned(&mut self, lit: Lit, trail: &mut Trail) -> Propagation {
        let (graph, link) = (self.puzzle.graph(), link_of(lit));
        self.bridges += usize::from(lit.is_positive());
        match (is_about_joining(lit), lit.is_positive()) {
            (true, true) => {
                self.groups.join(graph, link);
                for crossed in graph.crossings(link) {
                    trail.imply(!joined(crossed), Reason::One(lit))?;
                }
            }
            (true, false) => {
                self.groups.set_closed(graph, link, true);
                trail.imply(!doubled(link), Reason::One(lit))?;
            }
            (false, true) => trail.imply(joined(link), Reason::One(lit))?,
            (false, false) => {}
        }
        for island in graph.links()[link].ends() {
            if lit.is_positive() {
                self.degrees[island].limit(island, trail)?;
            } else {
                self.degrees[island].fill(island, trail)?;
            }
        }
        Ok(())
    }

    fn settle(&mut self, trail: &mut Trail) -> Propagation {
        let known = trail.lits().len();
        if !std::mem::replace(&mut self.started, true) {
            for (island, degree) in self.degrees.iter().enumerate() {
                degree.limit(island, trail)?;
                degree.fill(island, trail)?;
            }
        }
        if trail.lits().len() == known && self.switches.connectivity {
            let is_overspent = self.surplus.is_some_and(|most| (self.bridges - self.groups.merges()) as isize > most);
            trail.imply(Lit::new(0, !is_overspent), Reason::Lazy(rule::SURPLUS, 0))?;
            self.groups.settle(trail)?;
        }
        if trail.lits().len() == known {
            self.connection.settle(self.puzzle.graph(), !self.switches.connectivity, trail)?;
        }
        if trail.lits().len() == known && std::mem::take(&mut self.should_count) {
            let mut balance = Balance::new(self.puzzle.graph(), trail);
            let is_impossible = balance.has_odd_region() || balance.lacks_flow();
            trail.spend(balance.work);
            trail.imply(Lit::new(0, !is_impossible), Reason::One(Lit::TRUE))?;
        }
        Ok(())
    }

    fn restarted(&mut self, _: &Trail) {
        self.restarts = self.restarts.saturating_add(1);
        self.should_count = self.restarts.is_power_of_two();
        if self.restarts == 1 {
            self.surplus = surplus::allowance(self.puzzle.graph());
        }
    }

    fn undo(&mut self, _: usize, undone: &[Lit]) {
        self.bridges -= undone.iter().filter(|lit| lit.is_positive()).count();
        for &lit in undone.iter().rev().filter(|&&lit| is_about_joining(lit)) {
            if lit.is_positive() {
                self.groups.unjoin(link_of(lit));
            } else {
                self.groups.set_closed(self.puzzle.graph(), link_of(lit), false);
            }
        }
        self.groups.forget_changes();
    }

    fn explain(&mut self, lit: Lit, rule: u8, datum: u32, past: Past<'_>, because: &mut Vec<Lit>) -> usize {
        match rule {
            rule::CUT | rule::EXIT => self.connection.explain(self.puzzle.graph(), lit, datum as usize, past, because),
            rule::SURPLUS => surplus::explain(self.puzzle.graph(), past, because),
            _ => self.degrees[datum as usize].explain(lit, rule == rule::FULL, past, because),
        }
    }

    fn most_constrained(&mut self, trail: &mut Trail) -> Option<Lit> {
        model::next_guess(self, self.switches, WORK_PER_CANDIDATE * self.degrees.len(), trail)
    }

    fn first_phase(&self, var: usize) -> bool {
        is_about_joining(Lit::positive(var))
    }
}
