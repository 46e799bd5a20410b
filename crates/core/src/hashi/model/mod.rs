//! Hashi for the engine: two variables for each link, "at least one bridge" and "two".

mod balance;
mod connection;
mod degree;
mod groups;
#[cfg(test)]
mod tests;

use shima_engine::{Engine, Lit, Past, Propagation, Propagator, Reason, Strategy, Trail};

use self::balance::Balance;
use self::connection::Connection;
use self::degree::Degree;
use self::groups::Groups;
use crate::solve::model::{self, Branch, Model, Start};
use crate::solve::{Candidate, Claim};
use crate::{Bounds, Clue, Fact, Position, Puzzle};

/// The work of counting one island's options.
const WORK_PER_CANDIDATE: usize = 10;

/// The rules with lazy reasons.
mod rule {
    pub const FULL: u8 = 0;
    pub const SHORT: u8 = 1;
    pub const CUT: u8 = 2;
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

pub(crate) struct HashiModel {
    puzzle: Puzzle,
    degrees: Vec<Degree>,
    groups: Groups,
    connection: Connection,
    /// Whether every island has been looked at once.
    started: bool,
    restarts: u32,
    /// Whether to try the counting arguments, now that the search is back at level 0.
    should_count: bool,
}

impl Model for HashiModel {
    fn prepare(puzzle: &Puzzle, position: &Position, strategy: Strategy, _: impl FnMut(Fact)) -> Start<Self> {
        let graph = puzzle.graph();
        let (islands, links) = (graph.islands(), graph.links());
        // Each bridge has two ends.
        if islands.iter().map(|island| island.clue().number()).sum::<Option<usize>>().is_some_and(|ends| ends % 2 == 1)
        {
            return Start::Impossible;
        }
        let degrees = islands.iter().map(Degree::new).collect();
        let model = Self {
            puzzle: puzzle.clone(),
            degrees,
            groups: Groups::new(graph),
            connection: Connection::new(graph),
            started: false,
            restarts: 0,
            should_count: false,
        };
        let mut engine = Box::new(Engine::new(2 * links.len(), model, strategy));
        for (index, (link, bounds)) in links.iter().zip(position.sites()).enumerate() {
            let at_least =
                |count: u8| [Lit::TRUE, joined(index), doubled(index), Lit::FALSE][usize::from(count.min(3))];
            if *bounds != Bounds::OPEN {
                engine.add_clause(&[at_least(bounds.min)]);
                engine.add_clause(&[!at_least(bounds.max.saturating_add(1))]);
            }
            // Two islands may not use each other up while there are more.
            if let [Clue::Number(one @ 1..=2), Clue::Number(other)] = link.ends().map(|end| islands[end].clue())
                && one == other
                && islands.len() > 2
            {
                engine.add_clause(&[!at_least(one as u8)]);
            }
        }
        Start::Search(engine)
    }

    fn claim(&self, lit: Lit) -> Option<Claim> {
        let count = if is_about_joining(lit) { 1 } else { 2 };
        let bounds = if lit.is_positive() { Bounds::new(count, 2) } else { Bounds::new(0, count - 1) };
        (lit.var() > 0).then(|| Claim::Site(Fact { site: link_of(lit), bounds }))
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
        if trail.lits().len() == known {
            self.groups.settle(trail)?;
        }
        if trail.lits().len() == known {
            self.connection.settle(self.puzzle.graph(), trail)?;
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
    }

    fn undo(&mut self, _: usize, undone: &[Lit]) {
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
            rule::CUT => self.connection.explain(self.puzzle.graph(), lit, datum as usize, past, because),
            _ => self.degrees[datum as usize].explain(lit, rule == rule::FULL, past, because),
        }
    }

    fn most_constrained(&mut self, trail: &mut Trail) -> Option<Lit> {
        model::most_constrained(self, WORK_PER_CANDIDATE * self.degrees.len(), trail)
    }

    fn first_phase(&self, var: usize) -> bool {
        is_about_joining(Lit::positive(var))
    }
}
