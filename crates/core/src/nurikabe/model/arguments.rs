//! The model's reasons in the board's terms: which argument each one is, and the older marks that it takes for granted.

use shima_engine::{self as engine, Lit, Source, Trail};

use super::grid::{Mark, Spot};
use super::survey::Survey;
use super::{NurikabeModel, rule};
use crate::solve::model::Model;
use crate::solve::{Argument, Claim, Reason};

impl NurikabeModel {
    pub(super) fn extent_claim(&self, lit: Lit) -> Option<Claim> {
        self.perimeter.as_ref()?.extents.iter().find_map(|extent| {
            extent.axes.iter().zip([true, false]).find_map(|(axis, is_row)| {
                let line = axis.lines.iter().position(|line| line.var() == lit.var())?;
                Some(Claim::extent(self.variables.grid.site(extent.clue), is_row, line, lit.is_positive()))
            })
        })
    }

    pub(super) fn name_argument(&self, lit: Lit, source: Source, premises: &[Lit], trail: &Trail, reason: &mut Reason) {
        let (variables, grid) = (&self.variables, self.variables.grid);
        let lits = || std::iter::once(lit).chain(premises.iter().copied());
        let (argument, anchor) = match source {
            Source::Propagator(engine::Reason::Lazy(rule, datum)) => {
                self.lazy(lit, rule, datum as usize, premises, trail)
            }
            Source::Propagator(engine::Reason::One(other)) => match self.clue_of(other) {
                _ if other.var() < variables.first_owner => (Argument::SeaUnowned, None),
                clue if self.spot_of(other) == self.spot_of(lit) => (Argument::Owned, clue),
                clue => (Argument::Apart, clue),
            },
            Source::Propagator(_) => {
                let argument = match lit.is_positive() {
                    _ if lit.var() < variables.first_owner => Argument::Border,
                    true => Argument::Joined,
                    false => Argument::Foreign,
                };
                (argument, lits().find_map(|lit| self.clue_of(lit)))
            }
            Source::Given => (Argument::Extent, None),
            Source::Clause if self.defines_extent(lits().filter_map(|lit| self.claim(lit)).collect()) => {
                (Argument::Extent, None)
            }
            _ => return,
        };
        (reason.argument, reason.anchor) = (argument, anchor.map(|spot| grid.site(spot)));

        // What was known before the search has no variables, so the engine's reasons leave it out.
        let marks = |spot: Spot| variables.marks[spot];
        let survey = Survey::new(grid, &marks);
        let island =
            || anchor.map(|clue| survey.patch(clue)).map_or_else(Vec::new, |patch| patch.spots().skip(1).collect());
        let own = lits().filter_map(|lit| self.spot_of(lit)).take(1);
        let (mark, older): (Mark, Vec<Spot>) = match (argument, source) {
            (Argument::Pool, Source::Propagator(engine::Reason::Lazy(_, corner))) => {
                (Mark::Sea, [0, 1, grid.stride, grid.stride + 1].map(|step| corner as usize + step).into())
            }
            (Argument::Complete | Argument::Cramped | Argument::TooFar | Argument::OnlyWay, _) => {
                (Mark::Land, island())
            }
            (Argument::Joined | Argument::Foreign | Argument::Border, _) if lits().any(|lit| lit.var() == 0) => {
                let (island, near) = (island(), own.flat_map(|spot| grid.beside(spot).into_iter().chain([spot])));
                (Mark::Land, near.filter(|near| island.contains(near) || !variables.owners(*near).is_empty()).collect())
            }
            (Argument::LastOwner, _) => (Mark::Land, own.collect()),
            (Argument::Unowned, _) => (Mark::Land, anchor.into_iter().collect()),
            _ => return,
        };
        reason.claims.extend(survey.cite(mark, older));
    }

    fn lazy(&self, lit: Lit, rule: u8, datum: usize, premises: &[Lit], trail: &Trail) -> (Argument, Option<Spot>) {
        let territories = &self.variables.territories;
        let crowded = || self.crowd.as_ref().map(|crowd| crowd.clue(datum));
        match rule {
            rule::POOL => (Argument::Pool, None),
            rule::COVER if lit.var() < self.variables.first_owner || trail.is_false(lit) => {
                (Argument::Unowned, Some(datum))
            }
            rule::COVER => (Argument::LastOwner, self.clue_of(lit)),
            rule::OVERSIZED => (Argument::Complete, territories[datum].clue),
            rule::TOO_FAR => {
                let territory = &territories[self.variables.all[lit.var()].zone as usize];
                let owned = premises.iter().filter(|premise| premise.is_positive() && premise.var() > 0).count();
                let is_complete = territory.need == Some(owned as u32);
                (if is_complete { Argument::Complete } else { Argument::TooFar }, territory.clue)
            }
            rule::CRAMPED => (Argument::Cramped, territories[datum].clue),
            rule::ONLY_WAY => (Argument::OnlyWay, self.clue_of(lit)),
            rule::RING if lit.is_positive() || trail.is_false(lit) => (Argument::SeaCut, None),
            rule::RING | rule::BASIN => (Argument::Pocket, self.spot_of(lit)),
            rule::CIRCLE => (Argument::Circle, None),
            rule::SHORE => (Argument::Shore, None),
            rule::CROWD_GROWN => (Argument::Complete, crowded()),
            rule::CROWD_SHUT_IN => (Argument::Cramped, crowded()),
            rule::BOXED_IN => (Argument::Cramped, self.perimeter.as_ref().map(|own| own.extents[datum].clue)),
            _ => (Argument::SeaScarce, None),
        }
    }

    /// Whether a clause about these claims only says what an extent means: each is about one island and one line of it,
    /// or the line next to that.
    fn defines_extent(&self, claims: Vec<Claim>) -> bool {
        let width = self.variables.grid.width;
        let is_extent = |claim: &&Claim| matches!(claim, Claim::Extent { .. });
        let Some(&Claim::Extent { clue, is_row, line, .. }) = claims.iter().find(is_extent) else { return false };
        let agrees = |claim: &Claim| match *claim {
            Claim::Owner { cell, clue: own, .. } => {
                own == clue && line == if is_row { cell / width } else { cell % width }
            }
            Claim::Extent { clue: own, is_row: axis, line: near, .. } => {
                (own, axis) == (clue, is_row) && near.abs_diff(line) < 2
            }
            _ => false,
        };
        claims.len() > 1 && claims.iter().all(agrees)
    }

    fn spot_of(&self, lit: Lit) -> Option<Spot> {
        self.variables.all.get(lit.var()).filter(|_| lit.var() > 0).map(|variable| variable.spot as usize)
    }

    /// The clue of the island that an `owns` variable is about.
    fn clue_of(&self, lit: Lit) -> Option<Spot> {
        let variable = self.variables.all.get(lit.var()).filter(|_| lit.var() >= self.variables.first_owner)?;
        self.variables.territories[variable.zone as usize].clue
    }
}
