//! The rules that are clauses over a few cells. They are read off the grid rather than stored.
//!
//! - A cell is sea, or has exactly one owner.
//! - Land beside an owned cell has the same owner.
//! - No 2×2 block is sea.

use shima_engine::{Lit, Past, Propagation, Reason, Trail};

use super::grid::{Mark, Spot};
use super::rule;
use super::variables::Variables;

impl Variables {
    pub fn became_sea(&self, spot: Spot, trail: &mut Trail) -> Propagation {
        for &owns in self.owners(spot) {
            trail.imply(!owns, Reason::One(self.sea[spot]))?;
        }
        for block in self.grid.blocks(spot) {
            let wet = block.map(|near| trail.is_true(self.sea[near]));
            // A block that leaves the board has the wall at its far corner.
            if wet.iter().filter(|&&wet| wet).count() >= 2 && self.marks[block[1]] != Mark::Wall {
                let rest = block[wet.iter().position(|&wet| !wet).unwrap_or(0)];
                let corner = spot.min(block[0]).min(block[1]).min(block[2]);
                trail.imply(!self.sea[rest], Reason::Lazy(rule::POOL, corner as u32))?;
            }
        }
        Ok(())
    }

    pub fn became_land(&self, spot: Spot, trail: &mut Trail) -> Propagation {
        let land = !self.sea[spot];
        self.cover(spot, trail)?;
        for (side, near) in self.grid.beside(spot).into_iter().enumerate() {
            for &there in self.owners(near) {
                let here = self.all[there.var()].beside[side ^ 2];
                if trail.is_true(there) {
                    trail.imply(here, Reason::Two(there, land))?;
                } else if trail.is_false(here) {
                    trail.imply(!there, Reason::Two(!here, land))?;
                }
            }
        }
        Ok(())
    }

    pub fn became_owned(&self, owns: Lit, trail: &mut Trail) -> Propagation {
        let variable = &self.all[owns.var()];
        let (spot, reason) = (variable.spot as usize, Reason::One(owns));
        trail.imply(!self.sea[spot], reason)?;
        for &rival in self.owners(spot).iter().filter(|&&rival| rival != owns) {
            trail.imply(!rival, reason)?;
        }
        for (near, there) in self.grid.beside(spot).into_iter().zip(variable.beside) {
            if trail.is_false(there) {
                trail.imply(self.sea[near], Reason::Two(owns, !there))?;
            } else if trail.is_false(self.sea[near]) {
                trail.imply(there, Reason::Two(owns, !self.sea[near]))?;
            } else {
                for &rival in self.owners(near).iter().filter(|&&rival| rival != there) {
                    trail.imply(!rival, reason)?;
                }
            }
        }
        Ok(())
    }

    pub fn became_unowned(&self, owns: Lit, trail: &mut Trail) -> Propagation {
        let variable = &self.all[owns.var()];
        let sea = self.sea[variable.spot as usize];
        if trail.is_true(sea) {
            return Ok(());
        }
        for there in variable.beside {
            if trail.is_true(there) {
                return trail.imply(sea, Reason::Two(there, !owns));
            } else if trail.is_false(sea) {
                trail.imply(!there, Reason::Two(!sea, !owns))?;
            }
        }
        self.cover(variable.spot as usize, trail)
    }

    /// A cell is sea or has an owner.
    #[inline]
    pub fn cover(&self, spot: Spot, trail: &mut Trail) -> Propagation {
        let sea = self.sea[spot];
        let mut possible = self.owners(spot).iter().copied().filter(|&owns| !trail.is_false(owns));
        let only = match possible.next() {
            None => sea,
            Some(owns) if trail.is_false(sea) && possible.next().is_none() => owns,
            Some(_) => return Ok(()),
        };
        trail.imply(only, Reason::Lazy(rule::COVER, spot as u32))
    }

    pub fn explain_cover(&self, lit: Lit, spot: Spot, because: &mut Vec<Lit>) -> usize {
        let clause = self.owners(spot).iter().chain([&self.sea[spot]]);
        because.extend(clause.filter(|&&other| other != lit).map(|&other| !other));
        self.owners(spot).len()
    }

    pub fn explain_pool(&self, lit: Lit, corner: Spot, past: Past<'_>, because: &mut Vec<Lit>) -> usize {
        let block = [corner, corner + 1, corner + self.grid.stride, corner + self.grid.stride + 1];
        because.extend(block.map(|spot| self.sea[spot]).into_iter().filter(|&sea| sea != !lit && past.is_true(sea)));
        4
    }
}
